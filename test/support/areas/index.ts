import { chronicles } from './chronicles.js';
import { core } from './core.js';
import { exchange } from './exchange.js';
import { reports } from './reports.js';
import { search } from './search.js';

/** In the order in which they populate a world. */
export const AREAS = [core, chronicles, reports, search, exchange];
