import type { CharacterState } from '../../../../src/domain/rules/character-state.js';
import { stateBeforeBirth } from '../../../../src/domain/rules/common/life.js';
import { judge, type Judgement } from '../../../../src/domain/rules/judge.js';
import { Refusal } from '../../../../src/domain/rules/refusal.js';
import type { Ruleset } from '../../../../src/domain/rules/ruleset.js';
import { participantIds, hasFirstDeath, ModelRefusal, type ModelDeed } from './deed.js';
import { placeDeeds, type PlacedModelDeed } from './order.js';

export type JudgedModelDeed = PlacedModelDeed & Judgement;

/**
 * Places and judges a whole campaign. Placing depends on who dies in the written deed, which only
 * its verdict can say, so the deaths are guessed and corrected until the verdict agrees.
 */
export function judgeFromScratch(
  ruleset: Ruleset,
  deeds: ModelDeed[],
  written?: string,
  tried: string[] = [],
): JudgedModelDeed[] {
  const options = ruleset.options.parse({});
  const states: Record<string, CharacterState> = {};
  const judged: JudgedModelDeed[] = [];

  for (const deed of placeDeeds(deeds)) {
    const { id, facts, point } = deed;
    if (facts.kind === 'birth')
      states[id] = stateBeforeBirth(ruleset, facts, hasFirstDeath(deeds, id));
    if (
      facts.kind === 'action' &&
      states[facts.character]!.kind === 'pre-immortal' &&
      hasFirstDeath(deeds, facts.character) &&
      !ruleset.actions[facts.type]!.beforeFirstDeath
    )
      throw new ModelRefusal('conflict');
    const cast = participantIds(deed).map((who) => ({
      id: who,
      slug: who,
      name: who,
      state: states[who]!,
    }));
    const dice = { seed: id, supplied: {}, fresh: [] };
    const again = id !== written;
    const deadSheets =
      ruleset.games && facts.kind === 'prize' ? deadSheetsBefore(deed, judged) : [];
    const judgement = translateRefusal(again, () =>
      judge({ ruleset, options, facts, point, cast, dice, again, deadSheets }),
    );

    const dies = judgement.verdict.deaths.map(({ character }) => character).sort();
    if (dies.join() !== deed.dies.join()) {
      if (again || tried.includes(dies.join())) throw new ModelRefusal('conflict');
      const corrected = deeds.map((one) => (one.id === id ? { ...one, dies } : one));
      return judgeFromScratch(ruleset, corrected, written, [...tried, dies.join()]);
    }
    Object.assign(states, judgement.states);
    judged.push({ ...deed, ...judgement });
  }
  return judged;
}

function deadSheetsBefore(prize: PlacedModelDeed, earlier: JudgedModelDeed[]) {
  return earlier
    .filter(({ id }) => prize.follows.includes(id))
    .flatMap(({ dies, states }) => dies.map((who) => states[who]!))
    .flatMap(({ kind, sheet }) => (kind === 'immortal' ? sheet! : []));
}

function translateRefusal(isStored: boolean, judgeDeed: () => Judgement) {
  try {
    return judgeDeed();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new ModelRefusal(isStored ? 'conflict' : 'refused-by-rules');
  }
}

/** The state of each character after the given deeds. */
export function statesAfter(deeds: JudgedModelDeed[]): Record<string, CharacterState> {
  return Object.assign({}, ...deeds.map(({ states }) => states));
}

/** The immortals other than the claimant who are alive when the Prize is claimed. */
export function findSurvivors(prize: JudgedModelDeed, deeds: JudgedModelDeed[]) {
  return Object.entries(statesAfter(deeds.slice(0, deeds.indexOf(prize))))
    .filter(([, { kind, status }]) => kind === 'immortal' && status === 'alive')
    .map(([who]) => who)
    .filter((who) => !participantIds(prize).includes(who));
}
