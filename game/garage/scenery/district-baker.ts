// The worker that paints the district's tiles.
import { bakeTiles } from '../../stage/tile-baker.ts';
import { surveyDistrict } from './district-painter.ts';

bakeTiles(surveyDistrict);
