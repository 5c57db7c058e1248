import { io, type Socket } from 'socket.io-client';
import { SOCKET_OPTIONS } from '../../sim/protocol/link.ts';
import { PROTOCOL_VERSION } from '../../sim/protocol/version.ts';

/** `url` is the server's origin, then any namespace. `auth` is asked again at each reconnection. */
export const openSocket = (url: string, auth: () => object): Socket =>
  io(url, { ...SOCKET_OPTIONS, auth: (give) => give({ version: PROTOCOL_VERSION, ...auth() }) });
