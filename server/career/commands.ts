// What an owner may ask of their career. A guest has no token, so can ask none of it.
import { signUp } from '../../sim/career/season.ts';
import { roundToRun } from '../../sim/career/weekend.ts';
import { buyCar, paintCar, repairCar, retireCar } from '../../sim/career/workbench.ts';
import type { CareerCommand } from '../../sim/protocol/career-messages.ts';
import type { Front } from '../front/front.ts';
import type { Catalogue } from '../rooms/catalogue.ts';
import { issueSignIn, keepOnlyToken } from '../store/secrets.ts';
import { seatLink, vacate } from './fixtures.ts';
import type { Profile } from './profile.ts';
import type { SeasonRaces } from './season-races.ts';
import { signOutOthers } from './signed-in.ts';
import type { Trials } from './trials.ts';

export interface Office {
  readonly front: Front;
  readonly catalogue: Catalogue;
  readonly races: SeasonRaces;
  readonly trials: Trials;
}

export interface Caller {
  readonly profile: Profile;
  readonly token: string;
  readonly address: string;
}

/** Resolves once the change is on the disk, to the link that the command asked for, if any. */
export async function obey(office: Office, caller: Caller, command: CareerCommand): Promise<string | null | void> {
  const { front, catalogue, races, trials } = office;
  const { profile, token, address } = caller;
  switch (command.type) {
    case 'repair':
      return profile.workOn(command.car, (career, car) => repairCar(career, car, command.subsystem));
    case 'paint':
      return profile.workOn(command.car, (career, car) => paintCar(career, car, command.livery, command.firstChoice));
    case 'retire':
      return profile.workOn(command.car, retireCar);
    case 'buy':
      return profile.change((career) => buyCar(career, command.slot));
    case 'rename':
      return profile.change((career) => (career.name = command.name));
    case 'sign-up':
      return profile.change((career) => {
        races.refuseIfUnderway(profile);
        signUp(career, command.carClass, command.difficulty);
      });
    case 'enter':
      await front.door.spend('work', address);
      await catalogue.prepare(roundToRun(profile.career).circuit);
      return seatLink(await profile.inTurn(async () => races.enter(profile, command.car, command.session, address)));
    case 'trial':
      await front.door.spend('work', address);
      await catalogue.prepare(command.board.circuit);
      return seatLink(trials.enter(profile, command, address));
    case 'forfeit': {
      const room = races.underway(profile);
      return room && vacate(room, 'You gave up this session from the garage.');
    }
    case 'sign-in-link':
      return (front.sharedUrl ?? front.url) + (await issueSignIn(profile.database, profile.id));
    case 'renew-invite':
      return profile.renewInvite();
    case 'sign-out-others':
      await profile.database.transact([keepOnlyToken(profile.id, token)]);
      return signOutOthers(profile, token);
  }
}
