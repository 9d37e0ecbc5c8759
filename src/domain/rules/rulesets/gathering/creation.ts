import type { Stated } from '../../sheets/partial-sheet.js';
import type { Creation } from '../../sheets/sheet-rules.js';
import { AVERAGE_ATTRIBUTES, type Attributes } from '../../sheets/storyteller.js';
import { slowLevels } from './health.js';
import type { GatheringOptions } from './options.js';
import type { GatheringSheet, InputSheet, Sword } from './sheet.js';
import { DEFAULT_SWORD_NAMES, freeSwordDots, meleeDots } from './swords.js';
import { temporaryLimit } from './tables.js';

/** G1's 15 dots of skills, 10 of talents and 5 of knowledges. */
const AVERAGE_ABILITIES = {
  melee: 3,
  stealth: 3,
  survival: 3,
  drive: 2,
  etiquette: 2,
  firearms: 2,
  alertness: 3,
  dodge: 3,
  athletics: 2,
  brawl: 2,
  history: 3,
  linguistics: 2,
};

/** Two dots in everything that a fight asks for, but for a single one in Melee and in Dodge. */
export const AVERAGE_MORTAL = {
  attributes: { strength: 2, dexterity: 2, stamina: 2, perception: 2, intelligence: 2, wits: 2 },
  abilities: { alertness: 2, dodge: 1, melee: 1 },
  willpower: 3,
  swords: [],
} satisfies Stated<InputSheet>;

export function baseWillpower({ perception, intelligence, wits }: Attributes): number {
  return Math.floor((perception + intelligence + wits) / 2);
}

export function baseQuickening(attributes: Attributes, options: GatheringOptions): number {
  const { strength, perception, intelligence } = attributes;
  const fourth = attributes[options.quickeningAttribute];
  return Math.floor((strength + fourth + perception + intelligence) / 3);
}

export function create(
  stated: Stated<InputSheet>,
  { options }: Creation<GatheringOptions>,
): GatheringSheet {
  const { abilities = { ...AVERAGE_ABILITIES }, merits = [], flaws = [] } = stated;
  const attributes = { ...AVERAGE_ATTRIBUTES, ...stated.attributes };
  const permanent = stated.quickening?.permanent ?? baseQuickening(attributes, options);
  const defaultSwords = merits.includes('two-swords') ? [{}, {}] : [{}];
  const swords = stated.swords ?? (flaws.includes('no-sword') ? [] : defaultSwords);
  const health = { damage: 0, aggravated: 0, poison: 0, headAndNeck: 0, ...stated.health };
  return {
    ...stated,
    attributes,
    abilities,
    backgrounds: stated.backgrounds ?? { resources: 3, contacts: 2, allies: 2 },
    proficiencies: stated.proficiencies ?? {},
    willpower: stated.willpower ?? baseWillpower(attributes),
    quickening: { permanent, temporary: stated.quickening?.temporary ?? temporaryLimit(permanent) },
    swords: completeSwords(swords, meleeDots({ abilities })),
    merits,
    flaws,
    experience: stated.experience ?? 0,
    daysToLongSleep: stated.daysToLongSleep ?? 0,
    health: { ...health, damage: stated.health?.damage ?? Math.min(slowLevels(health), 1000) },
    nature: stated.nature ?? 'Survivor',
    demeanor: stated.demeanor ?? 'Loner',
  };
}

/** G4: a sword's rating defaults to Melee + 1, as far as the total of 10 dots allows. */
function completeSwords(stated: readonly Partial<Sword>[], melee: number): Sword[] {
  let free = freeSwordDots(stated);
  return stated.map((sword, index) => {
    const { name = DEFAULT_SWORD_NAMES[index === 0 ? 0 : 1], damageBonus } = sword;
    const { rating = Math.min(melee + 1, free), capacity = rating, stored = capacity } = sword;
    if (sword.rating === undefined) free -= rating;
    return { name, rating, capacity, stored, damageBonus };
  });
}
