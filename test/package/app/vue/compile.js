// Prints a single-file component as the application's module, as Vite's Vue plugin would compile it.
import { readFileSync } from 'node:fs';
import { compileScript, parse } from 'vue/compiler-sfc';

const compilerOptions = { isCustomElement: (tag) => tag === 'game-2048' };
const { descriptor } = parse(readFileSync(process.argv[2], 'utf8'), {
  templateParseOptions: compilerOptions,
});
const { content } = compileScript(descriptor, {
  id: 'game',
  genDefaultAs: 'Game',
  inlineTemplate: true,
  templateOptions: { compilerOptions },
});
console.log(`${content}
import { createApp as create } from 'vue';
export const createApp = () => create(Game);`);
