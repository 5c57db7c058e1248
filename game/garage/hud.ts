// All that the garage page lays over the world, besides the career's desk.
import type { Guidance } from '../../sim/garage/guidance.ts';
import { isOnPremises } from '../../sim/garage/premises.ts';
import { placeName } from '../../sim/garage/whereabouts.ts';
import { describeSeat, type GarageState } from '../../sim/protocol/garage.ts';
import type { Point } from '../camera/camera.ts';
import { createDashPanel } from '../hud/dash-panel.ts';
import type { Command } from '../input/actions.ts';
import type { Input } from '../input/input.ts';
import { controlName, type Device } from '../input/key-names.ts';
import { createTouchControls } from '../input/touch-controls.ts';
import { keyCap, label } from '../ui/buttons.ts';
import { el, setChildren, setShown, setText, setVariable, withAttributes } from '../ui/dom.ts';
import type { GarageView } from './connection.ts';
import { createDistrictMap } from './district-map.ts';
import { isIndoors } from './garage-camera.ts';
import type { Offer } from './offers.ts';
import { RunPanel } from './run-panel.ts';
import './garage.css';

function keysFor({ me, sight }: GarageView, offer: Offer | null): [Command, string][] {
  const home = isOnPremises(sight);
  const keys: ([Command, string] | false | null)[] = [
    me.seat ? ['use', 'Get out'] : ['boost', 'Run'],
    me.seat && ['horn', 'Horn'],
    home
      ? (me.seat !== null || Boolean(offer?.command)) && ['reset', 'Workbench']
      : ['reset', me.seat?.role === 'driver' ? 'Tow home' : 'Walk home'],
    home && !me.seat && ['compound', me.isOwner ? 'Race' : 'Season'],
    home && ['pit', 'Parts runs'],
    ['pause', home ? 'Menu, invite' : 'Menu'],
  ];
  return keys.flatMap((key) => (key ? [key] : []));
}

/** A pad's stick and a thumb need no telling. */
function movingKeys(device: Device, verb: string): HTMLElement | false {
  const names = (['throttle', 'left', 'brake', 'right'] as const).map((action) => controlName(action, device));
  return (device === 'keys' || device === 'mouse') && el('span', '', keyCap(names.join('')), verb);
}

const peopleRows = (state: GarageState): HTMLElement[] =>
  state.people.map((person) =>
    setVariable(
      el('li', '', el('b', '', person.name), el('small', '', describeSeat(state, person))),
      '--color',
      person.color,
    ),
  );

export class GarageHud {
  readonly element: HTMLElement;
  private readonly people = withAttributes(el('ul', 'panel people'), { 'aria-label': 'People here' });
  private readonly keys = el('nav', 'panel keys');
  private readonly prompt = el('button', 'prompt');
  private readonly banner = withAttributes(el('div', 'news'), { role: 'status' });
  private readonly run = new RunPanel();
  private readonly map = createDistrictMap();
  private readonly street = label();
  private readonly corner = el('section', 'panel corner-map', this.map.element, this.street);
  private readonly dash = createDashPanel();
  private readonly touch;
  /** What each part was last drawn from. */
  private readonly drawn = new Map<Element, unknown>();

  constructor(private readonly input: Input) {
    this.touch = createTouchControls(input, ['brake', 'boost', 'handbrake']);
    const left = el('div', 'left', this.run.element, this.people);
    const parts = [this.prompt, left, this.corner, this.keys, this.dash.element, this.banner, this.touch.element];
    this.element = el('div', 'garage-hud', ...parts);
    input.bindButton(this.prompt, 'use');
    // A button that kept the focus would be pressed again by the handbrake.
    this.element.addEventListener('mousedown', (event) => event.preventDefault());
  }

  /** A headline and a sentence, for a few seconds. */
  announce(headline: string, sentence: string, color = 'var(--amber)'): void {
    setChildren(
      this.banner,
      setVariable(el('div', 'panel banner', el('h1', '', headline), el('p', '', sentence)), '--color', color),
    );
  }

  /** `offerAt` is where the offer is on the screen, as shares of its size. */
  update(view: GarageView, guidance: Guidance | null, offer: Offer | null, offerAt: Point): void {
    const { state, me, sight } = view;
    const { device } = this.input;
    const driving = me.seat !== null && !isIndoors(sight);
    this.element.classList.toggle('away', !isOnPremises(sight));
    this.element.classList.toggle('driving', driving);
    this.element.classList.toggle('on-foot', me.seat?.role !== 'driver');
    this.touch.update();

    setShown(this.people, state.people.length > 1);
    this.redraw(this.people, state, () => setChildren(this.people, ...peopleRows(state)));
    const keys = keysFor(view, offer);
    this.redraw(this.keys, `${device} ${me.seat?.role} ${driving} ${keys}`, () =>
      setChildren(
        this.keys,
        me.seat?.role !== 'passenger' && !driving && movingKeys(device, me.seat ? 'Drive' : 'Walk'),
        ...keys.map((key) => this.keyButton(...key)),
      ),
    );

    setShown(this.prompt, offer !== null);
    if (offer) {
      const key = (offer.command || offer.opens) && device !== 'touch' && keyCap(controlName('use', device));
      this.redraw(this.prompt, device + offer.verb + offer.name, () =>
        setChildren(this.prompt, key, el('span', '', `${offer.verb} `, el('b', '', offer.name))),
      );
      setVariable(this.prompt, '--x', `${(offerAt.x * 100).toFixed(2)}%`);
      setVariable(this.prompt, '--y', `${(offerAt.y * 100).toFixed(2)}%`);
    }

    setShown(this.dash.element, driving);
    if (me.seat && driving) this.dash.update(state.cars[me.seat.place].carClass, sight);
    setShown(this.run.element, guidance !== null && !isIndoors(sight));
    if (state.run && guidance) this.run.update(state.run, guidance, view.tick);
    setShown(this.corner, !isOnPremises(sight) || (driving && guidance !== null));
    if (!this.corner.hidden) this.drawMap(view, guidance);
  }

  private drawMap({ state: { run }, sight }: GarageView, guidance: Guidance | null): void {
    this.map.showYou(sight);
    setText(this.street, placeName(sight));
    this.redraw(this.corner, guidance, () =>
      this.map.showRoute(
        guidance?.path ?? [],
        guidance?.shortCut?.path ?? [],
        run?.job.stops.slice(run.reached) ?? [],
        (run?.reached ?? 0) + 1,
      ),
    );
  }

  private keyButton(command: Command, text: string): HTMLElement {
    const { input } = this;
    const element = el('button', '', input.device !== 'touch' && keyCap(controlName(command, input.device)), text);
    if (command === 'horn' || command === 'boost') input.bindButton(element, command);
    else element.addEventListener('click', () => input.onCommand(command));
    return element;
  }

  private redraw(part: Element, source: unknown, draw: () => void): void {
    if (this.drawn.get(part) !== source) draw();
    this.drawn.set(part, source);
  }
}
