import { clamp } from 'es-toolkit/math';
import type { Awaited, Move } from '../../../duelling/swordplay.js';
import { activeFighter, findFoe, type Blow, type PalladiumBout } from './bout.js';
import {
  activeBonuses,
  attackBonus,
  defenceBonus,
  EXPOSED_PENALTY,
  extraStrength,
  heldWeapon,
  isArmed,
  type FighterState,
} from './fighter-state.js';
import { HEAD_SHOT_CRITICAL } from './hits.js';
import { MAX_POINTS, MIN_TO_HIT, type Attack, type Defence, type MoveDetails } from './moves.js';
import type { Boost } from './powers.js';

/** The moves that are made whenever they are offered, in this order. */
const PRIORITY_MOVES: readonly string[] = [
  'recover-weapon',
  'draw-weapon',
  'speed-of-the-stag',
  'extraordinary-prowess',
  'extraordinary-strength',
  'limited-invulnerability',
  'extraordinary-endurance',
] satisfies (Boost | `${string}-weapon`)[];
/** The points of Heal Self that complete a period of healing in every melee. */
const HEAL_SELF_POINTS = 6;
/** The expected hits from one attack. A riposte costs an attack, so it must gain more. */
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
  if (badlyHurt && options.includes('greater-healing'))
    return { character, move: 'greater-healing' };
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

/** The attack that takes the largest expected share of the foe's health, less what it risks. */
function chooseAttack(fighter: FighterState, foe: FighterState): Attack {
  if (!isArmed(fighter)) return 'strike';
  const guard = guardBonus(foe);
  const ownGuard = guardBonus(fighter);
  const damage = meanDamage(fighter);
  const dealt = damage / remainingHealth(foe);
  const taken = meanDamage(foe) / remainingHealth(fighter);
  const reply = strikeShare(foe, ownGuard, taken);
  const openReply = strikeShare(foe, ownGuard > 0 ? 0 : ownGuard - EXPOSED_PENALTY, taken);

  const strike = strikeShare(fighter, guard, dealt);
  const powerBlow = expectedShare(fighter, 'power-blow', guard, 1, dealt) - (openReply - reply);
  const charge = expectedShare(fighter, 'charge', guard, 1, dealt) - reply;
  // Adding half a blow allows for the damage that the final blow wastes.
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

/** Must treat a feint as a strike, since the defender cannot tell them apart. */
function chooseDefence(fighter: FighterState, blow: Blow, options: readonly string[]): Defence {
  const { attack, total } = blow;
  if (options[0] !== 'parry') {
    const dodge = d20Chance(total - defenceBonus(fighter, 'dodge'));
    return attack !== 'trip' && dodge >= 0.5 ? 'dodge' : 'no-defence';
  }
  if (options[1] !== 'riposte') return 'parry';
  const riposte = d20Chance(total - defenceBonus(fighter, 'riposte'));
  const guardLost = d20Chance(total - defenceBonus(fighter, 'parry')) - riposte;
  return riposte - guardLost > HITS_PER_ATTACK ? 'riposte' : 'parry';
}

function d20Chance(leastNatural: number): number {
  return clamp((21 - leastNatural) / 20, 0, 1);
}

/** The chance of rolling at least `least` and beating a defence whose bonus is `edge` lower. */
function hitChance(least: number, edge: number): number {
  if (least > 20) return 0;
  // A natural n beats n - 1 + edge of the defender's 20 faces.
  return (cappedSum(19 + edge) - cappedSum(least - 2 + edge)) / 400;
}

/** The foe's expected loss, if a hit takes `share`, or double from the natural `doublesFrom`. */
function expectedShare(
  fighter: FighterState,
  attack: Attack,
  guard: number,
  doublesFrom: number,
  share: number,
): number {
  const bonus = attackBonus(fighter, attack);
  const least = Math.max(1, MIN_TO_HIT[attack] - bonus);
  const doubled = hitChance(Math.max(least, doublesFrom), bonus - guard);
  const single = hitChance(least, bonus - guard) - doubled;
  return single * Math.min(1, share) + doubled * Math.min(1, 2 * share);
}

/** 1 + 2 + … + `last`, with each term capped at 20. */
function cappedSum(last: number): number {
  if (last <= 0) return 0;
  return last <= 20 ? (last * (last + 1)) / 2 : 210 + 20 * (last - 20);
}

function meanDamage(fighter: FighterState): number {
  const { dice, times, plus } = heldWeapon(fighter);
  const rolled = ((dice.count * (dice.sides + 1)) / 2) * times + plus;
  const empowered = isArmed(fighter) ? fighter.extraDice * 3.5 : 0;
  return Math.max(1, rolled + empowered + activeBonuses(fighter).damage + extraStrength(fighter));
}
