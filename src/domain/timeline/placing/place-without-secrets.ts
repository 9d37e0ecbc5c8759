import type { Point } from '../../dates/point.js';
import type { DeedKindRegistry } from '../../rules/deed-kind-registry.js';
import { withoutPeople } from '../../rules/facts.js';
import { placedDeed, spanOf, type PlacedDeed } from '../deed.js';
import type { DeedSource } from '../timeline-source.js';
import { DeedGraph, type Direction } from './deed-graph.js';
import { LATEST, POINT, POSITION, runPass, type Pass } from './passes.js';
import { byPosition } from './position.js';

/** What a viewer does not know of one deed. */
export interface DeedSecret {
  /** The whole deed is hidden. */
  readonly isHidden: boolean;
  /** The people whom the viewer does not know to have been there. */
  readonly hiddenPeople: readonly string[];
  /** The viewer takes the character whom the deed is about for a mortal. */
  readonly isDisguised: boolean;
}

export interface TimelineSecrets {
  /** By deed id. */
  readonly deeds: ReadonlyMap<string, DeedSecret>;
  /** By deed id: the `notBefore` that the visible deeds alone would have given it. */
  readonly lowerBounds: ReadonlyMap<string, Point>;
}

/** A visible deed that would be elsewhere if the secrets had never been entered. */
export interface Move {
  /** The deed as it would be placed. */
  readonly deed: PlacedDeed;
  readonly storedPosition: string;
}

/**
 * Places the visible deeds as if the secrets had never been entered. `affected` must have every
 * visible deed whose placement a secret sets directly. The passes spread from there, so the cost
 * follows the number of deeds that move.
 */
export async function placeWithoutSecrets(
  source: DeedSource,
  kinds: DeedKindRegistry,
  secrets: TimelineSecrets,
  affected: readonly string[],
): Promise<Move[]> {
  const graph = new VisibleDeedGraph(withoutSecrets(source, secrets), new Set(), kinds);
  await graph.include(affected);
  const starts = graph.all();
  const changed = (valueOf: (deed: PlacedDeed) => unknown): PlacedDeed[] =>
    graph.all().filter((deed) => valueOf(deed) !== valueOf(graph.stored(deed)));
  const run = (pass: Pass, deeds: readonly PlacedDeed[]): Promise<void> => {
    const sorted = deeds.map((deed) => graph.stored(deed)).sort(byPosition);
    const ids = new Set(sorted.map(({ id }) => id));
    return runPass(graph, pass, [...ids], ids);
  };

  await run(LATEST, await findPullingEarlier(graph, starts));
  await run(POINT, [...starts, ...changed((deed) => POINT.own(deed))]);
  await run(POSITION, [...starts, ...changed(({ point }) => point)]);
  return changed(({ position }) => position).map((deed) => ({
    deed,
    storedPosition: graph.stored(deed).position,
  }));
}

class VisibleDeedGraph extends DeedGraph {
  stored(deed: PlacedDeed): PlacedDeed {
    return this.original(deed.id) ?? deed;
  }

  /**
   * Leaves out a neighbour that the stored order has on the other side. Lowering a deed's
   * `notBefore` can give it such a neighbour, which could form a cycle.
   */
  override neighbours(deed: PlacedDeed, direction: Direction): PlacedDeed[] {
    const { position } = this.stored(deed);
    return super
      .neighbours(deed, direction)
      .filter((other) => this.stored(other).position < position === (direction === 'earlier'));
  }
}

/**
 * The approximate deeds that are placed before their dates, and the later deeds through which a
 * secret may cause that. No other deed's `latest` affects where anything is placed.
 */
async function findPullingEarlier(
  graph: DeedGraph,
  deeds: readonly PlacedDeed[],
): Promise<PlacedDeed[]> {
  const reached = new Map<PlacedDeed, Point>();
  let wave = deeds.map((deed) => ({ deed, bound: spanOf(deed).start }));
  while (wave.length > 0) {
    const pulling = wave.filter(({ deed, bound }) => {
      const isPulled = deed.latest < Math.min(bound, LATEST.own(deed));
      return isPulled && bound > (reached.get(deed) ?? -Infinity) && reached.set(deed, bound);
    });
    await graph.load(
      pulling.map(({ deed }) => deed),
      ['later'],
    );
    wave = pulling.flatMap(({ deed, bound }) =>
      graph.neighbours(deed, 'later').map((later) => ({ deed: later, bound })),
    );
  }
  return [...reached.keys()];
}

function withoutSecrets(source: DeedSource, secrets: TimelineSecrets): DeedSource {
  const toVisible = (deed: PlacedDeed): PlacedDeed[] => {
    const { isHidden, hiddenPeople = [], isDisguised } = secrets.deeds.get(deed.id) ?? {};
    if (isHidden) return [];
    const facts = withoutPeople(deed.facts, hiddenPeople);
    const notBefore = secrets.lowerBounds.get(deed.id) ?? deed.notBefore;
    const dies = deed.dies.filter((character) => !hiddenPeople.includes(character));
    const games = isDisguised || (dies.length === 0 && deed.dies.length > 0) ? [] : deed.games;
    return [placedDeed({ ...deed, facts, notBefore }, { dies, games }, deed)];
  };
  return { load: async (selection) => (await source.load(selection)).flatMap(toVisible) };
}
