// What people can ask of a race between steps. The next step returns any events that follow.
import { chooseStop } from '../drivers/strategy.ts';
import { clamp } from '../math/scalar.ts';
import { PIT } from '../tuning/pit.ts';
import { hasStarted, type Race } from './race.ts';
import { isRacing, type PitCall } from './racer.ts';
import { retire, startReset } from './recovery.ts';
import { deploySafetyCar, recallSafetyCar } from './safety-car.ts';

/** Stop at the next pit entry, or with null stay out. The team fills in what the call leaves open. */
export function callPit(race: Race, index: number, call: Partial<PitCall> | null): void {
  const racer = race.racers[index];
  if (!isRacing(racer) || race.setup.session !== 'race') return;
  if (call === null) {
    racer.pitCall = null;
    return;
  }
  const usual = racer.pitCall ?? chooseStop(race, racer);
  const repairSeconds = clamp(call.repairSeconds ?? usual.repairSeconds, 0, PIT.longestRepair);
  racer.pitCall = { compound: call.compound ?? usual.compound, repairSeconds };
}

export function callReset(race: Race, index: number): void {
  if (hasStarted(race) && race.racers[index].status === 'running') startReset(race, race.racers[index]);
}

export function withdraw(race: Race, index: number): void {
  if (isRacing(race.racers[index])) retire(race, race.racers[index], 'withdrawn');
}

export function callSafetyCar(race: Race, deployed: boolean): void {
  if (deployed) deploySafetyCar(race);
  else recallSafetyCar(race);
}
