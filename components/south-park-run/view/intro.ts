import { html, nothing, type TemplateResult } from 'lit';
import type { Stage } from '../../kit/index.js';
import { has, hasOurs, type Named, type Role } from '../parts.js';
import type { RunnerWorld } from '../rules/world.js';
import { named, nameOf } from '../wording.js';
import { castOf } from './cast.js';
import { portrait } from './portrait.js';

/** With so many tips or more, there is no room for one about the hazards. */
const ROOM = 3;

/** By a game's settings, so that the card keeps its pictures from one drawing to the next. */
const portraits = new WeakMap<object, Record<string, HTMLCanvasElement>>();

/** The things to do, each beside the figure that it is about. */
export function intro({ options }: RunnerWorld, stage: Stage): TemplateResult {
  const cast = castOf(stage);
  const drawn = portraits.get(stage.settings) ?? {};
  portraits.set(stage.settings, drawn);
  const tip = (role: Role, key: string, kind = 0): TemplateResult => {
    const actor = cast(role, kind, 0);
    const picture = (drawn[actor.name + stage.far] ??= portrait(actor, stage));
    const things = /^own|collect/.test(key) ? nameOf(stage, role as Named) : '';
    return html`<p>${picture}<span>${named(stage, key, { things })}</span></p>`;
  };
  const tips = [
    has(options, 'treats') && tip('treats', 'collect'),
    has(options, 'herd') &&
      tip('herd', hasOurs(options, stage, 'herd') ? 'dodge' : 'ownDodge', +!options.position),
    options.throwing && tip('crowd', 'toss'),
    options.rescue && tip('friend-face', 'protect'),
  ].filter(Boolean);
  if (tips.length < ROOM && has(options, 'hazards')) tips.push(tip('hazards', 'ownDodge'));
  return html`<div class="tips">${tips}</div>
    ${stage.padded ? nothing : html`<p class="keys">${named(stage, 'keys')}</p>`}`;
}
