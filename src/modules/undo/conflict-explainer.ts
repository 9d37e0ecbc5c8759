import { Injectable } from '@nestjs/common';
import { Problem } from '../../core/api/problems/problem.js';
import type { Scope } from '../../core/auth/scope.js';
import type { RevisionEntity } from '../../core/event-store/revisions/revision.entity.js';
import { HistoryService } from '../history/history.service.js';
import { LaterRevisionsRepository, type LaterLog } from './later-revisions.repository.js';
import type { Obstacle } from './obstacle.js';
import { PastStatesRepository } from './past-states.repository.js';
import { toMapKey } from './state.js';

/** Finds the later revision that caused an obstacle, and words the refusal that names it. */
@Injectable()
export class ConflictExplainer {
  constructor(
    private readonly revisions: LaterRevisionsRepository,
    private readonly states: PastStatesRepository,
    private readonly history: HistoryService,
  ) {}

  async explain(scope: Scope, later: LaterLog, { message, clues }: Obstacle): Promise<Problem> {
    const { refusal } = clues;
    const cause = await this.findCause(scope, later, clues);
    // With no later revision to blame, the rules themselves have changed.
    if (!cause) return refusal ?? new Problem('undo-conflict', `A later revision ${message}.`);
    const { summary } = await this.history.find(scope, cause.id);
    const sentences = [
      `The later revision ${cause.id} ${message}.`,
      refusal?.message,
      `That revision is: ${summary}`,
      clues.subject !== 'revision' && 'Undo it first.',
    ];
    const details = { ...refusal?.details, revision: cause.id };
    return new Problem('undo-conflict', sentences.filter(Boolean).join(' '), details);
  }

  private async findCause(
    scope: Scope,
    later: LaterLog,
    { subject, ids, isCause }: Obstacle['clues'],
  ): Promise<RevisionEntity | undefined> {
    const keys = ids.map((id) => ({ subject, id }));
    const candidates = await this.revisions.listWriting(scope, later, subject, ids);
    for (const candidate of isCause ? candidates : []) {
      const before = await this.states.findAt(scope, keys, candidate.firstSequence - 1);
      const after = await this.states.findAt(scope, keys, candidate.lastSequence);
      const caused = keys
        .map(toMapKey)
        .some((key) => isCause?.(before.get(key)?.state ?? null, after.get(key)?.state ?? null));
      if (caused) return candidate;
    }
    return candidates[0] ?? this.revisions.findLastWriting(scope, later, subject);
  }
}
