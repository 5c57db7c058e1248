/** Something a user supplied cannot be used. The message names the cause and is shown to them as it is. */
export class InputError extends Error {
  override readonly name = 'InputError';
}

/** `drivers[2].name`. Reaching zod's own through `z.core` would bring all of zod into every bundle. */
export const fieldPath = (path: readonly PropertyKey[]): string =>
  path.map((key, i) => (typeof key === 'number' ? `[${key}]` : `${i ? '.' : ''}${String(key)}`)).join('');
