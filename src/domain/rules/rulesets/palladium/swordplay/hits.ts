import type { Throw } from '../../../dice/dice.js';
import type { Referee } from '../../../duelling/referee.js';
import { fighterAt, type Blow, type PalladiumBout } from './bout.js';
import { rollD20, rankByRoll, formatRoll, type Contest } from './d20.js';
import { damageWeapon, rollDamage, dealDamage } from './damage.js';
import { psionicPenalty, isUp, extraStrength, heldWeapon, type FighterState } from './fighter-state.js';
import { MIN_TO_HIT } from './moves.js';

export const HEAD_SHOT_CRITICAL = 19;
const D100: Throw = { count: 1, sides: 100 };
const LOCK: Contest = {
  roll: 'lock',
  about: 'With the blades locked',
  bonusOf: (fighter) => fighter.form.strength + extraStrength(fighter),
};

/** What an attack does when no defence holds. After locked blades, it gives their winner. */
export function applyHit(referee: Referee, bout: PalladiumBout, blow: Blow): FighterState | undefined {
  const attacker = fighterAt(bout, blow.attacker);
  const defender = fighterAt(bout, blow.defender);
  const { natural } = blow;
  switch (blow.attack) {
    case 'strike':
      strike(referee, bout, attacker, defender, natural);
      break;
    case 'charge':
      strike(referee, bout, attacker, defender, natural, 2);
      break;
    case 'power-blow':
      dealDamage(referee, bout, attacker, defender, rollDamage(referee, attacker, 2), 'body');
      break;
    case 'head-shot': {
      const damage = rollDamage(referee, attacker, natural >= HEAD_SHOT_CRITICAL ? 2 : 1);
      dealDamage(referee, bout, attacker, defender, damage, 'neck');
      break;
    }
    case 'attack-weapon':
      damageWeapon(
        referee,
        defender,
        rollDamage(referee, attacker, criticalMultiplier(referee, attacker, natural)),
      );
      break;
    case 'feint':
      followFeint(referee, bout, attacker, defender);
      break;
    case 'disarm':
      disarm(referee, defender);
      break;
    case 'trip':
      trip(referee, defender);
      break;
    case 'entangle':
      return lockBlades(referee, attacker, defender);
  }
  return undefined;
}

/** A plain blow, with all that a high natural roll brings. */
export function strike(
  referee: Referee,
  bout: PalladiumBout,
  striker: FighterState,
  victim: FighterState,
  natural: number,
  multiple = 1,
): void {
  const deadly = natural >= striker.form.deathBlow;
  if (deadly) referee.ruling('P11', () => `A natural ${natural} is a death blow.`);
  const extra = deadly ? 1 : criticalMultiplier(referee, striker, natural) - 1;
  const damage = rollDamage(referee, striker, multiple + extra);
  dealDamage(referee, bout, striker, victim, damage, deadly ? 'vitals' : 'body');
  if (natural < striker.form.stun || !isUp(victim)) return;
  victim.stunned = true;
  victim.owed = Math.max(0, victim.owed - victim.attacks);
  victim.attacks = 0;
  referee.ruling('P11', () => `${victim.form.name} is stunned, and attacks no more this melee.`);
}

function criticalMultiplier(referee: Referee, { form }: FighterState, natural: number): number {
  if (natural < form.critical) return 1;
  referee.ruling('P11', () => `A natural ${natural} is a critical strike.`);
  return 2;
}

function followFeint(
  referee: Referee,
  bout: PalladiumBout,
  attacker: FighterState,
  defender: FighterState,
): void {
  const natural = rollD20(referee, 'attack', attacker);
  const total = natural - psionicPenalty(attacker);
  const hits = total >= MIN_TO_HIT.strike;
  referee.step(
    'P11',
    () =>
      `${attacker.form.name}'s true strike has no bonuses and meets no defence: ${formatRoll(natural, total)} ${hits ? 'hits' : 'misses'}.`,
  );
  if (hits) strike(referee, bout, attacker, defender, natural);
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
    const keeps = result <= balance;
    referee.ruling(
      'P11',
      () => `With ${result} against ${balance}%, ${name} ${keeps ? 'keeps' : 'loses'} balance.`,
    );
    if (keeps) return;
  }
  victim.owed += 1;
  referee.step('P11', () => `${name} stumbles, and loses the next attack.`);
}

function lockBlades(referee: Referee, attacker: FighterState, defender: FighterState): FighterState {
  const [winner = attacker] = rankByRoll(referee, LOCK, [attacker, defender]);
  referee.step('P11', () => `The melee ends, and ${winner.form.name} has the next initiative.`);
  return winner;
}
