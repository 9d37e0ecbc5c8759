import { Injectable } from '@nestjs/common';
import { Problem } from '../../core/api/problems/problem.js';
import type { Scope, WriteScope } from '../../core/auth/scope.js';
import { EventStore } from '../../core/event-store/event-store.js';
import { OpenRevisions } from '../../core/event-store/revisions/open-revisions.js';
import type { RevisionEntity } from '../../core/event-store/revisions/revision.entity.js';
import { RevisionsRepository } from '../../core/event-store/revisions/revisions.repository.js';
import { withCause } from '../../core/event-store/write.js';
import { asRole } from '../../core/visibility/published-as.js';
import { madeCampaign } from '../../core/visibility/undo-access.js';
import type { Rejudged } from '../deeds/dto/deed.dto.js';
import { HistoryService } from '../history/history.service.js';
import { UndoChecks } from './checks/undo-checks.js';
import { ConflictExplainer } from './conflict-explainer.js';
import type { LaterLog } from './later-revisions.repository.js';
import { Obstacle, type Undo } from './obstacle.js';
import { OwnUndoGuard, redactedUndoConflict } from './own-undo-guard.js';
import { UndoPlanner } from './undo-planner.js';
import { UndoWriter } from './undo-writer.js';
import type { UndoRevision } from './undo.dto.js';

@Injectable()
export class UndoService {
  constructor(
    private readonly eventStore: EventStore,
    private readonly revisions: RevisionsRepository,
    private readonly openRevisions: OpenRevisions,
    private readonly planner: UndoPlanner,
    private readonly checks: UndoChecks,
    private readonly ownUndos: OwnUndoGuard,
    private readonly writer: UndoWriter,
    private readonly explainer: ConflictExplainer,
    private readonly history: HistoryService,
  ) {}

  /** Writes a revision that takes back the whole of this one, and gives the new revision. */
  undo(scope: Scope, id: string): Promise<UndoRevision> {
    const cause = { type: 'undo', revision: id.toLowerCase() } as const;
    return this.eventStore.write(withCause(scope, cause), async (tx) => {
      const openRevisionId = this.openRevisions.join(tx, tx.campaign.id).header.id;
      const revision = await this.findUndoable(tx, id);
      if (revision.id === openRevisionId)
        throw new Problem('undo-conflict', 'A batch cannot undo itself.');
      const later = { revision, lastSequence: tx.campaign.sequence, openRevisionId };
      const rejudged = await (tx.viewer.may('undoAnything')
        ? this.takeBack(tx, later)
        : this.takeBackOwn(tx, later));
      return { ...(await this.history.find(tx, openRevisionId)), rejudged };
    });
  }

  private async findUndoable(scope: Scope, id: string): Promise<RevisionEntity> {
    const { db, campaign, viewer } = scope;
    if (!viewer.may('undoAnything')) await this.assertMayUndo(scope, id);
    const revision = await this.revisions.find(db, campaign.id, id);
    if (!revision) throw Problem.notFound('revision', id);
    if (!madeCampaign(revision)) return revision;
    const detail = 'This revision made the campaign. To take that back, delete the campaign.';
    throw new Problem('undo-conflict', detail);
  }

  private async takeBack(tx: WriteScope, later: LaterLog): Promise<Rejudged[]> {
    try {
      return await this.write({ tx, later, changes: await this.planner.plan(tx, later) });
    } catch (error) {
      throw error instanceof Obstacle ? await this.explainer.explain(tx, later, error) : error;
    }
  }

  /** The checks must see hidden records too, so the reply has nothing of what they find. */
  private async takeBackOwn(own: WriteScope, later: LaterLog): Promise<Rejudged[]> {
    const tx = asRole(own, 'storyteller');
    try {
      const changes = await this.planner.plan(tx, later);
      await this.ownUndos.around(own, changes, () => this.write({ tx, later, changes }));
      return [];
    } catch (error) {
      throw error instanceof Obstacle ? redactedUndoConflict() : error;
    }
  }

  private write(undo: Undo): Promise<Rejudged[]> {
    return this.checks.around(undo, () => this.writer.write(undo));
  }

  private async assertMayUndo(scope: Scope, id: string): Promise<void> {
    const { undoable, undoneBy } = await this.history.find(scope, id, { limit: 1 });
    if (undoable) return;
    if (undoneBy) throw new Problem('undo-conflict', 'This has been undone already.');
    const detail =
      'Only a Storyteller can undo a roll, a duel, an action on someone else, or what your key wrote in another role.';
    throw new Problem('forbidden', detail);
  }
}
