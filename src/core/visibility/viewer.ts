import sql, { raw, type Sql } from 'sql-template-tag';
import { inLiterals } from '../timeline/timeline.sql.js';
import { CharacterViewer } from './character-viewer.js';

/**
 * Who is reading, and what they see. A method that takes a table alias returns an SQL condition on
 * that row, which is plain TRUE for a Storyteller. `audiences/` has the rules that fill the columns.
 */
export class Viewer extends CharacterViewer {
  /** For a deed or a report: whether its own `victorVisibility` lets the viewer know the victor. */
  seesVictorIn(alias: string): Sql {
    return this.allows(`${alias}.victor_visibility`, `${alias}.known_to`);
  }

  /** For an entry: whether the viewer may know its author, whom a merge can make secret. */
  seesAuthorIn(alias: string): Sql {
    return this.allows(`${alias}.author_visibility`, `${alias}.author_known_to`);
  }

  /** Where sheets are closed, so are the deeds that only change one. */
  seesDeed(alias: string): Sql {
    if (this.readsMechanics) return this.seesAudience(alias);
    const closedKinds = inLiterals(this.kinds.namesWith('onlyChangesSheet'));
    return sql`(${this.seesAudience(alias)}
      AND (${raw(alias)}.kind NOT ${closedKinds} OR ${this.isShownToOwnPlayer(alias)}))`;
  }

  /** For a part in a deed that the viewer sees. The victor's partners are hidden with the victor. */
  seesPart(part: string, deed: string): Sql {
    return this.unlessStoryteller(
      sql`(${raw(part)}.role NOT IN ('victor', 'partner') OR ${this.isIn(`${deed}.victor_audience`)})`,
    );
  }

  /** For a deed that the viewer sees: its notes and annotations are hidden along with its victor or killer. */
  readsDeedNotes(alias: string): Sql {
    return this.isIn(`${alias}.victor_audience`);
  }

  /** The same for a report. */
  readsReportNotes(alias: string): Sql {
    return sql`(${this.seesVictorIn(alias)} AND ${this.seesCharacter(alias, 'victor_id')})`;
  }

  /** For a beheading: whether the viewer knows the victor, and the nature of victor and victim. */
  seesOpponents(alias: string): Sql {
    return this.isIn(`${alias}.opponents_audience`);
  }

  /** For a deed: whether it, its victor or the nature of any of its people is hidden. */
  holdsSecret(alias: string): Sql {
    return this.isOutside(`${alias}.whole_audience`);
  }

  /** For a deed that the viewer sees: whether the reply has a verdict, if only a masked one or their own share. */
  readsVerdictOf(alias: string): Sql {
    if (this.readsMechanics) return sql`TRUE`;
    if (this.ownCharacters.length === 0) return sql`FALSE`;
    const deed = raw(alias);
    return sql`(${this.isShownToOwnPlayer(alias)} OR EXISTS (
      SELECT FROM parts own WHERE own.campaign_id = ${deed}.campaign_id AND own.deed_id = ${deed}.id
        AND own.character_id = ANY(${this.ownCharacters})
        AND ${this.seesPart('own', alias)} AND ${this.seesCharacter('own', 'character_id')} OFFSET 0))`;
  }

  /** For a life: whether the viewer sees the First Death or awakening, if there is one. */
  seesWaking(alias: string): Sql {
    return this.isIn(`${alias}.waking_audience`);
  }

  /** The opposite of `seesWaking`, which an index answers. */
  wokeInSecret(alias: string): Sql {
    return this.isOutside(`${alias}.waking_audience`);
  }

  /** For a life: whether the viewer sees the death, if there is one. */
  seesDeath(alias: string): Sql {
    return this.isIn(`${alias}.death_audience`);
  }

  /** The opposite of `seesDeath`, which an index answers. */
  diedInSecret(alias: string): Sql {
    return this.isOutside(`${alias}.death_audience`);
  }

  /** For a life: whether the viewer sees the character, the death and the killer. */
  seesKill(alias: string): Sql {
    return this.isIn(`${alias}.kill_audience`);
  }

  /** For a life: whether the viewer sees the kill, and knows that it was an immortal's. */
  seesHead(alias: string): Sql {
    return this.isIn(`${alias}.head_audience`);
  }

  /** For a life: whether the viewer sees the kill, and the nature of all who decided its heir. */
  seesLink(alias: string): Sql {
    return this.isIn(`${alias}.link_audience`);
  }

  private isShownToOwnPlayer(alias: string): Sql {
    const kinds = inLiterals(this.kinds.namesWith('shownToOwnPlayer'));
    return sql`(${raw(alias)}.kind ${kinds} AND ${raw(alias)}.subject_id = ANY(${this.ownCharacters}))`;
  }
}
