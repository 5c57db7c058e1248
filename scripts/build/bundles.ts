import { globSync } from 'node:fs';
import type { BuildOptions } from 'esbuild';
import { inlineBundles } from './inline-bundles.ts';
import { privateZod } from './private-zod.ts';
import { slimFonts } from './slim-fonts.ts';

const COMMON: BuildOptions = {
  bundle: true,
  format: 'esm',
  logLevel: 'warning',
  // Development React leaks memory on every update.
  define: { 'process.env.NODE_ENV': '"production"' },
};

const BROWSER: BuildOptions = { ...COMMON, target: 'es2022', minify: true, plugins: [inlineBundles, slimFonts] };

/** Split, so that `--json` need not load Ink. */
const dashboard = (): BuildOptions => ({
  ...COMMON,
  entryPoints: [{ in: 'dashboard/main.ts', out: 'attrition-dash' }],
  outdir: 'dist',
  platform: 'node',
  target: 'node26',
  splitting: true,
  chunkNames: 'dashboard/[hash]',
  external: ['bufferutil', 'utf-8-validate'],
  alias: { 'react-devtools-core': './scripts/build/empty.ts' },
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
  },
});

/** Each `game/pages/NAME.html` loads `/NAME.js` and `/NAME.css`, built from `game/pages/NAME.ts`. */
const pages = (): BuildOptions => ({
  ...BROWSER,
  entryPoints: globSync('game/pages/*.{ts,html,svg}'),
  outdir: 'dist/web',
  splitting: true,
  publicPath: '/',
  chunkNames: 'assets/[name]-[hash]',
  assetNames: 'assets/[name]-[hash]',
  loader: { '.html': 'copy', '.svg': 'copy', '.woff2': 'file' },
});

/** `attrition/embed` and `attrition/sim`: one file each, needing nothing beside it. */
const libraries = (): BuildOptions => ({
  ...BROWSER,
  entryPoints: [
    { in: 'game/embed/index.ts', out: 'embed' },
    { in: 'sim/index.ts', out: 'sim' },
  ],
  outdir: 'dist',
  plugins: [inlineBundles, slimFonts, privateZod],
  loader: { '.woff2': 'dataurl' },
});

export const bundles = (): BuildOptions[] => [dashboard(), pages(), libraries()];
