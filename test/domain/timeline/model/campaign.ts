import { isDeepStrictEqual } from 'node:util';
import { parseDate } from '../../../../src/domain/dates/parse-date.js';
import { BEGINNING, END, wholeYearsBetween } from '../../../../src/domain/dates/point.js';
import type { JsonObject } from '../../../../src/domain/json/json-object.js';
import type { CharacterKind } from '../../../../src/domain/rules/character-state.js';
import type { BirthFacts, Facts } from '../../../../src/domain/rules/facts.js';
import type { Ruleset } from '../../../../src/domain/rules/ruleset.js';
import { createSheet } from '../../../../src/domain/rules/sheets/creation.js';
import { participantIds, ModelRefusal, type ModelDeed } from './deed.js';
import { judgeFromScratch, findSurvivors, type JudgedModelDeed } from './judgement.js';
import { placeDeeds, type PlacedModelDeed } from './order.js';

export const PRESENT = '1990';

export interface Profile {
  kind: CharacterKind;
  born: string | null;
  sheetDate: string | null;
  sheet: JsonObject;
}

/** A `character` or `deed` write creates a new id and amends a known id. A null date means now. */
export type ModelWrite =
  | { type: 'character'; id: string; profile: Profile }
  | {
      type: 'deed';
      id: string;
      facts: Exclude<Facts, BirthFacts>;
      date?: string | null;
      after: string | null;
    }
  | { type: 'retraction'; id: string };

const present = parseDate(PRESENT);
const withinPresent = (point: number) => present.start <= point && point <= present.end;

/** An immutable snapshot of the model's campaign. */
export class ModelCampaign {
  constructor(
    readonly ruleset: Ruleset,
    /** In timeline order. */
    readonly deeds: JudgedModelDeed[] = [],
    readonly profiles: Record<string, Profile> = {},
    private readonly entries = 0,
  ) {}

  find(id: string) {
    return this.deeds.find((deed) => deed.id === id);
  }

  ofKind(kind: Facts['kind']) {
    return this.deeds.filter(({ facts }) => facts.kind === kind);
  }

  /** Returns the campaign after the write, or the reason why the write is refused. */
  after(write: ModelWrite): ModelCampaign | ModelRefusal {
    try {
      const deeds = write.type === 'retraction' ? this.without(write.id) : this.with(write);
      const profile = write.type === 'character' && { [write.id]: write.profile };
      return new ModelCampaign(
        this.ruleset,
        deeds,
        { ...this.profiles, ...profile },
        this.entries + 1,
      );
    } catch (error) {
      if (error instanceof ModelRefusal) return error;
      throw error;
    }
  }

  /** The ids of the deeds whose verdicts differ from `earlier`, except the deed just written. */
  rejudgedSince(earlier: ModelCampaign, written: string) {
    return this.deeds
      .filter(({ id, facts }) => id !== written && facts.kind !== 'birth')
      .filter(({ id, verdict }) => !isDeepStrictEqual(verdict, earlier.find(id)?.verdict))
      .map(({ id }) => id);
  }

  toModelDeed(write: Exclude<ModelWrite, { type: 'retraction' }>): ModelDeed {
    const { id } = write;
    const was = this.find(id);
    const plain = { id, entry: was?.entry ?? this.entries, floor: null, after: null, dies: [] };
    if (write.type === 'character') {
      const date = parseDate(write.profile.born ?? 'unknown');
      return { ...plain, date, facts: this.birth(id, write.profile) };
    }
    const { facts, after, date } = write;
    const victims =
      facts.kind === 'beheading' ? [facts.victim] : facts.kind === 'death' ? [facts.character] : [];
    const dies =
      was && isDeepStrictEqual(participantIds(was), participantIds(write)) ? was.dies : victims;
    const deed = { ...plain, facts, after, dies };
    if (date) return { ...deed, date: parseDate(date) };
    if (was && date === undefined) return { ...deed, date: was.date, floor: was.floor };
    const points = this.deeds.filter((one) => one.facts.kind !== 'birth').map(({ point }) => point);
    return {
      ...deed,
      date: present,
      floor: Math.max(present.start, ...points.filter(withinPresent)),
    };
  }

  private birth(id: string, profile: Profile): BirthFacts {
    const [born, sheetDate] = [parsePoint(profile.born), parsePoint(profile.sheetDate)];
    const age =
      born === null ? null : Math.max(0, wholeYearsBetween(born, sheetDate ?? present.start));
    const context = { age, options: this.ruleset.options.parse({}), game: 1 };
    const sheet =
      profile.kind === 'mortal' ? null : createSheet(this.ruleset, profile.sheet, context);
    return {
      kind: 'birth',
      character: id,
      characterKind: profile.kind,
      sheet,
      born,
      sheetDate,
      agesFrom: sheetDate ?? present.start,
      watcher: false,
    };
  }

  private without(id: string) {
    const needed = this.find(id)?.facts.kind === 'gathering' && this.ofKind('prize').length > 0;
    if (needed || this.deeds.some(({ after }) => after === id)) throw new ModelRefusal('conflict');
    return judgeFromScratch(
      this.ruleset,
      this.deeds.filter((deed) => deed.id !== id),
    );
  }

  private with(write: Exclude<ModelWrite, { type: 'retraction' }>) {
    const deed = this.toModelDeed(write);
    const assuming = (dies: string[]) => {
      const others = this.deeds.filter(({ id }) => id !== deed.id);
      const unplaced = [...others, { ...deed, dies }];
      const undated = write.type === 'deed' && write.date === null;
      // Check the order before judging, and again afterwards, since the verdict may change who
      // dies.
      if (undated) this.assertHappensNow(deed.id, placeDeeds(unplaced));
      const deeds = judgeFromScratch(this.ruleset, unplaced, deed.id);
      if (undated) this.assertHappensNow(deed.id, deeds);
      if (deed.facts.kind === 'prize') this.assertClaimHolds(deed.id, deeds);
      return deeds;
    };
    // The deed is accepted if any guess at who dies leads to a verdict with the same deaths.
    const { facts } = deed;
    const guesses = [deed.dies];
    if (facts.kind === 'beheading') guesses.push([facts.victim], ...(facts.holyGround ? [[]] : []));
    else if (facts.kind !== 'death') guesses.push([]);
    let first: unknown;
    for (const dies of guesses.filter(
      (guess, index) => index === 0 || guess.join() !== deed.dies.join(),
    )) {
      try {
        return assuming(dies);
      } catch (error) {
        if (!(error instanceof ModelRefusal)) throw error;
        first ??= error;
      }
    }
    throw first;
  }

  private assertHappensNow(id: string, deeds: PlacedModelDeed[]) {
    const later = [id];
    for (const deed of deeds) {
      if (!deed.follows.some((leader) => later.includes(leader))) continue;
      if (withinPresent(this.find(deed.id)!.point)) throw new ModelRefusal('conflict');
      later.push(deed.id);
    }
  }

  private assertClaimHolds(id: string, deeds: JudgedModelDeed[]) {
    const kinds = deeds.map(({ facts }) => facts.kind);
    const prize = deeds.find((deed) => deed.id === id)!;
    const was = this.find(id);
    // A disputed Prize may be amended, as long as it stays the same claim.
    if (was?.point === prize.point && isDeepStrictEqual(was.facts, prize.facts)) return;
    const first = kinds.filter((kind) => kind === 'prize').length === 1;
    if (first && kinds.includes('gathering') && findSurvivors(prize, deeds).length === 0) return;
    throw new ModelRefusal('false-claim');
  }
}

function parsePoint(text: string | null) {
  const { start, end } = parseDate(text ?? 'unknown');
  if (start !== BEGINNING) return start;
  return end === END ? null : end;
}
