import { describePool } from '../../../dice/storyteller-pool.js';
import type { Referee } from '../../../duelling/referee.js';
import { DIFFICULTY, DUEL } from '../tables.js';
import {
  bladeInHand,
  bothSwordsDice,
  swordDice,
  currentTarget,
  type Duellist,
  type GatheringBout,
} from './bout.js';
import { rollDefence, type DefenceChoice } from './defences.js';
import { soakDamage } from './injuries.js';
import type { Attack } from './moves.js';
import { formatDice, rollDice, countSuccesses } from './rolls.js';

/** What was declared for the attack, as far as wounds and defences have left it. */
export function attackDice(attacker: Duellist, { bothSwords }: Attack): number {
  const left = bothSwords ? bothSwordsDice(attacker) : swordDice(attacker);
  return Math.min(left, attacker.intent?.dice ?? left);
}

/** G12: one attack, from its roll to its wound. */
export function resolveAttack(
  referee: Referee,
  bout: GatheringBout,
  attacker: Duellist,
  attack: Attack,
  answer: DefenceChoice,
): void {
  const defender = currentTarget(bout, attacker);
  const { name } = attacker.form;
  const dice = attackDice(attacker, attack);
  const difficulty = DIFFICULTY.usual + (attack.atNeck ? DUEL.atNeck : 0);
  attacker.diceUsed += dice;
  defender.diceUsed += answer.dice;

  const roll = rollDice(referee, 'attack', attacker, dice, difficulty);
  referee.step(
    'G12',
    () =>
      `${name} ${attack.verb}${attack.verb.endsWith('sh') ? 'es' : 's'} at ${defender.form.name} with ${formatDice(dice)} at difficulty ${difficulty}, and gets ${describePool(roll)}.`,
  );
  if (roll.result <= 0) return referee.step('G12', () => 'The blow misses.');

  const met = rollDefence(referee, defender, answer, roll.result);
  if (met && answer.defence !== 'block') return reportAvoided(referee, bout, attacker, answer);
  const pool =
    (attack.bothSwords ? attacker.form.bothSwordsDamage : null) ?? bladeInHand(attacker).damage;
  const levels = met
    ? resolveBlock(referee, attacker, defender, pool)
    : rollDamage(referee, attacker, pool);
  if (levels > 0) soakDamage(referee, bout, attacker, levels, attack.atNeck);
}

function reportAvoided(
  referee: Referee,
  bout: GatheringBout,
  attacker: Duellist,
  { defence }: DefenceChoice,
): void {
  if (defence === 'dodge') return referee.step('G12', () => 'The blow is dodged.');
  attacker.openSince = bout.round;
  if (defence === 'inside-parry') currentTarget(bout, attacker).openSince = bout.round;
  referee.step('G12', () => 'The blow is parried.');
  referee.ruling(
    'G12',
    () =>
      `That leaves ${defence === 'parry' ? attacker.form.name : 'both'} open, and able to parry only from the inside.`,
  );
}

/** The blades have met. Returns the levels that are driven past the block. */
function resolveBlock(
  referee: Referee,
  attacker: Duellist,
  defender: Duellist,
  pool: number,
): number {
  referee.step(
    'G12',
    () => 'The blades meet, and both roll damage, the attacker with a die fewer.',
  );
  const force = rollDamage(referee, attacker, Math.max(0, pool - 1));
  const levels = force - rollDamage(referee, defender, bladeInHand(defender).damage);
  if (levels > 0) referee.ruling('G12', () => `The block gives way, and lets ${levels} through.`);
  else referee.step('G12', () => 'The blow is blocked.');
  return levels;
}

function rollDamage(referee: Referee, duellist: Duellist, dice: number): number {
  const roll = rollDice(referee, 'damage', duellist, dice);
  referee.ruling(
    'G12',
    () =>
      `${duellist.form.name} rolls ${formatDice(dice)} for damage, and gets ${describePool(roll)}.`,
  );
  return countSuccesses(roll);
}
