import type { ImportProblem } from '../../core/api/problems/import-problem.dto.js';
import { quote } from '../import-export/file-problems.js';

const MOST_NAMED = 10;

/** What finds no place in a campaign, told in one warning for each sort. */
export class OmissionReport {
  private readonly categories = new Map<string, Set<string>>();

  /** `what` reads on from "Left out", and `which` tells this one from the others of its sort. */
  add(what: string, which: string): void {
    this.categories.set(what, (this.categories.get(what) ?? new Set<string>()).add(which));
  }

  /** Something that belongs to an entity, and is told by that entity's name. */
  addPartOf(what: string, { name }: { name: string }): void {
    this.add(`the ${what} of`, quote(name));
  }

  problems(): ImportProblem[] {
    return [...this.categories].map(([what, all]) => {
      const more = all.size > MOST_NAMED ? ` and ${all.size - MOST_NAMED} more` : '';
      const detail = `Left out ${what}: ${[...all].slice(0, MOST_NAMED).join(', ')}${more}.`;
      return { row: null, column: null, severity: 'warning', code: 'left-out', detail };
    });
  }
}
