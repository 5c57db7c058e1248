import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

test.each([
  ['kaplay', 'Permission is hereby granted'],
  ['ink', 'Permission is hereby granted'],
  ['prom-client', 'Apache License'],
  ['@fontsource/barlow', 'SIL OPEN FONT LICENSE'],
  ['@fontsource/barlow-condensed', 'SIL OPEN FONT LICENSE'],
])('the package carries the licence of %s', (name, words) => {
  const notices = readFileSync('dist/THIRD-PARTY-NOTICES.txt', 'utf8').split(/\n-{80}\n\n/);

  expect(notices.find((notice) => notice.startsWith(`${name} `))).toContain(words);
});
