import { formatCount } from '../../../../text/format.js';
import type { Referee } from '../../../duelling/referee.js';
import { HEALING, INCAPACITATED } from '../health.js';
import { describeEntry } from '../quickening.js';
import { DUEL, ROUNDS_AN_HOUR } from '../tables.js';
import { sparePoints, type Duellist } from './bout.js';
import { copyBlade, type CombatStats } from './combat-stats.js';
import { announcePowers } from './powers.js';

/** G12: entering a duel costs a point, but never the last. One who comes with none is dead (G6). */
export function enterDuel(referee: Referee, form: CombatStats): Duellist {
  const { name, mortal } = form;
  const duellist = toDuellist(form);
  if (duellist.collapsed) {
    const hours = referee.roll('collapse', form.slug, { count: 1, sides: 10 }).result;
    duellist.roundsOut = hours * ROUNDS_AN_HOUR;
    referee.step(
      'G6',
      () => `With no temporary Quickening, ${name} lies dead for ${formatCount(hours, 'hour')}.`,
    );
    return duellist;
  }
  payForEntry(referee, duellist);
  if (duellist.roundsOut) {
    referee.step('G6', () => `${name} has not yet woken.`);
  } else if (duellist.unpaid && !mortal) {
    referee.ruling(
      'G12',
      () =>
        `${name} keeps a last point rather than spend it to enter the fight, and so goes without Proficiencies.`,
    );
  }
  if (form.borrowed) {
    referee.ruling('G12', () => `${name} has no bonded sword, and fights by Melee.`);
  }
  return duellist;
}

/** Takes the cost of entering from a fighter who has not paid it, as soon as it can be spared. */
export function payForEntry(referee: Referee, duellist: Duellist): void {
  if (!duellist.unpaid || sparePoints(duellist) < DUEL.entryCost) return;
  duellist.unpaid = false;
  duellist.temporary -= DUEL.entryCost;
  referee.ruling('G12', () => describeEntry(duellist.form.name, duellist.temporary));
  announcePowers(referee, duellist);
}

function toDuellist(form: CombatStats): Duellist {
  const { health, temporary, mortal, powers = [], willpower = 0, roundsOut = 0 } = form;
  return {
    form,
    health: { ...health },
    blades: form.blades.map(copyBlade),
    temporary,
    collapsed: temporary === 0 && !mortal,
    roundsDead: health.damage > INCAPACITATED && !mortal ? HEALING.roundsDead : 0,
    pointsWhileDead: 0,
    roundsToConcentrate: 0,
    roundsUnhealed: 0,
    unpaid: true,
    roundsOut,
    willpower,
    powerRounds: powers.map(({ roundsLeft }) => roundsLeft),
    openSince: null,
    intent: null,
    diceUsed: 0,
    acted: false,
    wounded: false,
    paid: [],
  };
}
