import { Injectable } from '@nestjs/common';
import { Projection } from '../../../core/event-store/projections/projection.js';
import type { RowChanges } from '../../../core/event-store/projections/row-changes.js';
import { VISIBILITIES, type Visibility } from '../../../domain/visibility.js';
import type { CharacterRecord } from '../../characters/character.record.js';
import type { ChronicleRecord } from '../../chronicles/chronicle.record.js';
import type { EntryRecord } from '../../chronicles/entries/entry.record.js';
import type { PlaceRecord } from '../../places/place.record.js';
import { vectorsOf, type Texts } from './lexemes.js';
import { SearchDocumentEntity, type RecordType } from './search-document.entity.js';

interface Document extends Texts {
  readonly visibility: Visibility;
  readonly subjectId?: string;
  readonly chronicleId?: string;
}

interface Searchable {
  readonly id: string;
  readonly entry: number;
}

/** A deletion's data is the id alone. */
interface RecordEvent<Data> {
  readonly type: `${RecordType}.${string}`;
  readonly data: Data;
}

/** Keeps the documents of one type of record. */
abstract class SearchProjection<Data extends Searchable> extends Projection<RecordEvent<Data>> {
  abstract override readonly subject: RecordType;
  readonly tables = [SearchDocumentEntity];

  apply({ type, data }: RecordEvent<Data>, rows: RowChanges): void {
    const { subject } = this;
    if (type === `${subject}.deleted`) rows.remove(SearchDocumentEntity, data.id);
    if (type === `${subject}.created`)
      rows.insert(SearchDocumentEntity, data.id, ...this.rowsOf(data));
    if (type === `${subject}.updated`)
      rows.replace(SearchDocumentEntity, data.id, ...this.rowsOf(data));
  }

  protected abstract documentsOf(record: Data): Document[];

  private rowsOf(record: Data): Omit<SearchDocumentEntity, 'campaignId'>[] {
    const { id, entry } = record;
    return this.documentsOf(record)
      .flatMap(({ visibility, subjectId = null, chronicleId = null, ...texts }) =>
        vectorsOf(texts).map((lexemes) => ({ visibility, subjectId, chronicleId, lexemes })),
      )
      .map((row, ordinal) => ({ id, ordinal, type: this.subject, entry, ...row }));
  }
}

@Injectable()
export class CharacterSearchProjection extends SearchProjection<CharacterRecord> {
  readonly subject = 'character';

  protected documentsOf({ name, aliases, biography, visibility }: CharacterRecord): Document[] {
    const depthOf = (level: Visibility): number => VISIBILITIES.indexOf(level);
    return VISIBILITIES.slice(depthOf(visibility))
      .filter((level) => level === visibility || aliases.some((one) => one.visibility === level))
      .map((level) => ({
        name,
        aliases: aliases.flatMap((one) =>
          depthOf(one.visibility) <= depthOf(level) ? one.name : [],
        ),
        description: biography,
        visibility: level,
      }));
  }
}

@Injectable()
export class PlaceSearchProjection extends SearchProjection<PlaceRecord> {
  readonly subject = 'place';

  protected documentsOf({ name, description, visibility }: PlaceRecord): Document[] {
    return [{ name, description, visibility }];
  }
}

@Injectable()
export class ChronicleSearchProjection extends SearchProjection<ChronicleRecord> {
  readonly subject = 'chronicle';

  protected documentsOf({ title, subjectId, visibility }: ChronicleRecord): Document[] {
    return [{ name: title, subjectId, visibility }];
  }
}

@Injectable()
export class EntrySearchProjection extends SearchProjection<EntryRecord> {
  readonly subject = 'entry';

  protected documentsOf({ title, body, chronicleId, visibility }: EntryRecord): Document[] {
    return [{ name: title, body, chronicleId, visibility }];
  }
}
