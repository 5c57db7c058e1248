import { io } from 'socket.io-client';
import { type ClientSocket, SOCKET_OPTIONS } from '../../sim/protocol/link.ts';
import { PROTOCOL_VERSION } from '../../sim/protocol/version.ts';

/** `url` is the server's origin, then any namespace. */
export const openSocket = (url: string, auth: object): ClientSocket =>
  io(url, { ...SOCKET_OPTIONS, auth: { version: PROTOCOL_VERSION, ...auth } });
