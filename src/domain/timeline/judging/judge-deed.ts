import type { Sheet } from '../../rules/character-state.js';
import { stateBeforeBirth } from '../../rules/common/life.js';
import { DeedKindRegistry } from '../../rules/deed-kind-registry.js';
import { gameOf, judge, type CastMember } from '../../rules/judge.js';
import type { Options } from '../../rules/options.js';
import { Refusal } from '../../rules/refusal.js';
import type { Ruleset } from '../../rules/ruleset.js';
import {
  charactersIn,
  type Casualties,
  type Outcome,
  type PlacedDeed,
  type States,
} from '../deed.js';
import { mention } from '../mention.js';
import type { DeedGraph } from '../placing/deed-graph.js';
import { TimelineConflict, type DeedWrite } from '../timeline-edit.js';

export interface Rules {
  readonly ruleset: Ruleset;
  readonly options: Options;
  readonly kinds: DeedKindRegistry;
}

/** A deed with no `request` is a stored one, so a refusal of it is a conflict with the edit. */
export function judgeDeed(
  { ruleset, options, kinds }: Rules,
  graph: DeedGraph,
  deed: PlacedDeed,
  before: States,
  deadSheets: readonly Sheet[],
  request?: DeedWrite,
): Outcome {
  const { facts, point, seed, rolls, slugs } = deed;
  const cast = charactersIn(deed).map((id): CastMember => {
    const state =
      facts.kind === 'birth'
        ? stateBeforeBirth(ruleset, facts, graph.findFirstDeath(id) !== undefined)
        : before[id];
    if (state?.status !== 'alive') throw new Error(`Character ${id} is not alive at ${deed.id}.`);
    return { id, slug: slugs[id] ?? id, name: mention(id), state };
  });
  assertAwakeToAct(ruleset, graph, deed, before);
  const dice = { seed, supplied: rolls, fresh: request?.freshRolls ?? [] };
  const again = !request || request.isCopy === true;
  const input = { ruleset, options, kinds, facts, point, cast, dice, again, deadSheets };
  try {
    const { verdict, states } = judge(input);
    return { verdict, states, rulesetVersion: ruleset.version };
  } catch (error) {
    if (request || !(error instanceof Refusal)) throw error;
    throw new TimelineConflict(`This would undo ${graph.describe(deed)}. ${error.message}`, [deed]);
  }
}

/** An action that needs an immortal conflicts with a later First Death, whichever is written. */
function assertAwakeToAct(
  { actions }: Ruleset,
  graph: DeedGraph,
  deed: PlacedDeed,
  before: States,
): void {
  const { facts } = deed;
  if (facts.kind !== 'action' || before[facts.character]?.kind !== 'pre-immortal') return;
  const firstDeath = graph.findFirstDeath(facts.character);
  if (!firstDeath || actions[facts.type]?.beforeFirstDeath) return;
  const order = `${graph.describe(deed)} would come before ${graph.describe(firstDeath)}`;
  throw new TimelineConflict(`Only an immortal can "${facts.type}", but ${order}.`, [
    deed,
    firstDeath,
  ]);
}

export function casualtiesOf(ruleset: Ruleset, deed: PlacedDeed, outcome: Outcome): Casualties {
  const dies = outcome.verdict.deaths.map(({ character }) => character).sort();
  const players = deed.facts.kind === 'prize' ? [deed.facts.character] : dies;
  const games = players.flatMap((id) => {
    const state = outcome.states[id];
    return state?.kind === 'immortal' ? (gameOf(ruleset, state) ?? []) : [];
  });
  return { dies, games: [...new Set(games)].sort((a, b) => a - b) };
}
