import type { Throw } from '../../../dice/dice.js';
import type { Referee } from '../../../duelling/referee.js';
import { seated, type Blow, type PalladiumBout } from './bout.js';
import { d20, ranked, summed, type Contest } from './d20.js';
import { damageWeapon, rollDamage, wound } from './damage.js';
import { penaltyOf, stands, strengthOf, weaponOf, type Duellist } from './fighter-state.js';
import { NEEDS } from './moves.js';

export const HEAD_SHOT_DOUBLES = 19;
const D100: Throw = { count: 1, sides: 100 };
const LOCK: Contest = {
  roll: 'lock',
  about: 'With the blades locked',
  bonusOf: (fighter) => fighter.form.strength + strengthOf(fighter),
};

/** What an attack does when no defence holds. After locked blades, it gives their winner. */
export function land(referee: Referee, bout: PalladiumBout, blow: Blow): Duellist | undefined {
  const attacker = seated(bout, blow.attacker);
  const defender = seated(bout, blow.defender);
  const { natural } = blow;
  switch (blow.attack) {
    case 'strike':
      cut(referee, bout, attacker, defender, natural);
      break;
    case 'charge':
      cut(referee, bout, attacker, defender, natural, 2);
      break;
    case 'power-blow':
      wound(referee, bout, attacker, defender, rollDamage(referee, attacker, 2), 'body');
      break;
    case 'head-shot': {
      const damage = rollDamage(referee, attacker, natural >= HEAD_SHOT_DOUBLES ? 2 : 1);
      wound(referee, bout, attacker, defender, damage, 'neck');
      break;
    }
    case 'attack-weapon':
      damageWeapon(
        referee,
        defender,
        rollDamage(referee, attacker, critical(referee, attacker, natural)),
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
      return lock(referee, attacker, defender);
  }
  return undefined;
}

/** A plain blow, with all that a high natural roll brings. */
export function cut(
  referee: Referee,
  bout: PalladiumBout,
  striker: Duellist,
  victim: Duellist,
  natural: number,
  multiple = 1,
): void {
  const deadly = natural >= striker.form.deathBlow;
  if (deadly) referee.ruling('P11', () => `A natural ${natural} is a death blow.`);
  const extra = deadly ? 1 : critical(referee, striker, natural) - 1;
  const damage = rollDamage(referee, striker, multiple + extra);
  wound(referee, bout, striker, victim, damage, deadly ? 'vitals' : 'body');
  if (natural < striker.form.stun || !stands(victim)) return;
  victim.stunned = true;
  victim.owed = Math.max(0, victim.owed - victim.attacks);
  victim.attacks = 0;
  referee.ruling('P11', () => `${victim.form.name} is stunned, and attacks no more this melee.`);
}

function critical(referee: Referee, { form }: Duellist, natural: number): number {
  if (natural < form.critical) return 1;
  referee.ruling('P11', () => `A natural ${natural} is a critical strike.`);
  return 2;
}

function followFeint(
  referee: Referee,
  bout: PalladiumBout,
  attacker: Duellist,
  defender: Duellist,
): void {
  const natural = d20(referee, 'attack', attacker);
  const total = natural - penaltyOf(attacker);
  const hits = total >= NEEDS.strike;
  referee.step(
    'P11',
    () =>
      `${attacker.form.name}'s true strike has no bonuses and meets no defence: ${summed(natural, total)} ${hits ? 'hits' : 'misses'}.`,
  );
  if (hits) cut(referee, bout, attacker, defender, natural);
}

function disarm(referee: Referee, holder: Duellist): void {
  const { name } = weaponOf(holder);
  holder.disarmed = true;
  referee.step('P11', () => `${holder.form.name}'s ${name} clatters to the ground.`);
}

function trip(referee: Referee, victim: Duellist): void {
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

function lock(referee: Referee, attacker: Duellist, defender: Duellist): Duellist {
  const [winner = attacker] = ranked(referee, LOCK, [attacker, defender]);
  referee.step('P11', () => `The melee ends, and ${winner.form.name} has the next initiative.`);
  return winner;
}
