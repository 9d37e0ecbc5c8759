import type { StoredAlias } from '../../../core/records/alias.js';
import type { BaseRecord } from '../../../core/records/record-kind.js';
import { RecordProjection, type SetRows } from '../../../core/records/record-projection.js';
import type { ReferenceKind } from '../../../core/references/reference-map.js';
import { foldForSearch } from '../../../domain/text/names.js';
import { toSpelling } from '../../../domain/text/near-matches.js';
import { seenByAll } from '../../../domain/visibility.js';
import { LIMITS } from '../../../platform/limits.js';
import { SpellingEntity } from './spelling.entity.js';

interface NamedRecord extends BaseRecord {
  readonly name: string;
  readonly aliases?: readonly StoredAlias[];
}

/** What all names that are only punctuation, such as "???", have in common. */
const BLANK = toSpelling('');

/** Keeps the spellings of one kind of record. */
export class SpellingProjection extends RecordProjection<NamedRecord> {
  readonly tables = [SpellingEntity];

  constructor(readonly subject: ReferenceKind) {
    super();
  }

  protected project(record: NamedRecord, setRows: SetRows): void {
    const { id, entry, aliases = [] } = record;
    const rows = [record, ...aliases].map((named, ordinal) => {
      // Folding can make a name too long for an index.
      const folded = Array.from(foldForSearch(named.name)).slice(0, LIMITS.nameLength).join('');
      const secrecy = seenByAll(record, named);
      return { id, ordinal, type: this.subject, entry, ...toSpelling(folded), ...secrecy };
    });
    setRows(SpellingEntity, ...rows.filter(({ forwards }) => forwards !== BLANK.forwards));
  }
}
