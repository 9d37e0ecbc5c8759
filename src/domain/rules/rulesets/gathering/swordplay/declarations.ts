import { findKey } from '../../../../json/json-object.js';
import { formatCount } from '../../../../text/format.js';
import { formatDice } from '../../../dice/storyteller-pool.js';
import type { Referee } from '../../../duelling/referee.js';
import type { Move } from '../../../duelling/swordplay.js';
import { HEALING } from '../health.js';
import { describeLowCapacity, findSword, swordLabel, takesProficiencies } from '../swords.js';
import {
  areFoes,
  bladeInHand,
  bothSwordsDice,
  currentDuellist,
  currentTarget,
  isDown,
  itemAt,
  sparePoints,
  swordDice,
  type Declaration,
  type Duellist,
  type GatheringBout,
} from './bout.js';
import { loseConcentration, pointsToHasten, pointsToHeal } from './healing.js';
import {
  assertOnlyDetails,
  ATTACKS,
  invalidDetail,
  type Attack,
  type DeclaredMove,
  type Details,
} from './moves.js';

const PHRASES: Partial<Record<DeclaredMove, string>> = {
  concentrate: 'go on concentrating',
  wait: 'wait, and commit no dice',
  dodge: 'dodge whatever comes',
  'heal-poison': 'heal the poison',
  'heal-aggravated': 'heal an aggravated wound',
  'hasten-revival': 'hasten back to life',
  draw: 'draw on stored Quickening',
  'use-proficiency': 'use a Proficiency',
};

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

/** G12: declarations are public, so a fighter with higher initiative hears the others first. */
export function declare(referee: Referee, bout: GatheringBout, declared: Move<Details>): void {
  const duellist = currentDuellist(bout);
  const intent = parseDeclaration(bout, declared);
  duellist.intent = intent;
  referee.step('G12', () => `${duellist.form.name} will ${describeDeclaration(bout, intent)}.`);
  if (intent.move === 'guard') duellist.openSince = null;
  if (intent.move !== 'concentrate') loseConcentration(referee, duellist);
}

/** Fills in a declaration's defaults, and refuses invalid details. Does not change the bout. */
function parseDeclaration(bout: GatheringBout, declared: Move<Details>): Declaration {
  const duellist = currentDuellist(bout);
  const move = declared.move as DeclaredMove;
  const attack = ATTACKS.get(move);
  const { details } = declared;
  if (details)
    assertOnlyDetails(move, details, ALLOWED_DETAILS[move] ?? (attack ? ['dice', 'sword'] : []));
  const blade = resolveBlade(duellist, move, details?.sword);
  return {
    move,
    target: attack || move === 'behead' ? resolveTarget(bout, declared) : null,
    dice: attack ? resolveDice(duellist, attack, blade, details?.dice) : null,
    blade,
    points: attack ? 0 : resolvePoints(duellist, move, details?.points),
    proficiency:
      move === 'use-proficiency' ? resolveProficiency(duellist, details?.proficiency) : null,
  };
}

export function demandDice({ form }: Duellist, dice: number, left: number): number {
  if (dice > left)
    throw invalidDetail('G12', 'dice', `${form.name} has only ${formatDice(left)} for that.`);
  return dice;
}

function resolveTarget(bout: GatheringBout, { move, target }: Move): number {
  const duellist = currentDuellist(bout);
  const beheading = move === 'behead';
  let found = -1;
  for (let index = 0; index < bout.duellists.length; index++) {
    const other = itemAt(bout.duellists, index);
    if (!areFoes(duellist, other) || (target !== undefined && other.form.id !== target)) continue;
    if (isDown(other) === beheading) return index;
    if (found < 0 && !beheading) found = index;
  }
  if (found >= 0) return found;
  const foe = beheading ? 'a foe who is down' : 'a foe';
  throw invalidDetail('G12', 'target', `The target must be ${foe}.`);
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

function resolveBlade(duellist: Duellist, move: DeclaredMove, name?: string): number | null {
  const { form, blades } = duellist;
  if (name === undefined)
    return move === 'draw' ? blades.findIndex(({ stored }) => stored > 0) : null;
  const sword = form.borrowed ? undefined : findSword({ swords: blades }, name);
  if (!sword) throw invalidDetail('G4', 'sword', `${form.name} has no sword named ${name}.`);
  if (move === 'draw' && sword.stored === 0) {
    throw invalidDetail('G4', 'sword', `Nothing is stored in ${swordLabel(sword)}.`);
  }
  if (move === 'use-proficiency' && !takesProficiencies(sword)) {
    throw invalidDetail('G5', 'sword', describeLowCapacity(sword));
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

/** The points that a declared move spends or, for `draw`, the most points to draw. */
function resolvePoints(duellist: Duellist, move: DeclaredMove, points?: number): number {
  const upTo = (most: number, rule = 'G7', least = 1): number => {
    if (points === undefined) return most;
    if (points >= least && points <= most) return points;
    const range = `${least === most ? 'only' : `from ${least} to`} ${formatCount(most, 'point')}`;
    throw invalidDetail(rule, 'points', `${duellist.form.name} can spend ${range} on that.`);
  };
  switch (move) {
    case 'heal':
      return upTo(pointsToHeal(duellist, 'ordinary'));
    case 'heal-poison':
      return upTo(pointsToHeal(duellist, 'poison'));
    case 'heal-aggravated':
      return HEALING.pointsPerAggravated;
    case 'hasten-revival':
      return upTo(pointsToHasten(duellist));
    case 'draw':
      if (points === 0) throw invalidDetail('G4', 'points', 'A draw is for at least 1 point.');
      return points ?? duellist.form.limit;
    case 'use-proficiency':
      return points === undefined
        ? Math.min(1, sparePoints(duellist))
        : upTo(sparePoints(duellist), 'G6', 0);
    default:
      return 0;
  }
}

function describeDeclaration(bout: GatheringBout, { move, dice, blade }: Declaration): string {
  if (move === 'behead') return `take the head of ${currentTarget(bout).form.name}`;
  const attack = ATTACKS.get(move);
  if (!attack) return PHRASES[move] ?? move;
  const aim = `${attack.verb} at the ${attack.atNeck ? 'neck' : 'body'} of ${currentTarget(bout).form.name}`;
  const chosen = blade === null ? '' : ` with ${swordLabel(bladeInHand(currentDuellist(bout)))}`;
  const split = dice === null ? '' : `, using ${formatDice(dice)}`;
  return aim + (attack.bothSwords ? ' with both swords' : chosen) + split;
}
