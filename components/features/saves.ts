import type { Progress, Terms } from '../cabinet/state.js';
import type { Feature } from '../contracts/feature.js';
import type { Game } from '../core/game.js';
import { reopen, type SavedGame } from '../core/saved-game.js';
import { Drawer } from '../page/storage/drawer.js';
import { nameOfRules } from '../page/storage/names.js';
import { claimSlot, holdsSlot, releaseSlot } from '../page/storage/slots.js';

/** `docs/formats.md` describes it. */
interface Save extends Progress, SavedGame {}

/** One seed is another challenge under each version of the rules. */
const challengeMark = ({ challenge, rules: { version } }: Terms): string =>
  challenge ? `challenge${version > 1 ? version : ''} ` : '';

/** Stores the visitor's game when it is to be kept, and brings it back. */
export const saves: Feature = ({ state, ask, on, host }) => {
  let slot = '';
  /** The `save` and `save-key` that the slot was claimed under. */
  let claimedUnder = { save: false, key: '' };
  let drawer: Drawer<[Game, Progress]> | undefined;

  /** Nothing would be lost by taking up a save in place of the present game. */
  function untouched(): boolean {
    const { played, resumed, status } = state.own;
    return !played && (resumed || status === 'ready');
  }

  function release(): void {
    releaseSlot(slot, host);
    slot = '';
    drawer = undefined;
  }

  function claim(): void {
    const { save, 'save-key': key } = state.settings;
    const { terms } = state.own;
    release();
    claimedUnder = { save, key };
    if (!host.isConnected) return;
    const place = key || `${location.pathname}#${host.id}`;
    slot = claimSlot(`${nameOfRules(terms)} ${challengeMark(terms)}${place}`, host);
    if (save) drawer = new Drawer('save', slot, (data: Save) => [reopen(state.rules, data), data]);
  }

  function bringBack(): void {
    const saved = drawer?.read();
    if (saved) ask.restore(...saved);
  }

  function store(): void {
    if (!drawer) return;
    const { id, assisted, speed, rules, world } = state.own;
    const save: Save = { id, assisted, speed, rulesVersion: rules.version, world, recording: null };
    if (world.over) drawer.write();
    // A game whose moves no longer fit is still worth keeping without them.
    else if (!drawer.write({ ...save, recording: state.own.recording })) drawer.write(save);
  }

  on('dealt', (resumable) => {
    claim();
    if (resumable) bringBack();
  });
  on('configured', () => {
    const renamed = claimedUnder.key !== state.settings['save-key'];
    if (!renamed && claimedUnder.save === state.settings.save) return;
    if (untouched()) return ask.deal(true);
    ask.keep();
    claim();
    // Playing on under another name would overwrite the game that is saved there.
    if (renamed) bringBack();
  });
  on('connected', () => {
    // The element was set up before it had a place in the page, or has come back to one.
    if (holdsSlot(slot, host)) return;
    claim();
    if (untouched()) bringBack();
  });
  on('keep', store);
  on('abandoned', () => drawer?.write());
  // A `game-pause` listener may already have put it back.
  on('removed', () => host.isConnected || release());
};
