// Puts a sheet's rows into the pack: all of them, or none.
import { excessOf } from '../../../components/catalogue/design.js';
import type { Problem } from '../../../components/core/options.js';
import { counted } from '../board-editor/counted.js';
import type { Texts } from '../draft.js';
import { where } from '../pack-texts.js';
import type { Project } from '../project.js';
import { dayAfter, dayInWords, freeDays, readDate } from '../timetable.js';
import { readSheet } from './read.js';

export interface Outcome {
  news?: string;
  faults: string[];
}

/** A row with no date follows the row above it, or else the pack's last day. */
function withDays(levels: Texts[], held: string[], project: Project, first: string): Texts[] {
  const taken = [...held, ...levels.map(({ date }) => date)];
  const last = held.toSorted().at(-1);
  let from = last ? project.freeDayAfter(last) : first;
  return levels.map((texts) => {
    const date = texts.date || freeDays(from, project.weekdays, taken).next().value;
    taken.push(date);
    from = dayAfter(date);
    return { ...texts, date };
  });
}

export function takeSheet(project: Project, text: string, asksToReplace: boolean): Outcome {
  const { draft, drafts } = project;
  const { rows, shared, leftOut, faults } = readSheet(text, draft.game);
  // The level with which a pack begins is only there to lend its settings.
  const isBlank = !drafts[1] && !draft.text('date') && !draft.text('position');
  const replaces = asksToReplace || isBlank;
  const held = replaces ? [] : drafts.map(({ date }) => date);
  for (const { number, texts } of rows) {
    const at = texts.date ? held.indexOf(texts.date) : -1;
    if (at >= 0)
      faults.push(`Row ${number}: Level ${at + 1} is already on ${dayInWords(texts.date)}.`);
  }
  if (faults[0]) return { faults };

  // Another game's rules would not fit a row, but its prize and its messages do.
  const lent = (tag: string): Texts =>
    where(draft.texts, (name) => tag === draft.game.tag || !(name in draft.game.rules.options));
  const given = rows.map(({ texts }): Texts => ({ ...lent(texts.game), date: '', ...texts }));
  const undated = given.filter(({ date }) => !date).length;
  const problems: Problem[] = [];
  const first = undated ? readDate(project.firstDay, 'First day', problems) : '';
  if (problems[0]) return { faults: [problems[0].message] };
  const isDated = !!first || undated < given.length || held.some(Boolean);
  const levels = isDated ? withDays(given, held, project, first || project.today) : given;
  const excess = excessOf([...held, ...levels.map(({ date }) => date)]);
  const remedy = isDated ? '' : ' Add a column of dates, or a first day under Schedule.';
  if (excess) return { faults: [`The pack would have ${excess}${remedy}`] };

  project.take(levels, shared, replaces);
  const news = [
    `${asksToReplace ? 'The pack now has' : 'Added'} ${counted(levels.length, 'level')}.`,
    isDated && undated && `${counted(undated, 'row')} had no date, and took the next free day.`,
    leftOut[0] && `Left out: ${leftOut.slice(0, 10).join(', ')}.`,
  ];
  return { news: news.filter(Boolean).join(' '), faults };
}
