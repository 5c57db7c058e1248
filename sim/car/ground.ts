import { SURFACES, type Surface, type SurfaceTuning } from '../tuning/surfaces.ts';

/** By comparison for the two that a racing car is on: looking one up by a name that varies is several times slower. */
export const surfaceTuning = (surface: Surface): SurfaceTuning =>
  surface === 'tarmac' ? SURFACES.tarmac : surface === 'kerb' ? SURFACES.kerb : SURFACES[surface];
