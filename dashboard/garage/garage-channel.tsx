// A garage, followed through its invitation.

import type { ReactNode } from 'react';
import { type Guidance, guide } from '../../sim/garage/guidance.ts';
import { nextStop, payoutAt } from '../../sim/garage/parts-run.ts';
import { formatTime, points, speedIn } from '../../sim/protocol/format.ts';
import { describeSeat, GARAGE_NAMESPACE, GarageLink, type GarageState } from '../../sim/protocol/garage.ts';
import type { Channel, Ending } from '../channel.ts';
import { openSocket } from '../feed/open-socket.ts';
import { paintHints } from '../panels/hints.ts';
import { LABEL, STRONG } from '../panels/marks.ts';
import { paintSplash } from '../panels/splash.ts';
import { Column, Pane, Panel, Row } from '../terminal/pane.tsx';
import type { Region } from '../terminal/region.ts';
import type { Size } from '../terminal/terminal.ts';
import { badge } from '../terminal/theme.ts';
import { carRows, paintCars } from './cars-table.ts';
import { paintBoard, paintRun } from './run-card.ts';
import { paintStreets } from './street-map.ts';

/** Rows of the run's panel, with its heading. */
const RUN_ROWS = 9;

/** The invitation in a garage's link. */
export const invitationIn = ({ pathname }: URL): string | undefined => /^\/garage\/([^/]+)\/?$/.exec(pathname)?.[1];

function paintPeople(region: Region, state: GarageState): void {
  if (state.people.length === 0) region.note('Nobody is here');
  for (const [y, person] of state.people.entries()) {
    region.spans(0, y, [
      ['▌', { fg: person.color }],
      [person.name, STRONG],
      [`  ${describeSeat(state, person)}`, LABEL],
    ]);
  }
}

export class GarageChannel implements Channel {
  readonly help = [];
  readonly isTyping = false;
  private readonly garage: GarageLink;
  private lastRun = '';

  constructor(
    private readonly origin: string,
    invitation: string,
  ) {
    this.garage = new GarageLink(openSocket(origin + GARAGE_NAMESPACE, { observe: invitation }));
    this.garage.onNews = (news) => {
      if (news.type === 'paid')
        this.lastRun = `${news.cargo}: ${points(news.paid)} parts in ${formatTime(news.payout.seconds, 1)}`;
    };
  }

  get title(): string {
    return this.garage.state ? `${this.garage.state.owner}'s garage` : 'A garage';
  }

  get notice(): string | null {
    const { link, refusal } = this.garage;
    if (link === 'connecting') return `Waiting for a server at ${this.origin}`;
    return refusal?.message ?? (link === 'reconnecting' ? `Lost ${this.origin}. Reconnecting` : null);
  }

  get ending(): Ending | null {
    const { refusal, state } = this.garage;
    return refusal && { message: refusal.message, kind: state ? 'lost' : 'refused' };
  }

  render({ columns, rows }: Size): ReactNode {
    const { state, sights, tick } = this.garage;
    if (!state) return <Pane paint={(region) => paintSplash(region, this.notice ?? 'Connecting')} />;
    const { run, board } = state;
    const cars = carRows(state, sights);
    const guidance = this.guidance();
    return (
      <>
        <Pane
          size={1}
          paint={(row) =>
            row.fill({ bg: 'bar' }).spans(0, 0, [
              [' GARAGE ', badge('amber')],
              [` ${this.title}`, STRONG],
            ])
          }
        />
        <Pane size={Math.min(cars.length + 1, rows - 2)} paint={(region) => paintCars(region, cars)} />
        <Row>
          <Column size={Math.min(columns, columns >= 110 ? 48 : 38)}>
            {run ? (
              <Panel
                size={RUN_ROWS}
                title="Parts run"
                aside={[[run.job.kind, LABEL]]}
                paint={(region) => paintRun(region, run, guidance, tick)}
              />
            ) : (
              <Panel size={board.length + 2} title="Job board" paint={(region) => paintBoard(region, board)} />
            )}
            <Panel
              title="People"
              aside={[[`${state.people.length}`, LABEL]]}
              paint={(region) => paintPeople(region, state)}
            />
          </Column>
          <Panel
            title="Streets"
            aside={[['G garage  × road closed', LABEL]]}
            paint={(region) => paintStreets(region, cars, run, guidance)}
          />
        </Row>
        <Pane size={1} paint={(row) => this.paintBottomBar(row)} />
      </>
    );
  }

  press(): void {}

  snapshot(): object | null {
    const { state, sights, tick, link } = this.garage;
    if (!state || link !== 'online') return null;
    const { run } = state;
    return {
      garage: state.owner,
      cars: carRows(state, sights).map(({ card: { name, carClass, owned }, sight, crew, where }) => ({
        name,
        carClass,
        owned,
        where,
        x: sight.x,
        y: sight.y,
        speedKph: speedIn('km/h', sight.speed),
        condition: sight.condition,
        ...Object.fromEntries(crew.map((person) => [person.seat?.role, person.name])),
      })),
      people: state.people.map((person) => ({ name: person.name, doing: describeSeat(state, person) })),
      run: run && {
        kind: run.job.kind,
        cargo: run.job.cargo,
        nextStop: nextStop(run).name,
        intact: run.intact,
        ...payoutAt(run, tick),
      },
    };
  }

  close(): void {
    this.garage.close();
  }

  private guidance(): Guidance | null {
    const { state, sights } = this.garage;
    return state?.run?.start ? guide(sights[state.run.start.place], state.run) : null;
  }

  private paintBottomBar(row: Region): void {
    const room = paintHints(row.fill({ bg: 'bar' }), [
      ['o', 'races, garages'],
      ['?', 'help'],
      ['q', 'quit'],
    ]);
    room.text(1, 0, this.notice ?? this.lastRun, { fg: this.notice ? 'caution' : 'healthy' });
  }
}
