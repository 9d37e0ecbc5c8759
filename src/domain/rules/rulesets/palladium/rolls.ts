import { fromKeys } from '../../../objects.js';
import { ATTRIBUTES } from './sheet.js';

export const ROLLS: Readonly<Record<string, string>> = {
  ...fromKeys(ATTRIBUTES, () => 'P1: 4d6 for this attribute of a random immortal.'),
  'hit-points': 'P1: 1d6 for the Hit Points of each level.',
  sdc: 'P1: 5d6 for S.D.C.',
  'apparent-age': 'P1: 3d10, added to 15.',
  'age-multiplier': 'P1: 1d10, which multiplies age-years.',
  'age-years': 'P1: d100, for the years since First Death.',
  savings: 'P1: d100 for each century, on the table of savings.',
  inheritance: 'P1: d100 for each century, on the table of inheritance.',
  'inheritance.<n>': 'P1: the dice of row n of that table, once for each time that it came up.',
  treasure: 'P1: d100 on the table of treasure.',
  'treasure-value': 'P1: the dice of the row that came up.',
  'light-dark': 'P1: 1d4 for each century of an NPC; 1 and 2 are light.',
  possession: 'P4: d20, to resist a Light or Dark Quickening or come back from one.',
  'hayoka-possession': "P4: d20, the Hayoka's own save.",
  // Players read this list too.
  mishap: 'P6: d100, for the Storyteller.',
  backfire: 'P6: 6d6, for the Storyteller.',
  rebirth: 'P6: d100, for the Storyteller.',
  breath: 'P10: 2d6, for how long each point of Breath Without Air lasts.',
  save: "P10: the target's d20 against Mental Assault or Induce Pain.",
  duration: 'P10: 1d4 melees of Mental Assault.',
  healing: 'P10: 1d8 Hit Points or 2d6 S.D.C., for Healing Touch.',
  recognition: 'P10: d100, to know an immortal by Greater Sense.',
};
