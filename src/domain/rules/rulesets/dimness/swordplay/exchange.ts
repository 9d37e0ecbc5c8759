import type { Score } from '../../../dice/dice.js';
import { formatDice } from '../../../dice/storyteller-pool.js';
import type { Referee } from '../../../duelling/referee.js';
import { formatSuccesses, successesAt } from '../open-pool.js';
import { DIFFICULTIES } from '../tables.js';
import type { Attack, Duellist } from './bout.js';
import type { Pools } from './form.js';

export const RULE = 'D16';

export type Defence = 'parry' | 'dodge';

const SWORDPLAY_SUCCESSES = successesAt(DIFFICULTIES.swordplay);
const DAMAGE_SUCCESSES = successesAt(DIFFICULTIES.damage);

export function poolsOf({ form }: Duellist, willed: boolean): Pools {
  return willed ? form.willedPools : form.pools;
}

export function rollDamageDice(referee: Referee, name: string, by: Duellist, dice: number): number {
  return dice > 0 ? rollDice(referee, name, by, dice, DAMAGE_SUCCESSES) : 0;
}

/** Returns null if the attack has no success, and so needs no defence. */
export function rollAttack(
  referee: Referee,
  attacker: Duellist,
  defender: Duellist,
  manner: Pick<Attack, 'atSword' | 'willed' | 'usesBond'>,
): Attack | null {
  const { atSword, willed, usesBond } = manner;
  const { id, name } = attacker.form;
  const target = defender.form;
  referee.step(RULE, () => `${name} strikes at ${atSword ? 'the sword of ' : ''}${target.name}.`);
  const successes = rollSkill(referee, attacker, 'attack', willed);
  if (successes > 0)
    return { attacker: id, defender: target.id, successes, atSword, willed, usesBond };
  referee.step(RULE, () => `${name} misses ${target.name}.`);
  return null;
}

/** Returns the successes by which the attack beats the defence. It hits if there are any. */
export function rollDefence(
  referee: Referee,
  { successes }: Attack,
  { attacker, defender }: Record<'attacker' | 'defender', Duellist>,
  { defence, willed }: { defence: Defence; willed: boolean },
): number {
  const margin = successes - rollSkill(referee, defender, defence, willed);
  const verb = defence === 'parry' ? 'parries' : 'dodges';
  if (margin <= 0)
    referee.step(RULE, () => `${defender.form.name} ${verb} the blow of ${attacker.form.name}.`);
  return margin;
}

/** The step names only the roller, so that with closed sheets the foe does not read the dice. */
function rollSkill(
  referee: Referee,
  duellist: Duellist,
  purpose: 'attack' | Defence,
  willed: boolean,
): number {
  const pools = poolsOf(duellist, willed);
  const penalty = Math.max(0, duellist.health.damage - pools.levelsIgnored);
  const dice = Math.max(1, (purpose === 'dodge' ? pools.dodge : pools.blade) - penalty);
  const rolled = rollDice(referee, purpose, duellist, dice, SWORDPLAY_SUCCESSES);
  duellist.exerted = true;
  if (willed) duellist.willpower -= 1;
  referee.ruling(RULE, () => {
    const bought = willed ? ` A point of Willpower makes that ${rolled + 1}.` : '';
    return `${duellist.form.name} rolls ${formatDice(dice)} to ${purpose}, and gets ${formatSuccesses(rolled)}.${bought}`;
  });
  return rolled + Number(willed);
}

function rollDice(
  referee: Referee,
  name: string,
  { form }: Duellist,
  count: number,
  score: Score,
): number {
  return referee.roll(name, form.slug, { count, sides: 10, open: true }, score).result;
}
