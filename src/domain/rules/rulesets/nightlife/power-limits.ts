import type { Requirement } from '../../refusal.js';
import type { Character, NightlifeScene } from './sheet.js';
import { POWERS } from './tables.js';

export const LUCK_COST = POWERS['quickening-luck'].cost;

/** N8: the ban on powers ends by date or by hours of recovery, since a deed may have no date. */
export function isPowerless({ point }: NightlifeScene, { sheet }: Character): boolean {
  const { hours, until } = sheet.powerless;
  return hours > 0 && point < (until ?? Infinity);
}

/** N8, N9: refuses any power on holy ground, and to the dishonoured. */
export function demandPowers(
  scene: NightlifeScene,
  actor: Character,
  field: string,
  onHolyGround: boolean,
): void {
  const holy: Requirement = { rule: 'N9', field: 'onHolyGround' };
  scene.demand(!onHolyGround, holy, 'No power works on holy ground.');
  const banned = `${actor.name} can use no power for 24 hours after a ranged attack.`;
  scene.demand(!isPowerless(scene, actor), { rule: 'N8', field }, banned);
}

/** N13: Luck never takes the last point, since nobody rolls while unconscious. */
export function canUseLuck(scene: NightlifeScene, actor: Character): boolean {
  return actor.sheet.quickening.current > LUCK_COST && !isPowerless(scene, actor);
}

export function demandLuck(scene: NightlifeScene, actor: Character, onHolyGround: boolean): void {
  demandPowers(scene, actor, 'luck', onHolyGround);
  const { current } = actor.sheet.quickening;
  const cause = `Quickening Luck costs ${LUCK_COST} and must leave a point, but ${actor.name} has ${current}.`;
  scene.demand(current > LUCK_COST, { rule: 'N13', field: 'luck' }, cause);
}

/** Ends every power that is running. `cause` is the subject of the step: "Holy ground". */
export function endPowers(
  scene: NightlifeScene,
  { name, sheet }: Character,
  rule: string,
  cause: string,
): void {
  if (sheet.activePowers?.length) scene.ruling(rule, `${cause} ends the powers of ${name}.`);
  delete sheet.activePowers;
}
