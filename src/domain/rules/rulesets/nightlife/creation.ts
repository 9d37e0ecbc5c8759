import { sumBy } from 'es-toolkit/math';
import { pick } from 'es-toolkit/object';
import { fromKeys, keysOf } from '../../../objects.js';
import { formatList } from '../../../text/format.js';
import { pickOne, shuffle } from '../../dice/random-picks.js';
import type { Stated } from '../../sheets/partial-sheet.js';
import type { BudgetLine, Creation, Finding } from '../../sheets/sheet-rules.js';
import type { NightlifeScene, NightlifeSheet } from './sheet.js';
import { IMMORTAL_LORE, SKILLS, WEAPONS } from './skills.js';
import {
  ABILITIES,
  ABILITY_BONUSES,
  ADVANTAGES,
  DISADVANTAGES,
  nameAbility,
  SCAR_LOSS,
} from './tables.js';

export const POINTS_PER_DECADE = 5;
const BASE_MAXIMUM = 25;
const AVERAGE_ABILITY = 20;
const AVERAGE_HUMANITY = 50;
const STARTING_SKILL_LIMIT = 70;

/** An average mortal's Fitness + Luck. */
export const MORTAL_SURVIVAL_POINTS = 2 * AVERAGE_ABILITY;

/** N15: a mortal has none of an immortal's bonuses, and little practice with a blade. */
export const AVERAGE_MORTAL: Stated<NightlifeSheet> = {
  abilities: fromKeys(ABILITIES, () => AVERAGE_ABILITY),
  skills: { sword: 25 },
};

type Traits = Pick<NightlifeSheet, 'advantages' | 'disadvantages'>;

/** N2, counting no kills. */
function startingMaximum({ advantages, disadvantages }: Traits, age: number | null): number {
  const paid = sumBy(advantages, (slug) => ADVANTAGES[slug].points);
  const added = sumBy(disadvantages, (slug) => DISADVANTAGES[slug].points);
  return BASE_MAXIMUM + POINTS_PER_DECADE * Math.floor((age ?? 0) / 10) - paid + added;
}

export function create(stated: Stated<NightlifeSheet>, { age }: Creation): NightlifeSheet {
  const { advantages = [], disadvantages = [], injuries } = stated;
  const { ability: scarred, shows = false } = stated.bodyScar ?? {};
  const scars = [
    disadvantages.includes('neck-scar') && 'attractiveness',
    disadvantages.includes('body-scar') && scarred,
  ];
  const abilities = fromKeys(
    ABILITIES,
    (ability) =>
      stated.abilities?.[ability] ??
      AVERAGE_ABILITY + (ABILITY_BONUSES[ability] ?? 0) - (scars.includes(ability) ? SCAR_LOSS : 0),
  );
  const survival =
    stated.survivalPoints?.max ??
    Math.max(abilities.fitness + abilities.luck, stated.survivalPoints?.current ?? 0);
  const max = stated.quickening?.max ?? startingMaximum({ advantages, disadvantages }, age);
  return {
    abilities,
    survivalPoints: { max: survival, current: stated.survivalPoints?.current ?? survival },
    humanity: stated.humanity ?? AVERAGE_HUMANITY,
    skills: stated.skills ?? { sword: 50, 'immortal lore': 20 },
    quickening: { max, current: stated.quickening?.current ?? max },
    advantages,
    disadvantages,
    bodyScar: scarred ? { ability: scarred, shows } : null,
    bondedWeapon: stated.bondedWeapon ?? null,
    failedBonds: stated.failedBonds ?? 0,
    personalitySwitched: stated.personalitySwitched ?? false,
    powerless: { hours: stated.powerless?.hours ?? 0, until: stated.powerless?.until ?? null },
    injuries: {
      drained: fromKeys(ABILITIES, (ability) => injuries?.drained?.[ability] ?? 0),
      lostLimbs: injuries?.lostLimbs ?? [],
      slowPoints: injuries?.slowPoints ?? 0,
      yearsOlder: injuries?.yearsOlder ?? 0,
    },
    ...pick(stated, ['trainingDays', 'activePowers', 'fatigue', 'turnsUnconscious']),
  };
}

export function budget(sheet: NightlifeSheet, { age }: Creation): Finding[] {
  const findings = Object.entries(sheet.skills)
    .filter(([, percent]) => percent > STARTING_SKILL_LIMIT)
    .map(([name, percent]) => ({
      rule: 'N1',
      field: `skills.${name}`,
      text: `${name} is ${percent}%, and no skill starts above ${STARTING_SKILL_LIMIT}%.`,
    }));
  const { max } = sheet.quickening;
  const allowed = startingMaximum(sheet, age);
  if (max > allowed) {
    const text = `Maximum Quickening is ${max}, but age and traits give ${allowed}. Only earlier kills, at 1 each, can explain the other ${max - allowed}.`;
    findings.push({ rule: 'N2', field: 'quickening.max', text });
  }
  if (sheet.disadvantages.includes('body-scar') && !sheet.bodyScar) {
    const text = `A Body Scar lowers an ability by ${SCAR_LOSS}, and the sheet names none.`;
    findings.push({ rule: 'N14', field: 'bodyScar', text });
  }
  return findings;
}

export function spending(sheet: NightlifeSheet, { age }: Creation): BudgetLine[] {
  const allowed = startingMaximum(sheet, age);
  return [{ title: 'Maximum Quickening', spent: sheet.quickening.max, allowed }];
}

export function random(
  scene: NightlifeScene,
  statedAge: number | null,
): { sheet: Stated<NightlifeSheet>; age: number } {
  const draw = scene.dice.stream('picks');
  const age = statedAge ?? 20 + scene.roll('age', { count: 4, sides: 100 }).result;
  const abilities = fromKeys(
    ABILITIES,
    (ability) =>
      scene.roll(ability, { count: 4, sides: 10 }).result + (ABILITY_BONUSES[ability] ?? 0),
  );
  const scores = formatList(
    ABILITIES.map((ability) => `${nameAbility(ability)} ${abilities[ability]}`),
  );
  scene.ruling('N1', `Each ability is 4d10 plus the immortal's bonus: ${scores}.`);

  const bondedWeapon = pickOne(draw, WEAPONS);
  const learned = [IMMORTAL_LORE, ...shuffle(draw, SKILLS).slice(0, 4)];
  const skills = Object.fromEntries(learned.map((name) => [name, 10 + draw(40)]));
  skills[bondedWeapon] = STARTING_SKILL_LIMIT;
  scene.step('N1', `${bondedWeapon} is the bonded weapon, at ${STARTING_SKILL_LIMIT}%.`);

  // A random immortal has no scars, since a scar needs a story.
  const unscarred = keysOf(DISADVANTAGES).filter((slug) => !slug.endsWith('-scar'));
  const traits = {
    advantages: shuffle(draw, keysOf(ADVANTAGES)).slice(0, draw(3) - 1),
    disadvantages: shuffle(draw, unscarred).slice(0, draw(3) - 1),
  };
  scene.step('N2', `At the age of ${age}, maximum Quickening is ${startingMaximum(traits, age)}.`);
  const humanity = draw(100);
  return { sheet: { abilities, skills, bondedWeapon, humanity, ...traits }, age };
}
