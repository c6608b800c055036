import { css, html } from 'lit';
import { dayNumber } from '../cabinet/calendar.js';
import type { Session } from '../cabinet/state.js';
import { gameOf, linkFor, resultsOf } from '../contracts/earnings.js';
import { titleOf, type Feature } from '../contracts/feature.js';
import { outcomeOf, resultOf } from '../contracts/presentation.js';
import { movesMade } from '../core/limits.js';
import { encode } from '../core/recording.js';
import { SHARE } from '../page/icons.js';
import { selectText } from '../page/pointer.js';
import { streakOn } from '../results/days.js';
import type { Result } from '../results/result.js';

/** Longer addresses get cut by mail and chat programs. */
const MAX_LINK = 2000;

const line = (...parts: unknown[]): string => parts.filter(Boolean).join(' · ');

/** The game on the board, or an earlier result. */
interface Subject extends Omit<Partial<Result>, 'game'> {
  /** A result whose recording has made room for others has none. */
  game?: Pick<Session, 'world' | 'run' | 'recording' | 'rules'>;
  score: number;
  practice?: boolean;
}

/** Gives a few lines and a link to a game: by a phone's share sheet, the clipboard, or to copy by hand. */
export const share: Feature = (context) => {
  const { state, ask, on, presentation, stage, redraw } = context;
  const { say } = stage;
  let whole = '';
  let declined = false;
  /** The state, or the id of the result, whose lines are on the clipboard. */
  let copied: object | string | undefined;

  function link(subject: Subject): string {
    const { game, attempt } = subject;
    const to = (recording: string | null): string => linkFor(context, recording, subject);
    if (!game) return to(null);
    // Where attempts are counted, the moves would spoil the game for whoever opens the link.
    const full = !state.settings.attempts && !attempt && game.recording && to(game.recording);
    return full && full.length <= MAX_LINK ? full : to(encode({ ...game.run, log: null }));
  }

  function lines({ game, score, assisted, day, late, rules, practice }: Subject): string {
    const days =
      day &&
      late !== 'pastDay' &&
      state.has('scores') &&
      streakOn(resultsOf(context).record.days, dayNumber(day));
    return [
      line(
        // It may be another of the series' games.
        (rules && !game && state.settings.series) || titleOf(context),
        day && stage.wording.day(Date.parse(day)),
        practice && say('practice'),
      ),
      line(
        game && outcomeOf(presentation, game.world, stage).title,
        game ? resultOf(presentation, game.world, stage) : say('scored', { score }),
        game && !game.rules.tickTime && say('movesMade', { moves: movesMade(game.world) }),
        assisted && say('assisted'),
      ),
      game && presentation.sketch?.(game.world, stage),
      days && `🔥 ${say('streakOf', { days })}`,
    ]
      .filter(Boolean)
      .join('\n');
  }

  async function send(text: string, url: string, name: typeof copied): Promise<void> {
    whole = `${text}\n${url}`.trim();
    // A desktop's share sheet may have no Copy, and nor may one that the visitor has just closed.
    const hasSheet = !declined && matchMedia('(pointer: coarse)').matches;
    declined = false;
    try {
      if (hasSheet) return await navigator.share({ url, text });
    } catch (error) {
      declined = (error as Error).name === 'AbortError';
      if (declined) return redraw();
    }
    try {
      await navigator.clipboard.writeText(whole);
      copied = name;
      ask.announce(say('copied'));
      redraw();
    } catch {
      ask.openSheet('copy');
    }
  }

  function press(): void {
    const { own: game, day, late } = state;
    const { world, assisted, terms } = game;
    const practice = terms.stake === 'practice';
    const subject = { game, score: world.score, assisted, day, late, practice };
    send(lines(subject), link(subject), game.state);
  }

  on('sharing', (id) => {
    const result = resultsOf(context).record.results.find((each) => each.id === id);
    const subject = result && { ...result, game: gameOf(context, result) };
    send(subject ? lines(subject) : '', subject ? link(subject) : id, id);
  });

  on('switched', () => (declined = false));

  return {
    copied: () => typeof copied === 'string' && copied,
    endingButtons: () =>
      state.has('share') && {
        name: 'share',
        label: declined ? say('copyIt') : undefined,
        flash: copied === state.own.state ? say('copied') : undefined,
        icon: SHARE,
        press,
      },
    sheet: () =>
      state.sheet === 'copy' && {
        name: 'copy',
        content: html`<textarea
          readonly
          rows="8"
          aria-label=${say('copy')}
          .value=${whole}
          @focus=${selectText}
        ></textarea>`,
      },
  };
};

share.styles = css`
  textarea {
    min-width: 0;
    /* Anything smaller makes a phone zoom in. */
    font: inherit;
    font-size: 16px;
    resize: none;
  }
`;
