import { END } from '../../dates/point.js';
import type { CharacterState } from '../../rules/character-state.js';
import type { PlacedDeed, States } from '../deed.js';
import { positionsOf } from '../judging/character-positions.js';
import { byPosition } from '../placing/position.js';
import type { EditResult, TimelineEdit } from '../timeline-edit.js';
import {
  endsOfLife,
  emptySelection,
  type History,
  type CharacterPosition,
  type StoredDeed,
  type TimelineSource,
  type DeedSelection,
} from '../timeline-source.js';
import { yieldToEventLoop } from '../yield-to-event-loop.js';
import { InMemoryDeedStore } from './in-memory-deed-store.js';

/** A copy of a timeline, fetched one whole life at a time as needed. Edits change only the copy. */
export class InMemoryTimeline implements TimelineSource {
  readonly store = new InMemoryDeedStore();
  private readonly loadedLives = new Set<string>();
  /** The id of every deed that was fetched or applied, even if it has been retracted since. */
  private readonly seen = new Set<string>();
  /** The fetched deeds whose followers have not been fetched. */
  private readonly followersPending = new Set<string>();
  private deathsFrom = END;
  private game = false;

  constructor(private readonly base: TimelineSource) {}

  hasLife(character: string): boolean {
    return this.loadedLives.has(character);
  }

  async loadLives(characters: Iterable<string>): Promise<void> {
    const missing = [...new Set(characters)].filter((character) => !this.hasLife(character));
    for (const character of missing) this.loadedLives.add(character);
    const starts = missing.map((character) => ({ character, position: '' }));
    await this.fetch(starts, []);
  }

  async load(selection: DeedSelection): Promise<PlacedDeed[]> {
    const { ids, followersOf, landmarksOf, endsOf, lives, deathsFrom, game } = selection;
    const { store } = this;
    await this.loadLives([...landmarksOf, ...endsOf, ...lives.map(({ character }) => character)]);
    await this.fetch([], ids);
    await this.fetchRest(selection);
    const deaths = deathsFrom === null ? [] : store.under('kinds', 'death');
    return [
      ids.flatMap((id) => store.find(id) ?? []),
      followersOf.flatMap((id) => store.under('followers', id)),
      landmarksOf.flatMap((character) => store.under('landmarks', character)),
      endsOf.flatMap((character) => endsOfLife(store.lifeOf(character))),
      lives.flatMap(({ character, floor }) =>
        store.lifeOf(character).filter(({ deed }) => deed.latest >= floor),
      ),
      deaths.filter(({ deed }) => deed.games.length > 0 && deed.latest >= (deathsFrom ?? END)),
      game ? [...store.under('kinds', 'gathering'), ...store.under('kinds', 'prize')] : [],
    ].flatMap((rows) => rows.map(({ deed }) => deed));
  }

  /** Later deeds are returned only for the positions in `followed`. */
  async history(
    starts: readonly CharacterPosition[],
    ids: readonly string[],
    followed = starts,
  ): Promise<History> {
    const { store } = this;
    await this.loadLives(starts.map(({ character }) => character));
    await this.fetch([], ids);
    const rows = new Set([
      ...ids.flatMap((id) => store.find(id) ?? []),
      ...followed.flatMap(({ character, position }) => store.lifeFrom(character, position)),
    ]);
    const deeds = [...rows].map((row) => ({
      ...row,
      before: this.statesAt(positionsOf(row.deed), row.before),
    }));
    return { states: this.statesAt(starts), deeds };
  }

  /** Applies an edit to lives that are loaded, and returns a function that undoes it. */
  apply({ retracted }: TimelineEdit, { graph, outcomes }: EditResult): () => void {
    const former = new Map<string, StoredDeed | undefined>();
    const set = (id: string, row: StoredDeed | undefined): void => {
      former.set(id, this.store.find(id));
      this.seen.add(id);
      this.store.set(id, row);
    };
    for (const { id } of retracted) set(id, undefined);
    for (const deed of graph.all()) {
      const [row, outcome] = [this.store.find(deed.id), outcomes.get(deed.id)];
      if (outcome) set(deed.id, { before: {}, ledger: [], ...row, ...outcome, deed });
      else if (row && row.deed !== deed) set(deed.id, { ...row, deed });
      if (graph.unstored.has(deed.id) && deed.facts.kind === 'birth') this.loadedLives.add(deed.id);
    }
    return () => former.forEach((row, id) => this.store.set(id, row));
  }

  private statesAt(starts: readonly CharacterPosition[], asFetched: States = {}): States {
    const states: Record<string, CharacterState> = {};
    for (const { character, position } of starts) {
      const state = this.hasLife(character)
        ? this.store.stateBefore(character, position)
        : asFetched[character];
      if (state) states[character] = state;
    }
    return states;
  }

  /** Fetches the parts of a selection that are not some character's life. */
  private async fetchRest({ followersOf, deathsFrom, game }: DeedSelection): Promise<void> {
    const rest = emptySelection();
    if (followersOf.some((id) => this.followersPending.has(id) || !this.seen.has(id))) {
      for (const id of new Set([...followersOf, ...this.followersPending]))
        rest.followersOf.push(id);
      this.followersPending.clear();
    }
    if (deathsFrom !== null && deathsFrom < this.deathsFrom) {
      rest.deathsFrom = this.deathsFrom = deathsFrom;
    }
    if (game && !this.game) rest.game = this.game = true;
    if (rest.followersOf.length === 0 && rest.deathsFrom === null && !rest.game) return;
    const ids = (await this.base.load(rest)).map(({ id }) => id);
    await this.fetch([], ids);
  }

  private async fetch(starts: readonly CharacterPosition[], ids: readonly string[]): Promise<void> {
    const unseen = ids.filter((id) => !this.seen.has(id));
    if (starts.length + unseen.length === 0) return;
    const { deeds } = await this.base.history(starts, unseen);
    for (const row of deeds.toSorted((a, b) => byPosition(a.deed, b.deed))) {
      const { id } = row.deed;
      if (this.seen.has(id)) continue;
      this.seen.add(id);
      this.followersPending.add(id);
      this.store.set(id, row);
      await yieldToEventLoop();
    }
  }
}
