import { findKey, foldKey } from '../../../json/json-object.js';
import type { Requirement } from '../../refusal.js';
import { HOST_ABILITIES } from '../../sheets/storyteller-creation.js';
import { dotsIn, withDots, type Traits } from '../../sheets/traits.js';
import type { Character, GatheringScene } from './definers.js';
import { traitsField, type GatheringSheet } from './sheet.js';
import { findSword, freeSwordDots, meleeDots, swordLabel } from './swords.js';
import { BODY_OF_WAR, EXPERIENCE_COSTS, MAX_DOTS, YEARS_PER_FLASHBACK_DOT } from './tables.js';

export const GROUPS = [
  'attributes',
  'abilities',
  'backgrounds',
  'proficiencies',
  'willpower',
  'swords',
] as const;
export type Group = (typeof GROUPS)[number];

const BACKGROUND_NAMES = ['flashback', 'teacher'];

/** Anything on a sheet that is rated in dots, except Quickening. */
export interface Trait {
  readonly group: Group;
  readonly name: string;
}

export function groupRatings(sheet: GatheringSheet, group: Group): Traits {
  if (group === 'willpower') return { Willpower: sheet.willpower };
  if (group !== 'swords') return sheet[group];
  return Object.fromEntries(sheet.swords.map(({ name, rating }) => [name, rating]));
}

/** The names of a group that the sheet or the rules know, against which a typing slip is found. */
export function knownNames(sheet: GatheringSheet, group: Group): string[] {
  const listed: Partial<Record<Group, readonly string[]>> = {
    abilities: HOST_ABILITIES,
    backgrounds: BACKGROUND_NAMES,
    proficiencies: [BODY_OF_WAR, ...(sheet.powers ?? []).map(({ name }) => name)],
  };
  return [...Object.keys(groupRatings(sheet, group)), ...(listed[group] ?? [])];
}

export function traitRating(sheet: GatheringSheet, { group, name }: Trait): number {
  return dotsIn(groupRatings(sheet, group), name) ?? 0;
}

export function isNamed(trait: Trait, name: string): boolean {
  return foldKey(trait.name) === foldKey(name);
}

/** Returns the trait as the sheet spells it. Willpower and the first sword need no name. */
export function demandTrait(
  scene: GatheringScene,
  actor: Character,
  { group, trait }: { group: Group; trait?: string },
  requirement: Requirement,
): Trait | undefined {
  const ratings = groupRatings(actor.sheet, group);
  const implied: Partial<Record<Group, string>> = {
    willpower: 'Willpower',
    swords: findSword(actor.sheet)?.name,
  };
  const wanted = trait ?? implied[group];
  const anyName = group === 'abilities' || group === 'backgrounds' || group === 'proficiencies';
  const name = wanted && (findKey(ratings, wanted) ?? (anyName ? wanted : undefined));
  const cause = trait
    ? `${actor.name} has no ${trait} under ${group}.`
    : `Name a trait of ${actor.name} under ${group}.`;
  scene.demand(!!name, requirement, cause);
  return name ? { group, name } : undefined;
}

/** G5: the experience for the next dot, or null if the Storyteller must state the price. */
export function nextDotCost(sheet: GatheringSheet, trait: Trait): number | null {
  const price = EXPERIENCE_COSTS.find(({ group }) => group === trait.group);
  return price ? price.perDot * traitRating(sheet, trait) || price.first : null;
}

/** Adds a dot, if allowed. A Sword dot also adds capacity, and Melee raises each sword (G5). */
export function raiseTrait(
  scene: GatheringScene,
  actor: Character,
  trait: Trait,
  requirement: Requirement,
): boolean {
  const obstacle = findObstacle(actor, trait);
  if (obstacle) {
    const { rule = requirement.rule, cause } = obstacle;
    return scene.demand(false, { ...requirement, rule }, cause);
  }

  const { sheet } = actor;
  setRating(sheet, trait, traitRating(sheet, trait) + 1);
  const bought = trait.group === 'swords' && findSword(sheet, trait.name);
  if (bought) bought.capacity = Math.min(bought.capacity + 1, MAX_DOTS);
  if (isMelee(trait)) {
    for (const sword of sheet.swords) sword.rating += Math.min(1, freeSwordDots(sheet.swords));
  }
  return true;
}

/** Adds steps for any changes that `raiseTrait` made to the swords. */
export function reportSwordChanges(scene: GatheringScene, actor: Character, trait: Trait): void {
  const { swords } = actor.sheet;
  for (const sword of swords) {
    if (!isMelee(trait) && !(trait.group === 'swords' && isNamed(trait, sword.name))) continue;
    const figures = `a rating of ${sword.rating} and a capacity of ${sword.capacity}`;
    scene.step('G5', `That leaves ${swordLabel(sword)} at ${figures}.`);
  }
  if (isMelee(trait) && freeSwordDots(swords) === 0) {
    scene.ruling('G5', `Melee adds no Sword dots beyond a total of ${MAX_DOTS}.`);
  }
}

/** G4: a Sword falls below Melee only by being emptied. */
export function canLower(sheet: GatheringSheet, trait: Trait): boolean {
  return traitRating(sheet, trait) > (trait.group === 'swords' ? meleeDots(sheet) : 0);
}

export function lowerTrait(sheet: GatheringSheet, trait: Trait): void {
  setRating(sheet, trait, traitRating(sheet, trait) - 1);
}

function isMelee(trait: Trait): boolean {
  return trait.group === 'abilities' && isNamed(trait, 'melee');
}

function findObstacle(
  { sheet, age }: Character,
  trait: Trait,
): { rule?: string; cause: string } | undefined {
  const { group, name } = trait;
  const next = traitRating(sheet, trait) + 1;
  if (group === 'swords' && freeSwordDots(sheet.swords) === 0) {
    return { rule: 'G4', cause: `Sword ratings may total at most ${MAX_DOTS}.` };
  }
  if (next > MAX_DOTS) return { cause: `No more than ${MAX_DOTS} dots fit in ${name}.` };
  if (group === 'backgrounds' && isNamed(trait, 'teacher')) {
    return { rule: 'G14', cause: 'Teacher can be taken only at creation.' };
  }
  const years = next * YEARS_PER_FLASHBACK_DOT;
  if (group === 'backgrounds' && isNamed(trait, 'flashback') && age !== null && age < years) {
    return { rule: 'G14', cause: `Flashback ${next} needs ${years} years of age, not ${age}.` };
  }
  if (next > 1 || group === 'willpower' || group === 'swords') return undefined;
  const fits = traitsField.safeParse(withDots(sheet[group], name, next)).success;
  return fits ? undefined : { cause: `The sheet has no room for more ${group}.` };
}

function setRating(sheet: GatheringSheet, { group, name }: Trait, dots: number): void {
  if (group === 'willpower') {
    sheet.willpower = dots;
  } else if (group === 'swords') {
    const sword = findSword(sheet, name);
    if (sword) sword.rating = dots;
  } else {
    Object.assign(sheet, { [group]: withDots(sheet[group], name, dots) });
  }
}
