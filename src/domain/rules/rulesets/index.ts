import type { Ruleset } from '../ruleset.js';
import { dimness } from './dimness/dimness.js';
import { gathering } from './gathering/gathering.js';
import { narrative } from './narrative/narrative.js';
import { nightlife } from './nightlife/nightlife.js';
import { palladium } from './palladium/palladium.js';
import { quickened } from './quickened/quickened.js';

/** The built-in rulesets. A house ruleset is given to the service when it starts. */
export const rulesets = { narrative, gathering, dimness, nightlife, quickened, palladium };

export const RULESETS: readonly Ruleset[] = Object.values(rulesets);
