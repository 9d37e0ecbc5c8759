import type { Scope } from '../../core/auth/scope.js';
import { toCharacterPeriodViews } from '../../core/records/period.dto.js';
import type { ReferenceMap } from '../../core/references/reference-map.js';
import type { Chronicle } from './chronicle.dto.js';
import type { ChronicleRow } from './chronicles.repository.js';

export function toChronicleView(
  { viewer }: Scope,
  row: ChronicleRow,
  people: ReferenceMap,
): Chronicle {
  const { id, slug, title, subject, visibility } = row;
  const watchers = toCharacterPeriodViews(viewer, row.watchers, people);
  return { id, slug, title, subject, watchers, visibility };
}
