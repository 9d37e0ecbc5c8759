import { z } from 'zod';
import { powerDetails, SHARED_ROLLS, usePowerMove } from './shared-rules.js';

export const MOVES = {
  attack: 'Cuts at a foe, who parries.',
  behead: 'Takes the head of a foe who is down, which ends the duel.',
  'use-power': `${usePowerMove.summary} It is free, so the fighter moves again.`,
  'use-ranged-weapon':
    'Shoots at a foe, who cannot parry. It costs half of current Quickening, and all powers for a day.',
  wait: 'Lets the turn go by.',
};

export const ROLLS = {
  'initiative:<slug>': 'N15: d100 plus Dexterity, for the order of the whole duel.',
  'attack:<slug>': 'N15: d100 against the skill plus half of Dexterity.',
  'parry:<slug>': 'N15: d100 against the skill plus half of Dexterity.',
  'damage:<slug>': 'N15: 2d10, plus half of Strength for a blade or 10 for a shot.',
  ...SHARED_ROLLS,
};

export const detailsSchema = z.strictObject({
  luck: z
    .boolean()
    .optional()
    .describe(
      "For attack and wait: until the fighter's next turn, pays for Quickening Luck when an attack or a parry fails.",
    ),
  ...powerDetails,
});

export type Details = z.infer<typeof detailsSchema>;

/** The details that each move reads. */
export const TAKES: Readonly<Record<string, readonly string[]>> = {
  attack: ['luck'],
  wait: ['luck'],
  'use-power': usePowerMove.takes,
};
