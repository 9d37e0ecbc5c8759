import { fromKeys, keysOf } from '../../../objects.js';
import type { Character, PalladiumScene } from './definers.js';
import type { PalladiumSheet } from './sheet.js';
import { PACES, type Pace } from './tables/health.js';

const FULL_HEALING_MINUTES = 1440;
const TRACKS = ['sdc', 'hitPoints'] as const;
export type Damage = Record<(typeof TRACKS)[number], number>;

/** P7: the most damage that a body can take without being destroyed. */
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

/** The unhealed damage by pace. `wounds` is capped, since an adjustment may have healed some. */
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

/** P8: heals the sheet, and returns how much. Each of Heal Self's `halvings` doubles the speed. */
export function healOverTime(sheet: PalladiumSheet, minutes: number, halvings: number): Damage {
  const open = damageByPace(sheet);
  const healed = { sdc: 0, hitPoints: 0 };
  for (const pace of keysOf(PACES)) {
    const amounts = healedIn(minutes, open[pace], pace, halvings);
    for (const track of TRACKS) {
      open[pace][track] -= amounts[track];
      healed[track] += amounts[track];
      sheet[track].current += amounts[track];
    }
  }
  Object.assign(sheet.wounds, { slow: open.slow, lingering: open.lingering });
  return healed;
}

/** True if the healing involves a mortal's pace, two paces at once, or part of a period. */
export function healsByRuling(sheet: PalladiumSheet, minutes: number, halvings: number): boolean {
  const open = damageByPace(sheet);
  const paces = keysOf(PACES).filter((pace) => open[pace].sdc + open[pace].hitPoints > 0);
  const endsMidPeriod = (pace: Pace): boolean =>
    (minutes * 2 ** halvings) % PACES[pace].minutes > 0;
  return paces.length > 1 || paces.includes('lingering') || paces.some(endsMidPeriod);
}

export function healFully(sheet: PalladiumSheet): void {
  for (const track of TRACKS) {
    sheet[track].current = sheet[track].max;
    sheet.wounds.slow[track] = 0;
    sheet.wounds.lingering[track] = 0;
  }
}

/** The fewest whole minutes of healing that make `holds` true, as full health always must. */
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
  // Binary search. The upper bound holds because even the slowest wound heals a point a day.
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
  const effectiveMinutes = regenerates ? minutes * 2 ** halvings : minutes;
  if (regenerates && effectiveMinutes >= FULL_HEALING_MINUTES) return { ...damage };
  const periods = Math.floor(effectiveMinutes / PACES[pace].minutes);
  return fromKeys(TRACKS, (track) => Math.min(damage[track], periods * PACES[pace][track]));
}

/** P8: runs `changeHealth`, and adds any temporary death or revival to the verdict. */
export function trackDeathAndRevival(
  scene: PalladiumScene,
  { sheet, name, id }: Character,
  changeHealth: () => void,
): void {
  const wasDown = isDown(sheet);
  changeHealth();
  if (isDown(sheet) === wasDown) return;
  scene.effect({ type: wasDown ? 'revival' : 'temporary-death', character: id });
  if (wasDown) scene.ruling('P8', `With Hit Points above 0, ${name} comes back to life.`);
  else scene.ruling('P8', `${name} lies dead until Hit Points heal to above 0.`);
}
