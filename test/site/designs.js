import { games } from '../../components/catalogue/games.js';

/** Text that HTML, Markdown, Liquid, Hugo, WordPress or an address would each take for its own. */
export const AWKWARD = `a "b" 'c' “d” <i>&amp; *e* _f_ -- ... [g] {{< h >}} {% i %} #+% é`;

/** What the configurator would hand to a snippet. */
export function design(tag, base, changes = {}) {
  const game = games.find(({ rules }) => rules.tag === tag);
  return {
    game,
    base: `${base}/`,
    loader: true,
    attributes: {},
    look: {},
    width: '',
    lang: '',
    ...changes,
  };
}

/** Two levels of different games, each won by one press of the left arrow. */
export function pack(base) {
  const levels = [
    design('game-2048', base, { attributes: { position: '2 2/# .', goal: '4' } }),
    design('snake-game', base, {
      attributes: { position: '#####/*<..#/...../...../.....', spawn: 'off', speed: 'step' },
    }),
  ];
  return { levels, unlocked: false, done: AWKWARD };
}
