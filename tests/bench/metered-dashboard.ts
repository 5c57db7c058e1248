import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { scratchFolder } from '../support/server.ts';
import { openDashboard } from '../support/terminal.ts';

/** Makes a process append its clock and the CPU time of all its threads to a file, in ms, four times a second. */
const reportingTo = (file) =>
  `--import=data:text/javascript,${encodeURIComponent(`import { appendFileSync } from 'node:fs';
    setInterval(() => {
      const { user, system } = process.cpuUsage();
      appendFileSync(${JSON.stringify(file)}, performance.now() + ' ' + (user + system) / 1000 + '\\n');
    }, 250);`)}`;

/** s. */
const WARM_UP = 4;
const SAMPLE = 5;

/** As `openDashboard`. `cpu()` lets it settle, and resolves to the percentage of a core that it then uses. */
export function meteredDashboard(tmux, args, size) {
  const folder = scratchFolder();
  const file = join(folder, 'usage');
  const usage = () => readFileSync(file, 'utf8').trim().split('\n').at(-1).split(' ').map(Number);
  const terminal = openDashboard(tmux, args, { ...size, env: { NODE_OPTIONS: reportingTo(file) } });
  return {
    ...terminal,
    async cpu() {
      await sleep(WARM_UP * 1000);
      const [began, used] = usage();
      await sleep(SAMPLE * 1000);
      const [now, total] = usage();
      return (100 * (total - used)) / (now - began);
    },
    close() {
      terminal.close();
      rmSync(folder, { recursive: true });
    },
  };
}
