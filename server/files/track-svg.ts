// A plan of a furnished track, north up, in metres.
import { formatKilometres } from '../../sim/protocol/format.ts';
import { pitRoadOffset, poseAt, valueAt, vergeOn } from '../../sim/track/place.ts';
import { type Landscape, SIDES, type Stretch, type Track, type Verge } from '../../sim/track/track.ts';

const GROUND: Readonly<Record<Landscape, string>> = { parkland: '#74883a', desert: '#c79a5e', alpine: '#5f8562' };
const COLOURS = {
  asphalt: '#50525d',
  pitRoad: '#6d6f7b',
  gravel: '#e0c9a2',
  runoff: '#3b807f',
  kerb: '#d24a38',
  cream: '#f6eedb',
  ink: '#171a26',
  line: '#ffb21e',
  drs: '#6fdca8',
} as const;
/** From the centre line to beyond the furthest wall, m. */
const VERGE = 40;
/** Of the picture, px. */
const WIDTH = 1400;

/** The offset at each distance. */
type Across = (distance: number) => number;

const escaped = (text: string): string => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

/** Draws in track coordinates. The origin is the start line, because map coordinates are too large for SVG's precision. */
function draughtsman(track: Track) {
  const at = (distance: number, offset: number): number[] => {
    const { x, y } = poseAt(track, distance, offset);
    return [x - track.x[0], track.y[0] - y].map((metres) => Number(metres.toFixed(1)));
  };
  const along = ({ start, end }: Stretch, across: Across): number[][] => {
    const run = end > start ? end - start : end - start + track.length;
    const steps = Math.ceil(run / track.spacing);
    return Array.from({ length: steps + 1 }, (_, step) => start + (run * step) / steps).map((s) => at(s, across(s)));
  };
  const path = (points: number[][], style: string) => `<path d="M${points.join(' ')}" ${style}/>`;
  const pen = (colour: string, width: number) => `fill="none" stroke="${colour}" stroke-width="${width}"`;
  return {
    at,
    band: (stretch: Stretch, from: Across, to: Across, colour: string) =>
      path([...along(stretch, from), ...along(stretch, to).reverse()], `fill="${colour}"`),
    line: (stretch: Stretch, across: Across, colour: string, width: number) =>
      path(along(stretch, across), pen(colour, width)),
    bar: (distance: number, from: number, to: number, colour: string, width: number) =>
      path([at(distance, from), at(distance, to)], pen(colour, width)),
  };
}

function drawTrack(track: Track, lettering: number): string[] {
  const { at, band, line, bar } = draughtsman(track);
  const { pit, length } = track;
  const lap = { start: 0, end: length };
  const [left, right] = SIDES.map(
    (side) => (part: keyof Verge) => (distance: number) => side * valueAt(track, vergeOn(track, side)[part], distance),
  );
  const verges = (stretch: Stretch, part: keyof Verge, colour: string) =>
    [left, right].map((side) => band(stretch, side('edge'), side(part), colour));
  const walls = (stretch: Stretch) => [left, right].map((side) => line(stretch, side('wall'), COLOURS.cream, 0.8));
  const road = (stretch: Stretch) => band(stretch, left('edge'), right('edge'), COLOURS.asphalt);
  const across = (distance: number, colour: string, width: number) =>
    bar(distance, left('edge')(distance), right('edge')(distance), colour, width);
  const racingLine = (stretch: Stretch) =>
    line(stretch, (s) => valueAt(track, track.line.offset, s), COLOURS.line, 0.9);
  const label = (distance: number, offset: number, text: string) => {
    const [x, y] = at(distance, offset);
    return `<text x="${x}" y="${y}" dy="0.35em" text-anchor="middle" font-size="${lettering}">${text}</text>`;
  };
  const [tail, tip, other] = [at(40, -3.5), at(50, 0), at(40, 3.5)];

  return [
    ...verges(lap, 'wall', '#ffffff1c'),
    ...verges(lap, 'gravel', COLOURS.gravel),
    ...verges(lap, 'runoff', COLOURS.runoff),
    ...verges(lap, 'kerb', COLOURS.kerb),
    ...walls(lap),
    line({ start: pit.entry, end: pit.exit }, (s) => pitRoadOffset(track, s), COLOURS.pitRoad, pit.width),
    ...pit.boxes.map((box) => bar(box, pit.boxOffset - 2, pit.boxOffset + 2, COLOURS.ink, 6.5)),
    road(lap),
    ...track.drsZones.flatMap((zone) => [
      band(zone, left('edge'), right('edge'), `${COLOURS.drs}38`),
      across(zone.detection, COLOURS.drs, 1),
    ]),
    racingLine(lap),
    ...track.bridges.flatMap(({ over }) => [
      ...verges(over, 'wall', COLOURS.ink),
      road(over),
      ...walls(over),
      racingLine(over),
    ]),
    ...track.grid.map(({ distance, offset }) => bar(distance, offset - 1.2, offset + 1.2, COLOURS.cream, 1)),
    ...track.sectors.map((distance) => across(distance, COLOURS.cream, 1)),
    across(0, COLOURS.cream, 3),
    `<path d="M${tail} ${tip} ${other}z" fill="${COLOURS.cream}"/>`,
    ...track.corners.map(({ apex, side }, i) => {
      const wall = valueAt(track, vergeOn(track, side > 0 ? -1 : 1).wall, apex);
      return label(apex, -side * (wall + lettering), `${i + 1}`);
    }),
  ];
}

export function trackSvg(track: Track): string {
  const [east, north] = [track.x, track.y].map((values) => {
    const sorted = values.map((value) => value - values[0]).sort();
    return { least: sorted[0], most: sorted[sorted.length - 1], span: sorted[sorted.length - 1] - sorted[0] };
  });
  const lettering = Math.round(Math.max(east.span, north.span, 500) / 48);
  const border = VERGE + 2 * lettering;
  const caption = `${track.circuit.name} · ${formatKilometres(track.length)}`;
  const title = escaped(caption);
  const width = Math.ceil(Math.max(east.span + 2 * border, (caption.length + 2) * lettering));
  const height = Math.ceil(north.span + 2 * border + 2 * lettering);
  const west = Math.floor((east.least + east.most - width) / 2);
  const top = Math.floor(-north.most - border - 2 * lettering);
  const scale = WIDTH / Math.max(width, height);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${west} ${top} ${width} ${height}" width="${Math.round(width * scale)}" height="${Math.round(height * scale)}" font-family="Barlow Condensed, sans-serif" font-weight="700" fill="${COLOURS.ink}">`,
    `<title>${title}</title>`,
    `<rect x="${west}" y="${top}" width="${width}" height="${height}" fill="${GROUND[track.circuit.landscape]}"/>`,
    ...drawTrack(track, lettering),
    `<text x="${west + lettering}" y="${top + 2.2 * lettering}" font-size="${1.6 * lettering}">${title}</text>`,
    '</svg>\n',
  ].join('\n');
}
