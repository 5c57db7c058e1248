// A career's owner, through the HTTP API that the page uses.
import { IDLE } from '../../sim/car/controls.ts';
import { aiControls } from '../../sim/drivers/ai.ts';
import { writeCareerFile } from '../../sim/protocol/career-file.ts';
import { packControls } from '../../sim/protocol/packed-controls.ts';

/** Rejects with the server's message. */
export async function callCareer(url, path, { token, body } = {}) {
  const headers = token ? { Authorization: `Bearer ${token}` } : {};
  const response = await fetch(`${url}/api/career/${path}`, {
    method: body === undefined ? 'GET' : 'POST',
    headers,
    body,
  });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

export function ownerOf(url, token) {
  const get = (path) => callCareer(url, path, { token });
  const send = (type, more) => callCareer(url, 'commands', { token, body: JSON.stringify({ type, ...more }) });
  return { token, get, send, career: async () => (await get('export')).career };
}

/** A new career, or this one imported. */
export async function newOwner(url, career, results = []) {
  const [path, body] = career ? ['import', writeCareerFile({ career, results })] : ['profiles', 'Mara'];
  return ownerOf(url, (await callCareer(url, path, { body })).token);
}

export const seatOf = ({ link }) => link.split('=')[1];

/** The AI's controls, decided now rather than on its own tick of the frame. */
export const steadily = (race, racer) => aiControls({ ...race, tick: -racer.index }, racer);

/** Sends the next tick's controls for each person in a room, as their browsers would. Undefined sends none. */
export function offerControls({ session }, driver = steadily) {
  for (const { index, controls } of session?.drives.values() ?? []) {
    const { race } = session;
    const chosen = driver(race, race.racers[index]);
    if (chosen) controls.offer(race.tick, race.tick, packControls(chosen), 0);
  }
}

/** Runs a room at once, with its people at the wheel, until a condition holds or the session ends. */
export function hurry(room, done = () => false, driver) {
  const { race } = room.session;
  for (let ticks = 0; room.session && room.data.stage === 'racing' && !done(race); ticks++) {
    if (ticks > 100_000) throw new Error('The session never got there.');
    offerControls(room, driver);
    room.tick();
  }
}

/** Straight on at the first corner. */
export function crash(room) {
  const people = room.session.race.racers.filter(({ human }) => human);
  const before = people.map(({ car }) => car.condition.ceiling.chassis);
  const hurt = () => people.every(({ car }, i) => car.condition.ceiling.chassis < before[i] - 0.01);
  hurry(
    room,
    (race) => hurt() && race.tick % 3 === 0,
    (race, racer) => {
      const bent = racer.car.condition.ceiling.chassis < before[people.indexOf(racer)] - 0.01;
      return {
        ...IDLE,
        throttle: race.time > 0 && !bent ? 1 : 0,
        steer: race.time > 3 && racer.car.surface === 'tarmac' ? 0.6 : 0,
      };
    },
  );
}
