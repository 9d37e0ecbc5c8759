import { formatCount } from '../../../../text/format.js';
import { landWound } from '../../../duelling/endings.js';
import type { Referee } from '../../../duelling/referee.js';
import { addWounds, describeHealth, isDead, isDown, roundsDead } from '../health.js';
import { SWORD } from '../tables.js';
import {
  holdsBondedSword,
  holdsWholeSword,
  type Attack,
  type DimnessBout,
  type Duellist,
} from './bout.js';
import { poolsOf, rollDamageDice, RULE, type Defence } from './exchange.js';

/** An attack that has beaten its defence by `margin` successes. */
export interface Hit {
  readonly attack: Attack;
  readonly attacker: Duellist;
  readonly defender: Duellist;
  readonly margin: number;
  readonly defence: Defence;
  /** The defender spent Willpower. */
  readonly willed: boolean;
}

export function landHit(referee: Referee, bout: DimnessBout, hit: Hit): void {
  const { attack, attacker, margin } = hit;
  const { form } = attacker;
  const blade = holdsWholeSword(attacker) ? SWORD.damageDice : 0;
  const dice = poolsOf(attacker, attack.willed).strength + blade + margin;
  const plain = rollDamageDice(referee, 'damage', attacker, dice);
  const bondDice = attack.usesBond && holdsBondedSword(attacker) ? form.bond.damage : 0;
  const bonded = rollDamageDice(referee, 'bond', attacker, bondDice);
  if (bonded > 0) referee.step('D10', () => `Sparks fly from the blade of ${form.name}.`);
  if (attack.atSword) strikeSword(referee, hit, plain + bonded);
  else strikeBody(referee, bout, hit, plain + bonded, form.isBondAggravated ? bonded : 0);
}

function strikeBody(
  referee: Referee,
  bout: DimnessBout,
  hit: Hit,
  force: number,
  aggravatedForce: number,
): void {
  const { attacker, defender } = hit;
  const [by, victim] = [attacker.form, defender.form];
  const levels = force - rollDamageDice(referee, 'resist', defender, resistingDice(hit));
  if (levels <= 0)
    return referee.ruling(RULE, () => `${by.name} hits ${victim.name}, but does no harm.`);

  const isSlow = bout.holyGround && by.immortal && victim.immortal;
  const aggravated = isSlow ? 0 : Math.min(levels, aggravatedForce);
  const wounds = isSlow ? { holyGround: levels } : { aggravated, ordinary: levels - aggravated };
  const mayDie = victim.immortal && (bout.terms?.stakes ?? 'head') === 'head';
  addWounds(defender, wounds, mayDie);
  referee.ruling(
    RULE,
    () => `${by.name} wounds ${victim.name} for ${describeLevels(levels, aggravated)}.`,
  );
  referee.step('D9', () => describeState(defender));
  landWound(referee, bout, { attacker: by, victim }, isDown(defender));
}

/** A beaten parry still takes some of the blow's force, by the Strength behind it. */
function resistingDice({ defender, defence, willed }: Hit): number {
  const { strength, stamina } = poolsOf(defender, willed);
  if (defence === 'dodge') return stamina;
  return strength + (holdsBondedSword(defender) ? defender.form.bond.parry : 0);
}

function strikeSword(referee: Referee, { attacker, defender }: Hit, force: number): void {
  const [by, { name, bond }] = [attacker.form, defender.form];
  const dice = SWORD.toughnessDice + (holdsBondedSword(defender) ? bond.breaking : 0);
  if (force <= rollDamageDice(referee, 'sword', defender, dice))
    return referee.ruling(RULE, () => `${by.name} hits the sword of ${name}, but it holds.`);
  defender.swordsBroken += 1;
  const next = holdsWholeSword(defender) ? 'draws another' : 'fights on with the stump';
  referee.ruling(RULE, () => `${by.name} breaks the sword of ${name}, who ${next}.`);
}

function describeLevels(levels: number, aggravated: number): string {
  if (aggravated === levels) return formatCount(levels, 'aggravated level');
  return (
    formatCount(levels, 'level') + (aggravated > 0 ? `, ${aggravated} of them aggravated` : '')
  );
}

function describeState(duellist: Duellist): string {
  const { name, rating } = duellist.form;
  if (!isDead(duellist)) return `${name} is ${describeHealth(duellist.health)}.`;
  const rounds = formatCount(roundsDead(duellist, rating), 'round');
  return `${name} falls dead, and needs ${rounds} to revive.`;
}
