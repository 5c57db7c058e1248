/** Undefined for text that is not JSON. Any field of `T` may be missing or wrong until the caller has checked it. */
export function jsonIn<T>(text: string): T | null | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
