import { SECONDS_A_DAY } from '../../../dates/elapsed.js';
import { fromKeys, keysOf } from '../../../objects.js';
import { formatCount, formatList } from '../../../text/format.js';
import type { Character, PalladiumScene } from './definers.js';
import type { PalladiumSheet } from './sheet.js';
import { PACES, type Pace } from './tables/health.js';

export const TRACKS = ['sdc', 'hitPoints'] as const;
export type Track = (typeof TRACKS)[number];
export type Damage = Record<Track, number>;

/** A stretch of time. `from` is its start in seconds, counted from any midnight. */
export interface Span {
  readonly from: number;
  readonly seconds: number;
}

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

/** "3 of 17 S.D.C. and no Hit Points" */
export function describeHealth({ hitPoints, sdc }: Pick<PalladiumSheet, Track>): string {
  const share = ({ current, max }: typeof sdc): string =>
    current === 0 ? 'no' : current < 0 ? `${current}` : `${current} of ${max}`;
  const isOne = hitPoints.current === -1 || (hitPoints.current === 1 && hitPoints.max === 1);
  return `${share(sdc)} S.D.C. and ${share(hitPoints)} Hit Point${isOne ? '' : 's'}`;
}

/** "4 S.D.C. and 1 Hit Point", or '' for none. */
export function describeDamage({ sdc, hitPoints }: Damage): string {
  return formatList([
    ...(sdc > 0 ? [`${sdc} S.D.C.`] : []),
    ...(hitPoints > 0 ? [formatCount(hitPoints, 'Hit Point')] : []),
  ]);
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

/** Takes damage off S.D.C. first, and then off Hit Points. `idleSdc` of the S.D.C. bears none. */
export function applyDamage(sheet: PalladiumSheet, damage: number, pace: Pace, idleSdc = 0): void {
  const open = damageByPace(sheet);
  const sdc = Math.min(damage, Math.max(0, sheet.sdc.current - idleSdc));
  const taken = { sdc, hitPoints: damage - sdc };
  for (const track of TRACKS) {
    sheet[track].current -= taken[track];
    open[pace][track] += taken[track];
  }
  Object.assign(sheet.wounds, { slow: open.slow, lingering: open.lingering });
}

export function secondsPerPoint(pace: Pace, track: Track): number {
  return (PACES[pace].minutes * 60) / PACES[pace][track];
}

/** How many times a point falls due within the span. */
export function pointsIn({ from, seconds }: Span, secondsEach: number): number {
  return Math.floor((from + seconds) / secondsEach) - Math.floor(from / secondsEach);
}

/** P8: returns whether anything healed. Each of Heal Self's `halvings` doubles the speed. */
export function healOverTime(sheet: PalladiumSheet, span: Span, halvings: number): boolean {
  const before = damageTaken(sheet);
  if (before <= 0) return false;
  const open = damageByPace(sheet);
  for (const pace of keysOf(PACES)) {
    for (const track of TRACKS) {
      const healed = Math.min(open[pace][track], healedIn(span, pace, track, halvings));
      open[pace][track] -= healed;
      sheet[track].current += healed;
    }
  }
  Object.assign(sheet.wounds, { slow: open.slow, lingering: open.lingering });
  return damageTaken(sheet) < before;
}

/** Gives points back at once, up to full health. */
export function restore(sheet: PalladiumSheet, healed: Damage): void {
  for (const track of TRACKS)
    sheet[track].current = Math.min(sheet[track].max, sheet[track].current + healed[track]);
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
    healOverTime(trial, { from: 0, seconds: minutes * 60 }, halvings);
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

function healedIn(span: Span, pace: Pace, track: Track, halvings: number): number {
  if (pace === 'lingering') return pointsIn(span, secondsPerPoint(pace, track));
  const seconds = span.seconds * 2 ** halvings;
  if (seconds >= SECONDS_A_DAY) return Infinity;
  return pointsIn({ from: span.from, seconds }, secondsPerPoint(pace, track));
}

/** P8: runs `changeHealth`, and adds any temporary death or revival to the verdict. */
export function trackDeathAndRevival(
  scene: PalladiumScene,
  { sheet, name, id, kind }: Character,
  changeHealth: () => void,
): void {
  const wasDown = isDown(sheet);
  changeHealth();
  if (isDown(sheet) === wasDown) return;
  scene.effect({ type: wasDown ? 'revival' : 'temporary-death', character: id });
  if (wasDown) scene.ruling('P8', `${name} comes back to life.`);
  else scene.ruling('P8', describeFall(name, kind !== 'immortal'));
}

export function describeFall(name: string, mortal = false): string {
  const state = mortal ? 'can fight no more' : 'lies dead until the wounds have healed enough';
  return `${name} falls, and ${state}.`;
}
