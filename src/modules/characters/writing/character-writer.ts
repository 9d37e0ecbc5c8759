import { Injectable } from '@nestjs/common';
import type { WriteScope } from '../../../core/auth/scope.js';
import { RecordDependents } from '../../../core/records/record-dependents.js';
import { ReferenceResolver } from '../../../core/references/reference-resolver.js';
import { SlugAssigner } from '../../../core/slugs/slug-assigner.js';
import { toSlugChange } from '../../../core/slugs/slug-change.js';
import { TimelineRepository } from '../../../core/timeline/timeline.repository.js';
import { sameOnceStored } from '../../../domain/json/clone-json.js';
import { joinProse } from '../../../domain/prose/passages.js';
import { DeedKindRegistry } from '../../../domain/rules/deed-kind-registry.js';
import { charactersIn } from '../../../domain/timeline/deed.js';
import { DeedWriter } from '../../deeds/deed-writer.js';
import type { CharacterPatch, WriteEffects } from '../character-input.dto.js';
import {
  charactersInPatch,
  DISGUISE_KEPT,
  opensDisguise,
  patchCharacter,
} from '../character-rules.js';
import { CHARACTERS, type CharacterEvent, type CharacterRecord } from '../character.record.js';
import { CharactersRepository } from '../characters.repository.js';
import { BirthPlanner } from './birth-planner.js';
import { DeathPlanner } from './death-planner.js';
import { mergeProfiles, replaceTeacher, toMerge } from './merge-characters.js';
import { MergePlanner } from './merge-planner.js';

/** Stores a character's profile together with their birth and deaths on the timeline. */
@Injectable()
export class CharacterWriter {
  constructor(
    private readonly deedKinds: DeedKindRegistry,
    private readonly characters: CharactersRepository,
    private readonly timeline: TimelineRepository,
    private readonly births: BirthPlanner,
    private readonly references: ReferenceResolver,
    private readonly deaths: DeathPlanner,
    private readonly merges: MergePlanner,
    private readonly deeds: DeedWriter,
    private readonly dependents: RecordDependents,
    private readonly slugs: SlugAssigner,
  ) {}

  async save(
    tx: WriteScope,
    type: 'character.created' | 'character.updated',
    before: CharacterRecord,
    patch: CharacterPatch,
  ): Promise<WriteEffects> {
    const people = await this.references.lookUp(tx, 'character', charactersInPatch(patch));
    const stored = type === 'character.updated' ? before : undefined;
    const patched = patchCharacter(tx, before, patch, people);
    const asked = { ...patched, kind: patch.kind ?? this.births.impliedKind(tx, before, patched) };
    const keepsDisguise = patch.knownTo === undefined && opensDisguise(before, asked);
    const profile = keepsDisguise ? { ...asked, knownTo: [] } : asked;
    const change = toSlugChange(profile, stored, patch.slug);
    const data = await this.slugs.assign(tx, CHARACTERS, change);
    const { writes, findings } = await this.births.plan(tx, data, stored);
    if (stored && data.visibility !== stored.visibility) {
      await this.dependents.beforeVisibilityChange(tx, {
        id: data.id,
        from: stored.visibility,
        to: data.visibility,
      });
    }
    if (!stored || !sameOnceStored(stored, data))
      await tx.append([{ type, data } satisfies CharacterEvent]);

    const { written, retracted } = await this.deaths.plan(tx, data, patch);
    const edit = { written: [...writes, ...written], retracted };
    const override = patch.override ?? patch.died?.override ?? false;
    const rejudged = await this.deeds.apply(tx, edit, override);
    const warnings = written.flatMap((draft) => draft.warnings);
    return {
      rejudged,
      findings,
      warnings: keepsDisguise ? [...warnings, DISGUISE_KEPT] : warnings,
    };
  }

  /** Also retracts the character's own deeds, and removes the character from their pupils. */
  async delete(tx: WriteScope, { id, name }: CharacterRecord): Promise<void> {
    const life = await this.timeline.findByCharacter(tx, id);
    const shared = life.filter(
      (deed) => this.deedKinds.rulesFor(deed.facts).blocksDeletion || charactersIn(deed).length > 1,
    );
    await this.deeds.assertUnused(tx, name, shared);
    await this.dependents.beforeDelete(tx, { noun: 'character', id, name });
    await this.deeds.apply(tx, { written: [], retracted: life }, false);

    const pupils = await this.characters.findPupils(tx, id);
    const updates = pupils.map((pupil): CharacterEvent => {
      const teachers = pupil.teachers.filter(({ character }) => character !== id);
      return { type: 'character.updated', data: { ...pupil, teachers } };
    });
    await tx.append([
      ...updates,
      { type: 'character.deleted', data: { id } } satisfies CharacterEvent,
    ]);
    await this.dependents.afterCharacterDelete(tx, id);
  }

  /** Makes one character of two, with the deeds, pupils and other records of both. */
  async merge(
    tx: WriteScope,
    from: CharacterRecord,
    into: CharacterRecord,
    override: boolean,
  ): Promise<WriteEffects> {
    const merge = toMerge(from, into);
    const merged = mergeProfiles(from, into, merge);
    const { writes, findings } = await this.births.plan(tx, merged, into);
    const { written, retracted, note } = await this.merges.plan(tx, from, into, merge);
    const edit = { written: [...writes, ...written], retracted };
    const rejudged = await this.deeds.apply(tx, edit, override);
    const warnings = await this.dependents.beforeMerge(tx, merge);

    const pupils = await this.characters.findPupils(tx, from.id);
    const others = pupils.filter(({ id }) => id !== into.id);
    const storytellerNotes = joinProse([merged.storytellerNotes, note]);
    const updated = [
      { ...merged, storytellerNotes },
      ...others.map((pupil) => replaceTeacher(pupil, merge)),
    ];
    await tx.append([
      { type: 'character.deleted', data: { id: from.id } } satisfies CharacterEvent,
      ...updated.map((data): CharacterEvent => ({ type: 'character.updated', data })),
    ]);
    warnings.push(...(await this.dependents.afterMerge(tx, merge)));
    return { rejudged, findings, warnings };
  }
}
