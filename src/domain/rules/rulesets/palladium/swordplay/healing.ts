import type { Referee } from '../../../duelling/referee.js';
import type { Damage } from '../health.js';
import { PACES } from '../tables/health.js';
import { GREATER_HEALING } from '../tables/powers.js';
import type { PalladiumBout } from './bout.js';
import { MELEES_A_MINUTE, stands, type Duellist } from './fighter-state.js';

const PACE = PACES.ordinary;
const PERIOD = PACE.minutes * MELEES_A_MINUTE;

export function health({ sdc, hitPoints, form: { full } }: Duellist): string {
  return `${sdc} of ${full.sdc} S.D.C. and ${hitPoints} of ${full.hitPoints} Hit Points`;
}

export function damageOf({ sdc, hitPoints, form: { full } }: Duellist): number {
  return full.sdc - sdc + full.hitPoints - hitPoints;
}

function mendableOf({ madeWhole, form }: Duellist): Damage {
  return madeWhole ? form.full : form.mendable;
}

export function canMend(fighter: Duellist): boolean {
  const { sdc, hitPoints } = mendableOf(fighter);
  return fighter.sdc < sdc || fighter.hitPoints < hitPoints;
}

/** P8: one melee's worth of healing. */
export function regenerate(referee: Referee, fighter: Duellist): void {
  if (!canMend(fighter)) return;
  fighter.mending += 1 << fighter.halvings;
  if (fighter.mending < PERIOD) return;

  const periods = Math.floor(fighter.mending / PERIOD);
  const { sdc, hitPoints } = mendableOf(fighter);
  const wasDown = !stands(fighter);
  fighter.mending %= PERIOD;
  fighter.sdc = Math.min(sdc, fighter.sdc + periods * PACE.sdc);
  fighter.hitPoints = Math.min(hitPoints, fighter.hitPoints + periods * PACE.hitPoints);
  if (!canMend(fighter)) fighter.halvings = fighter.mending = 0;

  const { name } = fighter.form;
  referee.step('P8', () => `${name}'s wounds knit, leaving ${health(fighter)}.`);
  if (wasDown && stands(fighter)) referee.ruling('P8', () => `${name} comes back to life.`);
}

export function wantsGreaterHealing(fighter: Duellist): boolean {
  return (
    stands(fighter) && damageOf(fighter) > 0 && fighter.form.powers.includes('greater-healing')
  );
}

/** An ally whose Greater Healing this fighter could pay for. */
export function patientOf({ fighters }: PalladiumBout, donor: Duellist): Duellist | undefined {
  return fighters.find(
    (ally) => ally !== donor && ally.form.side === donor.form.side && wantsGreaterHealing(ally),
  );
}

export function healGreatly(referee: Referee, payer: Duellist, patient: Duellist): void {
  payer.permanent -= GREATER_HEALING;
  payer.current = Math.min(payer.current, payer.permanent);
  patient.sdc = patient.form.full.sdc;
  patient.hitPoints = patient.form.full.hitPoints;
  patient.halvings = patient.mending = 0;
  patient.madeWhole = true;
  referee.ruling(
    'P10',
    () =>
      `${payer.form.name} burns ${GREATER_HEALING} permanent Quickening on Greater Healing. ` +
      `${patient.form.name} is whole at once, with ${health(patient)}.`,
  );
}
