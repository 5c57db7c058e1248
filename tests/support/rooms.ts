// Rooms with no sockets, on a clock that the test turns.
import { Clock } from '../../server/clock.ts';
import { Catalogue } from '../../server/rooms/catalogue.ts';
import { obey, programmeWith } from '../../server/rooms/commands.ts';
import { Paddock } from '../../server/rooms/paddock.ts';
import { IDLE } from '../../sim/car/controls.ts';
import { packControls } from '../../sim/protocol/packed-controls.ts';

const catalogue = new Catalogue();

export const player = (name) => ({ name, color: '#ff8800' });

/** The first name is the host. Everybody is connected, and sends `held` controls until told otherwise. */
export function roomOf(names, settings = {}, { fixture, maxPerAddress = 100 } = {}) {
  const clock = new Clock();
  const paddock = new Paddock(catalogue, clock, maxPerAddress);
  const programme = { ...programmeWith(catalogue, { circuit: '1', field: 4, laps: 1, ...settings }), fixture };
  const room = paddock.open(programme, 'here');
  const held = new Map();

  function join(name) {
    const member = room.seat(player(name));
    room.setConnected(member, true);
    held.set(member, IDLE);
    return member;
  }

  function wait(seconds, until = () => false) {
    for (let tick = 0; tick < seconds * 60 && !until(); tick++) {
      const { session } = room;
      for (const [member, controls] of held) {
        session?.drives.get(member.id)?.controls.offer(session.race.tick, session.race.tick, packControls(controls), 0);
      }
      clock.tick();
    }
  }

  function drop(member) {
    held.delete(member);
    room.setConnected(member, false);
  }

  const ask = (member, type, more = {}) => obey(room, catalogue, member, { type, ...more });
  const racerOf = (member) => room.session.race.racers[room.session.drives.get(member.id).index];
  const people = names.map(join);
  function startRacing() {
    ask(people[0], 'start', { force: true });
    wait(20, () => room.session.race.time > 0);
  }
  return { paddock, programme, room, people, held, join, drop, wait, ask, racerOf, startRacing };
}
