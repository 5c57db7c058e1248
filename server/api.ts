// The HTTP API of races, circuits and rosters.
import { plainText } from '../sim/plain-text.ts';
import type { RaceListing } from '../sim/protocol/room.ts';
import { snapshotOf } from '../sim/protocol/snapshot.ts';
import { LARGEST_FILE } from './files/in-file.ts';
import type { Front } from './front/front.ts';
import type { Call } from './front/web.ts';
import { isConnected } from './rooms/member.ts';
import type { Paddock } from './rooms/paddock.ts';
import { listingOf } from './rooms/reports.ts';
import type { Room } from './rooms/room.ts';
import { NO_SUCH_RACE } from './sockets/audience.ts';

/** What a room with no session yet has in place of a snapshot. */
const EMPTY_GRID = {
  time: 0,
  raceControl: { phase: 'lobby', mode: 'pre-start', finished: false },
  events: [],
  cars: [],
};

/** The listed rooms that somebody is in, newest first, and then the house. */
export function listRaces({ rooms, house }: Paddock): RaceListing[] {
  const listed = [...rooms.values()].filter(
    ({ data }) => data.programme.settings.listed && data.members.some(isConnected),
  );
  return [...listed.map(listingOf).sort((a, b) => b.startedAt - a.startedAt), listingOf(house.room)];
}

/** Asking for the house's sets it going. */
export function snapshotOfRoom({ house }: Paddock, room: Room): object {
  if (room === house.room) house.wake();
  return { ...room.status(), ...(room.session ? snapshotOf(room.session.view()) : EMPTY_GRID) };
}

export function addRaceRoutes({ web, door }: Front, paddock: Paddock): void {
  const { catalogue } = paddock;

  async function upload({ address, query, text }: Call): Promise<[fileName: string, text: string]> {
    await door.spend('upload', address);
    return [plainText(query.get('name') ?? '').slice(-200) || 'upload', await text(LARGEST_FILE)];
  }

  web.route('GET', '/api/races', () => listRaces(paddock));
  web.route('GET', '/api/races/:code', async ({ address, params }) => {
    const room = await door.guess(address, () => paddock.byCode(params.code), NO_SUCH_RACE);
    return snapshotOfRoom(paddock, room);
  });
  web.route('GET', '/api/circuits/:choice?', async ({ address, params }) => {
    await door.spend('work', address);
    return catalogue.preview(params.choice ?? '');
  });
  web.route('POST', '/api/circuits', async (call) => catalogue.addCircuit(...(await upload(call))));
  web.route('POST', '/api/rosters', async (call) => catalogue.addRoster(...(await upload(call))));
}
