// Garages for tests: in the sim alone, and on a server.
import { rmSync } from 'node:fs';
import { GarageConnection } from '../../game/garage/connection.ts';
import { startGameServer } from '../../server/game-server.ts';
import { IDLE } from '../../sim/car/controls.ts';
import { garageCars } from '../../sim/career/cars.ts';
import { FIRST_SLOT } from '../../sim/career/models.ts';
import { createCareer } from '../../sim/career/season.ts';
import { specOf } from '../../sim/drivers/ratings.ts';
import { createGarage } from '../../sim/garage/garage.ts';
import { arrive, getIn } from '../../sim/garage/seats.ts';
import { beside } from '../../sim/garage/shape.ts';
import { asksToLeave, stepGarage } from '../../sim/garage/step.ts';
import { scratchFolder, serverOptions, until } from './server.ts';

/** The place of the car that a new career owns, and of one that it does not. */
export const OWN = FIRST_SLOT;
export const DEALERS = 3;
export const THROTTLE = { ...IDLE, throttle: 1 };
export const [EAST, WEST, NORTH] = [
  { dirX: 1, dirY: 0 },
  { dirX: -1, dirY: 0 },
  { dirX: 0, dirY: 1 },
];

export const newStock = () =>
  garageCars(createCareer('Mara', 1)).map((car) => ({
    ...car,
    spec: specOf(car.carClass, car.ratings, car.id),
    racing: false,
  }));

/** A new player's garage, with its owner and two guests in it. */
export function newGarage() {
  const garage = createGarage(newStock());
  const [mara, ines, kofi] = ['Mara', 'Ines', 'Kofi'].map((name, n) =>
    arrive(garage, { id: name, name, isOwner: n === 0 }, false),
  );
  return { garage, mara, ines, kofi };
}

/** Moves a car by hand. `speed` is along its nose. */
export function putCar(garage, place, { speed = 0, ...pose }) {
  const berth = garage.berths[place];
  const car = Object.assign(berth.car, pose);
  berth.parked = false;
  return Object.assign(car, { speed, vx: car.dirX * speed, vy: car.dirY * speed });
}

export function walkTo(garage, person, place, side = 1) {
  const { x, y } = beside(garage.berths[place].car, 0, side * 1.5);
  Object.assign(person.walker, { x, y });
}

export function sit(garage, person, place, role = 'driver') {
  walkTo(garage, person, place);
  getIn(garage, person, { place, role });
}

/** Steps a garage whose gate opens for every car that asks. `controls` is by person's id. Returns the events. */
export function play(garage, seconds, controls = {}, afterStep = () => {}) {
  const events = [];
  for (let tick = 0; tick < seconds * 60; tick++) {
    for (const [place, { car }] of garage.berths.entries()) car.cleared = asksToLeave(garage, place);
    events.push(
      ...stepGarage(garage, ({ id }) => (typeof controls[id] === 'function' ? controls[id]() : controls[id])),
    );
    afterStep();
  }
  return events;
}

/** A server in this process. `restart` brings up another on the same port and data. */
export async function startGarageServer() {
  const options = serverOptions(scratchFolder());
  const clients = [];
  const host = {
    ...(await startGameServer(options)),
    /** The first garage to have been entered. */
    get open() {
      return [...host.garages.open.values()][0];
    },
    /** Resolves once they are in, or have been turned away. */
    async enter(token, invite = undefined) {
      const connection = new GarageConnection({ token, invite, color: '#2b8cf5' }, host.front.url);
      clients.push(connection);
      await until(() => connection.me || connection.refusal);
      return connection;
    },
    /** Cuts every connection, as a failing network would. */
    cutOff() {
      for (const socket of host.front.gate.io.of('/garage').sockets.values()) socket.conn.close();
    },
    async restart() {
      options.port = Number(new URL(host.front.url).port);
      await host.front.close();
      Object.assign(host, await startGameServer(options));
    },
    async stop() {
      for (const client of clients) client.close();
      await host.front.close();
      rmSync(options.data, { recursive: true, force: true });
    },
  };
  return host;
}
