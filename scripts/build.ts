// Builds dist/. With --if-stale, only when a source is newer than the last build.

import { execSync } from 'node:child_process';
import { chmodSync, globSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { relative } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { build as roll } from 'rolldown';
import { bundles } from './build/bundles.ts';
import { notices } from './build/notices.ts';
import { serverBundle } from './build/server-bundle.ts';

const STAMP = 'dist/.built';

function isFresh(): boolean {
  const built = statSync(STAMP, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const sources = globSync(['{sim,game,server,dashboard,scripts}/**', 'package.json']);
  return sources.every((file) => statSync(file).mtimeMs < built);
}

function compressWebFiles(): void {
  for (const file of globSync('dist/web/**/*.{js,css,html,svg}')) {
    const bytes = readFileSync(file);
    writeFileSync(`${file}.br`, brotliCompressSync(bytes));
    writeFileSync(`${file}.gz`, gzipSync(bytes, { level: 9 }));
  }
}

if (!(process.argv.includes('--if-stale') && isFresh())) {
  rmSync('dist', { recursive: true, force: true });
  const [server, ...others] = await Promise.all([
    roll(serverBundle()),
    ...bundles().map((options) => build({ ...options, metafile: true })),
  ]);
  const inputs = [
    ...server.output.flatMap((file) => (file.type === 'chunk' ? file.moduleIds.map((id) => relative('.', id)) : [])),
    ...others.flatMap(({ metafile }) => Object.keys(metafile.inputs)),
  ];
  writeFileSync('dist/THIRD-PARTY-NOTICES.txt', notices(inputs));
  chmodSync('dist/attrition.js', 0o755);
  if (!process.argv.includes('--quick')) {
    compressWebFiles();
    execSync('tsc -p tsconfig.types.json', { stdio: 'inherit' });
    writeFileSync(STAMP, '');
  }
}
