import { isDeepStrictEqual } from 'node:util';
import { charactersIn, placedDeed, type Casualties, type PlacedDeed } from '../deed.js';
import type { DeedGraph } from '../placing/deed-graph.js';
import { TimelineConflict } from '../timeline-conflict.js';

/**
 * Checks the guesses on which deeds were placed against their verdicts. It collects all wrong
 * guesses that do not depend on each other, so that an import is not placed again for each.
 */
export class GuessChecker {
  /** The wrongly guessed deeds, with the casualties that their verdicts give. */
  readonly misplaced: PlacedDeed[] = [];
  private readonly inDoubt = new Set<string>();

  constructor(private readonly graph: DeedGraph) {}

  /** Whether the deed depends on a wrong guess, and so must wait for the next attempt. */
  postpones(deed: PlacedDeed): boolean {
    if (this.inDoubt.size === 0) return false;
    const waits =
      deed.facts.kind === 'prize' || charactersIn(deed).some((one) => this.inDoubt.has(one));
    if (waits) this.doubt(deed);
    return waits;
  }

  check(deed: PlacedDeed, casualties: Casualties, isStored: boolean): void {
    const sameDeaths = isDeepStrictEqual(casualties.dies, deed.dies);
    if (!sameDeaths && isStored) {
      throw new TimelineConflict(`This would change who dies in ${this.graph.describe(deed)}.`, [
        deed,
      ]);
    }
    if (sameDeaths && isDeepStrictEqual(casualties.games, deed.games)) return;
    if (!sameDeaths) this.doubt(deed);
    // Games affect the order only once there is a Prize.
    if (!sameDeaths || isStored || this.graph.hasPrize())
      this.misplaced.push({ ...deed, ...casualties });
    else this.graph.move(placedDeed(deed, casualties, deed));
  }

  private doubt(deed: PlacedDeed): void {
    for (const character of charactersIn(deed)) this.inDoubt.add(character);
  }
}
