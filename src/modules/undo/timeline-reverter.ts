import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import { keyBy, union } from 'es-toolkit';
import { Problem } from '../../core/api/problems/problem.js';
import type { Judged } from '../../core/timeline/events/deed.events.js';
import { TimelineRepository } from '../../core/timeline/timeline.repository.js';
import { NO_ANNOTATIONS } from '../../domain/annotations.js';
import { groupToMap } from '../../domain/objects.js';
import type { Deed, Outcome, PlacedDeed } from '../../domain/timeline/deed.js';
import type { DeedWrite, TimelineEdit } from '../../domain/timeline/timeline-edit.js';
import { DeedWriter } from '../deeds/deed-writer.js';
import type { Rejudged } from '../deeds/dto/deed.dto.js';
import { LaterRevisionsRepository } from './later-revisions.repository.js';
import { Obstacle, type Undo } from './obstacle.js';
import { PastStatesRepository } from './past-states.repository.js';
import { ReversedTransfersRepository } from './reversed-transfers.repository.js';
import { changesTo, SETTINGS, toMapKey, type Change } from './state.js';

/** Puts deeds back as they were, in one edit of the timeline, which judges later deeds again. */
@Injectable()
export class TimelineReverter {
  constructor(
    private readonly timeline: TimelineRepository,
    private readonly deeds: DeedWriter,
    private readonly states: PastStatesRepository,
    private readonly revisions: LaterRevisionsRepository,
    private readonly transfers: ReversedTransfersRepository,
  ) {}

  async revert(undo: Undo): Promise<Rejudged[]> {
    const changes = changesTo('deed', undo.changes);
    if (changes.length === 0) return [];
    const edit = await this.toEdit(undo, changes);
    try {
      return await this.deeds.apply(undo.tx, edit, false);
    } catch (error) {
      throw error instanceof Problem ? await this.toObstacle(undo, error) : error;
    }
  }

  private async toEdit({ tx, later }: Undo, changes: readonly Change[]): Promise<TimelineEdit> {
    const { revision } = later;
    const storedIds = changes.flatMap(({ id, now }) => (now ? id : []));
    const stored = keyBy(await this.timeline.findByIds(tx, storedIds), ({ id }) => id);
    const isLast =
      !(await this.revisions.findLastWriting(tx, later, 'deed')) &&
      (await this.hasSameOptions(tx, later));
    const judgedIds = union(
      changes.flatMap(({ id, target }) => (target ? id : [])),
      isLast ? await this.states.listRejudgedIds(tx, revision) : [],
    );
    const judged = await this.states.findJudgedAt(tx, judgedIds, revision.firstSequence - 1);
    return {
      written: changes.flatMap(({ id, now, target }) =>
        target ? toWrite(target as unknown as Deed, now, stored[id], judged.get(id)) : [],
      ),
      retracted: changes.flatMap(({ id, target }) => (target ? [] : (stored[id] ?? []))),
      restores: {
        outcomes: isLast ? new Map([...judged].map(([id, one]) => [id, toOutcome(one)])) : null,
        reversed: groupToMap(await this.transfers.list(tx, revision), ({ deedId }) => deedId),
      },
    };
  }

  /** Options can change while no beheading stands, and an old verdict is then out of date. */
  private async hasSameOptions(tx: Undo['tx'], { revision }: Undo['later']): Promise<boolean> {
    const versions = await this.states.findAt(tx, [SETTINGS], revision.firstSequence - 1);
    return isDeepStrictEqual(versions.get(toMapKey(SETTINGS))?.state?.options, tx.campaign.options);
  }

  /** A refusal that names no deed comes from the rules of the Gathering and the Prize. */
  private async toObstacle({ tx }: Undo, refusal: Problem): Promise<Obstacle> {
    const deeds = refusal.details.conflicts ?? (await this.timeline.findByKind(tx, 'prize'));
    const ids = deeds.map(({ id }) => id);
    return new Obstacle(['changed the timeline'], { subject: 'deed', ids, refusal });
  }
}

function toWrite(deed: Deed, now: object | null, original?: PlacedDeed, was?: Judged): DeedWrite {
  const onlyAnnotates =
    !isDeepStrictEqual(deed, now) &&
    isDeepStrictEqual({ ...deed, ...NO_ANNOTATIONS }, { ...now, ...NO_ANNOTATIONS });
  return { deed, original, onlyAnnotates, casualties: was && { dies: was.dies, games: was.games } };
}

function toOutcome({ verdict, rulesetVersion, parts }: Judged): Outcome {
  const states = Object.fromEntries(parts.map(({ characterId, state }) => [characterId, state]));
  return { verdict, rulesetVersion, states };
}
