import { Injectable } from '@nestjs/common';
import type { Scope } from '../../core/auth/scope.js';
import { assertMayPublish, publishingRefused } from '../../core/records/authorship.js';
import { ReferenceResolver } from '../../core/references/reference-resolver.js';
import { seenAs } from '../../core/visibility/published-as.js';
import { isMoreOpen } from '../../domain/visibility.js';
import { ChronicleAuthorshipRepository } from './chronicle-authorship.repository.js';
import { isSameLink } from './chronicle-rules.js';
import type { ChronicleRecord, Watch } from './chronicle.record.js';

/** Keeps a Watcher's change to a chronicle from publishing what other keys wrote in it. */
@Injectable()
export class ChronicleAuthorship {
  constructor(
    private readonly repository: ChronicleAuthorshipRepository,
    private readonly references: ReferenceResolver,
  ) {}

  async assertMayChange(
    scope: Scope,
    before: ChronicleRecord,
    after: ChronicleRecord,
  ): Promise<void> {
    if (scope.viewer.may('disposeOfOthersRecords')) return;
    const openedAt = await this.findOpeningField(scope, before, after);
    if (openedAt) {
      await assertMayPublish(scope, 'chronicle', before, openedAt);
      if (await this.repository.hasPublicEntryByAnotherKey(scope, before.id))
        throw publishingRefused('an entry of this chronicle', openedAt);
    }

    // An assignment that is hidden from the writer is left out, since a refusal would reveal it.
    const seen = await this.references.lookUp(
      scope,
      'character',
      before.watchers.map(({ character }) => character),
    );
    const published = before.watchers.filter(
      (watch) =>
        scope.viewer.sees(watch) &&
        seen.get(watch.character) !== null &&
        (isOpened(watch, before, after) ||
          (openedAt && watch.visibility === 'public' && holds(after, watch))),
    );
    if (published.length === 0) return;
    const history = await this.repository.listAssignmentHistory(scope, before.id);
    const writerOf = (watch: Watch): string | undefined =>
      history[history.findLastIndex((state) => !holds(state, watch)) + 1]?.author;
    if (published.some((watch) => writerOf(watch) !== scope.write.author))
      throw publishingRefused("a Watcher's assignment", openedAt ?? '/watchers');
  }

  /** The pointer of the field whose change shows the chronicle to more readers, if any. */
  private async findOpeningField(
    scope: Scope,
    before: ChronicleRecord,
    after: ChronicleRecord,
  ): Promise<string | undefined> {
    if (isMoreOpen(after.visibility, before.visibility)) return '/visibility';
    if (after.visibility !== 'public' || after.subjectId === before.subjectId) return undefined;
    const subjects = [before.subjectId, after.subjectId];
    const known = await this.references.lookUp(seenAs(scope, 'public'), 'character', subjects);
    return !known.get(before.subjectId) && known.get(after.subjectId) ? '/subject' : undefined;
  }
}

type Assignments = Pick<ChronicleRecord, 'watchers'>;

function holds({ watchers }: Assignments, watch: Watch): boolean {
  return watchers.some((one) => isSameLink(one, watch) && one.visibility === watch.visibility);
}

/** Whether a more open assignment of the same Watcher takes this one's place, whatever its dates. */
function isOpened(watch: Watch, before: Assignments, after: Assignments): boolean {
  const replaces = (one: Watch): boolean =>
    one.character === watch.character &&
    isMoreOpen(one.visibility, watch.visibility) &&
    !holds(before, one);
  return !holds(after, watch) && after.watchers.some(replaces);
}
