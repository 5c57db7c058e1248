import { COMPOUNDS, type Compound, TREAD } from '../tuning/tread.ts';

/** By comparison: looking a compound up by a name that varies is several times slower, in the hottest loop. */
export const compoundTuning = (compound: Compound): (typeof COMPOUNDS)[Compound] =>
  compound === 'soft' ? COMPOUNDS.soft : compound === 'medium' ? COMPOUNDS.medium : COMPOUNDS.hard;

/** A set's grip, as a share of a new medium's. */
export function treadGrip(compound: Compound, tread: number): number {
  const overCliff = tread < TREAD.cliff ? 1 - tread / TREAD.cliff : 0;
  return compoundTuning(compound).grip * (1 - TREAD.fade * (1 - tread) - TREAD.cliffLoss * overCliff);
}
