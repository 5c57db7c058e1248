import type { Entrant } from '../drivers/entrant.ts';
import type { Track } from '../track/track.ts';

/** The index into `track.pit.boxes` of an entrant's box. Team-mates share one, as do teams when there are too many. */
export function pitBoxOf(track: Track, entrants: readonly Entrant[], index: number): number {
  const teams = [...new Set(entrants.map((entrant) => entrant.team.id))].sort();
  return teams.indexOf(entrants[index].team.id) % track.pit.boxes.length;
}
