import { Injectable } from '@nestjs/common';
import { ReferenceResolver } from '../../../core/references/reference-resolver.js';
import type { Scope } from '../../../core/auth/scope.js';
import { EventStore } from '../../../core/event-store/event-store.js';
import { nextEntry } from '../../../core/event-store/write.js';
import { assertUnchanged } from '../../../core/api/http/etag.js';
import { assertReadable } from '../assert-readable.js';
import { ChronicleReader } from '../chronicle-reader.js';
import { newEntry, type EntryEvent, type EntryRecord } from './entry.record.js';
import { namedIn } from './entry.view.js';
import { EntryReader } from './entry-reader.js';
import { entryWith } from './patch-entry.js';
import type { Entry, EntryInput, EntryPatch } from './entry.dto.js';

@Injectable()
export class EntriesService {
  constructor(
    private readonly eventStore: EventStore,
    private readonly reader: EntryReader,
    private readonly chronicles: ChronicleReader,
    private readonly references: ReferenceResolver,
  ) {}

  create(scope: Scope, chronicle: string, input: EntryInput): Promise<Entry> {
    return this.eventStore.write(scope, async (tx) => {
      const { id: chronicleId } = await this.chronicles.record(tx, chronicle);
      const { title, body } = input;
      const data = await this.changed(
        tx,
        newEntry({ entry: nextEntry(tx), chronicleId, title, body }),
        input,
      );
      await tx.append([{ type: 'entry.created', data } satisfies EntryEvent]);
      return this.reader.find(tx, data.id);
    });
  }

  update(scope: Scope, chronicle: string, id: string, patch: EntryPatch): Promise<Entry> {
    return this.eventStore.write(scope, async (tx) => {
      const entry = await this.reader.record(tx, id, chronicle);
      await assertUnchanged(tx, () => this.reader.find(tx, id));
      const data = await this.changed(tx, entry, patch);
      await tx.append([{ type: 'entry.updated', data } satisfies EntryEvent]);
      return this.reader.find(tx, id);
    });
  }

  delete(scope: Scope, chronicle: string, id: string): Promise<void> {
    return this.eventStore.write(scope, async (tx) => {
      const entry = await this.reader.record(tx, id, chronicle);
      await assertUnchanged(tx, () => this.reader.find(tx, id));
      await tx.append([{ type: 'entry.deleted', data: { id: entry.id } } satisfies EntryEvent]);
    });
  }

  private async changed(scope: Scope, entry: EntryRecord, patch: EntryPatch): Promise<EntryRecord> {
    assertReadable(scope, patch.visibility);
    const named = [...namedIn(entry), patch.author, ...(patch.mentions ?? [])];
    const people = await this.references.lookUp(scope, 'character', named);
    return entryWith(entry, patch, scope.viewer, people);
  }
}
