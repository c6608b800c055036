import { expect } from '@open-wc/testing';
import { FIXTURES, parseLines, reproduce } from './fixtures.js';

for (const { tag, url } of FIXTURES) {
  it(`the version 1 recordings of ${tag} replay here as they do in Node`, async () => {
    for (const line of parseLines(await (await fetch(url)).text())) {
      expect(reproduce(line), line.name).to.deep.equal(line);
    }
  });
}
