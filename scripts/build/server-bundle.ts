// The `attrition` command. Rolldown bundles it, as CommonJS, because V8 compiles a tuning number into the step only
// while it is a `const` that no ES module exports. esbuild turns each into a `var`, which makes a race a fifth slower.
import type { BuildOptions, Plugin } from 'rolldown';

const LAUNCHER = `#!/usr/bin/env node
import { createRequire } from 'node:module';

createRequire(import.meta.url)('./server/main.js');
`;

/** The package is made of ES modules, and this one folder is not. */
const commonJsFolder: Plugin = {
  name: 'commonjs-folder',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'server/package.json', source: '{ "type": "commonjs" }\n' });
    this.emitFile({ type: 'asset', fileName: 'attrition.js', source: LAUNCHER });
  },
};

/** Split, so that each subcommand loads only its own libraries. */
export const serverBundle = (sourcemap = false): BuildOptions => ({
  input: {
    main: 'server/main.ts',
    'sqlite-thread': 'server/store/sqlite-thread.js',
    'surveyor-thread': 'server/rooms/surveyor-jobs.ts',
  },
  platform: 'node',
  external: [/^@libsql\/client/, 'bufferutil', 'utf-8-validate'],
  transform: { target: 'node26', define: { 'process.env.NODE_ENV': '"production"' } },
  plugins: [commonJsFolder],
  output: {
    dir: 'dist',
    format: 'cjs',
    strict: true,
    sourcemap,
    dynamicImportInCjs: false,
    // One chunk for all of the step, since a call between chunks goes through a getter.
    codeSplitting: { groups: [{ name: 'step', test: /sim[\\/](car|drivers|math|race|track|tuning)[\\/](?!roster)/ }] },
    entryFileNames: 'server/[name].js',
    chunkFileNames: 'server/[name]-[hash].js',
  },
});
