import plain from '@fontsource/barlow-condensed/files/barlow-condensed-latin-700-normal.woff2';
import heavy from '@fontsource/barlow-condensed/files/barlow-condensed-latin-800-italic.woff2';
import { type FontFiles, loadLettering } from '../paint/lettering.ts';

/** In full, since a worker made from a blob has no address to resolve them against. */
export const fontFiles = (): FontFiles => [
  new URL(heavy, document.baseURI).href,
  new URL(plain, document.baseURI).href,
];

let loading: Promise<void> | undefined;

/** Settles once painters on the page itself can letter. */
export function letteringReady(): Promise<void> {
  loading ??= loadLettering(document.fonts, fontFiles());
  return loading;
}
