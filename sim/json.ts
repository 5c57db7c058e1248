/** Undefined for text that is not JSON. Any field of `T` may be missing or wrong until the caller has checked it. */
export function jsonIn<T>(text: string): T | null | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

const texts = new WeakMap<object, string>();

/** The JSON of something that never changes and is written again and again. */
export function constantJson(value: object): string {
  const text = texts.get(value) ?? JSON.stringify(value);
  texts.set(value, text);
  return text;
}
