import type * as z from 'zod/mini';
import { InputError } from '../sim/input-error.ts';
import { plainText } from '../sim/plain-text.ts';
import type { Refusal } from '../sim/protocol/wire.ts';
import { log } from './log.ts';

/** A request that is turned away, with the kind of reason, which decides its HTTP status. */
export class Refused extends InputError {
  readonly reason: Refusal['reason'];

  constructor(reason: Refusal['reason'], message: string) {
    super(message);
    this.reason = reason;
  }
}

/** What to tell a client about an error. One that is not their doing is logged, and its details kept from them. */
export function refusalFor(error: unknown): Refusal {
  if (error instanceof Refused) return { reason: error.reason, message: error.message };
  if (error instanceof InputError) return { reason: 'invalid', message: error.message };
  log.error(error, 'A request failed.');
  return { reason: 'fault', message: 'Something went wrong on the server.' };
}

/** A client's message, checked. */
export function checked<T>(schema: z.ZodMiniType<T>, message: unknown): T {
  const { success, data, error } = schema.safeParse(message);
  if (success) return data;
  const [{ message: cause, path }] = error.issues;
  const field = plainText(path.join('.')) || 'message';
  throw new InputError(cause.endsWith('.') ? cause : `The server cannot use that ${field}.`);
}
