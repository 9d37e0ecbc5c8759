import { fromKeys, keysOf } from '../../../objects.js';
import type { PalladiumSheet } from './sheet.js';
import { PACES, FULL_HEALING_MINUTES, type Pace } from './tables/health.js';

const TRACKS = ['sdc', 'hitPoints'] as const;
export type Damage = Record<(typeof TRACKS)[number], number>;

/** P7: the most damage that the body bears. */
export function damageThreshold({ hitPoints, sdc }: PalladiumSheet): number {
  return 2 * (hitPoints.max + sdc.max);
}

export function damageTaken({ hitPoints, sdc }: PalladiumSheet): number {
  return hitPoints.max - hitPoints.current + sdc.max - sdc.current;
}

export function wouldDestroy(sheet: PalladiumSheet, damage: number): boolean {
  return damageTaken(sheet) + damage > damageThreshold(sheet);
}

export function isDown({ hitPoints }: PalladiumSheet): boolean {
  return hitPoints.current <= 0;
}

export function describeHealth({ hitPoints, sdc }: PalladiumSheet): string {
  return `${sdc.current} of ${sdc.max} S.D.C. and ${hitPoints.current} of ${hitPoints.max} Hit Points`;
}

/** The damage by its pace. An adjustment may have healed some, so the record is cut to fit. */
export function damageByPace(sheet: PalladiumSheet): Record<Pace, Damage> {
  const { wounds } = sheet;
  const lost = fromKeys(TRACKS, (track) => Math.max(0, sheet[track].max - sheet[track].current));
  const lingering = fromKeys(TRACKS, (track) => Math.min(wounds.lingering[track], lost[track]));
  const slow = fromKeys(TRACKS, (track) =>
    Math.min(wounds.slow[track], lost[track] - lingering[track]),
  );
  const ordinary = fromKeys(TRACKS, (track) => lost[track] - lingering[track] - slow[track]);
  return { ordinary, slow, lingering };
}

/** Takes damage off S.D.C. first, and then off Hit Points. */
export function applyDamage(sheet: PalladiumSheet, damage: number, pace: Pace): void {
  const open = damageByPace(sheet);
  const sdc = Math.min(damage, sheet.sdc.current);
  const taken = { sdc, hitPoints: damage - sdc };
  for (const track of TRACKS) {
    sheet[track].current -= taken[track];
    open[pace][track] += taken[track];
  }
  Object.assign(sheet.wounds, { slow: open.slow, lingering: open.lingering });
}

/** P8. Each of the `halvings` of Heal Self doubles the speed of regeneration. */
export function healOverTime(sheet: PalladiumSheet, minutes: number, halvings = 0): Damage {
  const open = damageByPace(sheet);
  const healed = { sdc: 0, hitPoints: 0 };
  for (const pace of keysOf(PACES)) {
    const mended = healedIn(minutes, open[pace], pace, halvings);
    for (const track of TRACKS) {
      open[pace][track] -= mended[track];
      healed[track] += mended[track];
      sheet[track].current += mended[track];
    }
  }
  Object.assign(sheet.wounds, { slow: open.slow, lingering: open.lingering });
  return healed;
}

/** Whether this healing has a mortal's pace, two paces side by side, or part of a period. */
export function healsByRuling(sheet: PalladiumSheet, minutes: number, halvings: number): boolean {
  const open = damageByPace(sheet);
  const paces = keysOf(PACES).filter((pace) => open[pace].sdc + open[pace].hitPoints > 0);
  return (
    paces.length > 1 ||
    paces.some(
      (pace) => pace === 'lingering' || (minutes * 2 ** halvings) % PACES[pace].minutes > 0,
    )
  );
}

export function healFully(sheet: PalladiumSheet): void {
  for (const track of TRACKS) {
    sheet[track].current = sheet[track].max;
    sheet.wounds.slow[track] = 0;
    sheet.wounds.lingering[track] = 0;
  }
}

/** The fewest whole minutes of healing after which `holds`, which it must in the end. */
export function minutesUntil(
  sheet: PalladiumSheet,
  halvings: number,
  holds: (healed: PalladiumSheet) => boolean,
): number {
  const holdsAfter = (minutes: number): boolean => {
    const { hitPoints, sdc, wounds } = sheet;
    const trial = { ...sheet, hitPoints: { ...hitPoints }, sdc: { ...sdc }, wounds: { ...wounds } };
    healOverTime(trial, minutes, halvings);
    return holds(trial);
  };
  // Even the slowest wound loses a point a day.
  let [low, high] = [0, Math.max(0, damageTaken(sheet)) * PACES.lingering.minutes];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (holdsAfter(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

function healedIn(minutes: number, damage: Damage, pace: Pace, halvings: number): Damage {
  const regenerates = pace !== 'lingering';
  const worth = regenerates ? minutes * 2 ** halvings : minutes;
  if (regenerates && worth >= FULL_HEALING_MINUTES) return { ...damage };
  const periods = Math.floor(worth / PACES[pace].minutes);
  return fromKeys(TRACKS, (track) => Math.min(damage[track], periods * PACES[pace][track]));
}
