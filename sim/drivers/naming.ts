// The short forms of a driver's name.

export const surname = (name: string): string => name.slice(name.lastIndexOf(' ') + 1);

const lettersOf = (text: string): string[] =>
  text
    .normalize('NFC')
    .toUpperCase()
    .match(/[\p{L}\p{N}]/gu) ?? [];

export const initials = (name: string): string =>
  name
    .split(' ')
    .flatMap((word) => lettersOf(word).slice(0, 1))
    .slice(0, 2)
    .join('') || '#';

/** Three characters from a name that are not in `taken`, to which they are added. */
export function uniqueCode(name: string, taken: Set<string>): string {
  const letters = [...lettersOf(name), 'X', 'X', 'X'];
  let code = letters.slice(0, 3).join('');
  for (let next = 3; taken.has(code) && next < letters.length; next++) code = letters[0] + letters[1] + letters[next];
  for (let n = 1; taken.has(code); n++) code = letters.slice(0, 3 - String(n).length).join('') + n;
  taken.add(code);
  return code;
}

/** The first number from `wanted` that is not in `taken`, to which it is added. */
export function uniqueNumber(wanted: number, taken: Set<number>): number {
  let number = wanted;
  while (taken.has(number)) number++;
  taken.add(number);
  return number;
}
