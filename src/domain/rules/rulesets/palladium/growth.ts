import { z } from 'zod';
import { wholeYearsBetween } from '../../../dates/point.js';
import { keysOf } from '../../../objects.js';
import { formatCount } from '../../../text/format.js';
import { characterField } from '../../action.js';
import { passYears, periodsIn, yearsField } from '../../common/ageing.js';
import { nameField } from '../../sheets/traits.js';
import { findArt, setHandToHandLevel } from './combat.js';
import { levelForExperience } from './creation.js';
import { action, type Character, type PalladiumScene } from './definers.js';
import { bonusForAge, grantPicks, PICK_NAMES, picksForLevel } from './picks.js';
import { LIMITS, SKILL_KINDS, upTo } from './sheet.js';
import { findSkill, learnOrRaise, listSkills } from './skills.js';
import { ARTS } from './tables/combat.js';
import { ELDER_BAND, MAX_PERCENT } from './tables/skills.js';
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

    const centuries = periodsIn(aged, 100).length;
    if (centuries > 0) {
      const gained = formatDollars(rollWealth(scene, sheet.wealth, centuries));
      const period = formatCount(centuries, 'century', 'centuries');
      scene.step('P1', `In ${period}, ${name} saves and inherits ${gained}.`);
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
  scene.ruling(
    'P1',
    `${name} reaches level ${level}, with ${formatCount(gain, 'more Hit Point')} and ${formatCount(levels, 'more level')} in every skill.`,
  );

  const mode = scene.options.skills;
  const picks = grantPicks(sheet, picksForLevel(sheet.level, mode), picksForLevel(level, mode));
  if (picks) scene.step('P2', `${name} may pick ${picks}.`);
  sheet.level = level;
}

export const learnSkill = action({
  rule: 'P2',
  summary: 'Uses an unspent pick to start a skill, or to raise one of the same kind by a level.',
  beforeFirstDeath: true,
  input: z.strictObject({
    skill: nameField,
    pick: z.enum(SKILL_KINDS).optional().describe("The skill's own kind if left out, or else rcc."),
    percent: upTo(MAX_PERCENT).optional().describe('What a new skill starts at.'),
  }),
  perform(scene, actor, { skill, pick, percent }) {
    const { sheet, name } = actor;
    const known = findSkill(sheet, skill);
    const own = known && (known.kind ?? 'rcc');
    const kind = pick ?? own ?? 'rcc';
    const at = { rule: 'P2', field: 'pick' };
    // A skill that came with a program is stored as an R.C.C. skill, and raised by a program pick.
    const fits = !own || own === kind || (own === 'rcc' && kind === 'program');
    scene.demand(fits, at, `${skill} is not raised by ${PICK_NAMES[kind]} picks.`);
    scene.demand(sheet.unspentPicks[kind] > 0, at, `${name} has no ${PICK_NAMES[kind]} pick left.`);

    const requirement = { rule: 'P2', field: 'skill' };
    const done = learnOrRaise(scene, actor, { name: skill, kind, percent }, requirement);
    if (!done) return;
    sheet.unspentPicks[kind] = Math.max(0, sheet.unspentPicks[kind] - 1);
    scene.step('P2', `${name} uses 1 ${PICK_NAMES[kind]} pick to ${done}.`);
  },
});

export const learnTao = action({
  rule: 'P2',
  summary: 'Takes up Tao for 3 skill picks, or its Ninjas & Superspies form for 5.',
  input: z.strictObject({
    art: z.enum(keysOf(ARTS)).default('tao'),
    teacher: characterField.optional().describe('One who knows Tao, for a pupil not over 200.'),
  }),
  others: { teacher: 'willing' },
  perform(scene, actor, input, { teacher }) {
    const { sheet, name } = actor;
    const { combat, unspentPicks: picks } = sheet;
    const art = ARTS[input.art];
    const at = { rule: 'P2', field: 'art' };
    if (!scene.demand(!findArt(combat.handToHand.style), at, `${name} knows Tao already.`)) return;

    const taught =
      art.taught && !!teacher?.sheet && !!findArt(teacher.sheet.combat.handToHand.style);
    scene.demand(
      taught || currentAge(actor) >= art.fromYears,
      { rule: 'P2', field: 'teacher' },
      `${art.style} takes an age of ${art.fromYears}${art.taught ? ', or a teacher who knows it' : ''}.`,
    );
    const held = picks.rcc + picks.secondary;
    const cause = `${art.style} takes ${art.picks} skill picks, and ${name} has ${held}.`;
    scene.demand(held >= art.picks, at, cause);
    const fromRcc = Math.min(picks.rcc, art.picks);
    picks.rcc -= fromRcc;
    picks.secondary = Math.max(0, picks.secondary - (art.picks - fromRcc));

    combat.handToHand.style = art.style;
    setHandToHandLevel(combat, 1);
    scene.ruling(
      'P2',
      `${name} uses ${formatCount(art.picks, 'skill pick')} to take up ${art.style} at level 1, and keeps earlier bonuses.`,
    );
  },
});
