export const SURFACE_NAMES = ['tarmac', 'kerb', 'grass', 'gravel', 'rough'] as const;
export type Surface = (typeof SURFACE_NAMES)[number];

export interface SurfaceTuning {
  /** Shares of their values on tarmac. */
  readonly drive: number;
  readonly grip: number;
  /** Share of its road speed at which added drag holds a car here. 1 adds none. */
  readonly pace: number;
  /** Guard lost per second at speed. */
  readonly guardDrain: number;
}

export const SURFACES: Readonly<Record<Surface, SurfaceTuning>> = {
  tarmac: { drive: 1, grip: 1, pace: 1, guardDrain: 0 },
  kerb: { drive: 0.97, grip: 0.96, pace: 1, guardDrain: 0 },
  grass: { drive: 0.6, grip: 0.7, pace: 0.36, guardDrain: 0 },
  gravel: { drive: 0.5, grip: 0.62, pace: 0.28, guardDrain: 4 },
  rough: { drive: 0.55, grip: 0.8, pace: 0.34, guardDrain: 0 },
};
