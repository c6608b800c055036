// Usage: node together.js FILE…
// Runs test files in one process, so that they share a browser and whatever else they import.
import { before } from 'node:test';
import { pathToFileURL } from 'node:url';

async function importAll() {
  for (const file of process.argv.slice(2)) await import(pathToFileURL(file));
}

// Were the first file's tests to finish first, what they share would be closed.
const imported = importAll();
before(() => imported);
await imported;
