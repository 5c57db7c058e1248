import type { RaceEvent } from '../../race/events.ts';
import type { RaceSetup } from '../../race/setup.ts';
import { isKeyframe } from './frame-codec.ts';
import { eventsIn, type Opening, packetOf, recordsOf } from './records.ts';

/** The least of a feed that must be kept to let someone join it now. */
export class Backlog {
  private readonly setup: RaceSetup;
  private readonly events: RaceEvent[];
  private records: string[] = [];

  constructor({ setup, events, packet }: Opening) {
    this.setup = setup;
    this.events = [...events];
    this.push(packet);
  }

  push(packet: string): void {
    for (const record of recordsOf(packet)) {
      if (isKeyframe(record)) {
        this.events.push(...this.records.flatMap(eventsIn));
        this.records = [];
      }
      this.records.push(record);
    }
  }

  allEvents(): RaceEvent[] {
    return this.events.concat(this.records.flatMap(eventsIn));
  }

  opening(): Opening {
    return { setup: this.setup, events: [...this.events], packet: packetOf(this.records) };
  }
}
