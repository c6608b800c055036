import { blast, DAIRY, puff, spark } from '../art/props.js';
import { STAND } from '../art/person.js';
import { hasOurs } from '../parts.js';
import { BURST_TICKS, TAKEN_TICKS } from '../rules/figures.js';
import { type Point, type Thing } from '../rules/world.js';
import { drawActor, drawGuest } from './figures.js';
import { placeOf, type Shot } from './shot.js';

const FULL_TURN = 2 * Math.PI;

/** A ring of clouds that widens and thins as `age` goes from 0 to 1. */
export function drawSmoke({ painter }: Shot, { x, y }: Point, age: number): void {
  const reach = 30 + Math.sqrt(age) * 80;
  for (let turn = 0; turn < FULL_TURN - 0.1 && age < 1; turn += FULL_TURN / 8) {
    const placing = { turn, scale: 1.7 * (1 - age * age) };
    painter.stamp(
      'puff',
      () => puff,
      x + Math.cos(turn) * reach,
      y + Math.sin(turn) * reach * 0.7,
      placing,
    );
  }
}

export function drawBurst(shot: Shot, thing: Thing<'burst'>): void {
  const { painter, stage, world, time, finale } = shot;
  const age = Math.max(0, thing.burst.age + time - world.step) / BURST_TICKS + finale * 2;
  if (age >= 1) return;
  const { x, y: ground } = placeOf(shot, thing);
  const y = ground - 46;
  const isCow = hasOurs(world.options, stage, 'herd');
  const word = isCow ? stage.say('runner.moo') : '!';
  drawSmoke(shot, { x, y }, age);
  const placing = { scale: Math.min(1, 0.4 + age * 6), opacity: 3.5 - age * 5 };
  painter.stamp(`blast${word}`, () => blast(word), x, y, placing);
  DAIRY.forEach((artwork, index) => {
    const arc = age * (age * 520 - (index === 1 ? 620 : 480));
    const tumble = { turn: age * 8 + index, opacity: 6 - age * 6 };
    const key = isCow ? `dairy${index}` : 'spark';
    painter.stamp(
      key,
      () => (isCow ? artwork : spark),
      x + (index - 1.2) * age * 190,
      y + arc,
      tumble,
    );
  });
  drawGuest(shot, thing.burst.look, { x: x - age * 160, y: y - 40 - age * 540 }, age * -12);
}

/** A collected treat leaps up and fades, in a ring of stars. */
export function drawTaken(shot: Shot, thing: Thing<'taken'>): void {
  const { painter, world, time, finale } = shot;
  const age = (thing.taken + time - world.step) / TAKEN_TICKS + finale * 3;
  if (age >= 1) return;
  const { x, y } = placeOf(shot, thing);
  const spread = 1 - (1 - age) ** 3;
  for (let star = 0; star < 5; star++) {
    const turn = thing.id + (star * FULL_TURN) / 5;
    const [across, up] = [Math.cos(turn), Math.sin(turn)].map((way) => way * spread * 56);
    painter.stamp('spark', () => spark, x + across, y - 34 + up, { scale: 1 - age });
  }
  const placing = { scale: 1 + spread * 0.4, opacity: 3 - age * 3 };
  drawActor(
    shot,
    shot.cast('treats', thing.treat),
    '',
    STAND,
    { x, y: y - 11 - spread * 90 },
    placing,
  );
}

/** Stars that circle a dazed head. */
export function drawStars({ painter, time, finale }: Shot, { x, y }: Point, size = 1): void {
  for (let star = 0; star < 4; star++) {
    const turn = time / 8 + finale * 12 + (star * FULL_TURN) / 4;
    const placing = { turn, scale: 0.8 + Math.sin(turn) / 4 };
    painter.stamp(
      'spark',
      () => spark,
      x + Math.cos(turn) * 34 * size,
      y + Math.sin(turn) * 10 * size,
      placing,
    );
  }
}
