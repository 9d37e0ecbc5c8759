import type { Swordplay } from '../../../duelling/swordplay.js';
import type { GatheringOptions } from '../options.js';
import type { GatheringSheet } from '../sheet.js';
import { conditionOf, sheetAfter } from './duellist.js';
import type { GatheringBout } from './bout.js';
import { toCombatStats, type CombatStats } from './combat-stats.js';
import { DECLARATIONS, DEFENCES, detailsSchema, type Details } from './moves.js';
import { choose } from './policy.js';
import { ROLLS } from './rolls.js';
import { awaiting, join, move, open } from './rounds.js';

/** G12. Nothing is `concealed`: fighters declare one at a time, and aloud. */
export const swordplay: Swordplay<
  GatheringSheet,
  GatheringOptions,
  CombatStats,
  GatheringBout,
  Details
> = {
  rule: 'G12',
  moves: { ...DECLARATIONS, ...DEFENCES },
  rolls: ROLLS,
  details: detailsSchema,
  formOf: toCombatStats,
  open,
  join,
  awaiting,
  move,
  choose,
  conditionOf,
  sheetAfter,
};
