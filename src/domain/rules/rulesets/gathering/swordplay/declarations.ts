import { findKey, foldKey } from '../../../../json/json-object.js';
import { formatCount } from '../../../../text/format.js';
import type { Declaration } from '../../world-of-darkness/swordplay/bout.js';
import { ATTACKS, invalidDetail } from '../../world-of-darkness/swordplay/moves.js';
import { swordDice } from '../../world-of-darkness/swordplay/pools.js';
import { HEALING } from '../health.js';
import { describeLowCapacity, findSword, swordLabel, takesProficiencies } from '../swords.js';
import {
  bladeInHand,
  pools,
  sparePoints,
  usesBothSwords,
  type Duellist,
  type Intent,
} from './bout.js';
import type { Details } from './details.js';
import { pointsToHasten, pointsToHeal } from './healing.js';

/** Adds the blade, the points and the Proficiency, and refuses invalid details. */
export function completeDeclaration(
  duellist: Duellist,
  declaration: Declaration,
  details?: Details,
): Intent {
  const { move, target, dice, payments } = declaration;
  const intent = {
    move,
    target,
    dice,
    payments,
    blade: resolveBlade(duellist, move, details?.sword),
    points: resolvePoints(duellist, move, details?.points),
    proficiency:
      move === 'use-proficiency' ? resolveProficiency(duellist, details?.proficiency) : null,
  };
  if (intent.blade !== null && ATTACKS.has(move) && swordDice(pools, duellist, intent) === 0) {
    throw invalidDetail('G12', 'sword', `${duellist.form.name} has no dice with that sword.`);
  }
  return intent;
}

export function describeWeapon(duellist: Duellist): string {
  const { intent } = duellist;
  if (intent && usesBothSwords(intent)) return ' with both swords';
  return intent?.blade === null ? '' : ` with ${swordLabel(bladeInHand(duellist))}`;
}

function resolveBlade(duellist: Duellist, move: string, name?: string): number | null {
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
  if (known !== undefined) return known;
  const stated = form.powers?.some((power) => foldKey(power.name) === foldKey(name));
  const detail = stated
    ? `${name} has stated dice, so the move for it is invoke.`
    : `${form.name} has no dots in ${name}.`;
  throw invalidDetail('G15', 'proficiency', detail);
}

/** The points that a declared move spends or, for `draw`, the most points to draw. */
function resolvePoints(duellist: Duellist, move: string, points?: number): number {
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
