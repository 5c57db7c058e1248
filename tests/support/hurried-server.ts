// A real server in a process of its own, whose races run many times too fast with a crash-prone AI in each seat.
// It takes a data directory, and prints its address.
import { startGameServer } from '../../server/game-server.ts';
import { offerControls, steadily } from './careers.ts';

const { front, paddock } = await startGameServer({
  port: 0,
  host: '127.0.0.1',
  maxPerAddress: 1e5,
  data: process.argv[2],
});

function clumsy(race, racer) {
  const controls = steadily(race, racer);
  return race.tick % 7000 > 6880 ? { ...controls, throttle: 1, brake: 0, steer: 0 } : controls;
}

setInterval(() => {
  for (let tick = 0; tick < 300; tick++) {
    for (const room of paddock.rooms.values()) {
      room.data.paused = false;
      offerControls(room, clumsy);
      if (room.data.stage === 'results') room.close();
    }
    front.clock.tick();
  }
}, 1);
console.log(front.url);
