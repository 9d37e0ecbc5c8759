import type { CharacterState } from '../../../../src/domain/rules/character-state.js';
import { stateBeforeBirth } from '../../../../src/domain/rules/common/life.js';
import { judge, type Judgement } from '../../../../src/domain/rules/judge.js';
import { Refusal } from '../../../../src/domain/rules/refusal.js';
import type { Ruleset } from '../../../../src/domain/rules/ruleset.js';
import { inOrder, type Placed } from './order.js';
import { castOf, hasFirstDeath, Refused, type Told } from './deed.js';

export type Judged = Placed & Judgement;

/**
 * Places and judges a whole campaign. Placing depends on who dies in the written deed, which only
 * its verdict can say, so the deaths are guessed and corrected until the verdict agrees.
 */
export function fromScratch(
  ruleset: Ruleset,
  told: Told[],
  written?: string,
  tried: string[] = [],
): Judged[] {
  const options = ruleset.options.parse({});
  const states: Record<string, CharacterState> = {};
  const judged: Judged[] = [];

  for (const deed of inOrder(told)) {
    const { id, facts, point } = deed;
    if (facts.kind === 'birth')
      states[id] = stateBeforeBirth(ruleset, facts, hasFirstDeath(told, id));
    const cast = castOf(deed).map((who) => ({
      id: who,
      slug: who,
      name: who,
      state: states[who]!,
    }));
    const dice = { seed: id, supplied: {}, fresh: [] };
    const again = id !== written;
    const fallen = ruleset.games && facts.kind === 'prize' ? fallenBefore(deed, judged) : [];
    const judgement = orRefused(again, () =>
      judge({ ruleset, options, facts, point, cast, dice, again, deadSheets: fallen }),
    );

    const dies = judgement.verdict.deaths.map(({ character }) => character).sort();
    if (dies.join() !== deed.dies.join()) {
      if (again || tried.includes(dies.join())) throw new Refused('conflict');
      const corrected = told.map((one) => (one.id === id ? { ...one, dies } : one));
      return fromScratch(ruleset, corrected, written, [...tried, dies.join()]);
    }
    Object.assign(states, judgement.states);
    judged.push({ ...deed, ...judgement });
  }
  return judged;
}

function fallenBefore(prize: Placed, earlier: Judged[]) {
  return earlier
    .filter(({ id }) => prize.follows.includes(id))
    .flatMap(({ dies, states }) => dies.map((who) => states[who]!))
    .flatMap(({ kind, sheet }) => (kind === 'immortal' ? sheet! : []));
}

function orRefused(stands: boolean, give: () => Judgement) {
  try {
    return give();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refused(stands ? 'conflict' : 'refused-by-rules');
  }
}

/** The state of each character after the given deeds. */
export function statesAfter(deeds: Judged[]): Record<string, CharacterState> {
  return Object.assign({}, ...deeds.map(({ states }) => states));
}

/** The immortals other than the claimant who are alive when the Prize is claimed. */
export function survivorsOf(prize: Judged, deeds: Judged[]) {
  return Object.entries(statesAfter(deeds.slice(0, deeds.indexOf(prize))))
    .filter(([, { kind, status }]) => kind === 'immortal' && status === 'alive')
    .map(([who]) => who)
    .filter((who) => !castOf(prize).includes(who));
}
