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

/** A button in a notice. */
export interface Action {
  label: string;
  onClick(): void;
}

interface EditorActions {
  insertBlock(block: object, index: number, parent: string): void;
  selectBlock(clientId: string): void;
  updateBlockAttributes(clientId: string, changes: object): void;
}

interface EditorStore {
  getBlockAttributes<Attributes>(clientId: string): Attributes | null;
  getBlockRootClientId(clientId: string): string;
  getBlocks<Attributes>(parent: string): Block<Attributes>[];
  getSelectedBlockClientId(): string | null;
  getSettings(): { colors?: Swatch[]; disableCustomColors?: boolean };
}

interface Selectors {
  'core/block-editor': EditorStore;
  'core/editor': {
    getCurrentPostId(): number | string | null;
    getEditedPostAttribute(name: 'title'): string | undefined;
    isAutosavingPost(): boolean;
    isSavingPost(): boolean;
  };
}

interface Actions {
  'core/block-editor': EditorActions;
  'core/editor': { closePublishSidebar?(): void };
  'core/edit-post': { closePublishSidebar?(): void; openGeneralSidebar(name: string): void };
  'core/notices': {
    createErrorNotice(text: string, options: { id: string; actions: Action[] }): void;
    removeNotice(id: string): void;
  };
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
    | 'ExternalLink'
    | 'Notice'
    | 'PanelBody'
    | 'SelectControl'
    | 'TextareaControl'
    | 'TextControl'
    | 'ToggleControl'
  > & { BaseControl: Components<'VisualLabel'> };
  data: {
    /** Not every screen has every store. */
    dispatch<Store extends keyof Actions>(store: Store): Actions[Store] | undefined;
    select<Store extends keyof Selectors>(store: Store): Selectors[Store] | undefined;
    subscribe(listener: () => void): void;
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
