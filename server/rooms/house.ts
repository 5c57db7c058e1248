// The rolling AI race, so that there is always something to watch. It stands still while nobody looks.
import { DEFAULT_SETTINGS, HOUSE } from '../../sim/protocol/room.ts';
import { ticksIn } from '../clock.ts';
import type { Catalogue } from './catalogue.ts';
import type { Programme } from './line-up.ts';
import { Room } from './room.ts';
import { createRoomData } from './room-data.ts';

/** s. It runs for this long after its snapshot is asked for. */
const AWAKE_FOR = 20;
/** s, from the last car's flag to the next grid. */
const INTERVAL = 15;

export class House {
  readonly room: Room;
  private readonly catalogue: Catalogue;
  /** Ticks. */
  private awake = 0;
  private finishedFor = 0;
  /** The next race's, once it is ready. */
  private circuit = '';

  constructor(catalogue: Catalogue) {
    this.catalogue = catalogue;
    this.room = new Room({ data: createRoomData(this.programme(), '', HOUSE), session: null }, () => ({}));
    this.room.start();
  }

  wake(): void {
    this.awake = ticksIn(AWAKE_FOR);
  }

  tick(): void {
    const { room } = this;
    if (--this.awake < 0 && room.status().viewers === 0) return;
    room.tick();
    this.finishedFor = room.data.stage === 'results' ? this.finishedFor + 1 : 0;
    if (this.finishedFor === 1) void this.prepareNext();
    if (this.finishedFor < ticksIn(INTERVAL)) return;
    room.data.programme = this.programme();
    room.start('race');
  }

  private async prepareNext(): Promise<void> {
    this.circuit = await this.catalogue.prepare('').catch(() => '');
  }

  private programme(): Programme {
    const { id, circuit } = this.catalogue.circuit(this.circuit);
    const settings = { ...DEFAULT_SETTINGS, circuit: id, laps: 10, difficulty: 'legend', damage: 'full' } as const;
    return { settings, circuit, fixture: { kind: HOUSE } };
  }
}
