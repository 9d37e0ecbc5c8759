import { describePool } from '../../../dice/storyteller-pool.js';
import type { Referee } from '../../../duelling/referee.js';
import { formatCount } from '../../../../text/format.js';
import { describeHealth, HEALING, INCAPACITATED } from '../health.js';
import { DUEL } from '../tables.js';
import { currentTarget, woundPenalty, type Duellist, type GatheringBout } from './bout.js';
import { loseConcentration } from './healing.js';
import { formatDice, rollDice, countSuccesses } from './rolls.js';

/** G12: the attacker's foe soaks what Stamina can, and suffers the rest. */
export function soakDamage(
  referee: Referee,
  bout: GatheringBout,
  attacker: Duellist,
  damage: number,
  atNeck: boolean,
): void {
  const victim = currentTarget(bout, attacker);
  const { name } = victim.form;
  const roll = rollDice(referee, 'soak', victim, victim.form.soak);
  referee.step('G12', () => `${name} rolls to soak, and gets ${describePool(roll)}.`);
  const levels = damage - countSuccesses(roll);
  if (levels <= 0) {
    referee.step('G12', () => `${name} takes no harm.`);
  } else if (atNeck && levels >= DUEL.levelsToBehead) {
    referee.ruling('G12', () => `With ${levels} levels unsoaked, the blade goes through the neck.`);
    takeHead(referee, bout, attacker);
  } else {
    applyWound(referee, victim, levels, atNeck);
  }
}

export function takeHead(referee: Referee, bout: GatheringBout, attacker: Duellist): void {
  const victor = attacker.form;
  const victim = currentTarget(bout, attacker).form;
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
