// Puts a game server together.
import { addRaceRoutes } from './api.ts';
import { Careers } from './career/careers.ts';
import { serveCareers } from './career/serve-careers.ts';
import { loadCircuit } from './files/load.ts';
import type { FrontOptions } from './front/door.ts';
import { Front } from './front/front.ts';
import { Garages } from './garage/garages.ts';
import { type KeepingOptions, keepRaces } from './keep-races.ts';
import { Catalogue } from './rooms/catalogue.ts';
import { Paddock } from './rooms/paddock.ts';
import { Audience } from './sockets/audience.ts';
import { admitDrivers } from './sockets/drivers.ts';
import { admitEngineers } from './sockets/engineers.ts';
import { openStore } from './store/open-store.ts';

export interface ServerOptions extends FrontOptions, KeepingOptions {
  /** The folder for all that is stored. It may not exist yet. */
  readonly data: string;
  readonly track?: string;
  /** Where to publish races for relays. */
  readonly redis?: string;
  /** The folder of built pages, when it is not beside this code. */
  readonly pages?: string;
}

interface GameServer {
  readonly front: Front;
  readonly paddock: Paddock;
  readonly careers: Careers;
  readonly garages: Garages;
}

/** Resolves once it is listening. `front.close()` stops it. */
export async function startGameServer(options: ServerOptions): Promise<GameServer> {
  const catalogue = new Catalogue(options.track === undefined ? undefined : await loadCircuit(options.track));
  const careers = new Careers(await openStore(options.data));
  const front = new Front(options, options.pages);
  front.onClose(() => careers.close());
  const paddock = new Paddock(catalogue, front.clock, options.maxPerAddress);
  const audience = new Audience(front, (code) => paddock.byCode(code));
  admitDrivers(front, paddock);
  admitEngineers(front, paddock, audience);
  addRaceRoutes(front, paddock);
  serveCareers(front, paddock, careers);
  const garages = new Garages(front, careers);
  front.web.page('/race/:invite?', 'index');
  front.metrics.gauge('rooms', 'Open rooms, without the house.', () => paddock.rooms.size);
  const shelf = keepRaces(front, paddock, options);
  if (options.redis) (await import('./relay/uplink.ts')).publishRaces(options.redis, front, paddock, shelf);

  await front.listen();
  return { front, paddock, careers, garages };
}
