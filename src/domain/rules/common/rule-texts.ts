import type { RuleTexts } from '../rule-texts.js';

/** The rules that hold under every ruleset. */
export const COMMON_RULE_TEXTS: RuleTexts = {
  C1: {
    title: 'One on one',
    text: 'The Rule is broken when an immortal beheads an immortal with immortal partners. Bystanders and mortal helpers do not break it.',
  },
  C2: {
    title: 'Never on holy ground',
    text: 'The Rule is broken when an immortal beheads an immortal on holy ground. A mortal breaks no Rule.',
  },
  C3: {
    title: 'There can be only one',
    text: 'The Prize must be claimed, since a cast is rarely the whole world. A claim holds only after the Gathering, and only for the one immortal then alive. If a survivor is entered later, the Prize is disputed until their earlier death is entered too.',
  },
  C4: {
    title: 'Enforcement',
    text: "A broken Rule is recorded with the rulebook's penalty. A strict campaign refuses it, unless the Storyteller overrides that.",
  },
  C5: {
    title: 'Secrecy',
    text: 'Where the rulebook cares, mortal bystanders earn a note and no penalty. Watchers do not count.',
  },
  C6: {
    title: 'Life and death',
    text: 'A pre-immortal wakes at First Death, with empty pools until then. An immortal with no First Death on record counts as one from birth. Nobody dies twice. Beheading anyone but an immortal kills, and moves no Quickening.',
  },
  C7: {
    title: 'The order of a beheading',
    text: 'Holy ground is judged first, then who receives, then partners, then dark Quickening. With no immortal striker, partners count as bystanders, and the nearest bystander receives.',
  },
  C8: {
    title: 'Backstory',
    text: "A beheading in backstory is already counted in the victor's sheet. It kills and makes the link, but rolls nothing and moves no Quickening to the victor.",
  },
  C9: {
    title: 'Stated and derived numbers',
    text: "A number that is stated on a starting sheet is kept as stated. What has a formula is derived, from the age at the sheet's date or else at the present.",
  },
  C10: {
    title: 'The average immortal',
    text: 'The average immortal fills the rest of a sheet, so a foe needs only a name. A stated list or group of traits is taken whole; attributes and pools are filled one by one.',
  },
  C11: {
    title: 'Every point is accounted for',
    text: "Every point of Quickening comes from somewhere and goes somewhere, the Storyteller's adjustments included. The dead hold nothing.",
  },
  C12: {
    title: 'Time heals',
    text: 'Before a deed, a duel or a question, an immortal heals and refills for the time since their last deed.',
  },
  C13: {
    title: 'Stakes',
    text: 'A duel ends as its stakes say, and never in a death that the timeline forbids.',
  },
  C14: {
    title: 'Near misses',
    text: 'A new trait whose name is close to a known one is refused, unless you insist on the spelling.',
  },
  C15: {
    title: 'Limits',
    text: "A number that would pass its limit stops there, and a pool's excess goes to the ether. A new adjustment past a limit is refused.",
  },
};
