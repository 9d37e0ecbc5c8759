import { toRulings } from '../../to-rulings.js';
import { REACH_METERS } from './beheading.js';
import { SENSE_METERS, SIGNAL_METERS } from './senses.js';

export const RULINGS = toRulings({
  Q1: [
    'Abilities may have any name, so the budget counts 13/9/5 as 27 dots.',
    'A dot of a Numen or of a hedge magic path costs 7 freebies.',
    'A dot costs experience by the present rating: × 4 for an attribute, × 2 for an ability, × 1 for Willpower and × 7 for a Numen or a path. A first dot costs 4, 3 for an ability, or 7 for a Numen or a path. Experience buys no backgrounds, Memory or Quickening.',
  ],
  Q2: [
    'Age counts only at creation, and stays at 5 dots beyond 1,000 years. Later centuries bring Memory rolls and no Quickening.',
  ],
  Q3: ['Dots added for a scene stop at 10, as every trait does.'],
  Q4: [
    'A botch never takes the last dot of Willpower.',
    'At Memory 0 the immortal is flagged as fading, and stays in the Game until the Storyteller records vanish. The pools then go to the ether.',
  ],
  Q5: ['The Memory roll is never easier than difficulty 2.'],
  Q6: [
    'An immortal who strikes the blow is the nearest immortal.',
    `A bystander within ${REACH_METERS} m receives all that a victor would.`,
    'Partners and holy ground are recorded as breaches, with no penalty.',
  ],
  Q7: [
    'A day holds rest enough to heal every wound.',
    'An unconscious immortal can spend Quickening only to heal or to wake.',
  ],
  Q8: [
    `Immortals feel each other within ${SENSE_METERS} m.`,
    `A kill by an immortal shows its place within ${SIGNAL_METERS} m.`,
  ],
});
