// Servers that share a data directory or a Redis, and races on them.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { DriverConnection } from '../../game/net/driver-connection.ts';
import { labelText } from '../../server/replays/label.ts';
import { IDLE } from '../../sim/car/controls.ts';
import { readReplay } from '../../sim/protocol/replay.ts';
import { player } from './rooms.ts';
import { keepDriving, until } from './server.ts';

const FLAT_OUT = { ...IDLE, throttle: 1, assist: true };

/** A request for a short race that starts at once. */
export const quickRace = (settings = {}, who = player('Ana')) => ({
  create: { player: who, settings: { circuit: '1', field: 4, laps: 1, ...settings } },
});

/** Takes a seat on any server, and drives flat out once the lights are out. */
export async function drive(url, request) {
  const seat = new DriverConnection(request, url);
  keepDriving(seat, (view) => (view.time > 0 ? FLAT_OUT : IDLE));
  await until(() => seat.refusal ?? (seat.room?.stage === 'lobby' || seat.timeline));
  if (seat.refusal) throw new Error(seat.refusal.message);
  return seat;
}

export async function callApi(url, path, init) {
  const response = await fetch(`${url}/api/${path}`, init);
  return { status: response.status, body: await response.json() };
}

export const fetchReplay = async (url, id) => readReplay(await (await fetch(`${url}/api/replays/${id}`)).text(), id);

export const checkpointsIn = (data) =>
  readdirSync(join(data, 'checkpoints'))
    .filter((name) => name.endsWith('.checkpoint'))
    .map((name) => join(data, 'checkpoints', name));

/** Stores replays `R0`, `R1` and so on, oldest first, as an earlier server would have left them. */
export function stockShelf(data, count, text) {
  for (const part of ['recent', 'labels']) mkdirSync(join(data, 'replays', part), { recursive: true });
  const race = {
    session: 'race',
    circuit: 'Old',
    carClass: 'gt',
    laps: 1,
    drivers: ['Ana'],
    winner: 'Ana',
    seconds: 60,
  };
  for (let at = 0; at < count; at++) {
    writeFileSync(join(data, `replays/recent/R${at}.attrition`), text);
    writeFileSync(join(data, `replays/labels/R${at}.json`), labelText({ ...race, listed: true, startedAt: at + 1 }));
  }
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** A Redis on loopback that stores nothing. */
export async function startRedis(redisPath, port, password) {
  const child = spawn(redisPath, ['--bind', '127.0.0.1', '--port', port, '--save', '', '--requirepass', password]);
  const exited = once(child, 'close');
  let output = '';
  child.stdout.on('data', (chunk) => (output += chunk));
  await until(() => output.includes('Ready to accept connections'));
  return { signal: (name) => child.kill(name), stop: () => (child.kill('SIGKILL'), exited) };
}
