import { cloneJson } from '../../../../json/clone-json.js';
import { formatCount } from '../../../../text/format.js';
import { isBeheaded } from '../../../duelling/endings.js';
import type { Referee } from '../../../duelling/referee.js';
import type { Condition, Fighter } from '../../../duelling/swordplay.js';
import { findDuellist, itemAt } from '../../world-of-darkness/swordplay/bout.js';
import { describeCondition } from '../../world-of-darkness/swordplay/condition.js';
import { describeWounds } from '../../world-of-darkness/swordplay/wounds.js';
import { HEALING, incapacitate, INCAPACITATED, PAST_INCAPACITATED } from '../health.js';
import type { GatheringSheet } from '../sheet.js';
import { sumSwords } from '../swords.js';
import { DUEL } from '../tables.js';
import { pools, type Duellist, type GatheringBout } from './bout.js';
import { copyBlade, type CombatStats } from './combat-stats.js';

/** G12: entering a duel costs a point. A fighter who is left with none collapses (G6). */
export function enterDuel(referee: Referee, form: CombatStats): Duellist {
  const { name, health } = form;
  const temporary = Math.max(0, form.temporary - DUEL.entryCost);
  const collapsed = temporary === 0 && !form.mortal;
  if (form.temporary > 0) {
    referee.ruling(
      'G12',
      () =>
        `${name} spends ${formatCount(DUEL.entryCost, 'point')} to enter the fight, and has ${temporary} left.`,
    );
  }
  if (collapsed) {
    const hours = referee.roll('collapse', form.slug, { count: 1, sides: 10 }).result;
    referee.step(
      'G6',
      () => `With no temporary Quickening, ${name} lies dead for ${formatCount(hours, 'hour')}.`,
    );
  } else if (form.borrowed) {
    referee.ruling('G12', () => `${name} has no sword, and fights by Melee with a borrowed blade.`);
  }
  return {
    form,
    health: { ...health },
    blades: form.blades.map(copyBlade),
    temporary,
    collapsed,
    roundsDead: health.damage > INCAPACITATED && !form.mortal ? HEALING.roundsDead : 0,
    pointsWhileDead: 0,
    roundsToConcentrate: 0,
    roundsUnhealed: 0,
    openSince: null,
    intent: null,
    diceUsed: 0,
    acted: false,
    wounded: false,
  };
}

export function conditionOf(bout: GatheringBout, character: string): Condition {
  const duellist = findDuellist(bout, character);
  const { form, temporary, blades, collapsed, roundsDead } = duellist;
  const level = collapsed ? PAST_INCAPACITATED : describeWounds(duellist, PAST_INCAPACITATED);
  const { down, wounds, stance } = describeCondition(pools, bout, duellist, level);
  return {
    down,
    wounds,
    pools: { permanent: form.permanent, temporary, sword: sumSwords(blades, 'stored') },
    stance: { ...stance, roundsDead },
  };
}

/** A fighter who collapsed or was temporarily dead has revived by the end of the duel (G6, G7). */
export function sheetAfter(bout: GatheringBout, fighter: Fighter<GatheringSheet>): GatheringSheet {
  const { health, temporary, blades, collapsed } = findDuellist(bout, fighter.id);
  const sheet = cloneJson(fighter.sheet);
  Object.assign(sheet.health, health);
  if (health.damage > INCAPACITATED) incapacitate(sheet.health);
  sheet.quickening.temporary = collapsed && !isBeheaded(bout, fighter.id) ? 1 : temporary;
  sheet.swords.forEach((sword, index) => {
    const { rating, stored } = itemAt(blades, index);
    Object.assign(sword, { rating, stored });
  });
  return sheet;
}
