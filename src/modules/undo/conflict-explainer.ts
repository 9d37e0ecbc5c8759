import { Injectable } from '@nestjs/common';
import { compact } from 'es-toolkit';
import { Problem } from '../../core/api/problems/problem.js';
import type { Scope } from '../../core/auth/scope.js';
import type { RevisionEntity } from '../../core/event-store/revisions/revision.entity.js';
import { HistoryService } from '../history/history.service.js';
import { LaterRevisionsRepository, type LaterLog } from './later-revisions.repository.js';
import type { Obstacle, Wording } from './obstacle.js';
import { PastStatesRepository } from './past-states.repository.js';
import { toMapKey, type StateKey } from './state.js';

/** Finds the later revision that caused an obstacle, and words the refusal that names it. */
@Injectable()
export class ConflictExplainer {
  constructor(
    private readonly revisions: LaterRevisionsRepository,
    private readonly states: PastStatesRepository,
    private readonly history: HistoryService,
  ) {}

  async explain(scope: Scope, later: LaterLog, { wording, clues }: Obstacle): Promise<Problem> {
    const { refusal } = clues;
    const cause = await this.findCause(scope, later, clues);
    // With no later revision to blame, the rules themselves have changed.
    if (!cause && refusal) return refusal;
    const what = [`${await this.toPhrase(scope, later, wording)}.`, refusal && toReason(refusal)];
    const refuse = (sentences: (string | undefined)[], revision?: string): Problem =>
      new Problem('undo-conflict', compact(sentences).join(' '), { ...refusal?.details, revision });
    if (!cause) return refuse(['A later revision', ...what]);
    if (cause.id === later.openRevisionId)
      return refuse(['An earlier operation of this batch', ...what]);
    if (clues.subject === 'revision' && clues.ids.includes(later.revision.id))
      return refuse([`The revision ${cause.id}`, ...what], cause.id);
    const { summary } = await this.history.find(scope, cause.id, { limit: 1 });
    const advice = `First undo that revision, ${cause.id}: ${summary}`;
    return refuse(['A later revision', ...what, advice], cause.id);
  }

  private async toPhrase(scope: Scope, later: LaterLog, wording: Wording): Promise<string> {
    const words: string[] = [];
    for (const part of wording)
      words.push(typeof part === 'string' ? part : await this.nameOf(scope, later, part));
    return words.reduce((text, word) => text + (word.startsWith(',') ? '' : ' ') + word);
  }

  private async nameOf(scope: Scope, later: LaterLog, { subject, id }: StateKey): Promise<string> {
    if (subject === 'campaign') return "the campaign's settings";
    if (subject === 'revision') return 'an undo that this one would reverse';
    return this.history.describeAt(scope, { subject, id, sequence: later.lastSequence });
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

/** A refusal of the timeline, without its advice to send `override`, which an undo does not take. */
function toReason({ message }: Problem): string {
  return message.replace(/ [^.]*send override: true[^.]*\.$/, '');
}
