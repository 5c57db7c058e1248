// `npm run bench [-- NAME...]` runs each NAME.bench.ts beside this file, or all of them.
// A bench's default export is an async generator of figures.
import { readdirSync } from 'node:fs';

const known = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith('.bench.ts'))
  .map((file) => file.replace('.bench.ts', ''));
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !known.includes(name));
if (unknown) {
  console.error(`No bench is called "${unknown}". There are: ${known.join(', ')}.`);
  process.exit(2);
}

for (const name of asked.length ? asked : known) {
  const bench = await import(`./${name}.bench.ts`);
  for await (const figure of bench.default()) {
    console.log(JSON.stringify(figure));
    if (!figure.ok) process.exitCode = 1;
  }
}
