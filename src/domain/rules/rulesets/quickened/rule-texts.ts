import type { RuleTexts } from '../../rule-texts.js';

export const RULE_TEXTS: RuleTexts = {
  Q1: {
    title: 'Creation',
    text: 'Attributes 7/5/3, abilities 13/9/5, backgrounds 5, Willpower 3 and 15 freebies, which buy no Quickening. A dot costs 5 freebies for an attribute, 2 for an ability, and 1 for a background or Willpower.',
  },
  Q2: {
    title: 'Age',
    text: 'Its dots are free, and start at 50, 100, 250, 400 and 600 years unless the sheet states them. Each takes 1 Memory and adds 1 Quickening. They bring 15, 30, 45, 55 or 60 more freebies.',
  },
  Q3: {
    title: 'Spending',
    text: "A temporary point heals a level, rouses an unconscious immortal, pays a Numen's Willpower cost, buys a success, or raises a physical attribute by a dot until the scene ends. The last two are each limited to once a turn. Every sunrise restores a point, and one of Willpower.",
  },
  Q4: {
    title: 'Memory',
    text: 'Each century, Willpower is rolled at difficulty 6. A failure costs 1 Memory, and a botch 1 permanent Willpower as well. Below Memory 6 there are 6 − Memory derangements, and at 0 all of them.',
  },
  Q5: {
    title: 'The Kill',
    text: "The receiver keeps the higher of each ability and hedge magic path, gains no Numina, and adds the victim's permanent Quickening. Willpower is rolled against that rating, 10 at most; with no success, 1 Memory is lost. The receiver ends healed, with full Quickening and Willpower.",
  },
  Q6: {
    title: 'Who receives',
    text: 'The nearest immortal receives the Quickening. With none in range, the ether takes it.',
  },
  Q7: {
    title: 'Healing',
    text: 'One level a turn at rest. Past Incapacitated, the immortal is out for the scene. Whoever is unconscious can take no head. Only beheading or a destroyed body kills.',
  },
  Q8: {
    title: 'Senses',
    text: 'Immortals feel each other with no direction, and know each other on sight. A kill by an immortal gives its place away.',
  },
  Q9: {
    title: 'Others',
    text: 'A vampire gets twice the usual worth from the blood, which also lends a level of Potence, Celerity and Fortitude per 5 permanent Quickening. An immortal cannot be Embraced, become a wraith or sell the soul.',
  },
  Q10: {
    title: 'Swordplay',
    text: "Swordplay is the host system's. A blade adds the sheet's damage bonus to Strength, or else 4 dice.",
  },
  Q11: {
    title: 'Trait rolls',
    text: 'One trait or two in d10s, with boosts, less the dice that wounds take.',
  },
  Q12: {
    title: 'Artifacts',
    text: "The Storyteller states an Artifact's dice on the sheet. They count in every trait roll and refereed duel that uses the trait.",
  },
};
