import type { RuleTexts } from '../../rule-texts.js';

export const RULE_TEXTS: RuleTexts = {
  D1: {
    title: 'Creation',
    text: 'A new immortal has 75 statistics, 60 skills, 7 Backgrounds (each best kept to 5), 2 gift points and 15 freebies. Each dot of rating above 1 names a gift. Each dot of Age brings 2 enemies.',
  },
  D2: {
    title: 'Quickening points',
    text: "A head gives twice the victim's rating in points, and ten years of life give 1, so an elder starts with the points for his decades. Only a head turns points into levels, at 6 × the current rating each.",
  },
  D3: {
    title: 'Absorbed skills',
    text: "The Storyteller secretly gets rating × Age dots to spend on the victor's skills. They count once a recorded roll brings them out, or the Storyteller reveals them.",
  },
  D4: {
    title: 'Gifts',
    text: "The victim's gifts pass on at level 0. Each new level rolls for Arcane and the primary gift at 10, and for other gifts at 15.",
  },
  D5: {
    title: 'Willpower and dark Quickening',
    text: "A point of Willpower buys a success. A day restores 3 points, less 1 for each dot of Age past 2, and at least 1. If the victim's current Willpower + rating is over 1.5 × the victor's, rounded up, their wills contend. A victor who loses takes the victim's nature, and the traits that the Storyteller names.",
  },
  D6: {
    title: 'The storm',
    text: "The storm has the victim's rating in dice within 10 yards, 1 fewer within 20, and 2 fewer within 30. Each die that reaches 6 is an aggravated level. It strikes partners, a mortal killer and every bystander whose distance is given, but not an immortal victor or one who kills from afar. It can kill the mortals whom the Storyteller names.",
  },
  D7: {
    title: 'Holy ground',
    text: 'Holy ground takes everything and erupts with rating × 50 × 1d10 vitae: a storm of one die per 100, which strikes the killer too. Wounds between immortals there heal at a level a year.',
  },
  D8: {
    title: 'Who receives',
    text: 'Only an immortal who strikes receives. A striker with partners and those partners are each marked as a breaker of the Rules.',
  },
  D9: {
    title: 'Healing',
    text: 'Healing is 1 + rating levels a round at rest, else 1 + rating / 2 in five rounds; aggravated takes three times as long, and a limb a year a level. Death lasts 5 + levels past Incapacitated − rating / 2 rounds. A round is 3 seconds, and the time between deeds is rest.',
  },
  D10: {
    title: 'Bonded weapons',
    text: 'An immortal has one bonded weapon, or two with the merit. Each dot of rating gives it 1 aggravated die of damage, 1 Strength in a parry and 2 dice against breaking; with the option Triple, 3 dice of damage and 3 against breaking. A new bond costs 10 + rating experience, and works after a month per dot, or at once if the Storyteller says that the training is done.',
  },
  D11: {
    title: 'The Prize',
    text: 'The last immortal wins the Prize.',
    secretText:
      'There are many Games of 100, each with its own Prize. A winner has the gifts of its dead, and of later victims, at level 6, and may awaken a mortal into a new Game.',
  },
  D12: {
    title: 'Senses and concealment',
    text: 'Immortals and holy ground are felt with no roll, and a pre-immortal at 8. Arcane + Magical hides swords and killings at 10 to 20.',
  },
  D13: {
    title: 'Vitae',
    text: 'Vitae is 10 locked plus 10 a dot, and 10 return each day. Four blood points give a vampire rating / 3 in each physical attribute.',
  },
  D14: {
    title: 'Merits and flaws',
    text: 'The one merit is Two Swords, for 2 points. The flaws are No Sword (3), No Teacher (2), No Buzz (4), Pre-dead (5) and Scarring (1).',
  },
  D15: {
    title: 'Trait rolls',
    text: 'A roll has the dots of one or two traits in open d10s, less a die for each level of wounds. Each die that totals the difficulty, 10 by default, is a success. The Storyteller may add or take dice, and a bonded weapon may add its own.',
  },
  D16: {
    title: 'Duels',
    text: 'The table fights a duel, unless the Storyteller chooses to have it refereed. The rulebook leaves combat to its host system, so a refereed duel is made of rulings.',
  },
};
