import { Injectable } from '@nestjs/common';
import sql from 'sql-template-tag';
import {
  Dependent,
  type RecordDeletion,
  type CharacterMerge,
} from '../../core/records/dependents.js';
import type { Scope, WriteScope } from '../../core/auth/scope.js';
import { Problem } from '../../core/api/problems/problem.js';
import { mostSecret } from '../../domain/visibility.js';
import { type ChronicleEvent, CHRONICLE_RECORD, type ChronicleRecord } from './chronicle.record.js';
import { distinct } from './distinct-links.js';
import {
  type EntryEvent,
  ENTRY_RECORD,
  type EntryRecord,
  type Mention,
} from './entries/entry.record.js';

const TITLES_LISTED = 10;

/** Keeps chronicles and entries right when a character whom they name is deleted or merged. */
@Injectable()
export class ChronicleDependent extends Dependent {
  async release(tx: WriteScope, { noun, id, name }: RecordDeletion): Promise<void> {
    if (noun !== 'character') return;
    const chronicles = await chroniclesNaming(tx, id);
    const own = chronicles.filter(({ subjectId }) => subjectId === id);
    if (own.length > 0) {
      const titles = own.slice(0, TITLES_LISTED).map(({ title }) => `"${title}"`);
      const detail = `${name} is the subject of ${titles.join(', ')}. Delete their chronicles first.`;
      throw new Problem('in-use', detail);
    }
    const isOther = ({ character }: Mention): boolean => character !== id;
    await update(
      tx,
      chronicles.map((chronicle) => ({
        ...chronicle,
        watchers: chronicle.watchers.filter(isOther),
      })),
      (await entriesNaming(tx, id)).map((entry) => ({
        ...entry,
        ...(entry.authorId === id && { authorId: null, authorVisibility: 'public' }),
        mentions: entry.mentions.filter(isOther),
      })),
    );
  }

  async follow(tx: WriteScope, { from, into, secrecy }: CharacterMerge): Promise<void> {
    const moved = <Link extends Mention>(link: Link): Link =>
      link.character === from
        ? { ...link, character: into, visibility: mostSecret(link.visibility, secrecy) }
        : link;
    await update(
      tx,
      (await chroniclesNaming(tx, from)).map((chronicle) => ({
        ...chronicle,
        ...(chronicle.subjectId === from && {
          subjectId: into,
          visibility: mostSecret(chronicle.visibility, secrecy),
        }),
        watchers: distinct(chronicle.watchers.map(moved)),
      })),
      (await entriesNaming(tx, from)).map((entry) => ({
        ...entry,
        ...(entry.authorId === from && {
          authorId: into,
          authorVisibility: mostSecret(entry.authorVisibility, secrecy),
        }),
        mentions: distinct(entry.mentions.map(moved)),
      })),
    );
  }
}

function update(
  tx: WriteScope,
  chronicles: readonly ChronicleRecord[],
  entries: readonly EntryRecord[],
): Promise<void> {
  return tx.append([
    ...chronicles.map((data): ChronicleEvent => ({ type: 'chronicle.updated', data })),
    ...entries.map((data): EntryEvent => ({ type: 'entry.updated', data })),
  ]);
}

function chroniclesNaming({ db, campaign }: Scope, character: string): Promise<ChronicleRecord[]> {
  return db.rows(sql`
    SELECT ${CHRONICLE_RECORD} FROM chronicles c WHERE c.campaign_id = ${campaign.id} AND c.id = ANY(ARRAY(
      SELECT id FROM chronicles WHERE campaign_id = ${campaign.id} AND subject_id = ${character}
      UNION
      SELECT chronicle_id FROM assignments WHERE campaign_id = ${campaign.id} AND watcher_id = ${character}))
    ORDER BY c.entry`);
}

function entriesNaming({ db, campaign }: Scope, character: string): Promise<EntryRecord[]> {
  return db.rows(sql`
    SELECT ${ENTRY_RECORD} FROM entries e WHERE e.campaign_id = ${campaign.id} AND e.id = ANY(ARRAY(
      SELECT id FROM entries WHERE campaign_id = ${campaign.id} AND author_id = ${character}
      UNION
      SELECT entry_id FROM mentions WHERE campaign_id = ${campaign.id} AND character_id = ${character}))
    ORDER BY e.entry`);
}
