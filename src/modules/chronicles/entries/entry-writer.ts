import { Injectable } from '@nestjs/common';
import { isHiddenField } from '../../../core/annotations/secret-fields.js';
import type { WriteScope } from '../../../core/auth/scope.js';
import { hasPassages } from '../../../core/prose/prose-kind.js';
import { assertMayDelete, assertMayPublish } from '../../../core/records/authorship.js';
import { ReferenceResolver } from '../../../core/references/reference-resolver.js';
import { atLevel } from '../../../domain/visibility.js';
import { ContinuityChecker } from '../../continuity/continuity-checker.js';
import { assertReadable } from '../chronicle-rules.js';
import { lookUpEntryReferences } from './entry-references.js';
import { isPlayersWrite, toPlayersPatch } from './entry-rules.js';
import type { EntryPatch } from './entry.dto.js';
import { ENTRIES, type EntryEvent, type EntryRecord } from './entry.record.js';
import { patchEntry } from './patch-entry.js';
import { opensMention } from './patch-mentions.js';

/** Turns a change to an entry into its event, within what the writer may publish or delete. */
@Injectable()
export class EntryWriter {
  constructor(
    private readonly references: ReferenceResolver,
    private readonly continuity: ContinuityChecker,
  ) {}

  /** Gives the warnings for the reply. */
  async save(
    tx: WriteScope,
    type: 'entry.created' | 'entry.updated',
    entry: EntryRecord,
    asked: EntryPatch,
  ): Promise<string[]> {
    const references = await lookUpEntryReferences(this.references, tx, [entry], asked);
    const patch = isPlayersWrite(tx.viewer, entry)
      ? toPlayersPatch(tx.viewer, entry, asked, references.people)
      : asked;
    assertReadable(tx, patch.visibility);
    const data = patchEntry(entry, patch, tx, references);
    if (opensMention(tx, entry.mentions, data.mentions, references.people))
      await assertMayPublish(tx, 'entry', entry, '/secretMentions');
    return this.continuity.appendAndWarn(
      tx,
      { type, data },
      type === 'entry.updated' ? entry : undefined,
    );
  }

  /** An entry with passages or fields that the writer cannot read is kept for the Storyteller instead. */
  async delete(tx: WriteScope, entry: EntryRecord): Promise<void> {
    if (!entry.diaristId) await assertMayDelete(tx, 'entry', entry);
    const hidesPassages = hasPassages(ENTRIES, entry) && !tx.viewer.reads('passages');
    const hidesFields = Object.keys(entry.fields).some((name) => isHiddenField(tx, name));
    const event: EntryEvent =
      hidesPassages || hidesFields
        ? { type: 'entry.updated', data: { ...entry, ...atLevel('storyteller') } }
        : { type: 'entry.deleted', data: { id: entry.id } };
    await tx.append([event]);
  }
}
