// The controls that make a level pack: its list of levels, and what the pack itself has.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { ref } from 'lit/directives/ref.js';
import { about } from '../../components/levels/about.js';
import { MOST_LEVELS } from '../../components/catalogue/design.js';
import { valueOf } from './controls.js';
import { titleOf } from '../../components/catalogue/title.js';
import type { Draft } from './draft.js';
import type { Project } from './project.js';

export interface PackForm {
  project: Project;
  /** What the latest button did. */
  news?: string;
  /** Back undoes a `step`. */
  changed(step: boolean, news?: string): void;
}

/** A button that cannot be used keeps the focus, and says why when pressed. */
function button(
  { changed }: PackForm,
  label: string,
  act: () => string,
  refusal: string | false = false,
): TemplateResult {
  return html`<button
    type="button"
    class="adder"
    aria-disabled=${refusal ? 'true' : 'false'}
    @click=${() => changed(!refusal, refusal || act())}
  >
    ${label}
  </button>`;
}

/** Tells one level from another. The board is longest, so it comes last. */
function summary(draft: Draft): TemplateResult {
  const { game, unusable } = draft;
  if (unusable[0]) return html`<small class="problem">Check ${unusable.join(', ')}</small>`;
  const names = Object.keys(game.rules.options).filter((name) => draft.text(name).trim());
  const rules = names.flatMap((name) => (name === 'position' ? [] : `${name} ${draft.text(name)}`));
  const board = draft.text('position').slice(0, 40);
  return html`<small>${[...rules, board].filter(Boolean).join(', ')}</small>`;
}

/** Scrolls the list alone, where `scrollIntoView` would move the page as well. */
function keepInList(row?: Element): void {
  requestAnimationFrame(() => {
    if (!(row instanceof HTMLElement) || !row.parentElement) return;
    const { offsetTop, offsetHeight, parentElement: list } = row;
    const least = offsetTop + offsetHeight - list.clientHeight;
    list.scrollTop = Math.max(least, Math.min(list.scrollTop, offsetTop));
  });
}

function levelList(form: PackForm): TemplateResult {
  const { project, changed } = form;
  const { drafts, index } = project;
  const select = (at: number): void => {
    project.select(at);
    changed(false);
  };
  const row = (draft: Draft, at: number): TemplateResult =>
    html`<label ${at === index ? ref(keepInList) : nothing}>
      <input type="radio" name="level" .checked=${live(at === index)} @change=${() => select(at)} />
      <b>${at + 1}. ${titleOf(draft.game, draft.texts)}</b>
      ${summary(draft)}
    </label>`;
  const add = (): string => {
    project.add();
    return `Level ${index + 2} is a copy of level ${index + 1}.`;
  };
  const move = (places: number) => (): string => {
    project.move(places);
    return `Level ${index + 1} is now level ${index + 1 + places}.`;
  };
  const remove = (): string => {
    project.remove();
    return `Removed level ${index + 1}.`;
  };
  return html`<fieldset>
    <legend>Levels</legend>
    <div class="pack-levels">${drafts.map(row)}</div>
    <div class="pack-actions">
      ${button(form, 'Add a level', add, project.isFull && `A pack has up to ${MOST_LEVELS} levels.`)}
      ${button(form, 'Earlier', move(-1), !index && 'This level is the first.')}
      ${button(form, 'Later', move(1), !drafts[index + 1] && 'This level is the last.')}
      ${button(form, 'Remove', remove, !drafts[1] && 'A pack needs a level.')}
    </div>
  </fieldset>`;
}

const [UNLOCKED, DONE] = ['unlocked', 'done'].map((name) =>
  about.settings.find((setting) => setting.name === name)!,
);

function packFields({ project, changed }: PackForm): TemplateResult {
  const set = (values: Partial<Pick<Project, 'unlocked' | 'done'>>): void => {
    Object.assign(project, values);
    changed(false);
  };
  return html`<div>
      <label class="pack-switch">
        <input
          type="checkbox"
          aria-describedby="note-unlocked"
          .checked=${live(project.unlocked)}
          @change=${() => set({ unlocked: !project.unlocked })}
        />
        ${UNLOCKED.label}
      </label>
      <div class="note" id="note-unlocked"><p>${UNLOCKED.help}</p></div>
    </div>
    <div class="field">
      <label for="field-done">${DONE.label}</label>
      <input
        type="text"
        id="field-done"
        placeholder=${DONE.placeholder}
        aria-describedby="note-done"
        autocomplete="off"
        .value=${live(project.done)}
        @input=${(event: Event) => set({ done: valueOf(event) })}
      />
      <div class="note" id="note-done"><p>${DONE.help}</p></div>
    </div>
    <p class="aside">
      Rules, heading, prize and messages below are level ${project.index + 1}'s own. Look, pieces,
      buttons, language and leaderboard are the whole pack's. The preview locks no level.
    </p>`;
}

export function packPanel(form: PackForm): TemplateResult {
  const { project, news } = form;
  const { isPack, canUndo } = project;
  const begin = (): string => {
    project.beginPack();
    return 'Your game is now level 1.';
  };
  const end = (): string => {
    const kept = `Kept level ${project.index + 1} as one game.`;
    project.endPack();
    return kept;
  };
  const undo = (): string => {
    project.undoRemoval();
    return 'Put back.';
  };
  const refusal = !canUndo && `Nothing was removed, or the pack would pass ${MOST_LEVELS} levels.`;
  // These two stay in one place whatever they do, and so keep the focus.
  return html`<div class="pack">
    <div class="pack-actions">
      ${isPack ? button(form, 'Back to one game', end) : button(form, 'Make a level pack', begin)}
      ${isPack || canUndo ? button(form, 'Undo removal', undo, refusal) : nothing}
    </div>
    ${isPack ? levelList(form) : nothing}
    <p class="aside" role="status">${news}</p>
    ${isPack ? packFields(form) : nothing}
  </div>`;
}
