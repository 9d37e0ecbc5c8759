import type { ConditionNames } from '../../../duelling/describe-condition.js';
import { isBeheaded } from '../../../duelling/endings.js';
import type { Condition } from '../../../duelling/swordplay.js';
import { INCAPACITATED, woundPenalty } from '../health.js';
import type { Pools } from './book.js';
import type { Duellist, PoolBout } from './bout.js';
import { dodgeDice, swordDice } from './pools.js';

export const CONDITION_NAMES: ConditionNames = {
  damage: { label: 'Health', lostOf: INCAPACITATED },
  penalty: { label: 'Dice lost to wounds' },
  sword: { label: 'Quickening in swords' },
  open: { label: 'Open to attack' },
};

/** The host system's part of a fighter's condition. `level` names the state of health. */
export function describeCondition<D extends Duellist>(
  pools: Pools<D>,
  bout: PoolBout<D>,
  duellist: D,
  level: string,
): Omit<Condition, 'pools'> {
  const { form, health, intent, openSince } = duellist;
  const beheaded = isBeheaded(bout, form.id);
  const condition = beheaded ? 'beheaded' : level;
  return {
    down: beheaded || pools.isDown(duellist),
    wounds: { ...health, condition, penalty: woundPenalty(health) },
    stance: {
      declared: intent?.move ?? null,
      swordDice: swordDice(pools, duellist),
      dodgeDice: dodgeDice(pools, duellist),
      open: openSince !== null,
    },
  };
}
