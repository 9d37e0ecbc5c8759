import { changes } from './changes.js';
import { chronicles } from './chronicles.js';
import { core } from './core.js';
import { duels } from './duels.js';
import { exchange } from './exchange.js';
import { odds } from './odds.js';
import { pages } from './pages.js';
import { pictures } from './pictures.js';
import { reports } from './reports.js';
import { search } from './search.js';
import { webhooks } from './webhooks.js';

/** In the order in which they populate a world. */
export const AREAS = [
  core,
  chronicles,
  reports,
  duels,
  search,
  exchange,
  changes,
  webhooks,
  pages,
  pictures,
  odds,
];
