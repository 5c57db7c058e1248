// One process with 5,000 spectators of a race, then with 200 races of twenty cars and a driver each.
import { setTimeout as sleep } from 'node:timers/promises';
import { IDLE } from '../../sim/car/controls.ts';
import { packControls } from '../../sim/protocol/packed-controls.ts';
import { rawSocket } from '../support/raw-socket.ts';
import { spawnServer } from '../support/server.ts';
import { atLeast, atMost, measured } from './figure.ts';
import { loadOver } from './server-load.ts';

const SECONDS = 15;

async function* under(name, count, batch, join, extra) {
  const server = await spawnServer(['--max-per-address', String(count + 10)]);
  const sockets = [];
  try {
    while (sockets.length < count) {
      sockets.push(...(await Promise.all(Array.from({ length: batch }, () => join(server.url)))));
    }
    // Past the start lights.
    await sleep(10_000);
    const bytesRead = () => sockets.reduce((sum, socket) => sum + socket._socket.bytesRead, 0);
    const before = bytesRead();
    const { lateP99, cores, tickMs, megabytes } = await loadOver(server.url, SECONDS);
    const held = sockets.filter((socket) => socket.readyState === socket.OPEN && !socket.refusal).length;
    yield atLeast(`crowd: ${name} held`, held, name, count);
    yield atMost(`crowd: tick lateness at p99, ${count} ${name}`, lateP99, 'ms', 16);
    yield measured(`crowd: CPU, ${count} ${name}`, cores * 100, '% of a core');
    yield measured(`crowd: CPU for each tick, ${count} ${name}`, tickMs, 'ms');
    yield measured(`crowd: memory, ${count} ${name}`, megabytes, 'MB');
    yield* extra({ kilobytesEach: (bytesRead() - before) / count / SECONDS / 1000, url: server.url });
  } finally {
    for (const socket of sockets) socket.terminate();
    await server.stop();
  }
}

/** Flat out with the edge assist, tapping the steering ten times a second. */
async function driver(url) {
  const socket = await rawSocket(url, { create: { player: { name: 'Bench', color: '#ff8800' } } });
  let taps = 0;
  const timer = setInterval(() => {
    const controls = { ...IDLE, throttle: 1, assist: true, steer: (taps++ % 3) - 1 };
    socket.send(`42["controls",0,${packControls(controls)},0]`);
  }, 100);
  return socket.on('close', () => clearInterval(timer));
}

export default async function* crowd() {
  const spectator = (url) => rawSocket(url, { watch: 'house' });
  yield* under('spectators', 5000, 100, spectator, function* ({ kilobytesEach }) {
    yield atMost("crowd: a spectator's feed", kilobytesEach, 'kB/s', 3.5);
  });
  yield* under('races', 200, 1, driver, async function* ({ kilobytesEach, url }) {
    const races = await (await fetch(`${url}/api/races`)).json();
    const running = races.filter(({ humans, phase, hold }) => humans === 1 && phase === 'racing' && !hold);
    yield atLeast('crowd: races running', running.length, 'races', 200);
    yield measured("crowd: a driver's feed", kilobytesEach, 'kB/s');
    // Long enough to hold a full garbage collection.
    const { lateP99, cores, megabytes } = await loadOver(url, 60);
    yield atMost('crowd: tick lateness at p99, 200 races, over the next minute', lateP99, 'ms', 16);
    yield measured('crowd: CPU over that minute', cores * 100, '% of a core');
    yield measured('crowd: memory after it', megabytes, 'MB');
  });
}
