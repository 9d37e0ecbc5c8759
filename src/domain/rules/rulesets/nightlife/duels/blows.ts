import { fightingAbility } from '../abilities.js';
import { bonusTo } from '../active-powers.js';
import type { CheckResult, Modifier } from '../checks.js';
import { punishDishonor } from '../dishonor.js';
import type { NightlifeSheet } from '../sheet.js';
import { rangedPercentOf } from '../skills.js';
import { loseSurvivalPoints } from '../wounds.js';
import type { Duellist } from './bout.js';
import { isImmortalFighter, rollWithLuck, type DuelScene } from './duel-scene.js';

export const SWORDPLAY_RULE = 'N15';

const DAMAGE_DICE = { count: 2, sides: 10 };
const RANGED_DAMAGE = 10;
const LIMB = /\b(?:arm|hand|leg|foot)\b/i;
const LOST_LIMB_PENALTY = 20;

/** Each round after this one adds a point to every blow, so that regeneration cannot stall a duel. */
export const LAST_FRESH_ROUND = 10;

/** One party to a blow. */
export interface Combatant {
  readonly duellist: Duellist;
  readonly scene: DuelScene;
}

/** The chance to attack or to parry, before powers and penalties. */
export function fightingChance(sheet: NightlifeSheet, skill: number): number {
  return skill + Math.floor(fightingAbility(sheet, 'dexterity') / 2);
}

/** A cut with the blade, which may be parried. Returns whether it wounds. */
export function cut(attacker: Combatant, victim: Combatant): boolean {
  const { scene, duellist } = attacker;
  const { name, sheet, skill } = duellist;
  scene.step(SWORDPLAY_RULE, `${name} attacks ${victim.duellist.name}.`);
  const toHit: Modifier = ['the empowered weapon', bonusTo(sheet, 'to-hit')];
  const attack = rollToFight(attacker, 'attack', skill, [toHit]);
  if (!attack.passed) return false;

  const parry = rollToFight(victim, 'parry', victim.duellist.skill, []);
  if (parry.passed && marginOf(parry) >= marginOf(attack)) {
    scene.ruling(SWORDPLAY_RULE, 'The parry turns the blade aside.');
    return false;
  }
  if (parry.passed) scene.ruling(SWORDPLAY_RULE, 'The attack is the better, and beats the parry.');
  const strength = Math.floor(fightingAbility(sheet, 'strength') / 2);
  dealDamage(attacker, victim, strength + bonusTo(sheet, 'damage'));
  return true;
}

/** N8: a shot, which cannot be parried, and for which an immortal pays first. */
export function shoot(attacker: Combatant, victim: Combatant): boolean {
  const { scene, duellist } = attacker;
  scene.step(SWORDPLAY_RULE, `${duellist.name} shoots at ${victim.duellist.name}.`);
  if (isImmortalFighter(scene)) punishDishonor(scene, scene.actor);
  const { passed } = rollToFight(attacker, 'attack', rangedPercentOf(duellist.sheet), []);
  if (passed) dealDamage(attacker, victim, RANGED_DAMAGE);
  return passed;
}

function rollToFight(
  { scene, duellist }: Combatant,
  name: 'attack' | 'parry',
  skill: number,
  bonuses: readonly Modifier[],
): CheckResult {
  const { sheet } = duellist;
  const limbs = sheet.injuries.lostLimbs.filter((limb) => LIMB.test(limb.name)).length;
  const result = rollWithLuck(scene, {
    name,
    score: fightingChance(sheet, skill),
    modifiers: [...bonuses, ['lost limbs', -limbs * LOST_LIMB_PENALTY]],
    luck: duellist.trustsLuck,
  });
  const purpose = name === 'attack' ? 'hit' : 'parry';
  scene.ruling(SWORDPLAY_RULE, `To ${purpose}, ${duellist.name} ${result.summary}.`);
  return result;
}

function marginOf({ chance, roll }: CheckResult): number {
  return chance - roll;
}

function dealDamage({ scene }: Combatant, victim: Combatant, bonus: number): void {
  const weariness = Math.max(0, scene.round - LAST_FRESH_ROUND);
  const damage = scene.roll('damage', DAMAGE_DICE).result + bonus + weariness;
  loseSurvivalPoints(victim.scene, victim.scene.actor, damage, SWORDPLAY_RULE);
  if (victim.duellist.sheet.survivalPoints.current === 0) victim.scene.state.felledIn = scene.round;
}
