import type { Condition, Fighter } from '../../../duelling/swordplay.js';
import { cloneJson } from '../../../../json/clone-json.js';
import { describeHealth as healthLevelOf, incapacitate, INCAPACITATED } from '../health.js';
import type { GatheringSheet } from '../sheet.js';
import { sumSwords } from '../swords.js';
import {
  itemAt,
  dodgeDice,
  isDown,
  swordDice,
  woundPenalty,
  type Duellist,
  type GatheringBout,
} from './bout.js';

export function conditionOf(bout: GatheringBout, character: string): Condition {
  const duellist = findDuellist(bout, character);
  const { form, health, temporary, blades } = duellist;
  const beheaded = isBeheaded(bout, character);
  const level = duellist.collapsed ? 'dead for now' : healthLevelOf(health);
  return {
    down: beheaded || isDown(duellist),
    wounds: {
      ...health,
      condition: beheaded ? 'beheaded' : level,
      penalty: woundPenalty(duellist),
    },
    pools: { permanent: form.permanent, temporary, sword: sumSwords(blades, 'stored') },
    stance: {
      declared: duellist.intent?.move ?? null,
      swordDice: swordDice(duellist),
      dodgeDice: dodgeDice(duellist),
      open: duellist.openSince !== null,
      roundsDead: duellist.roundsDead,
    },
  };
}

/** As after any other deed, one who was dead for a while is awake again (G6, G7). */
export function sheetAfter(
  bout: GatheringBout,
  { id, sheet: before }: Fighter<GatheringSheet>,
): GatheringSheet {
  const { health, temporary, blades, collapsed } = findDuellist(bout, id);
  const sheet = cloneJson(before);
  Object.assign(sheet.health, health);
  if (health.damage > INCAPACITATED) incapacitate(sheet.health);
  sheet.quickening.temporary = collapsed && !isBeheaded(bout, id) ? 1 : temporary;
  sheet.swords.forEach((sword, place) => {
    const { rating, stored } = itemAt(blades, place);
    Object.assign(sword, { rating, stored });
  });
  return sheet;
}

function findDuellist({ duellists }: GatheringBout, id: string): Duellist {
  return itemAt(
    duellists,
    duellists.findIndex(({ form }) => form.id === id),
  );
}

function isBeheaded({ ending }: GatheringBout, id: string): boolean {
  return ending?.outcome === 'beheaded' && ending.victim === id;
}
