import { once } from 'node:events';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { brotliCompressSync } from 'node:zlib';
import { io } from 'socket.io-client';
import { afterAll, afterEach, expect, test } from 'vitest';
import { Front } from '../../../server/front/front.ts';
import { IDLE } from '../../../sim/car/controls.ts';
import { packControls } from '../../../sim/protocol/packed-controls.ts';
import { quickRace } from '../../support/hosting.ts';
import { rawSocket } from '../../support/raw-socket.ts';
import { player } from '../../support/rooms.ts';
import { scratchFolder, startServer, until } from '../../support/server.ts';

const scratch = scratchFolder();
const pages = join(scratch, 'web');
mkdirSync(pages);
writeFileSync(join(scratch, 'secret.txt'), 'secret');
for (const name of ['index', 'watch']) writeFileSync(join(pages, `${name}.html`), name);
writeFileSync(join(pages, 'index.html.br'), brotliCompressSync('index'));
afterAll(() => rmSync(scratch, { recursive: true }));

let server;
const serve = async (options) => (server = await startServer({ pages, ...options }));
const sockets = [];
afterEach(async () => {
  for (const socket of sockets.splice(0)) socket.terminate();
  await server?.stop();
  server = undefined;
});

/** Unlike `fetch`, it sends any path and any header as given. */
async function ask(path, headers = {}, method = 'GET', body = undefined) {
  const [response] = await once(request(server.url, { path, headers, method, agent: false }).end(body), 'response');
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

/** 'in', the reason for a refusal, or 'shut' if the websocket is not opened at all. */
async function knock(auth, headers = {}) {
  const socket = await rawSocket(server.url, auth, { headers }).catch(() => undefined);
  if (socket) sockets.push(socket);
  return socket ? (socket.refusal?.reason ?? 'in') : 'shut';
}

const WATCH = { watch: 'house' };
const CREATE = { create: { player: player('Ann'), settings: { circuit: '1' }, lobby: true } };

test('pages are served at their links, compressed, under a strict policy', async () => {
  await serve();
  const paths = ['/', '/race/ABC', '/watch', '/watch/house?camera=pit'];
  expect(await Promise.all(paths.map(async (path) => (await ask(path)).body))).toEqual([
    'index',
    'index',
    'watch',
    'watch',
  ]);

  const { headers } = await ask('/race/ABC', { 'accept-encoding': 'br' });
  expect(headers['content-encoding']).toBe('br');
  expect(headers['content-security-policy']).toMatch(/^default-src 'self'/);
  expect(headers['content-security-policy']).not.toMatch(/unsafe|\*/);
  expect((await ask('/healthz')).status).toBe(200);
});

test('odd requests get a refusal and no file', async () => {
  await serve();
  const odd = [
    '/../secret.txt',
    '/%2e%2e/secret.txt',
    '/%00',
    '/%',
    '/api/races/%E0',
    '/api/races/NOPE',
    `/${'a'.repeat(5000)}`,
  ];
  for (const path of odd) expect([path, (await ask(path)).status]).toEqual([path, expect.toBeOneOf([400, 404])]);
  expect((await ask('/', { range: 'bytes=9-1' })).body).toBe('index');
  expect((await ask('/api/circuits', { 'content-length': 9e6 }, 'POST')).body).toContain(
    'larger than the server takes',
  );
});

test('on loopback, only loopback names and the public one are answered', async () => {
  await serve({ publicUrl: 'https://race.example' });
  const hosts = ['localhost:1', '[::1]:1', 'race.example', 'evil.example', '127.0.0.1.evil.example'];
  const statuses = await Promise.all(hosts.map(async (host) => (await ask('/healthz', { host })).status));
  expect(statuses).toEqual([200, 200, 200, 403, 403]);
  expect(await knock(WATCH, { host: 'evil.example', origin: 'http://evil.example' })).toBe('shut');
});

test('other sites are shut out, and an allowed one may only watch', async () => {
  await serve({ allowOrigin: ['https://fan.example'] });
  const fan = { origin: 'https://fan.example' };
  expect(await knock(CREATE, { origin: server.url })).toBe('in');
  expect(await knock(WATCH, { origin: 'https://evil.example' })).toBe('shut');
  expect(await knock(WATCH, { origin: 'null' })).toBe('shut');
  expect([await knock(WATCH, fan), await knock(CREATE, fan)]).toEqual(['in', 'forbidden']);

  expect((await ask('/api/races', fan)).headers['access-control-allow-origin']).toBe(fan.origin);
  expect((await ask('/api/races', { origin: 'https://evil.example' })).headers).not.toHaveProperty(
    'access-control-allow-origin',
  );
  expect((await ask('/api/circuits', fan, 'POST', 'x')).status).toBe(403);
});

test.each([[undefined], [['polling']]])(
  'a plain socket.io client gets the feed, over transports %j',
  async (transports) => {
    await serve();
    const socket = io(server.url, { auth: WATCH, forceNew: true, ...(transports && { transports }) });
    const [packet] = await once(socket, 'feed').finally(() => socket.close());
    expect(packet).toMatch(/^D/);
  },
);

test.each([[undefined], [['polling']]])(
  'a plain socket.io driver gets its car, over transports %j',
  async (transports) => {
    await serve();
    const socket = io(server.url, { auth: quickRace(), forceNew: true, ...(transports && { transports }) });
    const cars = [];
    socket.on('feed', (_packet, own) => cars.push(own.car));
    const driving = setInterval(() => socket.emit('controls', 0, packControls(IDLE), 0), 50);
    await until(() => cars.length >= 10).finally(() => (clearInterval(driving), socket.close()));
    expect(cars[9]).toMatchObject({ speed: 0, held: true });
  },
);

test('another site cannot begin polling, by script or by fetch', async () => {
  await serve();
  const handshake = '/socket.io/?EIO=4&transport=polling';
  const answers = [
    await ask(handshake),
    await ask(`${handshake}&j=0`),
    await ask(handshake, { origin: 'https://evil.example' }),
  ];
  expect(answers.map(({ status }) => status)).toEqual([200, 403, 403]);
});

test('a client of another version is told to reload', async () => {
  await serve();
  const spectator = server.follow({ ...WATCH, version: 0 });
  await until(() => spectator.link === 'closed');
  expect(spectator.refusal).toEqual({ reason: 'version', message: expect.stringContaining('Reload') });
});

test('an address has a limit of connections, whatever it claims to be, and gets back those that it closes', async () => {
  await serve({ maxPerAddress: 2 });
  const knocks = [];
  for (const claimed of ['a', 'b', 'c']) knocks.push(await knock(WATCH, { 'x-forwarded-for': claimed }));
  expect(knocks).toEqual(['in', 'in', 'limit']);

  for (const socket of sockets.splice(0)) socket.terminate();
  await until(() => server.front.gate.io.engine.clientsCount === 0);
  expect(await knock(WATCH)).toBe('in');
});

test("behind a trusted proxy, each visitor has their own limit, by the proxy's word alone", async () => {
  await serve({ maxPerAddress: 1, trustProxy: true, publicUrl: 'https://race.example' });
  const via = (forwarded) => ({ host: 'race.example', origin: 'https://race.example', 'x-forwarded-for': forwarded });
  expect(await knock(CREATE, via('192.0.2.1'))).toBe('in');
  expect(await knock(WATCH, via('192.0.2.2'))).toBe('in');
  expect(await knock(WATCH, via('192.0.2.3, 192.0.2.1'))).toBe('limit');
});

test('share links use the public address, and say when there is none that a friend could open', async () => {
  const linksWith = async (options) => {
    await server?.stop();
    const host = (await serve(options)).seat(CREATE);
    return until(() => host.room);
  };
  const open = await linksWith({ publicUrl: 'https://race.example' });
  expect(open).toMatchObject({ reachable: true, watchUrl: `https://race.example/watch/${open.code}` });
  expect(open.inviteUrl).toMatch(/^https:\/\/race.example\/race\/\w{12}$/);
  expect((await linksWith({})).reachable).toBe(false);

  const sharedAt = (host) => new Front({ host, port: 7373, maxPerAddress: 1 }).sharedUrl;
  expect(sharedAt('192.0.2.7')).toBe('http://192.0.2.7:7373');
  expect(sharedAt('0.0.0.0')).not.toContain('//0.0.0.0');
});

test('an address that keeps guessing codes is refused even a right one, however many it tries at once', async () => {
  await serve();
  const guesses = await Promise.all(Array.from({ length: 80 }, (_, n) => ask(`/api/races/WRONG${n}`)));
  expect(guesses.filter(({ status }) => status === 404)).toHaveLength(60);
  const host = server.seat(CREATE);
  await until(() => host.room);
  expect(await knock({ watch: host.room.code })).toBe('limit');
});

test('a flood or an oversized message closes the connection', async () => {
  await serve();
  const [flooder, bloater] = [await rawSocket(server.url, WATCH), await rawSocket(server.url, WATCH)];
  for (let sent = 0; sent < 2000; sent++) flooder.send('42["probe"]');
  bloater.send(`42["${'x'.repeat(5000)}"]`);
  await until(() => [flooder, bloater].every(({ readyState }) => readyState === flooder.CLOSED));
  expect(await knock(WATCH)).toBe('in');
});

test('a port in use is reported in one line', async () => {
  const port = Number(new URL((await serve()).url).port);
  await expect(startServer({ port })).rejects.toThrow(`Port ${port} is in use. Stop what is using it, or pass --port.`);
});

test('an IPv6 /64 is one address, and so is an IPv4 address however it is written', async () => {
  await serve({ maxPerAddress: 1, trustProxy: true });
  const from = (address) => knock(WATCH, { 'x-forwarded-for': address });
  expect(await from('2001:db8:0:1::1')).toBe('in');
  expect(await from('2001:DB8::1:ffff:0:0:2')).toBe('limit');
  expect(await from('2001:db8:0:2::1')).toBe('in');
  expect(await from('::ffff:192.0.2.1')).toBe('in');
  expect(await from('::ffff:192.0.2.2')).toBe('in');
  expect(await from('192.0.2.1')).toBe('limit');
});

test('any site can learn whether it may watch', async () => {
  await serve({ allowOrigin: ['https://fan.example'] });
  expect(JSON.parse((await ask('/api/admission', { origin: 'https://fan.example' })).body)).toEqual({ mayWatch: true });
  const answer = await ask('/api/admission', { origin: 'https://other.example' });
  expect(answer).toMatchObject({ body: '{"mayWatch":false}', headers: { 'access-control-allow-origin': '*' } });
});
