import { patched } from '../../domain/patch.js';
import { GATHERING_RULES, PRIZE_RULES } from '../../domain/rules/common/game.js';
import type { GatheringFacts, PrizeFacts } from '../../domain/rules/facts.js';
import { displayName, type DeedKind } from '../deeds/deed-kind.js';
import { Gathering, GatheringInput, Prize, PrizeInput } from './game.dto.js';

export const GATHERING: DeedKind<GatheringFacts, GatheringInput, Gathering> = {
  ...GATHERING_RULES,
  input: GatheringInput,
  reply: Gathering,
  blank: () => ({ kind: 'gathering' }),
  title: () => 'The Gathering begins',
};

export const PRIZE: DeedKind<PrizeFacts, PrizeInput, Prize> = {
  ...PRIZE_RULES,
  input: PrizeInput,
  reply: Prize,
  blocksDeletion: true,
  blank: (character) => ({ kind: 'prize', character }),
  referencesIn: ({ claimant }) => [claimant],
  toFacts: (facts, { claimant }, { people }) =>
    patched(facts, { character: claimant && people.required(claimant, '/claimant').id }),

  async toReply(prize, { people, showsGames, findSurvivors }) {
    const survivors = await findSurvivors();
    return {
      claimant: people.get(prize.facts.character),
      disputed: survivors.length > 0,
      survivors: showsGames ? survivors : [],
    };
  },

  title: ({ claimant }) => `${displayName(claimant)} claims the Prize`,
};
