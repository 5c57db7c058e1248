// Text as a terminal lays it out. Nothing that could steer the terminal gets past this file.
import { stripVTControlCharacters } from 'node:util';
import stringWidth from 'string-width';

/** Latin letters and the dashboard's own symbols: one code unit and one column each. */
const NARROW = /^[ -~\u00a1-\u00ac\u00ae-\u017f\u2013\u2022\u2026\u2190-\u2193\u2500-\u25cf\u2800-\u28ff]*$/;
const CONTROLS = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** Without escape sequences, control characters or marks that reorder a line. */
export const printable = (text: string): string => stripVTControlCharacters(text).replace(CONTROLS, ' ');

let segmenter: Intl.Segmenter | undefined;

/** One entry a column. A wide character is followed by an empty one. */
export function glyphsOf(text: string): ArrayLike<string> {
  if (NARROW.test(text)) return text;
  segmenter ??= new Intl.Segmenter();
  return [...segmenter.segment(printable(text))].flatMap(({ segment }) => [segment, ''].slice(0, stringWidth(segment)));
}

export const widthOf = (text: string): number => glyphsOf(text).length;

/** Cut to `width` columns, with an ellipsis if anything was lost. */
export function shorten(text: string, width: number): string {
  const glyphs = glyphsOf(text);
  if (glyphs.length <= width) return text;
  if (width < 1) return '';
  return `${Array.from(glyphs)
    .slice(0, glyphs[width - 1] === '' ? width - 2 : width - 1)
    .join('')}…`;
}
