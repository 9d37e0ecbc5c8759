import type { Sheet } from '../../../domain/rules/character-state.js';
import { gameOf } from '../../../domain/rules/judge.js';
import { createSheet } from '../../../domain/rules/sheets/creation.js';
import type { Rules } from '../../../domain/timeline/judging/judge-deed.js';
import type { DeedWrite } from '../../../domain/timeline/timeline-edit.js';
import { toCreation, planBirth } from '../../../modules/characters/birth.js';
import type { CharacterRecord } from '../../../modules/characters/character.record.js';
import { deedsAbout, type CampaignSnapshot } from './campaign-snapshot.js';

/** Plans the births of many characters. Counts the Games' members in memory, to avoid queries. */
export class BirthBatch {
  /** The Games with room, the newest last. */
  private readonly openGames: { game: number; members: number }[];
  private lastGame: number;
  private readonly capacity: number;
  /** Caches starting sheets, since most imported characters start alike. */
  private readonly sheets = new Map<string, Sheet>();

  constructor(
    private readonly rules: Rules,
    private readonly snapshot: CampaignSnapshot,
  ) {
    this.capacity = rules.ruleset.games?.capacity ?? Infinity;
    this.openGames = snapshot.games.flatMap((one) =>
      one.members < this.capacity ? { ...one } : [],
    );
    this.lastGame = snapshot.games.at(-1)?.game ?? 0;
  }

  /** Throws a Refusal if the ruleset cannot make the character's sheet. */
  create(character: CharacterRecord): DeedWrite[] {
    return planBirth(character, undefined, () => this.startingSheet(character, null)).writes;
  }

  /** Gives nothing if the birth is unchanged, or if the import did not load births. */
  amend(character: CharacterRecord, before: CharacterRecord): DeedWrite[] {
    return deedsAbout(this.snapshot, character.id, 'birth').flatMap((deed) => {
      const create = (): Sheet =>
        this.startingSheet(character, gameOf(this.rules.ruleset, deed.facts));
      return planBirth(character, { character: before, deed }, create).writes;
    });
  }

  private startingSheet(character: CharacterRecord, game: number | null): Sheet {
    const creation = toCreation(this.rules, character, game ?? this.joinGame());
    const key = JSON.stringify([creation.age, creation.game, character.statedSheet]);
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
