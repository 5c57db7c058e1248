import { sightOf } from '../car/sight.ts';
import { FLAGS } from '../tuning/race-control.ts';
import type { CarFrame, Frame } from './frame.ts';
import { gapBetween, lapsBetween } from './gaps.ts';
import { leaderOf, type Race } from './race.ts';
import type { Racer } from './racer.ts';

function captureCar(race: Race, racer: Racer): CarFrame {
  const { car, status, rank } = racer;
  const leader = leaderOf(race);
  const ahead = race.racers[race.order[Math.max(0, rank - 2)]];
  const frame = sightOf(car) as CarFrame;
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
  return frame;
}

export function captureFrame(race: Race): Frame {
  const { tick, time, phase, lights, yellow } = race;
  const { state, visible, distance, offset, speed } = race.safetyCar;
  const cars = race.racers.map((racer) => captureCar(race, racer));
  return { tick, time, phase, lights, yellow, safetyCar: { state, visible, distance, offset, speed }, cars };
}
