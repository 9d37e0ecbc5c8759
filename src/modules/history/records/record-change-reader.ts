import { Injectable } from '@nestjs/common';
import { chunk } from 'es-toolkit';
import type { Scope } from '../../../core/auth/scope.js';
import type { Subject } from '../../../core/event-store/revisions/revision-outline.js';
import { DEED_PROSE, textsIn, type ProseKind } from '../../../core/prose/prose-kind.js';
import { ProseReader } from '../../../core/prose/prose-reader.js';
import { DeedKindRegistry } from '../../../domain/rules/deed-kind-registry.js';
import type { DeedKind } from '../../deeds/deed-kind.js';
import { RECORD_KINDS } from '../../record-kinds.js';
import type { RecordAction } from '../revision.dto.js';
import { toLesserRoleFields } from './lesser-role-fields.js';
import {
  diffFields,
  type ChangedRecord,
  type FieldValues,
  type RecordChange,
} from './record-change.js';
import { toFieldValues, type FieldContext } from './record-fields.js';
import { toRecordNames } from './record-names.js';
import { RecordStateLoader, type RecordStates } from './record-state-loader.js';
import type { RecordState } from './record-state.js';

/** How many records are in memory at once, each in two states. */
const BATCH_SIZE = 200;

/** Tells what revisions did to records, as far as the viewer may know. */
@Injectable()
export class RecordChangeReader {
  constructor(
    private readonly loader: RecordStateLoader,
    private readonly prose: ProseReader,
    private readonly kinds: DeedKindRegistry<DeedKind>,
  ) {}

  /** The history must list each of these records for the viewer. Keeps their order. */
  async read(scope: Scope, records: readonly ChangedRecord[]): Promise<RecordChange[]> {
    const changes: RecordChange[] = [];
    for (const batch of chunk(records, BATCH_SIZE))
      changes.push(...(await this.readBatch(scope, batch)));
    return changes;
  }

  private async readBatch(scope: Scope, wanted: readonly ChangedRecord[]): Promise<RecordChange[]> {
    const records = await this.loader.load(scope, wanted);
    const referencesOf = await this.loader.loadReferences(scope, records);
    const texts = records.flatMap(({ subject, before, after }) =>
      [before, after].flatMap((state) => proseIn(subject, state?.data).map(([, text]) => text)),
    );
    const show = await this.prose.prepare(scope, texts);

    const changes: RecordChange[] = [];
    for (const record of records) {
      const context = { scope, kinds: this.kinds, ...referencesOf(record) };
      const valuesIn = async (state: RecordState | undefined): Promise<FieldValues> => {
        if (!state) return {};
        const values = scope.viewer.reads('history')
          ? await toFieldValues(state, context)
          : await toLesserRoleFields(state, record.latest, context);
        const shown = proseIn(record.subject, values).map(
          ([field, text]) => [field, show(text).text || null] as const,
        );
        return { ...values, ...Object.fromEntries(shown) };
      };
      changes.push(
        toChange(record, await valuesIn(record.before), await valuesIn(record.after), context),
      );
    }
    return changes;
  }
}

function proseIn(subject: Subject, values: object = {}): [field: string, text: string][] {
  const kind: ProseKind | undefined =
    subject === 'deed' ? DEED_PROSE : RECORD_KINDS.find(({ name }) => name === subject);
  return kind ? textsIn(kind, values) : [];
}

function toChange(
  record: RecordStates,
  before: FieldValues,
  after: FieldValues,
  context: FieldContext,
): RecordChange {
  const { subject, id, revision, latest, events } = record;
  const { name, phrase } = toRecordNames(latest, context);
  const into = context.people.get(events.at(-1)?.mergedInto);
  const type = latest.subject === 'deed' ? latest.data.facts.kind : subject;
  const action = into ? 'merged' : actionOf(record);
  const fields = diffFields(before, after);
  return {
    ...{ revisionId: revision.id, subject, phrase, intoName: into?.name },
    record: { type, id, name, action, into: into?.id ?? null, fields },
  };
}

function actionOf({ before, after, events, revision }: RecordStates): RecordAction {
  if (!after) return 'deleted';
  if (!before) return 'created';
  const own = events.filter(({ sequence }) => sequence >= revision.firstSequence);
  return own.every(({ type }) => type === 'deed.rejudged') ? 'rejudged' : 'updated';
}
