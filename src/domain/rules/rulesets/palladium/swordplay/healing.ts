import type { Referee } from '../../../duelling/referee.js';
import type { Damage } from '../health.js';
import { PACES } from '../tables/health.js';
import { GREATER_HEALING_COST } from '../tables/powers.js';
import type { PalladiumBout } from './bout.js';
import { isUp, MELEES_PER_MINUTE, type FighterState } from './fighter-state.js';

const PACE = PACES.ordinary;
const MELEES_PER_PERIOD = PACE.minutes * MELEES_PER_MINUTE;

export function describeFighter({ sdc, hitPoints, form: { full } }: FighterState): string {
  return `${sdc} of ${full.sdc} S.D.C. and ${hitPoints} of ${full.hitPoints} Hit Points`;
}

export function totalDamage({ sdc, hitPoints, form: { full } }: FighterState): number {
  return full.sdc - sdc + full.hitPoints - hitPoints;
}

function healingLimit({ madeWhole, form }: FighterState): Damage {
  return madeWhole ? form.full : form.mendable;
}

export function canRegenerate(fighter: FighterState): boolean {
  const { sdc, hitPoints } = healingLimit(fighter);
  return fighter.sdc < sdc || fighter.hitPoints < hitPoints;
}

/** P8: applies one melee's worth of healing. */
export function regenerate(referee: Referee, fighter: FighterState): void {
  if (!canRegenerate(fighter)) return;
  fighter.mending += 1 << fighter.halvings;
  if (fighter.mending < MELEES_PER_PERIOD) return;

  const periods = Math.floor(fighter.mending / MELEES_PER_PERIOD);
  const { sdc, hitPoints } = healingLimit(fighter);
  const wasDown = !isUp(fighter);
  fighter.mending %= MELEES_PER_PERIOD;
  fighter.sdc = Math.min(sdc, fighter.sdc + periods * PACE.sdc);
  fighter.hitPoints = Math.min(hitPoints, fighter.hitPoints + periods * PACE.hitPoints);
  if (!canRegenerate(fighter)) fighter.halvings = fighter.mending = 0;

  const { name } = fighter.form;
  referee.step('P8', () => `${name}'s wounds knit, leaving ${describeFighter(fighter)}.`);
  if (wasDown && isUp(fighter)) referee.ruling('P8', () => `${name} comes back to life.`);
}

export function needsGreaterHealing(fighter: FighterState): boolean {
  return (
    isUp(fighter) && totalDamage(fighter) > 0 && fighter.form.powers.includes('greater-healing')
  );
}

/** An ally whose Greater Healing `donor` could pay for. */
export function findPatient(
  { fighters }: PalladiumBout,
  donor: FighterState,
): FighterState | undefined {
  return fighters.find(
    (ally) => ally !== donor && ally.form.side === donor.form.side && needsGreaterHealing(ally),
  );
}

export function useGreaterHealing(
  referee: Referee,
  payer: FighterState,
  patient: FighterState,
): void {
  payer.permanent -= GREATER_HEALING_COST;
  payer.current = Math.min(payer.current, payer.permanent);
  patient.sdc = patient.form.full.sdc;
  patient.hitPoints = patient.form.full.hitPoints;
  patient.halvings = patient.mending = 0;
  patient.madeWhole = true;
  referee.ruling(
    'P10',
    () =>
      `${payer.form.name} burns ${GREATER_HEALING_COST} permanent Quickening on Greater Healing. ` +
      `${patient.form.name} is whole at once, with ${describeFighter(patient)}.`,
  );
}
