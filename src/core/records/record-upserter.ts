import { Injectable } from '@nestjs/common';
import { isExternalName } from '../../domain/text/external-names.js';
import { isUuid } from '../../domain/text/slugs.js';
import { etagOf, matchesEtag } from '../api/http/etag.js';
import { PutReply } from '../api/http/put-reply.js';
import { Problem } from '../api/problems/problem.js';
import type { Scope } from '../auth/scope.js';
import { EventStore } from '../event-store/event-store.js';
import { assertKeepsName, toPatch, withName, type PutInput, type PutRecord } from './put-name.js';

/** A kind's own POST and PATCH, of which a PUT runs one. */
export interface PutWrites<Input, Reply> {
  create(scope: Scope, input: Input): Promise<Reply>;
  /** Checks `If-Match`, and appends nothing if the patch changes nothing. */
  update(scope: Scope, id: string, patch: Partial<Input>): Promise<Reply>;
}

export interface PutTarget<Input, Reply> extends PutWrites<Input, Reply> {
  readonly noun: string;
  readonly hasSlugs: boolean;
  /** Finds the record that the path names, among those that the writer sees. */
  findStored(scope: Scope): Promise<PutRecord | undefined>;
  read(scope: Scope, id: string): Promise<object>;
}

/** Adds or changes the record that a name leads to, for every kind of record and deed. */
@Injectable()
export class RecordUpserter {
  constructor(private readonly eventStore: EventStore) {}

  /** The look-up is made under the campaign's lock, so that two requests at once make one record. */
  async put<Input extends PutInput, Reply extends object>(
    scope: Scope,
    name: string,
    input: Input,
    target: PutTarget<Input, Reply>,
  ): Promise<PutReply<Reply>> {
    if (!isUuid(name)) assertKeepsName(name, input);
    const { record, isNew } = await this.eventStore.write(scope, async (tx) => {
      // This write stores the reply for a retry, so the one within it must not.
      const inner = { ...tx, write: { ...tx.write, idempotency: undefined } };
      const stored = await target.findStored(inner);
      const reply = stored
        ? update(inner, name, input, target, stored)
        : create(inner, name, input, target);
      return { record: await reply, isNew: !stored };
    });
    return new PutReply(record, isNew);
  }
}

function create<Input extends PutInput, Reply>(
  scope: Scope,
  name: string,
  input: Input,
  target: PutTarget<Input, Reply>,
): Promise<Reply> {
  const { noun, hasSlugs } = target;
  // An id is never the writer's to choose, since it could be a hidden or deleted record's.
  if (isUuid(name) || !(hasSlugs || isExternalName(name))) {
    const detail = `There is no ${noun} "${name}". To add one, name it ext:<tool>:<id>${hasSlugs ? ' or by a slug' : ''}.`;
    throw new Problem('not-found', detail);
  }
  if (scope.write.ifMatch !== undefined)
    throw new Problem(
      'precondition-failed',
      `There is no ${noun} "${name}" for If-Match to match.`,
    );
  return target.create(scope, withName(name, input));
}

async function update<Input extends PutInput, Reply>(
  scope: Scope,
  name: string,
  input: Input,
  target: PutTarget<Input, Reply>,
  stored: PutRecord,
): Promise<Reply> {
  const { ifNoneMatch } = scope.write;
  if (
    ifNoneMatch !== undefined &&
    matchesEtag(ifNoneMatch, etagOf(await target.read(scope, stored.id)))
  )
    throw new Problem('precondition-failed', `The ${target.noun} "${name}" exists already.`);
  return target.update(scope, stored.id, toPatch(name, input, stored));
}
