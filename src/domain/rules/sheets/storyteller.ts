import { z } from 'zod';
import { hints } from './hints.js';

const dots = z.int().min(0).max(10);

/** The nine attributes of the World of Darkness games. */
export const attributesSchema = z.strictObject({
  strength: dots,
  dexterity: dots,
  stamina: dots,
  charisma: dots,
  manipulation: dots,
  appearance: dots,
  perception: dots,
  intelligence: dots,
  wits: dots,
});

export type Attributes = z.infer<typeof attributesSchema>;

/** One free dot each, then 7 physical, 5 mental and 3 social. */
export const AVERAGE_ATTRIBUTES: Attributes = {
  strength: 3,
  dexterity: 4,
  stamina: 3,
  charisma: 2,
  manipulation: 2,
  appearance: 2,
  perception: 3,
  intelligence: 2,
  wits: 3,
};

/** The levels of health of those games, from the lightest wound on. */
const HEALTH_LEVEL_NAMES = [
  'Bruised',
  'Hurt',
  'Injured',
  'Wounded',
  'Mauled',
  'Crippled',
  'Incapacitated',
] as const;

/** A number of levels lost. */
export const levelsField = z.int().min(0).max(1000);

export const healthSchema = z.strictObject({
  damage: levelsField
    .describe('Levels lost: 0 is unhurt and 7 is Incapacitated.')
    .meta({ title: 'Wounds', ...hints.track(HEALTH_LEVEL_NAMES) }),
});
