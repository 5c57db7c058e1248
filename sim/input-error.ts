/** Something a user supplied cannot be used. The message names the cause and is shown to them as it is. */
export class InputError extends Error {
  override readonly name = 'InputError';
}
