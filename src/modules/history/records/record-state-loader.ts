import { Injectable } from '@nestjs/common';
import { groupBy, uniqBy } from 'es-toolkit';
import type { Scope } from '../../../core/auth/scope.js';
import { ReferenceMap } from '../../../core/references/reference-map.js';
import { ReferenceResolver } from '../../../core/references/reference-resolver.js';
import { DeedsRepository } from '../../deeds/deeds.repository.js';
import { DeedMasker } from '../../deeds/secrets/deed-masker.js';
import {
  PastRecordsRepository,
  type PastEvent,
  type PastRecord,
} from './past-records.repository.js';
import type { ChangedRecord } from './record-change.js';
import { isDeletion, toState, type RecordState } from './record-state.js';

const UUID = /[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}/g;

/** A changed record on both sides of its revision. A state is undefined where it did not exist. */
export interface RecordStates extends ChangedRecord {
  readonly before: RecordState | undefined;
  readonly after: RecordState | undefined;
  /** The state that names it: its last in the revision or, for a lesser role, its present one. */
  readonly latest: RecordState;
  /** The events that make up `after`. */
  readonly events: readonly PastEvent[];
}

export interface References {
  readonly people: ReferenceMap;
  readonly places: ReferenceMap;
}

/** Loads records as they were around a revision, and the names of what they refer to. */
@Injectable()
export class RecordStateLoader {
  constructor(
    private readonly repository: PastRecordsRepository,
    private readonly references: ReferenceResolver,
    private readonly deeds: DeedsRepository,
    private readonly masker: DeedMasker,
  ) {}

  async load(scope: Scope, records: readonly ChangedRecord[]): Promise<RecordStates[]> {
    const at = (sequenceIn: (revision: ChangedRecord['revision']) => number): PastRecord[] =>
      records.map(({ subject, id, revision }) => ({ subject, id, sequence: sequenceIn(revision) }));
    const earlier = await this.loadStates(
      scope,
      at(({ firstSequence }) => firstSequence - 1),
    );
    const later = await this.repository.findEvents(
      scope,
      at(({ lastSequence }) => lastSequence),
    );
    const sides = records.map((record, index) => {
      const events = later[index] ?? [];
      return { ...record, events, before: earlier[index], after: toState(record.subject, events) };
    });
    const latest = scope.viewer.reads('history')
      ? await this.loadLast(scope, sides)
      : await this.loadPresent(scope, records);
    return sides.flatMap((side, index) => {
      const state = latest[index];
      return state ? { ...side, latest: state } : [];
    });
  }

  /**
   * The Storyteller reads names as they were at each revision, those of deleted records too. A lesser
   * role reads only what it may read now.
   */
  async loadReferences(
    scope: Scope,
    records: readonly RecordStates[],
  ): Promise<(record: ChangedRecord) => References> {
    const named = records.flatMap(({ before, after, latest, events, revision }) => {
      const values = JSON.stringify([before, after, latest, events.at(-1)?.mergedInto]);
      return [...new Set(values.match(UUID))].map((id) => ({
        id,
        sequence: revision.lastSequence,
      }));
    });
    if (!scope.viewer.reads('history')) {
      const ids = named.map(({ id }) => id);
      const people = await this.references.lookUp(scope, 'character', ids);
      const places = await this.references.lookUp(scope, 'place', ids);
      return () => ({ people, places });
    }
    const wanted = uniqBy(named, ({ id, sequence }) => `${id} ${sequence}`);
    const found = groupBy(
      await this.repository.findReferences(scope, wanted),
      ({ sequence }) => sequence,
    );
    const byRevision = new Map<number, ReferenceMap>();
    return ({ revision: { lastSequence } }) => {
      const all =
        byRevision.get(lastSequence) ??
        new ReferenceMap(
          'character',
          new Map(found[lastSequence]?.map(({ id, slug, name }) => [id, { id, slug, name }])),
          new Map(),
        );
      byRevision.set(lastSequence, all);
      return { people: all, places: all };
    };
  }

  /** A record that one batch made and deleted has a state only between the two. */
  private async loadLast(
    scope: Scope,
    records: readonly Omit<RecordStates, 'latest'>[],
  ): Promise<(RecordState | undefined)[]> {
    const passing = records.filter(({ before, after }) => !before && !after);
    const states = await this.loadStates(
      scope,
      passing.map(({ subject, id, events }) => ({
        subject,
        id,
        sequence: (events.find(isDeletion)?.sequence ?? 1) - 1,
      })),
    );
    return records.map(({ before, after }) => after ?? before ?? states.shift());
  }

  /** Deeds come without the people who are hidden from the viewer. */
  private async loadPresent(
    scope: Scope,
    records: readonly ChangedRecord[],
  ): Promise<(RecordState | undefined)[]> {
    const { sequence } = scope.campaign;
    const states = await this.loadStates(
      scope,
      records.map(({ subject, id }) => ({ subject, id, sequence })),
    );
    const ids = records.filter(({ subject }) => subject === 'deed').map(({ id }) => id);
    const deeds =
      ids.length > 0 ? await this.masker.mask(scope, await this.deeds.findByIds(scope, ids)) : [];
    const masked = new Map(deeds.map((data) => [data.id, { subject: 'deed', data } as const]));
    return records.map(({ subject, id }, index) =>
      subject === 'deed' ? masked.get(id) : states[index],
    );
  }

  private async loadStates(
    scope: Scope,
    records: readonly PastRecord[],
  ): Promise<(RecordState | undefined)[]> {
    const events = await this.repository.findEvents(scope, records);
    return records.map(({ subject }, index) => toState(subject, events[index] ?? []));
  }
}
