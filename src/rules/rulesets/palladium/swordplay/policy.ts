import type { Awaited, Move } from '../../../duelling/swordplay.js';
import { attackBonus } from './blows.js';
import { foeOf, moverIn, type Blow, type PalladiumBout } from './bout.js';
import { defenceBonus, isArmed, type Duellist } from './duellist.js';
import { HEAD_SHOT_DOUBLES } from './hits.js';
import { MOST_POINTS, NEEDS, type Attack, type Defence, type Details } from './moves.js';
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
/** What is left of a power blow's worth, for the opening that it gives. */
const POWER_BLOW_WORTH = 0.8;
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

/** The attack that is expected to take the largest share of what keeps the foe standing. */
function attackFor(fighter: Duellist, foe: Duellist): Attack {
  if (!isArmed(fighter)) return 'strike';
  const guard = defenceBonus(foe, isArmed(foe) ? 'parry' : 'dodge');
  const body = foe.hitPoints + foe.sdc + foe.extraSdc;
  const strike = worth(fighter, 'strike', guard, fighter.form.critical) / body;
  const powerBlow = (POWER_BLOW_WORTH * worth(fighter, 'power-blow', guard, 1)) / body;
  const headShot = worth(fighter, 'head-shot', guard, HEAD_SHOT_DOUBLES) / foe.hitPoints;
  if (headShot > strike && headShot > powerBlow) return 'head-shot';
  return powerBlow > strike ? 'power-blow' : 'strike';
}

/** In how many of the 400 pairs of d20s the attack lands, those that double it counting twice. */
function worth(fighter: Duellist, attack: Attack, guard: number, doublesFrom: number): number {
  const bonus = attackBonus(fighter, attack);
  const least = Math.max(1, NEEDS[attack] - bonus);
  return landings(least, bonus - guard) + landings(Math.max(least, doublesFrom), bonus - guard);
}

function landings(leastNatural: number, edge: number): number {
  return leastNatural > 20 ? 0 : beaten(19 + edge) - beaten(leastNatural - 2 + edge);
}

/** 1 + 2 + … + `faces`, where no term is over 20. */
function beaten(faces: number): number {
  if (faces <= 0) return 0;
  return faces <= 20 ? (faces * (faces + 1)) / 2 : 210 + 20 * (faces - 20);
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
  return Math.min(1, Math.max(0, (21 - leastNatural) / 20));
}
