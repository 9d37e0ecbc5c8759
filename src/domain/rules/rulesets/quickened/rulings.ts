import type { Ruling } from '../../ruleset.js';
import { REACH_METERS } from './receiving.js';
import { SENSE_METERS, SIGNAL_METERS } from './senses.js';

export const RULINGS: readonly Ruling[] = [
  { rule: 'Q1', text: 'Abilities may have any name, so the budget counts 13/9/5 as 27 dots.' },
  { rule: 'Q1', text: 'A dot of a Numen or of a hedge magic path costs 7 freebies.' },
  {
    rule: 'Q1',
    text: 'A dot costs experience by the present rating: × 4 for an attribute, × 2 for an ability, × 1 for Willpower and × 7 for a Numen or a path. A first dot costs 4, 3 for an ability, or 7 for a Numen or a path. Experience buys no backgrounds, Memory or Quickening.',
  },
  {
    rule: 'Q2',
    text: 'Age counts only at creation, and stays at 5 dots beyond 1,000 years. Later centuries bring Memory rolls and no Quickening.',
  },
  { rule: 'Q3', text: 'Dots added for a scene stop at 10, as every trait does.' },
  { rule: 'Q4', text: 'A botch never takes the last dot of Willpower.' },
  {
    rule: 'Q4',
    text: 'At Memory 0 the immortal is flagged as fading, and stays in the Game until the Storyteller records vanish. The pools then go to the ether.',
  },
  { rule: 'Q5', text: 'The Memory roll is never easier than difficulty 2.' },
  { rule: 'Q6', text: 'An immortal who strikes the blow is the nearest immortal.' },
  { rule: 'Q6', text: `A bystander within ${REACH_METERS} m receives all that a victor would.` },
  { rule: 'Q6', text: 'Partners and holy ground are recorded as breaches, with no penalty.' },
  { rule: 'Q7', text: 'A day holds rest enough to heal every wound.' },
  { rule: 'Q7', text: 'An unconscious immortal can spend Quickening only to heal or to wake.' },
  { rule: 'Q8', text: `Immortals feel each other within ${SENSE_METERS} m.` },
  { rule: 'Q8', text: `A kill by an immortal shows its place within ${SIGNAL_METERS} m.` },
];
