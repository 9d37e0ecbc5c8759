import { isDeepStrictEqual } from 'node:util';
import { birthOf, creationOf, keepsSheet } from '../../../modules/characters/birth.js';
import type { CharacterRecord } from '../../../modules/characters/character.record.js';
import type { Sheet } from '../../../domain/rules/character-state.js';
import type { BirthFacts } from '../../../domain/rules/facts.js';
import { gameOf } from '../../../domain/rules/judge.js';
import { createSheet } from '../../../domain/rules/sheets/creation.js';
import { withoutPlacement, type Deed } from '../../../domain/timeline/deed.js';
import type { Rules } from '../../../domain/timeline/judging/judge-deed.js';
import type { DeedWrite } from '../../../domain/timeline/timeline-edit.js';
import { deedsAbout, type CampaignSnapshot } from './campaign-snapshot.repository.js';

/** Does for many characters in turn what `Births` does for one, without a query. */
export class BirthBatch {
  /** The Games with room, the newest last. */
  private readonly openGames: { game: number; members: number }[];
  private lastGame: number;
  private readonly capacity: number;
  /** Most imported characters start alike. */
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

  /** Throws a Refusal if the ruleset can make them no sheet. */
  birth(character: CharacterRecord): Deed<BirthFacts> {
    return birthOf(character, this.sheetOf(character, null));
  }

  /** Nothing, if the birth stays as it is or is out of the import's reach. */
  amendment(character: CharacterRecord, before: CharacterRecord): DeedWrite[] {
    return deedsAbout(this.snapshot, character.id, 'birth').flatMap((original) => {
      const kept = keepsSheet(before, character) && original.facts.sheet;
      const sheet = kept || this.sheetOf(character, gameOf(this.rules.ruleset, original.facts));
      const deed = birthOf(character, sheet);
      return isDeepStrictEqual(deed, withoutPlacement(original)) ? [] : { deed, original };
    });
  }

  private sheetOf(character: CharacterRecord, game: number | null): Sheet | null {
    if (character.kind === 'mortal') return null;
    const creation = creationOf(this.rules, character, game ?? this.joinGame());
    const key = JSON.stringify([creation.age, creation.game, character.statedSheet]);
    const sheet =
      this.sheets.get(key) ?? createSheet(this.rules.ruleset, character.statedSheet, creation);
    this.sheets.set(key, sheet);
    return sheet;
  }

  /** Takes a place in the newest Game with room. */
  private joinGame(): number {
    const newest = this.openGames.pop() ?? { game: ++this.lastGame, members: 0 };
    if (++newest.members < this.capacity) this.openGames.push(newest);
    return newest.game;
  }
}
