import { Injectable } from '@nestjs/common';
import { compact, groupBy, minBy, uniq, xor } from 'es-toolkit';
import { isHiddenField } from '../../core/annotations/secret-fields.js';
import { Problem } from '../../core/api/problems/problem.js';
import type { Scope } from '../../core/auth/scope.js';
import type { RecordName } from '../../core/records/record-tables.js';
import { charactersIn, type Deed } from '../../domain/timeline/deed.js';
import { PUBLIC } from '../../domain/visibility.js';
import { assertMayChange } from '../chronicles/entries/entry-rules.js';
import type { EntryRecord } from '../chronicles/entries/entry.record.js';
import type { Rejudged } from '../deeds/dto/deed.dto.js';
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
    write: () => Promise<Rejudged[]>,
  ): Promise<void> {
    await this.assertSeen(scope, changes, 'now');
    if (changesSecretField(scope, changes)) throw redactedUndoConflict();
    const hiddenIds = await this.assertNothingSeenFollows(scope, changesTo('deed', changes));
    const rejudged = await write();
    if (rejudged.some(({ id }) => hiddenIds.has(id))) throw redactedUndoConflict();
    await this.assertSeen(scope, changes, 'target');
    // This comes last, so that a hidden record is refused as a deleted one is.
    for (const change of changes) await this.assertWritable(scope, change);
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

  /**
   * Otherwise a player could spend a point, roll with its help, and take the spending back. Returns
   * the ids of the hidden deeds that follow: a refusal would tell of one, so only a new verdict causes it.
   */
  private async assertNothingSeenFollows(
    scope: Scope,
    changes: readonly Change[],
  ): Promise<Set<string>> {
    const deeds = changes.map(({ now, target }) => (now ?? target) as unknown as Deed);
    const first = minBy(deeds, ({ entry }) => entry);
    if (!first) return new Set();
    const characters = uniq(deeds.flatMap(charactersIn));
    const ownIds = new Set(deeds.map(({ id }) => id));
    const since = await this.repository.listDeedsSince(scope, characters, first.entry);
    const later = since.filter(({ id }) => !ownIds.has(id));
    if (
      !characters.every((id) => scope.viewer.plays(id)) ||
      later.some(({ isSeen }) => isSeen) ||
      (await this.repository.isInOpenDuel(scope, characters))
    )
      throw redactedUndoConflict();
    return new Set(later.map(({ id }) => id));
  }

  private async assertWritable(scope: Scope, { subject, id, now, target }: Change): Promise<void> {
    if (subject === 'character' && !scope.viewer.plays(id))
      throw new Problem('forbidden', 'You no longer play this character.');
    for (const state of compact([now, target])) {
      if (subject === 'entry') assertMayChange(scope.viewer, state as EntryRecord);
      if (subject === 'report') await this.assertSeemsOpen(scope, state as ReportRecord);
    }
  }

  /** A report that was confirmed as a hidden beheading still reads as open. */
  private async assertSeemsOpen(scope: Scope, report: ReportRecord): Promise<void> {
    const isSeen = await this.repository.seesAll(scope, 'deed', compact([report.beheadingId]));
    assertOpen(isSeen ? report : { ...report, beheadingId: null });
  }
}

/** A field may have been made secret since the revision wrote it. */
function changesSecretField(scope: Scope, changes: readonly Change[]): boolean {
  const listSecrets = (when: 'now' | 'target'): string[] =>
    changes
      .flatMap((change) => Object.entries(change[when]?.fields ?? {}))
      .flatMap((field) => (isHiddenField(scope, field[0]) ? JSON.stringify(field) : []));
  return xor(listSecrets('now'), listSecrets('target')).length > 0;
}
