import { isDeepStrictEqual } from 'node:util';
import { charactersIn, placedDeed, type Casualties, type PlacedDeed } from '../deed.js';
import type { DeedGraph } from '../placing/deed-graph.js';
import { TimelineConflict } from '../timeline-conflict.js';

/**
 * Holds the guesses on which deeds were placed against their verdicts. It gathers all the wrong
 * ones that do not hang on each other, so that an import is not placed again for each.
 */
export class GuessChecker {
  /** With what their verdicts say. */
  readonly misplaced: PlacedDeed[] = [];
  private readonly doubtful = new Set<string>();

  constructor(private readonly graph: DeedGraph) {}

  /** Whether a wrong guess about who dies leads up to this deed, which then waits for the next attempt. */
  putsOff(deed: PlacedDeed): boolean {
    if (this.doubtful.size === 0) return false;
    const waits =
      deed.facts.kind === 'prize' || charactersIn(deed).some((one) => this.doubtful.has(one));
    if (waits) this.doubt(deed);
    return waits;
  }

  check(deed: PlacedDeed, bearing: Casualties, stands: boolean): void {
    const sameDeaths = isDeepStrictEqual(bearing.dies, deed.dies);
    if (!sameDeaths && stands) {
      throw new TimelineConflict(`This would change who dies in ${this.graph.describe(deed)}.`, [
        deed,
      ]);
    }
    if (sameDeaths && isDeepStrictEqual(bearing.games, deed.games)) return;
    if (!sameDeaths) this.doubt(deed);
    // Games bear on the order only once there is a Prize.
    if (!sameDeaths || stands || this.graph.hasPrize())
      this.misplaced.push({ ...deed, ...bearing });
    else this.graph.move(placedDeed(deed, bearing, deed));
  }

  private doubt(deed: PlacedDeed): void {
    for (const character of charactersIn(deed)) this.doubtful.add(character);
  }
}
