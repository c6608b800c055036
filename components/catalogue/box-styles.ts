// The inline styles with which a snippet holds the place of a game, a pack, a leaderboard or an iframe.
import { BAR_PX, hasRow, LIST_GAP_PX, LIST_PX, reservingStyle, roomiestOf, ROW_PX } from './box.js';
import {
  designsOf,
  isPack,
  leaderboardOf,
  lookOfFrame,
  lookOfPieces,
  type Design,
  type Pack,
  type Work,
} from './design.js';
import { declarations } from './look.js';

/** Below this the least height of a box would be mostly empty. */
const NARROW_PX = 280;

/** A pack's bar, with the margin that `embed.html` gives it. */
export const FRAMED_BAR_PX = BAR_PX + 8;

/** A leaderboard, with the line that `embed.html` puts above it. */
export const FRAMED_LIST_PX = LIST_PX + 28;

/** An inline style cannot tell that a script has yet to run. A page's reset would take a padding away. */
export const BEFORE_LEVELS =
  'arcade-levels:not(:defined){display:block} ' +
  `arcade-levels:not(:defined)::before{content:'';display:block;height:${BAR_PX}px} ` +
  'arcade-levels:not(:defined)>*+*{display:none!important}';

/** By property. One box serves every level of a pack, so that the page stays put between them. */
function boxOf(work: Work, bar = 0): Map<string, string> {
  const designs = designsOf(work);
  const [{ attributes, width, height, ratio }] = designs;
  const hasFurtherRow = designs.some((each) => hasRow(each.game.settings, each.attributes));
  const reserved = reservingStyle(roomiestOf(designs.map(({ game }) => game.box)), {
    without: attributes.without?.split(' '),
    // Bare boards may each have another shape, which an iframe cannot follow.
    ratio: bar && ratio ? `420/${420 + bar}` : ratio,
    extraHeight: bar + (hasFurtherRow ? ROW_PX : 0),
  });
  const narrow = width.endsWith('px') && parseInt(width) < NARROW_PX;
  const rules = [
    ...reserved.split(';'),
    ...(width ? [`width:${width}`] : []),
    ...(height ? [`height:${parseInt(height) + bar}px`, 'aspect-ratio:auto'] : []),
    ...(height || narrow ? ['min-height:0'] : []),
  ];
  // A later one takes the place of an earlier one of its name.
  return new Map(rules.map((rule) => [rule.split(':')[0], rule]));
}

const styleOf = (...rules: Iterable<string>[]): string =>
  rules.flatMap((each) => [...each]).join(';');

/**
 * For the element around a snippet. Its one column can shrink to nothing, so the game's own width
 * never widens a flex item, a grid's track or a table's cell. The plugin's layout.php has the same.
 */
export const wrapperStyle = (work: Work): string =>
  'display:grid;grid-template-columns:minmax(0,1fr)' +
  (designsOf(work)[0].width === '100%' ? ';width:100%' : '');

export const elementStyle = (design: Design): string =>
  styleOf(boxOf(design).values(), declarations(design.game, design.look));

const framedBox = (work: Work): Map<string, string> =>
  boxOf(work, isPack(work) ? FRAMED_BAR_PX : 0);

/** That of an iframe with nothing in it but the game or the pack. */
export const gameFrameStyle = (work: Work): string => styleOf(framedBox(work).values());

export function frameStyle(work: Work): string {
  if (!leaderboardOf(work)) return gameFrameStyle(work);
  const box = framedBox(work);
  const [width, height, ratio, least] = ['width', 'height', 'aspect-ratio', 'min-height'].map(
    (name) => box.get(name)?.split(':')[1],
  );
  // A ratio cannot have a fixed height added to it, so the screen's width stands in for the column's.
  const across = width === '100%' ? '100vw' : `min(${width},100vw)`;
  const game = `clamp(${least === '0' ? '0px' : least},${across}/(${ratio}),100svh)`;
  const both = height
    ? `${parseInt(height) + FRAMED_LIST_PX}px`
    : `calc(${game} + ${FRAMED_LIST_PX}px)`;
  return `display:block;width:${width};max-width:100%;height:${both}`;
}

/** As wide as the game above it. */
export const leaderboardStyle = (work: Work): string =>
  `display:block;${boxOf(work).get('width')};max-width:100%;height:${LIST_PX}px;margin-top:${LIST_GAP_PX}px`;

export const packStyle = (pack: Pack): string =>
  styleOf(
    [boxOf(pack).get('width')!, 'max-width:100%'],
    declarations(pack.levels[0].game, lookOfFrame(pack.levels[0].look)),
  );

export function levelStyles(pack: Pack): string[] {
  const box = boxOf(pack).set('width', 'width:100%');
  box.delete('max-width');
  return pack.levels.map(({ game, look }) =>
    styleOf(box.values(), declarations(game, lookOfPieces(look))),
  );
}
