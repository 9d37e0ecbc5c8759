import { Injectable } from '@nestjs/common';
import { toDateView } from '../../core/api/fields/date.js';
import { Problem, type Conflict } from '../../core/api/problems/problem.js';
import type { Scope, WriteScope } from '../../core/auth/scope.js';
import type { ReferenceMap } from '../../core/references/reference-map.js';
import { ReferenceResolver } from '../../core/references/reference-resolver.js';
import { TimelineStore } from '../../core/timeline/timeline-store.js';
import { DeedKindRegistry } from '../../domain/rules/deed-kind-registry.js';
import { Refusal } from '../../domain/rules/refusal.js';
import { charactersIn, describeDeed, type Deed } from '../../domain/timeline/deed.js';
import { mentionedIn } from '../../domain/timeline/mention.js';
import {
  TimelineConflict,
  isRejection,
  newDeedIds,
  type TimelineEdit,
} from '../../domain/timeline/timeline-edit.js';
import { LIMITS } from '../../platform/limits.js';
import type { DeedKindName, Rejudged } from './dto/deed.dto.js';
import { redactedConflict } from './redacted-conflict.js';
import { toChangeView, withCharacterNames } from './verdict.view.js';

/** Applies an edit to the timeline, and fills in characters' names in the result or the error. */
@Injectable()
export class DeedWriter {
  constructor(
    private readonly kinds: DeedKindRegistry,
    private readonly timeline: TimelineStore,
    private readonly references: ReferenceResolver,
  ) {}

  async apply(tx: WriteScope, edit: TimelineEdit, override: boolean): Promise<Rejudged[]> {
    if (edit.written.length + edit.retracted.length === 0) return [];
    const rejudged = await this.timeline.apply(tx, edit, override).catch(async (error: unknown) => {
      throw await this.toProblem(tx, edit, error);
    });
    if (!tx.viewer.reads('affectedDeeds')) return [];
    const deeds = rejudged.map(({ deed }) => deed);
    const people = await this.lookUpPeople(tx, deeds);
    return rejudged.map(({ deed, changes, warnings, rulesetVersion }) => ({
      ...this.toConflict(deed, people),
      kind: deed.facts.kind as DeedKindName,
      changes: changes.map((change) => toChangeView(change, people)),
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

  /** Summarises the first few deeds for the `conflicts` of a problem. */
  async toConflicts(scope: Scope, deeds: readonly Deed[]): Promise<Conflict[]> {
    const shown = deeds.slice(0, LIMITS.listLength);
    const people = await this.lookUpPeople(scope, shown);
    return shown.map((deed) => this.toConflict(deed, people));
  }

  private async toProblem(scope: Scope, edit: TimelineEdit, error: unknown): Promise<unknown> {
    if (!isRejection(error)) return error;
    const deeds = error instanceof TimelineConflict ? error.deeds : [];
    const named = [...deeds.flatMap(charactersIn), ...mentionedIn(error.message)];
    const people = await this.references.lookUp(scope, 'character', named);
    const detail = withCharacterNames(error.message, people);
    if (error instanceof Refusal) {
      const errors = error.details.errors?.map((flaw) => ({
        ...flaw,
        detail: withCharacterNames(flaw.detail, people),
      }));
      return new Problem(error.code, detail, { ...error.details, errors });
    }
    if (!scope.viewer.reads('affectedDeeds')) return redactedConflict();

    // A new deed is refused with the write, so its id could not be looked up.
    const unsaved = newDeedIds(edit);
    const stored = deeds.filter(({ id }) => !unsaved.has(id));
    const conflicts = (stored.length > 0 ? stored : deeds).map((deed) =>
      this.toConflict(deed, people),
    );
    return new Problem('timeline-conflict', detail, { conflicts });
  }

  private lookUpPeople(scope: Scope, deeds: readonly Deed[]): Promise<ReferenceMap> {
    return this.references.lookUp(scope, 'character', deeds.flatMap(charactersIn));
  }

  private toConflict(deed: Deed, people: ReferenceMap): Conflict {
    const summary = withCharacterNames(describeDeed(this.kinds, deed), people);
    return { id: deed.id, kind: deed.facts.kind, date: toDateView(deed.date), summary };
  }
}
