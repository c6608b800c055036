import { mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Writes a file in one step, so that a server or a test never reads half of it. */
export function writeOutput(path, content) {
  mkdirSync(dirname(path), { recursive: true });
  const draft = `${path}.${process.pid}.tmp`;
  writeFileSync(draft, content);
  renameSync(draft, path);
}

/** Makes a folder hold exactly `files`, a map from path to content, without ever emptying it. */
export function writeFolder(folder, files) {
  for (const [path, content] of files) writeOutput(join(folder, path), content);
  const wanted = new Set([...files.keys()].map((path) => join(folder, path)));
  for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    if (entry.isFile() && !wanted.has(path)) rmSync(path, { force: true });
  }
}
