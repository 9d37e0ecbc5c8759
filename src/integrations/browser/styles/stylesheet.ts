import { DUELS } from './duels.js';
import { FOUNDATION } from './foundation.js';
import { FRAME } from './frame.js';
import { LISTS } from './lists.js';
import { RECORDS } from './records.js';

/** Kept in modules, so that it goes wherever the code is compiled to. */
export const STYLESHEET = [FOUNDATION, FRAME, LISTS, RECORDS, DUELS].join('');
