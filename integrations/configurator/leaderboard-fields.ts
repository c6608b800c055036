// The controls that add a leaderboard.
import { html, type TemplateResult } from 'lit';
import { readSettings } from '../../components/leaderboard/settings.js';
import type { Design } from '../../components/catalogue/design.js';
import { choice, text, type Entry } from './controls.js';
import { serverAdvice, serverRemark } from './leaderboard-notes.js';

/** Any other unusable value costs only itself. */
const essential = (entry: Entry): Entry => ({
  ...entry,
  problem: entry.problem && `${entry.problem} The code has no leaderboard until this is mended.`,
});

/** `entries` are those of `LEADERBOARD_NAMES`. */
export function leaderboardFields(entries: Entry[], design: Design): TemplateResult[] {
  const [server, board, period, limit] = entries;
  const needless = !server.value.trim() && [board, period, limit].some(isChanged);
  const remark = needless ? 'Without an address there is no leaderboard.' : serverRemark(design);
  // Pasted code may have any of the element's words for a tab.
  const tab = readSettings({ period: period.value }, []).period;
  return [
    serverAdvice,
    text({ ...essential(server), remark }),
    text(essential(board)),
    html`<div class="wide">${choice({ ...period, value: tab })}</div>`,
    text(limit),
  ];
}

function isChanged({ value, usual }: Entry): boolean {
  return !!value.trim() && value !== usual;
}
