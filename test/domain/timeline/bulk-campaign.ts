import { parseDate } from '../../../src/domain/dates/parse-date.js';
import type { CharacterKind, Sheet } from '../../../src/domain/rules/character-state.js';
import { BUILT_IN_KINDS } from '../../../src/domain/rules/deed-kind-registry.js';
import type { BeheadingFacts, BirthFacts, Facts } from '../../../src/domain/rules/facts.js';
import { gameOf } from '../../../src/domain/rules/judge.js';
import type { Ruleset } from '../../../src/domain/rules/ruleset.js';
import type { TimelineBatch } from '../../../src/domain/timeline/bulk/batch.js';
import { judgeBatch } from '../../../src/domain/timeline/bulk/judge-batch.js';
import { DEED_DEFAULTS, type Deed } from '../../../src/domain/timeline/deed.js';
import { evaluateEdit } from '../../../src/domain/timeline/evaluate-edit.js';
import { isRejection, type TimelineEdit } from '../../../src/domain/timeline/timeline-edit.js';
import { BLANK_BEHEADING } from '../../../src/modules/beheadings/beheading-facts.js';
import { MemoryTimeline } from './memory-timeline.js';

export const deed = <F extends Facts>(id: string, date: string, facts: F): Deed<F> => ({
  ...DEED_DEFAULTS,
  ...{ id, entry: 0, seed: id, facts, date: parseDate(date) },
});

export const birth = (
  character: string,
  date = 'unknown',
  characterKind: CharacterKind = 'immortal',
  sheet: Sheet = { essence: 1 },
) =>
  deed<BirthFacts>(character, date, {
    ...{
      kind: 'birth',
      character,
      characterKind,
      sheet: characterKind === 'mortal' ? null : sheet,
    },
    ...{ born: null, sheetDate: null, agesFrom: null, watcher: false },
  });

export const kill = (
  id: string,
  date: string,
  facts: Partial<BeheadingFacts> & { victim: string },
) => deed(id, date, { ...BLANK_BEHEADING, ...facts });

export const toEdit = (...deeds: Deed[]): TimelineEdit => ({
  written: deeds.map((one) => ({ deed: one })),
  retracted: [],
});

const immortalDeathsWithoutOverride = (timeline: MemoryTimeline) =>
  timeline
    .inOrder()
    .flatMap(({ deed: { id, facts, override }, states }) =>
      facts.kind === 'death' && !override && states[facts.character]!.kind === 'immortal' ? id : [],
    );

/** An in-memory campaign that enforces the Rules by scanning its whole timeline on each write. */
export class InMemoryCampaign {
  timeline: MemoryTimeline;
  private entries = 0;
  private readonly rules;

  constructor(
    private readonly ruleset: Ruleset,
    private readonly strict = false,
  ) {
    this.rules = { ruleset, options: {}, kinds: BUILT_IN_KINDS };
    this.timeline = new MemoryTimeline(this.rules);
  }

  /** Stores the edit, or returns the reason for its rejection. */
  async write({ written, retracted }: TimelineEdit, strict = this.strict) {
    const now = <Given extends Deed | undefined>(one: Given) => one && this.timeline.find(one.id);
    const edit = {
      written: written.map(({ deed: one, original }) => ({
        deed: original ? one : { ...one, entry: ++this.entries },
        original: now(original),
      })),
      retracted: retracted.map((one) => now(one)!),
    };
    const result = await evaluateEdit(this.timeline, this.rules, edit).catch((error: unknown) => {
      if (isRejection(error)) return error;
      throw error;
    });
    if (isRejection(result)) return 'code' in result ? result.code : 'conflict';
    const after = this.timeline.copy();
    after.store(edit, result);

    const breachesIn = (timeline: MemoryTimeline) =>
      timeline
        .inOrder()
        .filter((row) => written.some((one) => one.deed.id === row.deed.id))
        .flatMap((row) => row.verdict.breaches.map(({ rule }) => `${row.deed.id} ${rule}`));
    const grows = (listOf: (timeline: MemoryTimeline) => string[]) =>
      listOf(after).some((one) => !listOf(this.timeline).includes(one));
    if (grows(immortalDeathsWithoutOverride)) return 'impossible-deed';
    if (strict && grows(breachesIn)) return 'breach';
    if (strict && grows((timeline) => this.findPrizeSurvivors(timeline))) return 'dispute';
    const capacity = this.ruleset.games?.capacity ?? Infinity;
    if ([1, 2].some((game) => this.findMembers(game, after).length > capacity)) return 'full';
    this.timeline = after;
    return undefined;
  }

  judgeBatch(batch: TimelineBatch) {
    const roster = {
      findMembers: (game: number) => Promise.resolve(this.findMembers(game)),
      countMembers: (game: number) => Promise.resolve(this.findMembers(game).length),
    };
    const { timeline: source, rules, strict } = this;
    return judgeBatch({ source, roster, rules, strict, firstEntry: this.entries + 1 }, batch);
  }

  private findMembers(game: number, timeline = this.timeline) {
    return timeline
      .inOrder()
      .filter(({ deed: { id }, states }) => states[id] && gameOf(this.ruleset, states[id]) === game)
      .map((row) => row.deed.id);
  }

  private findPrizeSurvivors(timeline: MemoryTimeline) {
    const rows = timeline.inOrder();
    const at = rows.findIndex((row) => row.deed.facts.kind === 'prize');
    if (at < 0) return [];
    const then = Object.assign({}, ...rows.slice(0, at).map(({ states }) => states));
    return this.findMembers(rows[at]!.deed.games[0]!, timeline).filter(
      (id) => then[id]?.kind === 'immortal' && then[id].status === 'alive' && !rows[at]!.states[id],
    );
  }
}
