// The cars that a career can own, by slot.
import type { CarClass } from './classes.ts';

/** The price is in parts. Ratings: power, braking, aero, drag efficiency, mechanical grip, weight control, tire care. */
type Row = readonly [string, CarClass, price: number, color: string, number: number, readonly number[], string];

// biome-ignore format: a table
export const MODEL_ROWS: readonly Row[] = [
  ['Corsa Vespro', 'formula', 19, '#f03a30', 2, [90, 80, 84, 74, 78, 80, 44], 'The quickest thing on wheels, and it eats its tires.'],
  ['Albatross F2', 'formula', 14, '#f4f1e8', 12, [72, 62, 58, 88, 60, 70, 58], 'Slips through the air. Lives for long straights.'],
  ['Linnet Mono', 'formula', 9.5, '#14c486', 18, [50, 58, 64, 48, 58, 54, 72], 'An honest single-seater that forgives a newcomer.'],
  ['Comet Coupe', 'gt', 5, '#ffb21e', 27, [56, 54, 52, 54, 56, 52, 66], 'Good at everything, and cheap enough to risk.'],
  ['Nocturne GT', 'gt', 8, '#8a55f5', 40, [58, 76, 80, 50, 76, 62, 60], 'Brakes late and holds on. At home in the twists.'],
  ['Brutus V8', 'gt', 11, '#f4f1e8', 15, [94, 72, 66, 78, 70, 68, 40], 'All engine. Hard on tires, and harder on rivals.'],
  ['Pipit Sprint', 'club', 2.4, '#ff8a2b', 6, [52, 52, 46, 52, 56, 56, 62], 'Small, willing and easy to mend. Everybody starts here.'],
  ['Dabchick RS', 'club', 3.8, '#2b8cf5', 33, [54, 70, 56, 50, 76, 70, 76], 'Light on its feet and kind to its tires.'],
  ['Firecrest Turbo', 'club', 5.5, '#f03a30', 71, [88, 70, 62, 72, 68, 66, 42], 'Far too much engine for a club car.'],
  ['Yard Loaner', 'club', 0, '#4fa8b8', 53, [48, 48, 44, 46, 50, 46, 70], 'Worn, unloved and always there. The yard takes a cut.'],
];
