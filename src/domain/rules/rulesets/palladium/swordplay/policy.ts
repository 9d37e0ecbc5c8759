import { clamp } from 'es-toolkit/math';
import type { Awaited, Move } from '../../../duelling/swordplay.js';
import { foeOf, moverIn, type Blow, type PalladiumBout } from './bout.js';
import { hitChance, meanDamage, worth } from './chances.js';
import { defenceBonus, EXPOSED, isArmed, type Duellist } from './fighter-state.js';
import { HEAD_SHOT_DOUBLES } from './hits.js';
import { MOST_POINTS, type Attack, type Defence, type Details } from './moves.js';
import type { Boost } from './powers.js';

/** What is taken whenever it is on offer, in this order. */
const AT_ONCE: readonly string[] = [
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
const ATTACK_WORTH = 0.6;

export function choose(bout: PalladiumBout, { character, options }: Awaited): Move<Details> {
  const fighter = moverIn(bout);
  if (bout.blow) return { character, move: defenceFor(fighter, bout.blow, options) };
  const foe = foeOf(bout, fighter);
  if (!foe) return { character, move: 'behead' };
  const plain = isArmed(fighter) && fighter.form.powers.length === 0;
  const prepared = plain ? undefined : preparation(fighter, character, options);
  return prepared ?? { character, move: attackFor(fighter, foe) };
}

function preparation(
  { hitPoints, current, halvings, attacks, form }: Duellist,
  character: string,
  options: readonly string[],
): Move<Details> | undefined {
  const failing = hitPoints * 2 <= form.full.hitPoints;
  if (failing && options.includes('greater-healing')) return { character, move: 'greater-healing' };
  const move = AT_ONCE.find((name) => options.includes(name));
  if (move) return { character, move };
  if (failing && halvings === 0 && current >= HEAL_SELF_POINTS && options.includes('heal-self')) {
    return { character, move: 'heal-self', details: { points: HEAL_SELF_POINTS } };
  }
  if (options.includes('empower-weapon')) {
    const points = Math.min(Math.ceil(current / 3), MOST_POINTS);
    return { character, move: 'empower-weapon', details: { points } };
  }
  if (attacks > 2 && options.includes('induce-pain')) return { character, move: 'induce-pain' };
  if (attacks > 1 && options.includes('mental-assault'))
    return { character, move: 'mental-assault' };
  return undefined;
}

/** The attack that takes the largest share of the foe's endurance, less what it gives away. */
function attackFor(fighter: Duellist, foe: Duellist): Attack {
  if (!isArmed(fighter)) return 'strike';
  const guard = guardOf(foe);
  const ownGuard = guardOf(fighter);
  const damage = meanDamage(fighter);
  const dealt = damage / bodyOf(foe);
  const taken = meanDamage(foe) / bodyOf(fighter);
  const reply = strikeWorth(foe, ownGuard, taken);
  const openReply = strikeWorth(foe, ownGuard > 0 ? 0 : ownGuard - EXPOSED, taken);

  const double = Math.min(1, 2 * dealt);
  const strike = strikeWorth(fighter, guard, dealt);
  const powerBlow = hitChance(fighter, 'power-blow', guard) * double - (openReply - reply);
  const charge = hitChance(fighter, 'charge', guard) * double - reply;
  // Counting half a blow more allows for the damage that is wasted on the last.
  const toNeck = damage / (foe.hitPoints + damage / 2);
  const headShot = worth(fighter, 'head-shot', guard, HEAD_SHOT_DOUBLES, toNeck);

  const best = Math.max(strike, powerBlow, charge, headShot);
  if (best === strike) return 'strike';
  if (best === powerBlow) return 'power-blow';
  return best === charge ? 'charge' : 'head-shot';
}

function strikeWorth(fighter: Duellist, guard: number, share: number): number {
  return worth(fighter, 'strike', guard, fighter.form.critical, share);
}

function guardOf(fighter: Duellist): number {
  return defenceBonus(fighter, isArmed(fighter) ? 'parry' : 'dodge');
}

function bodyOf({ hitPoints, sdc, extraSdc }: Duellist): number {
  return hitPoints + sdc + extraSdc;
}

/** It must answer a feint as it would a strike, since the defender cannot tell them apart. */
function defenceFor(
  fighter: Duellist,
  { attack, total }: Blow,
  options: readonly string[],
): Defence {
  if (options[0] !== 'parry') {
    const worthAnAttack =
      attack !== 'trip' && chance(total - defenceBonus(fighter, 'dodge')) >= 0.5;
    return worthAnAttack ? 'dodge' : 'no-defence';
  }
  if (options[1] !== 'riposte') return 'parry';
  const riposte = chance(total - defenceBonus(fighter, 'riposte'));
  const guardLost = chance(total - defenceBonus(fighter, 'parry')) - riposte;
  return riposte - guardLost > ATTACK_WORTH ? 'riposte' : 'parry';
}

function chance(leastNatural: number): number {
  return clamp((21 - leastNatural) / 20, 0, 1);
}
