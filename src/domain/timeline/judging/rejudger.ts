import TinyQueue from 'tinyqueue';
import { sameJson } from '../../json/clone-json.js';
import type { CharacterState, Sheet } from '../../rules/character-state.js';
import { charactersIn, sameStates, type Outcome, type PlacedDeed, type States } from '../deed.js';
import type { DeedGraph } from '../placing/deed-graph.js';
import { byPosition } from '../placing/position.js';
import type { History, CharacterPosition, StoredDeed, TimelineSource } from '../timeline-source.js';
import { yieldToEventLoop, mapYielding } from '../yield-to-event-loop.js';
import { earliestPositions, positionsOf, samePositions } from './character-positions.js';

/** Returns undefined for a deed that cannot be judged in this attempt. */
export type Judge = (
  deed: PlacedDeed,
  before: States,
  deadSheets: readonly Sheet[],
) => Outcome | undefined;

interface Followed {
  /** From this position on, all of the character's deeds are in the queue. */
  readonly from: string;
  state: CharacterState | undefined;
}

/**
 * Walks forwards through the lives that an edit affects. A deed is judged if it was written, has
 * moved in time, or finds one of its people changed. Anyone whom it changes is then followed too.
 */
export class Rejudger {
  readonly stored = new Map<string, StoredDeed>();
  readonly outcomes = new Map<string, Outcome>();
  private readonly queue = new TinyQueue<PlacedDeed>([], byPosition);
  private readonly queued = new Set<string>();
  /** The ids of the deeds to judge even if their people are unchanged. */
  private readonly forced = new Set<string>();
  private readonly followed = new Map<string, Followed>();

  constructor(
    private readonly source: TimelineSource,
    private readonly graph: DeedGraph,
    private readonly judge: Judge,
    /** Whether a Prize depends on the sheets of its Game's dead. */
    private readonly prizeNeedsDeadSheets: boolean,
  ) {}

  async run(written: ReadonlySet<string>, retracted: readonly string[]): Promise<void> {
    const { graph } = this;
    const changed = graph
      .all()
      .filter(({ id, position }) => written.has(id) || position !== graph.original(id)?.position);
    const changedIds = changed.map(({ id }) => id);
    const originals = [...changedIds, ...retracted].flatMap((id) => graph.original(id) ?? []);
    // The people of a deed that has not moved are followed only once its new verdict changes them.
    const shifted = [...changed, ...originals].filter(
      ({ id }) => graph.find(id) && !samePositions(graph.get(id), graph.original(id)),
    );
    await this.follow([], retracted);
    const starts = [
      ...(await mapYielding(shifted, positionsOf)),
      ...retracted.map((id) => this.changedIn(id)),
    ];
    await this.follow(await earliestPositions(starts.flat()), changedIds);
    for (const id of written) this.forced.add(id);
    for (const id of changedIds) {
      this.enqueue(id);
      await yieldToEventLoop();
    }
    await this.enqueuePrizes([...changed, ...originals]);

    for (let deed = this.queue.pop(); deed; deed = this.queue.pop()) {
      await this.visit(deed);
      await yieldToEventLoop();
    }
  }

  /** The people whom a stored deed changed. Retracting the deed cannot affect the others. */
  private changedIn(id: string): CharacterPosition[] {
    const stored = this.stored.get(id);
    if (!stored) return [];
    const { deed, before, states } = stored;
    return positionsOf(deed).filter(
      ({ character }) => !sameJson(before[character], states[character]),
    );
  }

  private async visit(deed: PlacedDeed): Promise<void> {
    const stored = this.stored.get(deed.id);
    const before: Record<string, CharacterState> = {};
    for (const character of deed.facts.kind === 'birth' ? [] : charactersIn(deed)) {
      const state = this.followedAt(character, deed)?.state ?? stored?.before[character];
      if (state) before[character] = state;
    }
    const unaffected =
      !this.forced.has(deed.id) &&
      stored?.deed.point === deed.point &&
      sameStates(before, stored.before);
    const { states } = (unaffected ? stored : await this.judgeNow(deed, before)) ?? {};
    if (!states) return;

    const reached = positionsOf(deed).filter(
      ({ character }) =>
        !deed.dies.includes(character) &&
        !this.followedAt(character, deed) &&
        !sameJson(states[character], stored?.states[character]),
    );
    await this.follow(reached, []);
    for (const [character, state] of Object.entries(states)) {
      const followed = this.followedAt(character, deed);
      if (followed) followed.state = state;
    }
  }

  private async judgeNow(deed: PlacedDeed, before: States): Promise<Outcome | undefined> {
    const outcome = this.judge(deed, before, await this.deadSheetsBefore(deed));
    if (!outcome) return undefined;
    this.outcomes.set(deed.id, outcome);
    await this.enqueuePrizes([deed]);
    return outcome;
  }

  private async enqueuePrizes(deeds: readonly PlacedDeed[]): Promise<void> {
    if (!this.prizeNeedsDeadSheets) return;
    const deaths = deeds.filter(({ dies }) => dies.length > 0);
    await this.graph.load(deaths, ['later']);
    const prizes = deaths
      .flatMap((death) => this.graph.neighbours(death, 'later'))
      .flatMap(({ id, facts }) => (facts.kind === 'prize' && !this.forced.has(id) ? id : []));
    for (const id of prizes) this.forced.add(id);
    await this.follow([], prizes);
  }

  private async deadSheetsBefore(prize: PlacedDeed): Promise<Sheet[]> {
    if (!this.prizeNeedsDeadSheets || prize.facts.kind !== 'prize') return [];
    await this.graph.load([prize], ['earlier'], true);
    const deaths = this.graph
      .neighbours(prize, 'earlier')
      .filter(({ games }) => games.some((game) => prize.games.includes(game)));
    const ids = deaths.map(({ id }) => id);
    const { deeds } = await this.source.history([], ids);
    const stored = new Map(deeds.map((one) => [one.deed.id, one]));
    return deaths.sort(byPosition).flatMap(({ id, dies }) => {
      const { states } = this.outcomes.get(id) ?? stored.get(id) ?? {};
      return dies.flatMap((character) => states?.[character]?.sheet ?? []);
    });
  }

  private followedAt(character: string, { position }: PlacedDeed): Followed | undefined {
    const followed = this.followed.get(character);
    return followed && followed.from <= position ? followed : undefined;
  }

  private async follow(
    starts: readonly CharacterPosition[],
    ids: readonly string[],
  ): Promise<void> {
    if (starts.length + ids.length === 0) return;
    const { unstored } = this.graph;
    const storedStarts = starts.filter(({ character }) => !unstored.has(character));
    const storedIds = ids.filter((id) => !unstored.has(id));
    const { states, deeds }: History =
      storedStarts.length + storedIds.length > 0
        ? await this.source.history(storedStarts, storedIds)
        : { states: {}, deeds: [] };
    for (const { character, position } of starts) {
      this.followed.set(character, { from: position, state: states[character] });
      await yieldToEventLoop();
    }
    await this.graph.addStored(deeds.map(({ deed }) => deed));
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
