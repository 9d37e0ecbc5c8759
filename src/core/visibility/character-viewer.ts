import sql, { raw, type Sql } from 'sql-template-tag';
import { VISIBILITIES } from '../../domain/visibility.js';
import { inLiterals } from '../timeline/timeline.sql.js';
import { ViewerRights } from './viewer-rights.js';

/** The SQL conditions on single rows and on characters. `Viewer` adds those on the timeline. */
export class CharacterViewer extends ViewerRights {
  /** For any row with a `visibility` and a `known_to`, whatever else it is hidden with. */
  seesRow(alias: string): Sql {
    return this.allows(`${alias}.visibility`, `${alias}.known_to`);
  }

  /** The opposite of `seesRow`. */
  isHidden(alias: string): Sql {
    return sql`(NOT ${this.seesRow(alias)})`;
  }

  /** For a row with a stored `audience`, which takes in all that the row is hidden with. */
  seesAudience(alias: string): Sql {
    return this.isIn(`${alias}.audience`);
  }

  /** For the character whose id is in `column` of the row; true if there is none. */
  seesCharacter(alias: string, column: string): Sql {
    return this.knowsOf(alias, column, 'audience');
  }

  /** Like `seesCharacter`, but also false for a seeming mortal. */
  seesNature(alias: string, column: string): Sql {
    return this.knowsOf(alias, column, 'nature_audience');
  }

  /** `takesForMortal`, for a row of characters. */
  isDisguised(alias: string): Sql {
    return this.isOutside(`${alias}.kind_audience`);
  }

  /**
   * For a row of characters: hidden, or a seeming mortal. That is one who is disguised, or was made
   * an immortal by a hidden deed, and whose deeds the viewer reads as a mortal's.
   */
  isConcealed(alias: string): Sql {
    return this.isOutside(`${alias}.nature_audience`);
  }

  /** Whether one of the viewer's characters is in this column, a list of ids. */
  isAmong(column: string): Sql {
    if (this.ownCharacters.length === 0) return sql`FALSE`;
    return sql`${raw(column)} && ${this.ownCharacters}::uuid[]`;
  }

  /** Whether the viewer is in the `StoredAudience` that this column or expression gives. */
  isIn(audience: string): Sql {
    const levels = this.visibilities.join(' ');
    const names =
      this.ownCharacters.length === 0
        ? raw(`'${levels}'`)
        : sql`${[levels, ...this.ownCharacters].join(' ')}`;
    return this.toCondition(sql`${names}::tsvector @@ ${raw(audience)}`);
  }

  /** The opposite of `isIn`, written so that an index of the rows that are not public answers it. */
  isOutside(audience: string): Sql {
    if (this.isStoryteller) return sql`FALSE`;
    return sql`(${raw(audience)} <> 'public' AND NOT ${this.isIn(audience)})`;
  }

  /**
   * Whether the viewer is in the audience only through their characters. It is written so that an
   * index of the audiences that name a character answers it.
   */
  isLetInOn(audience: string): Sql {
    if (this.ownCharacters.length === 0) return sql`FALSE`;
    const byRole = raw(`'${this.visibilities.join(' ')}'::tsvector @@ ${audience}`);
    return sql`(${raw(audience)} NOT ${inLiterals(VISIBILITIES)} AND ${this.isIn(audience)} AND NOT ${byRole})`;
  }

  protected allows(column: string, knownTo: string): Sql {
    const visible = this.visibilities.map((visibility) => `'${visibility}'`).join(', ');
    const level = raw(`${column} IN (${visible})`);
    const seen = this.ownCharacters.length > 0 ? sql`${level} OR ${this.isAmong(knownTo)}` : level;
    return this.toCondition(seen);
  }

  protected unlessStoryteller(condition: Sql): Sql {
    return this.isStoryteller ? sql`TRUE` : condition;
  }

  private knowsOf(alias: string, column: string, audience: string): Sql {
    return this.unlessStoryteller(sql`NOT EXISTS (
      SELECT FROM characters hidden
      WHERE hidden.campaign_id = ${raw(alias)}.campaign_id AND hidden.id = ${raw(`${alias}.${column}`)}
        AND ${this.isConcealed('hidden')} AND NOT ${this.isIn(`hidden.${audience}`)} OFFSET 0)`);
  }

  // Without `coalesce` the planner expects few rows, and sorts a whole campaign to find one page.
  private toCondition(test: Sql): Sql {
    return this.unlessStoryteller(sql`coalesce(${test}, FALSE)`);
  }
}
