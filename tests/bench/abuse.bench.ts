// 100,000 bad messages at a server of our own while a race runs.
import { isDeepStrictEqual } from 'node:util';
import { DriverConnection } from '../../game/net/driver-connection.ts';
import { classify } from '../../sim/race/classification.ts';
import { createRace } from '../../sim/race/race.ts';
import { abuse } from '../support/abuse.ts';
import { run } from '../support/races.ts';
import { player } from '../support/rooms.ts';
import { metric, spawnServer, until } from '../support/server.ts';
import { atLeast, atMost, measured } from './figure.ts';
import { COLLECT_ON_SIGNAL, liveHeap } from './server-load.ts';

const ROUNDS = 5;

const outcome = (classification) => classification.map(({ id, finishTime }) => [id, finishTime?.toFixed(3)]);

export default async function* bench() {
  const server = await spawnServer(['--max-per-address', '1000'], 'serve', COLLECT_ON_SIGNAL);
  const members = [];
  async function seated(request) {
    const connection = new DriverConnection(request, server.url);
    members.push(connection);
    await until(() => connection.room);
    return connection;
  }
  try {
    const host = await seated({ create: { player: player('Host'), settings: { circuit: '1', laps: 1 }, lobby: true } });
    const join = async (name) =>
      (await seated({ join: { player: player(name), invite: host.room.inviteUrl.split('/').pop() } })).room;
    const guest = await join('Guest');
    await host.send({ type: 'start', force: true });
    const late = await Promise.all(['A', 'B', 'C', 'D'].map(join));
    await until(() => host.timeline.latest().time > 0);

    const megabytes = [];
    let sent = 0;
    for (let round = 0; round < ROUNDS; round++) {
      sent += await abuse(server.url, guest, late, 100_000 / ROUNDS);
      megabytes.push(await liveHeap(server));
    }
    const classification = await until(() => host.timeline.latest().classification, 300);
    const undisturbed = createRace(host.timeline.setup);
    run(undisturbed);

    const same = isDeepStrictEqual(outcome(classification), outcome(classify(undisturbed)));
    yield atLeast('abuse: bad messages sent', sent, 'messages', 100_000);
    yield atLeast("abuse: the race's result is unchanged", Number(same), '', 1);
    yield atMost('abuse: errors logged', server.output.stderr.split('\n').length - 1, 'lines', 0);
    yield atMost('abuse: growth of the live heap over the last 60,000', megabytes.at(-1) - megabytes[1], 'MB', 3);
    yield measured('abuse: memory', (await metric(server.url, 'process_resident_memory_bytes')) / 1e6, 'MB');
  } finally {
    for (const member of members) member.close();
    await server.stop();
  }
}
