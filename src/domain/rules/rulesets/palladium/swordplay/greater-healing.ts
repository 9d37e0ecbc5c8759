import type { Referee } from '../../../duelling/referee.js';
import { nameLimb, regrow } from '../limbs.js';
import { LIMBS, type Limb } from '../tables/health.js';
import { GREATER_HEALING_COST } from '../tables/powers.js';
import { moveRefusal, type PalladiumBout } from './bout.js';
import { isUp, type FighterState } from './fighter-state.js';
import { describeFighter, totalDamage } from './health.js';

export function needsGreaterHealing(fighter: FighterState): boolean {
  const hasPower = fighter.form.powers.includes('greater-healing');
  return hasPower && isUp(fighter) && totalDamage(fighter) > 0;
}

/** An ally whose Greater Healing `donor` could pay for. */
export function findPatient(bout: PalladiumBout, donor: FighterState): FighterState | undefined {
  return bout.fighters.find(
    (ally) => ally !== donor && ally.form.side === donor.form.side && needsGreaterHealing(ally),
  );
}

export function useGreaterHealing(referee: Referee, payer: FighterState, patient = payer): void {
  burnForHealing(referee, payer);
  patient.sdc = patient.form.full.sdc;
  patient.hitPoints = patient.form.full.hitPoints;
  patient.halvings = patient.mending = 0;
  patient.madeWhole = true;
  referee.ruling(
    'P10',
    () => `${patient.form.name} is whole at once, with ${describeFighter(patient)}.`,
  );
}

export function canRegrow({ form, lostLimbs = [] }: FighterState): boolean {
  return lostLimbs.length > 0 && form.powers.includes('greater-healing');
}

/** With no limb named, a hand or an arm regrows first. */
export function regrowLimb(referee: Referee, fighter: FighterState, named?: Limb): void {
  const { form, lostLimbs = [] } = fighter;
  const limb = LIMBS.find((one) => lostLimbs.includes(one) && one === (named ?? one));
  if (!limb) throw moveRefusal('limb', `${form.name} has not lost that limb.`);
  burnForHealing(referee, fighter);
  fighter.lostLimbs = regrow(lostLimbs, limb);
  referee.step('P10', () => `${form.name} regrows the ${nameLimb(limb)}.`);
}

function burnForHealing(referee: Referee, payer: FighterState): void {
  payer.permanent -= GREATER_HEALING_COST;
  payer.current = Math.min(payer.current, payer.permanent);
  referee.step(
    'P10',
    () =>
      `${payer.form.name} burns ${GREATER_HEALING_COST} permanent Quickening on Greater Healing.`,
  );
}
