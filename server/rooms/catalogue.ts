// The circuits and rosters that a room's settings can name.
import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { Entrant } from '../../sim/drivers/entrant.ts';
import type { CircuitOffer, RosterOffer } from '../../sim/protocol/room.ts';
import { buildTrack } from '../../sim/track/build-track.ts';
import type { Circuit, Track } from '../../sim/track/track.ts';
import { builtInCircuit, freshSeed } from '../built-in-circuits.ts';
import { readCircuit } from '../files/circuit-file.ts';
import { readRoster } from '../files/roster-file.ts';
import { LIMITS } from '../front/limits.ts';
import { Refused } from '../refused.ts';

const SERVERS_OWN = 'server';

const tracks = new WeakMap<Circuit, Track>();

/** Built once, and shared by every room on that circuit. */
export function trackOf(circuit: Circuit): Track {
  const track = tracks.get(circuit) ?? buildTrack(circuit);
  tracks.set(circuit, track);
  return track;
}

export class Catalogue {
  private readonly own: Circuit | undefined;
  private readonly recent = new LRUCache<string, Circuit>({ max: 16 });
  private readonly uploads = new LRUCache<string, { circuit?: Circuit; roster?: Entrant[] }>({
    maxSize: LIMITS.uploads,
  });

  /** `own` is the circuit of `--track`. */
  constructor(own?: Circuit) {
    this.own = own;
  }

  /** A client's choice is never a path: only the command line names files. */
  circuit(choice: string): CircuitOffer {
    if (this.own && (choice === '' || choice === SERVERS_OWN)) return { id: SERVERS_OWN, circuit: this.own };
    const id = choice || String(freshSeed());
    const circuit = this.uploads.get(id)?.circuit ?? this.recent.get(id) ?? builtInCircuit(id);
    if (!circuit) throw new Refused('unknown', 'The server has no such circuit. If it was a file, drop it again.');
    if (!this.uploads.has(id)) this.recent.set(id, circuit);
    return { id, circuit };
  }

  roster(id: string): readonly Entrant[] {
    const roster = id === '' ? [] : this.uploads.get(id)?.roster;
    if (!roster) throw new Refused('unknown', 'The server no longer has that roster. Drop its file again.');
    return roster;
  }

  addCircuit(fileName: string, text: string): CircuitOffer {
    const circuit = readCircuit(fileName, text);
    return { id: this.keep({ circuit }), circuit };
  }

  addRoster(fileName: string, text: string): RosterOffer {
    const roster = readRoster(fileName, text);
    return { id: this.keep({ roster }), name: fileName, drivers: roster.length };
  }

  private keep(upload: { circuit?: Circuit; roster?: Entrant[] }): string {
    const json = JSON.stringify(upload);
    const id = `file-${createHash('sha256').update(json).digest('base64url').slice(0, 22)}`;
    this.uploads.set(id, upload, { size: json.length });
    return id;
  }
}
