// Checks the promises of `Track` by brute force, sharing no geometry with the builder.
import { isWithin, pitRoadOffset, poseAt, vergeOn } from '../../../sim/track/place.ts';
import { lapSeconds, lapSpeeds } from '../../../sim/track/speed-profile.ts';
import { CLASSES } from '../../../sim/tuning/classes.ts';

const BANDS = ['edge', 'kerb', 'runoff', 'gravel', 'wall'];
const sampleAt = (track, distance) => (Math.round(distance / track.spacing) + track.count) % track.count;
const lapApart = ({ count, spacing }, i, j) => Math.min(Math.abs(i - j), count - Math.abs(i - j)) * spacing;

export const gtLapSeconds = (track) => lapSeconds(track.line, lapSpeeds(track.line, CLASSES.gt));

/** The angle that the road turns through between two distances, rad. */
export function turning(track, from, to) {
  let angle = 0;
  for (let s = from; s < to; s += track.spacing) angle += Math.abs(track.curvature[sampleAt(track, s)]) * track.spacing;
  return angle;
}

function* vergeFaults(track, side) {
  const verge = vergeOn(track, side);
  for (let i = 0; i < track.count; i++) {
    const reach = BANDS.map((band) => verge[band][i]);
    if (!reach.every((metres, band) => metres >= (reach[band - 1] ?? 0))) yield `bands out of order at ${i}`;
    if (Math.abs(verge.wall[i] - verge.wall.at(i - 1)) > 0.5 * track.spacing) yield `the wall jumps at ${i}`;
    if (side * track.curvature[i] * verge.wall[i] >= 1) yield `the wall passes a corner's centre at ${i}`;
  }
}

/** No point of a wall may lie on the ground of another stretch on its level. */
function* wallFaults(track, side) {
  const { x, y, dirX, dirY, count, spacing, bridges } = track;
  const isBridged = (i, j) =>
    bridges.some(({ over, under }) => isWithin(over, i * spacing) && isWithin(under, j * spacing));
  for (let i = 0; i < count; i++) {
    const wall = poseAt(track, i * spacing, side * vergeOn(track, side).wall[i]);
    for (let j = 0; j < count; j++) {
      const dx = wall.x - x[j];
      const dy = wall.y - y[j];
      const clear = Math.max(Math.abs(dx), Math.abs(dy)) - 45;
      if (clear > 0) j += Math.floor(clear / spacing);
      if (clear > 0 || Math.abs(dx * dirX[j] + dy * dirY[j]) > spacing / 2 || lapApart(track, i, j) < 25) continue;
      const offset = dy * dirX[j] - dx * dirY[j];
      const isInside = offset < track.left.wall[j] && -offset < track.right.wall[j];
      if (isInside && !isBridged(i, j) && !isBridged(j, i)) yield `the wall at ${i} reaches the stretch at ${j}`;
    }
  }
}

function* pitFaults(track) {
  const { pit } = track;
  const verge = vergeOn(track, pit.side);
  for (let s = pit.entry + track.spacing; s < pit.exit - track.spacing; s += track.spacing) {
    const i = sampleAt(track, s);
    if (verge.gravel[i] > verge.edge[i]) yield `kerb or gravel under the pit road at ${i}`;
    const inLane = s > pit.limitStart + track.spacing && s < pit.limitEnd - track.spacing;
    if (inLane && verge.wall[i] > Math.abs(pit.laneOffset) - pit.width / 2) yield `no pit wall at ${i}`;
    const far = poseAt(track, s, inLane ? pit.boxOffset : pitRoadOffset(track, s));
    const isOnRoad = (x, j) => lapApart(track, i, j) > 40 && Math.hypot(far.x - x, far.y - track.y[j]) < 9;
    if (track.x.some(isOnRoad)) yield `the pits at ${i} stand on another stretch`;
  }
  if (pit.boxes.some((box) => box < pit.limitStart + 4 || box > pit.limitEnd - 4)) yield 'a box is outside the lane';
}

function* lineFaults({ line, left, right, count }, margin) {
  for (let i = 0; i < count; i++) {
    const kept = Math.min(left.edge[i] - line.offset[i], right.edge[i] + line.offset[i]);
    if (!(kept >= margin - 1e-6)) yield `the line is ${kept} m from the edge at ${i}`;
    if (!(Math.abs(line.curvature[i] - line.curvature.at(i - 1)) < 0.035)) yield `the line has a kink at ${i}`;
  }
}

function* layoutFaults(track) {
  const { grid, sectors, drsZones, corners, bridges, length } = track;
  for (const { distance, offset } of grid) {
    const i = sampleAt(track, distance);
    if (offset + 1.2 > track.left.edge[i] || 1.2 - offset > track.right.edge[i]) yield `a grid slot is off the road`;
  }
  if (!(sectors[0] > length / 6 && sectors[1] > sectors[0] + length / 6 && sectors[1] < length)) yield 'uneven sectors';
  if (drsZones.length < 1 || drsZones.length > 2) yield `${drsZones.length} DRS zones`;
  if (!corners.length || new Set(corners.map(({ name }) => name)).size < corners.length) yield 'corners lack names';
  const stretches = [...drsZones, ...corners, ...bridges.flatMap(({ over, under }) => [over, under])];
  if (!stretches.every(({ start, end }) => start >= 0 && start < length && end >= 0 && end < length)) {
    yield 'a stretch is outside the lap';
  }
}

/** The first few things that are wrong with a track. */
export const trackFaults = (track, margin = 1.6) =>
  [
    ...[1, -1].flatMap((side) => [...vergeFaults(track, side), ...wallFaults(track, side)]),
    ...pitFaults(track),
    ...lineFaults(track, margin),
    ...layoutFaults(track),
  ].slice(0, 5);

/** What a circuit of our own must be besides. */
export function designFaults(track) {
  const widths = track.left.edge.map((edge, i) => edge + track.right.edge[i]);
  const lap = gtLapSeconds(track);
  return Object.entries({
    'a lap takes 35-60 s at an AI pace': lap >= 35 && lap * 1.06 <= 60,
    'the road is 15-19 m wide': widths.every((width) => width >= 15 && width <= 19),
    'the grid and the getaway are straight': turning(track, -200, 150) < 0.02,
    'the first corner is a heavy stop': track.corners[0].radius < 35,
    'there are corners both ways': new Set(track.corners.map(({ side }) => side)).size === 2,
    'there are at least six corners': track.corners.length >= 6,
  }).flatMap(([rule, holds]) => (holds ? [] : [rule]));
}
