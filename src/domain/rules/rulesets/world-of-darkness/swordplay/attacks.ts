import { formatCount } from '../../../../text/format.js';
import { describePool, formatDice } from '../../../dice/storyteller-pool.js';
import { countSuccesses, DIFFICULTY } from '../dice.js';
import type { Fight } from './book.js';
import { currentDuellist, currentTarget, type Duellist, type IntentOf } from './bout.js';
import { rollDefence, type DefenceChoice } from './defences.js';
import { MANOEUVRE, type Attack, type Defence, type PoolDetails } from './moves.js';
import { buySuccesses } from './payments.js';
import { attackDice } from './pools.js';
import { rollDice, tellRoll } from './rolls.js';
import { soakDamage } from './wounds.js';

/** Rolls the current duellist's attack, then the defence, the damage and the soak. */
export function resolveAttack<D extends Duellist, Details extends PoolDetails>(
  fight: Fight<D, Details>,
  intent: IntentOf<D>,
  { verb, atNeck = false }: Attack,
  choice: DefenceChoice,
): void {
  const { book, referee, bout } = fight;
  const attacker = currentDuellist(bout);
  const defender = currentTarget(bout);
  const dice = attackDice(book, attacker, intent);
  const difficulty = DIFFICULTY.usual + (atNeck ? MANOEUVRE.atNeck : 0);
  attacker.diceUsed += dice;
  defender.diceUsed += choice.dice;

  const bought = buySuccesses(fight, attacker, intent.payments);
  const roll = rollDice(referee, 'attack', attacker, dice, difficulty);
  const successes = tellRoll(
    fight,
    roll,
    bought,
    () =>
      `${attacker.form.name} ${verb}${verb.endsWith('sh') ? 'es' : 's'} at ${defender.form.name} with ${formatDice(dice)} at difficulty ${difficulty}, and gets ${describePool(roll)}.`,
  );
  if (successes === 0) return referee.step(book.rules.combat, () => 'The blow misses.');

  const defended = rollDefence(fight, defender, choice) >= successes;
  if (defended && choice.defence !== 'block') return resolveAvoided(fight, choice.defence);
  const pool = book.dice(attacker, 'damage', intent);
  const levels = defended ? resolveBlock(fight, pool) : rollDamage(fight, attacker, pool);
  if (levels > 0) soakDamage(fight, { levels, atNeck });
  else if (!defended) referee.step(book.rules.combat, () => `${defender.form.name} takes no harm.`);
}

function resolveAvoided<D extends Duellist, Details extends PoolDetails>(
  { book, referee, bout }: Fight<D, Details>,
  defence: Defence,
): void {
  const rule = book.rules.combat;
  if (defence === 'dodge') return referee.step(rule, () => 'The blow is dodged.');
  const attacker = currentDuellist(bout);
  attacker.openSince = bout.round;
  if (defence === 'inside-parry') currentTarget(bout).openSince = bout.round;
  const exposed = defence === 'parry' ? attacker.form.name : 'both';
  referee.step(rule, () => 'The blow is parried.');
  referee.ruling(
    rule,
    () => `That leaves ${exposed} open, and able to parry only from the inside.`,
  );
}

/** After a successful block both fighters roll damage. Returns the levels that get through. */
function resolveBlock<D extends Duellist, Details extends PoolDetails>(
  fight: Fight<D, Details>,
  pool: number,
): number {
  const { book, referee, bout } = fight;
  const rule = book.rules.combat;
  const defender = currentTarget(bout);
  referee.step(rule, () => 'The blades meet, and both roll damage, the attacker with a die fewer.');
  const force = rollDamage(fight, currentDuellist(bout), Math.max(0, pool - 1));
  const levels = force - rollDamage(fight, defender, book.dice(defender, 'damage'));
  if (levels <= 0) {
    referee.step(rule, () => 'The blow is blocked.');
  } else {
    referee.ruling(
      rule,
      () => `The block gives way, and lets ${formatCount(levels, 'level')} through.`,
    );
  }
  return levels;
}

function rollDamage<D extends Duellist, Details extends PoolDetails>(
  fight: Fight<D, Details>,
  duellist: D,
  dice: number,
): number {
  const { book, referee } = fight;
  const roll = rollDice(referee, 'damage', duellist, dice);
  referee.ruling(
    book.rules.combat,
    () => `${duellist.form.name} rolls for damage, and gets ${describePool(roll)}.`,
  );
  return countSuccesses(roll);
}
