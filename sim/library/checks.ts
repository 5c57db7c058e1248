// Checks what a program passes in, with errors that name the field.
import * as z from 'zod/mini';
import { fieldPath, InputError } from '../input-error.ts';

/** An object with only these fields, each of which may be left out. */
export const fields = <Shape extends z.core.$ZodShape>(
  shape: Shape,
): z.ZodMiniObject<{ -readonly [Name in keyof Shape]: z.ZodMiniOptional<Shape[Name]> }, z.core.$strict> =>
  z.partial(z.strictObject(shape, { error: 'must be an object' }));

export const oneOf = <const T extends readonly string[]>(values: T): z.ZodMiniType<T[number], T[number]> =>
  z.enum(values, { error: `must be one of ${values.join(', ')}` });

export const FLAG = z.boolean({ error: 'must be true or false' });
export const NUMBER = z.number({ error: 'must be a number' });

/** `name` is what the caller knows the value as. Throws an `InputError`. */
export function checked<T>(name: string, schema: z.ZodMiniType<T>, value: unknown): T {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const stray = issue.code === 'unrecognized_keys' ? issue.keys.slice(0, 1) : [];
  const field = fieldPath([name, ...issue.path, ...stray]);
  throw new InputError(`${field} ${stray.length ? 'is not a known field' : issue.message}`);
}
