// Small records kept in the browser. Storage may be blocked or full, and then they last as long as the page.
import * as z from 'zod/mini';

export interface Stored<T> {
  readonly current: T;
  change(changes: Partial<T>): void;
  /** Calls back now, and after each change. */
  watch(listener: (value: T) => void): void;
}

function read(key: string): object {
  try {
    return Object(JSON.parse(localStorage.getItem(key) ?? '{}'));
  } catch {
    return {};
  }
}

/** `name` ends in the format's version. Each field of `schema` needs a `catch`, so that one bad value loses no other. */
export function stored<T extends object>(name: string, schema: z.ZodMiniType<T>): Stored<T> {
  const key = `attrition.${name}`;
  const listeners: ((value: T) => void)[] = [];
  let current = z.parse(schema, read(key));
  const adopt = (value: T): void => {
    current = value;
    for (const listener of listeners) listener(current);
  };
  addEventListener('storage', (event) => event.key === key && adopt(z.parse(schema, read(key))));
  return {
    get current() {
      return current;
    },
    change(changes) {
      adopt({ ...current, ...changes });
      try {
        localStorage.setItem(key, JSON.stringify(current));
      } catch {}
    },
    watch(listener) {
      listeners.push(listener);
      listener(current);
    },
  };
}
