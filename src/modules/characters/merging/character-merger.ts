import { Injectable } from '@nestjs/common';
import { partition } from 'es-toolkit';
import { Problem } from '../../../core/api/problems/problem.js';
import type { WriteScope } from '../../../core/auth/scope.js';
import { RecordDependents, type CharacterMerge } from '../../../core/records/record-dependents.js';
import { UNKNOWN_DATE } from '../../../domain/dates/story-date.js';
import type { PlacedDeed } from '../../../domain/timeline/deed.js';
import type { TimelineEdit } from '../../../domain/timeline/timeline-edit.js';
import { mostSecret } from '../../../domain/visibility.js';
import { DeedWriter } from '../../deeds/deed-writer.js';
import { BirthPlanner } from '../birth-planner.js';
import type { WriteEffects } from '../character-input.dto.js';
import type { CharacterEvent, CharacterRecord } from '../character.record.js';
import { CharactersRepository } from '../characters.repository.js';
import { mergeProfiles, replaceTeacher } from './merge-profiles.js';
import { findMergeConflict, mergeDeed } from './merge-deed.js';
import { DeedKindRegistry } from '../../../domain/rules/deed-kind-registry.js';
import { TimelineRepository } from '../../../core/timeline/timeline.repository.js';

/** Makes one character of two, with the deeds, pupils and other records of both. */
@Injectable()
export class CharacterMerger {
  constructor(
    private readonly deedKinds: DeedKindRegistry,
    private readonly characters: CharactersRepository,
    private readonly timeline: TimelineRepository,
    private readonly births: BirthPlanner,
    private readonly deeds: DeedWriter,
    private readonly dependents: RecordDependents,
  ) {}

  async merge(
    tx: WriteScope,
    from: CharacterRecord,
    into: CharacterRecord,
    override: boolean,
  ): Promise<WriteEffects> {
    const merge = toMerge(from, into);
    const merged = mergeProfiles(from, into, merge);
    const { writes, findings } = await this.births.plan(tx, merged, into);
    const { written, retracted } = await this.moveDeeds(tx, merge);
    const edit = { written: [...writes, ...written], retracted };
    const rejudged = await this.deeds.apply(tx, edit, override);
    await this.dependents.beforeMerge(tx, merge);

    const pupils = (await this.characters.findPupils(tx, from.id)).filter(
      ({ id }) => id !== into.id,
    );
    const updated = [merged, ...pupils.map((pupil) => replaceTeacher(pupil, merge))];
    await tx.append([
      { type: 'character.deleted', data: { id: from.id } } satisfies CharacterEvent,
      ...updated.map((data): CharacterEvent => ({ type: 'character.updated', data })),
    ]);
    return { rejudged, findings };
  }

  private async moveDeeds(tx: WriteScope, merge: CharacterMerge): Promise<TimelineEdit> {
    const life = await this.timeline.findByCharacter(tx, merge.from);
    const reason = life.map((deed) => findMergeConflict(deed, merge)).find(Boolean);
    if (reason) {
      const deeds = life.filter((deed) => findMergeConflict(deed, merge) === reason);
      const conflicts = await this.deeds.toConflicts(tx, deeds);
      throw new Problem('merge-conflict', reason, { conflicts });
    }

    const firstDeath = await this.timeline.findFirstDeath(tx, merge.into);
    const [retracted, kept] = partition(
      life,
      (deed) => deed.facts.kind === 'birth' || repeatsFirstDeath(deed, firstDeath),
    );
    const written = kept.map((original) => ({
      deed: mergeDeed(this.deedKinds, original, merge),
      original,
    }));
    return { written, retracted };
  }
}

function toMerge(from: CharacterRecord, into: CharacterRecord): CharacterMerge {
  if (from.id === into.id)
    throw Problem.ofField('invalid-request', '/into', 'These are one record already.');
  if (into.kind === 'mortal' && from.kind !== 'mortal') {
    const detail = `${into.name} is a mortal and ${from.name} is not. Merge them the other way round.`;
    throw new Problem('merge-conflict', detail);
  }
  const staysHidden = mostSecret(from.visibility, into.visibility) === into.visibility;
  return { from: from.id, into: into.id, secrecy: staysHidden ? 'public' : from.visibility };
}

/** Whether a deed is a First Death that adds nothing to the First Death that is kept. */
function repeatsFirstDeath(deed: PlacedDeed, kept: PlacedDeed | undefined): boolean {
  const { facts, date, place, notes } = deed;
  if (facts.kind !== 'first-death' || kept?.facts.kind !== 'first-death') return false;
  const details = [
    [place, kept.place],
    [facts.manner, kept.facts.manner],
    [notes, kept.notes],
  ];
  const sameDate = [kept.date.value, UNKNOWN_DATE.value].includes(date.value);
  return sameDate && details.every(([own, other]) => own === null || own === other);
}
