import type { Feature } from '../contracts/feature.js';
import { isPicture } from '../core/lists.js';
import { describeProblem, holdsPictures } from '../core/options.js';
import { loadPicture, pictureAt } from '../page/pictures.js';

/** Loads every picture that the attributes name, long before its tile turns up. */
export const pictures: Feature = ({ state, ask, on }) => {
  const options = Object.entries(state.rules.settings ?? {});
  const names = options.flatMap(([name, { kind }]) => (holdsPictures(kind) ? name : []));
  /** Whether each has failed, since the attributes last named other pictures. */
  let failed = new Map<string, boolean>();

  const addressesOf = (name: string): string[] =>
    [...new Set([state.settings[name]].flat() as string[])].filter(isPicture);

  function report(): void {
    const problems = names.flatMap((name) =>
      addressesOf(name)
        .filter((address) => failed.get(address))
        .map((address) => describeProblem(name, address, 'The picture did not load.')),
    );
    ask.noteFiles('pictures', problems);
  }

  async function load(address: string): Promise<void> {
    const round = failed.set(address, false);
    if (pictureAt(address)) return;
    round.set(address, !(await loadPicture(address)));
    if (round === failed) report();
  }

  on('configured', (before) => {
    if (names.every((name) => before?.given[name] === state.given[name])) return;
    failed = new Map();
    new Set(names.flatMap(addressesOf)).forEach(load);
    if (before) report();
  });
};
