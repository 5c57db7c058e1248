// Runs in the browser for the latency bench: the game's own connection, a keyboard driver, and a record of each frame.
import { takeSeat } from '../../game/net/seat.ts';
import { IDLE } from '../../sim/car/controls.ts';
import { viewDriver } from '../support/view-driver.ts';

const connection = takeSeat(JSON.parse(decodeURIComponent(location.hash.slice(1))));
const bench = { connection, drawn: [], corrections: [], handsOff: false, framesToShowKey: null };
let [view, driver, guessedFrom, framesSinceKey] = [null, null, -1, null];

function draw(now) {
  requestAnimationFrame(draw);
  const { index, prediction, timeline } = connection;
  if (view) driver ??= viewDriver(index);
  const keys = driver && !bench.handsOff ? driver(view) : { ...IDLE, steer: Number(framesSinceKey !== null) };
  view = connection.frame(now, keys);
  if (!view?.time) return;
  const own = view.cars[index];
  bench.steer = own.steer;
  if (framesSinceKey !== null && ++framesSinceKey && own.steer > 0) bench.framesToShowKey ??= framesSinceKey;
  if (bench.handsOff) return;

  bench.drawn.push({ tick: view.tick, cars: view.cars.map(({ x, y }) => [x, y]) });
  const inClearAir =
    own.tow === 0 && view.cars.every((car) => car === own || Math.hypot(car.x - own.x, car.y - own.y) > 10);
  if (inClearAir && timeline.lastTick !== guessedFrom) bench.corrections.push(prediction.cars[index].correction);
  guessedFrom = timeline.lastTick;
}

addEventListener('keydown', () => (framesSinceKey = 0));
Object.assign(window, { bench });
requestAnimationFrame(draw);
