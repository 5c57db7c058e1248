import { type Person, whereIs } from '../../sim/garage/garage.ts';
import { acceptJob } from '../../sim/garage/parts-run.ts';
import { isOnPremises } from '../../sim/garage/premises.ts';
import { getIn, getOut } from '../../sim/garage/seats.ts';
import { recall, tidy } from '../../sim/garage/stock.ts';
import { InputError } from '../../sim/input-error.ts';
import type { GarageCommand } from '../../sim/protocol/garage.ts';
import { JOB_KINDS } from '../../sim/tuning/streets.ts';
import type { OpenGarage } from './open-garage.ts';

/** Throws an `InputError` to refuse. */
export function obey(open: OpenGarage, person: Person, command: GarageCommand): void {
  const { garage } = open;
  const before = person.seat;
  if (person.gone) return;
  if (command.type === 'get-in') getIn(garage, person, { place: command.place, role: command.role });
  else if (command.type === 'get-out') getOut(garage, person);
  else if (command.type === 'recall') recall(garage, person);
  else if (!person.isOwner) throw new InputError('Only the owner of this garage can do that.');
  else if (command.type === 'accept') {
    if (garage.run?.start) throw new InputError('Finish the run that you are on, or give it up.');
    if (!isOnPremises(whereIs(garage, person))) throw new InputError('Jobs are taken in the yard.');
    garage.run = acceptJob(open.board[JOB_KINDS.indexOf(command.job)]);
  } else if (command.type === 'abandon') garage.run = null;
  else tidy(garage);

  const door = before === person.seat ? null : (before ?? person.seat);
  if (door) open.announce({ type: 'door', place: door.place });
  else open.announce();
}
