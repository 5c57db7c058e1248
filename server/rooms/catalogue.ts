// The circuits and rosters that a room's settings can name.
import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { Entrant } from '../../sim/drivers/entrant.ts';
import type { CircuitOffer, RosterOffer } from '../../sim/protocol/room.ts';
import { buildTrack } from '../../sim/track/build-track.ts';
import type { Circuit, Track } from '../../sim/track/track.ts';
import { builtInCircuit, freshSeed } from '../built-in-circuits.ts';
import { LIMITS } from '../front/limits.ts';
import { Refused } from '../refused.ts';
import { builder, reader } from './surveyor.ts';

const SERVERS_OWN = 'server';

const tracks = new WeakMap<Circuit, Track>();

/** Built once, and shared by every room on that circuit. */
export function trackOf(circuit: Circuit): Track {
  const track = tracks.get(circuit) ?? buildTrack(circuit);
  tracks.set(circuit, track);
  return track;
}

/** So that `trackOf` need not build it between ticks. */
export async function prepareTrack(circuit: Circuit): Promise<void> {
  if (tracks.has(circuit)) return;
  const track = await builder.run('buildTrack', circuit);
  if (!tracks.has(circuit)) tracks.set(circuit, Object.assign(track, { circuit }));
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
    const id = this.idOf(choice);
    return this.offer(id, this.known(id) ?? builtInCircuit(id));
  }

  /** The same, without delaying a tick. */
  async preview(choice: string): Promise<CircuitOffer> {
    const id = this.idOf(choice);
    const circuit = this.known(id) ?? (await builder.run('builtInCircuit', id));
    return this.offer(id, this.known(id) ?? circuit);
  }

  /** Gives an id that `circuit` and then `trackOf` can answer at once. */
  async prepare(choice: string): Promise<string> {
    const { id, circuit } = await this.preview(choice);
    await prepareTrack(circuit);
    return id;
  }

  roster(id: string): readonly Entrant[] {
    const roster = id === '' ? [] : this.uploads.get(id)?.roster;
    if (!roster) throw new Refused('unknown', 'The server no longer has that roster. Drop its file again.');
    return roster;
  }

  async addCircuit(fileName: string, text: string): Promise<CircuitOffer> {
    const circuit = await reader.run('readCircuit', fileName, text);
    return { id: this.keep({ circuit }), circuit };
  }

  async addRoster(fileName: string, text: string): Promise<RosterOffer> {
    const roster = await reader.run('readRoster', fileName, text);
    return { id: this.keep({ roster }), name: fileName, drivers: roster.length };
  }

  private idOf(choice: string): string {
    return choice || (this.own ? SERVERS_OWN : String(freshSeed()));
  }

  private known(id: string): Circuit | undefined {
    return id === SERVERS_OWN ? this.own : (this.uploads.get(id)?.circuit ?? this.recent.get(id));
  }

  private offer(id: string, circuit: Circuit | undefined): CircuitOffer {
    if (!circuit) throw new Refused('unknown', 'The server has no such circuit. If it was a file, drop it again.');
    if (!this.uploads.has(id)) this.recent.set(id, circuit);
    return { id, circuit };
  }

  private keep(upload: { circuit?: Circuit; roster?: Entrant[] }): string {
    const json = JSON.stringify(upload);
    const id = `file-${createHash('sha256').update(json).digest('base64url').slice(0, 22)}`;
    this.uploads.set(id, upload, { size: json.length });
    return id;
  }
}
