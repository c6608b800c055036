import type { Stage, View } from '../../kit/index.js';
import type { RunnerWorld } from '../rules/world.js';
import { castOf, type Cast } from './cast.js';
import { createDisplay } from './display.js';
import { Painter, SCENE, type Order } from './painter.js';
import { drawScene } from './scene.js';
import { sceneryOf, type Scenery } from './scenery.js';

const FINALE_MS = 1600;

/** A figure takes a millisecond or two to print. */
const SPRITES_A_FRAME = 2;

/** In pixels of the scene, where that is large enough to read. */
const TEXT_SIZE = 17;

/** Beyond this the sprites would take more memory than their sharpness is worth. */
const MAX_WIDTH = 3600;

export function createView(stage: Stage): View<RunnerWorld> {
  const painter = new Painter();
  stage.board.append(painter.canvas);
  const updateDisplay = createDisplay(stage);
  let world: RunnerWorld;
  let cast: Cast;
  let scenery: Scenery | undefined;
  /** What the sprites were printed for. */
  let printedFor: [settings?: object, scenery?: string] = [];
  let progress = 1;
  let finale = 0;
  let textSize = TEXT_SIZE;
  /** The first picture is up. From then on a sprite is printed as it is needed. */
  let pasted = false;
  let request = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function scene(): void {
    const time = Math.max(0, world.step - 1 + progress);
    scenery ??= sceneryOf(stage, painter.canvas);
    if (printedFor[0] !== stage.settings || printedFor[1] !== scenery.name) painter.forget();
    printedFor = [stage.settings, scenery.name];
    drawScene({ painter, stage, cast, scenery, world, time, finale, textSize });
  }

  function draw(): void {
    if (pasted) painter.paint(scene, progress < 1 ? SPRITES_A_FRAME : Infinity);
  }

  /** Prints the first picture's sprites one to a task, so that loading never holds up the page. */
  function pasteUp(missing?: Order[]): void {
    timer = setTimeout(() => {
      if (!missing) return pasteUp(painter.rehearse(scene));
      const next = missing.shift();
      if (!next) return showPicture();
      next();
      pasteUp(missing);
    });
  }

  function showPicture(): void {
    clearTimeout(timer);
    pasted = true;
    draw();
  }

  /** Paper waits for no task, nor for the canvas to be measured. */
  function paintForPaper(): void {
    if (!painter.density) painter.resize(2 * SCENE.width);
    showPicture();
  }

  function playFinale(started?: number): void {
    request = requestAnimationFrame((now) => {
      started ??= now;
      finale = Math.min(1, (now - started) / FINALE_MS);
      draw();
      if (finale < 1) playFinale(started);
    });
  }

  const observer = new ResizeObserver(([{ contentRect, devicePixelContentBoxSize }]) => {
    const { width } = contentRect;
    if (width < 60) return;
    const pixels = devicePixelContentBoxSize?.[0].inlineSize ?? width * devicePixelRatio;
    painter.resize(Math.min(MAX_WIDTH, Math.round(Math.max(pixels, width * devicePixelRatio - 1))));
    textSize = Math.max(TEXT_SIZE, Math.round((11.5 * SCENE.width) / width));
    scenery = undefined;
    clearTimeout(timer);
    if (pasted) draw();
    else pasteUp();
  });
  try {
    // This box also changes with the zoom and the screen. Safari does not know it.
    observer.observe(painter.canvas, { box: 'device-pixel-content-box' });
  } catch {
    observer.observe(painter.canvas);
  }
  addEventListener('beforeprint', paintForPaper);
  painter.canvas.ontransitionend = () => {
    scenery = undefined;
    draw();
  };

  return {
    show(shown, facts) {
      if (!facts) {
        painter.direction = stage.direction;
        cast = castOf(stage);
        scenery = undefined;
        cancelAnimationFrame(request);
        finale = +shown.over;
      } else if (facts.some(({ type }) => type === 'won' || type === 'lost')) {
        if (stage.calm) finale = 1;
        else playFinale();
      }
      updateDisplay((world = shown), cast, !facts);
      // A view that is made for printing has missed the event.
      if (!pasted && window.event?.type === 'beforeprint') paintForPaper();
    },
    frame(shown) {
      progress = shown;
      draw();
    },
    dispose() {
      cancelAnimationFrame(request);
      observer.disconnect();
      removeEventListener('beforeprint', paintForPaper);
      clearTimeout(timer);
    },
  };
}
