import { cow, GALLOP_FRAMES } from '../art/cow.js';
import { GUESTS } from '../art/guests.js';
import { friend, runner } from '../art/heroes.js';
import { CHEER, FALL, person, RUN_FRAMES, running, STAND, type Pose } from '../art/person.js';
import { poop, puff, shadow } from '../art/props.js';
import { FALL_TICKS, FLIGHT_TICKS } from '../rules/figures.js';
import { loadOf, type Point, type Thing } from '../rules/world.js';
import type { Placing } from './painter.js';
import { frameOf, placeOf, type Shot } from './shot.js';

/** How far above the player's feet a load rests. */
const OVERHEAD = 90;

function drawShadow({ painter }: Shot, { x, y }: Point, across: number): void {
  painter.stamp(`shadow${across}`, () => shadow(across), x, y);
}

/** Snow kicked up behind something that runs the way of `facing`. */
function drawDust({ painter, time }: Shot, { x, y }: Point, facing: number, size: number): void {
  for (const lead of [0, 0.5]) {
    const age = (time / 24 + lead) % 1;
    const placing = { scale: (0.4 + age * 0.6) * size, opacity: 1 - age };
    painter.stamp(
      'puff',
      () => puff,
      x - facing * (40 + age * 44) * size,
      y - 5 - age * 12,
      placing,
    );
  }
}

/** With a `turn` a guest is in the air, and is placed by the waist. */
export function drawGuest(shot: Shot, look: number, { x, y }: Point, turn?: number): void {
  const aloft = turn !== undefined;
  const frame = frameOf(shot, aloft ? 7 : 16, 2, look * 0.37);
  const make = (): ReturnType<typeof person> => person(GUESTS[look], CHEER[frame]);
  const key = `guest${look}`;
  if (aloft)
    shot.painter.stamp(key, make, x - Math.sin(turn) * 42, y + Math.cos(turn) * 42, {
      turn,
      frame,
    });
  else shot.painter.stamp(key, make, x, y, { frame });
}

function drawFriend(shot: Shot, child: Thing, place: Point): void {
  const { painter, world } = shot;
  const strolls = child.friend === 'wandering' && !child.carried && !world.over;
  const frame = strolls ? frameOf(shot, 5, RUN_FRAMES) : frameOf(shot, 12, 2);
  const pose = strolls ? running(frame, 0.5) : CHEER[frame];
  painter.stamp(`friend${strolls}`, () => friend(pose), place.x, place.y, {
    mirror: strolls,
    frame,
  });
}

function drawCow(shot: Shot, { id, cow: beast }: Thing<'cow'>, place: Point): void {
  const { breed, facing, skid } = beast;
  const frame = skid ? undefined : frameOf(shot, 4, GALLOP_FRAMES, id * 3);
  // After an ending the herd runs on out of the way.
  place.x += facing * shot.finale * 260;
  drawShadow(shot, place, 54);
  drawDust(shot, place, skid ? -1 : facing, 1);
  const placing = { mirror: facing < 0, frame };
  shot.painter.stamp(`cow${breed}${!skid}`, () => cow(breed, frame), place.x, place.y, placing);
}

/** The name of the player's animation, its frame, and the pose for that. */
function animate(shot: Shot, { player }: Thing<'player'>): [string, number, Pose] {
  if (shot.world.over) return ['gasp', 0, { hands: [-17, 8, 17, 8], mood: 'gasp' }];
  if (player.fallen) return ['fall', 0, FALL];
  if (!shot.world.step) return ['stand', 0, STAND];
  // The street never stops, so holding a place in it is a jog.
  const jogs = player.heading === 'stop';
  const frame = frameOf(shot, jogs ? 5 : 3, RUN_FRAMES);
  return [jogs ? 'jog' : 'run', frame, running(frame, jogs ? 0.6 : 1)];
}

function drawPlayer(shot: Shot, self: Thing<'player'>, place: Point): void {
  const { world, painter, stage } = shot;
  const { heading, fallen, immune } = self.player;
  const load = world.resources.ending ? undefined : loadOf(world);
  const [name, frame, pose] = animate(shot, self);
  const mirror = name === 'run' && heading.includes('left');
  let placing: Placing = { mirror, frame };
  let down = 0;
  if (name === 'fall') {
    down = Math.min(7, FALL_TICKS - fallen, fallen) / 7;
    placing = { turn: down * 1.45 };
  } else if (immune && !world.over) {
    placing = { mirror, frame, opacity: stage.calm ? 0.7 : 0.7 + Math.sin(immune / 3.5) / 4 };
  }
  drawShadow(shot, place, 22);
  if (name === 'run') drawDust(shot, place, mirror ? -1 : 1, 0.5);
  const hands: Pose['hands'] = load ? [-19, -22, 19, -22] : pose.hands;
  const make = (): ReturnType<typeof person> =>
    person(runner([0, 3, 5, 3][frame % 4]), { ...pose, hands });
  painter.stamp(`${name}${!load}`, make, place.x - down * 40, place.y - down * 14, placing);
  if (!load) return;
  const top = {
    x: place.x + (mirror ? -OVERHEAD : OVERHEAD) * (pose.lean ?? 0) + down * 60,
    y: place.y - OVERHEAD * (1 - down * 0.9) - (pose.hop ?? 0),
  };
  if (load.friend) drawFriend(shot, load, top);
  else drawGuest(shot, load.guest!, { x: top.x, y: top.y - 12 }, -Math.PI / 2);
}

export function drawFigure(shot: Shot, thing: Thing): void {
  const place = placeOf(shot, thing);
  if (thing.player) drawPlayer(shot, thing as Thing<'player'>, place);
  else if (thing.cow) drawCow(shot, thing as Thing<'cow'>, place);
  else if (thing.poop) {
    const frame = frameOf(shot, 14, 2);
    shot.painter.stamp(`poop${frame}`, () => poop(frame), place.x, place.y);
  } else if (!thing.burst && thing.friend !== 'coming') {
    drawShadow(shot, place, 22);
    if (thing.friend) drawFriend(shot, thing, place);
    else if (thing.flight) {
      const flown = 1 - (thing.flight.ticks + shot.world.step - shot.time) / FLIGHT_TICKS;
      place.y -= 102 - flown * 50 + Math.sin(flown * Math.PI) * 70;
      drawGuest(shot, thing.guest!, place, flown * 9 - Math.PI / 2);
    } else drawGuest(shot, thing.guest!, place);
  }
}
