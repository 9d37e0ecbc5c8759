import { rollQuickening } from '../checks.js';
import { isImmortalFighter, suffersAllergy, type DuelScene } from './duel-scene.js';

/** N10: returns whether the fighter's Check lets the duel end. Only two immortals are bound. */
export function letsGo(scene: DuelScene, trying: boolean): boolean {
  if (!isImmortalFighter(scene) || !scene.foes.some(isImmortalFighter)) return true;
  const { name, sheet } = scene.actor;
  const passed = rollToRelease(scene, 'break-off', 'To break off');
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
  const duellists = [...scene.allies.slice(0, 1), ...scene.foes.slice(0, 1)];
  if (!duellists.every(isImmortalFighter)) return;
  const checks = duellists.map((one) => rollToRelease(one, 'step-in', 'To let another in'));
  const { actor, state } = scene;
  state.shutOut = checks.includes(false);
  const outcome = state.shutOut
    ? `keeps ${actor.name} out until the round ends`
    : `lets ${actor.name} into the fight`;
  scene.ruling('N10', `The Quickening of the duel ${outcome}.`);
}

function rollToRelease(scene: DuelScene, roll: string, purpose: string): boolean {
  const nearImmortal = suffersAllergy(scene);
  const { passed, summary } = rollQuickening(scene, scene.actor, roll, { nearImmortal });
  scene.step('N10', `${purpose}, ${scene.actor.name} ${summary}.`);
  return passed;
}
