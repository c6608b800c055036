// The controls for faces, backdrops and colours: the text, and under it each item as the game read it.
import { html, nothing, type TemplateResult } from 'lit';
import { isPicture } from '../../components/core/lists.js';
import { hexOf, textArea, valueOf, type Entry } from './controls.js';
import { asList, isByRank, itemsIn } from '../../components/catalogue/lists.js';
import { asAddress, roomFor } from './picture-files.js';

const NEW_COLOUR = '#f2b134';

/** An item that is removed leaves a `gap`, if the ones after it must keep their tiles. */
function chips(
  entry: Entry,
  draw: (item: string, index: number) => unknown,
  ...gap: string[]
): TemplateResult[] {
  const items = itemsIn(entry.option, entry.value) ?? [];

  function remove(index: number, { target }: Event): void {
    (target as Element)
      .closest('.chips')!
      .querySelector<HTMLElement>('button.adder, .adder input')!
      .focus();
    entry.set(asList(items.toSpliced(index, 1, ...gap)).replace(/(, )+$/, ''));
  }

  const remover = (index: number): TemplateResult =>
    html`<button
      type="button"
      aria-label="${entry.label}: remove number ${index + 1}"
      @click=${(event: Event) => remove(index, event)}
    >
      ×
    </button>`;
  return items.map((item, index) =>
    item
      ? html`<span class="chip">${draw(item, index)}${remover(index)}</span>`
      : html`<span
          class="chip gap"
          title=${isByRank(entry) ? 'This tile keeps its number' : nothing}
        ></span>`,
  );
}

/** They fill any gaps first. Text with a mistake in it is kept as it stands. */
function withPictures({ option, value }: Entry, addresses: string[]): string {
  const filled = itemsIn(option, value)?.map((item) => item || (addresses.shift() ?? ''));
  return filled ? asList([...filled, ...addresses]) : [value, ...addresses].join(', ');
}

export function faces(entry: Entry): TemplateResult {
  const { label, kind, set, complain } = entry;
  const several = kind !== 'face';

  async function add({ target }: Event): Promise<void> {
    const input = target as HTMLInputElement;
    const files = [...input.files!];
    input.value = '';
    try {
      const addresses = await Promise.all(files.map((file) => asAddress(file, roomFor(entry))));
      if (addresses[0]) set(several ? withPictures(entry, addresses) : addresses[0]);
    } catch (error) {
      complain((error as Error).message);
    }
  }

  const face = (item: string): unknown =>
    isPicture(item) ? html`<img src=${item} alt="" />` : html`<b>${item}</b>`;
  return textArea(
    entry,
    isByRank(entry) ? 2 : 1,
    html`<div class="chips ${kind}">
      ${chips(entry, face, ...(isByRank(entry) ? [''] : []))}
      <label class="adder">
        <input type="file" accept="image/*" ?multiple=${several} @change=${add} />
        ${several ? 'Add pictures' : 'Choose a picture'}<span class="unseen"> for ${label}</span>
      </label>
    </div>`,
  );
}

export function colours(entry: Entry): TemplateResult {
  const { label, option, value, problem, set } = entry;
  const items = itemsIn(option, value) ?? [];
  const swatch = (item: string, index: number): TemplateResult =>
    html`<input
      type="color"
      class="unset"
      aria-label="${label}: pick number ${index + 1}"
      .style=${`background:none;background-color:${item}`}
      .value=${hexOf(item) ?? '#808080'}
      @input=${(event: Event) => set(asList(items.with(index, valueOf(event))))}
    />`;
  const add = (): void => set(asList([...items, NEW_COLOUR]));
  return textArea(
    entry,
    1,
    html`<div class="chips">
      ${chips(entry, swatch)}
      ${problem ? nothing : html`<button type="button" class="adder" @click=${add}>Add a colour</button>`}
    </div>`,
  );
}
