// The district in flat colour, which needs no baking: until its tiles arrive, a driver can still see what is solid.
import { district } from '../../sim/garage/district/district.ts';
import { APRON, FLOOR } from '../../sim/garage/premises.ts';
import type { Shape } from '../../sim/garage/shape.ts';
import { reaches } from '../camera/camera.ts';
import { sharedMarks } from '../effects/marks.ts';
import { ASPHALT, CONCRETE, LAND } from '../paint/palette.ts';
import { type Pen, tint } from '../stage/pen.ts';
import { headingOf } from './scenery/painter.ts';

/** Lengthens each piece of a road, so that a bend has no gaps, m. */
const OVERLAP = 2;

export function drawSketch(pen: Pen): void {
  const { solid, dot } = sharedMarks();
  const { bounds, camera } = pen;
  const draw = (shapes: readonly Shape[], color: string, extra = 0): void => {
    const paint = tint(color);
    for (const shape of shapes) {
      const { x, y, length, width, round } = shape;
      if (reaches(bounds, x, y, length + width))
        pen.sprite(round ? dot : solid, x, y, length + extra, width, headingOf(shape), paint);
    }
  };
  pen.sprite(solid, camera.x, camera.y, bounds.east - bounds.west, bounds.north - bounds.south, 0, tint(LAND.parkland));
  draw([APRON, FLOOR], ASPHALT);
  draw(district().stretches.all, ASPHALT, OVERLAP);
  draw(district().solids.all, CONCRETE);
}
