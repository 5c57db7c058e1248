// A real terminal: a tmux server of its own, with a shell in it.
import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

export const DASH = resolve(import.meta.dirname, '../../dist/attrition-dash.js');

const quoted = (word) => `'${String(word).replaceAll("'", "'\\''")}'`;

/** Runs the built dashboard. When it exits, the shell prints `exit CODE`. Always `close` it. */
export function openDashboard(tmuxPath, args, { columns = 80, rows = 24, env = {} } = {}) {
  const socket = `attrition-${randomUUID()}`;
  const tmux = (...words) =>
    execFileSync(tmuxPath, ['-u', '-f', '/dev/null', '-L', socket, ...words.map(String)], { encoding: 'utf8' });
  const colour = 'NO_COLOR' in env ? {} : { FORCE_COLOR: 3 };
  const settings = Object.entries({ ...colour, ...env }).map(([name, value]) => `${name}=${value}`);
  const command = ['env', '-u', 'NO_COLOR', '-u', 'FORCE_COLOR', ...settings, process.execPath, DASH, ...args];
  const script = `${command.map(quoted).join(' ')}; echo "exit $?"; stty -a | grep -o -- '-*icanon'; exec cat`;
  tmux('new-session', '-d', '-x', columns, '-y', rows, 'sh', '-c', script);

  const text = () => tmux('capture-pane', '-p');
  return {
    text,
    /** With its colours, as `terminalPicture` takes it. */
    capture: () => tmux('capture-pane', '-p', '-e', '-N'),
    /** tmux's names: `Enter`, `Down`, `C-c` or a character. */
    press: (...keys) => tmux('send-keys', '--', ...keys),
    type: (words) => tmux('send-keys', '-l', '--', words),
    resize: (width, height) => tmux('resize-window', '-x', width, '-y', height),
    /** A tmux format, such as `#{alternate_on}`. */
    ask: (format) => tmux('display-message', '-p', format).trim(),
    /** Resolves to the screen once it matches a pattern or passes a check. */
    async until(wanted) {
      for (const deadline = Date.now() + 45_000; ; await sleep(40)) {
        const screen = text();
        if (typeof wanted === 'function' ? wanted(screen) : wanted.test(screen)) return screen;
        if (Date.now() > deadline) throw new Error(`The terminal never showed ${wanted}:\n${screen}`);
      }
    },
    close: () => tmux('kill-server'),
  };
}
