import { Injectable } from '@nestjs/common';
import { ReferenceResolver } from '../../core/references/reference-resolver.js';
import type { ReferenceMap } from '../../core/references/reference-map.js';
import type { Scope, WriteScope } from '../../core/auth/scope.js';
import { toDateView } from '../../core/api/fields/date.js';
import { LIMITS } from '../../platform/limits.js';
import { Problem, type Conflict } from '../../core/api/problems/problem.js';
import { Refusal } from '../../domain/rules/refusal.js';
import { charactersIn, type Deed } from '../../domain/timeline/deed.js';
import { mentionedIn } from '../../domain/timeline/mention.js';
import { describe } from '../../domain/timeline/placing/conflicts.js';
import type { TimelineEdit } from '../../domain/timeline/timeline-edit.js';
import { TimelineConflict } from '../../domain/timeline/timeline-conflict.js';
import { TimelineStore } from '../../core/timeline/timeline-store.js';
import type { DeedKind, Rejudged } from './dto/deed.dto.js';
import { changeView, withCharacterNames } from './verdict.view.js';

/** Applies a revision to the timeline, and puts names to what comes back. */
@Injectable()
export class DeedWriter {
  constructor(
    private readonly timeline: TimelineStore,
    private readonly references: ReferenceResolver,
  ) {}

  async apply(tx: WriteScope, revision: TimelineEdit, override: boolean): Promise<Rejudged[]> {
    if (revision.written.length + revision.retracted.length === 0) return [];
    const rejudged = await this.timeline
      .apply(tx, revision, override)
      .catch(async (error: unknown) => {
        throw await this.explained(tx, revision, error);
      });
    if (!tx.viewer.reads('affectedDeeds')) return [];
    const people = await this.peopleIn(
      tx,
      rejudged.map(({ deed }) => deed),
    );
    return rejudged.map(({ deed, changes, warnings, rulesetVersion }) => ({
      ...briefOf(deed, people),
      kind: deed.facts.kind as DeedKind,
      changes: changes.map((change) => changeView(change, people)),
      warnings: warnings.map((warning) => withCharacterNames(warning, people)),
      rulesetVersion,
    }));
  }

  /** Refuses to delete the record called `name` while these deeds name it. */
  async assertUnused(scope: Scope, name: string, deeds: readonly Deed[]): Promise<void> {
    if (deeds.length === 0) return;
    const count = deeds.length === 1 ? 'A deed names' : `${deeds.length} deeds name`;
    throw new Problem('in-use', `${count} ${name}. Amend or retract what is listed first.`, {
      conflicts: await this.toConflicts(scope, deeds),
    });
  }

  /** The first of these deeds, as a problem lists them. */
  async toConflicts(scope: Scope, deeds: readonly Deed[]): Promise<Conflict[]> {
    const shown = deeds.slice(0, LIMITS.listLength);
    const people = await this.peopleIn(scope, shown);
    return shown.map((deed) => briefOf(deed, people));
  }

  private async explained(
    scope: Scope,
    { written }: TimelineEdit,
    error: unknown,
  ): Promise<unknown> {
    if (!(error instanceof TimelineConflict || error instanceof Refusal)) return error;
    const deeds = error instanceof TimelineConflict ? error.deeds : [];
    const people = await this.peopleIn(scope, deeds, mentionedIn(error.message));
    const detail = withCharacterNames(error.message, people);
    if (error instanceof Refusal) {
      const errors = error.details.errors?.map((flaw) => ({
        ...flaw,
        detail: withCharacterNames(flaw.detail, people),
      }));
      return new Problem(error.code, detail, { ...error.details, errors });
    }
    if (!scope.viewer.reads('affectedDeeds')) {
      // What stands in the way may be a secret.
      return new Problem(
        'timeline-conflict',
        'This does not fit the timeline. Ask the Storyteller.',
        { conflicts: [] },
      );
    }

    // A new deed is refused with the write, so its id would lead nowhere.
    const unsaved = new Set(written.flatMap(({ deed, original }) => (original ? [] : deed.id)));
    const stored = deeds.filter(({ id }) => !unsaved.has(id));
    const conflicts = (stored.length > 0 ? stored : deeds).map((deed) => briefOf(deed, people));
    return new Problem('timeline-conflict', detail, { conflicts });
  }

  private peopleIn(
    scope: Scope,
    deeds: readonly Deed[],
    more: readonly string[] = [],
  ): Promise<ReferenceMap> {
    return this.references.lookUp(scope, 'character', [...deeds.flatMap(charactersIn), ...more]);
  }
}

function briefOf(deed: Deed, people: ReferenceMap): Conflict {
  const { id, facts, date } = deed;
  return {
    id,
    kind: facts.kind,
    date: toDateView(date),
    summary: withCharacterNames(describe(deed), people),
  };
}
