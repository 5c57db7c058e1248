// Malformed, oversized, mistimed and unauthorised messages for a test's own server, none of which may change its race.
import { setTimeout as sleep } from 'node:timers/promises';
import * as fc from 'fast-check';
import { rawSocket } from './raw-socket.ts';

const event = (...parts) => `42${JSON.stringify(parts)}`;
const anything = fc.jsonValue({ maxDepth: 2 });

const HOST_COMMANDS = [
  { type: 'start', force: true },
  { type: 'skip' },
  { type: 'lobby' },
  { type: 'safety-car', deployed: true },
  { type: 'settings', settings: { laps: 9 } },
  { type: 'pause', paused: true },
];
const NAMES = [
  'command',
  'call',
  'probe',
  'feed',
  'race',
  'error',
  'disconnect',
  'connect',
  '__proto__',
  'newListener',
];

const malformed = fc.oneof(
  fc.tuple(fc.constantFrom(...NAMES), fc.array(anything, { maxLength: 3 })).map(([name, rest]) => event(name, ...rest)),
  fc.tuple(anything, anything).map(([tick, packed]) => event('controls', tick, packed, 'soon')),
  fc.tuple(fc.constantFrom('pit', 'player', 'ready'), anything).map(([type, junk]) => event('command', { type, junk })),
  fc.constantFrom(...HOST_COMMANDS).map((command) => `427${JSON.stringify(['command', command])}`),
);

/** What only a driver may send, from someone with no car. */
const mistimed = fc.oneof(
  fc.tuple(fc.maxSafeInteger(), fc.integer()).map(([tick, packed]) => event('controls', tick, packed, 0)),
  fc.constantFrom('reset', 'retire', 'accept').map((type) => event('command', { type })),
);

/** These end the connection. */
const fatal = fc.oneof(
  fc.constant(event('command', 'x'.repeat(5000))),
  fc.constant(`42["command",${'['.repeat(2000)}${']'.repeat(2000)}]`),
  fc.constantFrom(
    '451-["command",{"_placeholder":true,"num":9}]',
    '40{"watch":"house"}',
    '40/nowhere,',
    '43[]',
    '42[{}]',
  ),
  fc.string({ unit: 'binary' }).map((text) => `4${text}`),
  fc.uint8Array(),
);

const BURST = 40;

/**
 * Sends at least `count` of them, from spectators, the engineer of `guest`, `guest`'s own seat and late arrivals.
 * `guest` is the `RoomState` of a driver who is not the host, and `late` those of members with no car.
 */
export async function abuse(url, guest, late, count) {
  const rare = { arbitrary: fatal, weight: 1 };
  const driving = await fc.sample(fc.oneof({ arbitrary: malformed, weight: 150 }, rare), { seed: 1, numRuns: 2000 });
  const idle = [...driving, ...(await fc.sample(mistimed, { seed: 2, numRuns: 500 }))];
  const senders = [
    [{ resume: guest.you.token }, driving],
    [{ engineer: guest.you.engineerCode }, idle],
    ...late.map(({ you }) => [{ resume: you.token }, idle]),
    ...Array(6).fill([{ watch: guest.code }, idle]),
  ];
  let sent = 0;
  await Promise.all(
    senders.map(async ([auth, messages]) => {
      let socket;
      while (sent < count) {
        if (socket?.readyState !== 1) socket = await rawSocket(url, auth);
        for (let burst = 0; burst < BURST; burst++) {
          const message = messages[(sent++ * 7919) % messages.length];
          socket.send(message);
          if (!/^427?\["/.test(message) || message.length > 4000) break;
        }
        await sleep(100);
      }
      socket?.terminate();
    }),
  );
  return sent;
}
