import { type Random, seeded } from '../../math/random.ts';
import { gapTo, grown, type Point, type Shape, strip } from '../shape.ts';
import { ShapeGrid } from '../shape-grid.ts';
import { type Patch, type Solid, solid } from '../things.ts';
import { QUARTERS, type Quarter, STREET_KINDS } from './plan.ts';
import { STREET_LINES, type Street } from './streets.ts';

/** A straight piece of a street's carriageway. */
export interface Stretch extends Shape {
  readonly street: Street;
}

export const quarterAt = (point: Point): Quarter => QUARTERS.find(([, area]) => gapTo(area, point) <= 0)?.[0] ?? 'farm';

/** The district while it is being built on. Nothing is put where it would block a street or stand in something else. */
export class Site {
  readonly random: Random = seeded(7);
  readonly solids = new ShapeGrid<Solid>();
  readonly patches = new ShapeGrid<Patch>();
  readonly stretches = new ShapeGrid<Stretch>();
  /** Pavements and open ground: for small things only. */
  readonly reserved = new ShapeGrid<Shape>();

  constructor() {
    for (const street of STREET_LINES) {
      const { width, pavement } = STREET_KINDS[street.kind];
      for (const [n, to] of street.line.slice(1).entries()) {
        const stretch = strip(street.line[n], to, width);
        this.stretches.add({ ...stretch, street });
        this.reserved.add(grown(stretch, pavement || 2));
      }
    }
  }

  /** Ground that nothing is built on. */
  lay(ground: Patch): void {
    this.patches.add(ground);
    this.reserved.add(ground);
  }

  /** Stands something anywhere off the carriageway that has `room` around it, m. Returns whether it did. */
  stand(kind: Solid['kind'], shape: Shape, room: number): boolean {
    const needed = grown(shape, room);
    if (this.stretches.touches(needed) || this.solids.touches(needed)) return false;
    this.solids.add(solid(kind, shape));
    return true;
  }

  /** The same, but off pavements and open ground too. */
  build(kind: Solid['kind'], shape: Shape, room: number): boolean {
    return !this.reserved.touches(shape) && this.stand(kind, shape, room);
  }
}
