import { formatCount } from '../../../text/format.js';
import { pickOne, distributeDots } from '../../dice/random-picks.js';
import type { Stated } from '../../sheets/partial-sheet.js';
import { randomAbilities, randomAttributes } from '../../sheets/storyteller-creation.js';
import { findAgeRank } from './creation.js';
import type { QuickenedScene } from './definers.js';
import type { QuickenedSheet } from './sheet.js';
import { BACKGROUNDS, COSTS, START } from './tables.js';

/** The most dots that a mortal has. Only an old immortal's abilities start higher. */
const HUMAN_DOTS = 5;

/** Q1, Q2. The rulebook has no roll for age, so with none given the immortal is newly Quickened. */
export function random(
  scene: QuickenedScene,
  age: number | null,
): { sheet: Stated<QuickenedSheet>; age: number | null } {
  const draw = scene.dice.stream('creation');
  const upTo = (most: number): number => draw(Math.floor(most) + 1) - 1;
  const rank = findAgeRank({}, { age, options: scene.options });
  const freebies = START.freebies + rank.extraFreebies;

  // Attributes get at most half of the freebies, so that some are left for abilities.
  const attributeDots = upTo(freebies / 2 / COSTS.attribute.freebies);
  const willpowerDots = upTo(HUMAN_DOTS);
  const left =
    freebies - attributeDots * COSTS.attribute.freebies - willpowerDots * COSTS.willpower.freebies;
  const abilityDots = Math.floor(left / COSTS.ability.freebies);
  const backgroundDots = START.backgrounds + (left % COSTS.ability.freebies);

  const attributes = randomAttributes(draw);
  const abilities = randomAbilities(draw, START.abilities);
  const practised = [...new Set(['melee', 'dodge', 'alertness', ...Object.keys(abilities)])];
  const excluded = ['age', pickOne(draw, ['fame', 'legend'])];
  const backgrounds = BACKGROUNDS.map(({ name }) => name).filter(
    (name) => !excluded.includes(name),
  );

  scene.step('Q2', `With ${formatCount(rank.dots, 'dot')} of Age, there are ${freebies} freebies.`);
  return {
    age,
    sheet: {
      attributes: distributeDots(
        draw,
        Object.keys(attributes),
        attributeDots,
        HUMAN_DOTS,
        attributes,
      ),
      abilities: distributeDots(draw, practised, abilityDots, HUMAN_DOTS + rank.dots, abilities),
      backgrounds: {
        ...(rank.dots > 0 && { age: rank.dots }),
        ...distributeDots(draw, backgrounds, backgroundDots, HUMAN_DOTS),
      },
      willpower: { permanent: START.willpower + willpowerDots },
    },
  };
}
