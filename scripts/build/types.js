import { join, relative } from 'node:path';
import { fromRoot, readJson, root } from '../project.js';
import { writeFolder } from './output.js';

export async function buildTypes(out) {
  // Loaded on demand: it takes longer than building a game does.
  const { default: ts } = await import('typescript');
  const outDir = join(out, 'types');
  const { fileNames, options } = ts.parseJsonConfigFileContent(
    { ...readJson('tsconfig.json'), include: ['components'] },
    ts.sys,
    root,
    {
      noEmit: false,
      declaration: true,
      emitDeclarationOnly: true,
      rootDir: fromRoot('components'),
      outDir,
    },
  );
  const files = new Map();
  const { diagnostics } = ts
    .createProgram(fileNames, options)
    .emit(undefined, (path, text) => files.set(relative(outDir, path), text));
  if (diagnostics.length) {
    throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost(options)));
  }
  writeFolder(outDir, files);
}
