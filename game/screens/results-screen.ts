import { counted, formatResult, formatTime } from '../../sim/protocol/format.ts';
import type { CarView, RaceView } from '../../sim/protocol/race-view.ts';
import type { RoomState } from '../../sim/protocol/room.ts';
import type { Classified } from '../../sim/race/events.ts';
import { button, label } from '../ui/buttons.ts';
import { dialog } from '../ui/dialog.ts';
import { el, setShown, setText } from '../ui/dom.ts';
import { teamStripe } from '../ui/tower-row.ts';
import { carPortrait } from './car-portrait.ts';
import { createGoButton } from './go-button.ts';
import { lapSheet } from './lap-sheet.ts';
import { raceCost } from './race-cost.ts';
import { replayButtons } from './replay-buttons.ts';
import { isHost, type RoomScreen, type Send } from './room-parts.ts';
import './results-screen.css';

interface ResultsActions {
  readonly send: Send;
  setUp(): void;
  leave(): void;
  report(problem: string): void;
}

const placesGained = (places: number): HTMLElement =>
  el('span', `gained ${places > 0 ? 'up' : places < 0 ? 'down' : ''}`, places ? Math.abs(places) : '');

function classification(view: RaceView, results: readonly Classified[], own: CarView | undefined): HTMLElement {
  const racing = view.setup.session === 'race';
  const rows = results.map((result) => {
    const car = view.byId.get(result.id) as CarView;
    const fastest = racing && view.fastestLap?.car === car;
    return el(
      'div',
      `row ${car === own ? 'mine' : ''}`,
      el('b', 'rank', result.rank),
      teamStripe(car.entrant.color),
      el('span', 'name', result.name),
      result.penaltySeconds > 0 && el('span', 'chip penalty', `+${result.penaltySeconds} s`),
      fastest && el('span', 'chip on fastest', 'Fastest'),
      el('span', 'team', car.entrant.team.name),
      racing && placesGained(car.index + 1 - result.rank),
      el('span', 'gap', result.bestLap === null ? '–' : formatTime(result.bestLap)),
      el('span', 'gap', formatResult(view.setup.session, result, results[0])),
    );
  });
  const head = el('div', 'row head', el('span', 'name'), label('Best lap'), label(racing ? 'Time' : 'Gap'));
  return el('div', 'classification', head, ...rows);
}

function headline({ setup }: RaceView, own: Classified | undefined, winner: Classified): string {
  if (!own)
    return winner.finished ? `${winner.name} ${setup.session === 'race' ? 'wins' : 'is quickest'}` : 'No finishers';
  if (setup.session === 'trial') return own.bestLap === null ? 'No time set' : formatTime(own.bestLap);
  if (setup.session === 'qualifying') return own.rank === 1 ? 'Pole position' : `You start P${own.rank}`;
  if (!own.finished) return 'Did not finish';
  if (own.rank === 1) return 'You win';
  const gained = setup.entrants.findIndex(({ id }) => id === own.id) + 1 - own.rank;
  if (own.rank <= 3 && setup.entrants.length > 3) return 'On the podium';
  return gained > 1 ? `Up ${gained} places` : 'You made the flag';
}

/** `index` is the player's car, if they had one. */
export function resultsScreen(
  first: RoomState,
  view: RaceView,
  results: readonly Classified[],
  index: number | null,
  { send, setUp, leave, report }: ResultsActions,
): RoomScreen {
  const { setup } = view;
  const car = index === null ? undefined : view.cars[index];
  const own = results.find(({ id }) => id === car?.entrant.id);
  // The car drives on after the flag, but is kept as it crossed the line.
  const condition = (own?.finished && first.you.condition) || car?.condition;
  const qualified = setup.session === 'qualifying';
  const repeats = first.fixture === null && !qualified;
  const again = createGoButton(send, qualified ? 'To the grid' : 'Race again', 'keep');
  if (repeats && car && first.settings.cars === 'equal') again.go.append(el('small', '', 'This car, repaired'));
  let room = first;
  const newCar = button('New car', () =>
    send(isHost(room) ? { type: 'start', car: 'new', force: true } : { type: 'ready', ready: true, car: 'new' }),
  );
  const change = button('Set-up', () => (room.members.length > 1 ? send({ type: 'lobby' }) : setUp()));
  const exit = button(first.fixture ? 'Back to the garage' : 'Leave', leave, {
    kind: first.next ? undefined : 'primary',
  });
  const trial = setup.session === 'trial';
  const table = trial && car ? lapSheet(car) : classification(view, results, car);
  requestAnimationFrame(() => {
    const mine = table.querySelector<HTMLElement>('.mine');
    if (mine) table.scrollTop = mine.offsetTop - table.clientHeight / 2;
  });
  return {
    element: dialog({
      title: headline(view, own, results[0]),
      kicker: `${setup.circuit.name} · ${setup.carClass} · ${setup.session === 'race' ? counted(setup.laps, 'lap') : setup.session}`,
      aside: own && !trial && el('strong', 'place', `P${own.rank}`),
      className: `results ${trial ? 'trial' : 'wide'}`,
      body: [
        table,
        !trial &&
          car &&
          condition &&
          el(
            'div',
            'stack',
            carPortrait(setup.carClass, car.entrant, condition),
            ...raceCost(condition, car.entrant.condition),
          ),
      ],
      actions: [again.go, newCar, change, exit, again.waiting, first.replay && replayButtons(first.replay, report)],
    }),
    back: null,
    update(next) {
      room = next;
      again.update(room);
      setShown(again.go, room.next !== null);
      setShown(newCar, repeats && car !== undefined && room.settings.cars === 'equal');
      setShown(change, repeats && isHost(room));
      setText(change.children[0], room.members.length > 1 ? 'Lobby' : 'Set-up');
    },
  };
}
