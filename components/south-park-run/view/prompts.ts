import { BROWN, GREEN, INK, PURPLE, RED } from '../art/paper.js';
import { CHEER } from '../art/person.js';
import { arrow, crosshair, label } from '../art/props.js';
import { possibleGrab } from '../rules/carrying.js';
import { DIFFICULTIES, IMMUNE_TICKS, POINTS } from '../rules/figures.js';
import { inPoop } from '../rules/player.js';
import { friendOf, playerOf } from '../rules/world.js';
import { named } from '../wording.js';
import { drawStars } from './effects.js';
import { drawActor } from './figures.js';
import { SCENE } from './painter.js';
import { placeOf, type Shot } from './shot.js';

/** Words in a coloured pill, kept inside the scene. */
function drawLabel(
  { painter, textSize }: Shot,
  words: string,
  colour: string,
  x: number,
  y: number,
): void {
  const key = `${colour}${textSize}${words}`;
  const make = (): ReturnType<typeof label> => label(words, textSize, colour);
  const [left, top] = painter.sprite(key, make)?.box ?? [0, 0];
  const across = Math.max(-left, Math.min(SCENE.width + left, x));
  painter.stamp(key, make, across, Math.min(SCENE.height + top, y));
}

function drawFriendSigns(shot: Shot): void {
  const { painter, stage, world, time, textSize } = shot;
  const child = friendOf(world);
  if (!child) return;
  const { x, y } = placeOf(shot, child);
  const actor = shot.cast('friend-face');
  const above = y - actor.size[1] - 30 - textSize;
  const nudge = stage.calm ? 0 : Math.sin(time / 6) * 6;
  if (child.friend === 'coming') {
    drawActor(shot, actor, 'peek', CHEER[0], { x: 858, y }, { opacity: 0.55 });
    painter.stamp('arrow', () => arrow, 796 + nudge, y - 34);
    drawLabel(shot, named(stage, 'coming'), PURPLE, x, y + textSize * 1.4);
  } else if (child.carried) {
    if (possibleGrab(world)?.type === 'rescue') return;
    painter.stamp('arrow', () => arrow, x + (x > 450 ? -70 : 70), y - 70 + nudge, {
      turn: -Math.PI / 2,
    });
    drawLabel(shot, stage.say('runner.carry'), PURPLE, x, y + textSize * 1.5);
  } else if (child.friend === 'safe') {
    const words = stage.say('runner.safe', { points: POINTS.rescue });
    if (x > 0) drawLabel(shot, words, GREEN, x, above);
  } else drawLabel(shot, named(stage, 'save'), PURPLE, x, above);
}

/** What a player needs to know just now, beside the figure that it is about. */
export function drawPrompts(shot: Shot): void {
  const { painter, stage, world, textSize } = shot;
  const self = playerOf(world);
  const { x, y } = placeOf(shot, self);
  const possible = possibleGrab(world);
  const sinceHit = IMMUNE_TICKS - self.player.immune;
  drawFriendSigns(shot);
  if (self.player.fallen) {
    drawStars(shot, { x: x + 26, y: y - 52 });
    drawLabel(
      shot,
      `\u200e−${DIFFICULTIES[world.options.difficulty].hit}`,
      RED,
      x,
      y - 90 - sinceHit,
    );
  } else if (inPoop(world)) drawLabel(shot, stage.say('runner.yuck'), BROWN, x, y - 100 - textSize);
  if (!possible || possible.type === 'drop') return;
  if (possible.type === 'throw') {
    const target = placeOf(shot, possible.subject);
    painter.stamp('crosshair', () => crosshair, target.x, target.y - 46);
  }
  const action = stage.say(`runner.${possible.type}`);
  const words = stage.padded ? action : stage.say('runner.press', { action });
  drawLabel(shot, words, possible.type === 'rescue' ? GREEN : INK, x, y + textSize * 1.5);
}
