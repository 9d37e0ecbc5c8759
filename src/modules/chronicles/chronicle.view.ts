import { toAnnotationsView } from '../../core/annotations/annotations.view.js';
import type { Page } from '../../core/api/paging/page.js';
import type { Scope } from '../../core/auth/scope.js';
import type { Unpresented } from '../../core/prose/prose-link.dto.js';
import { toCharacterPeriodViews, toPeriodView } from '../../core/records/period.dto.js';
import type { ReferenceMap } from '../../core/references/reference-map.js';
import { slugFor } from '../../core/slugs/slugs-by-audience.js';
import { toSecrecyView } from '../../core/visibility/known-to.js';
import { audienceOf } from '../../core/visibility/published-as.js';
import type { Assignment, Chronicle } from './chronicle.dto.js';
import type { AssignmentRow, ChronicleRow } from './chronicles.repository.js';

/** `people` has the Watchers, and the characters in any `knownTo`. */
export function toChronicleView(
  scope: Scope,
  row: ChronicleRow,
  people: ReferenceMap,
): Unpresented<Chronicle> {
  const { viewer } = scope;
  return {
    id: row.id,
    slug: slugFor(audienceOf(viewer), row),
    title: row.title,
    subject: row.subject,
    watchers: toCharacterPeriodViews(scope, row.watchers, people),
    ...toSecrecyView(viewer, row, people),
    ...toAnnotationsView(scope, row),
  };
}

export function toAssignmentPage(
  scope: Scope,
  rows: Page<AssignmentRow>,
  people: ReferenceMap,
): Page<Assignment> {
  const page = rows.map(({ watcher, subject, chronicle, ...period }) => ({
    watcher,
    subject,
    chronicle,
    ...toPeriodView(scope, period, people),
  }));
  if (scope.asOf !== null) page.uncertain = page.nodes.some(({ uncertain }) => uncertain);
  return page;
}
