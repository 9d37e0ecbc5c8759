import { Injectable } from '@nestjs/common';
import { toDateView } from '../../core/api/fields/date.js';
import { type Conflict, Problem, type ProblemCode } from '../../core/api/problems/problem.js';
import type { WriteScope } from '../../core/auth/scope.js';
import {
  type CharacterMerge,
  type RecordDeletion,
  RecordDependent,
} from '../../core/records/record-dependents.js';
import { ReferenceResolver } from '../../core/references/reference-resolver.js';
import { formatList } from '../../domain/text/format.js';
import { restrictTo, secrecyOf } from '../../domain/visibility.js';
import { LIMITS } from '../../platform/limits.js';
import { statusOf } from './duel-status.js';
import type { DuelRecord } from './duel.entity.js';
import type { DuelEvent } from './duel.events.js';
import { DuelsRepository } from './duels.repository.js';

const FOUGHT_TOGETHER = 'Both are in one duel, so they cannot be one character.';
const STILL_FIGHTING = 'One of them is in an open duel. End or abandon it first.';

@Injectable()
export class DuelDependent extends RecordDependent {
  constructor(
    private readonly references: ReferenceResolver,
    private readonly repository: DuelsRepository,
  ) {
    super();
  }

  async beforeDelete(tx: WriteScope, { noun, id, name }: RecordDeletion): Promise<void> {
    const duels = await (noun === 'character'
      ? this.repository.findByFighter(tx, id)
      : this.repository.findByPlace(tx, id));
    const count = duels.length === 1 ? 'A duel names' : `${duels.length} duels name`;
    await this.assertNone(tx, duels, 'in-use', `${count} ${name}. Delete what is listed first.`);
  }

  /** The bout and the exchanges keep the merged character's former id, which still resolves. */
  async beforeMerge(tx: WriteScope, { from, into, secrecy }: CharacterMerge): Promise<void> {
    const duels = await this.repository.findByFighter(tx, from);
    const shared = duels.filter(({ fighterIds }) => fighterIds.includes(into));
    await this.assertNone(tx, shared, 'merge-conflict', FOUGHT_TOGETHER);
    const open = duels.filter((duel) => statusOf(duel) === 'open');
    await this.assertNone(tx, open, 'merge-conflict', STILL_FIGHTING);
    await tx.append(
      duels.map(({ id, fighterIds, ...duel }): DuelEvent => ({
        type: 'duel.updated',
        data: {
          id,
          fighterIds: fighterIds.map((fighter) => (fighter === from ? into : fighter)),
          ...restrictTo(secrecyOf(duel), secrecy),
        },
      })),
    );
  }

  private async assertNone(
    tx: WriteScope,
    duels: readonly DuelRecord[],
    code: ProblemCode,
    detail: string,
  ): Promise<void> {
    if (duels.length === 0) return;
    const shown = duels.slice(0, LIMITS.listLength);
    const characterIds = shown.flatMap(({ fighterIds }) => fighterIds);
    const people = await this.references.lookUp(tx, 'character', characterIds);
    const conflicts = shown.map(({ id, date, fighterIds }): Conflict => {
      const names = people.all(fighterIds).map(({ name }) => name);
      const summary = `the duel of ${formatList(names)} (${date.label})`;
      return { id, kind: 'duel', date: toDateView(date), summary };
    });
    throw new Problem(code, detail, { conflicts });
  }
}
