import { sortBy } from 'es-toolkit';
import { slugsFor } from '../../../core/slugs/slugs-by-audience.js';
import { VISIBILITIES, type Visibility } from '../../../domain/visibility.js';
import type { CharacterRecord } from '../../../modules/characters/character.record.js';
import {
  newChronicle,
  type ChronicleRecord,
} from '../../../modules/chronicles/chronicle.record.js';
import type { EntryRecord } from '../../../modules/chronicles/entries/entry.record.js';
import type { ItemChange } from './item-change.js';
import { SlugAllocator } from './name-index.js';

/** The chronicles and entries that an import creates or changes. */
export class ChronicleBatch {
  /** By the subject's id. */
  readonly changed = new Map<string, ChronicleRecord>();
  readonly entries = new Map<string, EntryRecord>();
  private readonly stored = new Map<string, ChronicleRecord>();
  private readonly slugs: SlugAllocator;

  constructor(chronicles: readonly ChronicleRecord[]) {
    const slugs = chronicles.flatMap((chronicle) => slugsFor('storyteller', chronicle));
    this.slugs = new SlugAllocator('chronicle', slugs);
    // Use a subject's most visible chronicle, so that an entry's visibility decides who reads it.
    for (const chronicle of sortBy(chronicles, [(one) => VISIBILITIES.indexOf(one.visibility)])) {
      if (!this.stored.has(chronicle.subjectId)) this.stored.set(chronicle.subjectId, chronicle);
    }
  }

  /** `visibility` applies only if the chronicle is created. */
  findOrCreate(
    change: ItemChange,
    { id: subjectId, name }: CharacterRecord,
    visibility: Visibility = 'public',
  ): ChronicleRecord {
    const known = this.changed.get(subjectId) ?? this.stored.get(subjectId);
    if (known) return known;
    const slug = this.slugs.allocate(change, name);
    const chronicle = newChronicle({ entry: 0, slug, title: name, subjectId, visibility });
    change.set(this.changed, subjectId, chronicle);
    return chronicle;
  }
}
