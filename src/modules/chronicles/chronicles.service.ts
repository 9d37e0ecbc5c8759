import { Injectable } from '@nestjs/common';
import sql from 'sql-template-tag';
import { ReferenceResolver } from '../../core/references/reference-resolver.js';
import type { Scope } from '../../core/auth/scope.js';
import { toPeriod } from '../../core/records/period.js';
import { EventStore } from '../../core/event-store/event-store.js';
import { nextEntry } from '../../core/event-store/write.js';
import { freeSlug, type SlugSpace } from '../../core/references/slugs.sql.js';
import { assertUnchanged } from '../../core/api/http/etag.js';
import { patched } from '../../domain/patch.js';
import { assertReadable } from './assert-readable.js';
import { chronicleIn, ChronicleReader } from './chronicle-reader.js';
import type { Chronicle, ChronicleInput, ChroniclePatch, WatchInput } from './chronicle.dto.js';
import { type ChronicleEvent, type Watch, newChronicle } from './chronicle.record.js';
import { distinct } from './distinct-links.js';
import type { EntryEvent } from './entries/entry.record.js';

@Injectable()
export class ChroniclesService {
  constructor(
    private readonly eventStore: EventStore,
    private readonly reader: ChronicleReader,
    private readonly references: ReferenceResolver,
  ) {}

  create(scope: Scope, input: ChronicleInput): Promise<Chronicle> {
    const { title, slug, subject, watchers = [], visibility } = input;
    assertReadable(scope, visibility);
    return this.eventStore.write(scope, async (tx) => {
      const data = newChronicle({
        entry: nextEntry(tx),
        title,
        subjectId: await this.subjectId(tx, subject),
        watchers: await this.watches(tx, watchers, []),
        slug: await freeSlug(tx.db, slugsSeenIn(tx), { name: title, slug }),
        visibility,
      });
      await tx.append([{ type: 'chronicle.created', data } satisfies ChronicleEvent]);
      return this.reader.find(tx, data.id);
    });
  }

  update(scope: Scope, idOrSlug: string, patch: ChroniclePatch): Promise<Chronicle> {
    const { subject, watchers, ...plain } = patch;
    assertReadable(scope, patch.visibility);
    return this.eventStore.write(scope, async (tx) => {
      const chronicle = await this.reader.record(tx, idOrSlug);
      await assertUnchanged(tx, () => this.reader.find(tx, chronicle.id));
      const data = patched(chronicle, {
        ...plain,
        subjectId: subject && (await this.subjectId(tx, subject)),
        watchers: watchers && (await this.watches(tx, watchers, chronicle.watchers)),
      });
      if (data.slug !== chronicle.slug) {
        await freeSlug(tx.db, slugsSeenIn(tx), { name: data.title, slug: data.slug });
      }
      await tx.append([{ type: 'chronicle.updated', data } satisfies ChronicleEvent]);
      return this.reader.find(tx, data.id);
    });
  }

  delete(scope: Scope, idOrSlug: string): Promise<void> {
    return this.eventStore.write(scope, async (tx) => {
      const { id } = await this.reader.record(tx, idOrSlug);
      await assertUnchanged(tx, () => this.reader.find(tx, id));
      const entries = await tx.db.rows<{ id: string }>(sql`
        SELECT id FROM entries WHERE campaign_id = ${tx.campaign.id} AND chronicle_id = ${id}
        ORDER BY point, entry`);
      await tx.append([
        ...entries.map((data): EntryEvent => ({ type: 'entry.deleted', data })),
        { type: 'chronicle.deleted', data: { id } } satisfies ChronicleEvent,
      ]);
    });
  }

  private async subjectId(scope: Scope, subject: string): Promise<string> {
    const people = await this.references.lookUp(scope, 'character', [subject]);
    return people.required(subject, '/subject').id;
  }

  /** Those that are stated, and those from before that the writer cannot see. */
  private async watches(
    scope: Scope,
    stated: readonly WatchInput[],
    before: readonly Watch[],
  ): Promise<Watch[]> {
    const named = [...stated, ...before].map(({ character }) => character);
    const people = await this.references.lookUp(scope, 'character', named);
    const watches = stated.map((watch, index) => {
      const pointer = `/watchers/${index}`;
      assertReadable(scope, watch.visibility, `${pointer}/visibility`);
      return {
        character: people.required(watch.character, pointer).id,
        ...toPeriod(watch, pointer),
      };
    });
    const hidden = before.filter(
      ({ character, visibility }) => !scope.viewer.sees(visibility) || !people.get(character),
    );
    return distinct([...watches, ...hidden]);
  }
}

/** Only those that the writer sees count as taken, or a refusal would betray the others. */
function slugsSeenIn(scope: Scope): SlugSpace {
  return {
    noun: 'chronicle',
    taken: sql`SELECT slug FROM chronicles c WHERE ${chronicleIn(scope)}`,
  };
}
