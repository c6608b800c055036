import { html, type TemplateResult } from 'lit';
import type { ReplaySession } from '../../cabinet/state.js';
import type { Card, Command, Context, Contribution, Maybe } from '../../contracts/feature.js';
import { CLOSE, PLAY } from '../../page/icons.js';

const RATES = [1, 2, 4, 8, 0.5];
const FLAG = 'M6 20V4.5h12L15 9l3 4.5H6';

/** The card, the scrubber, the buttons and the keys of a recording that is being watched. */
export function viewer(
  { state, ask, stage }: Context,
  take: () => void,
  closeLink: () => void,
): Contribution {
  const { say } = stage;
  const challenge = { name: 'beat', press: take };

  function card({ status, finished, whole }: ReplaySession): Card | undefined {
    if (status !== 'ready' && !finished) return undefined;
    const watch = !!whole.log && { name: 'watch', icon: PLAY, press: ask.go };
    const buttons = finished ? [challenge, watch] : [watch, challenge];
    return {
      kind: 'recorded',
      title: say('replay'),
      result: say('scored', { score: whole.score }),
      buttons,
    };
  }

  function scrubber({ whole, target, world }: ReplaySession): TemplateResult {
    if (!whole.log) return html``;
    return html`<input
      type="range"
      max=${whole.steps}
      aria-label=${say('progress')}
      .value=${`${target ?? world.step}`}
      @input=${(event: Event) => ask.seek(+(event.target as HTMLInputElement).value)}
    />`;
  }

  /** Moves by one turn, or by a hundredth of a real-time game. */
  function nudge({ whole, world, realTime }: ReplaySession, key: string, way: number): Command {
    const step = world.step + way * (realTime ? Math.ceil(whole.steps / 100) : 1);
    const press = (): unknown => ask.seek(Math.max(0, Math.min(whole.steps, step)));
    return { name: key, keys: [key], repeats: true, press };
  }

  function changeRate({ whole, rate }: ReplaySession): Maybe<Command> {
    return (
      !!whole.log && {
        name: 'speed',
        label: say('speed', { speed: rate }),
        sign: `${stage.number(rate)}×`,
        place: 'end',
        press: () => ask.setRate(RATES[(RATES.indexOf(rate) + 1) % RATES.length]),
      }
    );
  }

  return {
    card: () => state.watched && card(state.watched),
    bar: () => state.watched && scrubber(state.watched),
    commands() {
      const { watched, linked } = state;
      return [
        watched && nudge(watched, 'left', -1),
        watched && nudge(watched, 'right', 1),
        watched && changeRate(watched),
        // While the card is up, it has this button.
        watched && { ...challenge, icon: FLAG, place: 'end', vital: true, spare: !!card(watched) },
        watched &&
          linked && { name: 'close', icon: CLOSE, place: 'end', vital: true, press: closeLink },
      ];
    },
  };
}
