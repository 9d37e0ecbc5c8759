import type { Ruling } from '../../ruleset.js';
import { toRulings } from '../../to-rulings.js';
import { MAX_GIFT_DICE } from './gifts.js';
import { MAX_DOTS, MAX_GIFTS } from './sheet.js';

export const RULINGS: readonly Ruling[] = [
  ...toRulings({
    D1: [
      'Dice are d10s, and a 10 is rolled again and added. Each die that totals the difficulty or more counts as one success, and nothing botches.',
      'A Background dot past the budget costs 7 freebie points. No other price is given, so the budget check counts 1 a dot, and skips Willpower and the skills of anyone with Age.',
      'Arcane starts at 0, and the dots of Age do not follow from the years lived.',
      'If no gift is marked primary, the first that does not say is.',
    ],
    D2: [
      "The victim's unspent points go to the ether.",
      `Absorbing a Quickening is the only time that levels are bought. It buys every level that the points can pay for, up to a rating of ${MAX_DOTS}.`,
      'The Storyteller prices what experience buys, which is never rating, Arcane or a gift.',
    ],
    D3: ["The rating and the Age are both the victim's, and each point is a dot of skill."],
    D4: [
      'A new level rolls the new rating in dice.',
      'The player learns of an inherited gift when it wakes to level 1.',
      `A sheet holds ${MAX_GIFTS} gifts, and one head rolls at most ${MAX_GIFT_DICE} dice for them: the primary first, then the known, then the unknown.`,
    ],
    D5: [
      "The inner battle is played out at the table. A win restores the immortal's own nature, however many dark Quickenings lie over it.",
      'Willpower comes back at the rate that the table states.',
    ],
    D6: ["The storm breaks even with no receiver. It leaves the victor's health as it was."],
    D9: [
      'Death lasts at least one round, and the levels that revival restores are the quickest to heal.',
      'Healing counts whole periods, ordinary wounds before aggravated. Limbs and wounds from holy ground mend side by side.',
    ],
    D10: ['A bond beyond those allowed ends the oldest one.'],
  }),
  {
    rule: 'D11',
    secret: true,
    text: 'A Game holds at most 100 immortals, and can be won before it fills. A new immortal whose sheet names no Game goes into the most recent one that is not full.',
  },
  {
    rule: 'D11',
    secret: true,
    text: 'An awakened mortal is an average immortal with no bonded weapon.',
  },
  ...toRulings({
    D12: [
      'The Buzz has no stated range, so any distance that is asked about is near enough. A pre-immortal feels nothing.',
      'Another supernatural being is felt as a pre-immortal is, at difficulty 8.',
    ],
  }),
];
