import type { Referee } from '../../../duelling/referee.js';
import { formatRoll } from '../format-roll.js';
import { afflictionPenalty, extraStrength } from './bonuses.js';
import type { Blow, Engagement } from './bout.js';
import type { Weapon } from './combat-stats.js';
import { rankByRoll, rollD20, type Contest } from './d20.js';
import { damageWeapon, dealDamage, rollDamage } from './damage.js';
import { heldWeapon, isUp, type FighterState } from './fighter-state.js';
import { nextMelee } from './melee.js';
import { MIN_TO_HIT } from './moves.js';

/** The lowest natural roll that doubles a head shot's damage. */
export const HEAD_SHOT_CRITICAL = 19;
const D100 = { count: 1, sides: 100 };
const THROW: Weapon = { name: 'throw', dice: { count: 1, sides: 6 }, plus: 0, times: 1, sdc: 0 };
const LOCK: Contest = {
  roll: 'lock',
  about: 'With the blades locked',
  bonusOf: (fighter) => fighter.form.strength + extraStrength(fighter),
};

/** Applies an attack that no defence stopped. */
export function applyHit(engagement: Engagement, { attack, natural }: Blow): void {
  const { referee, attacker, defender } = engagement;
  switch (attack) {
    case 'strike':
      return landStrike(engagement, natural);
    case 'charge':
    case 'leap-attack':
    case 'jump-kick':
      return landStrike(engagement, natural, 2);
    case 'body-throw':
      return dealDamage(engagement, rollDamage(engagement, 1, THROW), 'body');
    case 'power-blow':
      return dealDamage(engagement, rollDamage(engagement, 2), 'body');
    case 'head-shot':
      return dealDamage(
        engagement,
        rollDamage(engagement, natural >= HEAD_SHOT_CRITICAL ? 2 : 1),
        'neck',
      );
    case 'attack-weapon':
      return damageWeapon(
        referee,
        defender,
        rollDamage(engagement, criticalMultiplier(referee, attacker, natural)),
      );
    case 'feint':
      return strikeAfterFeint(engagement);
    case 'disarm':
      return disarm(referee, defender);
    case 'trip':
      return trip(referee, defender);
    case 'entangle':
      return lockBlades(engagement);
  }
}

/** Deals a strike's damage, with any death blow, critical or stun that the natural roll brings. */
export function landStrike(engagement: Engagement, natural: number, multiplier = 1): void {
  const { referee, bout, attacker, defender } = engagement;
  const deadly = natural >= attacker.form.deathBlow;
  if (deadly) referee.ruling('P11', () => `A natural ${natural} is a death blow.`);
  const extra = deadly ? 1 : criticalMultiplier(referee, attacker, natural) - 1;
  dealDamage(engagement, rollDamage(engagement, multiplier + extra), deadly ? 'vitals' : 'body');
  if (natural < attacker.form.stun || !isUp(defender) || bout.ending) return;
  defender.stunned = true;
  defender.owed = Math.max(0, defender.owed - defender.attacks);
  defender.attacks = 0;
  referee.ruling('P11', () => `${defender.form.name} is stunned, and attacks no more this melee.`);
}

function criticalMultiplier(referee: Referee, { form }: FighterState, natural: number): number {
  if (natural < form.critical) return 1;
  referee.ruling('P11', () => `A natural ${natural} is a critical strike.`);
  return 2;
}

function strikeAfterFeint(engagement: Engagement): void {
  const { referee, attacker } = engagement;
  const natural = rollD20(referee, 'attack', attacker);
  const total = natural - afflictionPenalty(attacker);
  const hits = total >= MIN_TO_HIT.strike;
  referee.step('P11', () => {
    const outcome = `${formatRoll(natural, total)} ${hits ? 'hits' : 'misses'}`;
    return `${attacker.form.name}'s true strike has no bonuses and meets no defence: ${outcome}.`;
  });
  if (hits) landStrike(engagement, natural);
}

function disarm(referee: Referee, holder: FighterState): void {
  const { name } = heldWeapon(holder);
  holder.disarmed = true;
  referee.step('P11', () => `${holder.form.name}'s ${name} clatters to the ground.`);
}

function trip(referee: Referee, victim: FighterState): void {
  const { name, slug, balance } = victim.form;
  if (balance > 0) {
    const { result } = referee.roll('balance', slug, D100);
    const outcome = result <= balance ? 'keeps' : 'loses';
    referee.ruling('P11', () => `With ${result} against ${balance}%, ${name} ${outcome} balance.`);
    if (outcome === 'keeps') return;
  }
  victim.owed += 1;
  referee.step('P11', () => `${name} stumbles, and loses the next attack.`);
}

function lockBlades({ referee, bout, attacker, defender }: Engagement): void {
  const [winner = attacker] = rankByRoll(referee, LOCK, [attacker, defender]);
  referee.step('P11', () => `The melee ends, and ${winner.form.name} has the next initiative.`);
  nextMelee(referee, bout, winner);
}
