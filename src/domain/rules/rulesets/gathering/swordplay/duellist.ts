import { cloneJson } from '../../../../json/clone-json.js';
import { formatCount } from '../../../../text/format.js';
import type { Referee } from '../../../duelling/referee.js';
import type { Condition, Fighter } from '../../../duelling/swordplay.js';
import { describeHealth, HEALING, incapacitate, INCAPACITATED } from '../health.js';
import type { GatheringSheet } from '../sheet.js';
import { sumSwords } from '../swords.js';
import { DUEL } from '../tables.js';
import {
  dodgeDice,
  isDown,
  itemAt,
  swordDice,
  woundPenalty,
  type Duellist,
  type GatheringBout,
} from './bout.js';
import { copyBlade, type CombatStats } from './combat-stats.js';

/** G12: entering a duel costs a point. A fighter who is left with none collapses (G6). */
export function enterDuel(referee: Referee, form: CombatStats): Duellist {
  const { name, health } = form;
  const temporary = Math.max(0, form.temporary - DUEL.entryCost);
  if (form.temporary > 0) {
    referee.ruling(
      'G12',
      () =>
        `${name} spends ${formatCount(DUEL.entryCost, 'point')} to enter the fight, and has ${temporary} left.`,
    );
  }
  if (temporary === 0) {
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
    collapsed: temporary === 0,
    roundsDead: health.damage > INCAPACITATED ? HEALING.roundsDead : 0,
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
  const { form, health, temporary, blades } = duellist;
  const beheaded = isBeheaded(bout, character);
  const level = duellist.collapsed ? 'dead for now' : describeHealth(health);
  const condition = beheaded ? 'beheaded' : level;
  return {
    down: beheaded || isDown(duellist),
    wounds: { ...health, condition, penalty: woundPenalty(duellist) },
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

function findDuellist({ duellists }: GatheringBout, id: string): Duellist {
  const index = duellists.findIndex(({ form }) => form.id === id);
  return itemAt(duellists, index);
}

function isBeheaded({ ending }: GatheringBout, id: string): boolean {
  return ending?.outcome === 'beheaded' && ending.victim === id;
}
