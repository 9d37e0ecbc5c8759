import { Injectable } from '@nestjs/common';
import { Problem } from '../../core/api/problems/problem.js';
import type { WriteScope } from '../../core/auth/scope.js';
import { assertUnused } from '../../core/records/in-use.js';
import {
  RecordDependent,
  type CharacterMerge,
  type PlaceMerge,
  type VisibilityChange,
  type RecordDeletion,
} from '../../core/records/record-dependents.js';
import { SlugAssigner } from '../../core/slugs/slug-assigner.js';
import { restrictTo } from '../../domain/visibility.js';
import { distinctLinks } from './chronicle-rules.js';
import { CHRONICLES, withSubject, type ChronicleEvent } from './chronicle.record.js';
import { ChroniclesRepository } from './chronicles.repository.js';
import { DependentEntriesRepository } from './entries/dependent-entries.repository.js';
import {
  NO_AUTHOR,
  secrecyOfAuthor,
  toAuthorship,
  type EntryEvent,
  type Mention,
} from './entries/entry.record.js';

const TITLES_LISTED = 10;

/** Updates chronicles and entries when a character or a place that they name is deleted, merged, hidden or revealed. */
@Injectable()
export class ChronicleDependent extends RecordDependent {
  constructor(
    private readonly chronicles: ChroniclesRepository,
    private readonly entries: DependentEntriesRepository,
    private readonly slugs: SlugAssigner,
  ) {
    super();
  }

  async beforeDelete(tx: WriteScope, { noun, id, name }: RecordDeletion): Promise<void> {
    if (noun === 'place') assertUnused(name, 'entry', await this.entries.findByPlace(tx, id));
    if (noun !== 'character') return;
    const chronicles = await this.chronicles.findNaming(tx, id);
    const own = chronicles.filter(({ subjectId }) => subjectId === id);
    if (own.length > 0) {
      const titles = own.slice(0, TITLES_LISTED).map(({ title }) => `"${title}"`);
      const detail = `${name} is the subject of ${titles.join(', ')}. Delete their chronicles first.`;
      throw new Problem('in-use', detail);
    }
    const isOther = ({ character }: Mention): boolean => character !== id;
    const entries = await this.entries.findNaming(tx, id);
    await tx.append([
      ...chronicles.map((chronicle): ChronicleEvent => {
        const watchers = chronicle.watchers.filter(isOther);
        return { type: 'chronicle.updated', data: { ...chronicle, watchers } };
      }),
      ...entries.map((entry): EntryEvent => {
        const author = entry.authorId === id && NO_AUTHOR;
        const mentions = entry.mentions.filter(isOther);
        return { type: 'entry.updated', data: { ...entry, ...author, mentions } };
      }),
    ]);
  }

  override async beforeVisibilityChange(
    tx: WriteScope,
    { id, from, to }: VisibilityChange,
  ): Promise<void> {
    const changes = (await this.chronicles.findNaming(tx, id))
      .filter(({ subjectId }) => subjectId === id)
      .map((chronicle) => ({
        ...withSubject(chronicle, to),
        before: withSubject(chronicle, from),
      }));
    const updated = await this.slugs.assignDependents(tx, CHRONICLES, changes);
    await tx.append(updated.map((data): ChronicleEvent => ({ type: 'chronicle.updated', data })));
  }

  override async beforePlaceMerge(tx: WriteScope, { from, into }: PlaceMerge): Promise<void> {
    const entries = await this.entries.findByPlace(tx, from);
    await tx.append(
      entries.map((entry): EntryEvent => ({
        type: 'entry.updated',
        data: { ...entry, placeId: into },
      })),
    );
  }

  async beforeMerge(tx: WriteScope, { from, into, secrecy }: CharacterMerge): Promise<void> {
    const redirect = <Link extends Mention>(link: Link): Link =>
      link.character === from ? { ...restrictTo(link, secrecy), character: into } : link;
    const chronicles = await this.chronicles.findNaming(tx, from);
    const entries = await this.entries.findNaming(tx, from);
    await tx.append([
      ...chronicles.map((chronicle): ChronicleEvent => {
        const subject = chronicle.subjectId === from && {
          ...restrictTo(chronicle, secrecy),
          subjectId: into,
        };
        const watchers = distinctLinks(chronicle.watchers.map(redirect));
        return { type: 'chronicle.updated', data: { ...chronicle, ...subject, watchers } };
      }),
      ...entries.map((entry): EntryEvent => {
        const author =
          entry.authorId === from &&
          toAuthorship(into, restrictTo(secrecyOfAuthor(entry), secrecy));
        const mentions = distinctLinks(entry.mentions.map(redirect));
        return { type: 'entry.updated', data: { ...entry, ...author, mentions } };
      }),
    ]);
  }
}
