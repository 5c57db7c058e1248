// Puts careers on a server: their races, their HTTP API, and the socket that keeps a page's view of one up to date.
import type { Socket } from 'socket.io';
import type { CareerView } from '../../sim/protocol/career-messages.ts';
import { keySchema } from '../../sim/protocol/messages.ts';
import type { Front } from '../front/front.ts';
import { dismiss } from '../front/gate.ts';
import { checked } from '../refused.ts';
import type { Paddock } from '../rooms/paddock.ts';
import { type Careers, NO_SUCH_GARAGE, NO_SUCH_PROFILE } from './careers.ts';
import { seatLink } from './fixtures.ts';
import { admitOwnCars } from './own-cars.ts';
import type { Profile } from './profile.ts';
import { addCareerRoutes } from './routes.ts';
import { SeasonRaces } from './season-races.ts';
import { whileSignedIn } from './signed-in.ts';
import { Trials } from './trials.ts';

/** Changes that come together are sent as one. */
function keepTold(socket: Socket, profile: Profile, own: () => CareerView['own']): void {
  let due: NodeJS.Immediate | undefined;
  const tell = (): void => {
    due = undefined;
    const view: CareerView = { career: profile.career, away: Object.fromEntries(profile.away), own: own() };
    socket.emit('career', view);
  };
  socket.once(
    'disconnect',
    profile.onChange(() => (due ??= setImmediate(tell))),
  );
  tell();
}

/** Call it before any room is restored. */
export function serveCareers(front: Front, paddock: Paddock, careers: Careers): void {
  const { gate, door } = front;
  const races = new SeasonRaces(paddock, careers);
  admitOwnCars(paddock, careers);
  addCareerRoutes(
    { front, catalogue: paddock.catalogue, races, trials: new Trials(paddock, careers) },
    paddock,
    careers,
  );

  const admitOwner = async (value: unknown, address: string) => {
    const token = checked(keySchema, value);
    const profile = await door.guess(address, () => careers.findByToken(token), NO_SUCH_PROFILE);
    return (socket: Socket) => {
      whileSignedIn(socket, profile, token);
      keepTold(socket, profile, () => {
        const room = races.underway(profile);
        return { id: profile.id, underway: room ? seatLink(room) : null, problem: profile.problem };
      });
    };
  };
  const admitGuest = async (value: unknown, address: string) => {
    const invite = checked(keySchema, value);
    const profile = await door.guess(address, () => careers.findByInvite(invite), NO_SUCH_GARAGE);
    return (socket: Socket) => {
      const withdrawn = { reason: 'removed', message: NO_SUCH_GARAGE } as const;
      socket.once(
        'disconnect',
        profile.onChange(() => profile.invite === invite || dismiss(socket, withdrawn)),
      );
      keepTold(socket, profile, () => null);
    };
  };
  gate.admit('owner', admitOwner, '/career');
  gate.admit('guest', admitGuest, '/career');
}
