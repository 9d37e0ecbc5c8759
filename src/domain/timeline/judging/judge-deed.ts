import type { Sheet } from '../../rules/character-state.js';
import { stateBeforeBirth } from '../../rules/common/life.js';
import { DeedKindRegistry } from '../../rules/deed-kind-registry.js';
import { gameOf, judge, type CastMember } from '../../rules/judge.js';
import type { Options } from '../../rules/options.js';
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

export interface Rules {
  readonly ruleset: Ruleset;
  readonly options: Options;
  readonly kinds: DeedKindRegistry;
}

export interface JudgingOptions {
  /** False for the deed being written, which may be refused. */
  readonly again: boolean;
  /** The supplied rolls that came with this request. */
  readonly freshRolls: readonly string[];
  readonly deadSheets: readonly Sheet[];
}

export function judgeDeed(
  { ruleset, options, kinds }: Rules,
  graph: DeedGraph,
  deed: PlacedDeed,
  before: States,
  { again, freshRolls, deadSheets }: JudgingOptions,
): Outcome {
  const { facts, point, seed, rolls, slugs } = deed;
  const cast = charactersIn(deed).map((id): CastMember => {
    const state =
      facts.kind === 'birth'
        ? stateBeforeBirth(ruleset, facts, graph.hasFirstDeath(id))
        : before[id];
    if (state?.status !== 'alive') throw new Error(`Character ${id} is not alive at ${deed.id}.`);
    return { id, slug: slugs[id] ?? id, name: mention(id), state };
  });
  const dice = { seed, supplied: rolls, fresh: freshRolls };
  const { verdict, states } = judge({
    ruleset,
    options,
    kinds,
    facts,
    point,
    cast,
    dice,
    again,
    deadSheets,
  });
  return { verdict, states, rulesetVersion: ruleset.version };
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
