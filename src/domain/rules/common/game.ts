import { isImmortal } from '../actor.js';
import type { DeedRules } from '../deed-rules.js';
import { gatheringFacts, prizeFacts, type GatheringFacts, type PrizeFacts } from '../facts.js';
import { ThreeRules } from '../three-rules.js';

export const GATHERING_RULES: DeedRules<GatheringFacts> = {
  name: 'gathering',
  schema: gatheringFacts,
  describe: () => 'the Gathering',
  judge(scene) {
    scene.step('C3', 'The Gathering has begun. The last immortal alive may claim the Prize.');
  },
};

/** `enforceRules` checks who else is alive, since that can change while the claimant does not. */
export const PRIZE_RULES: DeedRules<PrizeFacts> = {
  name: 'prize',
  schema: prizeFacts,
  describe: ({ character }, nameOf) => `the Prize of ${nameOf(character)}`,
  judge(scene, { character }, { actor, deadSheets }) {
    const claimant = actor(character);
    if (!isImmortal(claimant)) throw ThreeRules.falseClaim('Only an immortal can claim the Prize.');
    scene.step('C3', `${claimant.name} claims the Prize as the last immortal of the Game.`);
    scene.effect({ type: 'prize', character: claimant.id });
    scene.ruleset.prize?.(scene, claimant, deadSheets);
  },
};
