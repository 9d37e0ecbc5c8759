import { sumBy } from 'es-toolkit/math';
import { foldKey } from '../../../json/json-object.js';
import { formatCount } from '../../../text/format.js';
import type { Movement } from '../../ledger.js';
import type { Requirement } from '../../refusal.js';
import { hints } from '../../sheets/hints.js';
import { dotsIn, nameField } from '../../sheets/traits.js';
import type { Character, GatheringScene } from './definers.js';
import type { GatheringSheet, Sword } from './sheet.js';
import { MAX_DOTS } from './tables.js';

export const swordField = nameField
  .meta(hints.namesFrom('swords'))
  .optional()
  .describe("A sword's name; the first if left out.");

export const DEFAULT_SWORD_NAMES = ['sword', 'second sword'] as const;

/** A sword's name for use in a sentence: "Excalibur", but "the second sword". */
export function swordLabel({ name }: Sword): string {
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

/** G4: how many dots may still be added to the swords' ratings in total. */
export function freeSwordDots(swords: readonly Partial<Sword>[]): number {
  return Math.max(0, MAX_DOTS - sumSwords(swords, 'rating'));
}

/** G5: whether Proficiencies can be used through the sword. */
export function takesProficiencies({ rating, capacity }: Sword): boolean {
  return capacity >= rating;
}

export function describeLowCapacity(sword: Sword): string {
  return `For Proficiencies, ${swordLabel(sword)} needs a capacity of ${sword.rating}, and has ${sword.capacity}.`;
}

/** `held` is what the immortal now has, as in "3 temporary points". */
export function describeDraw(name: string, drawn: number, sword: Sword, held: string): string {
  if (drawn === 0) return `The points stay in ${swordLabel(sword)}.`;
  return `${name} draws ${formatCount(drawn, 'point')}, leaves ${sword.stored || 'none'} stored, and has ${held}.`;
}

export function describeBotchedDraw(lost: number, { stored }: Sword): string {
  return `The ether takes ${formatCount(lost, 'point')}, leaving ${stored || 'none'}.`;
}

/** G5: at least 1, or a character with no Melee could never bond a sword. */
export function maxCapacity({ rating }: Sword): number {
  return Math.max(1, rating);
}

/** Finds a sword by name, in any letter case. With no name, returns the first sword. */
export function findSword(
  { swords }: Pick<GatheringSheet, 'swords'>,
  name?: string,
): Sword | undefined {
  if (name === undefined) return swords[0];
  return swords.find((sword) => foldKey(sword.name) === foldKey(name));
}

export function demandSword(
  scene: GatheringScene,
  actor: Character,
  name: string | undefined,
  requirement: Requirement = { rule: 'G4', field: 'sword' },
): Sword | undefined {
  const sword = findSword(actor.sheet, name);
  const which = name === undefined ? '' : ` named ${name}`;
  scene.demand(sword !== undefined, requirement, `${actor.name} has no sword${which}.`);
  return sword;
}

/** Moves points into or out of one sword. The ledger's pool can only change the swords' total. */
export function changeStored(
  scene: GatheringScene,
  owner: Character,
  sword: Sword,
  movement: Omit<Movement<GatheringSheet>, 'pool'>,
): void {
  sword.stored += movement.from === owner ? -movement.amount : movement.amount;
  scene.ledger.record({ ...movement, pool: 'sword' });
}

/** G4: an emptied sword loses a dot. Call this after taking points from a sword. */
export function weakenIfEmptied(scene: GatheringScene, sword: Sword): void {
  if (sword.stored > 0 || sword.rating === 0) return;
  sword.rating -= 1;
  scene.step('G4', describeEmptied(sword));
}

export function describeEmptied(sword: Sword): string {
  const falls = sword.rating > 0 ? `falls to a rating of ${sword.rating}` : 'loses its last dot';
  return `With nothing left in it, ${swordLabel(sword)} ${falls}.`;
}
