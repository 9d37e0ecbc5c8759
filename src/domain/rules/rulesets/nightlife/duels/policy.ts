import type { Awaited, Move } from '../../../duelling/swordplay.js';
import { bonusTo } from '../active-powers.js';
import { LUCK_COST } from '../power-limits.js';
import { ABILITY_PER_STEP, POWERS, WEAPON_BONUSES } from '../tables.js';
import { fightingChance } from './blows.js';
import { foesOf, getDuellist, type Duellist, type NightlifeBout } from './bout.js';

const WEAPON = POWERS['empower-bonded-weapon'];
const ABILITIES = POWERS['empower-abilities'];

/** A round has one power, so Dexterity is empowered only by enough steps to beat the others. */
const STEPS_BETTER_THAN_LUCK = 4;
const STEPS_BETTER_THAN_WEAPON = 10;

const LUCK_RESERVE = 4 * LUCK_COST;

/** A chance that is this far ahead of the foe's is not worth raising. */
const SAFE_LEAD = 60;

/** Takes a head if it can. Otherwise it empowers what is worth the price, and attacks with Luck. */
export function choose(bout: NightlifeBout, { character, options }: Awaited): Move {
  if (options.includes('behead')) return { character, move: 'behead' };
  if (!options.includes('attack')) return { character, move: 'wait' };
  const power = options.includes('use-power') && choosePower(bout, getDuellist(bout, character));
  return power
    ? { character, move: 'use-power', details: power }
    : { character, move: 'attack', details: { luck: true } };
}

function choosePower(bout: NightlifeBout, duellist: Duellist): object | undefined {
  const steps = countDexteritySteps(bout, duellist);
  const dexterity = { power: 'empower-abilities', steps, ability: 'dexterity' };
  if (steps >= STEPS_BETTER_THAN_WEAPON) return dexterity;
  return empowerWeapon(duellist) ?? (steps >= STEPS_BETTER_THAN_LUCK ? dexterity : undefined);
}

/** The last point is never spent, since its owner would fall unconscious. */
function empowerWeapon({ sheet }: Duellist): object | undefined {
  const steps = Math.min(WEAPON.maxSteps, Math.floor((sheet.quickening.current - 1) / WEAPON.cost));
  if (!sheet.bondedWeapon || steps < 1) return undefined;
  const bonus = WEAPON_BONUSES.find((raises) => bonusTo(sheet, raises) === 0);
  return bonus && { power: 'empower-bonded-weapon', steps, bonus };
}

/** Spends up to half of what is not kept for Luck, so that some is left when the power runs out. */
function countDexteritySteps(bout: NightlifeBout, duellist: Duellist): number {
  const { sheet, skill } = duellist;
  const affordable = Math.floor((sheet.quickening.current - LUCK_RESERVE) / 2 / ABILITIES.cost);
  if (affordable < 1 || bonusTo(sheet, 'dexterity') > 0) return 0;
  const chances = foesOf(bout, duellist).map((foe) => fightingChance(foe.sheet, foe.skill));
  const wanted = Math.max(...chances) + SAFE_LEAD - fightingChance(sheet, skill);
  // Half of Dexterity counts towards the chance.
  const useful = Math.ceil((2 * wanted) / ABILITY_PER_STEP);
  return Math.min(affordable, useful, ABILITIES.maxSteps);
}
