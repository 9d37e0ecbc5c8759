import { z } from 'zod';
import { formatCount, formatList } from '../../../text/format.js';
import { isImmortal, type Actor, type Party } from '../../actor.js';
import type { Cost, Pool } from '../../ledger.js';
import { quickeningPools } from '../../sheets/pools.js';
import { knockOut } from './counters.js';
import type { Character, GatheringScene } from './definers.js';
import type { GatheringSheet, Sword } from './sheet.js';
import { sumSwords } from './swords.js';
import { DUEL, MAX_TEMPORARY, ROUNDS_AN_HOUR, temporaryLimit } from './tables.js';

/** The total that the swords store. To change a single sword, use `changeStored`. */
const swordPool: Pool<GatheringSheet> = {
  get: ({ swords }) => sumSwords(swords, 'stored'),
  set({ swords }, amount) {
    if (amount === sumSwords(swords, 'stored')) return;
    if (amount === 0) emptySwords(swords);
    else fillSwords(swords, amount);
  },
};

export const POOLS = { ...quickeningPools('permanent', 'temporary'), sword: swordPool };

/** Every First Death wakes. An earlier adjustment may have lowered the limits, so cap the pools. */
export function wakes(_scene: GatheringScene, character: Actor<GatheringSheet>): true {
  const { sheet, latent } = character;
  if (!sheet || !latent) return true;
  const { permanent = 0, temporary = 0, sword = 0 } = latent;
  const { quickening, swords } = sheet;
  const temporaryRoom = temporaryLimit(permanent + quickening.permanent) - quickening.temporary;
  const swordRoom = sumSwords(swords, 'capacity') - sumSwords(swords, 'stored');
  character.latent = {
    permanent,
    temporary: Math.max(0, Math.min(temporary, temporaryRoom)),
    sword: Math.max(0, Math.min(sword, swordRoom)),
  };
  return true;
}

/** Notes the second sword's share in `setAside`, unless refilling in order would restore it. */
function emptySwords(swords: Sword[]): void {
  const [first, second] = swords;
  if (first && second && first.stored < first.capacity && second.stored > 0) {
    second.setAside = second.stored;
  }
  for (const sword of swords) sword.stored = 0;
}

function fillSwords(swords: Sword[], amount: number): void {
  let left = amount;
  const fillUpTo = (sword: Sword, upTo: number): void => {
    const added = Math.min(left, Math.max(0, upTo - sword.stored));
    sword.stored += added;
    left -= added;
  };
  for (const sword of swords) {
    sword.stored = 0;
    fillUpTo(sword, Math.min(sword.setAside ?? 0, sword.capacity));
    delete sword.setAside;
  }
  for (const sword of swords) fillUpTo(sword, sword.capacity);
  for (const sword of swords) fillUpTo(sword, Infinity);
}

export const pointsField = z.int().min(0).max(MAX_TEMPORARY);

/** C6: rules that depend on Quickening do not apply before First Death. */
export function demandImmortal(scene: GatheringScene, actor: Character, rule: string): void {
  scene.demand(isImmortal(actor), { rule }, `${actor.name} is not immortal.`);
}

/** G3: how many more temporary points the sheet can hold. */
export function freeRoom({ quickening }: GatheringSheet): number {
  return Math.max(0, temporaryLimit(quickening.permanent) - quickening.temporary);
}

/** "2 of 4 temporary points" */
export function formatHeld({ quickening }: GatheringSheet): string {
  if (quickening.temporary === 0) return 'no temporary points';
  return `${quickening.temporary} of ${formatCount(temporaryLimit(quickening.permanent), 'temporary point')}`;
}

export function describeEntry(name: string, left: number): string {
  return `${name} spends ${formatCount(DUEL.entryCost, 'point')} to enter the fight, and has ${left} left.`;
}

/** "3 permanent Quickening, 4 temporary points and 4 stored points" */
export function holdings({ quickening, swords }: GatheringSheet): string {
  const { permanent, temporary } = quickening;
  const stored = sumSwords(swords, 'stored');
  const parts = [];
  if (permanent > 0) parts.push(`${permanent} permanent Quickening`);
  if (temporary > 0) parts.push(formatCount(temporary, 'temporary point'));
  if (stored > 0) parts.push(formatCount(stored, 'stored point'));
  return formatList(parts) || 'nothing';
}

/** Transfers as many temporary points as the receiver can hold, and returns that number. */
export function givePoints(
  scene: GatheringScene,
  to: Character,
  { from, amount, reason }: { from: Party<GatheringSheet>; amount: number; reason: string },
): number {
  const kept = Math.min(amount, freeRoom(to.sheet));
  scene.ledger.transfer({ from, to, pool: 'temporary', amount: kept, reason });
  return kept;
}

/** Pays temporary points, then runs `work`. Spending the last point causes a collapse (G6). */
export function payFor(
  scene: GatheringScene,
  actor: Character,
  cost: Omit<Cost<GatheringSheet>, 'pool'>,
  work: () => void,
): void {
  scene.pay(actor, { pool: 'temporary', field: 'points', ...cost });
  work();
  if (cost.amount > 0 && actor.sheet.quickening.temporary === 0) collapse(scene, actor);
}

/** G6: with no temporary point, an immortal lies dead for 1d10 hours. */
export function collapse(scene: GatheringScene, actor: Character): void {
  const hours = scene.roll('collapse', { count: 1, sides: 10 }).result;
  givePoints(scene, actor, { from: 'source', amount: 1, reason: 'revival' });
  knockOut(actor.sheet, hours * ROUNDS_AN_HOUR);
  scene.effect({ type: 'collapse', character: actor.id, hours });
  scene.step(
    'G6',
    `With no temporary Quickening left, ${actor.name} lies dead for ${formatCount(hours, 'hour')}, and will wake with 1 point.`,
  );
}

/** G3: after the permanent rating falls, temporary points over the new limit go to the ether. */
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
