import { isDeepStrictEqual } from 'node:util';
import TinyQueue from 'tinyqueue';
import type { CharacterState } from '../../rules/character-state.js';
import { charactersIn, type Outcome, type PlacedDeed, type States } from '../deed.js';
import type { Graph } from '../placing/graph.js';
import { byPosition } from '../placing/position.js';
import type { Mark, StoredDeed, TimelineSource } from '../timeline-source.js';

interface Followed {
  /** From here on, all of this character's deeds are in the queue. */
  readonly from: string;
  state: CharacterState | undefined;
}

/**
 * Walks forwards through the lives that a write has touched. A deed is judged if it was written,
 * has moved in time, or finds one of its people changed; whoever it changes is followed in turn.
 */
export class Sweep {
  readonly stored = new Map<string, StoredDeed>();
  readonly outcomes = new Map<string, Outcome>();
  private readonly queue = new TinyQueue<PlacedDeed>([], byPosition);
  private readonly queued = new Set<string>();
  private readonly followed = new Map<string, Followed>();

  constructor(
    private readonly source: TimelineSource,
    private readonly graph: Graph,
    private readonly judge: (deed: PlacedDeed, before: States) => Outcome,
  ) {}

  async run(written: ReadonlySet<string>, retracted: readonly string[]): Promise<void> {
    const { graph } = this;
    const disturbed = graph
      .all()
      .filter(({ id, position }) => written.has(id) || position !== graph.original(id)?.position);
    const ids = [...disturbed.map(({ id }) => id), ...retracted];
    const originals = ids.flatMap((id) => graph.original(id) ?? []);
    await this.follow(earliestMarks([...disturbed, ...originals]), ids);
    for (const { id } of disturbed) this.enqueue(id);

    for (let deed = this.queue.pop(); deed; deed = this.queue.pop()) {
      await this.visit(deed, written.has(deed.id));
    }
  }

  private async visit(deed: PlacedDeed, written: boolean): Promise<void> {
    const stored = this.stored.get(deed.id);
    const before: Record<string, CharacterState> = {};
    for (const character of deed.facts.kind === 'birth' ? [] : charactersIn(deed)) {
      const state = this.followedAt(character, deed)?.state ?? stored?.before[character];
      if (state) before[character] = state;
    }
    const untouched =
      !written && stored?.deed.point === deed.point && isDeepStrictEqual(before, stored.before);
    const { states } = untouched ? stored : this.record(deed, this.judge(deed, before));

    const reached = charactersIn(deed).filter(
      (character) =>
        !deed.dies.includes(character) &&
        !this.followedAt(character, deed) &&
        !isDeepStrictEqual(states[character], stored?.states[character]),
    );
    await this.follow(
      reached.map((character) => ({ character, position: deed.position })),
      [],
    );
    for (const [character, state] of Object.entries(states)) {
      const followed = this.followedAt(character, deed);
      if (followed) followed.state = state;
    }
  }

  private record(deed: PlacedDeed, outcome: Outcome): Outcome {
    this.outcomes.set(deed.id, outcome);
    return outcome;
  }

  private followedAt(character: string, { position }: PlacedDeed): Followed | undefined {
    const followed = this.followed.get(character);
    return followed && followed.from <= position ? followed : undefined;
  }

  private async follow(marks: readonly Mark[], ids: readonly string[]): Promise<void> {
    if (marks.length + ids.length === 0) return;
    const { states, deeds } = await this.source.history(marks, ids);
    for (const { character, position } of marks) {
      this.followed.set(character, { from: position, state: states[character] });
    }
    this.graph.admit(deeds.map(({ deed }) => deed));
    for (const stored of deeds) {
      this.stored.set(stored.deed.id, stored);
      this.enqueue(stored.deed.id);
    }
  }

  private enqueue(id: string): void {
    const deed = this.graph.find(id);
    if (!deed || this.queued.has(id)) return;
    this.queued.add(id);
    this.queue.push(deed);
  }
}

function earliestMarks(deeds: readonly PlacedDeed[]): Mark[] {
  const marks = new Map<string, Mark>();
  for (const deed of deeds.toSorted(byPosition).reverse()) {
    for (const character of charactersIn(deed)) {
      marks.set(character, { character, position: deed.position });
    }
  }
  return [...marks.values()];
}
