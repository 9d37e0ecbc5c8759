import type { Throw } from '../../../dice/dice.js';
import { landKillingBlow, landWound } from '../../../duelling/endings.js';
import type { Referee } from '../../../duelling/referee.js';
import { describeFall } from '../health.js';
import { LIMITS } from '../sheet.js';
import { DAMAGE_TYPES } from '../tables/health.js';
import { ENDURANCE_SDC } from '../tables/ongoing.js';
import { activeBonuses, backfires, extraStrength } from './bonuses.js';
import type { Engagement } from './bout.js';
import type { Weapon } from './combat-stats.js';
import { heldWeapon, isActive, isArmed, isUp, type FighterState } from './fighter-state.js';
import { describeFighter, totalDamage } from './health.js';

/** A hit to the body takes S.D.C. first. The others take Hit Points, and only the neck beheads. */
type HitLocation = 'body' | 'vitals' | 'neck';

export interface DamageRoll {
  readonly rolled: number;
  readonly empowered: number;
  readonly bonus: number;
  /** A blow that lands does at least 1 damage. */
  readonly total: number;
}

export function rollDamageDice(
  attacker: FighterState,
  roll: (name: 'damage' | 'empower', thrown: Throw) => number,
  weapon: Weapon = heldWeapon(attacker),
): DamageRoll {
  const rolled = roll('damage', weapon.dice) * weapon.times + weapon.plus;
  const count = isArmed(attacker) && weapon === heldWeapon(attacker) ? attacker.extraDice : 0;
  const empowered = count > 0 ? roll('empower', { count, sides: 6 }) : 0;
  const bonus = activeBonuses(attacker).damage + extraStrength(attacker);
  return { rolled, empowered, bonus, total: Math.max(1, rolled + empowered + bonus) };
}

export function rollDamage(
  { referee, attacker }: Engagement,
  multiplier: number,
  weapon?: Weapon,
): number {
  const { slug, name } = attacker.form;
  const { rolled, empowered, bonus, total } = rollDamageDice(
    attacker,
    (roll, thrown) => referee.roll(roll, slug, thrown).result,
    weapon,
  );
  const damage = total * multiplier;
  referee.step('P11', () => {
    const parts = [
      `${name} rolls ${rolled || 'nothing'} for damage`,
      empowered > 0 && `plus ${empowered} from Empower Weapon`,
      bonus !== 0 && `${bonus > 0 ? 'plus' : 'less'} ${Math.abs(bonus)}`,
      total > rolled + empowered + bonus && 'but a hit does at least 1',
      multiplier > 1 && `times ${multiplier}`,
    ].filter(Boolean);
    return `${parts.join(', ')}${damage === rolled ? '' : `: ${damage} in all`}.`;
  });
  return damage;
}

export function dealDamage(engagement: Engagement, dealt: number, aim: HitLocation): void {
  const { referee, bout, attacker, defender, pulled } = engagement;
  let damage = reduceDamage(engagement, dealt, aim);
  if (damage === 0) return;
  const sdc = aim === 'body' ? Math.min(damage, usableSdc(defender)) : 0;
  const fells = damage - sdc >= defender.hitPoints;
  const destroys = totalDamage(defender) + damage > defender.form.threshold;
  if (aim === 'neck' ? fells : destroys && !pulled) return kill(engagement, damage, sdc, aim);

  if (destroys) {
    damage = sdc + defender.hitPoints;
    referee.ruling('P7', () => `${attacker.form.name} pulls the blow, to leave a head to take.`);
  }
  wound(engagement, damage, sdc, aim);
  if (fells) {
    defender.halvings = 0;
    referee.ruling('P8', () => describeFall(defender.form.name, defender.form.mortal));
  }
  landWound(referee, bout, { attacker: attacker.form, victim: defender.form }, !isUp(defender));
}

function wound(engagement: Engagement, damage: number, sdc: number, aim: HitLocation): void {
  const { referee, defender } = engagement;
  defender.sdc -= sdc;
  defender.hitPoints = Math.max(defender.hitPoints - (damage - sdc), -LIMITS.damage);
  if (aim === 'neck') defender.scarred = true;
  referee.step('P11', () => {
    const where = aim === 'body' ? '' : ' straight to Hit Points';
    return `${defender.form.name} takes ${damage} damage${where}, and has ${describeFighter(defender)}.`;
  });
}

function kill(engagement: Engagement, damage: number, sdc: number, aim: HitLocation): void {
  const { referee, bout, attacker, defender } = engagement;
  const { name, threshold } = defender.form;
  const narrate = (): void => {
    wound(engagement, damage, sdc, aim);
    if (aim === 'neck') {
      referee.step(
        'P11',
        () => `${attacker.form.name}'s blade goes through, and ${name}'s head falls.`,
      );
    } else {
      referee.step('P7', () => `${name}'s body bears only ${threshold} damage, and is destroyed.`);
    }
  };
  const destroyed = aim !== 'neck';
  landKillingBlow(referee, bout, {
    attacker: attacker.form,
    victim: defender.form,
    destroyed,
    narrate,
  });
  if (bout.ending?.outcome === 'beheaded') return;
  // The terms of the duel have held the blow back.
  defender.sdc -= sdc;
  defender.hitPoints = 1;
  if (aim === 'neck') defender.scarred = true;
}

/** Extraordinary Endurance that backfires puts some S.D.C. out of use. */
function usableSdc(fighter: FighterState): number {
  const isWeakened = backfires(fighter) && isActive(fighter, 'extraordinary-endurance');
  return isWeakened ? Math.max(0, fighter.sdc - ENDURANCE_SDC) : fighter.sdc;
}

/** The damage that is left after a roll with the impact, and after the defender's powers (P10). */
function reduceDamage(engagement: Engagement, rolled: number, aim: HitLocation): number {
  const { referee, defender, softened } = engagement;
  const dealt = softened ? Math.ceil(rolled / 2) : rolled;
  if (!defender.timers) return dealt;
  const { name } = defender.form;
  let damage = dealt;
  if (isActive(defender, 'limited-invulnerability')) {
    damage = Math.floor(dealt / DAMAGE_TYPES.physical.divisor);
    referee.step(
      'P10',
      () => `Limited Invulnerability lets ${damage || 'none'} of it through to ${name}.`,
    );
  }
  const absorbed = aim === 'body' && !backfires(defender) ? Math.min(damage, defender.extraSdc) : 0;
  defender.extraSdc -= absorbed;
  if (absorbed > 0)
    referee.ruling('P10', () => `Extraordinary Endurance bears ${absorbed} of it for ${name}.`);
  return damage - absorbed;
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
