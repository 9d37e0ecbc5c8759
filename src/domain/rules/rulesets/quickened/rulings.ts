import { formatMeters } from '../../../text/format.js';
import { toRulings } from '../../to-rulings.js';
import { REACH_METERS } from './beheading.js';
import { SENSE_METERS, SIGNAL_METERS } from './senses.js';
import { DAMAGE_BONUS, SECONDS } from './tables.js';

export const RULINGS = toRulings({
  Q1: [
    'Abilities may have any name, so the budget counts 13/9/5 as 27 dots.',
    'A dot of a Numen or of a hedge magic path costs 7 freebies.',
    'A dot costs experience by the present rating: × 4 for an attribute, × 2 for an ability, × 1 for Willpower and × 7 for a Numen or a path. A first dot costs 4, 3 for an ability, or 7 for a Numen or a path. Experience buys no backgrounds, Memory or Quickening.',
  ],
  Q2: [
    'Age counts only at creation, and stays at 5 dots beyond 1,000 years. Later centuries bring Memory rolls and no Quickening.',
  ],
  Q3: [
    'Dots added for a scene stop at 10, as every trait does.',
    'A success that is bought with spend goes to the next stored roll, one a roll, or to a refereed move that asks for one. It is lost when the scene ends.',
    'Each change of date counts as a sunrise, which also returns a point of Willpower.',
    `A scene ends when the Storyteller says, or after ${SECONDS.scene / 60} minutes with no deed.`,
  ],
  Q4: [
    'A botch never takes the last dot of Willpower.',
    'At Memory 0 the immortal is flagged as fading, and stays in the Game until the Storyteller records vanish. The pools then go to the ether.',
  ],
  Q5: [
    'The Memory roll is never easier than difficulty 2. No success can be bought for it, or for the roll of a century.',
  ],
  Q6: [
    'An immortal who strikes the blow is the nearest immortal.',
    `A bystander within ${formatMeters(REACH_METERS)} receives all that a victor would.`,
    'Partners and holy ground are recorded as breaches, with no penalty.',
  ],
  Q7: [
    `A turn lasts ${SECONDS.turn} seconds, and the time between two deeds counts as rest.`,
    'In a duel, a level heals only in a round of rest with no new wound.',
    'An unconscious immortal can spend Quickening only to heal or to wake.',
  ],
  Q8: [
    `Immortals feel each other within ${formatMeters(SENSE_METERS)}.`,
    `A kill by an immortal shows its place within ${formatMeters(SIGNAL_METERS)}.`,
  ],
  Q10: [
    'The rulebook leaves combat to its host system, so a refereed duel has the rounds, attacks and defences of the ruleset gathering, with Melee for the blade and no cost to enter.',
    `Damage is Strength + the blade's bonus, which is ${DAMAGE_BONUS} unless stated, and 3 unsoaked levels to the neck behead.`,
    "A fighter has one pool a round: dice given to an attack or defence come off every later one. Wounds take the host system's 0, 1, 1, 2, 2 and 5 dice from it, for Bruised to Crippled.",
    'Those who tie for initiative roll again. A botch is a plain failure, extra successes add no damage, and a block that loses the damage roll lets the difference through.',
    'A parried attacker is open, as are both fighters after an inside parry. Until they guard or their turn comes in a later round, they can parry only from the inside.',
    'A success can be bought for an attack or a defence, but not for initiative, damage or soak. Points heal, wake or add a dot whenever the fighter is to declare or defend.',
    'A fighter who is Incapacitated or unconscious is down, acts last, and can be beheaded with no roll. A newcomer takes a turn from the next round on.',
  ],
  Q11: [
    'A trait that the sheet lacks adds no dice, and 1s never cancel a bought success.',
    'Wounds do not hinder a roll of Willpower or Memory alone, which is also all that an Incapacitated character can roll.',
  ],
  Q12: [
    'The rulebook gives an Artifact no figures, so the Storyteller states its dice on the sheet. They count in trait rolls and refereed duels.',
  ],
});
