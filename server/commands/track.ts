// `attrition track`: describes a circuit as it is raced, and writes it out.
import { InputError } from '../../sim/input-error.ts';
import { formatKilometres, formatTime } from '../../sim/protocol/format.ts';
import { buildTrack } from '../../sim/track/build-track.ts';
import { lapSeconds, lapSpeeds } from '../../sim/track/speed-profile.ts';
import type { Track } from '../../sim/track/track.ts';
import { CIRCUIT_LIMITS } from '../../sim/tuning/circuit.ts';
import { CAR_CLASSES, CLASSES } from '../../sim/tuning/classes.ts';
import { quoted } from '../files/in-file.ts';
import { loadCircuit, refuseOverwrites, saveText } from '../files/load.ts';
import { readNumber } from '../files/numbers.ts';
import { lineCsv, trackCsv } from '../files/track-csv.ts';
import { trackSvg } from '../files/track-svg.ts';

interface TrackOptions {
  readonly json?: boolean;
  readonly csv?: string;
  readonly svg?: string;
  readonly line?: string;
  readonly margin?: number | string;
}

function marginOf(given: number | string): number {
  const margin = readNumber(String(given), String(given).includes(',') ? ',' : '.');
  const widest = CIRCUIT_LIMITS.widest / 2;
  if (margin !== undefined && margin >= 0 && margin <= widest) return margin;
  throw new InputError(`--margin must be a number of metres from 0 to ${widest}, not ${quoted(String(given))}.`);
}

function summarise({ circuit, length, spacing, curvature, left, right, line, ...track }: Track) {
  const widths = left.edge.map((edge, i) => edge + right.edge[i]).sort();
  const circles = Math.round((curvature.reduce((sum, bend) => sum + bend) * spacing) / (2 * Math.PI));
  const sideName = (side: number) => (side > 0 ? 'left' : 'right');
  return {
    name: circuit.name,
    landscape: circuit.landscape,
    lengthMeters: length,
    direction: circles > 0 ? 'anticlockwise' : circles < 0 ? 'clockwise' : 'figure of eight',
    widthMeters: { least: widths[0], most: widths[widths.length - 1] },
    idealLapSeconds: Object.fromEntries(CAR_CLASSES.map((id) => [id, lapSeconds(line, lapSpeeds(line, CLASSES[id]))])),
    corners: track.corners.map((corner) => ({ ...corner, side: sideName(corner.side) })),
    sectors: [...track.sectors, length],
    drsZones: track.drsZones,
    bridges: track.bridges,
    pit: { ...track.pit, side: sideName(track.pit.side) },
    grid: track.grid,
  };
}

function describe(summary: ReturnType<typeof summarise>): string {
  const { name, landscape, lengthMeters, direction, widthMeters, corners, drsZones, bridges, pit } = summary;
  const metres = (distance: number) => `${Math.round(distance)} m`;
  const laps = Object.entries(summary.idealLapSeconds).map(([id, seconds]) => `${id} ${formatTime(seconds, 1)}`);
  const facts = [
    ['Width', `${widthMeters.least.toFixed(1)} to ${widthMeters.most.toFixed(1)} m`],
    ['Ideal lap', laps.join(', ')],
    ['Sectors end', summary.sectors.map(metres).join(', ')],
    ['DRS', drsZones.map(({ start, end }) => `${metres(start)} to ${metres(end)}`).join(', ')],
    ['Pit lane', `on the ${pit.side}, ${pit.boxes.length} boxes`],
    ...bridges.map(({ over, under }) => [
      'Bridge',
      `at ${metres(over.start)}, over the road at ${metres(under.start)}`,
    ]),
  ];
  return [
    `${name}: ${formatKilometres(lengthMeters, 3)}, ${direction}, ${landscape}`,
    '',
    ...facts.map(([label, value]) => `${label.padEnd(13)}${value}`),
    '',
    ...corners.map(
      (corner, i) =>
        `${`${i + 1}`.padStart(3)}  ${corner.name.padEnd(20)}${metres(corner.apex).padStart(8)}  ` +
        `${corner.side.padEnd(7)}radius ${metres(corner.radius)}`,
    ),
  ].join('\n');
}

export async function track(source: string | undefined, options: TrackOptions): Promise<void> {
  const margin = options.margin === undefined ? undefined : marginOf(options.margin);
  refuseOverwrites([source], [options.csv, options.svg, options.line]);
  const built = buildTrack(await loadCircuit(source), margin);
  if (options.csv !== undefined) saveText(options.csv, trackCsv(built));
  if (options.line !== undefined) saveText(options.line, lineCsv(built));
  if (options.svg !== undefined) saveText(options.svg, trackSvg(built));
  const summary = summarise(built);
  const toMillimetre = (_: string, value: unknown) => (typeof value === 'number' ? Number(value.toFixed(3)) : value);
  console.log(options.json ? JSON.stringify(summary, toMillimetre) : describe(summary));
}
