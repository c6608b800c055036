// One colour alone always gives a readable game. Two that the author chose may not.
import type { Draft, Texts } from './draft.js';

type Rgb = number[];

/** By field: the frame's own names for the colour and its ground, WCAG's least ratio, and a word. */
const PAIRS: Record<string, [colour: string, ground: string, least: number, on: string]> = {
  text: ['ink', 'paper', 4.5, 'the background'],
  accent: ['mark', 'paper', 3, 'the background'],
  'accent-text': ['on-accent', 'accent', 4.5, 'the accent'],
  snake: ['first', 'grass', 3, 'the board'],
  'snake-2': ['second', 'grass', 3, 'the board'],
  'food-color': ['fruit', 'grass', 3, 'the board'],
  obstacle: ['stone-top', 'grass', 3, 'the board'],
};

function luminance(colour: Rgb): number {
  const [red, green, blue] = colour.map((byte) =>
    byte < 11 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** The ratio as the frame really draws the two, with whatever it derives and lets show through. */
function ratioIn(frame: HTMLElement, colour: string, ground: string): number {
  const pen = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })!;
  const probe = frame.appendChild(document.createElement('i'));
  const paint = (value: string): number => {
    probe.style.color = value;
    pen.fillStyle = getComputedStyle(probe).color;
    pen.fillRect(0, 0, 1, 1);
    return luminance([...pen.getImageData(0, 0, 1, 1).data]) + 0.05;
  };
  paint('Canvas');
  const [under, over] = [ground, colour].map((name) => paint(`var(--_${name})`));
  probe.remove();
  return Math.max(under / over, over / under);
}

/** A warning for each colour that is hard to make out, in any theme that the game may take. */
export function contrastWarnings({ preview, design: { look, attributes } }: Draft): Texts {
  const frame = preview.shadowRoot!.querySelector<HTMLElement>('[part~=frame]')!;
  const { theme } = attributes;
  const wasDark = frame.hasAttribute('data-dark');
  const warnings = Object.entries(PAIRS).flatMap(([name, [colour, ground, least, on]]) => {
    if (!look[name]) return [];
    const ratios = (theme ? [theme === 'dark'] : [false, true]).map((dark) => {
      frame.toggleAttribute('data-dark', dark);
      return ratioIn(frame, colour, ground);
    });
    const ratio = Math.floor(Math.min(...ratios) * 10) / 10;
    const warning = `Poor contrast with ${on}: ${ratio} to 1, where ${least} is needed. Make one lighter or darker, or clear one to have it chosen.`;
    return ratio < least ? [[name, warning]] : [];
  });
  frame.toggleAttribute('data-dark', wasDark);
  return Object.fromEntries(warnings);
}
