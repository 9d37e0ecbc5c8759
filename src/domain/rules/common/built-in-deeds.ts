import type { DeedRules } from '../deed-rules.js';
import {
  type ActionFacts,
  type AdjustmentFacts,
  type BeheadingFacts,
  type BirthFacts,
  type FirstDeathFacts,
  type GatheringFacts,
  type PrizeFacts,
  actionFacts,
  adjustmentFacts,
  beheadingFacts,
  birthFacts,
  firstDeathFacts,
  gatheringFacts,
  prizeFacts,
} from '../facts.js';
import { judgeAction } from './action.js';
import { judgeAdjustment } from './adjustment.js';
import { judgeBeheading } from './beheading.js';
import { judgeGathering, judgePrize } from './game.js';
import { judgeBirth, judgeFirstDeath } from './life.js';

export const BIRTH_RULES: DeedRules<BirthFacts> = {
  name: 'birth',
  schema: birthFacts,
  judge: (scene, { character }, { actor }) => judgeBirth(scene, actor(character)),
  describe: ({ character }, nameOf) => `the birth of ${nameOf(character)}`,
};

export const FIRST_DEATH_RULES: DeedRules<FirstDeathFacts> = {
  name: 'first-death',
  schema: firstDeathFacts,
  judge: (scene, facts, { actor }) => judgeFirstDeath(scene, actor(facts.character), facts),
  describe: ({ character }, nameOf) => `the First Death of ${nameOf(character)}`,
};

export const BEHEADING_RULES: DeedRules<BeheadingFacts> = {
  name: 'beheading',
  schema: beheadingFacts,
  judge: (scene, facts, { actor }) => judgeBeheading(scene, facts, actor),
  describe: ({ victim, victor }, nameOf) =>
    `the beheading of ${nameOf(victim)}${victor ? ` by ${nameOf(victor)}` : ''}`,
};

export const ACTION_RULES: DeedRules<ActionFacts> = {
  name: 'action',
  schema: actionFacts,
  judge: (scene, facts, { actor }) => judgeAction(scene, facts, actor),
  describe: ({ type, character }, nameOf) => `the action "${type}" of ${nameOf(character)}`,
};

export const ADJUSTMENT_RULES: DeedRules<AdjustmentFacts> = {
  name: 'adjustment',
  schema: adjustmentFacts,
  judge: (scene, facts, { actor }) => judgeAdjustment(scene, actor(facts.character), facts),
  describe: ({ character }, nameOf) => `the adjustment of ${nameOf(character)}`,
};

export const GATHERING_RULES: DeedRules<GatheringFacts> = {
  name: 'gathering',
  schema: gatheringFacts,
  judge: judgeGathering,
  describe: () => 'the Gathering',
};

export const PRIZE_RULES: DeedRules<PrizeFacts> = {
  name: 'prize',
  schema: prizeFacts,
  judge: (scene, { character }, { actor, deadSheets }) =>
    judgePrize(scene, actor(character), deadSheets),
  describe: ({ character }, nameOf) => `the Prize of ${nameOf(character)}`,
};
