import { uniqBy } from 'es-toolkit/array';
import { sumBy } from 'es-toolkit/math';
import { foldKey } from '../../../json/json-object.js';
import { formatCount, formatList } from '../../../text/format.js';
import { formatDice } from '../../dice/storyteller-pool.js';
import { dotsIn } from '../../sheets/traits.js';
import { MAX_POWERS, type GatheringSheet, type Power } from './sheet.js';
import { takesProficiencies } from './swords.js';
import { MAX_DOTS, POWER_DEFAULTS } from './tables.js';

/** G15: the Storyteller may give dice to the permanent rating, as if it were a Proficiency. */
export const QUICKENING = 'Quickening';

export function findPower({ powers }: GatheringSheet, name: string): Power | undefined {
  return powers?.find((power) => foldKey(power.name) === foldKey(name));
}

export function powerDots({ proficiencies, quickening }: GatheringSheet, name: string): number {
  if (foldKey(name) === foldKey(QUICKENING)) return Math.min(quickening.permanent, MAX_DOTS);
  return dotsIn(proficiencies, name) ?? 0;
}

/** The dice that a power adds while it works. One that needs a sword has none without it (G5). */
export function powerDice(sheet: GatheringSheet, power: Power): number {
  if (power.throughSword && !sheet.swords.some(takesProficiencies)) return 0;
  return powerDots(sheet, power.name) * (power.dicePerDot ?? POWER_DEFAULTS.dicePerDot);
}

export function powerCost(power?: Power): number {
  return power?.points ?? POWER_DEFAULTS.points;
}

export function powerRounds(power: Power): number {
  return power.rounds ?? POWER_DEFAULTS.rounds;
}

/** The powers that now add dice to a roll of any of these traits, and their dice in all. */
export function powersForTraits(
  sheet: GatheringSheet,
  traits: readonly string[],
): { names: string[]; dice: number } {
  const rolled = new Set(traits.map(foldKey));
  const working = (sheet.powers ?? []).filter(
    (power) =>
      (powerCost(power) === 0 || power.roundsLeft) &&
      power.traits?.some((trait) => rolled.has(foldKey(trait))) &&
      powerDice(sheet, power) > 0,
  );
  const dice = sumBy(working, (power) => powerDice(sheet, power));
  return { names: working.map(({ name }) => name), dice };
}

/** A Proficiency that is taken from another immortal does what it did for them. */
export function inheritPower(heir: GatheringSheet, source: GatheringSheet, name: string): void {
  const { powers = [] } = heir;
  const stated = findPower(source, name);
  if (!stated || findPower(heir, name) || powers.length >= MAX_POWERS) return;
  const { roundsLeft: _roundsLeft, ...power } = stated;
  heir.powers = [...powers, power];
}

/** "2 dice to damage and stealth rolls for 3 rounds", or null for a power that adds to no roll. */
export function describeDice(power: Power, dice: number): string | null {
  const rolls = formatList(uniqBy([...(power.duelPools ?? []), ...(power.traits ?? [])], foldKey));
  if (!rolls || dice === 0) return null;
  const span =
    powerCost(power) === 0 ? 'at all times' : `for ${formatCount(powerRounds(power), 'round')}`;
  return `${formatDice(dice)} to ${rolls} rolls ${span}`;
}
