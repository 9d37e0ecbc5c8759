import { z } from 'zod';
import { keysOf } from '../../../objects.js';
import { formatCount } from '../../../text/format.js';
import { characterField } from '../../action.js';
import { hints } from '../../sheets/hints.js';
import { insistField } from '../../sheets/near-miss.js';
import { nameField } from '../../sheets/traits.js';
import { findArt, setHandToHandLevel } from './combat.js';
import { action, type Character, type PalladiumScene } from './definers.js';
import { currentAge } from './growth.js';
import { PICK_NAMES } from './picks.js';
import { LIMITS, SKILL_KINDS, upTo } from './sheet.js';
import { defaultPercent, demandSkillSpelling, findSkill, learnOrRaise } from './skills.js';
import { ARTS } from './tables/combat.js';
import { MAX_PERCENT, SKILL_CATEGORIES } from './tables/skills.js';

const ANCIENT_WEAPON_BONUS = 1;

export const learnSkill = action({
  rule: 'P2',
  summary: 'Uses an unspent pick to start a skill, or to raise one of the same kind by a level.',
  beforeFirstDeath: true,
  input: z.strictObject({
    skill: nameField.meta(hints.namesFrom('skills')),
    pick: z.enum(SKILL_KINDS).optional().describe("The skill's own kind if left out, or else rcc."),
    percent: upTo(MAX_PERCENT).optional().describe('What a new skill starts at.'),
    category: z
      .enum(SKILL_CATEGORIES.map(({ category }) => category))
      .optional()
      .describe("A new skill's category, whose bonus it gains unless it is a secondary skill."),
    ancient: z.boolean().optional().describe('For a new W.P.: its weapon is an ancient one.'),
    insist: insistField,
  }),
  storytellerFields: ['percent', 'category', 'ancient'],
  describe: ({ skill }) => `studies ${skill}`,
  perform(scene, actor, { skill, pick, percent: base, category, ancient, insist }) {
    const { sheet, name } = actor;
    const requirement = { rule: 'P2', field: 'skill' };
    demandSkillSpelling(scene, [sheet], { name: skill, insist }, requirement);
    const known = findSkill(sheet, skill);
    const own = known && (known.kind ?? 'rcc');
    const kind = pick ?? own ?? 'rcc';
    const at = { rule: 'P2', field: 'pick' };
    // A skill that came with a program is stored as an R.C.C. skill, and raised by a program pick.
    const fits = !own || own === kind || (own === 'rcc' && kind === 'program');
    scene.demand(fits, at, `${skill} is not raised by ${PICK_NAMES[kind]} picks.`);
    scene.demand(sheet.unspentPicks[kind] > 0, at, `${name} has no ${PICK_NAMES[kind]} pick left.`);

    const row = SKILL_CATEGORIES.find((one) => one.category === category && kind !== 'secondary');
    const percent = row
      ? Math.min((base ?? defaultPercent({ name: skill, kind })) + row.percent, MAX_PERCENT)
      : base;
    const done =
      category === 'W.P.' && !known
        ? learnProficiency(scene, actor, skill, ancient === true && kind !== 'secondary')
        : learnOrRaise(scene, actor, { name: skill, kind, percent }, requirement);
    if (!done) return;
    sheet.unspentPicks[kind] = Math.max(0, sheet.unspentPicks[kind] - 1);
    scene.step('P2', `${name} uses 1 ${PICK_NAMES[kind]} pick to ${done}.`);
  },
});

/** Returns a phrase that says what was learnt, or null if refused. */
function learnProficiency(
  scene: PalladiumScene,
  { sheet, name: student }: Character,
  name: string,
  hasBonus: boolean,
): string | null {
  const { proficiencies } = sheet.combat;
  const cause = `The sheet of ${student} has no room for more proficiencies.`;
  if (!scene.demand(proficiencies.length < LIMITS.list, { rule: 'P2', field: 'skill' }, cause))
    return null;
  const bonuses = hasBonus && { strike: ANCIENT_WEAPON_BONUS, parry: ANCIENT_WEAPON_BONUS };
  proficiencies.push({ name, level: 1, ...bonuses });
  return `learn ${name}${hasBonus ? `, with +${ANCIENT_WEAPON_BONUS} for an ancient weapon` : ''}`;
}

export const learnTao = action({
  rule: 'P2',
  summary: 'Takes up Tao for 3 skill picks, or its Ninjas & Superspies form for 5.',
  input: z.strictObject({
    art: z.enum(keysOf(ARTS)).default('tao'),
    teacher: characterField.optional().describe('One who knows Tao, for a pupil not over 200.'),
  }),
  others: { teacher: 'willing' },
  describe: () => 'takes up Tao',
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
