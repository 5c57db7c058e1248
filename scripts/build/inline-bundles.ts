import { resolve } from 'node:path';
import { build, type Plugin } from 'esbuild';

const SUFFIX = /\?(worker|text)$/;

/** Turns `./file.ts?worker` and `./file.css?text` into the text of that file, bundled on its own. */
export const inlineBundles: Plugin = {
  name: 'inline-bundles',
  setup(outer) {
    outer.onResolve({ filter: SUFFIX }, ({ path, resolveDir }) => ({
      path: resolve(resolveDir, path.replace(SUFFIX, '')),
      namespace: 'inline',
    }));
    outer.onLoad({ filter: /./, namespace: 'inline' }, async ({ path }) => {
      const { outputFiles, metafile } = await build({
        entryPoints: [path],
        bundle: true,
        minify: true,
        target: outer.initialOptions.target,
        write: false,
        metafile: true,
      });
      const watchFiles = Object.keys(metafile.inputs).map((input) => resolve(input));
      return { contents: outputFiles[0].text, loader: 'text', watchFiles };
    });
  },
};
