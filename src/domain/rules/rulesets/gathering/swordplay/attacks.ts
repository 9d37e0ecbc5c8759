import { formatCount } from '../../../../text/format.js';
import { describePool, formatDice } from '../../../dice/storyteller-pool.js';
import type { Referee } from '../../../duelling/referee.js';
import { describeHealth, HEALING, INCAPACITATED } from '../health.js';
import { DIFFICULTY, DUEL } from '../tables.js';
import {
  bladeInHand,
  bothSwordsDice,
  currentDuellist,
  currentTarget,
  dodgeDice,
  itemAt,
  swordDice,
  woundPenalty,
  type Duellist,
  type GatheringBout,
} from './bout.js';
import { demandDice } from './declarations.js';
import { loseConcentration } from './healing.js';
import { assertOnlyDetails, ATTACKS, type Attack, type Defence, type Details } from './moves.js';
import { countSuccesses, rollDice } from './rolls.js';

interface DefenceChoice {
  readonly defence: Defence;
  readonly dice: number;
}

export const NO_DEFENCE: DefenceChoice = { defence: 'no-defence', dice: 0 };

const VERBS = {
  parry: 'parries',
  'inside-parry': 'parries from the inside',
  block: 'blocks',
  dodge: 'dodges',
} as const;

/** The dice declared for the attack, limited to what wounds and earlier defences have left. */
export function attackDice(attacker: Duellist, { bothSwords }: Attack): number {
  const left = bothSwords ? bothSwordsDice(attacker) : swordDice(attacker);
  return Math.min(left, attacker.intent?.dice ?? left);
}

/** G12: rolls the attack, the defence, the damage and the soak. */
export function resolveAttack(
  referee: Referee,
  bout: GatheringBout,
  attack: Attack,
  choice: DefenceChoice,
): void {
  const attacker = currentDuellist(bout);
  const defender = currentTarget(bout);
  const { name } = attacker.form;
  const dice = attackDice(attacker, attack);
  const difficulty = DIFFICULTY.usual + (attack.atNeck ? DUEL.atNeck : 0);
  attacker.diceUsed += dice;
  defender.diceUsed += choice.dice;

  const roll = rollDice(referee, 'attack', attacker, dice, difficulty);
  referee.step(
    'G12',
    () =>
      `${name} ${attack.verb}${attack.verb.endsWith('sh') ? 'es' : 's'} at ${defender.form.name} with ${formatDice(dice)} at difficulty ${difficulty}, and gets ${describePool(roll)}.`,
  );
  if (roll.result <= 0) return referee.step('G12', () => 'The blow misses.');

  const defended = rollDefence(referee, defender, choice, roll.result);
  if (defended && choice.defence !== 'block') return resolveAvoided(referee, bout, choice.defence);
  const pool =
    (attack.bothSwords ? attacker.form.bothSwordsDamage : null) ?? bladeInHand(attacker).damage;
  const levels = defended ? resolveBlock(referee, bout, pool) : rollDamage(referee, attacker, pool);
  if (levels > 0) soakDamage(referee, bout, levels, attack.atNeck);
}

function resolveAvoided(referee: Referee, bout: GatheringBout, defence: Defence): void {
  if (defence === 'dodge') return referee.step('G12', () => 'The blow is dodged.');
  const attacker = currentDuellist(bout);
  attacker.openSince = bout.round;
  if (defence === 'inside-parry') currentTarget(bout).openSince = bout.round;
  const exposed = defence === 'parry' ? attacker.form.name : 'both';
  referee.step('G12', () => 'The blow is parried.');
  referee.ruling(
    'G12',
    () => `That leaves ${exposed} open, and able to parry only from the inside.`,
  );
}

/** After a successful block both fighters roll damage. Returns the levels that get through. */
function resolveBlock(referee: Referee, bout: GatheringBout, pool: number): number {
  const defender = currentTarget(bout);
  referee.step(
    'G12',
    () => 'The blades meet, and both roll damage, the attacker with a die fewer.',
  );
  const force = rollDamage(referee, currentDuellist(bout), Math.max(0, pool - 1));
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

/** G12: the attacker's target rolls Stamina to soak, and takes the remaining damage. */
function soakDamage(referee: Referee, bout: GatheringBout, damage: number, atNeck: boolean): void {
  const victim = currentTarget(bout);
  const { name } = victim.form;
  const roll = rollDice(referee, 'soak', victim, victim.form.soak);
  referee.step('G12', () => `${name} rolls to soak, and gets ${describePool(roll)}.`);
  const levels = damage - countSuccesses(roll);
  if (levels <= 0) {
    referee.step('G12', () => `${name} takes no harm.`);
  } else if (atNeck && levels >= DUEL.levelsToBehead) {
    referee.ruling('G12', () => `With ${levels} levels unsoaked, the blade goes through the neck.`);
    takeHead(referee, bout);
  } else {
    applyWound(referee, victim, levels, atNeck);
  }
}

export function takeHead(referee: Referee, bout: GatheringBout): void {
  const victor = currentDuellist(bout).form;
  const victim = currentTarget(bout).form;
  bout.ending = { outcome: 'beheaded', victim: victim.id, victor: victor.id };
  referee.step('G12', () => `${victor.name} takes the head of ${victim.name}.`);
}

function applyWound(referee: Referee, victim: Duellist, levels: number, atNeck: boolean): void {
  const { health, form } = victim;
  health.damage += levels;
  if (atNeck) health.headAndNeck += levels;
  victim.wounded = true;
  referee.step(
    'G7',
    () =>
      `${form.name} takes ${formatCount(levels, 'level')} to the ${atNeck ? 'neck' : 'body'}, and is ${describeHealth(health)}.`,
  );
  loseConcentration(referee, victim);

  const penalty = woundPenalty(victim);
  if (penalty > 0)
    referee.ruling('G12', () => `That costs ${form.name} ${formatDice(penalty)} a round.`);
  if (health.damage <= INCAPACITATED) return;
  if (victim.roundsDead === 0) victim.pointsWhileDead = 0;
  victim.roundsDead = HEALING.roundsDead - victim.pointsWhileDead;
}

export function parseDefence(bout: GatheringBout, move: Defence, details?: Details): DefenceChoice {
  if (details) assertOnlyDetails(move, details, move === 'no-defence' ? [] : ['dice']);
  if (move === 'no-defence') return NO_DEFENCE;
  const defender = currentTarget(bout);
  const left = move === 'dodge' ? dodgeDice(defender) : swordDice(defender);
  const dice = details?.dice ?? defaultDice(bout, defender, left);
  return { defence: move, dice: demandDice(defender, dice, left) };
}

/** G12: returns whether the defence rolled at least the attack's successes. */
function rollDefence(
  referee: Referee,
  defender: Duellist,
  { defence, dice }: DefenceChoice,
  successes: number,
): boolean {
  if (defence === 'no-defence') return false;
  const inside = defence === 'inside-parry';
  const guarded = defence === 'block' && defender.intent?.move === 'guard';
  const difficulty = DIFFICULTY.usual + (inside ? DUEL.inside : 0) + (guarded ? DUEL.guarded : 0);
  const roll = rollDice(referee, inside ? 'parry' : defence, defender, dice, difficulty);
  referee.step(
    'G12',
    () =>
      `${defender.form.name} ${VERBS[defence]} with ${formatDice(dice)} at difficulty ${difficulty}, and gets ${describePool(roll)}.`,
  );
  return countSuccesses(roll) >= successes;
}

/** Splits the dice evenly among the attacks still to come and the defender's own attack. */
function defaultDice({ duellists }: GatheringBout, defender: Duellist, left: number): number {
  let shares = 0;
  for (const other of duellists) {
    if (willAttack(other) && itemAt(duellists, other.intent?.target) === defender) shares++;
  }
  if (!willAttack(defender)) return Math.ceil(left / shares);
  const spare = left - (defender.intent?.dice ?? left);
  return Math.ceil(spare > 0 ? spare / shares : left / (shares + 1));
}

function willAttack(duellist: Duellist): boolean {
  const { intent, acted } = duellist;
  return !acted && intent !== null && ATTACKS.has(intent.move) && swordDice(duellist) > 0;
}
