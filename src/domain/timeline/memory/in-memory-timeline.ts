import { END } from '../../dates/point.js';
import type { CharacterState } from '../../rules/character-state.js';
import { charactersIn, type PlacedDeed, type States } from '../deed.js';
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

/**
 * A timeline's copy in memory, which is fetched a whole life at a time as it is asked for. It can
 * take revisions that the original never sees.
 */
export class InMemoryTimeline implements TimelineSource {
  readonly store = new InMemoryDeedStore();
  private readonly whole = new Set<string>();
  /** Every deed that was fetched or taken, even if it is retracted by now. */
  private readonly met = new Set<string>();
  /** The fetched deeds whose followers are not. */
  private readonly unfollowed = new Set<string>();
  private deathsFrom = END;
  private game = false;

  constructor(private readonly base: TimelineSource) {}

  hasLife(character: string): boolean {
    return this.whole.has(character);
  }

  async loadLives(characters: Iterable<string>): Promise<void> {
    const missing = [...new Set(characters)].filter((character) => !this.hasLife(character));
    for (const character of missing) this.whole.add(character);
    await this.fetch(
      missing.map((character) => ({ character, position: '' })),
      [],
    );
  }

  async load(wanted: DeedSelection): Promise<PlacedDeed[]> {
    const { ids, followersOf, landmarksOf, endsOf, lives, deathsFrom, game } = wanted;
    const { store } = this;
    await this.loadLives([...landmarksOf, ...endsOf, ...lives.map(({ character }) => character)]);
    await this.fetch([], ids);
    await this.fetchRest(wanted);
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

  /** Only the marks in `followed` bring their later deeds. */
  async history(
    marks: readonly CharacterPosition[],
    ids: readonly string[],
    followed = marks,
  ): Promise<History> {
    const { store } = this;
    await this.loadLives(marks.map(({ character }) => character));
    await this.fetch([], ids);
    const rows = new Set([
      ...ids.flatMap((id) => store.find(id) ?? []),
      ...followed.flatMap(({ character, position }) => store.lifeFrom(character, position)),
    ]);
    const deeds = [...rows].map((row) => {
      const { position } = row.deed;
      const people = charactersIn(row.deed).map((character) => ({ character, position }));
      return { ...row, before: this.statesAt(people, row.before) };
    });
    return { states: this.statesAt(marks), deeds };
  }

  /** Lays a revision over the copy, which must know all whom it changes. Gives the way back. */
  apply({ retracted }: TimelineEdit, { graph, outcomes }: EditResult): () => void {
    const former = new Map<string, StoredDeed | undefined>();
    const set = (id: string, row: StoredDeed | undefined): void => {
      former.set(id, this.store.find(id));
      this.met.add(id);
      this.store.set(id, row);
    };
    for (const { id } of retracted) set(id, undefined);
    for (const deed of graph.all()) {
      const [row, outcome] = [this.store.find(deed.id), outcomes.get(deed.id)];
      if (outcome) set(deed.id, { before: {}, ledger: [], ...row, ...outcome, deed });
      else if (row && row.deed !== deed) set(deed.id, { ...row, deed });
      if (graph.unstored.has(deed.id) && deed.facts.kind === 'birth') this.whole.add(deed.id);
    }
    return () => former.forEach((row, id) => this.store.set(id, row));
  }

  private statesAt(marks: readonly CharacterPosition[], asFetched: States = {}): States {
    const states: Record<string, CharacterState> = {};
    for (const { character, position } of marks) {
      const state = this.hasLife(character)
        ? this.store.stateBefore(character, position)
        : asFetched[character];
      if (state) states[character] = state;
    }
    return states;
  }

  /** Fetches what is wanted but is no part of a life. */
  private async fetchRest({ followersOf, deathsFrom, game }: DeedSelection): Promise<void> {
    const rest = emptySelection();
    if (followersOf.some((id) => this.unfollowed.has(id) || !this.met.has(id))) {
      for (const id of new Set([...followersOf, ...this.unfollowed])) rest.followersOf.push(id);
      this.unfollowed.clear();
    }
    if (deathsFrom !== null && deathsFrom < this.deathsFrom) {
      rest.deathsFrom = this.deathsFrom = deathsFrom;
    }
    if (game && !this.game) rest.game = this.game = true;
    if (rest.followersOf.length === 0 && rest.deathsFrom === null && !rest.game) return;
    const ids = (await this.base.load(rest)).map(({ id }) => id);
    await this.fetch([], ids);
  }

  private async fetch(marks: readonly CharacterPosition[], ids: readonly string[]): Promise<void> {
    const unmet = ids.filter((id) => !this.met.has(id));
    if (marks.length + unmet.length === 0) return;
    const { deeds } = await this.base.history(marks, unmet);
    for (const row of deeds.toSorted((a, b) => byPosition(a.deed, b.deed))) {
      const { id } = row.deed;
      if (this.met.has(id)) continue;
      this.met.add(id);
      this.unfollowed.add(id);
      this.store.set(id, row);
      await yieldToEventLoop();
    }
  }
}
