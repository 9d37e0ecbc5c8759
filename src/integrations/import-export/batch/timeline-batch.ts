import type { Sheet } from '../../../domain/rules/character-state.js';
import type { BirthFacts } from '../../../domain/rules/facts.js';
import { gameOf } from '../../../domain/rules/judge.js';
import { Refusal } from '../../../domain/rules/refusal.js';
import { createSheet } from '../../../domain/rules/sheets/creation.js';
import type { TimelineBatch } from '../../../domain/timeline/bulk/batch.js';
import type { Deed } from '../../../domain/timeline/deed.js';
import type { Rules } from '../../../domain/timeline/judging/judge-deed.js';
import type { DeedWrite } from '../../../domain/timeline/timeline-edit.js';
import { yieldToEventLoop } from '../../../domain/timeline/yield-to-event-loop.js';
import { planBirth, toCreation } from '../../../modules/characters/writing/birth-planner.js';
import type { CharacterRecord } from '../../../modules/characters/character.record.js';
import type { ImportDraft } from './import-draft.js';
import type { ItemChange } from './item-change.js';

interface DraftBatch extends TimelineBatch {
  readonly candidates: readonly ItemChange[];
}

/** Collects a draft's deeds, and adds the births of its new and changed characters. */
export async function toTimelineBatch(draft: ImportDraft, rules: Rules): Promise<DraftBatch> {
  const birthBatch = new BirthBatch(rules, draft);
  const births: Deed<BirthFacts>[] = [];
  const { changed, stored } = draft.characters;
  for (const character of changed.values()) {
    await yieldToEventLoop();
    const origin = draft.origins.get(character.id);
    if (!origin) continue;
    const { change, isOwnItem } = origin;
    const before = stored.get(character.id);
    try {
      if (before) change.written.unshift(...birthBatch.amend(character, before));
      else if (isOwnItem) change.written.unshift(...birthBatch.create(character));
      else births.push(...birthBatch.create(character).map(({ deed }) => deed as Deed<BirthFacts>));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      draft.reject(change, error);
    }
  }
  const candidates = draft.changes.filter(
    ({ failed, written, retracted, neededCharacters: needs }) =>
      !failed && (written.length + retracted.length > 0 || needs.some((id) => !stored.has(id))),
  );
  const needs = new Map(candidates.map((change, index) => [index, change.neededCharacters]));
  return { candidates, births, needs };
}

/** Plans the births of many characters. Counts the Games' members in memory, to avoid queries. */
class BirthBatch {
  /** The Games with room, the newest last. */
  private readonly openGames: { game: number; members: number }[];
  private lastGame: number;
  private readonly capacity: number;
  /** Caches starting sheets, since most imported characters start alike. */
  private readonly sheets = new Map<string, Sheet>();

  constructor(
    private readonly rules: Rules,
    private readonly draft: ImportDraft,
  ) {
    this.capacity = rules.ruleset.games?.capacity ?? Infinity;
    const { games } = draft.snapshot;
    this.openGames = games.flatMap((one) => (one.members < this.capacity ? { ...one } : []));
    this.lastGame = games.at(-1)?.game ?? 0;
  }

  /** Throws a Refusal if the ruleset cannot make the character's sheet. */
  create(character: CharacterRecord): DeedWrite[] {
    return planBirth(character, undefined, () => this.startingSheet(character, null)).writes;
  }

  /** Gives nothing if the birth is unchanged, or if the import did not load births. */
  amend(character: CharacterRecord, before: CharacterRecord): DeedWrite[] {
    return this.draft.deedsAbout(character.id, 'birth').flatMap((deed) => {
      const create = (): Sheet =>
        this.startingSheet(character, gameOf(this.rules.ruleset, deed.facts));
      return planBirth(character, { character: before, deed }, create).writes;
    });
  }

  private startingSheet(character: CharacterRecord, game: number | null): Sheet {
    const creation = toCreation(this.rules, character, game ?? this.joinGame());
    const key = JSON.stringify([creation.age, creation.game, creation.kind, character.statedSheet]);
    const sheet =
      this.sheets.get(key) ?? createSheet(this.rules.ruleset, character.statedSheet, creation);
    this.sheets.set(key, sheet);
    return sheet;
  }

  /** Adds a member to the newest Game with room, and gives the Game's number. */
  private joinGame(): number {
    const newest = this.openGames.pop() ?? { game: ++this.lastGame, members: 0 };
    if (++newest.members < this.capacity) this.openGames.push(newest);
    return newest.game;
  }
}
