import { clockIn, timeOf } from '../cabinet/calendar.js';
import { isEarly, opening } from '../cabinet/schedule.js';
import type { Button, Card, Feature } from '../contracts/feature.js';
import { isTriumph, outcomeOf, resultOf } from '../contracts/presentation.js';
import { PLAY, RESTART } from '../page/icons.js';
import { slotted } from '../page/slots.js';

/** The card that is up whenever the visitor's game is waiting for them. */
export const cards: Feature = ({ state, ask, on, host, presentation, stage, offered }) => {
  const go = (name: string, part?: string): Button => ({
    name,
    part,
    icon: PLAY,
    press: ask.proceed,
  });

  /** After a reload or a scroll away, a swipe would scroll the page until the game is tapped. */
  function asleep(): boolean {
    const { touchScreen, engaged, remote } = state.attention;
    return touchScreen && !engaged && !remote && !state.own.ticking;
  }

  const lateNote = (): string | undefined => state.late && stage.say(state.late);

  function ending(status: 'won' | 'lost'): Card {
    const { world, assisted, source } = state.own;
    const { ahead } = state;
    const lost = status === 'lost' && source === 'player' && !ahead;
    const onward = offered('onward').find(Boolean);
    const other = offered('again').find(Boolean);
    // Otherwise a winner could only play on.
    const noRestartButton = other || !state.has('restart') || !state.has('toolbar');
    const again: Button = other ?? {
      name: status === 'won' || ahead ? 'playAgain' : 'again',
      icon: RESTART,
      press: () => ask.startAfresh(true),
    };
    return {
      kind: `ended ${status}`,
      festive: isTriumph(world) || ahead,
      ...outcomeOf(presentation, world, stage),
      ...(ahead && { title: stage.say('beaten') }),
      result: resultOf(presentation, world, stage),
      badge: assisted ? stage.say('assisted') : offered('endingBadge').find(Boolean),
      notes: [lateNote(), ...offered('endingNotes')],
      own: lost ? slotted(host, 'lost') : offered('prize').find(Boolean),
      link: offered('endingLink')[0],
      buttons: [
        onward ?? (world.over ? again : go('continue')),
        (onward || !world.over) && noRestartButton && again,
        ...offered('endingButtons'),
      ],
    };
  }

  /** A time is given by the visitor's own clock. */
  function closedCard(): Card {
    const moment = opening(state.settings);
    const timeStyle = moment[10] ? 'short' : undefined;
    const shown = timeStyle
      ? `${clockIn('local', timeOf(state.settings.timezone, moment))}Z`
      : moment;
    const title = isEarly(state.settings)
      ? stage.say('opens', {
          date: stage.wording.day(Date.parse(shown), { dateStyle: 'medium', timeStyle }),
        })
      : stage.say('closed');
    return { kind: 'paused', title, notes: [], own: slotted(host, 'closed'), buttons: [] };
  }

  function card(): Card | false {
    const { status, world } = state.own;
    if (state.closed) return closedCard();
    if (state.barred) {
      const title = stage.say('noAttempts');
      const [link] = offered('endingLink');
      return {
        kind: 'paused',
        title,
        notes: offered('endingNotes'),
        link,
        buttons: offered('again'),
      };
    }
    if (state.count) return { kind: 'count', title: stage.number(state.count), buttons: [] };
    switch (status) {
      case 'ready':
        return {
          kind: status,
          detail: presentation.intro?.(world, stage),
          notes: state.late && [lateNote()],
          own: slotted(host, 'start'),
          buttons: [go('start', 'start')],
        };
      case 'playing':
        return asleep() && { kind: 'ready', buttons: [go('resume')] };
      case 'paused':
        return { kind: status, title: stage.say(status), buttons: [go('resume')] };
      default:
        return ending(status);
    }
  }

  on('counted', () => {
    if (!state.count) return;
    ask.urge();
    ask.announce(stage.number(state.count));
  });

  return { card: () => !state.watched && card() };
};
