// The fields that take pictures from the media library, as well as typed text.
import { isPicture } from '../../../components/core/lists.js';
import { faces } from '../../../components/core/look-kinds.js';
import { asList, itemsIn } from '../../../components/catalogue/lists.js';
import { Line, Lines, WRAPPING_ROW, type FieldProps } from './fields.js';
import { __, blockEditor, components, h, type Drawn } from './wordpress.js';

interface Attachment {
  url: string;
  subtype: string;
  sizes?: { medium?: { url: string } };
}

interface LibraryProps {
  several: boolean;
  onChoose(addresses: string[]): void;
}

const THUMBNAIL = { width: 32, height: 32, objectFit: 'contain' };

/** `medium` is uncropped and plenty for a cell. Only a GIF's original keeps its motion. */
const addressOf = ({ url, subtype, sizes }: Attachment): string =>
  (subtype !== 'gif' && sizes?.medium?.url) || url;

function LibraryButton({ several, onChoose }: LibraryProps): Drawn {
  const label = __('Choose from the media library', 'arcade-elements');
  const library = h(blockEditor.MediaUpload, {
    title: several ? __('Choose pictures, lowest tile first', 'arcade-elements') : undefined,
    allowedTypes: ['image'],
    // With `add`, each click adds a picture, and no key need be held.
    multiple: several && 'add',
    onSelect: (chosen: Attachment | Attachment[]) => onChoose([chosen].flat().map(addressOf)),
    render: ({ open }: { open(): void }) =>
      h(
        components.Button,
        { variant: 'secondary', __next40pxDefaultSize: true, onClick: open },
        label,
      ),
  });
  return h(blockEditor.MediaUploadCheck, null, library);
}

/** Addresses say little about the order. */
function Order({ items }: { items: string[] }): Drawn {
  const draw = (item: string, key: number): Drawn =>
    isPicture(item)
      ? h('img', { key, src: item, alt: '', style: THUMBNAIL })
      : h('span', { key, style: { fontSize: 18, paddingInline: 4 } }, item || '–');
  const style = { ...WRAPPING_ROW, marginBottom: 12 };
  return items.some(isPicture) && h('div', { style }, items.map(draw));
}

export function Face(props: FieldProps): Drawn {
  const onChoose = ([address]: string[]): void => props.onChange(address);
  return [
    h(Line, { key: 'typed', ...props }),
    h(LibraryButton, { key: 'library', several: false, onChoose }),
  ];
}

export function Faces(props: FieldProps): Drawn {
  const { value, onChange } = props;
  const items = itemsIn(faces, value);
  // A first line with commas in it would be taken for a list: see `stored.ts`.
  const lines = items?.map((item) => asList([item])) ?? [value.trimEnd()];
  const onChoose = (addresses: string[]): void => onChange([...lines, ...addresses].join('\n'));
  return [
    h(Lines, { key: 'typed', ...props, rows: items?.some(isPicture) ? 10 : undefined }),
    h(Order, { key: 'order', items: items ?? [] }),
    h(LibraryButton, { key: 'library', several: true, onChoose }),
  ];
}
