import { CHEER, FALL, GASP, RUN_FRAMES, running, SKID, STAND, type Pose } from '../art/person.js';
import { dust, DUST_FRAMES, shadow } from '../art/props.js';
import { FALL_TICKS, FLIGHT_TICKS } from '../rules/figures.js';
import { loadOf, type Point, type Thing } from '../rules/world.js';
import type { Actor } from './cast.js';
import type { Placing } from './painter.js';
import { frameOf, placeOf, type Shot } from './shot.js';

/** Draws an actor on its feet. `deed` names the animation of which the pose is a frame. */
export function drawActor(
  { painter }: Shot,
  actor: Actor,
  deed: string,
  pose: Pose,
  { x, y }: Point,
  placing: Placing = {},
): void {
  painter.stamp(actor.name + deed, () => actor.draw(pose, placing.frame ?? 0), x, y, placing);
}

/** Where the feet are of an actor whose middle is at a place, when it is turned about that. */
export function feetOf({ size }: Actor, { x, y }: Point, turn: number, scale = 1): Point {
  const waist = (size[1] * scale) / 2;
  return { x: x - Math.sin(turn) * waist, y: y + Math.cos(turn) * waist };
}

function drawShadow({ painter }: Shot, { size }: Actor, { x, y }: Point): void {
  const across = Math.round(Math.max(22, size[0] * 0.4));
  painter.stamp('shadow', () => shadow(across), x, y, { frame: across });
}

/** Kicked up behind something that runs the way of `facing`. */
function drawDust(shot: Shot, { x, y }: Point, facing: number, size: number): void {
  const frame = frameOf(shot, 2, DUST_FRAMES);
  const placing = { mirror: facing < 0, frame };
  shot.painter.stamp(`dust${size}`, () => dust(frame, size), x, y, placing);
}

/** With a `turn` a guest is in the air, and is placed by the waist. */
export function drawGuest(shot: Shot, look: number, place: Point, turn?: number): void {
  const actor = shot.cast('crowd', look);
  const aloft = turn !== undefined;
  const frame = frameOf(shot, aloft ? 7 : 16, 2, look * 0.37);
  if (!aloft) drawShadow(shot, actor, place);
  const feet = aloft ? feetOf(actor, place, turn) : place;
  drawActor(shot, actor, '', CHEER[frame], feet, { turn, frame });
}

function drawFriend(shot: Shot, child: Thing, place: Point): void {
  const actor = shot.cast('friend-face');
  const strolls = child.friend === 'wandering' && !child.carried && !shot.world.over;
  const frame = strolls ? frameOf(shot, 5, RUN_FRAMES) : frameOf(shot, 12, 2);
  const pose = strolls ? running(frame, 0.5) : CHEER[frame];
  if (!child.carried) drawShadow(shot, actor, place);
  drawActor(shot, actor, `${strolls}`, pose, place, { mirror: strolls, frame });
}

function drawCow(shot: Shot, { id, cow }: Thing<'cow'>, place: Point): void {
  const { breed, facing, skid } = cow;
  const actor = shot.cast('herd', breed, id);
  const frame = skid ? 0 : frameOf(shot, 4, RUN_FRAMES, id * 3);
  // After an ending the herd runs on out of the way.
  place.x += facing * shot.finale * 260;
  drawShadow(shot, actor, place);
  drawDust(shot, place, skid ? -1 : facing, 1);
  const pose = skid ? SKID : running(frame, 1);
  drawActor(shot, actor, `${!skid}`, pose, place, { mirror: facing < 0, frame });
}

/** The name of the player's animation, its frame, and the pose for that. */
function animate(shot: Shot, { player }: Thing<'player'>): [string, number, Pose] {
  if (shot.world.over) return ['gasp', 0, GASP];
  if (player.fallen) return ['fall', 0, FALL];
  if (!shot.world.step) return ['stand', 0, STAND];
  // The street never stops, so holding a place in it is a jog.
  const jogs = player.heading === 'stop';
  const frame = frameOf(shot, jogs ? 5 : 3, RUN_FRAMES);
  return [jogs ? 'jog' : 'run', frame, running(frame, jogs ? 0.6 : 1)];
}

function drawPlayer(shot: Shot, self: Thing<'player'>, place: Point): void {
  const { world, stage } = shot;
  const { heading, fallen, immune } = self.player;
  const actor = shot.cast('hero');
  const [width, height] = actor.size;
  const load = world.resources.ending ? undefined : loadOf(world);
  const [deed, frame, pose] = animate(shot, self);
  const mirror = deed === 'run' && heading.includes('left');
  const down = deed === 'fall' ? Math.min(7, FALL_TICKS - fallen, fallen) / 7 : 0;
  // A tall hero falls flat, and a long one on its back.
  const turn = down * (width > height ? Math.PI : 1.45);
  const middle = { x: place.x, y: place.y - (height - down * Math.max(0, height - width)) / 2 };
  const blinks = immune && !fallen && !world.over;
  const opacity = blinks ? 0.7 + (stage.calm ? 0 : Math.sin(immune / 3.5) / 4) : 1;
  const hands: Pose['hands'] = load ? [-19, -22, 19, -22] : pose.hands;
  drawShadow(shot, actor, place);
  if (deed === 'run') drawDust(shot, place, mirror ? -1 : 1, 0.5);
  const placing = { mirror, frame, turn, opacity };
  drawActor(shot, actor, deed + !load, { ...pose, hands }, feetOf(actor, middle, turn), placing);
  if (!load) return;
  const overhead = height - 6;
  const top = {
    x: place.x + (mirror ? -overhead : overhead) * (pose.lean ?? 0) + down * 60,
    y: place.y - overhead * (1 - down * 0.9) - (pose.hop ?? 0),
  };
  if (load.friend) drawFriend(shot, load, top);
  else drawGuest(shot, load.guest!, { x: top.x, y: top.y - 12 }, -Math.PI / 2);
}

function drawHazard(shot: Shot, { id }: Thing, place: Point): void {
  const actor = shot.cast('hazards', 0, id);
  const frame = frameOf(shot, 14, 2);
  drawShadow(shot, actor, place);
  const pose = { ...STAND, sway: frame ? 0.03 : -0.03 };
  drawActor(shot, actor, '', pose, { x: place.x, y: place.y + 4 }, { frame });
}

/** Treats hover, in a wave that runs along their trail. */
function drawTreat(shot: Shot, { id, treat }: Thing, place: Point): void {
  const actor = shot.cast('treats', treat);
  drawShadow(shot, actor, place);
  place.y -= 11 + (shot.stage.calm ? 0 : Math.sin(shot.time / 9 - id) * 4);
  drawActor(shot, actor, '', STAND, place);
}

export function drawFigure(shot: Shot, thing: Thing): void {
  const place = placeOf(shot, thing);
  if (thing.player) drawPlayer(shot, thing as Thing<'player'>, place);
  else if (thing.cow) drawCow(shot, thing as Thing<'cow'>, place);
  else if (thing.poop) drawHazard(shot, thing, place);
  else if (thing.burst || thing.taken || thing.friend === 'coming') return;
  else if (thing.friend) drawFriend(shot, thing, place);
  else if (thing.treat !== undefined) drawTreat(shot, thing, place);
  else if (thing.flight) {
    const flown = 1 - (thing.flight.ticks + shot.world.step - shot.time) / FLIGHT_TICKS;
    drawShadow(shot, shot.cast('crowd', thing.guest), place);
    place.y -= 102 - flown * 50 + Math.sin(flown * Math.PI) * 70;
    drawGuest(shot, thing.guest!, place, flown * 9 - Math.PI / 2);
  } else drawGuest(shot, thing.guest!, place);
}
