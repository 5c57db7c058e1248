import { hashText } from '../../sim/math/random.ts';
import { saveRace } from '../../sim/race/saved-race.ts';

/** Equal for two races whose states are equal, bit for bit. */
export const hashRace = (race) => hashText(saveRace(race)).toString(16).padStart(8, '0');
