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
      'The points for the decades before the sheet was made are still unspent, and wait for the next head.',
      'If no gift is marked primary, the first that does not say is.',
    ],
    D2: [
      "The victim's unspent points go to the ether.",
      `Absorbing a Quickening is the only time that levels are bought. It buys every level that the points can pay for, up to a rating of ${MAX_DOTS}.`,
      'The Storyteller prices what experience buys, which is never rating, Arcane or a gift.',
    ],
    D3: [
      "The rating and the Age are both the victim's, and each point is a dot of skill.",
      'An absorbed skill counts once it has come up: in a recorded roll of it, or when the Storyteller reveals it.',
    ],
    D4: [
      'A new level rolls the new rating in dice.',
      'The player learns of an inherited gift when it wakes to level 1. A gift that the player does not know of does nothing.',
      'A gift rolls its level in dice. If the sheet says so, it adds that many to certain traits, or ignores that many levels of wounds. Only the strongest such gift counts.',
      `A sheet holds ${MAX_GIFTS} gifts, and one head rolls at most ${MAX_GIFT_DICE} dice for them: the primary first, then the known, then the unknown.`,
    ],
    D5: [
      "The inner battle is played out at the table. A win restores the immortal's own nature, however many dark Quickenings lie over it.",
      'A point of Willpower buys one success, once in a roll.',
      'Each day restores 3 Willpower, less 1 for each dot of Age past 2, and at least 1.',
    ],
    D6: [
      "The storm breaks even with no receiver. It leaves an immortal victor's health as it was.",
      'Each die of the storm that reaches 6 takes a level. Partners and a mortal killer stand within 10 yards. A killer at range, and a bystander with no stated distance, stand clear.',
      'More than 7 levels kill a mortal whom the Storyteller has put at risk, and leave any other Incapacitated.',
    ],
    D7: [
      'The eruption is a storm of one die for every 100 vitae, rounded up, and it wounds the killer too.',
    ],
    D9: [
      'A round is 3 seconds, and the time between deeds is spent at rest.',
      'Death lasts at least one round, and the levels that revival restores are the quickest to heal.',
      'Ordinary wounds heal before aggravated ones. Limbs and wounds from holy ground mend side by side.',
    ],
    D10: [
      'A bond beyond those allowed ends the oldest one.',
      'A bond is paid for at once, and adds nothing until its months of 30 days have passed. Its bonuses are dice.',
    ],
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
    D14: [
      'The flaw pre-dead makes a pre-immortal. One who is stated to be immortal, or to have a rating, has woken and has yet to buy it off.',
      'Without Quickening, a level heals in a week, and wounds stop at Incapacitated. The Storyteller records any First Death.',
    ],
    D15: [
      'A roll has the dots of one or two traits in dice, at difficulty 10 unless stated, and one success is enough.',
      'Each level of wounds costs a die, but not in a roll of Willpower, Quickening or Arcane.',
      "A statistic that a sheet leaves out is the average immortal's. A skill that it leaves out is 0.",
    ],
    D16: [
      'Wits + 1d10 sets the order of turns for the whole duel, and whoever steps in goes last.',
      'An attack of Dexterity + Melee hits if it has more successes at 8 than the parry, of Dexterity + Melee, or the dodge, of Dexterity + Dodge. Wounds leave at least one die.',
      "Damage is Strength + 4 for the sword + the hit's margin, at 6. Strength resists it after a parry, and Stamina after a dodge. Each success that is left takes a level.",
      'A sword resists a blow at it with 16 dice. A broken one adds no damage, cannot parry and loses its bond.',
      'A round with no attack and no defence is one of rest. The round in which a fighter falls heals nothing.',
      'Only a foe who is Incapacitated or dead can be beheaded, and that takes no roll.',
      'For stakes less than the head, wounds stop at Incapacitated. Whoever lies dead when a duel ends revives before the next deed.',
    ],
  }),
];
