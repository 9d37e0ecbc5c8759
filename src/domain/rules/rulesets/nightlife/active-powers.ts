import type { ActivePower, NightlifeSheet } from './sheet.js';
import type { PowerSlug, Raised } from './tables.js';

export function findActivePower(
  { activePowers }: NightlifeSheet,
  raises: Raised,
): ActivePower | undefined {
  return activePowers?.find((active) => active.raises === raises);
}

export function bonusTo(sheet: NightlifeSheet, raises: Raised): number {
  return findActivePower(sheet, raises)?.bonus ?? 0;
}

export function isActive({ activePowers }: NightlifeSheet, power: PowerSlug): boolean {
  return activePowers?.some((active) => active.power === power) ?? false;
}

/** N13: a new use replaces an earlier one of the same power on the same figure. */
export function startPower(sheet: NightlifeSheet, started: ActivePower): void {
  const others = (sheet.activePowers ?? []).filter(
    ({ power, raises }) => power !== started.power || raises !== started.raises,
  );
  sheet.activePowers = [...others, started];
}

/** Lets turns pass, and returns the powers that run out in them. */
export function shortenPowers(sheet: NightlifeSheet, turns: number): ActivePower[] {
  const { activePowers } = sheet;
  if (!activePowers) return [];
  const lasting = activePowers
    .filter((active) => active.turns > turns)
    .map((active) => ({ ...active, turns: active.turns - turns }));
  if (lasting.length > 0) sheet.activePowers = lasting;
  else delete sheet.activePowers;
  return activePowers.filter((active) => active.turns <= turns);
}
