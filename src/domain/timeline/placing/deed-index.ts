import { charactersIn, landmarksIn, type PlacedDeed } from '../deed.js';

type Ids = Map<string, Set<string>>;

/** The ids of deeds in memory, by what makes them neighbours. */
export class DeedIndex {
  /** `lives` and `landmarks` are keyed by character. */
  readonly lives: Ids = new Map();
  readonly landmarks: Ids = new Map();
  /** Keyed by the deed that is named in `after`. */
  readonly followers: Ids = new Map();
  /** Keyed by `death` (any deed in which someone dies), `gathering` and `prize`. */
  readonly kinds: Ids = new Map();

  add(deed: PlacedDeed): void {
    this.visit(deed, (ids, key) => ids.set(key, (ids.get(key) ?? new Set<string>()).add(deed.id)));
  }

  remove(deed: PlacedDeed): void {
    this.visit(deed, (ids, key) => ids.get(key)?.delete(deed.id));
  }

  private visit(deed: PlacedDeed, change: (ids: Ids, key: string) => unknown): void {
    const { kind } = deed.facts;
    for (const character of charactersIn(deed)) change(this.lives, character);
    for (const character of landmarksIn(deed)) change(this.landmarks, character);
    if (deed.after) change(this.followers, deed.after);
    if (deed.dies.length > 0) change(this.kinds, 'death');
    if (kind === 'gathering' || kind === 'prize') change(this.kinds, kind);
  }
}
