import { cloneJson } from '../../../../json/clone-json.js';
import { isBeheaded } from '../../../duelling/endings.js';
import type { Condition, Fighter } from '../../../duelling/swordplay.js';
import { findDuellist, itemAt } from '../../world-of-darkness/swordplay/bout.js';
import { describeCondition } from '../../world-of-darkness/swordplay/condition.js';
import { describeWounds } from '../../world-of-darkness/swordplay/wounds.js';
import { setCount } from '../counters.js';
import { incapacitate, INCAPACITATED, PAST_INCAPACITATED } from '../health.js';
import { findPower } from '../proficiencies.js';
import type { GatheringSheet } from '../sheet.js';
import { sumSwords } from '../swords.js';
import { pools, type GatheringBout } from './bout.js';

export function conditionOf(bout: GatheringBout, character: string): Condition {
  const duellist = findDuellist(bout, character);
  const { form, temporary, blades, collapsed, roundsDead, roundsOut = 0, willpower = 0 } = duellist;
  const level = collapsed ? PAST_INCAPACITATED : describeWounds(duellist, PAST_INCAPACITATED);
  const { down, wounds, stance } = describeCondition(pools, bout, duellist, level);
  return {
    down,
    wounds,
    pools: { permanent: form.permanent, temporary, sword: sumSwords(blades, 'stored') },
    stance: { ...stance, roundsDead, roundsOut, willpower },
  };
}

/** A fighter who died of wounds has revived by the end of the duel (G7). */
export function sheetAfter(bout: GatheringBout, fighter: Fighter<GatheringSheet>): GatheringSheet {
  const duellist = findDuellist(bout, fighter.id);
  const { form, health, temporary, blades, collapsed, willpower = 0, roundsOut = 0 } = duellist;
  const lives = !isBeheaded(bout, fighter.id);
  const sheet = cloneJson(fighter.sheet);
  Object.assign(sheet.health, health);
  if (health.damage > INCAPACITATED) incapacitate(sheet.health);
  sheet.quickening.temporary = collapsed && lives ? 1 : temporary;
  if (lives) setCount(sheet, 'roundsOut', roundsOut);
  const willpowerSpent = (sheet.willpowerSpent ?? 0) + (form.willpower ?? 0) - willpower;
  setCount(sheet, 'willpowerSpent', willpowerSpent);
  form.powers?.forEach(({ name }, index) => {
    const power = findPower(sheet, name);
    if (power) setCount(power, 'roundsLeft', duellist.powerRounds?.[index] ?? 0);
  });
  sheet.swords.forEach((sword, index) => {
    const { rating, stored } = itemAt(blades, index);
    Object.assign(sword, { rating, stored });
  });
  return sheet;
}
