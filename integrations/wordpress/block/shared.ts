import { element } from './wordpress.js';

export interface Shared<T> {
  keys(): string[];
  get(key: string): T;
  set(key: string, value: T): void;
  /** As `get`, and draws the component again at each change. */
  use(key: string): T;
}

/** State that outlives a block's sidebar, which is thrown away when another block is selected. */
export function shared<T>(usual: T): Shared<T> {
  const values = new Map<string, T>();
  const listeners = new Set<() => void>();
  const get = (key: string): T => values.get(key) ?? usual;
  return {
    keys: () => [...values.keys()],
    get,
    set(key, value) {
      values.set(key, value);
      for (const listener of listeners) listener();
    },
    use(key) {
      const [, redraw] = element.useState(get(key));
      element.useEffect(() => {
        const listener = (): void => redraw(get(key));
        listeners.add(listener);
        listener();
        return () => void listeners.delete(listener);
      }, [key]);
      return get(key);
    },
  };
}
