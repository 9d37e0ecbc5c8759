import { Injectable } from '@nestjs/common';
import { Dependents } from '../../core/records/dependents.js';
import { ReferenceResolver } from '../../core/references/reference-resolver.js';
import { slugsOf } from '../../core/records/records.js';
import type { Scope, WriteScope } from '../../core/auth/scope.js';
import { UNKNOWN_DATE } from '../../domain/dates/story-date.js';
import { DeedDrafter } from '../deeds/deed-drafter.js';
import { DeedWriter } from '../deeds/deed-writer.js';
import { blankFirstDeath } from '../first-deaths/first-death.kind.js';
import { EventStore } from '../../core/event-store/event-store.js';
import { freeSlug } from '../../core/references/slugs.sql.js';
import { assertUnchanged } from '../../core/api/http/etag.js';
import { charactersIn } from '../../domain/timeline/deed.js';
import type { TimelineEdit } from '../../domain/timeline/timeline-edit.js';
import { TimelineStore } from '../../core/timeline/timeline-store.js';
import { Births } from './birth-planner.js';
import type { CharacterInput, CharacterPatch, WrittenCharacter } from './character-input.dto.js';
import { CharacterReader } from './character-reader.js';
import { type CharacterEvent, type CharacterRecord, newCharacter } from './character.record.js';
import { nextEntry } from '../../core/event-store/write.js';
import { presentOf } from '../../core/timeline/present.js';
import { profileWith } from './patch-character.js';
import { pupilsOf } from './teachers.js';

/** Writes characters: the profile, and with it the birth and First Death on the timeline. */
@Injectable()
export class CharactersService {
  constructor(
    private readonly eventStore: EventStore,
    private readonly timeline: TimelineStore,
    private readonly births: Births,
    private readonly references: ReferenceResolver,
    private readonly drafter: DeedDrafter,
    private readonly deeds: DeedWriter,
    private readonly reader: CharacterReader,
    private readonly dependents: Dependents,
  ) {}

  create(scope: Scope, input: CharacterInput): Promise<WrittenCharacter> {
    return this.eventStore.write(scope, async (tx) => {
      const slug = await freeSlug(tx.db, slugsOf(tx, 'character'), input);
      return this.store(
        tx,
        newCharacter(nextEntry(tx), input.name, slug, presentOf(tx.campaign)),
        input,
      );
    });
  }

  update(scope: Scope, idOrSlug: string, patch: CharacterPatch): Promise<WrittenCharacter> {
    return this.eventStore.write(scope, async (tx) => {
      const profile = await this.unchangedProfile(tx, idOrSlug);
      const { slug = profile.slug } = patch;
      if (![profile, ...profile.mergedFrom].some((own) => own.slug === slug))
        await freeSlug(tx.db, slugsOf(tx, 'character'), { ...profile, slug });
      return this.store(tx, profile, patch, profile);
    });
  }

  /** Their own deeds go with them, and so do the links of those they taught. */
  delete(scope: Scope, idOrSlug: string): Promise<void> {
    return this.eventStore.write(scope, async (tx) => {
      const { id, name } = await this.unchangedProfile(tx, idOrSlug);
      const life = await this.timeline.of(tx).lifeOf(id);
      const shared = life.filter(
        (deed) => ['beheading', 'prize'].includes(deed.facts.kind) || charactersIn(deed).length > 1,
      );
      await this.deeds.assertUnused(tx, name, shared);
      await this.dependents.release(tx, { noun: 'character', id, name });
      await this.deeds.apply(tx, { written: [], retracted: life }, false);

      const pupils = await pupilsOf(tx, id);
      const untaught = pupils.map((pupil): CharacterEvent => {
        const teachers = pupil.teachers.filter(({ character }) => character !== id);
        return { type: 'character.updated', data: { ...pupil, teachers } };
      });
      await tx.append([
        ...untaught,
        { type: 'character.deleted', data: { id } } satisfies CharacterEvent,
      ]);
    });
  }

  private async unchangedProfile(tx: WriteScope, idOrSlug: string): Promise<CharacterRecord> {
    const profile = await this.reader.profile(tx, idOrSlug);
    await assertUnchanged(tx, () => this.reader.find(tx, profile.id));
    return profile;
  }

  /** `stored` is there if the character is. */
  private async store(
    tx: WriteScope,
    before: CharacterRecord,
    patch: CharacterPatch,
    stored?: CharacterRecord,
  ): Promise<WrittenCharacter> {
    const teachers = (patch.teachers ?? []).map(({ character }) => character);
    const data = profileWith(
      before,
      patch,
      await this.references.lookUp(tx, 'character', teachers),
    );
    const { births, findings } = await this.births.of(tx, data, stored);
    await tx.append([
      { type: stored ? 'character.updated' : 'character.created', data } satisfies CharacterEvent,
    ]);

    const { written, retracted } = await this.firstDeathRevision(tx, data.id, patch);
    const revision = { written: [...births, ...written], retracted };
    const rejudged = await this.deeds.apply(tx, revision, patch.override ?? false);
    return { ...(await this.reader.find(tx, data.id)), rejudged, findings };
  }

  private async firstDeathRevision(
    tx: WriteScope,
    id: string,
    { firstDeath }: CharacterPatch,
  ): Promise<TimelineEdit> {
    const original =
      firstDeath === undefined ? undefined : await this.timeline.of(tx).firstDeathOf(id);
    if (!firstDeath) return { written: [], retracted: original ? [original] : [] };
    // Part of a profile is history, so a missing date is unknown and not the present.
    const date =
      firstDeath.date ?? (original && firstDeath.date === undefined ? undefined : UNKNOWN_DATE);
    const draft = await this.drafter.draft(
      tx,
      original ?? blankFirstDeath(id),
      { ...firstDeath, date },
      '/firstDeath',
    );
    return { written: [draft], retracted: [] };
  }
}
