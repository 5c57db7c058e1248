// Every garage that has been visited since the server started, and the ways into them.
import { GARAGE_AUTH, GARAGE_NAMESPACE, garageCommandSchema } from '../../sim/protocol/garage.ts';
import { type Careers, NO_SUCH_GARAGE, NO_SUCH_PROFILE } from '../career/careers.ts';
import type { Profile } from '../career/profile.ts';
import { whileSignedIn } from '../career/signed-in.ts';
import type { Front } from '../front/front.ts';
import type { Admit } from '../front/gate.ts';
import { log } from '../log.ts';
import { checked, Refused } from '../refused.ts';
import { obey } from './commands.ts';
import { OpenGarage } from './open-garage.ts';

/** Past this, the garage that was entered longest ago and is now empty has its cars put back in their bays. */
const MOST_GARAGES = 1000;

export class Garages {
  /** By owner, the last to be entered last. */
  readonly open = new Map<string, OpenGarage>();

  constructor(
    private readonly front: Front,
    private readonly careers: Careers,
  ) {
    front.web.page('/garage/:invite?', 'garage');
    front.gate.admit('enter', (value, address) => this.enter(value, address), GARAGE_NAMESPACE);
    front.gate.admit('observe', (value, address) => this.observe(value, address), GARAGE_NAMESPACE);
    front.clock.onTick(() => this.tick());
    front.metrics.gauge(
      'garages',
      'Garages in use.',
      () => [...this.open.values()].filter((one) => !one.isAsleep).length,
    );
  }

  private tick(): void {
    for (const open of this.open.values()) {
      try {
        if (!open.isAsleep) open.tick();
      } catch (error) {
        log.error(error, 'A garage could not be stepped.');
      }
    }
  }

  private async enter(value: unknown, address: string): ReturnType<Admit> {
    const entry = checked(GARAGE_AUTH.enter, value);
    const profile = await this.front.door.guess(address, () => this.careers.findByToken(entry.token), NO_SUCH_PROFILE);
    const owner = entry.invite === undefined ? profile : await this.invitedBy(entry.invite, address);
    return (socket) => {
      const open = this.of(owner);
      const { person, controls } = open.admit(socket, profile, entry);
      whileSignedIn(socket, profile, entry.token);
      socket.on('controls', (tick: unknown, packed: unknown, sentAt: unknown) => {
        controls.offer(open.garage.tick, tick, packed, sentAt);
      });
      this.front.gate.answer(socket, 'command', (message) => obey(open, person, checked(garageCommandSchema, message)));
    };
  }

  private async observe(value: unknown, address: string): ReturnType<Admit> {
    const owner = await this.invitedBy(checked(GARAGE_AUTH.observe, value), address);
    return (socket) => this.of(owner).observe(socket);
  }

  private invitedBy(invite: string, address: string): Promise<Profile> {
    return this.front.door.guess(address, () => this.careers.findByInvite(invite), NO_SUCH_GARAGE);
  }

  private of(owner: Profile): OpenGarage {
    if (!this.open.has(owner.id) && this.open.size >= MOST_GARAGES) {
      const stalest = [...this.open.values()].find(({ isAsleep }) => isAsleep);
      if (!stalest) throw new Refused('full', 'This server has no room for another garage just now.');
      stalest.close();
      this.open.delete(stalest.profile.id);
    }
    const open = this.open.get(owner.id) ?? new OpenGarage(owner, this.front);
    this.open.delete(owner.id);
    this.open.set(owner.id, open);
    return open;
  }
}
