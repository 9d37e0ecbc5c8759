import { Injectable } from '@nestjs/common';
import { Problem } from '../../core/api/problems/problem.js';
import type { WriteScope } from '../../core/auth/scope.js';
import {
  RecordDependent,
  type CharacterMerge,
  type RecordDeletion,
} from '../../core/records/record-dependents.js';
import { mostSecret } from '../../domain/visibility.js';
import type { ChronicleEvent, ChronicleRecord } from './chronicle.record.js';
import { ChroniclesRepository } from './chronicles.repository.js';
import { distinctLinks } from './chronicle-rules.js';
import { EntriesRepository } from './entries/entries.repository.js';
import type { EntryEvent, EntryRecord, Mention } from './entries/entry.record.js';

const TITLES_LISTED = 10;

/** Updates chronicles and entries when a character whom they name is deleted or merged. */
@Injectable()
export class ChronicleDependent extends RecordDependent {
  constructor(
    private readonly chronicles: ChroniclesRepository,
    private readonly entries: EntriesRepository,
  ) {
    super();
  }

  async beforeDelete(tx: WriteScope, { noun, id, name }: RecordDeletion): Promise<void> {
    if (noun !== 'character') return;
    const chronicles = await this.chronicles.findNaming(tx, id);
    const own = chronicles.filter(({ subjectId }) => subjectId === id);
    if (own.length > 0) {
      const titles = own.slice(0, TITLES_LISTED).map(({ title }) => `"${title}"`);
      const detail = `${name} is the subject of ${titles.join(', ')}. Delete their chronicles first.`;
      throw new Problem('in-use', detail);
    }
    const isOther = ({ character }: Mention): boolean => character !== id;
    await appendUpdates(
      tx,
      chronicles.map((chronicle) => ({
        ...chronicle,
        watchers: chronicle.watchers.filter(isOther),
      })),
      (await this.entries.findNaming(tx, id)).map((entry) => ({
        ...entry,
        ...(entry.authorId === id && { authorId: null, authorVisibility: 'public' }),
        mentions: entry.mentions.filter(isOther),
      })),
    );
  }

  async beforeMerge(tx: WriteScope, { from, into, secrecy }: CharacterMerge): Promise<void> {
    const redirect = <Link extends Mention>(link: Link): Link =>
      link.character === from
        ? { ...link, character: into, visibility: mostSecret(link.visibility, secrecy) }
        : link;
    await appendUpdates(
      tx,
      (await this.chronicles.findNaming(tx, from)).map((chronicle) => ({
        ...chronicle,
        ...(chronicle.subjectId === from && {
          subjectId: into,
          visibility: mostSecret(chronicle.visibility, secrecy),
        }),
        watchers: distinctLinks(chronicle.watchers.map(redirect)),
      })),
      (await this.entries.findNaming(tx, from)).map((entry) => ({
        ...entry,
        ...(entry.authorId === from && {
          authorId: into,
          authorVisibility: mostSecret(entry.authorVisibility, secrecy),
        }),
        mentions: distinctLinks(entry.mentions.map(redirect)),
      })),
    );
  }
}

function appendUpdates(
  tx: WriteScope,
  chronicles: readonly ChronicleRecord[],
  entries: readonly EntryRecord[],
): Promise<void> {
  return tx.append([
    ...chronicles.map((data): ChronicleEvent => ({ type: 'chronicle.updated', data })),
    ...entries.map((data): EntryEvent => ({ type: 'entry.updated', data })),
  ]);
}
