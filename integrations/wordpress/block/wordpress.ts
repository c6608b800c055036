// What WordPress puts on the editor's page, typed as far as the block uses it.

export type Drawn = object | string | false | null | undefined;

type Component<Props = Record<string, unknown>> = (props: Props) => Drawn;

type Components<Name extends string> = Record<Name, Component>;

export interface Swatch {
  name: string;
  color: string;
}

export interface Block<Attributes> {
  clientId: string;
  attributes: Attributes;
}

interface Context<T> {
  Provider: Component<{ value: T }>;
}

interface EditorActions {
  insertBlock(block: object, index: number, parent: string): void;
  selectBlock(clientId: string): void;
}

interface EditorStore {
  getBlocks<Attributes>(parent: string): Block<Attributes>[];
  getSelectedBlockClientId(): string | null;
  getSettings(): { colors?: Swatch[]; disableCustomColors?: boolean };
}

declare const wp: {
  blockEditor: Components<'InspectorControls' | 'MediaUpload' | 'MediaUploadCheck'> & {
    InnerBlocks: Components<'Content'>;
    useBlockProps(props: object): object;
    useInnerBlocksProps(props: object, options: object): object;
  };
  blocks: {
    createBlock(name: string, attributes: object, inner?: object[]): object;
    registerBlockType(name: string, type: object): void;
  };
  components: Components<
    | 'Button'
    | 'CheckboxControl'
    | 'ColorIndicator'
    | 'ColorPalette'
    | 'DatePicker'
    | 'Dropdown'
    | 'Notice'
    | 'PanelBody'
    | 'SelectControl'
    | 'TextareaControl'
    | 'TextControl'
  > & { BaseControl: Components<'VisualLabel'> };
  data: {
    useDispatch(store: string): EditorActions;
    useSelect<T>(read: (select: (store: string) => EditorStore) => T, uses: unknown[]): T;
  };
  date: { gmdateI18n(format: string, time: string): string };
  element: {
    createElement<Props extends object>(
      type: string | Component<Props>,
      props: (Props & { key?: string | number }) | null,
      ...children: Drawn[]
    ): Drawn;
    createContext<T>(usual: T): Context<T>;
    useContext<T>(context: Context<T>): T;
    useEffect(effect: () => () => void, uses: unknown[]): void;
    useMemo<T>(make: () => T, uses: unknown[]): T;
    useRef<T>(): { current: T };
    useState<T>(first: T): [T, (next: T) => void];
  };
  escapeHtml: { escapeAmpersand(text: string): string; escapeEditableHTML(text: string): string };
  htmlEntities: { decodeEntities(text: string): string };
};

export const { blockEditor, blocks, components, data, date, element, escapeHtml, htmlEntities } =
  wp;
export { __, sprintf } from '../dates/i18n.js';
export const h = element.createElement;
