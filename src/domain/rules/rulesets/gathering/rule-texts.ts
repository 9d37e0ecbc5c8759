import type { RuleTexts } from '../../rule-texts.js';

export const RULE_TEXTS: RuleTexts = {
  G1: {
    title: 'Creation',
    text: 'Attributes have 7, 5 and 3 dots by group, abilities as the campaign chooses, Backgrounds 7 and Proficiencies 3, with 20 freebies. Willpower is (Perception + Intelligence + Wits) / 2.',
  },
  G2: {
    title: 'Starting Quickening',
    text: 'Quickening is (Strength + Stamina or Dexterity + Perception + Intelligence) / 3.',
  },
  G3: {
    title: 'Temporary Quickening',
    text: 'The nth dot of Quickening holds (n + 1) / 2 more temporary points: 1, 2, 4, 6, 9, 12 and so on in all.',
  },
  G4: {
    title: 'Swords',
    text: 'Sword starts at Melee + 1; more dots cost 1.5 freebies, or 2 on a second sword. Ratings total 10 at most. A Sword roll draws a stored point per success, a botch loses one per 1, and an emptied sword loses a dot.',
  },
  G5: {
    title: 'Bonding a sword',
    text: 'A new sword is rated at Melee. Capacity costs 1 permanent Quickening, then 5 × capacity in experience. Proficiencies need capacity at least equal to the rating.',
  },
  G6: {
    title: 'Regaining Quickening',
    text: 'A day slept brings 1 point, and one long sleep a week brings 2. Spending the last point kills for 1d10 hours, in which the immortal can neither act nor heal.',
  },
  G7: {
    title: 'Healing',
    text: "A level heals each round at rest, else every 5. Head, neck, poison and aggravated wounds heal at a mortal's pace. A point heals 1 level or 3 of poison; 2 heal an aggravated one. Death lasts 5 rounds, less up to 3 points.",
  },
  G8: {
    title: 'Senses',
    text: 'It takes no roll to sense holy ground, an immortal or a pre-immortal. A point and a roll find Quintessence, life, emotion or thought.',
  },
  G9: {
    title: 'Taking a head',
    text: "The victor gains the victim's rating and points, and any dots that the Storyteller names.",
  },
  G10: {
    title: 'Partners',
    text: 'A partner loses all temporary points to the victor, any dots that the victor buys, and two more by the dice, then lies unconscious for 10d10 rounds.',
  },
  G11: { title: 'Holy ground', text: 'On holy ground, the ground takes everything.' },
  G12: {
    title: 'Duels',
    text: "Duels are played move by move, as the rulebook's one example shows them. Each round, everyone rolls Wits + Alertness for initiative, declares from the lowest up, and acts from the highest down. An attack is met by a parry, a block or a dodge. A blow that lands rolls Strength and the sword's bonus, less a Stamina roll to soak.",
  },
  G13: {
    title: 'Merits and flaws',
    text: 'The merits are Two Swords, for 2 points, and Sense Quintessence, for 3. The flaws are No Sword (3), No Teacher (2), No Buzz (4) and Scarring (1).',
  },
  G14: {
    title: 'Backgrounds',
    text: "Flashback needs 100 years a dot, and yields a fact per 2 successes. Teacher needs one of the character's teachers to be alive, and no No Teacher flaw.",
  },
  G15: {
    title: 'Mages and Proficiencies',
    text: 'A mage gains 2 Quintessence per point siphoned. The Storyteller states what each Proficiency does.',
  },
  G16: {
    title: 'Trait rolls',
    text: 'A roll adds one or two traits, less the dice that wounds take. A point of Willpower buys a success, and so does a temporary point.',
  },
};
