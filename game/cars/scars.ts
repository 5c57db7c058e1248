// How a car's decline shows. Dents follow the level and go with a repair; primer follows the ceiling and stays.
import type { Condition } from '../../sim/car/condition.ts';

export interface Scars {
  /** 0 to 4: scratches, tape, a bitten nose with a hanging bumper, then a crushed tail. */
  readonly dents: number;
  /** Panels that have been replaced, 0 to 4. */
  readonly primer: number;
  /** Seams where it has been welded up, 0 to 12. Even a first small crash leaves one. */
  readonly welds: number;
  /** 0 to 2, over the engine. */
  readonly soot: number;
}

/** The chassis ceiling that is lost for each weld. */
const WELD = 0.012;

const below = (value: number, steps: readonly number[]): number => steps.filter((step) => value < step).length;

export const scarsOf = ({ level, ceiling }: Condition): Scars => ({
  dents: below(level.chassis / Math.max(ceiling.chassis, 0.01), [0.97, 0.87, 0.7, 0.42]),
  primer: below(ceiling.chassis, [0.93, 0.84, 0.72, 0.58]),
  welds: Math.min(12, Math.floor((1 - ceiling.chassis) / WELD + 0.5)),
  soot: below(level.engine, [0.6, 0.3]),
});
