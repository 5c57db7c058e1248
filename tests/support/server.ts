// Servers for tests, and clients of them.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { DriverConnection } from '../../game/net/driver-connection.ts';
import { openSocket } from '../../game/net/open-socket.ts';
import { startGameServer } from '../../server/game-server.ts';
import { IDLE } from '../../sim/car/controls.ts';
import { Spectator } from '../../sim/protocol/spectator.ts';

const DIST = join(import.meta.dirname, '../../dist');

export const scratchFolder = () => mkdtempSync(join(tmpdir(), 'attrition-'));

const remove = (folder) => rmSync(folder, { recursive: true, force: true });

/** Resolves to the condition's first truthy value. */
export async function until(condition, seconds = 30) {
  for (const deadline = Date.now() + seconds * 1000; Date.now() < deadline; await sleep(10)) {
    const value = await condition();
    if (value) return value;
  }
  throw new Error(`Still waiting after ${seconds} s for: ${condition}`);
}

/**
 * The built command, as a user runs it, on a free port with a scratch `--data` unless `args` give their own.
 * `stop(signal)` resolves when it has gone.
 */
export async function spawnServer(args = [], command = 'serve', nodeFlags = []) {
  const data = scratchFolder();
  const defaults = ['--port', '0', ...(command === 'serve' ? ['--data', data] : [])];
  const child = spawn(process.execPath, [...nodeFlags, join(DIST, 'attrition.js'), command, ...defaults, ...args]);
  const exited = once(child, 'close');
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) child[stream].on('data', (chunk) => (output[stream] += chunk));
  const url = await until(() => {
    if (child.exitCode !== null) throw new Error(`The server did not start: ${output.stderr}`);
    return /http:\/\/[^\s/]+(?=\s)/.exec(output.stdout)?.[0];
  });
  async function stop(signal = 'SIGTERM') {
    child.kill(signal);
    await exited;
    remove(data);
  }
  return { url, port: Number(new URL(url).port), pid: child.pid, output, stop };
}

export const serverOptions = (data) => ({
  port: 0,
  host: '127.0.0.1',
  maxPerAddress: 100,
  data,
  pages: join(DIST, 'web'),
});

/** A server in this process, whose `front` and `paddock` a test can reach. `stop` also closes its clients. */
export async function startServer(options = {}) {
  const data = scratchFolder();

  const { front, paddock, careers } = await startGameServer({ ...serverOptions(data), ...options });
  const clients = [];
  const kept = (client) => clients[clients.push(client) - 1];
  return {
    url: front.url,
    front,
    paddock,
    careers,
    seat: (request) => kept(new DriverConnection(request, front.url)),
    follow: (auth) => kept(new Spectator(openSocket(front.url, () => auth))),
    socket: (auth) => kept(openSocket(front.url, () => auth)),
    async stop() {
      for (const client of clients) client.close();
      await front.close();
      remove(data);
    },
  };
}

/** Draws frames for a driver, as a page would, until the returned function is called or the connection closes. */
export function keepDriving(connection, controlsFor = () => IDLE) {
  let view = null;
  const timer = setInterval(() => {
    if (connection.link === 'closed') clearInterval(timer);
    else view = connection.frame(performance.now(), view ? controlsFor(view) : IDLE);
  }, 16);
  return () => clearInterval(timer);
}

/** One figure from `/metrics`, by its name with any labels. */
export async function metric(url, name) {
  const lines = (await (await fetch(`${url}/metrics`)).text()).split('\n');
  return Number(lines.find((line) => line.startsWith(`${name} `))?.slice(name.length) ?? 0);
}
