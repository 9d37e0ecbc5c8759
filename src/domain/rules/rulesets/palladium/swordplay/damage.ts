import type { Referee } from '../../../duelling/referee.js';
import { LIMITS } from '../sheet.js';
import { DAMAGE_TYPES } from '../tables/health.js';
import type { Engagement } from './bout.js';
import {
  activeBonuses,
  extraStrength,
  heldWeapon,
  isActive,
  isArmed,
  isUp,
  type FighterState,
} from './fighter-state.js';
import { describeFighter, totalDamage } from './healing.js';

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

export function damageWeapon(
  { referee, attacker, defender }: Engagement,
  multiplier: number,
): void {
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
function reduceByPowers(
  { referee, defender }: Engagement,
  dealt: number,
  aim: HitLocation,
): number {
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
