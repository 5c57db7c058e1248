// Each HTTP route of the built server, until its whole answer has been read.
import { ownerOf, seatOf } from '../../support/careers.ts';
import { atMost, measured } from '../figure.ts';
import { timed } from '../timed.ts';
import { BOARD, REPLAY, serverFor } from './inputs.ts';

/** ms. An answer from memory is given within a tick, and one from the store feels instant. */
const TICK = 16;
const INSTANT = 50;
const RUNS = 9;

export async function* routes(inputs) {
  const { code, token, circuitFile, rosterFile, careerFile } = inputs;
  const start = serverFor(inputs, 'routes');
  let server;
  yield measured('serve, until it listens', await timed(async () => (server = await start())), 'ms');

  async function call(path, body, bearer = token) {
    const init = { method: body === undefined ? 'GET' : 'POST', body, headers: { Authorization: `Bearer ${bearer}` } };
    const response = await fetch(server.url + path, init);
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    return response.arrayBuffer();
  }

  try {
    const owner = ownerOf(server.url, token);
    const seat = seatOf(await owner.send('trial', { board: BOARD, ghost: 'record', color: '#ffffff' }));
    const signIn = async () => call('/api/career/sign-in', seatOf(await owner.send('sign-in-link')));
    const asks = [
      ['/healthz', TICK],
      ['/metrics', TICK],
      ['/api/admission', TICK],
      ['/api/races', TICK],
      ['/api/races/CODE', TICK, () => call(`/api/races/${code}`)],
      ['/api/circuits', TICK],
      ['/api/circuits/SEED', null, (n) => call(`/api/circuits/${900 + n}`)],
      ['POST /api/circuits', null, (n) => call(`/api/circuits?name=c${n}.csv`, circuitFile)],
      ['POST /api/rosters', null, (n) => call(`/api/rosters?name=r${n}.csv`, rosterFile)],
      ['/api/replays', TICK],
      ['/api/replays/ID', null, () => call(`/api/replays/${REPLAY}`)],
      ['/api/replays/ID/listing', TICK, () => call(`/api/replays/${REPLAY}/listing`)],
      ['POST /api/replays/ID/keep', TICK, (n) => call(`/api/replays/R${n}/keep`, '')],
      ['POST /api/career/profiles', INSTANT, () => call('/api/career/profiles', 'Mara')],
      ['POST /api/career/known', INSTANT, () => call('/api/career/known', JSON.stringify([token]))],
      ['POST /api/career/commands', INSTANT, (n) => owner.send('rename', { name: `Veteran ${n}` })],
      ['POST /api/career/sign-in, with making its link', INSTANT, signIn],
      ['/api/career/logbook', INSTANT],
      ['/api/career/boards/kesh/gt', INSTANT],
      ['/api/career/ghost', INSTANT, () => call('/api/career/ghost', undefined, seat)],
      ['/api/career/export', null],
      ['POST /api/career/import', null, () => call('/api/career/import', careerFile)],
    ];
    for (const [name, most, ask = () => call(name)] of asks) {
      const ms = await timed(ask, RUNS);
      yield most ? atMost(name, ms, 'ms', most) : measured(name, ms, 'ms');
    }
  } finally {
    await server.stop();
  }
}
