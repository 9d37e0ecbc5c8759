import { clamp } from 'es-toolkit/math';
import type { Awaited, Move } from '../../../duelling/swordplay.js';
import { findFoe, activeFighter, type Blow, type PalladiumBout } from './bout.js';
import { hitChance, meanDamage, expectedShare } from './chances.js';
import { defenceBonus, EXPOSED_PENALTY, isArmed, type FighterState } from './fighter-state.js';
import { HEAD_SHOT_CRITICAL } from './hits.js';
import { MAX_POINTS, type Attack, type Defence, type MoveDetails } from './moves.js';
import type { Boost } from './powers.js';

/** What is taken whenever it is on offer, in this order. */
const PRIORITY_MOVES: readonly string[] = [
  'recover-weapon',
  'draw-weapon',
  'speed-of-the-stag',
  'extraordinary-prowess',
  'extraordinary-strength',
  'limited-invulnerability',
  'extraordinary-endurance',
] satisfies (Boost | `${string}-weapon`)[];
/** Enough for a period of healing in every melee. */
const HEAL_SELF_POINTS = 6;
/** The hits that an attack is worth, which a riposte must beat. */
const HITS_PER_ATTACK = 0.6;

export function choose(bout: PalladiumBout, { character, options }: Awaited): Move<MoveDetails> {
  const fighter = activeFighter(bout);
  if (bout.blow) return { character, move: chooseDefence(fighter, bout.blow, options) };
  const foe = findFoe(bout, fighter);
  if (!foe) return { character, move: 'behead' };
  const plain = isArmed(fighter) && fighter.form.powers.length === 0;
  const prepared = plain ? undefined : choosePreparation(fighter, character, options);
  return prepared ?? { character, move: chooseAttack(fighter, foe) };
}

function choosePreparation(
  { hitPoints, current, halvings, attacks, form }: FighterState,
  character: string,
  options: readonly string[],
): Move<MoveDetails> | undefined {
  const badlyHurt = hitPoints * 2 <= form.full.hitPoints;
  if (badlyHurt && options.includes('greater-healing')) return { character, move: 'greater-healing' };
  const move = PRIORITY_MOVES.find((name) => options.includes(name));
  if (move) return { character, move };
  if (badlyHurt && halvings === 0 && current >= HEAL_SELF_POINTS && options.includes('heal-self')) {
    return { character, move: 'heal-self', details: { points: HEAL_SELF_POINTS } };
  }
  if (options.includes('empower-weapon')) {
    const points = Math.min(Math.ceil(current / 3), MAX_POINTS);
    return { character, move: 'empower-weapon', details: { points } };
  }
  if (attacks > 2 && options.includes('induce-pain')) return { character, move: 'induce-pain' };
  if (attacks > 1 && options.includes('mental-assault'))
    return { character, move: 'mental-assault' };
  return undefined;
}

/** The attack that takes the largest share of the foe's endurance, less what it gives away. */
function chooseAttack(fighter: FighterState, foe: FighterState): Attack {
  if (!isArmed(fighter)) return 'strike';
  const guard = guardBonus(foe);
  const ownGuard = guardBonus(fighter);
  const damage = meanDamage(fighter);
  const dealt = damage / remainingHealth(foe);
  const taken = meanDamage(foe) / remainingHealth(fighter);
  const reply = strikeShare(foe, ownGuard, taken);
  const openReply = strikeShare(foe, ownGuard > 0 ? 0 : ownGuard - EXPOSED_PENALTY, taken);

  const double = Math.min(1, 2 * dealt);
  const strike = strikeShare(fighter, guard, dealt);
  const powerBlow = hitChance(fighter, 'power-blow', guard) * double - (openReply - reply);
  const charge = hitChance(fighter, 'charge', guard) * double - reply;
  // Counting half a blow more allows for the damage that is wasted on the last.
  const toNeck = damage / (foe.hitPoints + damage / 2);
  const headShot = expectedShare(fighter, 'head-shot', guard, HEAD_SHOT_CRITICAL, toNeck);

  const best = Math.max(strike, powerBlow, charge, headShot);
  if (best === strike) return 'strike';
  if (best === powerBlow) return 'power-blow';
  return best === charge ? 'charge' : 'head-shot';
}

function strikeShare(fighter: FighterState, guard: number, share: number): number {
  return expectedShare(fighter, 'strike', guard, fighter.form.critical, share);
}

function guardBonus(fighter: FighterState): number {
  return defenceBonus(fighter, isArmed(fighter) ? 'parry' : 'dodge');
}

function remainingHealth({ hitPoints, sdc, extraSdc }: FighterState): number {
  return hitPoints + sdc + extraSdc;
}

/** It must answer a feint as it would a strike, since the defender cannot tell them apart. */
function chooseDefence(
  fighter: FighterState,
  { attack, total }: Blow,
  options: readonly string[],
): Defence {
  if (options[0] !== 'parry') {
    const worthAnAttack =
      attack !== 'trip' && d20Chance(total - defenceBonus(fighter, 'dodge')) >= 0.5;
    return worthAnAttack ? 'dodge' : 'no-defence';
  }
  if (options[1] !== 'riposte') return 'parry';
  const riposte = d20Chance(total - defenceBonus(fighter, 'riposte'));
  const guardLost = d20Chance(total - defenceBonus(fighter, 'parry')) - riposte;
  return riposte - guardLost > HITS_PER_ATTACK ? 'riposte' : 'parry';
}

function d20Chance(leastNatural: number): number {
  return clamp((21 - leastNatural) / 20, 0, 1);
}
