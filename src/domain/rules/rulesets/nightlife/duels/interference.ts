import { rollQuickening } from '../checks.js';
import { isImmortalFighter, rollWithLuck, suffersAllergy, type DuelScene } from './duel-scene.js';

/** N10: returns whether the fighter's Check lets the duel end. Only two immortals are bound. */
export function letsGo(scene: DuelScene, trying: boolean): boolean {
  if (!isBound(scene) || !scene.foes.some(isBound)) return true;
  const { name, sheet } = scene.actor;
  const passed = rollToRelease(scene, 'break-off', 'To break off', trying);
  const amount = Math.floor(sheet.quickening.current / 4);
  if (passed || !trying || amount === 0) return passed;
  const loss = { pool: 'current', amount, reason: 'break-off' };
  scene.ledger.transfer({ from: scene.actor, to: 'ether', ...loss });
  scene.step(
    'N10',
    `The attempt costs ${name} ${amount} Quickening, leaving ${sheet.quickening.current}.`,
  );
  return false;
}

/** N10: a newcomer gets into a duel of two immortals only if both pass a Check. */
export function stepIn(scene: DuelScene): void {
  const duellists = duellistsOf(scene);
  if (!duellists.every(isImmortalFighter)) return;
  const checks = duellists.map((one, index) =>
    rollToRelease(one, 'step-in', 'To let another in', index === 0),
  );
  const { actor, state } = scene;
  state.shutOut = checks.includes(false);
  const outcome = state.shutOut
    ? `keeps ${actor.name} out until the round ends`
    : `lets ${actor.name} into the fight`;
  scene.ruling('N10', `The Quickening of the duel ${outcome}.`);
}

/** Whether the fighter has joined a duel of two immortals, who have not yet rolled for it. */
export function mayStepIn(scene: DuelScene): boolean {
  const isWaiting = scene.isNewcomer && scene.state.shutOut === undefined;
  return isWaiting && duellistsOf(scene).every(isImmortalFighter);
}

/** The first two fighters as a newcomer sees them: the ally, then the foe. */
function duellistsOf({ allies, foes }: DuelScene): DuelScene[] {
  return [...allies.slice(0, 1), ...foes.slice(0, 1)];
}

function isBound(scene: DuelScene): boolean {
  return isImmortalFighter(scene) && !scene.state.shutOut;
}

/** Only a fighter who is `willing` uses Luck on the Check. */
function rollToRelease(scene: DuelScene, name: string, purpose: string, willing: boolean): boolean {
  const { actor } = scene;
  const { passed, summary } = willing
    ? rollWithLuck(scene, { name, score: actor.sheet.quickening.current })
    : rollQuickening(scene, actor, name, { nearImmortal: suffersAllergy(scene) });
  scene.step('N10', `${purpose}, ${actor.name} ${summary}.`);
  return passed;
}
