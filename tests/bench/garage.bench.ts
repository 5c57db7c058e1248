// What a parts run costs and pays when it is really driven, and what a garage costs a server.
import { FrameTaker } from '../../server/garage/reports.ts';
import { newCondition } from '../../sim/car/condition.ts';
import { jobBoard } from '../../sim/garage/jobs.ts';
import { arrive } from '../../sim/garage/seats.ts';
import { walkControls } from '../../sim/garage/walking.ts';
import { GARAGE } from '../../sim/tuning/garage.ts';
import { driveRun } from '../support/courier.ts';
import { newGarage, newStock, OWN, play, sit, THROTTLE } from '../support/garage.ts';
import { mean, measured } from './figure.ts';

const SECONDS = 20;

function partsRuns(style) {
  const jobs = [11, 12, 13, 14, 15].flatMap(jobBoard);
  const runs = jobs.map((job) => driveRun(newStock()[OWN].spec, newCondition(), job, style));
  return [
    ['cost', 'condition'],
    ['pay', 'parts'],
    ['seconds', 's'],
    ['metres', 'm'],
  ].map(([figure, unit]) =>
    measured(`garage: ${style} parts run, ${figure}`, mean(runs.map((run) => run[figure])), unit),
  );
}

function load(name, drivers, walkers) {
  const { garage } = newGarage();
  const controls = {};
  garage.people = [];
  for (let n = 0; n < drivers + walkers; n++) {
    const person = arrive(garage, { id: `${n}`, name: `${n}`, isOwner: n === 0 }, false);
    if (n < drivers) sit(garage, person, n);
    const turn = () => Math.sin(garage.tick / 50 + n);
    controls[n] = () => (n < drivers ? { ...THROTTLE, steer: turn() } : walkControls({ x: turn(), y: 0.3 }, false));
  }
  const frames = new FrameTaker();
  const before = process.cpuUsage();
  let bytes = 0;
  play(garage, SECONDS, controls, () => garage.tick % 3 || (bytes += JSON.stringify(frames.take(garage, [])).length));
  return [
    measured(`garage: ${name}, CPU`, process.cpuUsage(before).user / 1e4 / SECONDS, '% of a core'),
    measured(`garage: ${name}, frames`, bytes / 1000 / SECONDS, 'kB/s'),
  ];
}

export default () => [
  ...partsRuns('careful'),
  ...partsRuns('brisk'),
  ...load('ten cars driven in a full garage', 10, GARAGE.mostPeople - 10),
  ...load('one car driven', 1, 0),
];
