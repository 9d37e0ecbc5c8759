import { z } from 'zod';
import { SECONDS_A_DAY } from '../../../dates/elapsed.js';
import { wholeYearsBetween } from '../../../dates/point.js';
import { formatCount, formatList } from '../../../text/format.js';
import { passYears, periodsIn, yearsField } from '../../common/ageing.js';
import { levelForExperience } from './creation.js';
import { action, type Character, type PalladiumScene } from './definers.js';
import { bonusForAge, grantPicks, picksForLevel } from './picks.js';
import { LIMITS } from './sheet.js';
import { listSkills } from './skills.js';
import { ELDER_BAND } from './tables/skills.js';
import { passTime } from './time.js';
import { formatDollars, rollTreasure, rollWealth, TREASURE_AFTER_YEARS } from './wealth.js';

/** The age that the sheet reflects: the age at its date, plus the years of `age` actions since. */
function sheetAge({ born, agesFrom, yearsAged }: Character): number {
  const atStart = born === null || agesFrom === null ? 0 : wholeYearsBetween(born, agesFrom);
  return Math.max(0, atStart) + yearsAged;
}

/** The sheet's age or the age at the deed's date, whichever is greater. */
export function currentAge(character: Character): number {
  return Math.max(character.age ?? 0, sheetAge(character));
}

export const age = action({
  rule: 'P2',
  summary: 'Years pass, and bring skill picks, languages and wealth. They bring no Quickening.',
  storyteller: 'only',
  input: z.strictObject({ years: yearsField }),
  describe: ({ years }) =>
    years ? `lives through ${formatCount(years, 'year')}` : 'lives through the years',
  perform(scene, actor, { years }) {
    const { sheet, name } = actor;
    const from = sheetAge(actor);
    const aged = passYears(scene, actor, years);
    const to = sheetAge(actor);
    const before = bonusForAge(from, scene.options.skills);
    const after = bonusForAge(to, scene.options.skills);
    const picks = grantPicks(sheet, before, after);
    const percent =
      after.percent > before.percent ? ` Age now adds ${after.percent}% to skills.` : '';
    scene[to >= ELDER_BAND.fromYears || actor.born === null ? 'ruling' : 'step'](
      'P2',
      `${name} ages from ${from} to ${to}, and may pick ${picks || 'nothing new'}.${percent}`,
    );

    // Without `years`, the time is the calendar's, which has already healed the sheet.
    if (years) passTime(scene, actor, { seconds: years * 365 * SECONDS_A_DAY });

    const centuries = periodsIn(aged, 100).length;
    const gained = rollWealth(scene, sheet.wealth, centuries);
    if (gained > 0) {
      const period = centuries > 1 ? `${centuries} centuries` : 'a century';
      scene.step('P1', `In ${period}, ${name} saves and inherits ${formatDollars(gained)}.`);
    }
    if (from <= TREASURE_AFTER_YEARS && to > TREASURE_AFTER_YEARS && sheet.wealth.treasure === 0) {
      const worth = formatDollars(rollTreasure(scene, sheet.wealth));
      scene.step('P1', `Now past ${TREASURE_AFTER_YEARS}, ${name} owns a treasure worth ${worth}.`);
    }
  },
});

export const gainExperience = action({
  rule: 'P1',
  summary: 'Awards experience. A new level brings Hit Points, better skills and at times a pick.',
  storyteller: 'only',
  beforeFirstDeath: true,
  input: z.strictObject({ points: z.int().min(1).max(LIMITS.experience) }),
  describe: ({ points }) => `gains ${points} experience`,
  perform(scene, actor, { points }) {
    const { sheet, name } = actor;
    const fits = sheet.experience + points <= LIMITS.experience;
    const at = { rule: 'P1', field: 'points' };
    scene.demand(fits, at, `Experience stops at ${LIMITS.experience}.`);
    sheet.experience = Math.min(sheet.experience + points, LIMITS.experience);
    scene.step('P1', `${name} gains ${points} experience, and has ${sheet.experience}.`);
    const level = levelForExperience(sheet.experience);
    if (level > sheet.level) levelUp(scene, actor, level);
  },
});

function levelUp(scene: PalladiumScene, { sheet, name }: Character, level: number): void {
  const { hitPoints } = sheet;
  const levels = level - sheet.level;
  const rolled = scene.roll('hit-points', { count: levels, sides: 6 }).result;
  const gain = Math.min(rolled, LIMITS.body - hitPoints.max);
  hitPoints.max += gain;
  hitPoints.current += gain;
  for (const skill of listSkills(sheet)) {
    for (let raised = 0; raised < levels; raised++) skill.raise();
  }
  const gains = [
    ...(gain > 0 ? [formatCount(gain, 'more Hit Point')] : []),
    `${formatCount(levels, 'more level')} in every skill`,
  ];
  scene.ruling('P1', `${name} reaches level ${level}, with ${formatList(gains)}.`);

  const mode = scene.options.skills;
  const picks = grantPicks(sheet, picksForLevel(sheet.level, mode), picksForLevel(level, mode));
  if (picks) scene.step('P2', `${name} may pick ${picks}.`);
  sheet.level = level;
}
