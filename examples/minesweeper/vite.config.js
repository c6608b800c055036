import { runnerImport } from 'vite';

/** Writes `<tag>.js`, and beside it the game's entry in the catalogue as `<tag>.json`. */
async function script() {
  const entry = (await runnerImport('./src/about.ts')).module.default;
  const json = { type: 'asset', fileName: `${entry.tag}.json`, source: JSON.stringify(entry) };
  return {
    plugins: [
      {
        name: 'entry',
        generateBundle() {
          this.emitFile(json);
        },
      },
    ],
    build: {
      rolldownOptions: {
        input: 'src/game.ts',
        // In ASCII, it runs on a page in any encoding.
        output: { format: 'iife', entryFileNames: `${entry.tag}.js`, charset: 'ascii' },
      },
    },
  };
}

/** The rules alone, in one file that a leaderboard's server can load from anywhere. */
const rules = { ssr: { noExternal: true } };

export default ({ isSsrBuild }) => (isSsrBuild ? rules : script());
