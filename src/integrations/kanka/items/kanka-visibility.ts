import type { ImportProblem } from '../../../core/api/problems/import-problem.dto.js';
import type { StoryDate } from '../../../domain/dates/story-date.js';
import { defaultForPlan } from '../../../domain/timeline/plans.js';
import { mostSecret, type Visibility } from '../../../domain/visibility.js';
import type { ItemChange } from '../../import-export/batch/item-change.js';
import { quote } from '../../import-export/file-problems.js';
import type { ImportQuery } from '../../import-export/import-export.dto.js';
import type { Privacy } from '../reading/parse-entity.js';
import { fileWarning, listFirst } from './omission-report.js';

const HIDDEN_BY_DEFAULT =
  "Everything that this import adds is the Storyteller's alone, since Kanka's export does not say what its roles hide. To publish all that Kanka does not mark as private, import with visibility=public and, if it is already stored, overwrite=true.";

/** Decides who sees each thing that an import from Kanka writes. */
export class KankaVisibility {
  /** The visibility of a new thing that Kanka does not mark as private. */
  readonly level: Visibility;
  private readonly stayHidden = new Set<string>();
  private readonly unstated = new Set<string>();

  constructor(
    private readonly query: Pick<ImportQuery, 'visibility' | 'overwrite'>,
    private readonly present: StoryDate | null,
  ) {
    this.level = query.visibility ?? 'storyteller';
  }

  /**
   * A stored thing is hidden only if Kanka marks it as private. It is revealed only with
   * `overwrite`, since the Storyteller may have hidden it on purpose.
   */
  of({ isPrivate }: Privacy, stored = this.level): Visibility {
    if (isPrivate) return 'storyteller';
    return this.query.overwrite && isMoreSecret(stored, this.level) ? this.level : stored;
  }

  /** The same as `of`, and warns under the owner's name if the thing stays hidden. */
  merge(owner: { name: string }, thing: Privacy, stored: Visibility | undefined): Visibility {
    const visibility = this.of(thing, stored);
    if (!thing.isPrivate) this.warnIfHidden(owner, visibility);
    return visibility;
  }

  /** The same as `merge`, except that what lies after the present is a plan, and is never revealed. */
  mergeDated(
    change: ItemChange,
    thing: Privacy & { name: string },
    date: StoryDate,
    stored: { date: StoryDate; visibility: Visibility } | undefined,
  ): Visibility {
    if (thing.isPrivate || !defaultForPlan(this.present, date)) {
      return this.merge(thing, thing, stored?.visibility);
    }
    const plan = defaultForPlan(this.present, date, stored?.date);
    if (plan) change.warn(null, 'planned', plan.warning);
    return plan?.visibility ?? stored?.visibility ?? 'storyteller';
  }

  warnIfHidden({ name }: { name: string }, visibility: Visibility): void {
    if (isMoreSecret(visibility, this.level)) this.stayHidden.add(quote(name));
  }

  /** Notes a family that gains a hidden member, who may or may not be private in Kanka. */
  noteUnstated({ name }: { name: string }): void {
    if (this.level !== 'storyteller') this.unstated.add(quote(name));
  }

  problems(): ImportProblem[] {
    const detail = `Kanka's export does not say which members of a family are private, so only the Storyteller sees those of ${listFirst(this.unstated)}. To reveal them, set their visibility in the group.`;
    const unstated = this.unstated.size > 0 ? [fileWarning('hidden-by-default', detail)] : [];
    return [...this.warnOfHidden(), ...unstated];
  }

  private warnOfHidden(): ImportProblem[] {
    const { visibility, overwrite } = this.query;
    if (!visibility) return [fileWarning('hidden-by-default', HIDDEN_BY_DEFAULT)];
    if (this.stayHidden.size === 0) return [];
    const advice = overwrite
      ? 'Their chronicles hide other entries, so reveal those chronicles yourself.'
      : 'To reveal all of it, add overwrite=true.';
    const detail = `What is hidden here stays so, though Kanka shows it: all or part of ${listFirst(this.stayHidden)}.`;
    return [fileWarning('stays-hidden', `${detail} ${advice}`)];
  }
}

export function isMoreSecret(one: Visibility, other: Visibility): boolean {
  return mostSecret(one, other) !== other;
}
