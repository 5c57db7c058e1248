// A checkpoint is two lines of JSON: a header, then the room.

import { crc32 } from 'node:zlib';
import { InputError } from '../../sim/input-error.ts';
import { jsonIn } from '../../sim/json.ts';
import type { SavedRoom } from '../rooms/room-data.ts';

const FORMAT = 'attrition-checkpoint';
/** Raised whenever the shape of `SavedRoom` changes. */
const VERSION = 1;

/** The server that wrote it. */
export interface Owner {
  readonly pid: number;
  readonly port: number;
}

export function encodeCheckpoint(saved: SavedRoom, owner: Owner): Buffer {
  const body = Buffer.from(JSON.stringify(saved));
  const header = { format: FORMAT, version: VERSION, owner, checksum: crc32(body) };
  return Buffer.concat([Buffer.from(`${JSON.stringify(header)}\n`), body]);
}

/** Throws an `InputError` that says what is wrong with it. */
export function decodeCheckpoint(file: Buffer): { saved: SavedRoom; owner: Owner } {
  const end = file.indexOf('\n') + 1;
  const header = jsonIn<{ format?: unknown; version?: unknown; owner?: Owner; checksum?: unknown }>(
    String(file.subarray(0, end)),
  );
  const body = file.subarray(end);
  if (header?.format === FORMAT && typeof header.version === 'number' && header.version !== VERSION) {
    const age = header.version > VERSION ? 'A newer' : 'An older';
    throw new InputError(`${age} Attrition wrote it (format ${header.version}; this one reads ${VERSION}).`);
  }
  if (header?.format !== FORMAT || !header.owner || header.checksum !== crc32(body)) {
    throw new InputError('It is damaged or cut off.');
  }
  return { saved: JSON.parse(body.toString()), owner: header.owner };
}
