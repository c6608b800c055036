import type { Presentation } from '../kit/index.js';
import { tilePresentation } from '../tiles/presentation.js';
import type { TileWorld } from '../tiles/rules/world.js';
import { gridText } from '../kit/own-drawing.js';
import { text as tileText } from '../tiles/text.js';
import { TileView } from '../tiles/view.js';
import { VALUES } from './rules/index.js';
import { tileStyles } from '../tiles/styles.js';
import { styles } from './styles.js';
import { text } from './text.js';

const kind = (value: number): string =>
  `rank${Math.round(Math.log2(value))} ${value > 2048 ? 'beyond' : ''}`;

const set = { values: VALUES, swatches: '🟨🟨🟧🟧🟥🟥🟪🟪🟦🟩', kind };

export const presentation: Presentation<TileWorld> = {
  ...tilePresentation(set, '2048'),
  text: { ...gridText, ...tileText, ...text },
  styles: [tileStyles, styles],
  createView: (stage) => new TileView(stage, set),
};
