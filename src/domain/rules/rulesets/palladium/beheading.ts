import { z } from 'zod';
import { formatCount, formatList } from '../../../text/format.js';
import { characterField } from '../../action.js';
import { metersInFeet } from '../../distances.js';
import type { Kill } from '../../kill.js';
import type { BeheadingRules } from '../../ruleset.js';
import { nameField } from '../../sheets/traits.js';
import { question, type Character, type PalladiumScene } from './definers.js';
import { holyGround } from './holy-ground.js';
import { passLightDark } from './light-dark.js';
import type { PalladiumOptions } from './options.js';
import { burn, forfeit } from './quickening.js';
import { listOf, normalizeName, type PalladiumSheet } from './sheet.js';
import { findSkill, learnOrRaise } from './skills.js';
import { SKILL_PRICES } from './tables/skills.js';

const STORM_FEET_PER_POINT = 5;
const BYSTANDER_PENALTY = { attacks: -1, combatRolls: -1, melees: 1 };

const choicesSchema = z.strictObject({
  skills: listOf(nameField)
    .optional()
    .describe('P3: the skills that the victor buys a level of. Name one twice for two levels.'),
});

export const beheading: BeheadingRules<PalladiumSheet, PalladiumOptions> = {
  choices: choicesSchema,
  secrecy: true,
  perilous: true,
  holyGround,
  receiver: (_scene, { striker }) => striker,
  absorb,
  disperse(scene, kill) {
    disperse(scene, kill.victim);
    shakeBystanders(scene, kill);
  },
};

/** Applies the gain (P3), partners' losses (P5) and light or dark points (P4), in C7's order. */
function absorb(scene: PalladiumScene, kill: Kill<PalladiumSheet>, victor: Character): void {
  const { victim, partners, choices } = kill;
  const { permanent } = victim.sheet.quickening;
  const gained = scene.holdings(victim);
  scene.ledger.drain(victim, victor, 'beheading');
  scene.step(
    'P3',
    `${victor.name} takes ${gained} Quickening from ${victim.name}, and now has ${scene.holdings(victor)}.`,
  );
  addStorm(scene, permanent);
  for (const partner of partners) drainPartner(scene, partner, victor);
  shakeBystanders(scene, kill);
  if (scene.options.lightDark) passLightDark(scene, victor, victim);
  for (const name of choicesSchema.parse(choices).skills ?? [])
    buySkill(scene, victor, victim, name);
}

export function disperse(scene: PalladiumScene, victim: Character): void {
  scene.ruling(
    'P3',
    `With no immortal victor, the ether takes ${scene.holdings(victim)} Quickening from ${victim.name}.`,
  );
  addStorm(scene, victim.sheet.quickening.permanent);
}

function shakeBystanders(scene: PalladiumScene, { bystanders }: Kill<PalladiumSheet>): void {
  if (bystanders.length === 0) return;
  for (const { character } of bystanders) {
    scene.effect({ type: 'shaken', character: character.id, ...BYSTANDER_PENALTY });
  }
  const names = formatList(bystanders.map(({ character }) => character.name));
  scene.step('P5', `The vortex sickens ${names}: -1 attack and -1 to combat rolls for 1 melee.`);
}

function addStorm(scene: PalladiumScene, points: number): void {
  if (points === 0) return;
  const radiusFeet = points * STORM_FEET_PER_POINT;
  const radiusMeters = metersInFeet(radiusFeet);
  scene.effect({ type: 'storm', dice: `${points}d4`, radiusFeet, radiusMeters, seconds: points });
  scene.step(
    'P3',
    `For ${formatCount(points, 'second')} a storm does ${points}d4 electrical damage within ${radiusFeet} feet. It wrecks glass and wiring, but mostly spares people.`,
  );
}

function drainPartner(scene: PalladiumScene, partner: Character, victor: Character): void {
  const lost = forfeit(scene, partner, victor, 'partner');
  const dies = partner.sheet.quickening.permanent === 0;
  const outcome = dies ? 'and dies of having no more' : `and keeps ${scene.holdings(partner)}`;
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
  const requirement = { rule: 'P3', field: 'choices/skills' };
  const amount = skillPrice(requested, victor.sheet, victim.sheet);
  const { name: spelling = requested, kind } = findSkill(victim.sheet, requested) ?? {};
  // Use the victim's spelling, unless the request named the victim's Hand to Hand style.
  const name = normalizeName(spelling) === normalizeName(requested) ? spelling : requested;
  const done = learnOrRaise(scene, victor, { name, kind }, requirement);
  if (!done) return;
  burn(scene, victor, { ...requirement, amount, reason: 'skill' });
  scene.step(
    'P3',
    `${victor.name} spends ${amount} permanent Quickening to ${done}, and keeps ${victor.sheet.quickening.permanent}.`,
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
