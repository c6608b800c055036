import type { Cabinet } from '../cabinet/cabinet.js';
import type { Surroundings } from '../cabinet/state.js';
import type { FeatureStage } from '../contracts/feature.js';
import type { Presentation } from '../contracts/presentation.js';
import { pictureAt } from '../page/pictures.js';
import { text } from '../page/text.js';
import { Wording } from '../page/wording.js';
import { element } from './view-helpers.js';

/** Lends out the frame's places, once it has been drawn, and the words of the page's language. */
export function createStage(
  { state, ask }: Cabinet,
  host: HTMLElement,
  presentation: Presentation,
): FeatureStage {
  const places: Record<string, HTMLElement> = {};
  const place = (selector: string): HTMLElement =>
    (places[selector] ??= host.shadowRoot!.querySelector(selector)!);

  let wording: Wording;
  let wordedFor: Surroundings | undefined;
  function currentWording(): Wording {
    if (wordedFor !== state.surroundings) {
      wordedFor = state.surroundings;
      wording = new Wording({ ...text, ...presentation.text }, wordedFor.lang);
    }
    return wording;
  }

  const stage: FeatureStage = {
    get root() {
      return place('.frame');
    },
    get area() {
      return place('.stage');
    },
    get board() {
      return place('.board');
    },
    get panel() {
      return place('.panel');
    },
    get tray() {
      return (places.tray ??= element('tray'));
    },
    get settings() {
      return state.settings;
    },
    get speed() {
      return state.speed;
    },
    get stepTime() {
      return state.clockRuns && state.shown.realTime ? state.beatTime : 0;
    },
    get calm() {
      return state.surroundings.calm;
    },
    get far() {
      return state.attention.far;
    },
    get padded() {
      return state.padded;
    },
    get gamepads() {
      return state.attention.gamepads;
    },
    get engaged() {
      return state.attention.engaged && state.steerable;
    },
    get botPlays() {
      return state.botPlays;
    },
    get direction() {
      return currentWording().direction;
    },
    get wording() {
      return currentWording();
    },
    say: (key, values) =>
      currentWording().say(presentation.reword?.(key, state.shown.world, stage) ?? key, values),
    number: (value) => currentWording().number(value),
    picture: pictureAt,
    play: ask.play,
    steer: ask.steer,
  };
  return stage;
}
