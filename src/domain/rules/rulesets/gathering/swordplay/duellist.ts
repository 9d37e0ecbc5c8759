import type { Condition, Fighter } from '../../../duelling/swordplay.js';
import { cloneJson } from '../../../../json/clone-json.js';
import { conditionOf as healthLevelOf, incapacitate, INCAPACITATED } from '../health.js';
import type { GatheringSheet } from '../sheet.js';
import { totalOf } from '../swords.js';
import {
  at,
  dodgeDice,
  isDown,
  swordDice,
  woundPenalty,
  type Duellist,
  type GatheringBout,
} from './bout.js';

export function conditionOf(bout: GatheringBout, character: string): Condition {
  const duellist = duellistOf(bout, character);
  const { form, health, temporary, blades } = duellist;
  const beheaded = lostHead(bout, character);
  const level = duellist.collapsed ? 'dead for now' : healthLevelOf(health);
  return {
    down: beheaded || isDown(duellist),
    wounds: {
      ...health,
      condition: beheaded ? 'beheaded' : level,
      penalty: woundPenalty(duellist),
    },
    pools: { permanent: form.permanent, temporary, sword: totalOf(blades, 'stored') },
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
  const { health, temporary, blades, collapsed } = duellistOf(bout, id);
  const sheet = cloneJson(before);
  Object.assign(sheet.health, health);
  if (health.damage > INCAPACITATED) incapacitate(sheet.health);
  sheet.quickening.temporary = collapsed && !lostHead(bout, id) ? 1 : temporary;
  sheet.swords.forEach((sword, place) => {
    const { rating, stored } = at(blades, place);
    Object.assign(sword, { rating, stored });
  });
  return sheet;
}

function duellistOf({ duellists }: GatheringBout, id: string): Duellist {
  return at(
    duellists,
    duellists.findIndex(({ form }) => form.id === id),
  );
}

function lostHead({ ending }: GatheringBout, id: string): boolean {
  return ending?.outcome === 'beheaded' && ending.victim === id;
}
