// The entry of the worker that paints a circuit's tiles.
import { bakeTiles } from '../stage/tile-baker.ts';
import { surveyCircuit } from './circuit-painter.ts';

bakeTiles(surveyCircuit);
