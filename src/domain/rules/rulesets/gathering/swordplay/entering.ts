import type { Referee } from '../../../duelling/referee.js';
import { formatCount } from '../../../../text/format.js';
import { HEALING, INCAPACITATED } from '../health.js';
import { DUEL } from '../tables.js';
import type { Duellist } from './bout.js';
import { copyBlade, type CombatStats } from './combat-stats.js';

/** G12: the fighter pays to enter, which may be the death of them (G6). */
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
