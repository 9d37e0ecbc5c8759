import type { DeedEvent, Judged } from '../../../src/core/timeline/events/deed.events.js';
import { toTimelineEvents } from '../../../src/core/timeline/events/to-timeline-events.js';
import {
  withoutPlacement,
  charactersIn,
  landmarksIn,
  type PlacedDeed,
} from '../../../src/domain/timeline/deed.js';
import { evaluateEdit } from '../../../src/domain/timeline/evaluate-edit.js';
import type { Rules } from '../../../src/domain/timeline/judging/judge-deed.js';
import { byPosition } from '../../../src/domain/timeline/placing/position.js';
import type { EditResult, TimelineEdit } from '../../../src/domain/timeline/timeline-edit.js';
import {
  endsOfLife,
  type CharacterPosition,
  type StoredDeed,
  type TimelineSource,
  type DeedSelection,
} from '../../../src/domain/timeline/timeline-source.js';

type Row = Omit<StoredDeed, 'before'>;

/** A timeline built only from events, which returns no more deeds than the engine asks for. */
export class MemoryTimeline implements TimelineSource {
  constructor(
    private readonly rules: Rules,
    private readonly rows = new Map<string, Row>(),
  ) {}

  copy() {
    return new MemoryTimeline(this.rules, new Map(this.rows));
  }

  find(id: string) {
    return this.rows.get(id)?.deed;
  }

  inOrder() {
    return [...this.rows.values()].sort((a, b) => byPosition(a.deed, b.deed));
  }

  async write(edit: TimelineEdit) {
    this.store(edit, await evaluateEdit(this, this.rules, edit));
  }

  store(edit: TimelineEdit, result: EditResult) {
    for (const event of toTimelineEvents(this.rules.ruleset, edit, result)) {
      if (event.type !== 'quickening.transferred') this.apply(event);
    }
  }

  load({ ids, followersOf, landmarksOf, endsOf, lives, deathsFrom, game }: DeedSelection) {
    const ends = endsOf.flatMap((character) =>
      endsOfLife(this.inOrder().filter(({ states }) => character in states)),
    );
    const isWanted = (deed: PlacedDeed) =>
      ids.includes(deed.id) ||
      ends.some((row) => row.deed === deed) ||
      followersOf.includes(deed.after ?? '') ||
      landmarksIn(deed).some((character) => landmarksOf.includes(character)) ||
      lives.some(
        ({ character, floor }) => deed.latest >= floor && charactersIn(deed).includes(character),
      ) ||
      (deathsFrom !== null && deed.games.length > 0 && deed.latest >= deathsFrom) ||
      (game && ['gathering', 'prize'].includes(deed.facts.kind));
    return Promise.resolve([...this.rows.values()].map(({ deed }) => deed).filter(isWanted));
  }

  history(marks: readonly CharacterPosition[], ids: readonly string[]) {
    const rows = this.inOrder();
    const statesAt = (wanted: readonly CharacterPosition[]) =>
      Object.fromEntries(
        wanted.flatMap(({ character, position }) => {
          const last = rows.findLast(
            ({ deed, states }) => deed.position < position && character in states,
          );
          return last ? [[character, last.states[character]!]] : [];
        }),
      );
    const deeds = rows
      .filter(
        ({ deed, states }) =>
          ids.includes(deed.id) ||
          marks.some(({ character, position }) => character in states && deed.position >= position),
      )
      .map((row) => {
        const { position } = row.deed;
        return {
          ...row,
          before: statesAt(charactersIn(row.deed).map((character) => ({ character, position }))),
        };
      });
    return Promise.resolve({ states: statesAt(marks), deeds });
  }

  private apply({ type, data }: DeedEvent) {
    const row = this.rows.get(data.id)!;
    if (type === 'deed.retracted') {
      this.rows.delete(data.id);
    } else if (type === 'deed.moved') {
      this.rows.set(data.id, { ...row, deed: { ...row.deed, ...data.placement } });
    } else if (type === 'deed.annotated') {
      this.rows.set(data.id, { ...row, deed: { ...row.deed, ...data.deed } });
    } else {
      const unplaced = type === 'deed.rejudged' ? withoutPlacement(row.deed) : data.deed;
      const { dies, games, parts, ...outcome }: Judged = data.judged;
      const states = Object.fromEntries(
        parts.map(({ characterId, state }) => [characterId, state]),
      );
      this.rows.set(data.id, {
        ...outcome,
        states,
        deed: { ...unplaced, ...data.placement, dies, games },
      });
    }
  }
}
