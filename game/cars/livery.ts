import type { Entrant } from '../../sim/drivers/entrant.ts';
import { hashText } from '../../sim/math/random.ts';
import { channels, NAVY } from '../paint/palette.ts';

/** What tells one car from another of its class. */
export interface Livery {
  /** `#rrggbb`. */
  readonly color: string;
  /** Of the stripes and the wing's end plates. */
  readonly trim: string;
  readonly number: number;
  /** Any whole number. It picks the body, the stripes and where the scars fall. */
  readonly design: number;
  /** Whether an open car is painted without its driver. */
  readonly empty?: boolean;
}

export function createLivery(color: string, number: number, design: number): Livery {
  const [red, green, blue] = channels(color);
  const trim = Math.min(red, green, blue) > 190 ? '#f03a30' : red + green > 420 ? NAVY : '#f4f1e8';
  return { color, trim, number, design };
}

/** Team-mates share a body and differ in their stripes. */
export const liveryOf = ({ color, number, team, vehicle }: Entrant): Livery =>
  createLivery(color, number, vehicle.design ?? (hashText(team.id) % 6) + 6 * number);
