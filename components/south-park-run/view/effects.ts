import { blast, DAIRY, puff, spark } from '../art/props.js';
import { BURST_TICKS } from '../rules/figures.js';
import { type Point, type Thing } from '../rules/world.js';
import { drawGuest } from './figures.js';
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
  const word = stage.say('runner.moo');
  drawSmoke(shot, { x, y }, age);
  const placing = { scale: Math.min(1, 0.4 + age * 6), opacity: 3.5 - age * 5 };
  painter.stamp(`blast${word}`, () => blast(word), x, y, placing);
  DAIRY.forEach((artwork, index) => {
    const arc = age * (age * 520 - (index === 1 ? 620 : 480));
    const tumble = { turn: age * 8 + index, opacity: 6 - age * 6 };
    painter.stamp(`dairy${index}`, () => artwork, x + (index - 1.2) * age * 190, y + arc, tumble);
  });
  drawGuest(shot, thing.burst.look, { x: x - age * 160, y: y - 40 - age * 540 }, age * -12);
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
