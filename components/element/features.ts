import type { Feature } from '../contracts/feature.js';
import { clock } from '../features/clock.js';
import { picture } from '../features/picture.js';
import { pictures } from '../features/pictures.js';
import { states } from '../features/states.js';
import { surroundings } from '../features/surroundings.js';
import { distance } from '../features/distance.js';
import { presence } from '../features/presence.js';
import { autofocus } from '../features/autofocus.js';
import { keyboard } from '../features/keyboard.js';
import { gamepad } from '../features/gamepad.js';
import { swipe } from '../features/swipe.js';
import { shield } from '../features/shield.js';
import { taps } from '../features/taps.js';
import { pad } from '../features/pad.js';
import { cards } from '../features/cards.js';
import { prize } from '../features/prize.js';
import { onward } from '../features/onward.js';
import { listing } from '../features/listing.js';
import { restart } from '../features/restart.js';
import { pause } from '../features/pause.js';
import { hint } from '../features/hint.js';
import { playTime } from '../features/play-time.js';
import { autosave } from '../features/autosave.js';
import { saves } from '../features/saves/index.js';
import { results } from '../features/results/index.js';
import { scores } from '../features/scores/index.js';
import { daily } from '../features/daily.js';
import { goal } from '../features/goal.js';
import { attempts } from '../features/attempts.js';
import { assisted } from '../features/assisted.js';
import { noRoom } from '../features/no-room.js';
import { replay } from '../features/replay/index.js';
import { autoplay } from '../features/autoplay.js';
import { share } from '../features/share.js';
import { sound } from '../features/sound/index.js';
import { fullscreen } from '../features/fullscreen.js';
import { speech } from '../features/speech.js';
import { help } from '../features/help.js';
import { events } from '../features/events.js';

/**
 * Only some games have a use for these. They are given, so that the others' scripts leave them out.
 * One that has styles is made by a function, since a bundler keeps whatever is run on loading.
 */
export type Extras = Partial<
  Record<'own' | 'aim' | 'arrows' | 'gains' | 'limits' | 'readout' | 'stopwatch' | 'undo', Feature>
>;

/**
 * Features hear each notice, and have their buttons drawn, in this order. A game plays without
 * any one of them but `clock` and `picture`.
 */
export const featuresWith = (extras: Extras): Feature[] =>
  [
    extras.own,
    clock,
    picture,
    pictures,
    extras.gains,
    states,
    surroundings,
    distance,
    presence,
    autofocus,
    keyboard,
    gamepad,
    swipe,
    shield,
    taps,
    pad,
    extras.arrows,
    cards,
    prize,
    onward,
    listing,
    restart,
    pause,
    extras.undo,
    hint,
    // Before `autosave`, so that the last of the time is in the save.
    extras.stopwatch,
    playTime,
    autosave,
    saves,
    // After `saves`, since a game that has ended frees the room of its save.
    results,
    scores,
    daily,
    goal,
    extras.aim,
    extras.limits,
    // After `saves`, which may bring back an attempt that is under way.
    attempts,
    assisted,
    noRoom,
    replay,
    // After `saves` and `replay`, which settle what there is for it to play.
    autoplay,
    share,
    sound,
    fullscreen,
    speech,
    extras.readout,
    help,
    // Last, because the page's listeners may do anything.
    events,
  ].filter((feature) => !!feature);
