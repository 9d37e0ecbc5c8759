import type { Swordplay } from '../../../duelling/swordplay.js';
import type { PalladiumOptions } from '../options.js';
import type { PalladiumSheet } from '../sheet.js';
import { moverIn, seated, type PalladiumBout } from './bout.js';
import { conditionOf, sheetAfter } from './condition.js';
import { formOf, type Form } from './combat-stats.js';
import { join, open } from './melee.js';
import { detailsSchema, MOVES, ROLLS, type Details } from './moves.js';
import { optionsIn } from './options.js';
import { choose } from './policy.js';
import { play } from './turns.js';

/** P11. A round is a melee, and one fighter at a time is awaited, to act or to defend. */
export const swordplay = {
  rule: 'P11',
  moves: MOVES,
  rolls: ROLLS,
  details: detailsSchema,
  formOf,
  open,
  join,
  awaiting: (bout) =>
    bout.ending ? [] : [{ character: moverIn(bout).form.id, options: optionsIn(bout) }],
  move: play,
  choose,
  concealed: (bout) =>
    bout.blow?.attack === 'feint'
      ? [{ character: seated(bout, bout.blow.attacker).form.id, seenAs: 'strike' }]
      : [],
  conditionOf,
  sheetAfter,
} satisfies Swordplay<PalladiumSheet, PalladiumOptions, Form, PalladiumBout, Details>;
