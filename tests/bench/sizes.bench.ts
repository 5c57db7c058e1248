// Every command, route, page and dashboard screen, at the usual size and at ten times that.
import { rmSync } from 'node:fs';
import { commands } from './sizes/commands.ts';
import { prepare, SIZES } from './sizes/inputs.ts';
import { pages } from './sizes/pages.ts';
import { routes } from './sizes/routes.ts';
import { screens } from './sizes/screens.ts';

const PARTS = { commands, routes, pages, screens };
const asked = process.env.ATTRITION_PARTS?.split(',') ?? Object.keys(PARTS);

export default async function* () {
  for (const [size, dimensions] of Object.entries(SIZES)) {
    const inputs = await prepare(dimensions);
    try {
      for (const part of asked) {
        for await (const figure of PARTS[part](inputs)) yield { ...figure, name: `sizes: ${figure.name}, ${size}` };
      }
    } finally {
      rmSync(inputs.folder, { recursive: true });
    }
  }
}
