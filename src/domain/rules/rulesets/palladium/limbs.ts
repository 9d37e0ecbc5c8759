import { LIMB_PENALTIES, type Limb } from './tables/health.js';

const SIDES = ['left', 'right'] as const;
const ENDS = { arm: 'hand', leg: 'foot' } as const;

/** How many arms or legs are out of use. One without its hand or foot counts as lost. */
export function countLost(lost: readonly Limb[], kind: keyof typeof ENDS): number {
  return SIDES.filter(
    (side) => lost.includes(`${side}-${kind}`) || lost.includes(`${side}-${ENDS[kind]}`),
  ).length;
}

export function isHandless(lost: readonly Limb[]): boolean {
  return countLost(lost, 'arm') === SIDES.length;
}

export function limbPenalty(lost: readonly Limb[], roll: 'strike' | 'parry' | 'dodge'): number {
  const { arm, leg } = LIMB_PENALTIES;
  return countLost(lost, 'arm') * arm[roll] + countLost(lost, 'leg') * leg[roll];
}

/** The limbs that are still lost once `limb` has regrown. An arm and its hand regrow together. */
export function regrow(lost: readonly Limb[], limb: Limb): Limb[] {
  const wholeOf = (part: Limb): string => part.replace('hand', 'arm').replace('foot', 'leg');
  return lost.filter((other) => wholeOf(other) !== wholeOf(limb));
}

export function nameLimb(limb: Limb): string {
  return limb.replace('-', ' ');
}
