// The HTTP API of replays, which a race server and a relay both serve.
import { pipeline } from 'node:stream/promises';
import { InputError } from '../../sim/input-error.ts';
import { REPLAY_EXTENSION } from '../../sim/protocol/replay.ts';
import type { ReplayListing } from '../../sim/protocol/replay-listing.ts';
import type { Front } from '../front/front.ts';
import { Refused } from '../refused.ts';
import type { Library } from './library.ts';

const NO_SUCH_REPLAY = 'The server has no such replay. One that nobody keeps makes way for newer ones.';

/** Such as `harbour-point-2027-01-02-1530.attrition`. Only ASCII letters of a circuit's name reach the header. */
function fileNameOf({ circuit, startedAt }: ReplayListing): string {
  const name = circuit
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z\d]+/g) ?? ['race'];
  const when = new Date(startedAt).toISOString().slice(0, 16).replace('T', '-').replace(':', '');
  return `${name.join('-').slice(0, 60)}-${when}${REPLAY_EXTENSION}`;
}

export function addReplayRoutes({ web, door }: Front, library: Library): void {
  /** A file that is still growing ends where it had got to when it was asked for. */
  async function* piecesOf({ id, bytes }: ReplayListing, first: Buffer): AsyncGenerator<Buffer> {
    for (let from = 0; from < bytes;) {
      const piece = from === 0 ? first : await library.read(id, from);
      if (!piece?.length) throw new Refused('unknown', NO_SUCH_REPLAY);
      yield piece.subarray(0, bytes - from);
      from += piece.length;
    }
  }

  web.route('GET', '/api/replays', ({ query }) => {
    const before = Number(query.get('before') ?? Number.MAX_SAFE_INTEGER);
    if (!Number.isFinite(before)) throw new InputError('"before" must be the startedAt of a replay.');
    return library.list(before);
  });

  web.route('GET', '/api/replays/:id/listing', ({ address, params }) =>
    door.guess(address, () => library.describe(params.id), NO_SUCH_REPLAY),
  );

  web.route('POST', '/api/replays/:id/keep', async ({ address, params }) => {
    await door.spend('upload', address);
    return door.guess(address, () => library.keep(params.id), NO_SUCH_REPLAY);
  });

  web.route('GET', '/api/replays/:id', async ({ address, params: { id }, response }) => {
    await door.spend('work', address);
    const replay = await door.guess(address, () => library.describe(id), NO_SUCH_REPLAY);
    const first = await library.read(id, 0);
    if (!first || replay.bytes === 0) throw new Refused('unknown', NO_SUCH_REPLAY);
    response.writeHead(200, {
      'Content-Type': 'text/plain; charset=utf-8',
      'Content-Length': replay.bytes,
      'Content-Disposition': `attachment; filename="${fileNameOf(replay)}"`,
      'Cache-Control': 'no-store',
    });
    await pipeline(piecesOf(replay, first), response).catch((error) => {
      if (error.code !== 'ERR_STREAM_PREMATURE_CLOSE') throw error;
    });
  });
}
