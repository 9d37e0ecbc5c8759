import sql, { raw, type Sql } from 'sql-template-tag';
import { ViewerRights } from './viewer-rights.js';

/** The SQL conditions on single rows and on characters, from which `Viewer` builds the others. */
export class CharacterViewer extends ViewerRights {
  /** For any row with a `visibility` and a `known_to`. For a life, use `seesDeath`. */
  seesRow(alias: string): Sql {
    return this.allows(`${alias}.visibility`, `${alias}.known_to`);
  }

  /** The opposite of `seesRow`, written so that the indexes of secrets answer it. */
  isHidden(alias: string): Sql {
    return sql`(${raw(alias)}.visibility <> 'public' AND NOT ${this.seesRow(alias)})`;
  }

  /** For the character whose id is in `column` of the row; true if there is none. */
  seesCharacter(alias: string, column: string): Sql {
    return this.knowsOf(alias, raw(`${alias}.${column}`));
  }

  /** For a life: whether the viewer sees the First Death or awakening, if there is one. */
  seesWaking(alias: string): Sql {
    return this.allows(`${alias}.waking_visibility`, `${alias}.waking_known_to`);
  }

  /** The opposite of `seesWaking`, written so that the index of secret wakings answers it. */
  wokeInSecret(alias: string): Sql {
    return sql`(${raw(alias)}.waking_visibility <> 'public' AND NOT ${this.seesWaking(alias)})`;
  }

  /** `takesForMortal`, for a row of characters. */
  isDisguised(alias: string): Sql {
    if (this.isStoryteller) return sql`FALSE`;
    const character = raw(alias);
    return sql`(${character}.public_kind IS NOT NULL
      AND ${character}.kind_visibility <> ALL(${this.visibilities})
      AND NOT (${character}.id = ANY(${this.ownCharacters}) AND ${character}.kind_visibility <> 'storyteller')
      AND NOT (${character}.visibility = 'public' AND ${this.isAmong(`${alias}.known_to`)}))`;
  }

  /**
   * For a row of characters: disguised, or made an immortal by a hidden deed.
   * Either way, the viewer reads their deeds as a mortal's. Their own player does not.
   */
  seemsMortal(alias: string): Sql {
    const character = raw(alias);
    return sql`(${this.isDisguised(alias)}
      OR ${character}.kind <> 'immortal' AND ${character}.id <> ALL(${this.ownCharacters}) AND EXISTS (
        SELECT FROM lives woken WHERE woken.campaign_id = ${character}.campaign_id
          AND woken.character_id = ${character}.id AND ${this.wokeInSecret('woken')} OFFSET 0))`;
  }

  /** Hidden or a seeming mortal. No index answers this: `selectConcealedIds` lists them. */
  isConcealed(alias: string): Sql {
    return sql`(${this.isHidden(alias)} OR ${this.seemsMortal(alias)})`;
  }

  /** Like `seesCharacter`, but also false for a seeming mortal. */
  seesNature(alias: string, column: string): Sql {
    return this.knowsOf(alias, raw(`${alias}.${column}`), this.isConcealed('hidden'));
  }

  /** Whether one of the viewer's characters is in this column, a list of ids. */
  isAmong(column: string): Sql {
    if (this.ownCharacters.length === 0) return sql`FALSE`;
    return sql`${raw(column)} && ${this.ownCharacters}::uuid[]`;
  }

  protected knowsOf(alias: string, character: Sql, unknown = this.isHidden('hidden')): Sql {
    return this.unlessStoryteller(sql`NOT EXISTS (
      SELECT FROM characters hidden
      WHERE hidden.campaign_id = ${raw(alias)}.campaign_id AND hidden.id = ${character}
        AND ${unknown} OFFSET 0)`);
  }

  protected allows(column: string, knownTo: string): Sql {
    const visible = this.visibilities.map((visibility) => `'${visibility}'`).join(', ');
    const level = raw(`${column} IN (${visible})`);
    const seen = this.ownCharacters.length > 0 ? sql`${level} OR ${this.isAmong(knownTo)}` : level;
    // Without `coalesce` the planner expects few rows, and sorts a whole campaign to find one page.
    return this.unlessStoryteller(sql`coalesce(${seen}, FALSE)`);
  }

  protected unlessStoryteller(condition: Sql): Sql {
    return this.isStoryteller ? sql`TRUE` : condition;
  }
}
