import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import sql from 'sql-template-tag';
import { Dependents } from '../access/dependents.js';
import { Directory } from '../access/directory.js';
import { slugsOf } from '../access/records.js';
import type { Scope, WriteScope } from '../access/scope.js';
import { UNKNOWN_DATE } from '../dates/story-date.js';
import { DeedDrafter } from '../deeds/writing/deed-drafter.js';
import { DeedWriter } from '../deeds/writing/deed-writer.js';
import { blankFirstDeath } from '../deeds/writing/facts-from.js';
import { Log } from '../log/log.js';
import { freeSlug } from '../platform/database/slugs.js';
import { assertUnchanged } from '../platform/http/etag.js';
import type { Sheet } from '../rules/character-state.js';
import type { BirthFacts } from '../rules/facts.js';
import { gameOf } from '../rules/judge.js';
import type { Finding } from '../rules/ruleset.js';
import { createSheet } from '../rules/sheets/creation.js';
import { asTold, charactersIn, type PlacedDeed } from '../timeline/deed.js';
import type { Revision, Written } from '../timeline/revise.js';
import { RulesetRegistry } from '../timeline/ruleset-registry.js';
import { Timeline } from '../timeline/timeline.js';
import { birthOf, creationOf } from './birth.js';
import type { CharacterInput, CharacterPatch, WrittenCharacter } from './character-input.dto.js';
import { CharacterReader } from './character-reader.js';
import type { CharacterEvent } from './character.projection.js';
import { CHARACTER_RECORD, type CharacterRecord } from './character.table.js';
import { blankProfile, profileWith } from './profile.js';
import { hasLivingTeacher } from './teachers.js';

/** The fields from which a starting sheet is made. */
const SHEET_SOURCES = ['kind', 'born', 'sheetDate', 'statedSheet'] as const;

/** Writes characters: the profile, and with it the birth and First Death on the timeline. */
@Injectable()
export class CharactersService {
  constructor(
    private readonly log: Log,
    private readonly timeline: Timeline,
    private readonly rulesets: RulesetRegistry,
    private readonly directory: Directory,
    private readonly drafter: DeedDrafter,
    private readonly deeds: DeedWriter,
    private readonly reader: CharacterReader,
    private readonly dependents: Dependents,
  ) {}

  create(scope: Scope, input: CharacterInput): Promise<WrittenCharacter> {
    return this.log.write(scope, async (tx) => {
      const slug = await freeSlug(tx.db, slugsOf(tx, 'character'), input);
      return this.store(tx, blankProfile(tx, input.name, slug), input);
    });
  }

  update(scope: Scope, idOrSlug: string, patch: CharacterPatch): Promise<WrittenCharacter> {
    return this.log.write(scope, async (tx) => {
      const profile = await this.unchangedProfile(tx, idOrSlug);
      const { slug = profile.slug } = patch;
      if (slug !== profile.slug)
        await freeSlug(tx.db, slugsOf(tx, 'character'), { ...profile, slug });
      const birth = await this.timeline.of(tx).find(profile.id);
      return this.store(tx, profile, patch, birth as PlacedDeed<BirthFacts>);
    });
  }

  /** Their own deeds go with them, and so do the links of those they taught. */
  delete(scope: Scope, idOrSlug: string): Promise<void> {
    return this.log.write(scope, async (tx) => {
      const { id, name } = await this.unchangedProfile(tx, idOrSlug);
      const life = await this.timeline.of(tx).lifeOf(id);
      const shared = life.filter(
        (deed) => ['beheading', 'prize'].includes(deed.facts.kind) || charactersIn(deed).length > 1,
      );
      await this.deeds.assertUnused(tx, name, shared);
      await this.dependents.release(tx, { noun: 'character', id, name });
      await this.deeds.apply(tx, { written: [], retracted: life }, false);

      const pupils = await tx.db.rows<CharacterRecord>(sql`
        SELECT ${CHARACTER_RECORD} FROM characters c WHERE c.campaign_id = ${tx.campaign.id} AND c.id = ANY(ARRAY(
          SELECT pupil_id FROM teachings WHERE campaign_id = ${tx.campaign.id} AND teacher_id = ${id}))`);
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

  /** `birth` is there if the character is. */
  private async store(
    tx: WriteScope,
    before: CharacterRecord,
    patch: CharacterPatch,
    birth?: PlacedDeed<BirthFacts>,
  ): Promise<WrittenCharacter> {
    const teachers = (patch.teachers ?? []).map(({ character }) => character);
    const data = profileWith(before, patch, await this.directory.lookUp(tx, 'character', teachers));
    const { sheet, findings } = await this.startingSheet(
      tx,
      data,
      birth && { ...before, sheet: birth.facts.sheet },
    );
    const deed = birthOf(data, sheet);
    await tx.append([
      { type: birth ? 'character.updated' : 'character.created', data } satisfies CharacterEvent,
    ]);

    const births: Written[] =
      birth && isDeepStrictEqual(deed, asTold(birth)) ? [] : [{ deed, original: birth }];
    const { written, retracted } = await this.firstDeathRevision(tx, data.id, patch);
    const revision = { written: [...births, ...written], retracted };
    const rejudged = await this.deeds.apply(tx, revision, patch.override ?? false);
    return { ...(await this.reader.find(tx, data.id)), rejudged, findings };
  }

  private async startingSheet(
    tx: WriteScope,
    character: CharacterRecord,
    before?: CharacterRecord & { sheet: Sheet | null },
  ): Promise<{ sheet: Sheet | null; findings: Finding[] }> {
    if (character.kind === 'mortal') return { sheet: null, findings: [] };
    const rules = this.rulesets.rulesOf(tx.campaign);
    const game =
      (before && gameOf(rules.ruleset, before)) ??
      (await this.timeline.gamesOf(tx).newestWithRoom());
    const livingTeacher = await hasLivingTeacher(tx, character);
    const creation = { ...creationOf(rules, character, game), livingTeacher };
    // Only a correction makes the sheet again, so that a newer ruleset cannot change it unasked.
    const same = SHEET_SOURCES.every((field) =>
      isDeepStrictEqual(before?.[field], character[field]),
    );
    const sheet =
      (same && before?.sheet) || createSheet(rules.ruleset, character.statedSheet, creation);
    return { sheet, findings: rules.ruleset.budget?.(sheet, creation) ?? [] };
  }

  private async firstDeathRevision(
    tx: WriteScope,
    id: string,
    { firstDeath }: CharacterPatch,
  ): Promise<Revision> {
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
