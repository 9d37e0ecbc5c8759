import type { Swordplay } from '../../../duelling/swordplay.js';
import { describeRolls } from '../../world-of-darkness/swordplay/rolls.js';
import { createRounds } from '../../world-of-darkness/swordplay/rounds.js';
import type { GatheringOptions } from '../options.js';
import type { GatheringSheet } from '../sheet.js';
import { book } from './book.js';
import type { GatheringBout } from './bout.js';
import { toCombatStats, type CombatStats } from './combat-stats.js';
import { detailsSchema, type Details } from './details.js';
import { conditionOf, sheetAfter } from './duellist.js';
import { choose } from './policy.js';

export const swordplay: Swordplay<
  GatheringSheet,
  GatheringOptions,
  CombatStats,
  GatheringBout,
  Details
> = {
  ...createRounds(book),
  rolls: {
    ...describeRolls('G12'),
    'draw:<slug>': 'G4: the Sword rating in d10s, to draw stored points.',
    'collapse:<slug>': 'G6: 1d10, the hours dead with no temporary point.',
  },
  details: detailsSchema,
  formOf: toCombatStats,
  choose,
  conditionOf,
  sheetAfter,
};
