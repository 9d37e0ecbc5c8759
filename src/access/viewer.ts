import sql, { raw, type Sql } from 'sql-template-tag';
import type { Visibility } from '../platform/visibility.js';

export const ROLES = ['storyteller', 'watcher', 'player'] as const;
export type Role = (typeof ROLES)[number];

const SIGHT: Record<Role | 'guest', readonly Visibility[]> = {
  storyteller: ['public', 'watchers', 'storyteller'],
  watcher: ['public', 'watchers'],
  player: ['public'],
  guest: ['public'],
};

/** These are nothing but changes to a sheet, and so are as open as sheets are. */
const SHEET_DEEDS = ['adjustment', 'action'];

/**
 * Who is reading, and the one place that decides what they see. Methods that take an alias give
 * an SQL condition on that row, which is plain TRUE for a Storyteller.
 */
export class Viewer {
  readonly visibilities: readonly Visibility[];
  readonly isStoryteller: boolean;
  /** Whether sheets, transfers and verdicts are open to this viewer. */
  readonly readsMechanics: boolean;

  constructor(
    readonly role: Role | 'guest',
    openSheets: boolean,
    readonly ownCharacters: readonly string[] = [],
  ) {
    this.visibilities = SIGHT[role];
    this.isStoryteller = role === 'storyteller';
    this.readsMechanics = this.isStoryteller || openSheets;
  }

  sees(visibility: Visibility): boolean {
    return this.visibilities.includes(visibility);
  }

  plays(character: string): boolean {
    return this.ownCharacters.includes(character);
  }

  readsSheetOf(character: string): boolean {
    return this.readsMechanics || this.plays(character);
  }

  /** Whether the viewer reads all deeds of this kind, and not only their own characters' actions. */
  readsDeedsOfKind(kind: string): boolean {
    return this.readsMechanics || !SHEET_DEEDS.includes(kind);
  }

  /** For any row with a `visibility`. On a life, that is the visibility of its death. */
  seesRow(alias: string): Sql {
    return this.allows(`${alias}.visibility`);
  }

  /** For a deed or a life: whether the viewer is told who did it. */
  seesVictorIn(alias: string): Sql {
    return this.allows(`${alias}.victor_visibility`);
  }

  /** For a part in a deed that the viewer sees. The victor's partners are hidden with the victor. */
  seesPart(part: string, deed: string): Sql {
    const victor = this.knowsOf(deed, sql`(${raw(deed)}.facts->>'victor')::uuid`);
    return this.unlessStoryteller(sql`(${raw(part)}.role NOT IN ('victor', 'partner')
      OR (${this.seesVictorIn(deed)} AND ${victor}))`);
  }

  /** For the character whose id is in `column` of the row; true if there is none. */
  seesCharacter(alias: string, column: string): Sql {
    return this.knowsOf(alias, raw(`${alias}.${column}`));
  }

  /** The opposite of `seesRow`, written so that the indexes of secrets answer it. */
  isHidden(alias: string): Sql {
    return sql`(${raw(alias)}.visibility <> 'public' AND NOT ${this.seesRow(alias)})`;
  }

  /** A deed is hidden along with the character that it is about. */
  seesDeed(alias: string): Sql {
    const kinds = this.readsMechanics
      ? sql`TRUE`
      : sql`(${raw(alias)}.kind <> ALL(${SHEET_DEEDS}) OR ${this.isOwnAction(alias)})`;
    return sql`(${this.seesRow(alias)} AND ${kinds} AND ${this.seesCharacter(alias, 'subject_id')})`;
  }

  /** For a life: whether the viewer knows of the character, of the death, and who was behind it. */
  seesKill(alias: string): Sql {
    return sql`(${this.seesRow(alias)} AND ${this.seesVictorIn(alias)}
      AND ${this.seesCharacter(alias, 'character_id')} AND ${this.seesCharacter(alias, 'killer_id')})`;
  }

  /** For a life: whether the viewer sees the kill, and who received from it. */
  seesLink(alias: string): Sql {
    return sql`(${this.seesKill(alias)} AND ${this.seesCharacter(alias, 'heir_id')})`;
  }

  /** A chronicle is hidden along with its subject. */
  seesChronicle(alias: string): Sql {
    return sql`(${this.seesRow(alias)} AND ${this.seesCharacter(alias, 'subject_id')})`;
  }

  /** For a row that belongs to a chronicle, such as an entry or a Watcher's assignment. */
  seesInChronicle(alias: string): Sql {
    return this.unlessStoryteller(sql`(${this.seesRow(alias)} AND EXISTS (
      SELECT FROM chronicles owner
      WHERE owner.campaign_id = ${raw(alias)}.campaign_id AND owner.id = ${raw(alias)}.chronicle_id
        AND ${this.seesChronicle('owner')} OFFSET 0))`);
  }

  /** A report is hidden along with its victim. */
  seesReport(alias: string): Sql {
    return sql`(${this.seesRow(alias)} AND ${this.seesCharacter(alias, 'victim_id')})`;
  }

  /** Everyone whom a verdict tells of must be visible. One who only looked on need not be. */
  seesVerdictOf(alias: string): Sql {
    const open = this.readsMechanics ? sql`TRUE` : this.isOwnAction(alias);
    return this
      .unlessStoryteller(sql`(${open} AND ${this.seesRow(alias)} AND ${this.seesVictorIn(alias)}
      AND NOT EXISTS (
        SELECT FROM parts part
        WHERE part.campaign_id = ${raw(alias)}.campaign_id AND part.deed_id = ${raw(alias)}.id
          AND NOT ${this.seesCharacter('part', 'character_id')}
          AND strpos(${raw(alias)}.verdict::text, part.character_id::text) > 0 OFFSET 0))`);
  }

  private isOwnAction(alias: string): Sql {
    return sql`(${raw(alias)}.kind = 'action' AND ${raw(alias)}.subject_id = ANY(${this.ownCharacters}))`;
  }

  private knowsOf(alias: string, character: Sql): Sql {
    return this.unlessStoryteller(sql`NOT EXISTS (
      SELECT FROM characters hidden
      WHERE hidden.campaign_id = ${raw(alias)}.campaign_id AND hidden.id = ${character}
        AND ${this.isHidden('hidden')} OFFSET 0)`);
  }

  private allows(column: string): Sql {
    const visible = this.visibilities.map((visibility) => `'${visibility}'`).join(', ');
    return this.unlessStoryteller(raw(`(${column} IN (${visible}))`));
  }

  private unlessStoryteller(condition: Sql): Sql {
    return this.isStoryteller ? sql`TRUE` : condition;
  }
}
