import { element, shape } from '../../kit/own-drawing.js';
import { disc } from './svg.js';

const pair = (x: number, y: number, radius: number): string =>
  disc(-x, y, radius) + disc(x, y, radius);

/** It faces up, from the middle of a cell. The first three slide out when the mouth opens. */
const FEATURES = {
  'jaw lip': disc(0, -0.34, 0.6),
  'jaw throat': disc(0, -0.34, 0.49),
  'jaw fangs': 'M-.33-.36l.07-.33.17.25zm.66 0-.07-.33-.17.25z',
  snout: disc(0, -0.1, 0.46),
  nostrils: pair(0.14, -0.4, 0.04),
  brows: pair(0.28, 0.12, 0.3),
  eyes: pair(0.28, 0.12, 0.21),
  pupils: pair(0.28, 0.12, 0.12),
  crosses: 'M-.38.02l.2.2m0-.2-.2.2M.18.02l.2.2m0-.2-.2.2',
};

export function drawHead(parent: Element, own?: HTMLElement): HTMLElement {
  const head = element('piece face', parent);
  if (own) {
    head.append(own);
    return head;
  }
  const drawing = shape('svg', '', head);
  drawing.setAttribute('viewBox', '-.5 -.5 1 1');
  for (const [name, path] of Object.entries(FEATURES)) shape('path', name, drawing, path);
  return head;
}

/** Turns the eyes to something that is so many cells `ahead` and to the `right`, and gapes at it. */
export function watch(head: HTMLElement, ahead: number, right: number, gapes: boolean): void {
  // In eighths of a turn, so that most steps leave the head as it was painted.
  const eighths = Math.round((Math.atan2(right, ahead) / Math.PI) * 4);
  head.style.setProperty('--_gaze', `${eighths * 45}deg`);
  head.classList.toggle('gaping', gapes);
}
