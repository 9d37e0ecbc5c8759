import { z } from 'zod';
import { act } from '../../../duelling/table-moves.js';
import type { TableMove, TableRules } from '../../../ruleset.js';
import { nameField } from '../../../sheets/traits.js';
import { luckField } from '../checks.js';
import { punishDishonor } from '../dishonor.js';
import { spend } from '../quickening.js';
import { heal } from '../recovery.js';
import { MAX_POINTS, type NightlifeSheet } from '../sheet.js';
import { weaponSkillOf } from '../skills.js';
import { rollAction, rollFields } from '../trait-roll.js';
import { wound } from '../wounds.js';
import {
  conditionOf,
  isFelled,
  isImmortalFighter,
  suffersAllergy,
  type DuelScene,
  type DuelState,
} from './duel-scene.js';
import { letsGo, mayStepIn, stepIn } from './interference.js';
import {
  changeGround,
  checkWill,
  endRound,
  HOLY_GROUND,
  powerDetails,
  punishAttackOnMortal,
  SHARED_ROLLS,
  usePowerMove,
} from './shared-rules.js';

const amount = z.int().min(1).max(MAX_POINTS).optional();

function forbidsAttack({ actor, state, holyGround, round }: DuelScene): string | null {
  if (state.shutOut) return `The Quickening of the duel keeps ${actor.name} out.`;
  if (!holyGround || state.failedWillIn !== round) return null;
  return `${actor.name} has failed the Will check, and cannot attack on holy ground this round.`;
}

const rollMove: TableMove<NightlifeSheet, object, DuelState> = {
  summary: 'Rolls an ability or a skill, with every bonus and penalty that the fighter has now.',
  mortals: true,
  takes: [...Object.keys(rollFields), 'luck'],
  offered: (scene) => !isFelled(scene),
  perform(scene, details: { luck?: boolean }) {
    const { actor, state, round, holyGround } = scene;
    const cause = `${actor.name} has used a power this round, and so cannot use Luck.`;
    scene.demand(
      !details.luck || state.usedPowerIn !== round,
      { rule: 'N13', field: 'luck' },
      cause,
    );
    const [trait] = weaponSkillOf(actor.sheet);
    const circumstances = { onHolyGround: holyGround, nearImmortal: suffersAllergy(scene) };
    act(scene, rollAction, { trait, ...details, ...circumstances });
    if (scene.effects.some(({ type }) => type === 'power')) state.usedPowerIn = round;
  },
};

export const atTheTable: TableRules<NightlifeSheet, object, DuelState> = {
  rule: 'N11',
  details: z.strictObject({
    points: amount.describe('For wound, Survival Points; for spend, Quickening. 1 unless stated.'),
    limb: nameField.optional().describe('For wound: the part that it cuts off, if any.'),
    turns: amount.describe('For heal: 1 unless stated.'),
    ...powerDetails,
    ...rollFields,
    trait: nameField.optional().describe('For roll: the best skill with a blade unless stated.'),
    luck: luckField,
  }),
  rolls: { ...SHARED_ROLLS, 'roll:<slug>': 'N3: d100 against an ability or a skill.' },
  holyGround: HOLY_GROUND,
  moves: {
    wound: {
      summary: 'Takes Survival Points from an opponent. The number includes every bonus.',
      hostile: true,
      takes: ['points', 'limb'],
      perform(scene, details, attacker) {
        act(scene, wound, { points: 1, ...details });
        punishAttackOnMortal(attacker, scene);
      },
    },
    heal: {
      summary: 'Lets Battle Turns pass for one fighter, in which Survival Points regenerate.',
      storyteller: true,
      takes: ['turns'],
      offered: ({ actor: { sheet } }) =>
        sheet.survivalPoints.current < sheet.survivalPoints.max || sheet.quickening.current === 0,
      perform(scene, details) {
        act(scene, heal, { ...details, onHolyGround: scene.holyGround });
        scene.state.healedIn = scene.round;
      },
    },
    spend: {
      summary: 'Spends current Quickening on something that no other move covers.',
      takes: ['points'],
      offered: ({ actor }) => actor.sheet.quickening.current > 0,
      perform: (scene, details) => act(scene, spend, { points: 1, ...details }),
    },
    'use-power': { ...usePowerMove, oncePerRound: true },
    'will-check': {
      summary: 'On holy ground, rolls Will. A failure forbids every attack for the round.',
      oncePerRound: true,
      offered: (scene) =>
        scene.holyGround && !isFelled(scene) && scene.foes.some(isImmortalFighter),
      perform: (scene) => void checkWill(scene),
    },
    'use-ranged-weapon': {
      summary: 'Pays for a ranged attack: half of current Quickening, and all powers for a day.',
      offered: (scene) => !isFelled(scene) && forbidsAttack(scene) === null,
      perform: (scene) => punishDishonor(scene, scene.actor),
    },
    roll: rollMove,
    'step-in': {
      summary:
        "For a newcomer, rolls the duellists' Checks. Until both pass, the newcomer cannot attack.",
      mortals: true,
      offered: mayStepIn,
      perform: stepIn,
    },
  },
  conditionOf,
  forbidsAttack,
  isKeptOut: ({ state }) => state.shutOut ?? false,
  enter: changeGround,
  changeGround,
  // The table says when wounds heal, by the move `heal`.
  endRound: (scene) => endRound(scene, { holdsWounds: true }),
  letsGo,
};
