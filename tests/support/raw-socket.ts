// socket.io by hand over a bare websocket: cheap enough for thousands, and free to break the rules.
import { once } from 'node:events';
import WebSocket from 'ws';

const dial = (url, options = {}) =>
  new WebSocket(`${url.replace('http', 'ws')}/socket.io/?EIO=4&transport=websocket`, {
    perMessageDeflate: false,
    ...options,
  });

/** Resolves once the server has answered `auth`. If it refused, the socket's `refusal` says why. */
export async function rawSocket(url, auth, options) {
  const socket = dial(url, options);
  await once(socket, 'message');
  socket.on('error', () => {});
  socket.on('message', (data) => data.length === 1 && socket.send('3'));
  socket.send(`40${JSON.stringify(auth)}`);
  const answer = String((await once(socket, 'message'))[0]);
  return Object.assign(socket, { refusal: answer.startsWith('44') ? JSON.parse(answer.slice(2)).data : null });
}
