import { distributeDots, pickOne } from '../../dice/random-picks.js';
import type { Stated } from '../../sheets/partial-sheet.js';
import {
  randomAbilities,
  randomAttributes,
  STARTING_MAX,
} from '../../sheets/storyteller-creation.js';
import { BUDGET } from './budget.js';
import type { GatheringScene } from './definers.js';
import { abilityBudget } from './options.js';
import type { GatheringSheet } from './sheet.js';
import { meleeDots } from './swords.js';
import { YEARS_PER_FLASHBACK_DOT } from './tables.js';

/** The dots that the 20 freebies buy: 5 + 10 + 3 + 2. */
const BOUGHT = { attributes: 1, abilities: 5, sword: 2, backgrounds: 2 };

const FIGHTING = ['melee', 'dodge', 'alertness', 'athletics', 'brawl'];
const BACKGROUNDS = ['allies', 'contacts', 'influence', 'resources', 'fame'];
const BLADES = ['broadsword', 'claymore', 'katana', 'rapier', 'sabre', 'scimitar', 'war axe'];
const ARCHETYPES = ['Architect', 'Bravo', 'Caregiver', 'Gallant', 'Judge', 'Loner', 'Survivor'];

export function random(
  scene: GatheringScene,
  age: number | null,
): { sheet: Stated<GatheringSheet>; age: number | null } {
  const draw = scene.dice.stream('creation');
  const base = randomAttributes(draw);
  const attributes = distributeDots(draw, Object.keys(base), BOUGHT.attributes, STARTING_MAX, base);
  const learned = randomAbilities(draw, abilityBudget(scene.options));
  const abilities = distributeDots(draw, FIGHTING, BOUGHT.abilities, STARTING_MAX, learned);

  const mostFlashback = Math.min(Math.floor((age ?? 0) / YEARS_PER_FLASHBACK_DOT), STARTING_MAX);
  const flashback = draw(mostFlashback + 1) - 1;
  const dots = BUDGET.backgrounds + BOUGHT.backgrounds - flashback;
  const backgrounds = distributeDots(
    draw,
    BACKGROUNDS,
    dots,
    STARTING_MAX,
    flashback ? { flashback } : {},
  );

  const rating = meleeDots({ abilities }) + 1 + BOUGHT.sword;
  const sword = { name: pickOne(draw, BLADES), rating, capacity: rating, stored: rating };
  scene.step(
    'G1',
    `Attributes take 7/5/3 dots, abilities ${scene.options.abilityPoints} and Backgrounds ${BUDGET.backgrounds}, at random. The ${BUDGET.freebies} freebies add ${BOUGHT.attributes} to attributes, ${BOUGHT.abilities} to fighting abilities, ${BOUGHT.sword} to Sword and ${BOUGHT.backgrounds} to Backgrounds.`,
  );
  scene.ruling(
    'G15',
    `The ${BUDGET.proficiencies} dots of Proficiencies are left for the Storyteller to name.`,
  );
  const [nature, demeanor] = [pickOne(draw, ARCHETYPES), pickOne(draw, ARCHETYPES)];
  return { sheet: { attributes, abilities, backgrounds, swords: [sword], nature, demeanor }, age };
}
