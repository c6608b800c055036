import { css, type CSSResult } from 'lit';
import type { Chip, Feature, Maybe } from '../contracts/feature.js';
import { movesLeft, timeLeft } from '../core/limits.js';

/** So many last moves and seconds are felt, or a third of a shorter limit. */
const LAST = { moves: 5, time: 10 };
/** A screen reader is also told when so many seconds are left. */
const SPOKEN_SECONDS = [60, 30];

const PULSE = { transform: ['scale(1.5)', 'none'] };

type Limit = keyof typeof LAST;

const LIMITS = ['moves', 'time'] as const;

/** Keeps what is left of the moves and the time in view, and makes the last of them felt. */
const countdowns: Feature = ({ state, ask, on, stage, redraw }) => {
  const { say, number } = stage;
  const seen: Record<Limit, number | null> = { moves: null, time: null };
  let pulses = false;

  function left(limit: Limit): number | null {
    const { world } = state.shown;
    return limit === 'moves' ? movesLeft(world) : timeLeft(world);
  }

  const lastOf = (limit: Limit): number =>
    Math.min(LAST[limit], Math.ceil(state.shown.world.options[limit]! / 3));

  const asClock = (seconds: number): string =>
    `${number(Math.floor(seconds / 60))}:${seconds % 60 < 10 ? number(0) : ''}${number(seconds % 60)}`;

  function chip(limit: Limit): Maybe<Chip> {
    const amount = left(limit);
    const { status, step, elapsed } = state.shown.world;
    return (
      amount !== null && {
        part: 'limit',
        label: say(limit),
        value: limit === 'time' ? asClock(amount) : number(amount),
        kind:
          status !== 'won' && step + elapsed > 0 && amount <= lastOf(limit) ? 'urgent' : undefined,
      }
    );
  }

  on('changed', (facts) => {
    const { running, source } = state.shown;
    for (const limit of LIMITS) {
      const amount = left(limit);
      if (amount === seen[limit]) continue;
      seen[limit] = amount;
      redraw();
      if (!amount || !facts || !running) continue;
      pulses ||= amount <= lastOf(limit);
      if (amount <= lastOf(limit)) ask.urge();
      if (limit === 'time' && source === 'player') {
        const spoken = [...SPOKEN_SECONDS, lastOf(limit)].includes(amount);
        if (spoken) ask.announce(`${say(limit)} ${asClock(amount)}`);
      }
    }
  });
  on('drawn', () => {
    const chips = pulses && !stage.calm ? stage.root.querySelectorAll('.urgent b') : [];
    for (const each of chips) each.animate(PULSE, { duration: 300, easing: 'ease-out' });
    pulses = false;
  });

  return {
    chips: () => LIMITS.map(chip),
    helpLines() {
      const { moves, time } = state.shown.world.options;
      return [
        !!moves && say('movesHelp', { moves }),
        !!time && say('timeHelp', { time: asClock(time) }),
      ];
    },
  };
};

const styles = (): CSSResult => css`
  .frame .chip.urgent {
    --_soft: #fff;
    background: #cf2440;
    color: #fff;
  }

  [data-urgent] .board {
    box-shadow:
      0 0 0 2px #e5354f,
      0 0 12px #e5354f99;
  }
`;

export const limits = (): Feature => Object.assign(countdowns, { styles: styles() });
