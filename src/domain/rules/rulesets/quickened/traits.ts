import { upperFirst } from 'es-toolkit/string';
import { findKey } from '../../../json/json-object.js';
import { fromKeys } from '../../../objects.js';
import { HOST_ABILITIES } from '../../sheets/storyteller-creation.js';
import { dotsIn, type Traits } from '../../sheets/traits.js';
import type { RatedTrait } from '../world-of-darkness/trait-roll.js';
import { boostedRating, PHYSICAL, type QuickenedSheet } from './sheet.js';
import { BACKGROUNDS } from './tables.js';

/** A trait's name as it is read aloud. */
export function formatTrait(name: string): string {
  return upperFirst(name);
}

/** Q11: the trait by this name, with its boosts. One that the sheet lacks has no dots. */
export function findTrait(sheet: QuickenedSheet, name: string): RatedTrait {
  for (const group of rolledGroups(sheet)) {
    const key = findKey(group, name);
    if (key !== undefined) return { name: formatTrait(key), dots: group[key] ?? 0 };
  }
  return { name: formatTrait(name), dots: 0 };
}

/** The names on the sheet, and those that the rules know. */
export function knownTraits(sheet: QuickenedSheet): string[] {
  const stated = rolledGroups(sheet).flatMap((group) => Object.keys(group));
  return [...stated, ...HOST_ABILITIES, ...BACKGROUNDS.map(({ name }) => name)];
}

/** Q12: the dice that the character's Artifact adds to a roll of this trait. */
export function artifactDice({ artifactDice = {} }: QuickenedSheet, name: string): number {
  return dotsIn(artifactDice, name) ?? 0;
}

function rolledGroups(sheet: QuickenedSheet): Traits[] {
  const { attributes, willpower, memory, abilities, numina, hedgeMagic, backgrounds } = sheet;
  return [
    { ...attributes, ...fromKeys(PHYSICAL, (name) => boostedRating(sheet, name)) },
    { willpower: willpower.permanent, memory, quickening: sheet.quickening.permanent },
    abilities,
    numina,
    hedgeMagic,
    backgrounds,
  ];
}
