// The built dashboard in a real terminal, following a live race on a real server.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { tmuxPath } from '../support/needs.ts';
import { spawnServer } from '../support/server.ts';
import { openDashboard } from '../support/terminal.ts';
import { atMost, measured, quantile } from './figure.ts';
import { meteredDashboard } from './metered-dashboard.ts';

const SIZES = [
  [80, 24],
  [120, 40],
  [200, 60],
];
const SCREENS = ['race', 'track', 'car', 'strategy', 'events'];

async function firstFrame(tmux, url) {
  const began = performance.now();
  const terminal = openDashboard(tmux, [url]);
  await terminal.until(/LAP \d+\/10[\s\S]*\n20 /).finally(terminal.close);
  return (performance.now() - began) / 1000;
}

async function* cpuShares(tmux, url, [columns, rows]) {
  const terminal = meteredDashboard(tmux, [url], { columns, rows });
  try {
    await terminal.until(/LEADER/);
    for (const [place, name] of SCREENS.entries()) {
      terminal.press(place + 1);
      yield atMost(`dashboard.cpu.${columns}x${rows}.${name}`, await terminal.cpu(), '% of a core', 10);
    }
  } finally {
    terminal.close();
  }
}

function* memory() {
  const args = ['--expose-gc', '--import', 'tsx', join(import.meta.dirname, 'hour-of-feed.ts')];
  const heap = JSON.parse(execFileSync(process.execPath, args, { env: { ...process.env, NODE_ENV: 'production' } }));
  // The first half hour fills the buffer that a live race can be rewound through.
  yield measured('dashboard.heap-growth.first-half-hour', heap[29] - heap[0], 'MB');
  yield atMost('dashboard.heap-growth.second-half-hour', heap[59] - heap[29], 'MB', 2);
}

export default async function* () {
  const tmux = tmuxPath();
  if (!tmux) return;
  const server = await spawnServer();
  try {
    const starts = [];
    while (starts.length < 5) starts.push(await firstFrame(tmux, server.url));
    yield atMost('dashboard.first-frame', quantile(starts, 0.5), 's', 0.7);
    for (const size of SIZES) yield* cpuShares(tmux, server.url, size);
  } finally {
    await server.stop();
  }
  yield* memory();
}
