// All of the career that the garage page shows: the strip at the top left, the workbench, and the career's sheet.
import { nextRound } from '../../sim/career/calendar.ts';
import type { CareerView } from '../../sim/protocol/career-messages.ts';
import { points } from '../../sim/protocol/format.ts';
import { SERIES } from '../../sim/tuning/career.ts';
import { controlName } from '../input/key-names.ts';
import type { Cockpit } from '../play/cockpit.ts';
import { el, setChildren, setShown, withAttributes } from '../ui/dom.ts';
import { settings } from '../ui/settings.ts';
import { CareerLink } from './career-link.ts';
import { isPageName, openHub, type PageName } from './hub.ts';
import { Office } from './office.ts';
import { action, fact, stop } from './pieces.ts';
import { NAMELESS } from './token.ts';
import { venueOf } from './venues.ts';
import { openWorkbench, workbenchSheet } from './workbench.ts';
import './desk.css';

export class Desk {
  private readonly office: Office;
  private readonly strip = el('header', 'panel desk-strip');
  private readonly bench = el('div', 'desk-bench');
  private readonly warning = withAttributes(el('p', 'desk-warning'), { role: 'alert' });
  private readonly element = el('div', 'career desk', this.strip, this.bench);
  private slot: number | null = null;
  private greeted = false;

  constructor(cockpit: Cockpit, link: CareerLink) {
    this.office = new Office(cockpit, link);
    cockpit.overlay.append(this.element, this.warning);
    // A button that kept the focus would be pressed again by the handbrake.
    this.element.addEventListener('mousedown', (event) => event.preventDefault());
    link.onChange(() => this.refresh());
  }

  /** Shows the sheet of the car in a slot, without taking the keys. */
  showCar(slot: number | null): void {
    if (slot === this.slot) return;
    this.slot = slot;
    this.bench.classList.remove('redrawn');
    this.drawBench();
  }

  openWorkbench(slot: number): void {
    if (this.office.link.view) openWorkbench(this.office, slot);
  }

  open(page: PageName): void {
    if (this.office.link.view) openHub(this.office, page);
  }

  /** A warning that damage cannot be saved shows even while the rest is hidden. */
  setShown(shown: boolean): void {
    setShown(this.element, shown);
  }

  private refresh(): void {
    const { view } = this.office.link;
    if (!view) return;
    this.drawStrip(view);
    this.bench.classList.add('redrawn');
    this.drawBench();
    setChildren(this.warning, view.own?.problem);
    if (!this.greeted) this.greet(view);
  }

  private drawStrip({ career, own }: CareerView): void {
    const round = nextRound(career);
    const series = SERIES[career.season.carClass];
    const season = round
      ? fact(
          own?.underway ? 'Under way' : `Round ${round.number} of ${series.rounds}`,
          venueOf(round.circuit).circuit.name,
        )
      : fact(series.name, 'Season over');
    const link = (page: PageName, content: HTMLElement): HTMLElement =>
      stop(`strip ${page}`, '', () => this.open(page), content);
    setChildren(
      this.strip,
      link(own ? 'profile' : 'wall', el('h1', '', own ? 'The workshop' : `${career.name}’s garage`)),
      link('season', season),
      own && link('dealer', fact('Parts', points(career.parts))),
      stop('strip race', 'go', () => this.open('season'), own ? 'Race' : 'Season'),
    );
  }

  private drawBench(): void {
    const { office, slot } = this;
    const { view } = office.link;
    if (slot === null || !view) return setChildren(this.bench);
    const key = controlName('reset', office.cockpit.input.device);
    setChildren(
      this.bench,
      workbenchSheet(
        office,
        view,
        slot,
        action('Workbench', () => this.openWorkbench(slot), { key }),
      ),
    );
  }

  /** A name given in only one of the career and the settings goes to the other. The address may ask for a page. */
  private greet({ career, own }: CareerView): void {
    this.greeted = true;
    const { name } = settings.current;
    if (own && name && career.name === NAMELESS) void this.office.send({ type: 'rename', name });
    if (own && !name && career.name !== NAMELESS) settings.change({ name: career.name });
    const page = location.hash.slice(1);
    if (!isPageName(page)) return;
    history.replaceState(null, '', location.pathname);
    this.open(page);
  }
}

/** With an invitation, it shows that garage's career, and offers nothing that spends. */
export const openDesk = (cockpit: Cockpit, token: string, invite?: string): Desk =>
  new Desk(cockpit, new CareerLink(token, invite));
