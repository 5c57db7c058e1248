// The built-in field: ten invented teams of two, and two guest teams that fill a grid of 24.
import type { Entrant } from './entrant.ts';
import { initials, surname } from './naming.ts';
import { byRating, DRIVER_RATING_NAMES, VEHICLE_RATING_NAMES } from './ratings.ts';

/** Ratings: pace, racecraft, aggression, risk tolerance, patience, consistency. */
type DriverRow = readonly [name: string, number: number, ratings: readonly number[], character: string, radio: string];
/** Ratings: power, braking, aero, drag efficiency, mechanical grip, weight control, tire care. */
type TeamRow = readonly [name: string, color: string, car: string, ratings: readonly number[], ...drivers: DriverRow[]];

// biome-ignore format: a table
const TEAMS: readonly TeamRow[] = [
  ['Zevro Corse', '#f03a30', 'Zevro Lampo', [78, 62, 64, 60, 62, 60, 38],
    ['Iria Vasquell', 3, [82, 76, 70, 68, 38, 74], 'Three titles, and still hates second place.', 'Tell me the gap. Only the gap.'],
    ['Remy Duvane', 16, [66, 58, 78, 74, 28, 46], 'Quick on his day, and sure that it is today.', 'There was room. There was definitely room.']],
  ['Norvane Racing', '#2b8cf5', 'Norvane N7', [60, 68, 74, 62, 64, 62, 66],
    ['Saga Lindqvist', 5, [78, 72, 44, 54, 76, 90], 'Laps like a metronome and never marks a wall.', 'The car is fine. Leave me to it.'],
    ['Emil Nystad', 22, [60, 60, 40, 48, 70, 72], 'An engineer first, and reads his own telemetry.', 'Front left is two degrees warm.']],
  ['Haldry Oil', '#f4f1e8', 'Haldry Meridian', [72, 58, 52, 72, 56, 54, 50],
    ['Dele Okafor', 14, [76, 86, 66, 62, 52, 66], 'Passes where nobody thought there was a road.', 'I will have him by the hairpin.'],
    ['Mabel Quillon', 31, [56, 64, 52, 50, 60, 62], 'A rally convert who is happiest sideways.', 'Is it meant to be this grippy?']],
  ['Fernhill Motors', '#14c486', 'Fernhill Kestrel', [48, 64, 62, 52, 72, 64, 80],
    ['Noa Tanabe', 8, [70, 66, 36, 46, 88, 82], 'Makes a set of tires last a lap longer than anyone.', 'Plenty left in these. Stay out.'],
    ['Teo Ibarren', 19, [54, 52, 58, 60, 46, 52], 'The youngest on the grid, and learning fast.', 'Sorry. Was that my fault?']],
  ['Rossava', '#ff6fae', 'Rossava Farfalla', [58, 74, 56, 48, 56, 58, 42],
    ['Gia Marchetti', 63, [68, 62, 84, 88, 22, 44], 'The last of the late brakers.', 'The boards are only a suggestion.'],
    ['Femi Oyelar', 44, [50, 70, 56, 52, 58, 64], 'The widest car in the field when he defends.', 'Nobody is coming through here.']],
  ['Kelvra Works', '#8a55f5', 'Kelvra K-Nine', [56, 50, 66, 44, 50, 52, 54],
    ['Ilya Kovrin', 41, [62, 56, 62, 58, 44, 58], 'Says nothing for a whole race, then says it all.', 'Copy.'],
    ['Dot Wexley', 77, [44, 58, 46, 44, 72, 78], 'Has finished every race that she has started.', 'Bringing it home, as usual.']],
  ['Ember Autosport', '#e8622c', 'Ember Cinder', [70, 42, 38, 64, 40, 46, 30],
    ['Kiro Abeno', 11, [58, 48, 88, 80, 14, 32], 'Wins the first corner or leaves a wing in it.', 'More boost. I do not care how hot.'],
    ['Luz Cruzat', 28, [46, 54, 64, 62, 40, 50], 'Builds her own engines and knows what they can take.', 'That rattle is new.']],
  ['Seaglass', '#45d6e6', 'Seaglass Tern', [38, 50, 48, 70, 46, 68, 60],
    ['Mar Reyven', 7, [52, 68, 48, 50, 80, 68], 'Sits in the tow all day and passes on the last lap.', 'Not yet. Not yet.'],
    ['Pia Junker', 52, [38, 42, 42, 46, 56, 56], 'Came up through sim racing, without a scratch.', 'It is louder than at home.']],
  ['Citrine GP', '#c4e040', 'Citrine Facet', [42, 46, 44, 42, 54, 42, 56],
    ['Oskar Fennick', 9, [48, 50, 54, 66, 42, 36], 'Brilliant for a lap, then somewhere else entirely.', 'Which lap are we on?'],
    ['Ada Elmsly', 35, [36, 46, 34, 36, 74, 70], 'Careful, courteous and hard to shake off.', 'After you. No, I insist.']],
  ['Oakleaf Garage', '#c9976a', 'Oakleaf Acorn', [36, 40, 34, 40, 44, 36, 72],
    ['Bruno Zelnik', 86, [42, 74, 50, 42, 66, 66], 'Twenty seasons in, and knows every trick.', 'I raced his father. Same mistake.'],
    ['Wren Pike', 99, [30, 36, 60, 58, 34, 40], 'Tows the car to the track behind her own van.', 'If it breaks, I am the one who fixes it.']],
  ['Tidewater', '#2f55b8', 'Tidewater Skiff', [50, 48, 46, 54, 46, 48, 50],
    ['Cass Holloway', 21, [50, 52, 50, 54, 50, 54], 'A guest entry with a point to prove.', 'Are they watching?'],
    ['Yuri Brandl', 48, [40, 44, 58, 52, 44, 48], 'Races boats for the rest of the year.', 'Very dry, this.']],
  ['Slate & Sons', '#7d8696', 'Slate Anvil', [54, 44, 38, 44, 48, 30, 62],
    ['Hana Sorrel', 66, [46, 56, 44, 46, 64, 66], 'Runs the family firm from Monday to Friday.', 'Mind the paint, it is rented.'],
    ['Gil Garrow', 90, [34, 48, 68, 60, 36, 42], 'Believes that rubbing is racing.', 'Barely touched him.']],
];

export const HOUSE_ROSTER: readonly Entrant[] = TEAMS.flatMap(([team, color, car, vehicle, ...drivers]) =>
  drivers.map(([name, number, ratings, ...raceData]): Entrant => {
    const timingName = surname(name);
    const id = timingName.toLowerCase();
    return {
      id,
      name,
      timingName,
      code: timingName.slice(0, 3).toUpperCase(),
      number,
      color,
      icon: initials(name),
      human: false,
      team: { id: team.split(' ')[0].toLowerCase(), name: team, color, icon: initials(team) },
      ratings: byRating(DRIVER_RATING_NAMES, (rating) => ratings[DRIVER_RATING_NAMES.indexOf(rating)]),
      customFields: [],
      raceData,
      vehicle: {
        id: `${id}-car`,
        name: car,
        customFields: [],
        ratings: byRating(VEHICLE_RATING_NAMES, (rating) => vehicle[VEHICLE_RATING_NAMES.indexOf(rating)]),
      },
    };
  }),
);
