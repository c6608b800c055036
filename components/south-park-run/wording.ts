// Chooses the sentences that are true of a run, and fills in its names.
import type { Stage } from '../kit/index.js';
import { has, hasOurs, isOwn, NAMED, type Named } from './parts.js';
import { POINTS } from './rules/figures.js';
import { treatCount } from './rules/layout.js';
import { all, playerOf, type RunnerOptions, type RunnerWorld } from './rules/world.js';

/** These speak of cows in some language, so each has another under `runner.own`. */
const OF_COWS = /^runner\.(title|ending\.)/;

export function reword(key: string, { options }: RunnerWorld, stage: Stage): string {
  if (/^runner\.(keys|touch)/.test(key) && !options.throwing) {
    return `${key}.${options.rescue ? 'carrying' : 'running'}`;
  }
  const untrue =
    (OF_COWS.test(key) && !hasOurs(options, stage, 'herd')) ||
    (key === 'runner.toss' && isOwn(stage, 'crowd')) ||
    (key === 'runner.yuck' && !hasOurs(options, stage, 'hazards'));
  return untrue ? key.replace(/\.(\w)/, (_, first: string) => `.own${first.toUpperCase()}`) : key;
}

export const nameOf = (stage: Stage, role: Named): string =>
  `${stage.settings[NAMED[role]]}` ||
  stage.say(
    `runner.${isOwn(stage, role) ? role : { herd: 'cows', hazards: 'poop', treats: role }[role]}`,
  );

/** Says one of the runner's texts, with the friend's name at hand. */
export const named = (
  stage: Stage,
  key: string,
  values?: Record<string, string | number>,
): string => stage.say(`runner.${key}`, { friend: `${stage.settings.friend}`, ...values });

/** It has every part of the usual run and no other, so the usual sentences hold. */
const isUsual = (options: RunnerOptions, stage: Stage): boolean =>
  options.throwing &&
  options.rescue &&
  !options.collect &&
  !isOwn(stage, 'crowd') &&
  hasOurs(options, stage, 'herd') &&
  hasOurs(options, stage, 'hazards');

const joined = (parts: unknown[], separator: string): string =>
  parts.filter(Boolean).join(separator);

export function explain({ options }: RunnerWorld, stage: Stage): string {
  if (isUsual(options, stage)) return named(stage, 'rules');
  const [herd, hazards, treats] = (['herd', 'hazards', 'treats'] as const).map(
    (role) => has(options, role) && nameOf(stage, role),
  );
  const dangers = herd && hazards ? named(stage, 'both', { herd, hazards }) : herd || hazards;
  const sentence = (key: string, things: string | false): string | false =>
    things && named(stage, `how.${key}`, { things, points: POINTS.treat });
  return joined(
    [
      named(stage, 'how.finish'),
      sentence('collect', treats),
      sentence('dodge', dangers),
      options.throwing && sentence('throw', herd),
      options.rescue && named(stage, 'how.rescue'),
      options.rescue && sentence('caught', herd),
    ],
    ' ',
  );
}

function counted(stage: Stage, name: string, count: number | string): string {
  return named(stage, 'count', {
    things: name.replace(/./, (first) => first.toUpperCase()),
    count,
  });
}

export const haulOf = ({ options, resources }: RunnerWorld, { number }: Stage): string =>
  `${number(resources.collected)}/${number(treatCount(options))}`;

export const sayHaul = (world: RunnerWorld, stage: Stage): string | false =>
  has(world.options, 'treats') && counted(stage, nameOf(stage, 'treats'), haulOf(world, stage));

export function tally(world: RunnerWorld, stage: Stage): string {
  const { options, resources } = world;
  const { bursts, rescues } = resources;
  const values = { yards: options.size - resources.yardsLeft, bursts, rescues };
  if (isUsual(options, stage)) return named(stage, 'tally', values);
  return joined(
    [
      named(stage, 'tally.yards', values),
      sayHaul(world, stage),
      options.throwing && named(stage, 'tally.bursts', values),
      options.rescue && named(stage, 'tally.rescues', values),
    ],
    ' · ',
  ).replaceAll(': ', ':\u00a0');
}

export function describe(world: RunnerWorld, stage: Stage): string {
  const { options, resources } = world;
  const cows = all(world, 'cow').length;
  const values = { yards: resources.yardsLeft, hp: playerOf(world).player.hp, cows };
  if (isUsual(options, stage)) return named(stage, 'board', values);
  return joined(
    [
      named(stage, 'yards', values),
      named(stage, 'hp', values),
      has(options, 'herd') && counted(stage, nameOf(stage, 'herd'), cows),
      sayHaul(world, stage),
    ],
    '. ',
  );
}
