import { Injectable } from '@nestjs/common';
import { Dependents, type CharacterMerge } from '../../../core/records/dependents.js';
import { ReferenceResolver } from '../../../core/references/reference-resolver.js';
import type { Scope, WriteScope } from '../../../core/auth/scope.js';
import { UNKNOWN_DATE } from '../../../domain/dates/story-date.js';
import { DeedWriter } from '../../deeds/deed-writer.js';
import { EventStore } from '../../../core/event-store/event-store.js';
import { Problem } from '../../../core/api/problems/problem.js';
import { mostSecret } from '../../../domain/visibility.js';
import type { PlacedDeed } from '../../../domain/timeline/deed.js';
import type { TimelineEdit } from '../../../domain/timeline/timeline-edit.js';
import { TimelineStore } from '../../../core/timeline/timeline-store.js';
import { Births } from '../birth-planner.js';
import type { MergeInput, WrittenCharacter } from '../character-input.dto.js';
import { CharacterReader } from '../character-reader.js';
import type { CharacterEvent, CharacterRecord } from '../character.record.js';
import { pupilsOf } from '../teachers.js';
import { mergedDeed, obstacleIn } from './merged-deed.js';
import { mergedProfile, retaught } from './merge-profiles.js';

/** Makes one character of two records. */
@Injectable()
export class MergeService {
  constructor(
    private readonly eventStore: EventStore,
    private readonly timeline: TimelineStore,
    private readonly references: ReferenceResolver,
    private readonly births: Births,
    private readonly deeds: DeedWriter,
    private readonly reader: CharacterReader,
    private readonly dependents: Dependents,
  ) {}

  merge(scope: Scope, idOrSlug: string, input: MergeInput): Promise<WrittenCharacter> {
    return this.eventStore.write(scope, async (tx) => {
      const from = await this.reader.profile(tx, idOrSlug);
      const named = await this.references.lookUp(tx, 'character', [input.into]);
      const into = await this.reader.profile(tx, named.required(input.into, '/into').id);
      const merger = mergerOf(from, into);
      const data = mergedProfile(from, into, merger);
      const { births, findings } = await this.births.of(tx, data, into);
      const { written, retracted } = await this.revisionOf(tx, merger);
      const revision = { written: [...births, ...written], retracted };
      const rejudged = await this.deeds.apply(tx, revision, input.override ?? false);

      await this.dependents.follow(tx, merger);
      const pupils = (await pupilsOf(tx, from.id)).filter(({ id }) => id !== into.id);
      const changed = [data, ...pupils.map((pupil) => retaught(pupil, merger))];
      await tx.append([
        { type: 'character.deleted', data: { id: from.id } } satisfies CharacterEvent,
        ...changed.map((data): CharacterEvent => ({ type: 'character.updated', data })),
      ]);
      return { ...(await this.reader.find(tx, into.id)), rejudged, findings };
    });
  }

  private async revisionOf(tx: WriteScope, merger: CharacterMerge): Promise<TimelineEdit> {
    const stored = this.timeline.of(tx);
    const life = await stored.lifeOf(merger.from);
    const cause = life.map((deed) => obstacleIn(deed, merger)).find(Boolean);
    if (cause) {
      const deeds = life.filter((deed) => obstacleIn(deed, merger) === cause);
      throw new Problem('merge-conflict', cause, {
        conflicts: await this.deeds.toConflicts(tx, deeds),
      });
    }
    const waking = await stored.firstDeathOf(merger.into);
    const goes = (deed: PlacedDeed): boolean =>
      deed.facts.kind === 'birth' || repeats(deed, waking);
    const kept = life.filter((deed) => !goes(deed));
    return {
      written: kept.map((original) => ({ deed: mergedDeed(original, merger), original })),
      retracted: life.filter(goes),
    };
  }
}

function mergerOf(from: CharacterRecord, into: CharacterRecord): CharacterMerge {
  if (from.id === into.id)
    throw Problem.ofField('invalid-request', '/into', 'These are one record already.');
  if (into.kind === 'mortal' && from.kind !== 'mortal') {
    const detail = `${into.name} is a mortal and ${from.name} is not. Merge them the other way round.`;
    throw new Problem('merge-conflict', detail);
  }
  const covered = mostSecret(from.visibility, into.visibility) === into.visibility;
  return { from: from.id, into: into.id, secrecy: covered ? 'public' : from.visibility };
}

/** A First Death that both records tell, and to which this one adds nothing. */
function repeats({ facts, date, place, notes }: PlacedDeed, kept: PlacedDeed | undefined): boolean {
  if (facts.kind !== 'first-death' || kept?.facts.kind !== 'first-death') return false;
  const details = [
    [place, kept.place],
    [facts.manner, kept.facts.manner],
    [notes, kept.notes],
  ];
  const sameDate = [kept.date.value, UNKNOWN_DATE.value].includes(date.value);
  return sameDate && details.every(([own, other]) => own === null || own === other);
}
