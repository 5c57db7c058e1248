// Circuits as the career's screens show them. Building one takes a few frames' time, so each is built once, in turn.
import { circuitOf } from '../../sim/career/calendar.ts';
import { buildTrack } from '../../sim/track/build-track.ts';
import type { Circuit, Track } from '../../sim/track/track.ts';
import { el } from '../ui/dom.ts';
import { circuitMap } from '../ui/minimap.ts';

interface Venue {
  readonly circuit: Circuit;
  readonly track: Promise<Track>;
}

const venues = new Map<string, Venue>();

export function venueOf(id: string): Venue {
  const known = venues.get(id);
  if (known) return known;
  const circuit = circuitOf(id);
  const track = new Promise<Track>((resolve) => setTimeout(() => resolve(buildTrack(circuit))));
  venues.set(id, { circuit, track });
  return { circuit, track };
}

/** Its map, on the colour of its landscape. */
export function venueMap(id: string): HTMLElement {
  const { circuit, track } = venueOf(id);
  const element = el('div', `venue ${circuit.landscape}`);
  void track.then((built) => element.append(circuitMap(built)));
  return element;
}
