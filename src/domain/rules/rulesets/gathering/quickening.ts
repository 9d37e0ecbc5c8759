import { z } from 'zod';
import { isImmortal, type Party } from '../../actor.js';
import type { Cost } from '../../ledger.js';
import { formatCount } from '../../../text/format.js';
import type { Character, GatheringScene } from './definers.js';
import type { GatheringSheet } from './sheet.js';
import { temporaryLimit, MAX_TEMPORARY } from './tables.js';

export const pointsField = z.int().min(0).max(MAX_TEMPORARY);

/** C6: before First Death, nothing that rests on Quickening is true of a character. */
export function demandImmortal(scene: GatheringScene, actor: Character, rule: string): void {
  scene.demand(isImmortal(actor), { rule }, `${actor.name} is not immortal.`);
}

/** G3: how many more temporary points fit. */
export function freeRoom({ quickening }: GatheringSheet): number {
  return Math.max(0, temporaryLimit(quickening.permanent) - quickening.temporary);
}

/** "2 of 4 temporary points" */
export function formatHeld({ quickening }: GatheringSheet): string {
  return `${quickening.temporary} of ${formatCount(temporaryLimit(quickening.permanent), 'temporary point')}`;
}

/** Gives as many of these temporary points as fit, and returns how many that is. */
export function givePoints(
  scene: GatheringScene,
  to: Character,
  { from, amount, reason }: { from: Party<GatheringSheet>; amount: number; reason: string },
): number {
  const kept = Math.min(amount, freeRoom(to.sheet));
  scene.ledger.transfer({ from, to, pool: 'temporary', amount: kept, reason });
  return kept;
}

/** Pays temporary points for `work`. Whoever spends the last one collapses after it (G6). */
export function payFor(
  scene: GatheringScene,
  actor: Character,
  cost: Omit<Cost<GatheringSheet>, 'pool'>,
  work: () => void,
): void {
  scene.pay(actor, { pool: 'temporary', field: 'points', ...cost });
  work();
  if (cost.amount === 0 || actor.sheet.quickening.temporary > 0) return;

  const hours = scene.roll('collapse', { count: 1, sides: 10 }).result;
  givePoints(scene, actor, { from: 'source', amount: 1, reason: 'revival' });
  scene.effect({ type: 'collapse', character: actor.id, hours });
  scene.step(
    'G6',
    `With no temporary Quickening left, ${actor.name} lies dead for ${formatCount(hours, 'hour')} and wakes with 1 point.`,
  );
}

/** G3: after the permanent rating falls, the points that it no longer holds are lost. */
export function dropExcessPoints(scene: GatheringScene, actor: Character): void {
  const { permanent, temporary } = actor.sheet.quickening;
  const limit = temporaryLimit(permanent);
  if (temporary <= limit) return;
  const amount = temporary - limit;
  scene.ledger.transfer({ from: actor, to: 'ether', pool: 'temporary', amount, reason: 'excess' });
  scene.ruling(
    'G3',
    `A rating of ${permanent} holds only ${formatCount(limit, 'temporary point')}, so the ether takes ${amount}.`,
  );
}
