import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import { Problem } from '../../../core/api/problems/problem.js';
import type { WriteScope } from '../../../core/auth/scope.js';
import type { CharacterMerge } from '../../../core/records/record-dependents.js';
import { TimelineRepository } from '../../../core/timeline/timeline.repository.js';
import { findCharacterSecrecy } from '../../../core/visibility/character-secrecy.repository.js';
import { joinProse } from '../../../domain/prose/passages.js';
import { DeedKindRegistry } from '../../../domain/rules/deed-kind-registry.js';
import { killerIn } from '../../../domain/rules/facts.js';
import { withoutPlacement, type Deed, type PlacedDeed } from '../../../domain/timeline/deed.js';
import type { DeedWrite, TimelineEdit } from '../../../domain/timeline/timeline-edit.js';
import {
  isWithin,
  PUBLIC,
  secrecyOfNature,
  seenByAll,
  type Secrecy,
} from '../../../domain/visibility.js';
import { DeedWriter } from '../../deeds/deed-writer.js';
import { isSameButForAnnotations } from '../../deeds/new-deed.js';
import type { CharacterRecord } from '../character.record.js';
import { foldDeaths, isSameDeath, type FoldedDeath } from './fold-deaths.js';
import { findMergeConflict, mergeDeed } from './merge-characters.js';

export interface MergeEdit extends TimelineEdit {
  /** A paragraph for `storytellerNotes`, with the tags, sources and fields that merged deaths could not keep. */
  readonly note: string | null;
}

/** A death that both characters have. `stays` is the stored deed that `deed` amends. */
interface Repeat extends FoldedDeath {
  readonly stays: PlacedDeed;
  readonly dropped: PlacedDeed;
}

/** Decides which deeds a merge of two characters rewrites or retracts. `BirthPlanner` updates the kept birth. */
@Injectable()
export class MergePlanner {
  constructor(
    private readonly deedKinds: DeedKindRegistry,
    private readonly timeline: TimelineRepository,
    private readonly deeds: DeedWriter,
  ) {}

  async plan(
    tx: WriteScope,
    from: CharacterRecord,
    into: CharacterRecord,
    merge: CharacterMerge,
  ): Promise<MergeEdit> {
    const life = await this.timeline.findByCharacter(tx, from.id);
    const reason = life.map((deed) => findMergeConflict(deed, merge)).find(Boolean);
    if (reason) {
      const deeds = life.filter((deed) => findMergeConflict(deed, merge) === reason);
      throw await this.toProblem(tx, reason, deeds);
    }

    const [ownFirstDeath, ownDeath] = ['first-death', 'death'].map((kind) =>
      life.find(({ facts }) => facts.kind === kind),
    );
    const keptFirstDeath = await this.timeline.findFirstDeath(tx, into.id);
    const firstDeath = await this.fold(tx, merge, ownFirstDeath, keptFirstDeath);
    const death = await this.fold(tx, merge, ownDeath, await this.timeline.findFatal(tx, into.id));
    await assertWakingsStayHidden(tx, from, into, merge, firstDeath?.deed);

    const repeats = [firstDeath, death].filter((repeat) => repeat !== undefined);
    const folded = repeats.flatMap(({ stays, dropped }) => [stays, dropped]);
    const births = life.filter(({ facts }) => facts.kind === 'birth');
    const moved = life
      .filter((deed) => !births.includes(deed) && !folded.includes(deed))
      .map((original) => ({ deed: mergeDeed(this.deedKinds, original, merge), original }));
    return {
      written: [...moved, ...repeats.flatMap(toWrites)],
      retracted: [...births, ...repeats.map(({ dropped }) => dropped)],
      note: joinProse(repeats.map(({ note }) => note)),
    };
  }

  /** Two deaths that differ are no repeat, and are left for the timeline to refuse. */
  private async fold(
    tx: WriteScope,
    merge: CharacterMerge,
    ofFrom: PlacedDeed | undefined,
    ofInto: PlacedDeed | undefined,
  ): Promise<Repeat | undefined> {
    if (!ofFrom || ofFrom.facts.kind !== ofInto?.facts.kind) return undefined;
    // If the death of `into` has the `override` that an immortal's needs, the one that stays has it.
    const moved = {
      ...mergeDeed(this.deedKinds, ofFrom, merge),
      override: ofFrom.override || ofInto.override,
    };
    const pair = [withoutPlacement(ofInto), moved] as const;
    if (!isSameDeath(pair)) return undefined;
    const killerIds = pair.map(({ facts }) => killerIn(facts));
    const folded = foldDeaths(pair, await findCharacterSecrecy(tx, killerIds));
    if (!folded) {
      const reason =
        'Both have this death, but with different secrets, and one deed would reveal a secret or hide what is known. Give both the same facts and secrecy, or retract one.';
      throw await this.toProblem(tx, reason, [ofFrom, ofInto]);
    }
    const [stays, dropped] = folded.deed.id === ofInto.id ? [ofInto, ofFrom] : [ofFrom, ofInto];
    return { ...folded, stays, dropped };
  }

  private async toProblem(tx: WriteScope, reason: string, deeds: Deed[]): Promise<Problem> {
    const conflicts = await this.deeds.toConflicts(tx, deeds);
    return new Problem('merge-conflict', reason, { conflicts });
  }
}

function toWrites({ deed, stays }: Repeat): DeedWrite[] {
  const before = withoutPlacement(stays);
  if (isDeepStrictEqual(before, deed)) return [];
  return [{ deed, original: stays, onlyAnnotates: isSameButForAnnotations(before, deed) }];
}

/**
 * A hidden deed that made an immortal of a character also hides all that they did as one, and that
 * would come to light if the merged character were known as an immortal.
 */
async function assertWakingsStayHidden(
  tx: WriteScope,
  from: CharacterRecord,
  into: CharacterRecord,
  merge: CharacterMerge,
  foldedFirstDeath: Secrecy | undefined,
): Promise<void> {
  const people = await findCharacterSecrecy(tx, [from.id, into.id]);
  const [ofFrom, ofInto] = [people.get(from.id)?.waking, people.get(into.id)?.waking];
  const waking = into.kind === 'immortal' ? null : (foldedFirstDeath ?? ofInto ?? ofFrom);
  const knowers = secrecyOfNature({ ...into, waking });
  const revealed = [
    !isWithin(seenByAll(knowers, merge.secrecy), ofFrom ?? PUBLIC) && from,
    !isWithin(knowers, ofInto ?? PUBLIC) && into,
  ].find(Boolean);
  if (!revealed) return;
  const detail = `A hidden First Death or awakening keeps secret that ${revealed.name} is an immortal, and the merge would reveal that. Reveal the deed first.`;
  throw new Problem('merge-conflict', detail);
}
