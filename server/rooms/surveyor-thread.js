// Starts a surveyor's thread from the source tree, where it needs a TypeScript loader of its own.
// In dist/server/, the file of this name is `surveyor-jobs.ts` itself, bundled.
import { register } from 'tsx/esm/api';

register();
await import('./surveyor-jobs.ts');
