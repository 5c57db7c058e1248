// Somebody else's app: it installs the packed tarball, holds the examples of docs/embedding.md, and serves a page.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { build } from 'esbuild';
import { scratchFolder } from './server.ts';

const PROJECT = join(import.meta.dirname, '../..');

const TSCONFIG = {
  compilerOptions: {
    strict: true,
    noEmit: true,
    module: 'nodenext',
    target: 'es2022',
    lib: ['es2022', 'dom'],
    types: [],
  },
};

/** Gives the tests the embed, and checks that the types refuse what they should. */
const HARNESS = `
import * as embed from 'attrition/embed';
Object.assign(window, { embed });
export const refused = [
  // @ts-expect-error
  () => embed.mountRace(document.body, { totalLaps: 3 }),
  // @ts-expect-error
  () => embed.createRaceViewer({ drivers: [], preset: 'grand' }),
  // @ts-expect-error
  () => { embed.createRaceViewer({ drivers: [] }).getSnapshot().cars[0].rank = 1; },
];
`;

/** Its styles would wreck the panels if they got in, and its own `.panel` and `.row` show any of ours that get out. */
const pageFor = (script) => `<!doctype html>
<link rel="icon" href="data:,">
<style>
  body { margin: 0; font: italic 40px serif; letter-spacing: 9px; color: red; }
  button, section, .key { display: none; }
</style>
<div id="race"></div><div id="side"></div><p class="panel row label">The host's own</p>
<script type="module" src="/${script}.js"></script>`;

function examples() {
  const manual = readFileSync(join(PROJECT, 'docs/embedding.md'), 'utf8');
  return [...manual.matchAll(/```ts\n(\/\/ (\S+)\.ts\n[^]*?)```/g)].map(([, source, name]) => [name, source]);
}

export async function createHostApp() {
  const folder = scratchFolder();
  const run = async (command, ...args) => (await promisify(execFile)(command, args, { cwd: folder })).stdout;
  const sources = [...examples(), ['harness', HARNESS]];
  for (const [name, source] of sources) writeFileSync(join(folder, `${name}.ts`), source);
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ name: 'host', private: true, type: 'module' }));
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify(TSCONFIG));

  await run('npm', 'pack', PROJECT, '--ignore-scripts');
  const tarball = readdirSync(folder).find((file) => file.endsWith('.tgz'));
  await run('npm', 'install', `./${tarball}`, '--prefer-offline', '--no-audit', '--no-fund');
  const entryPoints = sources.map(([name]) => join(folder, `${name}.ts`));
  await build({ entryPoints, outdir: folder, bundle: true, format: 'esm' });

  const site = createServer(({ url }, response) => {
    const [, name, script] = /^\/(\w*)(\.js)?/.exec(url);
    const known = sources.some(([source]) => source === name);
    response.writeHead(known ? 200 : 404, { 'Content-Type': script ? 'text/javascript' : 'text/html' });
    response.end(known && script ? readFileSync(join(folder, `${name}.js`)) : pageFor(name));
  }).listen(0, '127.0.0.1');
  await once(site, 'listening');

  return {
    /** `/NAME` is a page that runs the example of that name. */
    url: `http://127.0.0.1:${site.address().port}`,
    folder,
    examples: examples().map(([name]) => name),
    run,
    typeCheck: () => run(join(PROJECT, 'node_modules/.bin/tsc')).catch((error) => error.stdout),
    close() {
      site.close();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
