import sql, { raw, type Sql } from 'sql-template-tag';
import type { Visibility } from '../../domain/visibility.js';

export const ROLES = ['storyteller', 'watcher', 'player'] as const;
export type Role = (typeof ROLES)[number];

type Roles = readonly (Role | 'guest')[];
const STORYTELLER: Roles = ['storyteller'];

/** Who reads each restricted part of a reply, on a row that others may see too. */
const READERS = {
  storytellerNotes: STORYTELLER,
  /** The steps, rolls and parts of a sheet that the ruleset keeps from players. */
  rulebookSecrets: STORYTELLER,
  /** The seed, rolls and choices of a duel or a report, which would foretell its outcome. */
  dice: STORYTELLER,
  /** The other deeds that a write changes or conflicts with, since they may be hidden. */
  affectedDeeds: STORYTELLER,
  duelWarnings: STORYTELLER,
  /** The event log and reversed transfers, which have no visibility of their own. */
  history: STORYTELLER,
};
export type SecretField = keyof typeof READERS;

/** Who makes each restricted kind of write, on a route that others may call too. */
const PERMITTED = {
  /** To state dice, dates and overrides, or to end a character's life or fight. */
  decideOutcomes: STORYTELLER,
  /** To use the actions and duel moves that the ruleset reserves for the Storyteller. */
  useStorytellerActions: STORYTELLER,
  changeClosedReports: STORYTELLER,
};
export type Permission = keyof typeof PERMITTED;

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
  /** True if no row is hidden from this viewer, so a query can skip its visibility conditions. */
  readonly seesAllRows: boolean;
  /** Whether sheets, transfers and verdicts are open to this viewer. */
  readonly readsMechanics: boolean;
  private readonly isStoryteller: boolean;

  constructor(
    readonly role: Role | 'guest',
    openSheets: boolean,
    readonly ownCharacters: readonly string[] = [],
  ) {
    this.visibilities = SIGHT[role];
    this.isStoryteller = role === 'storyteller';
    this.seesAllRows = this.isStoryteller;
    this.readsMechanics = this.isStoryteller || openSheets;
  }

  sees(visibility: Visibility): boolean {
    return this.visibilities.includes(visibility);
  }

  reads(field: SecretField): boolean {
    return READERS[field].includes(this.role);
  }

  may(permission: Permission): boolean {
    return PERMITTED[permission].includes(this.role);
  }

  plays(character: string): boolean {
    return this.ownCharacters.includes(character);
  }

  /** Whether the viewer decides what this character does in a duel, and so knows it at once. */
  speaksFor(character: string): boolean {
    return this.isStoryteller || this.plays(character);
  }

  readsSheetOf(character: string): boolean {
    return this.readsMechanics || this.plays(character);
  }

  /** Watchers see through a `publicKind`, and so does the character's own player. */
  takesForMortal({ id, publicKind }: { id: string; publicKind: string | null }): boolean {
    return publicKind !== null && !this.sees('watchers') && !this.plays(id);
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

  /** For a deed: whether it or its victor is hidden. The index of secret deeds answers it. */
  holdsSecret(alias: string): Sql {
    const deed = raw(alias);
    return sql`((${deed}.visibility <> 'public' OR ${deed}.victor_visibility <> 'public')
      AND NOT (${this.seesRow(alias)} AND ${this.seesVictorIn(alias)}))`;
  }

  /** `takesForMortal`, for a row of characters. */
  isDisguised(alias: string): Sql {
    if (this.sees('watchers')) return sql`FALSE`;
    return sql`(${raw(alias)}.public_kind IS NOT NULL AND ${raw(alias)}.id <> ALL(${this.ownCharacters}))`;
  }

  /** Hidden or disguised: to the viewer, this character is no immortal. */
  isConcealed(alias: string): Sql {
    return sql`(${this.isHidden(alias)} OR ${this.isDisguised(alias)})`;
  }

  /** Like `seesCharacter`, and also as what they truly are. */
  seesNature(alias: string, column: string): Sql {
    return this.knowsOf(alias, raw(`${alias}.${column}`), this.isConcealed('hidden'));
  }

  /**
   * A deed is hidden along with the character that it is about, and an action along with anyone in
   * it. Of one who passes as a mortal, only the birth and the death are known.
   */
  seesDeed(alias: string): Sql {
    const deed = raw(alias);
    const kinds = this.readsMechanics
      ? sql`TRUE`
      : sql`(${deed}.kind <> ALL(${SHEET_DEEDS}) OR ${this.isOwnAction(alias)})`;
    const unknown = sql`(${this.isHidden('hidden')}
      OR ${this.isDisguised('hidden')} AND ${deed}.kind NOT IN ('birth', 'beheading'))`;
    return this.unlessStoryteller(sql`(${this.seesRow(alias)} AND ${kinds}
      AND ${this.knowsOf(alias, sql`${deed}.subject_id`, unknown)}
      AND (${deed}.kind <> 'action' OR NOT EXISTS (
        SELECT FROM parts other WHERE other.campaign_id = ${deed}.campaign_id AND other.deed_id = ${deed}.id
          AND NOT ${this.seesCharacter('other', 'character_id')} OFFSET 0)))`);
  }

  /** For a life: whether the viewer knows of the character, of the death, and who was behind it. */
  seesKill(alias: string): Sql {
    return sql`(${this.seesRow(alias)} AND ${this.seesVictorIn(alias)}
      AND ${this.seesCharacter(alias, 'character_id')} AND ${this.seesCharacter(alias, 'killer_id')})`;
  }

  /** For a life: whether the viewer sees the kill, and who received from it. */
  seesLink(alias: string): Sql {
    return sql`(${this.seesKill(alias)} AND ${this.seesNature(alias, 'character_id')}
      AND ${this.seesNature(alias, 'heir_id')})`;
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

  /** A duel is hidden along with any fighter's nature, with its beheading, and with the victor. */
  seesDuel(alias: string): Sql {
    const duel = raw(alias);
    const victor = this.knowsOf('fall', sql`(fall.facts->>'victor')::uuid`);
    return this.unlessStoryteller(sql`(${this.seesRow(alias)}
      AND ${this.knowsOf(alias, sql`ANY(${duel}.fighter_ids)`, this.isConcealed('hidden'))}
      AND NOT EXISTS (
        SELECT FROM deeds fall WHERE fall.campaign_id = ${duel}.campaign_id AND fall.id = ${duel}.beheading_id
          AND NOT (${this.seesDeed('fall')} AND ${this.seesVictorIn('fall')} AND ${victor}) OFFSET 0))`);
  }

  /** For a deed that the viewer sees: whether they are given a verdict, if only a retold one. */
  readsVerdictOf(alias: string): Sql {
    return this.readsMechanics ? sql`TRUE` : this.isOwnAction(alias);
  }

  private isOwnAction(alias: string): Sql {
    return sql`(${raw(alias)}.kind = 'action' AND ${raw(alias)}.subject_id = ANY(${this.ownCharacters}))`;
  }

  private knowsOf(alias: string, character: Sql, unknown = this.isHidden('hidden')): Sql {
    return this.unlessStoryteller(sql`NOT EXISTS (
      SELECT FROM characters hidden
      WHERE hidden.campaign_id = ${raw(alias)}.campaign_id AND hidden.id = ${character}
        AND ${unknown} OFFSET 0)`);
  }

  private allows(column: string): Sql {
    const visible = this.visibilities.map((visibility) => `'${visibility}'`).join(', ');
    // Left bare, it is taken to leave few rows, and the planner sorts a campaign to find a page.
    return this.unlessStoryteller(raw(`coalesce(${column} IN (${visible}), FALSE)`));
  }

  private unlessStoryteller(condition: Sql): Sql {
    return this.isStoryteller ? sql`TRUE` : condition;
  }
}
