// A checkpoint is lines of JSON: a header, the room, its circuit, and its race if it has one. The last two stand apart
// so that they are not written out afresh inside the room. In version 1, the room's line holds them.
import { crc32 } from 'node:zlib';
import { InputError } from '../../sim/input-error.ts';
import { constantJson, jsonIn } from '../../sim/json.ts';
import type { SavedRoom } from '../rooms/room-data.ts';

const FORMAT = 'attrition-checkpoint';
/** Raised whenever the shape of `SavedRoom` changes. */
const VERSION = 2;

/** The server that wrote it. */
export interface Owner {
  readonly pid: number;
  readonly port: number;
}

export function encodeCheckpoint({ data, session }: SavedRoom, owner: Owner): Buffer {
  const { circuit, ...programme } = data.programme;
  const room = JSON.stringify({ data: { ...data, programme }, session: session && { events: session.events } });
  const body = Buffer.from(`${room}\n${constantJson(circuit)}\n${session?.race ?? ''}`);
  const header = { format: FORMAT, version: VERSION, owner, checksum: crc32(body) };
  return Buffer.concat([Buffer.from(`${JSON.stringify(header)}\n`), body]);
}

function roomIn(body: string): SavedRoom {
  const [room, circuit, race] = body.split('\n');
  const saved = JSON.parse(room);
  if (circuit) saved.data.programme.circuit = JSON.parse(circuit);
  if (race) saved.session.race = race;
  return saved;
}

/** Throws an `InputError` that says what is wrong with it. */
export function decodeCheckpoint(file: Buffer): { saved: SavedRoom; owner: Owner } {
  const end = file.indexOf('\n') + 1;
  const header = jsonIn<{ format?: unknown; version?: unknown; owner?: Owner; checksum?: unknown }>(
    String(file.subarray(0, end)),
  );
  const body = file.subarray(end);
  if (header?.format === FORMAT && typeof header.version === 'number' && header.version > VERSION) {
    throw new InputError(`A newer Attrition wrote it (format ${header.version}; this one reads up to ${VERSION}).`);
  }
  if (header?.format !== FORMAT || !header.owner || header.checksum !== crc32(body)) {
    throw new InputError('It is damaged or cut off.');
  }
  return { saved: roomIn(body.toString()), owner: header.owner };
}
