import { readFile } from 'node:fs/promises';
import type { Plugin } from 'esbuild';
import subsetFont from 'subset-font';

/** Every character up to the end of the mathematical signs, which is all that the Latin files hold. */
const CHARACTERS = String.fromCharCode(...Array.from({ length: 0x2300 }, (_, code) => code));

/** Halves each font, by leaving out its hinting and all features but kerning and tabular figures. */
export const slimFonts: Plugin = {
  name: 'slim-fonts',
  setup(build) {
    build.onLoad({ filter: /\.woff2$/ }, async ({ path }) => ({
      contents: await subsetFont(await readFile(path), CHARACTERS, { noHinting: true, keepFeatures: ['kern', 'tnum'] }),
      loader: 'default',
    }));
  },
};
