/** A seeded stream of random numbers. Plain data, so that it saves and restores with the state that holds it. */
export interface Random {
  state: number;
}

function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
  return twice ^ (twice >>> 15);
}

/** Different lists of whole numbers give unrelated streams. */
export const seeded = (...seeds: number[]): Random => ({
  state: seeds.reduce((state, seed) => scramble((state + 0x9e3779b9) ^ seed), 0),
});

/** In [0, 1). */
export function random(stream: Random): number {
  stream.state = (stream.state + 0x9e3779b9) | 0;
  return (scramble(stream.state) >>> 0) / 0x1_0000_0000;
}

export const between = (stream: Random, low: number, high: number): number => low + (high - low) * random(stream);

export const chance = (stream: Random, probability: number): boolean => random(stream) < probability;

export const pick = <T>(stream: Random, items: readonly T[]): T => items[Math.floor(random(stream) * items.length)];

export function shuffled<T>(stream: Random, items: readonly T[]): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = Math.floor(random(stream) * (last + 1));
    [result[last], result[other]] = [result[other], result[last]];
  }
  return result;
}

/** 32 bits that depend on every character: a seed from a name, or a fingerprint of a state. */
export function hashText(text: string): number {
  let hash = text.length;
  for (let i = 0; i < text.length; i++) hash = scramble(hash + text.charCodeAt(i) + 0x9e3779b9);
  return hash >>> 0;
}
