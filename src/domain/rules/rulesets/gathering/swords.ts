import { sumBy } from 'es-toolkit/math';
import { findKey } from '../../../json/json-object.js';
import type { Movement } from '../../ledger.js';
import type { Requirement } from '../../refusal.js';
import { dotsIn, nameField } from '../../sheets/traits.js';
import type { Character, GatheringScene } from './definers.js';
import type { GatheringSheet, Sword } from './sheet.js';
import { MAX_DOTS } from './tables.js';

export const swordField = nameField.optional().describe("A sword's name; the first if left out.");

/** What a starting sword is named when the sheet does not say. */
export const DEFAULT_SWORD_NAMES = ['sword', 'second sword'] as const;

/** "Excalibur", but "the second sword" */
export function swordLabel({ name }: Pick<Sword, 'name'>): string {
  return DEFAULT_SWORD_NAMES.some((plain) => plain === name) ? `the ${name}` : name;
}

export function meleeDots({ abilities }: Pick<GatheringSheet, 'abilities'>): number {
  return dotsIn(abilities, 'melee') ?? 0;
}

export function sumSwords(
  swords: readonly Partial<Sword>[],
  figure: 'rating' | 'capacity' | 'stored',
): number {
  return sumBy(swords, (sword) => sword[figure] ?? 0);
}

/** G4: the dots that may still be added, over both swords. */
export function freeSwordDots(swords: readonly Partial<Sword>[]): number {
  return Math.max(0, MAX_DOTS - sumSwords(swords, 'rating'));
}

/** G5. */
export function takesProficiencies({ rating, capacity }: Sword): boolean {
  return capacity >= rating;
}

/** G5. A blade rated 0 can still be bonded, or nobody without Melee could begin. */
export function maxCapacity({ rating }: Sword): number {
  return Math.max(1, rating);
}

/** The sword of this name in any letter case, or with no name the first. */
export function findSword(
  { swords }: Pick<GatheringSheet, 'swords'>,
  name?: string,
): Sword | undefined {
  if (name === undefined) return swords[0];
  return swords.find((sword) => findKey({ [sword.name]: sword }, name) !== undefined);
}

export function demandSword(
  scene: GatheringScene,
  actor: Character,
  name: string | undefined,
  asking: Requirement = { rule: 'G4', field: 'sword' },
): Sword | undefined {
  const sword = findSword(actor.sheet, name);
  const which = name === undefined ? '' : ` named ${name}`;
  scene.demand(sword !== undefined, asking, `${actor.name} has no sword${which}.`);
  return sword;
}

/** Moves points into or out of one sword, which the pool as a whole could not single out. */
export function changeStored(
  scene: GatheringScene,
  owner: Character,
  sword: Sword,
  movement: Omit<Movement<GatheringSheet>, 'pool'>,
): void {
  sword.stored += movement.from === owner ? -movement.amount : movement.amount;
  scene.ledger.record({ ...movement, pool: 'sword' });
}

/** G4: call it after taking points from a sword. */
export function weakenIfEmptied(scene: GatheringScene, sword: Sword): void {
  if (sword.stored > 0 || sword.rating === 0) return;
  sword.rating -= 1;
  scene.step(
    'G4',
    `With nothing left in it, ${swordLabel(sword)} falls to a rating of ${sword.rating}.`,
  );
}
