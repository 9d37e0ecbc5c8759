import { z } from 'zod';
import { characterField } from '../../action.js';
import type { Kill } from '../../kill.js';
import type { BeheadingRules } from '../../ruleset.js';
import { nameField } from '../../sheets/traits.js';
import { shakeBystanders, strikeExposed } from './bystanders.js';
import { choicesSchema } from './choices.js';
import { question, type Character, type PalladiumScene } from './definers.js';
import { holyGround } from './holy-ground.js';
import { passLightDark } from './light-dark.js';
import type { PalladiumOptions } from './options.js';
import { burn, describePools, forfeit } from './quickening.js';
import { normalizeName, type PalladiumSheet } from './sheet.js';
import { demandSkillSpelling, findSkill, learnOrRaise } from './skills.js';
import { addStorm, disperse } from './storm.js';
import { SKILL_PRICES } from './tables/skills.js';

const SKILL_CHOICE = { rule: 'P3', field: 'choices/skills' };

export const beheading: BeheadingRules<PalladiumSheet, PalladiumOptions> = {
  choices: choicesSchema,
  secrecy: true,
  perilous: true,
  holyGround,
  receiver: (_scene, { striker }) => striker,
  absorb,
  disperse(scene, kill) {
    disperse(scene, kill.victim);
    strikeExposed(scene, kill, kill.victim.sheet.quickening.permanent);
    shakeBystanders(scene, kill);
  },
};

/** Applies the gain (P3), partners' losses (P5) and light or dark points (P4), in C7's order. */
function absorb(scene: PalladiumScene, kill: Kill<PalladiumSheet>, victor: Character): void {
  const { victim, partners, choices } = kill;
  const { permanent } = victim.sheet.quickening;
  const gained = scene.holdings(victim);
  scene.ledger.drain(victim, victor, 'beheading');
  const now = permanent > 0 ? `, and now has ${describePools(victor.sheet.quickening)}` : '';
  scene.step('P3', `${victor.name} takes ${gained} from ${victim.name}${now}.`);
  addStorm(scene, permanent);
  for (const partner of partners) drainPartner(scene, partner, victor);
  strikeExposed(scene, kill, permanent);
  shakeBystanders(scene, kill);
  if (scene.options.lightDark) passLightDark(scene, victor, victim);
  const { skills = [], insist } = choicesSchema.parse(choices);
  for (const name of skills) {
    demandSkillSpelling(scene, [victor.sheet, victim.sheet], { name, insist }, SKILL_CHOICE);
    buySkill(scene, victor, victim, name);
  }
}

function drainPartner(scene: PalladiumScene, partner: Character, victor: Character): void {
  const lost = forfeit(scene, partner, victor, 'partner');
  const dies = partner.sheet.quickening.permanent === 0;
  const outcome = dies
    ? 'and dies of having no more'
    : `and keeps ${describePools(partner.sheet.quickening)}`;
  scene.ruling(
    'P5',
    `For joining the fight, ${partner.name} loses ${lost} Quickening to ${victor.name}, ${outcome}.`,
  );
  if (dies) scene.kill(partner, { killer: victor, heir: victor, remains: victor });
}

function buySkill(
  scene: PalladiumScene,
  victor: Character,
  victim: Character,
  requested: string,
): void {
  const amount = skillPrice(requested, victor.sheet, victim.sheet);
  const { name: spelling = requested, kind } = findSkill(victim.sheet, requested) ?? {};
  // Use the victim's spelling, unless the request named the victim's Hand to Hand style.
  const name = normalizeName(spelling) === normalizeName(requested) ? spelling : requested;
  const done = learnOrRaise(scene, victor, { name, kind }, SKILL_CHOICE);
  if (!done) return;
  burn(scene, victor, { ...SKILL_CHOICE, amount, reason: 'skill' });
  scene.step(
    'P3',
    `${victor.name} spends ${amount} permanent Quickening to ${done}, and keeps ${victor.sheet.quickening.permanent || 'none'}.`,
  );
}

export const skillCost = question({
  rule: 'P3',
  summary: "What a level of a skill would cost after taking the target's head.",
  input: z.strictObject({ skill: nameField, target: characterField }),
  others: { target: 'affected' },
  answer(scene, { sheet, name }, { skill }, { target }) {
    const price = skillPrice(skill, sheet, target?.sheet);
    scene.step(
      'P3',
      `After that Quickening, a level of ${skill} would cost ${name} ${price} permanent points.`,
    );
    return { price };
  },
});

/** P3: the permanent points that the victor pays for a level of the skill. */
function skillPrice(name: string, victor: PalladiumSheet, victim?: PalladiumSheet | null): number {
  const shared = victim && findSkill(victim, name);
  if (findSkill(victor, name)) return SKILL_PRICES[shared ? 'both' : 'victor'].price;
  return SKILL_PRICES[shared ? 'victim' : 'neither'].price;
}
