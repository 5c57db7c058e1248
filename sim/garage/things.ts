// What stands and lies in the garage and its district. The sim reads the shapes, and the painters read the kinds.
import type { Surface } from '../tuning/surfaces.ts';
import type { Shape } from './shape.ts';

export type IndoorKind =
  'wall' | 'column' | 'bench' | 'chest' | 'sofa' | 'table' | 'plant' | 'trophies' | 'engine' | 'rack';

export type BuildingKind =
  'terrace' | 'house' | 'shed' | 'barn' | 'depot' | 'church' | 'tank' | 'windmill' | 'bandstand' | 'chimney';

export type PropKind =
  | 'tires'
  | 'drum'
  | 'crate'
  | 'trailer'
  | 'board'
  | 'fence'
  | 'hedge'
  | 'tree'
  | 'pine'
  | 'lamp'
  | 'signal'
  | 'shelter'
  | 'parked'
  | 'wreck'
  | 'lorry'
  | 'container'
  | 'crane'
  | 'stall'
  | 'fountain'
  | 'bale'
  | 'heap'
  | 'pipes'
  | 'wagon'
  | 'boat'
  | 'water'
  | 'roadworks'
  | 'barrier'
  | 'picnic'
  | 'cow'
  | 'goal'
  | 'timber';

/** Something solid. A tree's shape is its trunk. */
export interface Solid extends Shape {
  readonly kind: IndoorKind | BuildingKind | PropKind;
  /** Painted on it. */
  readonly sign?: string;
}

export const GROUND = {
  floor: 'tarmac',
  yard: 'tarmac',
  square: 'tarmac',
  forecourt: 'tarmac',
  quay: 'tarmac',
  courtyard: 'kerb',
  lawn: 'grass',
  pitch: 'grass',
  garden: 'grass',
  allotment: 'rough',
  wheat: 'rough',
  plough: 'rough',
  waste: 'rough',
  ballast: 'gravel',
} as const satisfies Record<string, Surface>;

/** A piece of ground. A later one covers an earlier. */
export interface Patch extends Shape {
  readonly kind: keyof typeof GROUND;
}

export const solid = (kind: Solid['kind'], shape: Shape, sign?: string): Solid => ({ ...shape, kind, sign });

export const patch = (kind: Patch['kind'], shape: Shape): Patch => ({ ...shape, kind });
