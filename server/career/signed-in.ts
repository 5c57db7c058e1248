// The sockets that a profile's tokens have opened, so that cancelling a token also ends what it is doing.
import type { Socket } from 'socket.io';
import { dismiss } from '../front/gate.ts';
import type { Profile } from './profile.ts';

const tokens = new WeakMap<Profile, Map<Socket, string>>();

export function whileSignedIn(socket: Socket, profile: Profile, token: string): void {
  const open = tokens.get(profile) ?? new Map<Socket, string>();
  tokens.set(profile, open.set(socket, token));
  socket.once('disconnect', () => open.delete(socket));
}

export function signOutOthers(profile: Profile, kept: string): void {
  for (const [socket, token] of tokens.get(profile) ?? []) {
    if (token !== kept) dismiss(socket, { reason: 'removed', message: 'This browser was signed out from another.' });
  }
}
