import { css, html } from 'lit';
import { dayNumber } from '../cabinet/calendar.js';
import type { Session } from '../cabinet/state.js';
import { gameOf, resultsOf } from '../contracts/earnings.js';
import { titleOf, type Feature } from '../contracts/feature.js';
import { outcomeOf, resultOf } from '../contracts/presentation.js';
import { movesMade } from '../core/limits.js';
import { encode } from '../core/recording.js';
import { SHARE } from '../page/icons.js';
import { linkTo } from '../page/links.js';
import { streakOn } from '../results/days.js';

/** Longer addresses get cut by mail and chat programs. */
const MAX_LINK = 2000;

const line = (...parts: unknown[]): string => parts.filter(Boolean).join(' · ');

/** The game on the board, or an earlier result. */
interface Subject {
  /** A result whose recording has made room for others has none. */
  game?: Pick<Session, 'world' | 'run' | 'recording' | 'rules'>;
  score: number;
  assisted: boolean;
  day?: string;
  practice?: boolean;
}

/** Gives a few lines and a link to a game: by a phone's share sheet, the clipboard, or to copy by hand. */
export const share: Feature = (context) => {
  const { state, ask, on, host, presentation, stage, redraw } = context;
  const { say } = stage;
  let whole = '';
  let declined = false;
  /** The state, or the id of the result, whose lines are on the clipboard. */
  let copied: object | string | undefined;

  function link({ game }: Subject): string {
    const { attempts, 'share-url': page } = state.settings;
    if (!game) return linkTo(host, null, page);
    // Where attempts are counted, the moves would spoil the game for whoever opens the link.
    const full = !attempts && game.recording && linkTo(host, game.recording, page);
    return full && full.length <= MAX_LINK
      ? full
      : linkTo(host, encode({ ...game.run, log: null }), page);
  }

  function lines({ game, score, assisted, day, practice }: Subject): string {
    const days =
      day && state.has('scores') && streakOn(resultsOf(context).book.days, dayNumber(day));
    return [
      line(
        titleOf(context),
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

  async function send(subject: Subject, name: typeof copied): Promise<void> {
    const [text, url] = [lines(subject), link(subject)];
    whole = `${text}\n${url}`;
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
    const { own: game, day } = state;
    const { world, assisted, terms } = game;
    send(
      { game, score: world.score, assisted, day, practice: terms.stake === 'practice' },
      game.state,
    );
  }

  on('sharing', (id) => {
    const result = resultsOf(context).book.results.find((each) => each.id === id);
    if (result) send({ ...result, game: gameOf(context, result) }, id);
  });

  on('switched', () => (declined = false));

  const select = ({ target }: Event): void => (target as HTMLTextAreaElement).select();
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
          @focus=${select}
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
