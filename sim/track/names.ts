// Invented names for circuits and their corners.
import { pick, type Random, shuffled } from '../math/random.ts';
import { DEGREE } from '../math/trig.ts';
import type { Landscape } from './track.ts';

const words = (list: string): string[] => list.split(' ');

/** A place's name is a head and a tail. Corners are named after landmarks. */
const WORDS: Readonly<Record<Landscape, Record<'heads' | 'tails' | 'venues' | 'landmarks', string[]>>> = {
  parkland: {
    heads: words('Alder Bram Cress Elder Fallow Hazel Lark Marl Otter Quill Rook Sedge Tansy Thistle Wren Yarrow'),
    tails: words('mere wick combe holt hurst leigh stead bourne fold thorpe'),
    venues: words('Park Green Common Manor Meadows Circuit'),
    landmarks: words(
      'Orchard Mill Heron Chapel Willow Badger Dovecote Ferry Foxglove Hayloft Kingfisher Lodge Nettle Oak ' +
        'Pheasant Priory Rookery Smithy Bramble Weir Cider Folly Beehive Stile',
    ),
  },
  desert: {
    heads: words('Azar Cal Dun Esc Ishar Kesh Mar Ocot Qas Sal Sol Tam Vash Yuc Zaf Zer'),
    tails: words('avera ira anta oro ubar ista ando ima azar ella'),
    venues: words('Flats Mesa Springs Sands Basin Raceway'),
    landmarks: words(
      'Mirage Scorpion Cactus Dune Oasis Vulture Furnace Gulch Jackal Lizard Nomad Saltpan Sidewinder Sundial ' +
        'Tumbleweed Caravan Cinder Coyote Drywell Ember Fossil Adobe Agave Prospector',
    ),
  },
  alpine: {
    heads: words('Adler Brenn Eis Falken Firn Gams Grau Hoch Kalt Lerch Murmel Rauh Schnee Tann Wolken Zirben'),
    tails: words('grat joch tann kamm egg matt fluh kar stock wand'),
    venues: words('Ring Pass Heights Ridge Valley Summit'),
    landmarks: words(
      'Ibex Glacier Larch Marmot Avalanche Cairn Chalet Cornice Cowbell Eagle Echo Gentian Icefall Lynx Moraine ' +
        'Ravine Sawmill Scree Snowline Tarn Torrent Hermit Chamois Cablecar',
    ),
  },
};

export function circuitName(stream: Random, landscape: Landscape): string {
  const { heads, tails, venues } = WORDS[landscape];
  return `${pick(stream, heads)}${pick(stream, tails)} ${pick(stream, venues)}`;
}

/** `turn` is in rad and `radius` in m. */
interface Shape {
  readonly turn: number;
  readonly radius: number;
}

function kindsOf({ turn, radius }: Shape): string[] {
  if (turn > 135 * DEGREE) return radius < 36 ? ['Hairpin'] : ['Loop', 'Bowl'];
  if (radius > 70) return turn < 40 * DEGREE ? ['Kink'] : ['Sweep', 'Curve'];
  return turn > 100 * DEGREE && radius < 30 ? ['Hook', 'Elbow'] : ['Bend', 'Corner'];
}

/** No two are alike: once the landmarks run out, corners go by number. */
export function cornerNames(stream: Random, landscape: Landscape, shapes: readonly Shape[]): string[] {
  const landmarks = shuffled(stream, WORDS[landscape].landmarks);
  return shapes.map((shape, i) =>
    i < landmarks.length ? `${landmarks[i]} ${pick(stream, kindsOf(shape))}` : `Turn ${i + 1}`,
  );
}
