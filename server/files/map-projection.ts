import { InputError } from '../../sim/input-error.ts';
import { wrapSigned } from '../../sim/math/scalar.ts';
import { cos, DEGREE, sin } from '../../sim/math/trig.ts';
import type { SurveyPoint } from '../../sim/track/survey.ts';

/** The WGS 84 ellipsoid: its radius at the equator, m, and its eccentricity squared. */
const EQUATOR = 6_378_137;
const ECCENTRICITY = 0.00669438;

/** From degrees of longitude and latitude to metres east and north of the first point. */
export function project(places: readonly SurveyPoint[], label: (index: number) => string): SurveyPoint[] {
  const [originLongitude, originLatitude] = places[0] ?? [0, 0];
  const flattening = 1 - ECCENTRICITY * sin(originLatitude * DEGREE) ** 2;
  const eastRadius = (EQUATOR / Math.sqrt(flattening)) * cos(originLatitude * DEGREE);
  const northRadius = (EQUATOR * (1 - ECCENTRICITY)) / (flattening * Math.sqrt(flattening));
  return places.map(([longitude, latitude, right, left], index) => {
    if (!(Math.abs(longitude) <= 360 && Math.abs(latitude) <= 90)) {
      throw new InputError(`${label(index)}: ${longitude}, ${latitude} is not a longitude and a latitude in degrees`);
    }
    const east = wrapSigned(longitude - originLongitude, 360) * DEGREE * eastRadius;
    return [east, (latitude - originLatitude) * DEGREE * northRadius, right, left];
  });
}
