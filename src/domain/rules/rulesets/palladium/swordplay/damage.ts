import type { Referee } from '../../../duelling/referee.js';
import { LIMITS } from '../fields.js';
import { DAMAGE_TYPES } from '../tables/health.js';
import type { PalladiumBout } from './bout.js';
import { activeBonuses, isArmed, isActive, isUp, extraStrength, heldWeapon } from './fighter-state.js';
import type { FighterState } from './fighter-state.js';
import { totalDamage, describeFighter } from './healing.js';

/** Rolls the striker's damage. A blow that lands does at least 1. */
export function rollDamage(referee: Referee, striker: FighterState, multiple: number): number {
  const { slug, name } = striker.form;
  const { dice, times, plus } = heldWeapon(striker);
  const rolled = referee.roll('damage', slug, dice).result * times + plus;
  const count = isArmed(striker) ? striker.extraDice : 0;
  const empowered = count > 0 ? referee.roll('empower', slug, { count, sides: 6 }).result : 0;
  const bonus = activeBonuses(striker).damage + extraStrength(striker);
  const damage = Math.max(1, rolled + empowered + bonus) * multiple;
  referee.step('P11', () => {
    const parts = [
      `${name} rolls ${rolled} for damage`,
      empowered > 0 && `plus ${empowered} from Empower Weapon`,
      bonus !== 0 && `${bonus > 0 ? 'plus' : 'less'} ${Math.abs(bonus)}`,
      multiple > 1 && `times ${multiple}`,
    ].filter(Boolean);
    return `${parts.join(', ')}${damage === rolled ? '' : `: ${damage} in all`}.`;
  });
  return damage;
}

/** Where a blow lands: on S.D.C. first, or straight on Hit Points, where only the neck beheads. */
export type HitLocation = 'body' | 'vitals' | 'neck';

export function dealDamage(
  referee: Referee,
  bout: PalladiumBout,
  striker: FighterState,
  victim: FighterState,
  dealt: number,
  location: HitLocation,
): void {
  const { name, threshold } = victim.form;
  const damage = reduceByPowers(referee, victim, dealt, location);
  const sdc = location === 'body' ? Math.min(damage, victim.sdc) : 0;
  victim.sdc -= sdc;
  victim.hitPoints = Math.max(victim.hitPoints - (damage - sdc), -LIMITS.damage);
  if (location === 'neck' && damage > 0) victim.scarred = true;
  referee.step(
    'P11',
    () =>
      `${name} takes ${damage} damage${location === 'body' ? '' : ' straight to Hit Points'}, and has ${describeFighter(victim)}.`,
  );
  if (isUp(victim)) return;

  victim.halvings = 0;
  if (location === 'neck') {
    referee.step(
      'P11',
      () => `${striker.form.name}'s blade goes through, and ${name}'s head falls.`,
    );
    behead(bout, striker, victim);
  } else if (totalDamage(victim) > threshold) {
    referee.step(
      'P7',
      () =>
        `${name}'s body bears only ${threshold} damage. The blow destroys it, and leaves no head to take.`,
    );
    bout.ending = {
      outcome: 'beheaded',
      victim: victim.form.id,
      victor: striker.form.id,
      destroyed: true,
    };
  } else
    referee.ruling('P8', () => `${name} falls, and lies dead until Hit Points heal to above 0.`);
}

export function behead(bout: PalladiumBout, victor: FighterState, victim: FighterState): void {
  bout.ending = { outcome: 'beheaded', victim: victim.form.id, victor: victor.form.id };
}

export function damageWeapon(referee: Referee, holder: FighterState, damage: number): void {
  const { name } = heldWeapon(holder);
  const absorbed = Math.min(damage, holder.extraWeaponSdc);
  const left = Math.max(0, (holder.weaponSdc[holder.weapon] ?? 0) - (damage - absorbed));
  holder.extraWeaponSdc -= absorbed;
  holder.weaponSdc[holder.weapon] = left;
  if (left === 0) holder.weapon = -1;
  referee.step('P11', () => {
    const hardened = absorbed > 0 ? `, of which Empower Weapon bears ${absorbed}` : '';
    const outcome = left > 0 ? `has ${left} S.D.C. left` : 'shatters';
    return `${holder.form.name}'s ${name} takes ${damage} damage${hardened}, and ${outcome}.`;
  });
}

/** P10: what is left of the damage after the victim's powers. */
function reduceByPowers(referee: Referee, victim: FighterState, dealt: number, location: HitLocation): number {
  if (!victim.timers) return dealt;
  const invulnerable = isActive(victim, 'limited-invulnerability');
  const through = invulnerable ? Math.floor(dealt / DAMAGE_TYPES.physical.divisor) : dealt;
  if (invulnerable) {
    referee.step('P10', () => `Limited Invulnerability lets ${through} of the ${dealt} through.`);
  }
  const absorbed = location === 'body' ? Math.min(through, victim.extraSdc) : 0;
  victim.extraSdc -= absorbed;
  if (absorbed > 0) referee.ruling('P10', () => `Extraordinary Endurance bears ${absorbed} of it.`);
  return through - absorbed;
}
