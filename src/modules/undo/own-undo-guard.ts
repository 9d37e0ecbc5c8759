import { Injectable } from '@nestjs/common';
import { compact, groupBy, minBy } from 'es-toolkit';
import { Problem } from '../../core/api/problems/problem.js';
import type { Scope } from '../../core/auth/scope.js';
import type { RecordName } from '../../core/records/record-tables.js';
import type { Viewer } from '../../core/visibility/viewer.js';
import { charactersIn, type Deed } from '../../domain/timeline/deed.js';
import { PUBLIC } from '../../domain/visibility.js';
import { assertMayChange } from '../chronicles/entries/entry-rules.js';
import type { EntryRecord } from '../chronicles/entries/entry.record.js';
import { assertOpen } from '../reports/patch-report.js';
import type { ReportRecord } from '../reports/report.record.js';
import { OwnUndoRepository } from './own-undo.repository.js';
import { changesTo, type Change } from './state.js';

/** An `undo-conflict` without its cause, which may be a secret from a player or a Watcher. */
export function redactedUndoConflict(): Problem {
  const detail =
    'Something has changed since, so this can no longer be undone. Make the change by hand, or ask the Storyteller.';
  return new Problem('undo-conflict', detail);
}

/** Keeps a player's or a Watcher's undo to what they could still see and change by hand. */
@Injectable()
export class OwnUndoGuard {
  constructor(private readonly repository: OwnUndoRepository) {}

  /** Runs `write` between the checks. A refusal after it rolls it back. */
  async around(
    scope: Scope,
    changes: readonly Change[],
    write: () => Promise<unknown>,
  ): Promise<void> {
    await this.assertSeen(scope, changes, 'now');
    await this.assertNothingFollows(scope, changesTo('deed', changes));
    await write();
    await this.assertSeen(scope, changes, 'target');
    // This comes last, so that a hidden record is refused as a deleted one is.
    for (const change of changes) assertWritable(scope.viewer, change);
  }

  /**
   * Refuses a record that is hidden along with another. One that is itself hidden can only be a
   * copy that the revision kept for the Storyteller, since a later hiding is an `Obstacle`.
   */
  private async assertSeen(
    scope: Scope,
    changes: readonly Change[],
    when: 'now' | 'target',
  ): Promise<void> {
    const records = changes.filter(
      (change) =>
        change.subject !== 'revision' &&
        change[when] &&
        scope.viewer.sees({ ...PUBLIC, ...change[when] }),
    );
    for (const [subject, group] of Object.entries(groupBy(records, ({ subject }) => subject))) {
      const ids = group.map(({ id }) => id);
      if (!(await this.repository.seesAll(scope, subject as RecordName, ids)))
        throw redactedUndoConflict();
    }
  }

  /** Otherwise a player could spend a point, roll with its help, and take the spending back. */
  private async assertNothingFollows(scope: Scope, changes: readonly Change[]): Promise<void> {
    const deeds = changes.map(({ now, target }) => (now ?? target) as unknown as Deed);
    const first = minBy(deeds, ({ entry }) => entry);
    if (!first) return;
    const ids = deeds.map(({ id }) => id);
    for (const character of new Set(deeds.flatMap(charactersIn))) {
      const isOwn = scope.viewer.plays(character);
      if (!isOwn || (await this.repository.hasActedSince(scope, character, first.entry, ids)))
        throw redactedUndoConflict();
    }
  }
}

function assertWritable(viewer: Viewer, { subject, id, now, target }: Change): void {
  if (subject === 'character' && !viewer.plays(id))
    throw new Problem('forbidden', 'You no longer play this character.');
  for (const state of compact([now, target])) {
    if (subject === 'entry') assertMayChange(viewer, state as EntryRecord);
    if (subject === 'report') assertOpen(state as ReportRecord);
  }
}
