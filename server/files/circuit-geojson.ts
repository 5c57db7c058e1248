// A circuit as a line on a map.
import { InputError } from '../../sim/input-error.ts';
import { circuitFromPoints, type SurveyPoint } from '../../sim/track/survey.ts';
import type { Circuit } from '../../sim/track/track.ts';
import { project } from './map-projection.ts';

interface Line {
  /** Where it is in the file. */
  readonly path: string;
  readonly positions: readonly unknown[];
  readonly name?: string;
}

/** Of collections inside collections. */
const DEEPEST = 8;

const fieldsOf = (value: unknown): Record<string, unknown> => Object(value);
const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

function linesIn(value: unknown, path: string, depth: number, inherited?: string): Line[] {
  if (depth > DEEPEST) throw new InputError(`collections are nested more than ${DEEPEST} deep`);
  const { type, features, geometry, geometries, coordinates, properties } = fieldsOf(value);
  const title = fieldsOf(properties).name ?? fieldsOf(properties).Name;
  const name = typeof title === 'string' && title.trim() ? title : inherited;
  const within = (items: unknown, field: string) =>
    listOf(items).flatMap((item, i) => linesIn(item, `${path}${field}[${i}].`, depth + 1, name));
  const line = (positions: unknown, index = '') => ({
    path: `${path}coordinates${index}`,
    positions: listOf(positions),
    name,
  });
  switch (type) {
    case 'FeatureCollection':
      return within(features, 'features');
    case 'GeometryCollection':
      return within(geometries, 'geometries');
    case 'Feature':
      return linesIn(geometry, `${path}geometry.`, depth + 1, name);
    case 'LineString':
      return [line(coordinates)];
    case 'MultiLineString':
      return listOf(coordinates).map((positions, i) => line(positions, `[${i}]`));
    case 'Polygon':
      return [line(listOf(coordinates)[0], '[0]')];
    default:
      return [];
  }
}

const isClosed = ({ positions }: Line): boolean => {
  const [first, last] = [listOf(positions[0]), listOf(positions.at(-1))];
  return positions.length > 3 && first[0] === last[0] && first[1] === last[1];
};

/** A file may also hold points and open lines, such as a pit lane, but only one loop. */
function theLap(lines: readonly Line[]): Line {
  if (!lines.length) throw new InputError('there is no GeoJSON LineString or Polygon in it');
  const loops = lines.length === 1 ? lines : lines.filter(isClosed);
  if (loops.length === 1) return loops[0];
  throw new InputError(
    loops.length
      ? `it holds ${loops.length} loops (${loops[0].path}, ${loops[1].path}); keep only the circuit`
      : `the circuit is not a loop: none of its ${lines.length} lines ends where it starts`,
  );
}

export function circuitFromGeoJson(fileTitle: string, json: unknown): Circuit {
  const { path, positions, name } = theLap(linesIn(json, '', 0));
  const label = (index: number) => `${path}[${index}]`;
  const places = positions.map((position, index): SurveyPoint => {
    const [longitude, latitude] = listOf(position);
    if (typeof longitude === 'number' && typeof latitude === 'number') return [longitude, latitude];
    throw new InputError(`${label(index)}: a position must be two numbers, [longitude, latitude]`);
  });
  return circuitFromPoints(name ?? fileTitle, project(places, label), label);
}
