import { findKey } from '../../../../json/json-object.js';
import type { Move } from '../../../duelling/swordplay.js';
import { called, swordNamed, takesProficiencies } from '../swords.js';
import {
  areFoes,
  at,
  bladeInHand,
  bothSwordsDice,
  isDown,
  swordDice,
  type Duellist,
  type GatheringBout,
  type Intent,
} from './bout.js';
import {
  allowOnly,
  ATTACKS,
  misfit,
  type Attack,
  type Declaration,
  type Details,
} from './moves.js';
import { pointsFor } from './points.js';
import { inDice } from './rolls.js';

const NO_DETAILS: Details = {};

const TAKEN: Partial<Record<Declaration, readonly (keyof Details)[]>> = {
  guard: ['sword'],
  wait: ['sword'],
  heal: ['points'],
  'heal-poison': ['points'],
  'hasten-revival': ['points'],
  draw: ['sword', 'points'],
  'use-proficiency': ['proficiency', 'points', 'sword'],
  'both-swords': ['dice'],
  'both-at-neck': ['dice'],
};

export const RESTING: Intent = {
  move: 'rest',
  target: null,
  dice: null,
  blade: null,
  points: 0,
  proficiency: null,
};

/** Fills in what a declaration leaves out, and refuses what does not fit. It changes nothing. */
export function intentOf(bout: GatheringBout, duellist: Duellist, declared: Move<Details>): Intent {
  const move = declared.move as Declaration;
  const attack = ATTACKS.get(move);
  const { details = NO_DETAILS } = declared;
  if (details !== NO_DETAILS)
    allowOnly(move, details, TAKEN[move] ?? (attack ? ['dice', 'sword'] : []));
  const blade = bladeFor(duellist, move, details.sword);
  return {
    move,
    target: attack || move === 'behead' ? targetFor(bout, duellist, declared) : null,
    dice: attack ? diceFor(duellist, attack, blade, details.dice) : null,
    blade,
    points: attack ? 0 : pointsFor(duellist, move, details.points),
    proficiency: move === 'use-proficiency' ? proficiencyFor(duellist, details.proficiency) : null,
  };
}

export function demandDice({ form }: Duellist, dice: number, left: number): number {
  if (dice > left) throw misfit('G12', 'dice', `${form.name} has only ${inDice(left)} for that.`);
  return dice;
}

function targetFor(
  { duellists }: GatheringBout,
  duellist: Duellist,
  { move, target }: Move,
): number {
  const beheading = move === 'behead';
  let found = -1;
  for (let place = 0; place < duellists.length; place++) {
    const other = at(duellists, place);
    if (!areFoes(duellist, other) || (target !== undefined && other.form.id !== target)) continue;
    if (isDown(other) === beheading) return place;
    if (found < 0 && !beheading) found = place;
  }
  if (found >= 0) return found;
  throw misfit('G12', 'target', `The target must be a foe${beheading ? ' who is down' : ''}.`);
}

function diceFor(
  duellist: Duellist,
  attack: Attack,
  blade: number | null,
  dice?: number,
): number | null {
  if (dice === undefined && !attack.half && blade === null) return null;
  const pool = attack.bothSwords
    ? bothSwordsDice(duellist)
    : swordDice(duellist, bladeInHand(duellist, blade));
  if (pool === 0)
    throw misfit('G12', 'sword', `${duellist.form.name} has no dice with that sword.`);
  if (dice !== undefined) return demandDice(duellist, dice, pool);
  return attack.half ? Math.ceil(pool / 2) : null;
}

function bladeFor({ form, blades }: Duellist, move: Declaration, name?: string): number | null {
  if (name === undefined)
    return move === 'draw' ? blades.findIndex(({ stored }) => stored > 0) : null;
  const sword = form.borrowed ? undefined : swordNamed({ swords: blades }, name);
  if (!sword) throw misfit('G4', 'sword', `${form.name} has no sword named ${name}.`);
  if (move === 'draw' && sword.stored === 0) {
    throw misfit('G4', 'sword', `Nothing is stored in ${called(sword)}.`);
  }
  if (move === 'use-proficiency' && !takesProficiencies(sword)) {
    throw misfit(
      'G5',
      'sword',
      `For Proficiencies, ${called(sword)} needs a capacity of ${sword.rating}, and has ${sword.capacity}.`,
    );
  }
  return blades.findIndex((blade) => blade === sword);
}

function proficiencyFor({ form }: Duellist, name?: string): string | null {
  if (name === undefined) return form.firstProficiency;
  const known = findKey(form.proficiencies, name);
  if (known === undefined)
    throw misfit('G15', 'proficiency', `${form.name} has no dots in ${name}.`);
  return known;
}
