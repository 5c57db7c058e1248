import * as z from 'zod/mini';
import { type Levels, SUBSYSTEMS, type Subsystem } from '../car/condition.ts';

const share = z.number().check(z.minimum(0), z.maximum(1));

// Not a literal: V8 would give it the hidden class of every car's levels, and then box each change to one of those.
const shape = Object.fromEntries(SUBSYSTEMS.map((name) => [name, share])) as Record<Subsystem, typeof share>;

export const levelsSchema: z.ZodMiniType<Levels> = z.object(shape);
