import sql, { raw, type Sql } from 'sql-template-tag';
import { inLiterals } from '../timeline/timeline.sql.js';
import { CharacterViewer } from './character-viewer.js';

/**
 * Who is reading, and what they see. A method that takes a table alias returns an SQL condition on
 * that row, which is plain TRUE for a Storyteller.
 */
export class Viewer extends CharacterViewer {
  /** For a deed or a life: whether the viewer may know the victor. */
  seesVictorIn(alias: string): Sql {
    return this.allows(`${alias}.victor_visibility`, `${alias}.known_to`);
  }

  /** For a part in a deed that the viewer sees. The victor's partners are hidden with the victor. */
  seesPart(part: string, deed: string): Sql {
    const victor = this.knowsOf(deed, sql`(${raw(deed)}.facts->>'victor')::uuid`);
    return this.unlessStoryteller(sql`(${raw(part)}.role NOT IN ('victor', 'partner')
      OR (${this.seesVictorIn(deed)} AND ${victor}))`);
  }

  /** For a deed: whether it or its victor is hidden. The index of secret deeds answers it. */
  holdsSecret(alias: string): Sql {
    const deed = raw(alias);
    return sql`((${deed}.visibility <> 'public' OR ${deed}.victor_visibility <> 'public')
      AND NOT (${this.seesRow(alias)} AND ${this.seesVictorIn(alias)}))`;
  }

  /**
   * A deed is hidden along with its subject, and each kind adds its `DeedVisibility`. A duel's
   * adjustments are hidden with the duel.
   */
  seesDeed(alias: string): Sql {
    if (this.isStoryteller) return sql`TRUE`;
    const deed = raw(alias);
    const mortalKinds = inLiterals(['birth', ...this.kinds.namesWith('happensToMortals')]);
    const kinds = this.readsMechanics
      ? sql`(${deed}.kind <> 'adjustment' OR NOT EXISTS (
        SELECT FROM duels fought WHERE fought.campaign_id = ${deed}.campaign_id
          AND fought.adjustment_ids @> ARRAY[${deed}.id] AND NOT ${this.seesDuel('fought')} OFFSET 0))`
      : sql`(${deed}.kind <> ALL(${this.kinds.namesWith('onlyChangesSheet')}) OR ${this.isShownToOwnPlayer(alias)})`;
    const unknown = sql`(${this.isHidden('hidden')}
      OR ${this.seemsMortal('hidden')} AND ${deed}.kind NOT ${mortalKinds})`;
    return sql`(${this.seesRow(alias)} AND ${kinds}
      AND ${this.knowsOf(alias, sql`${deed}.subject_id`, unknown)}
      AND ${this.seesEveryoneIn(alias)})`;
  }

  /** For a life: whether the viewer sees the death, if there is one. */
  seesDeath(alias: string): Sql {
    return this.unlessStoryteller(sql`(NOT ${this.diedInSecret(alias)})`);
  }

  /**
   * The opposite of `seesDeath`, written so that the indexes of secrets answer it. A death other
   * than a victim's is hidden along with whatever caused it, such as a hidden victor.
   */
  diedInSecret(alias: string): Sql {
    if (this.isStoryteller) return sql`FALSE`;
    const life = raw(alias);
    return sql`(${this.isHidden(alias)} OR ${life}.side_death AND EXISTS (
      SELECT FROM deeds fatal WHERE fatal.campaign_id = ${life}.campaign_id AND fatal.id = ${life}.death_id
        AND NOT CASE WHEN fatal.kind = 'beheading' THEN ${this.seesOpponents('fatal')}
          ELSE ${this.seesEveryoneIn('fatal')} END OFFSET 0))`;
  }

  /** For a life: whether the viewer sees the character, the death and the killer. */
  seesKill(alias: string): Sql {
    return sql`(${this.seesDeath(alias)} AND ${this.seesVictorIn(alias)}
      AND ${this.seesCharacter(alias, 'character_id')} AND ${this.seesCharacter(alias, 'killer_id')})`;
  }

  /** For a life: whether the viewer sees the kill, and the nature of all who decided its heir. */
  seesLink(alias: string): Sql {
    const life = raw(alias);
    const people = sql`ANY(ARRAY[${life}.character_id, ${life}.killer_id, ${life}.heir_id])`;
    return sql`(${this.seesDeath(alias)} AND ${this.seesVictorIn(alias)}
      AND ${this.knowsOf(alias, people, this.isConcealed('hidden'))})`;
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
    return this.unlessStoryteller(sql`(${this.seesRow(alias)}
      AND ${this.knowsOf(alias, sql`ANY(${duel}.fighter_ids)`, this.isConcealed('hidden'))}
      AND NOT EXISTS (
        SELECT FROM deeds beheading
        WHERE beheading.campaign_id = ${duel}.campaign_id AND beheading.id = ${duel}.beheading_id
          AND NOT (${this.seesRow('beheading')} AND ${this.seesVictorIn('beheading')}
            AND ${this.knowsOf('beheading', victimOrVictor('beheading'))}) OFFSET 0))`);
  }

  /** For a deed that the viewer sees: whether the reply has a verdict, if only a masked one. */
  readsVerdictOf(alias: string): Sql {
    return this.readsMechanics ? sql`TRUE` : this.isShownToOwnPlayer(alias);
  }

  /** For a beheading: whether the viewer knows the victor, and the nature of victor and victim. */
  seesOpponents(alias: string): Sql {
    return sql`(${this.seesVictorIn(alias)}
      AND ${this.knowsOf(alias, victimOrVictor(alias), this.isConcealed('hidden'))})`;
  }

  /**
   * For a deed: false if its kind is `hiddenWithAnyPerson`, and one of its people is hidden or
   * disguised. A `target` may be a mortal, so a disguised one is read as such.
   */
  private seesEveryoneIn(alias: string): Sql {
    const deed = raw(alias);
    const unknown = sql`(${this.isHidden('hidden')} OR ${this.seemsMortal('hidden')}
      AND hidden.id::text IS DISTINCT FROM ${deed}.facts->'others'->>'target')`;
    return sql`(${deed}.kind NOT ${inLiterals(this.kinds.namesWith('hiddenWithAnyPerson'))} OR NOT EXISTS (
      SELECT FROM parts other WHERE other.campaign_id = ${deed}.campaign_id AND other.deed_id = ${deed}.id
        AND NOT ${this.knowsOf('other', sql`other.character_id`, unknown)} OFFSET 0))`;
  }

  private isShownToOwnPlayer(alias: string): Sql {
    const kinds = inLiterals(this.kinds.namesWith('shownToOwnPlayer'));
    return sql`(${raw(alias)}.kind ${kinds} AND ${raw(alias)}.subject_id = ANY(${this.ownCharacters}))`;
  }
}

function victimOrVictor(alias: string): Sql {
  return raw(`ANY(ARRAY[${alias}.subject_id, (${alias}.facts->>'victor')::uuid])`);
}
