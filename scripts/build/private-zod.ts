import { readFile } from 'node:fs/promises';
import type { Plugin } from 'esbuild';

/** Zod keeps its settings on the global object. A library must neither add to its host's globals nor obey them. */
export const privateZod: Plugin = {
  name: 'private-zod',
  setup(build) {
    build.onLoad({ filter: /zod[\\/]v4[\\/]core[\\/](core|registries)\.js$/ }, async ({ path }) => ({
      contents: `const globalThis = {};\n${await readFile(path, 'utf8')}`,
    }));
  },
};
