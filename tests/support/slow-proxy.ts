// A loopback TCP proxy that delays each direction, and keeps its order as TCP does.
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

/** A round trip takes `roundTrip` ms, give or take up to `jitter`. */
export async function slowProxy(port, { roundTrip, jitter }) {
  const sockets = new Set();
  function carry(from, to) {
    let last = Promise.resolve();
    const later = (deliver) => {
      last = Promise.all([last, sleep((roundTrip + (Math.random() * 2 - 1) * jitter) / 2)]).then(deliver);
    };
    sockets.add(from.setNoDelay());
    from.on('data', (chunk) => later(() => to.write(chunk)));
    from.on('close', () => later(() => to.end()));
    from.on('error', () => {});
  }
  const proxy = createServer((client) => {
    const server = connect(port, '127.0.0.1');
    carry(client, server);
    carry(server, client);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${proxy.address().port}`,
    stop() {
      for (const socket of sockets) socket.destroy();
      proxy.close();
    },
  };
}
