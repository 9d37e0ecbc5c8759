import type { Swordplay } from '../../../duelling/swordplay.js';
import type { PalladiumOptions } from '../options.js';
import type { PalladiumSheet } from '../sheet.js';
import { activeFighter, fighterAt, type PalladiumBout } from './bout.js';
import { conditionOf, sheetAfter } from './condition.js';
import { toCombatStats, type CombatStats } from './combat-stats.js';
import { joinBout, openBout } from './melee.js';
import { detailsSchema, MOVES, ROLLS, type MoveDetails } from './moves.js';
import { offeredMoves } from './options.js';
import { choose } from './policy.js';
import { playMove } from './turns.js';

/** P11. A round is a melee, and one fighter at a time is awaited, to act or to defend. */
export const swordplay = {
  rule: 'P11',
  moves: MOVES,
  rolls: ROLLS,
  details: detailsSchema,
  formOf: toCombatStats,
  open: openBout,
  join: joinBout,
  awaiting: (bout) =>
    bout.ending ? [] : [{ character: activeFighter(bout).form.id, options: offeredMoves(bout) }],
  move: playMove,
  choose,
  concealed: (bout) =>
    bout.blow?.attack === 'feint'
      ? [{ character: fighterAt(bout, bout.blow.attacker).form.id, seenAs: 'strike' }]
      : [],
  conditionOf,
  sheetAfter,
} satisfies Swordplay<PalladiumSheet, PalladiumOptions, CombatStats, PalladiumBout, MoveDetails>;
