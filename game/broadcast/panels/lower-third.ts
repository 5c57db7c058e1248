// Who is on screen and the state of their car, under a line about them or from their radio.
import type { Entrant } from '../../../sim/drivers/entrant.ts';
import { counted, formatTime } from '../../../sim/protocol/format.ts';
import { type CarView, type RaceView, stintAge } from '../../../sim/protocol/race-view.ts';
import { TICKS_PER_SECOND } from '../../../sim/tuning/clock.ts';
import { label } from '../../ui/buttons.ts';
import { compoundBadge, setCompound } from '../../ui/compound.ts';
import { el, setAttribute, setShown, setText, setVariable } from '../../ui/dom.ts';
import { createConditionGauges } from '../../ui/gauge.ts';
import { pitWallReaction, pitWallReport } from '../radio.ts';
import type { Panel } from '../viewer.ts';
import { key, region } from './controls.ts';

type Banner = 'driver' | 'radio';

interface LowerThirdOptions {
  /** They take turns in this order. */
  readonly banners?: readonly Banner[];
  readonly size?: 'regular' | 'compact';
  /** Gives the card a button that opens the driver. */
  readonly onOpen?: (entrant: Entrant) => void;
}

/** Each line stays up this long, ticks. */
const TURN = 7 * TICKS_PER_SECOND;

const fact = (name: string, value: HTMLElement): HTMLElement => el('span', 'pair', label(name), value);

function createCard(onOpen: LowerThirdOptions['onOpen']): Required<Pick<Panel, 'element' | 'update'>> {
  const [rank, team, firstName, surname] = [el('strong'), label(), el('small'), el('span')];
  const [age, stops, best] = [el('span'), el('span'), el('span')];
  const compound = compoundBadge();
  const gauges = createConditionGauges();
  let shown: Entrant | undefined;
  const open = onOpen && key('open', () => shown && onOpen(shown), 'Open');
  const facts = el('div', 'facts', compound, age, fact('Stops', stops), fact('Best', best));
  const who = el('div', 'who', el('div', 'team', team, open), el('h1', '', firstName, surname), facts);
  const element = el('div', 'panel card', rank, who, el('div', 'condition', gauges.element));
  return {
    element,
    update(_view, car) {
      shown = car.entrant;
      const { id, name, timingName, number, color } = shown;
      const split = name.endsWith(timingName) ? name.length - timingName.length : 0;
      setAttribute(element, 'data-car', id);
      setVariable(element, '--car', color);
      setText(rank, car.rank);
      setText(team, `${shown.team.name === name ? '' : `${shown.team.name} · `}Car ${number}`);
      setText(firstName, name.slice(0, split));
      setText(surname, name.slice(split));
      setCompound(compound, car.compound);
      setText(age, counted(stintAge(car), 'lap'));
      setText(stops, car.stints.length - 1);
      setText(best, car.bestLap === null ? '–' : formatTime(car.bestLap));
      gauges.update(car.condition);
    },
  };
}

/** A driver's first line describes them. Any others are theirs on the radio, in turn with the pit wall's. */
function lineFor(view: RaceView, car: CarView, banners: readonly Banner[], turn: number) {
  const [character, ...sayings] = car.entrant.raceData;
  const hasRadio = banners.includes('radio');
  const reaction = hasRadio ? pitWallReaction(view, car) : undefined;
  if (reaction) return { banner: 'radio', from: 'Pit wall', text: reaction };
  if (character && banners[turn % banners.length] === 'driver')
    return { banner: 'driver', from: 'Driver', text: character };
  if (!hasRadio) return undefined;
  const saying = sayings.at(Math.floor(turn / banners.length) % (sayings.length + 1));
  if (saying && car.status === 'running') return { banner: 'radio', from: car.entrant.code, text: `“${saying}”` };
  return { banner: 'radio', from: 'Pit wall', text: pitWallReport(view, car) };
}

export function createLowerThird(options: LowerThirdOptions = {}): Panel {
  const { banners = ['driver', 'radio'], size = 'regular', onOpen } = options;
  const card = banners.includes('driver') ? createCard(onOpen) : undefined;
  const [from, text] = [label(), el('p')];
  const strip = el('div', 'panel radio', from, text);
  let subject = { id: '', since: 0 };
  setShown(strip, false);
  return {
    element: region('Driver', `lower-third ${size}`, strip, card?.element),
    update(view, car) {
      if (subject.id !== car.entrant.id || subject.since > view.tick)
        subject = { id: car.entrant.id, since: view.tick };
      const line = lineFor(view, car, banners, Math.floor((view.tick - subject.since) / TURN));
      card?.update(view, car);
      setShown(strip, line !== undefined);
      if (!line) return;
      setAttribute(strip, 'data-banner', line.banner);
      setText(from, line.from);
      setText(text, line.text);
    },
  };
}
