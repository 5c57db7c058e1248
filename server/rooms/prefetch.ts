// With many rooms, a race has left the processor's cache by its next frame, and the step would wait for its cars'
// numbers one after another. Reads that do not depend on each other are fetched together, so each loop here reads one
// level deeper, a number or two from each part of every car. It saves a tenth of a room's cost, and changes nothing.
import type { Race } from '../../sim/race/race.ts';

/** A sum that is kept, so that the reads are not compiled away. */
const kept = new Float64Array(1);

export function prefetch({ racers, notebook: { notes } }: Race): void {
  let sum = 0;
  for (const { index, rank, nextDrsZone } of racers) sum += index + rank + nextDrsZone;
  for (const { index, car, mind, timing } of racers) {
    sum += car.segment + mind.target + timing.splits + notes[index].speeds.length;
  }
  for (const { index, car, mind, controls, timing, stalled } of racers) {
    sum += car.x + car.vx + car.steer + car.turn + car.tread + car.sinceBoost + car.tow + car.along + car.limit;
    sum +=
      car.spec.length + stalled + mind.lane + mind.lapTime + controls.steer + timing.nextSplit + notes[index].share;
  }
  for (const { index, car, mind, timing } of racers) {
    const { condition, spec, segment } = car;
    const { speeds } = notes[index];
    sum += condition.level.engine + condition.ceiling.engine + spec.drag + spec.braking + spec.tireWear;
    sum += mind.skill.pace + mind.progress + timing.marks[timing.marks.length - 1];
    sum += speeds[segment] + speeds[Math.min(speeds.length - 1, segment + 8)];
  }
  kept[0] = sum;
}
