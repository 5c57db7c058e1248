// SIGKILL at random moments of racing, repairing and buying. A store that does not open ends the bench with an error.
import { killDrill } from '../support/kill-drill.ts';
import { atLeast, atMost, measured } from './figure.ts';

const KILLS = 50;

export default async function* () {
  const { lost, miscounted, races, purchases, scars, repairs } = await killDrill(KILLS);
  for (const fault of [...lost, ...miscounted]) console.error(fault);
  yield atMost(`confirmed changes lost over ${KILLS} kills`, lost.length, 'changes', 0);
  yield atMost('restarts at which the parts did not add up', miscounted.length, 'restarts', 0);
  yield atLeast('races paid meanwhile', races, 'races', KILLS / 2);
  yield measured('cars bought meanwhile', purchases, 'cars');
  yield measured('scars saved meanwhile', scars, 'scars');
  yield measured('repairs confirmed meanwhile', repairs, 'parts');
}
