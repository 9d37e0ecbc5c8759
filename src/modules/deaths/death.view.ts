import { toDateView } from '../../core/api/fields/date.js';
import type { ReferenceMap } from '../../core/references/reference-map.js';
import type { DeathRow } from './death-row.js';
import type { DeathSummary } from './death-summary.dto.js';

export function toDeathSummary(
  { id, kind, date, place, visibility, manner, cause, killer }: DeathRow,
  people: ReferenceMap,
  places: ReferenceMap,
): DeathSummary {
  const named = { place: places.get(place), manner, cause, killer: people.get(killer) };
  return { id, kind, date: toDateView(date), visibility, ...named };
}
