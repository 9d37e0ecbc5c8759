import type { OwnMove } from '../../world-of-darkness/swordplay/book.js';
import type { CurableKind } from '../health.js';
import { bothSwordsDice, isDown, type Duellist } from './bout.js';
import type { Details } from './details.js';
import { drawStoredPoints } from './draw.js';
import {
  hastenRevival,
  healWithPoints,
  pointsToHasten,
  pointsToHeal,
  startConcentrating,
} from './healing.js';
import { useProficiency } from './powers.js';

/** The moves that the rulebook adds to the host system's. */
export const OWN_MOVES: Readonly<Record<string, OwnMove<Duellist, Details>>> = {
  concentrate: {
    summary: 'The second round of healing an aggravated level. No defence.',
    phrase: 'go on concentrating',
    before: 'chop-at-neck',
    offered: ({ roundsToConcentrate }) => roundsToConcentrate > 0,
  },
  'both-at-neck': {
    summary: 'An attack at the neck, with Two Swords at once.',
    attack: { verb: 'strike', atNeck: true },
    before: 'slash',
    offered: (duellist) => bothSwordsDice(duellist) > 0,
  },
  'both-swords': {
    summary: 'An attack on the body, with Two Swords at once.',
    attack: { verb: 'strike' },
    before: 'half-slash',
    offered: (duellist) => bothSwordsDice(duellist) > 0,
  },
  heal: {
    summary: 'Rests and spends up to 2 points, each for a level of ordinary damage. No defence.',
    takes: ['points'],
    offered: (duellist) => canCure(duellist, 'ordinary'),
    perform: (referee, duellist, { points }) =>
      healWithPoints(referee, duellist, 'ordinary', points),
  },
  'heal-poison': {
    summary: 'Rests and spends up to 2 points, each for 3 levels of poison. No defence.',
    phrase: 'heal the poison',
    takes: ['points'],
    offered: (duellist) => duellist.health.poison > 0 && canCure(duellist, 'poison'),
    perform: (referee, duellist, { points }) => healWithPoints(referee, duellist, 'poison', points),
  },
  'heal-aggravated': {
    summary: 'Spends 2 points and starts on an aggravated level. No defence.',
    phrase: 'heal an aggravated wound',
    offered: (duellist) =>
      duellist.health.aggravated > 0 &&
      duellist.roundsToConcentrate === 0 &&
      canCure(duellist, 'aggravated'),
    perform: (referee, duellist, { points }) => startConcentrating(referee, duellist, points),
  },
  'hasten-revival': {
    summary: 'Spends up to 3 points while dead, each for a round less.',
    phrase: 'hasten back to life',
    takes: ['points'],
    offered: (duellist) => duellist.roundsDead > 0 && pointsToHasten(duellist) > 0,
    perform: (referee, duellist, { points }) => hastenRevival(referee, duellist, points),
  },
  draw: {
    summary: 'Rolls Sword to draw stored points. No defence.',
    phrase: 'draw on stored Quickening',
    takes: ['sword', 'points'],
    offered: (duellist) =>
      !isDown(duellist) &&
      duellist.temporary < duellist.form.limit &&
      duellist.blades.some(({ stored }) => stored > 0),
    perform: drawStoredPoints,
  },
  'use-proficiency': {
    summary:
      'Spends points on a Proficiency with no stated dice, whose effect the Storyteller tells.',
    phrase: 'use a Proficiency',
    takes: ['proficiency', 'points', 'sword'],
    defends: true,
    offered: (duellist) =>
      duellist.form.firstProficiency !== null && !duellist.unpaid && !isDown(duellist),
    perform: useProficiency,
  },
};

function canCure(duellist: Duellist, kind: CurableKind): boolean {
  return (
    duellist.health.damage > 0 && duellist.roundsDead === 0 && pointsToHeal(duellist, kind) > 0
  );
}
