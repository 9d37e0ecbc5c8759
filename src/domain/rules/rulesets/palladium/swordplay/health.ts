import type { Referee } from '../../../duelling/referee.js';
import type { Damage } from '../health.js';
import { LIMITS } from '../sheet.js';
import { DAMAGE_TYPES, PACES } from '../tables/health.js';
import { GREATER_HEALING_COST } from '../tables/powers.js';
import type { Engagement, PalladiumBout } from './bout.js';
import {
  activeBonuses,
  extraStrength,
  heldWeapon,
  isActive,
  isArmed,
  isUp,
  MELEES_PER_MINUTE,
  type FighterState,
} from './fighter-state.js';

const PACE = PACES.ordinary;
const MELEES_PER_PERIOD = PACE.minutes * MELEES_PER_MINUTE;

/** A blow that lands does at least 1 damage. */
function rollDamage(referee: Referee, attacker: FighterState, multiplier: number): number {
  const { slug, name } = attacker.form;
  const { dice, times, plus } = heldWeapon(attacker);
  const rolled = referee.roll('damage', slug, dice).result * times + plus;
  const count = isArmed(attacker) ? attacker.extraDice : 0;
  const empowered = count > 0 ? referee.roll('empower', slug, { count, sides: 6 }).result : 0;
  const bonus = activeBonuses(attacker).damage + extraStrength(attacker);
  const damage = Math.max(1, rolled + empowered + bonus) * multiplier;
  referee.step('P11', () => {
    const parts = [
      `${name} rolls ${rolled} for damage`,
      empowered > 0 && `plus ${empowered} from Empower Weapon`,
      bonus !== 0 && `${bonus > 0 ? 'plus' : 'less'} ${Math.abs(bonus)}`,
      multiplier > 1 && `times ${multiplier}`,
    ].filter(Boolean);
    return `${parts.join(', ')}${damage === rolled ? '' : `: ${damage} in all`}.`;
  });
  return damage;
}

/** A hit to the body takes S.D.C. first. The others take Hit Points, and only the neck beheads. */
type HitLocation = 'body' | 'vitals' | 'neck';

export function dealDamage(engagement: Engagement, multiplier: number, aim: HitLocation): void {
  const { referee, bout, attacker, defender } = engagement;
  const { id, name, threshold } = defender.form;
  const damage = reduceByPowers(engagement, rollDamage(referee, attacker, multiplier), aim);
  const sdc = aim === 'body' ? Math.min(damage, defender.sdc) : 0;
  defender.sdc -= sdc;
  defender.hitPoints = Math.max(defender.hitPoints - (damage - sdc), -LIMITS.damage);
  if (aim === 'neck' && damage > 0) defender.scarred = true;
  referee.step('P11', () => {
    const where = aim === 'body' ? '' : ' straight to Hit Points';
    return `${name} takes ${damage} damage${where}, and has ${describeFighter(defender)}.`;
  });
  if (isUp(defender)) return;

  defender.halvings = 0;
  const { id: victor, name: victorName } = attacker.form;
  if (aim === 'neck') {
    referee.step('P11', () => `${victorName}'s blade goes through, and ${name}'s head falls.`);
    bout.ending = { outcome: 'beheaded', victim: id, victor };
  } else if (totalDamage(defender) > threshold) {
    referee.step(
      'P7',
      () =>
        `${name}'s body bears only ${threshold} damage. The blow destroys it, and leaves no head to take.`,
    );
    bout.ending = { outcome: 'beheaded', victim: id, victor, destroyed: true };
  } else {
    referee.ruling('P8', () => `${name} falls, and lies dead until Hit Points heal to above 0.`);
  }
}

export function damageWeapon(engagement: Engagement, multiplier: number): void {
  const { referee, attacker, defender } = engagement;
  const damage = rollDamage(referee, attacker, multiplier);
  const { name } = heldWeapon(defender);
  const absorbed = Math.min(damage, defender.extraWeaponSdc);
  const left = Math.max(0, (defender.weaponSdc[defender.weapon] ?? 0) - (damage - absorbed));
  defender.extraWeaponSdc -= absorbed;
  defender.weaponSdc[defender.weapon] = left;
  if (left === 0) defender.weapon = -1;
  referee.step('P11', () => {
    const hardened = absorbed > 0 ? `, of which Empower Weapon bears ${absorbed}` : '';
    const outcome = left > 0 ? `has ${left} S.D.C. left` : 'shatters';
    return `${defender.form.name}'s ${name} takes ${damage} damage${hardened}, and ${outcome}.`;
  });
}

/** P10: the damage that is left after Limited Invulnerability and Extraordinary Endurance. */
function reduceByPowers(engagement: Engagement, dealt: number, aim: HitLocation): number {
  const { referee, defender } = engagement;
  if (!defender.timers) return dealt;
  let damage = dealt;
  if (isActive(defender, 'limited-invulnerability')) {
    damage = Math.floor(dealt / DAMAGE_TYPES.physical.divisor);
    referee.step('P10', () => `Limited Invulnerability lets ${damage} of the ${dealt} through.`);
  }
  const absorbed = aim === 'body' ? Math.min(damage, defender.extraSdc) : 0;
  defender.extraSdc -= absorbed;
  if (absorbed > 0) referee.ruling('P10', () => `Extraordinary Endurance bears ${absorbed} of it.`);
  return damage - absorbed;
}

function describeFighter({ sdc, hitPoints, form: { full } }: FighterState): string {
  return `${sdc} of ${full.sdc} S.D.C. and ${hitPoints} of ${full.hitPoints} Hit Points`;
}

function totalDamage({ sdc, hitPoints, form: { full } }: FighterState): number {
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
