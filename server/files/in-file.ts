import { InputError } from '../../sim/input-error.ts';
import { plainText } from '../../sim/plain-text.ts';

/** The size of the largest circuit or roster file, in bytes on disk and in characters once read. */
export const LARGEST_FILE = 4_000_000;

export const TOO_LARGE = `the file is larger than ${LARGEST_FILE / 1e6} MB`;

/** A user's text, short and safe enough for a message. */
export const quoted = (text: string): string => `"${plainText(text.slice(0, 40))}${text.length > 40 ? '…' : ''}"`;

export const fileError = (fileName: string, cause: string): InputError =>
  new InputError(`${plainText(fileName.slice(-200))}: ${cause}${/[.?]$/.test(cause) ? '' : '.'}`);

/** Gives a file's text to the reader for its format, and puts the file's name before whatever is wrong with it. */
export function readAs<T>(
  fileName: string,
  text: string,
  readers: { json(value: unknown): T; table(text: string): T },
): T {
  try {
    if (text.length > LARGEST_FILE) throw new InputError(TOO_LARGE);
    if (text.includes('\0')) throw new InputError('this is not UTF-8 text. Save it as CSV or JSON in UTF-8');
    const content = text.trim();
    if (!content) throw new InputError('the file is empty');
    const isJson = /\.(geo)?json$/i.test(fileName) || /^(\{|\[\s*[[{])/.test(content);
    return isJson ? readers.json(parseJson(content)) : readers.table(text);
  } catch (error) {
    throw error instanceof InputError ? fileError(fileName, error.message) : error;
  }
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const { message } = error as SyntaxError;
    const position = /position (\d+)/.exec(message);
    const line = position ? `line ${text.slice(0, Number(position[1])).split('\n').length}: ` : '';
    throw new InputError(`${line}this is not valid JSON (${plainText(message)})`);
  }
}
