// Serves the game, rebuilds on save, and restarts the server when its code changes. Arguments go to `attrition`.
import { spawn } from 'node:child_process';
import { rmSync } from 'node:fs';
import { context } from 'esbuild';
import { watch } from 'rolldown';
import { bundles } from './build/bundles.ts';
import { serverBundle } from './build/server-bundle.ts';

rmSync('dist', { recursive: true, force: true });
for (const options of bundles()) {
  const bundle = await context({ ...options, minify: false, sourcemap: true });
  await bundle.rebuild();
  await bundle.watch();
}
await new Promise((built) => {
  watch(serverBundle(true)).on('event', (event) => {
    if (event.code === 'ERROR') console.error(event.error.message);
    if (event.code === 'END') built(undefined);
  });
});

const flags = ['--watch', '--watch-preserve-output', '--enable-source-maps'];
spawn(process.execPath, [...flags, 'dist/attrition.js', ...process.argv.slice(2)], { stdio: 'inherit' }).on(
  'exit',
  (code) => process.exit(code ?? 0),
);
