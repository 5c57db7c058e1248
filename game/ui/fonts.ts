// Added to the document by script, because a shadow root ignores @font-face and a canvas cannot wait for one.
import sentence from '@fontsource/barlow/files/barlow-latin-500-normal.woff2';
import data from '@fontsource/barlow-condensed/files/barlow-condensed-latin-600-normal.woff2';
import bold from '@fontsource/barlow-condensed/files/barlow-condensed-latin-700-normal.woff2';
import headline from '@fontsource/barlow-condensed/files/barlow-condensed-latin-800-italic.woff2';

/** Barlow, under names of our own, so that a page that embeds a race keeps its own Barlow. */
const FONT_FILES = [
  { family: 'Attrition Condensed', weight: '600', style: 'normal', url: data },
  { family: 'Attrition Condensed', weight: '700', style: 'normal', url: bold },
  { family: 'Attrition Condensed', weight: '800', style: 'italic', url: headline },
  { family: 'Attrition Text', weight: '500', style: 'normal', url: sentence },
] as const;

let loading: Promise<unknown> | undefined;

/** Never rejects: without its fonts, the game still reads in the system's. */
export async function loadFonts(): Promise<void> {
  loading ??= Promise.allSettled(
    FONT_FILES.map(({ family, weight, style, url }) => {
      const face = new FontFace(family, `url(${url})`, { weight, style });
      document.fonts.add(face);
      return face.load();
    }),
  );
  await loading;
}
