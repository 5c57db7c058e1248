// Puts a relay together: a server that runs no races and stores nothing, and shows those of others.
import type { FrontOptions } from '../front/door.ts';
import { Front } from '../front/front.ts';
import { Refused } from '../refused.ts';
import { addReplayRoutes } from '../replays/routes.ts';
import { canonical } from '../rooms/codes.ts';
import { Audience, NO_SUCH_RACE } from '../sockets/audience.ts';
import { Downlink } from './downlink.ts';
import { Link } from './link.ts';

export interface RelayOptions extends FrontOptions {
  readonly redis: string;
}

const ONLY_WATCHING = "This is a relay, which only shows races. Drivers and engineers use the race server's address.";

/** Resolves once it is listening, whether or not Redis is there. `close()` stops it. */
export async function startRelay(options: RelayOptions): Promise<Front> {
  const front = new Front(options);
  const { web, door, gate } = front;

  // A viewer whose connection drops says so, and comes back by itself for a fresh opening.
  const downlink = new Downlink(new Link(options.redis, front), front.clock, (code) => {
    for (const { handshake, conn } of gate.io.sockets.sockets.values()) {
      if (canonical(handshake.auth.watch) === code) conn.close();
    }
  });
  new Audience(front, (code) => downlink.tune(canonical(code)));
  for (const purpose of ['engineer', 'create', 'join', 'resume']) {
    gate.admit(purpose, () => Promise.reject(new Refused('forbidden', ONLY_WATCHING)));
  }

  web.route('GET', '/api/races', () => downlink.races());
  web.route('GET', '/api/races/:code', ({ address, params }) =>
    door.guess(address, () => downlink.snapshot(canonical(params.code)), NO_SUCH_RACE),
  );
  addReplayRoutes(front, downlink);
  web.route('GET', '/', ({ response }) => void response.writeHead(302, { Location: '/watch' }).end());
  front.metrics.gauge('race_servers', 'Race servers that this relay can hear.', () => downlink.servers);

  await front.listen();
  return front;
}
