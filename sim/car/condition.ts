// Decline, not reset: damage lowers a level and its ceiling, and repair raises only the level.
import { CONDITION, RUINED } from '../tuning/condition.ts';

export const SUBSYSTEMS = ['engine', 'tires', 'chassis'] as const;
export type Subsystem = (typeof SUBSYSTEMS)[number];

/** Each from 1 (new) to 0. */
export type Levels = Record<Subsystem, number>;

export interface Condition {
  readonly level: Levels;
  readonly ceiling: Levels;
}

export const newCondition = (): Condition => ({
  level: { engine: 1, tires: 1, chassis: 1 },
  ceiling: { engine: 1, tires: 1, chassis: 1 },
});

export const copyCondition = ({ level, ceiling }: Condition): Condition => ({
  level: { engine: level.engine, tires: level.tires, chassis: level.chassis },
  ceiling: { engine: ceiling.engine, tires: ceiling.tires, chassis: ceiling.chassis },
});

export function harm({ level, ceiling }: Condition, engine: number, tires: number, chassis: number): void {
  const engineLost = Math.min(engine, level.engine);
  const tiresLost = Math.min(tires, level.tires);
  const chassisLost = Math.min(chassis, level.chassis);
  level.engine -= engineLost;
  level.tires -= tiresLost;
  level.chassis -= chassisLost;
  ceiling.engine -= engineLost * CONDITION.ceilingShare;
  ceiling.tires -= tiresLost * CONDITION.ceilingShare;
  ceiling.chassis -= chassisLost * CONDITION.ceilingShare;
}

/** Spends parts on the worst of `subsystems` first, each up to its ceiling. Returns the parts left over. */
export function repair(condition: Condition, parts: number, subsystems: readonly Subsystem[] = SUBSYSTEMS): number {
  const { level, ceiling } = condition;
  let left = parts;
  for (const subsystem of subsystems.toSorted((a, b) => level[a] - level[b])) {
    const needed = ceiling[subsystem] - level[subsystem];
    level[subsystem] = left >= needed ? ceiling[subsystem] : Math.min(ceiling[subsystem], level[subsystem] + left);
    left = Math.max(0, left - needed);
  }
  return left;
}

/** The parts that would bring every level up to its ceiling. */
export const repairable = ({ level, ceiling }: Condition): number =>
  ceiling.engine - level.engine + (ceiling.tires - level.tires) + (ceiling.chassis - level.chassis);

export const overall = ({ engine, tires, chassis }: Levels): number => (engine + tires + chassis) / 3;

export const isWrecked = ({ level }: Condition): boolean => level.engine <= 0 || level.chassis <= 0;

/** How far a subsystem's abilities have gone from new (0) to ruined (1). */
export function decline(level: number): number {
  const damage = 1 - level;
  return damage * (RUINED.evenShare + (1 - RUINED.evenShare) * damage * damage);
}

/** What is left of an ability at a level, as a share of new. */
export const ability = (level: number, ruined: number): number => 1 - (1 - ruined) * decline(level);
