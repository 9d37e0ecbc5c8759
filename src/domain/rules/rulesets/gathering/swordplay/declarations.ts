import { findKey } from '../../../../json/json-object.js';
import type { Move } from '../../../duelling/swordplay.js';
import { swordLabel, findSword, takesProficiencies } from '../swords.js';
import {
  areFoes,
  itemAt,
  bladeInHand,
  bothSwordsDice,
  isDown,
  swordDice,
  type Duellist,
  type GatheringBout,
  type Declaration,
} from './bout.js';
import {
  assertOnlyDetails,
  ATTACKS,
  invalidDetail,
  type Attack,
  type DeclaredMove,
  type Details,
} from './moves.js';
import { resolvePoints } from './points.js';
import { formatDice } from './rolls.js';

const NO_DETAILS: Details = {};

const ALLOWED_DETAILS: Partial<Record<DeclaredMove, readonly (keyof Details)[]>> = {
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

export const RESTING: Declaration = {
  move: 'rest',
  target: null,
  dice: null,
  blade: null,
  points: 0,
  proficiency: null,
};

/** Fills in what a declaration leaves out, and refuses what does not fit. It changes nothing. */
export function parseDeclaration(
  bout: GatheringBout,
  duellist: Duellist,
  declared: Move<Details>,
): Declaration {
  const move = declared.move as DeclaredMove;
  const attack = ATTACKS.get(move);
  const { details = NO_DETAILS } = declared;
  if (details !== NO_DETAILS)
    assertOnlyDetails(move, details, ALLOWED_DETAILS[move] ?? (attack ? ['dice', 'sword'] : []));
  const blade = resolveBlade(duellist, move, details.sword);
  return {
    move,
    target: attack || move === 'behead' ? resolveTarget(bout, duellist, declared) : null,
    dice: attack ? resolveDice(duellist, attack, blade, details.dice) : null,
    blade,
    points: attack ? 0 : resolvePoints(duellist, move, details.points),
    proficiency:
      move === 'use-proficiency' ? resolveProficiency(duellist, details.proficiency) : null,
  };
}

export function demandDice({ form }: Duellist, dice: number, left: number): number {
  if (dice > left)
    throw invalidDetail('G12', 'dice', `${form.name} has only ${formatDice(left)} for that.`);
  return dice;
}

function resolveTarget(
  { duellists }: GatheringBout,
  duellist: Duellist,
  { move, target }: Move,
): number {
  const beheading = move === 'behead';
  let found = -1;
  for (let place = 0; place < duellists.length; place++) {
    const other = itemAt(duellists, place);
    if (!areFoes(duellist, other) || (target !== undefined && other.form.id !== target)) continue;
    if (isDown(other) === beheading) return place;
    if (found < 0 && !beheading) found = place;
  }
  if (found >= 0) return found;
  throw invalidDetail(
    'G12',
    'target',
    `The target must be a foe${beheading ? ' who is down' : ''}.`,
  );
}

function resolveDice(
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
    throw invalidDetail('G12', 'sword', `${duellist.form.name} has no dice with that sword.`);
  if (dice !== undefined) return demandDice(duellist, dice, pool);
  return attack.half ? Math.ceil(pool / 2) : null;
}

function resolveBlade(
  { form, blades }: Duellist,
  move: DeclaredMove,
  name?: string,
): number | null {
  if (name === undefined)
    return move === 'draw' ? blades.findIndex(({ stored }) => stored > 0) : null;
  const sword = form.borrowed ? undefined : findSword({ swords: blades }, name);
  if (!sword) throw invalidDetail('G4', 'sword', `${form.name} has no sword named ${name}.`);
  if (move === 'draw' && sword.stored === 0) {
    throw invalidDetail('G4', 'sword', `Nothing is stored in ${swordLabel(sword)}.`);
  }
  if (move === 'use-proficiency' && !takesProficiencies(sword)) {
    throw invalidDetail(
      'G5',
      'sword',
      `For Proficiencies, ${swordLabel(sword)} needs a capacity of ${sword.rating}, and has ${sword.capacity}.`,
    );
  }
  return blades.findIndex((blade) => blade === sword);
}

function resolveProficiency({ form }: Duellist, name?: string): string | null {
  if (name === undefined) return form.firstProficiency;
  const known = findKey(form.proficiencies, name);
  if (known === undefined)
    throw invalidDetail('G15', 'proficiency', `${form.name} has no dots in ${name}.`);
  return known;
}
