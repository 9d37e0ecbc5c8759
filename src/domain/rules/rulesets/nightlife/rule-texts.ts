import type { RuleTexts } from '../../rule-texts.js';

export const RULE_TEXTS: RuleTexts = {
  N1: {
    title: 'Creation',
    text: 'An immortal adds 5 to Strength and to Dexterity, and 10 to Fitness. Skills start at 70% at most. First Death must be violent to wake one, and ageing then stops until the Prize.',
  },
  N2: {
    title: 'Maximum Quickening',
    text: 'Maximum Quickening is 25, + 5 a decade of life, + 1 a kill, − advantages, + disadvantages. Current may exceed it, but the excess never regenerates.',
  },
  N3: {
    title: 'Checks and rolls',
    text: 'A Quickening Check is d100 at or under current, and 95 and over fails. Abilities and skills are rolled alike.',
  },
  N4: {
    title: 'Senses',
    text: 'Immortals, holy ground and the bonded weapon are sensed within Perception + 1 a decade, in yards. Once either immortal senses the other, neither is surprised.',
  },
  N5: {
    title: 'Taking a head',
    text: "The immortal striker, or else the nearest immortal in the victim's range, absorbs half of the victim's current. The rest is a storm that does that much damage to everyone in that range, and each immortal halves it with a Check. Each 10 absorbed is 1 turn of fatigue, and −1% on all rolls in those turns.",
  },
  N6: {
    title: 'Light and dark Quickening',
    text: "Absorbing at least one's own score takes a Check, or the personality switches.",
  },
  N7: {
    title: 'Partners',
    text: 'Each partner loses to the victor as much as came from the victim, or all they have.',
  },
  N8: {
    title: 'Ranged attacks',
    text: 'A ranged attack costs half of current Quickening, and all powers for 24 hours.',
  },
  N9: {
    title: 'Holy ground',
    text: "On holy ground no power works, Survival Points and Quickening return twice as fast, and an attack on an immortal takes a Will check. An attack on a mortal costs three quarters of current, and 1d10 Survival Points for good. The Storyteller may lower a killer's maximum Quickening too.",
  },
  N10: {
    title: 'Breaking off and joining',
    text: 'A duel of immortals is broken off, or joined, only if both pass a Check. Whoever tries to break off and fails loses a quarter of current. A newcomer who is kept out is rolled for again as each round ends, and until then is no partner.',
  },
  N11: {
    title: 'Regeneration',
    text: 'What is lost regenerates. At 0 Survival Points an immortal lies as if dead. At 0 Quickening one is unconscious for 50 − Fitness minutes, can take no head, and wakes with 1.',
  },
  N12: {
    title: 'Bonded weapons',
    text: 'A first bond takes 6 months and a Check. The first try is taken to follow that training, and after a failure a month must pass, unless the Storyteller states the months. Changing weapons calls for a Check, and failing it loses a quarter of the maximum.',
  },
  N13: {
    title: 'Powers',
    text: 'Every immortal has the powers, and in a duel may use one a round.',
  },
  N14: {
    title: 'Advantages and disadvantages',
    text: 'Advantages cost maximum Quickening: Flashback 4, Lighter Quickening 6, Sense Beginning Quickening 4, Soft Quickening 10. Disadvantages add to it, and removing one costs twice its value: Addicted to Quickening 8, Allergic Quickening 12, Body Scar 12, Immortal Fanaticism 8, Neck Scar 5, Slower Regeneration 12, Strong Quickening 8.',
  },
  N15: {
    title: 'Duels',
    text: 'The host system is not given, so the refereed duel is made of rulings.',
  },
};
