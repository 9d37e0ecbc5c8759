import { z } from 'zod';
import { findKey } from '../../../json/json-object.js';
import { formatCount } from '../../../text/format.js';
import { hints } from '../../sheets/hints.js';
import { demandNoNearMiss, insistField } from '../../sheets/near-miss.js';
import { dotsIn, nameField } from '../../sheets/traits.js';
import { action, type Character, type DimnessScene } from './definers.js';
import { addDots, dotsInGroup, findGroup, raiseTrait } from './raise-trait.js';
import { MAX_DOTS, MAX_POINTS } from './sheet.js';
import { knownTraits } from './traits.js';

/** D3: reads the victim's rating, so must run before the rating is transferred. */
export function absorbSkills(scene: DimnessScene, victor: Character, victim: Character): void {
  const { rating } = victim.sheet.quickening;
  const age = dotsIn(victim.sheet.backgrounds, 'age') ?? 0;
  const dots = rating * age;
  if (dots === 0) return;
  const { absorbed } = victor.sheet;
  absorbed.dots = Math.min(absorbed.dots + dots, MAX_POINTS);
  scene.secretly(() => {
    scene.effect({ type: 'skills-absorbed', character: victor.id, dots });
    scene.ruling(
      'D3',
      `With a rating of ${rating} and Age ${age}, ${victim.name} leaves ${formatCount(dots, 'dot')} for the Storyteller to spend on ${victor.name}.`,
    );
  });
}

export const spendAbsorbed = action({
  rule: 'D3',
  summary: "Puts dots of the victims' learning into a skill, without the player's knowledge.",
  storyteller: 'secret',
  input: z.strictObject({
    skill: nameField.meta(hints.namesFrom('skills')),
    dots: z.int().min(1).max(MAX_DOTS),
    insist: insistField,
  }),
  describe: ({ skill }) => `absorbs some ${skill} unawares`,
  perform(scene, { name, sheet }, { skill, dots, insist }) {
    const { absorbed } = sheet;
    const known = [...knownTraits(sheet), ...Object.keys(absorbed.skills)];
    demandNoNearMiss(scene, { name: skill, known, insist }, { rule: 'D3', field: 'skill' });
    const requirement = { rule: 'D3', field: 'dots' };
    const cause = `That takes ${formatCount(dots, 'absorbed dot')}, and ${name} has ${absorbed.dots || 'none'}.`;
    scene.demand(dots <= absorbed.dots, requirement, cause);
    absorbed.dots = Math.max(0, absorbed.dots - dots);
    absorbed.skills = addDots(scene, absorbed.skills, { name: skill, dots, ...requirement });
    scene.secretly(() =>
      scene.ruling(
        'D3',
        `Without knowing it, ${name} has ${formatCount(dots, 'more dot')} of ${skill}. That leaves ${absorbed.dots || 'none'} to spend.`,
      ),
    );
  },
});

export const revealSkill = action({
  rule: 'D3',
  summary: 'An absorbed skill comes up in play, and its dots join the skills that the player sees.',
  storyteller: 'only',
  input: z.strictObject({ skill: nameField }),
  describe: ({ skill }) => `discovers an absorbed skill in ${skill}`,
  perform: (scene, actor, { skill }) => discoverSkill(scene, actor, skill, 'skill'),
});

/** D3: moves a skill's absorbed dots to the trait that the player sees. */
export function discoverSkill(
  scene: DimnessScene,
  { name, sheet }: Character,
  skill: string,
  field: string,
): void {
  const requirement = { rule: 'D3', field };
  const { absorbed } = sheet;
  const spelling = findKey(absorbed.skills, skill) ?? skill;
  const dots = dotsIn(absorbed.skills, skill) ?? 0;
  const cause = `${name} has no dots of ${skill} to discover.`;
  if (!scene.demand(dots > 0, requirement, cause)) return;
  const group = findGroup(sheet, skill) ?? 'skills';
  const room = MAX_DOTS - dotsInGroup(sheet, group, skill);
  const found = { name: spelling, dots: Math.min(dots, room) };
  const total = raiseTrait(scene, sheet, group, { ...found, ...requirement });
  delete absorbed.skills[spelling];
  scene.step(
    'D3',
    `${name} discovers a victim's knack for ${spelling}, which now stands at ${total}.`,
  );
}
