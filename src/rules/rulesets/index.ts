import type { Ruleset } from '../ruleset.js';
import { narrative } from './narrative/narrative.js';
import { quickened } from './quickened/quickened.js';

export const RULESETS: readonly Ruleset[] = [narrative, quickened];
