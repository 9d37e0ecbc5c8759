import { difference, pick } from 'es-toolkit';
import { getOrAdd } from '../../../domain/objects.js';
import { withoutPeople } from '../../../domain/rules/facts.js';
import { formatList } from '../../../domain/text/format.js';
import { charactersIn, withoutPlacement, type Deed } from '../../../domain/timeline/deed.js';
import { evaluateEdit } from '../../../domain/timeline/evaluate-edit.js';
import type { Rules } from '../../../domain/timeline/judging/judge-deed.js';
import { InMemoryTimeline } from '../../../domain/timeline/memory/in-memory-timeline.js';
import { mention } from '../../../domain/timeline/mention.js';
import {
  isRejection,
  type DeedWrite,
  type EditResult,
  type TimelineEdit,
} from '../../../domain/timeline/timeline-edit.js';
import type { TimelineSource } from '../../../domain/timeline/timeline-source.js';
import { yieldToEventLoop } from '../../../domain/timeline/yield-to-event-loop.js';
import type { Losses } from './losses.js';
import { Cast } from './prune-references.js';
import type { Story } from './story.js';

export interface JudgedEdit {
  readonly edit: TimelineEdit;
  readonly result: EditResult;
}

/** A judged edit, or why the rules refuse it. */
type Trial = JudgedEdit | string;

const EMPTY_TIMELINE: TimelineSource = {
  load: () => Promise.resolve([]),
  history: () => Promise.resolve({ states: {}, deeds: [] }),
};

/** How many seeds are tried for a deed whose dice do not give the deaths that it must have. */
const MAX_SEEDS = 100;

/** Places and judges a whole story in memory. What it leaves out or changes goes in `losses`. */
export class StoryJudge {
  private readonly memory = new InMemoryTimeline(EMPTY_TIMELINE);
  private readonly cast: Cast;
  /** By deed: who dies in it in the source. */
  private readonly fates = new Map<string, string[]>();
  private readonly dead = new Set<string>();

  constructor(
    private readonly story: Story,
    private readonly rules: Rules,
    private readonly losses: Losses,
  ) {
    this.cast = new Cast(story);
    for (const [id, { end }] of story.lives) if (end) getOrAdd(this.fates, end.deedId, []).push(id);
  }

  /** Judges all the deeds at once. If that fails, finds one by one those that can stand. */
  async judge(births: readonly DeedWrite[]): Promise<JudgedEdit> {
    const deeds = this.story.deeds.map((deed) => ({
      ...withoutPlacement(deed),
      seed: deed.seed || String(deed.entry),
    }));
    const whole = await this.attempt([...births, ...deeds.map((deed) => this.toWrite(deed))]);
    if (typeof whole !== 'string' && deeds.every(({ id }) => this.keepsFates(whole, id)))
      return whole;

    this.accept(await this.evaluate(births));
    const accepted = [...births];
    for (const deed of deeds) {
      const judged = await this.judgeNext(deed);
      if (judged) accepted.push(...this.accept(judged));
      await yieldToEventLoop();
    }
    return this.evaluate(accepted, EMPTY_TIMELINE);
  }

  private async judgeNext(stated: Deed): Promise<JudgedEdit | undefined> {
    const isFollowed = stated.after !== null && this.memory.store.find(stated.after) !== undefined;
    const deed = isFollowed ? stated : { ...stated, after: null };
    let refusal: string | undefined;
    for (const [version, change] of this.listVersions(deed)) {
      const trial = await this.attemptWithFates(version);
      if (typeof trial === 'string') {
        refusal ??= trial;
        continue;
      }
      if (refusal) this.losses.addDeed(deed, `${refusal} ${change}`);
      else if (!this.keepsFates(trial, deed.id))
        this.losses.addDeed(deed, 'It is kept, but not all who died in it do so in the fork.');
      return trial;
    }
    this.losses.addDeed(deed, `${refusal} It is left out.`);
    return undefined;
  }

  /** The deed, and then versions of a beheading that ask less and less of its people. */
  private *listVersions(deed: Deed): Generator<[deed: Deed, change: string]> {
    yield [deed, ''];
    if (deed.facts.kind !== 'beheading') return;
    const { victor } = deed.facts;
    const dead = charactersIn(deed).filter((id) => this.dead.has(id));
    const facts = { ...withoutPeople(deed.facts, dead), choices: {} };
    if (facts.victor === victor) {
      const change = 'It is kept without its rolls, its choices and anyone who is dead by then.';
      yield [{ ...deed, facts, rolls: {} }, change];
    }
    const unknown = { ...facts, victor: null, victorUnknown: true, partners: [], bystanders: [] };
    const secrecy = victor && this.cast.secrecyWithoutVictor(deed, victor);
    const slugs = pick(deed.slugs, [facts.victim]);
    yield [
      { ...deed, ...secrecy, facts: unknown, rolls: {}, slugs },
      'It is kept as a beheading by an unknown hand.',
    ];
  }

  /** Other sheets or people can make the same dice kill someone else, so other dice are tried. */
  private async attemptWithFates(deed: Deed): Promise<Trial> {
    const first = await this.attempt([this.toWrite(deed)]);
    if (typeof first === 'string' || this.keepsFates(first, deed.id)) return first;
    for (let number = 1; number <= MAX_SEEDS; number++) {
      const seed = `${deed.seed}-${number}`;
      const trial = await this.attempt([this.toWrite({ ...deed, seed, rolls: {} })]);
      if (typeof trial !== 'string' && this.keepsFates(trial, deed.id)) return trial;
    }
    const living = difference(first.result.graph.get(deed.id).dies, this.fatesIn(deed.id));
    if (living.length === 0) return first;
    return `It would kill ${formatList(living.map(mention))}, who lived on.`;
  }

  /** Adds the edit to the timeline in memory, and gives its deeds with who dies in them. */
  private accept({ edit, result }: JudgedEdit): DeedWrite[] {
    this.memory.apply(edit, result);
    return edit.written.map((write) => {
      const { dies, games } = result.graph.get(write.deed.id);
      for (const id of dies) this.dead.add(id);
      return { ...write, casualties: { dies, games } };
    });
  }

  private attempt(written: readonly DeedWrite[]): Promise<Trial> {
    return this.evaluate(written).catch((error: unknown) => {
      if (!isRejection(error)) throw error;
      return error.message;
    });
  }

  private async evaluate(
    written: readonly DeedWrite[],
    source: TimelineSource = this.memory,
  ): Promise<JudgedEdit> {
    const edit = { written, retracted: [] };
    return { edit, result: await evaluateEdit(source, this.rules, edit) };
  }

  private toWrite(deed: Deed): DeedWrite {
    const casualties = { dies: this.fatesIn(deed.id), games: [] };
    return { deed, isCopy: true, ...(this.story.keepsFates && { casualties }) };
  }

  private keepsFates({ result }: JudgedEdit, id: string): boolean {
    return !this.story.keepsFates || result.graph.get(id).dies.join() === this.fatesIn(id).join();
  }

  private fatesIn(id: string): string[] {
    return (this.fates.get(id) ?? []).toSorted();
  }
}
