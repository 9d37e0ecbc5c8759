import type { ImportProblem } from '../../../core/api/problems/import-problem.dto.js';
import { quote } from '../../import-export/file-problems.js';

const MOST_NAMED = 10;

/** Collects what the import leaves out, and gives one warning for each category. */
export class OmissionReport {
  private readonly categories = new Map<string, Set<string>>();

  /** `what` is the category, worded to follow "Left out". `which` names the omitted thing. */
  add(what: string, which: string): void {
    this.categories.set(what, (this.categories.get(what) ?? new Set<string>()).add(which));
  }

  /** Adds a part of an entity, listed under the entity's name. */
  addPartOf(what: string, { name }: { name: string }): void {
    this.add(`the ${what} of`, quote(name));
  }

  addRemoved(which: string): void {
    this.add('what was deleted or merged here, which missing=create brings back', which);
  }

  problems(): ImportProblem[] {
    return [...this.categories].map(([what, all]) =>
      fileWarning('left-out', `Left out ${what}: ${listFirst(all)}.`),
    );
  }
}

export function listFirst(names: ReadonlySet<string>): string {
  const more = names.size > MOST_NAMED ? ` and ${names.size - MOST_NAMED} more` : '';
  return [...names].slice(0, MOST_NAMED).join(', ') + more;
}

export function fileWarning(code: string, detail: string): ImportProblem {
  return { row: null, column: null, severity: 'warning', code, detail };
}
