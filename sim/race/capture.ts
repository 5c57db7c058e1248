import { sightOf } from '../car/sight.ts';
import { FLAGS } from '../tuning/race-control.ts';
import { blankFrame, type CarFrame, type Frame } from './frame.ts';
import { gapBetween, lapsBetween } from './gaps.ts';
import { leaderOf, type Race } from './race.ts';
import type { Racer } from './racer.ts';

function captureCar(race: Race, racer: Racer, frame: CarFrame): void {
  const { car, status, rank } = racer;
  const leader = leaderOf(race);
  const ahead = race.racers[race.order[Math.max(0, rank - 2)]];
  sightOf(car, frame);
  frame.status = status;
  frame.ghost = racer.ghost && !racer.pit;
  frame.rank = rank;
  frame.distance = car.distance;
  frame.lap = Math.min(race.setup.laps, racer.timing.lapEnds.length + (status === 'finished' ? 0 : 1));
  frame.gap = gapBetween(race, leader, racer);
  frame.interval = gapBetween(race, ahead, racer);
  frame.lapsDown = lapsBetween(race, leader, racer);
  frame.intervalLaps = lapsBetween(race, ahead, racer);
  frame.drs = car.drsOpen ? 'open' : car.drsZone >= 0 ? 'armed' : 'off';
  frame.compound = car.compound;
  frame.tread = car.tread;
  frame.pitCalled = racer.pitCall !== null;
  frame.blueFlag = racer.blueFor >= 0;
  frame.wrongWay = racer.backward > FLAGS.wrongWayAfter;
  frame.autopilot = racer.human && racer.automatic && status === 'running';
}

/** Overwrites `frame`, if it is given one with room for every car. */
export function captureFrame(race: Race, frame: Frame = blankFrame(race.racers.length)): Frame {
  const { state, visible, distance, offset, speed } = race.safetyCar;
  frame.tick = race.tick;
  frame.time = race.time;
  frame.phase = race.phase;
  frame.lights = race.lights;
  frame.yellow = race.yellow;
  frame.safetyCar = { state, visible, distance, offset, speed };
  for (const racer of race.racers) captureCar(race, racer, frame.cars[racer.index]);
  return frame;
}
