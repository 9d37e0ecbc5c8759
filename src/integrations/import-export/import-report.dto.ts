import { manyOf, nested } from '../../core/api/fields/containers.js';
import { Property } from '../../core/api/fields/property.js';
import { choice, integer, text, uuid } from '../../core/api/fields/types.js';
import { ImportProblem } from '../../core/api/problems/import-problem.dto.js';
import { LIMITS } from '../../platform/limits.js';

const CHANGED_KINDS = [
  'character',
  'place',
  'chronicle',
  'entry',
  'beheading',
  'group',
  'relationship',
  'story-event',
  'death',
  'first-death',
] as const;

export class ChangedRecord {
  @Property(choice('ChangedRecordKind', CHANGED_KINDS))
  kind!: (typeof CHANGED_KINDS)[number];

  @Property(uuid)
  id!: string;

  @Property(text(), {
    description:
      'Its name or title. For a deed, the name of the one who dies, and for a relationship, its type.',
  })
  name!: string;
}

/** A value of a stored record that an import changes. */
export class ValueChange {
  @Property(integer(), {
    nullable: true,
    description: 'Null if the file has no rows.',
    example: 12,
  })
  row!: number | null;

  @Property(nested(() => ChangedRecord))
  record!: ChangedRecord;

  @Property(text(), { example: 'victor' })
  field!: string;

  @Property(text(), { nullable: true, description: 'Null if there was no value.' })
  before!: string | null;

  @Property(text(), { nullable: true, description: 'Null if the value is cleared.' })
  after!: string | null;
}

/** A character, place or group that a file makes only by naming it. */
export class NewName {
  @Property(choice('NewNameKind', ['character', 'place', 'group']))
  kind!: 'character' | 'place' | 'group';

  @Property(text())
  name!: string;
}

/** The counts are of a spreadsheet's rows, an archive's events, or Kanka's records and links. */
export class ImportReport {
  @Property(integer(), { example: 184 })
  created!: number;

  @Property(integer(), { example: 0 })
  updated!: number;

  @Property(integer(), { example: 0 })
  unchanged!: number;

  @Property(integer(), { example: 22 })
  skipped!: number;

  @Property(integer(), {
    description: 'The stored values that stay, though the file is blank or vaguer there.',
    example: 0,
  })
  keptValues!: number;

  @Property(integer(), { description: 'The values of stored records that change.', example: 0 })
  changedValues!: number;

  @Property(manyOf(nested(() => ValueChange)), {
    description: `Up to ${LIMITS.importChanges} of the changed values.`,
  })
  changes!: readonly ValueChange[];

  @Property(integer(), {
    description: 'The records that are made only by being named.',
    example: 0,
  })
  newNameCount!: number;

  @Property(manyOf(nested(() => NewName)), {
    description: `Up to ${LIMITS.importChanges} of those records.`,
  })
  newNames!: readonly NewName[];

  @Property(manyOf(text()), { description: '`map` can name these, and `keep` can store them.' })
  ignoredColumns!: readonly string[];

  @Property(manyOf(nested(() => ImportProblem)))
  problems!: readonly ImportProblem[];

  @Property(manyOf(text()), {
    description: `Up to ${LIMITS.continuityWarnings} of the continuity problems that the import causes. Empty for an archive.`,
  })
  warnings!: readonly string[];
}
