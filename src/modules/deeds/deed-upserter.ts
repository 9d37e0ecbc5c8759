import { Injectable } from '@nestjs/common';
import type { PutReply } from '../../core/api/http/put-reply.js';
import type { Scope } from '../../core/auth/scope.js';
import { RecordUpserter } from '../../core/records/record-upserter.js';
import { ReferenceResolver } from '../../core/references/reference-resolver.js';
import type { Facts } from '../../domain/rules/facts.js';
import type { DeedKind } from './deed-kind.js';
import { DeedsRepository } from './deeds.repository.js';
import { DeedsService } from './deeds.service.js';
import type { DeedInput } from './dto/deed-input.dto.js';
import type { Deed } from './dto/deed.dto.js';

/** Records or amends the deed that a PUT names. */
@Injectable()
export class DeedUpserter {
  constructor(
    private readonly upserter: RecordUpserter,
    private readonly references: ReferenceResolver,
    private readonly repository: DeedsRepository,
    private readonly deeds: DeedsService,
  ) {}

  /** `character` is the id or slug in the path, for a route that has one. */
  put<Input extends DeedInput, Reply extends Deed>(
    scope: Scope,
    kind: DeedKind<Facts, Input, Reply>,
    name: string,
    input: Input,
    character?: string,
  ): Promise<PutReply<Reply>> {
    return this.upserter.put(scope, name, input, {
      noun: kind.name,
      hasSlugs: false,
      findStored: async (tx) => {
        const subjectId = await this.references.findId(tx, 'character', character);
        return this.repository.findById(tx, name, kind.name, subjectId);
      },
      read: (tx, id) => this.deeds.find(tx, id),
      create: (tx, named) => this.deeds.record(tx, kind, named, character),
      update: (tx, id, patch) => this.deeds.amend<Reply>(tx, id, toRepeatable(patch)),
    });
  }
}

/**
 * A null `date` would move the deed to the present on every run. Stating an annotation keeps a deed
 * that is otherwise unchanged from being judged again.
 */
function toRepeatable({ date, ...patch }: DeedInput): DeedInput {
  return { externalIds: {}, ...patch, ...(date && { date }) };
}
