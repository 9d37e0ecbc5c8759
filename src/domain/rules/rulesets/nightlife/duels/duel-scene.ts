import { isImmortal } from '../../../actor.js';
import type { Condition } from '../../../duelling/swordplay.js';
import type { TableScene } from '../../../ruleset.js';
import { currentAbilities } from '../abilities.js';
import { bonusTo } from '../active-powers.js';
import { isAllergic, penaltiesOf, rollCheck, type Check, type CheckResult } from '../checks.js';
import { isPowerless } from '../power-limits.js';
import { isDown, type NightlifeSheet } from '../sheet.js';

/** What a duel remembers of a fighter. Each number is the last round in which the thing happened. */
export interface DuelState {
  usedPowerIn: number;
  /** N13: Luck was bought in advance, and no Check has used it yet. */
  paidForLuckIn: number;
  failedWillIn: number;
  felledIn: number;
  triedToBreakOffIn: number;
  /** The table recorded the fighter's healing itself. */
  healedIn: number;
  /** N10: the fighter has stepped in, and the duellists' Checks have not yet let them through. */
  shutOut: boolean;
  /** N9: holy ground has punished the fighter for attacking a mortal. */
  drained: boolean;
}

export type DuelScene = TableScene<NightlifeSheet, object, DuelState>;

export function isFelled({ actor }: DuelScene): boolean {
  return isDown(actor.sheet, isImmortal(actor));
}

export function isImmortalFighter({ actor }: DuelScene): boolean {
  return isImmortal(actor);
}

/** N14: every other immortal in a duel is near enough to be sensed. */
export function suffersAllergy(scene: DuelScene): boolean {
  if (!isAllergic(scene.actor.sheet) || !isImmortalFighter(scene)) return false;
  return [...scene.foes, ...scene.allies].some(isImmortalFighter);
}

/** N8, N9 and N13: one power a round, off holy ground, for a fighter with honour. */
export function mayUsePower(scene: DuelScene): boolean {
  const { actor, holyGround, round, state } = scene;
  const isBarred = holyGround || state.usedPowerIn === round || isPowerless(scene, actor);
  return !isBarred && isImmortal(actor) && !isFelled(scene);
}

/** N13: a Check that the fighter wants to pass, with Luck if it is paid for or can be. */
export function rollWithLuck(scene: DuelScene, check: Check): CheckResult {
  const { actor, holyGround, round, state } = scene;
  const result = rollCheck(scene, actor, {
    ...check,
    nearImmortal: suffersAllergy(scene),
    luck: check.luck && mayUsePower(scene),
    luckIsPaid: state.paidForLuckIn === round && !holyGround && !isPowerless(scene, actor),
  });
  if (!result.usedLuck) return result;
  state.usedPowerIn = round;
  delete state.paidForLuckIn;
  return result;
}

export function conditionOf(sheet: NightlifeSheet, scene: DuelScene): Omit<Condition, 'pools'> {
  const penalties = penaltiesOf(sheet, suffersAllergy(scene));
  return {
    down: isFelled(scene),
    wounds: {
      survivalPoints: { ...sheet.survivalPoints },
      lostLimbs: sheet.injuries.lostLimbs.map(({ name }) => name),
    },
    stance: {
      abilities: currentAbilities(sheet),
      toHitPercent: bonusTo(sheet, 'to-hit'),
      damage: bonusTo(sheet, 'damage'),
      penaltyPercent: penalties.reduce((sum, [, percent]) => sum - percent, 0),
      powerless: isPowerless(scene, scene.actor),
      shutOut: scene.state.shutOut ?? false,
    },
  };
}
