import { randomInt } from 'node:crypto';
import { HOUSE } from '../../sim/protocol/room.ts';

/** Nothing that can be misread as something else, and no vowels, so no words. */
const LETTERS = '23456789BCDFGHJKMNPQRSTVWXZ';

const code = (length: number): string => Array.from({ length }, () => LETTERS[randomInt(LETTERS.length)]).join('');

/** 38 bits: at an address's allowance of wrong guesses, 16 years to find one of 500 rooms. */
export const newWatchCode = (): string => code(8);

/** For an invitation or an engineer: 57 bits, and still short enough to type. */
export const newPrivateCode = (): string => code(12);

export const newReplayId = (): string => code(20);

/** A code as it is stored, however it was typed. */
export const canonical = (typed: string): string => (typed.toLowerCase() === HOUSE ? HOUSE : typed.toUpperCase());
