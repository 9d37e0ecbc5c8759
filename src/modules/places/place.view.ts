import type { Scope } from '../../core/auth/scope.js';
import type { Unpresented } from '../../core/prose/prose-link.dto.js';
import { toAliasViews } from '../../core/records/alias.dto.js';
import { findAliasAt } from '../../core/records/alias.js';
import { toNamedRecordView } from '../../core/records/named-record.view.js';
import type { ReferenceMap } from '../../core/references/reference-map.js';
import type { Place } from './place.dto.js';
import type { PlaceRecord } from './place.record.js';

/** `parents` has only the places that the viewer sees, so a hidden parent reads as none. */
export function toPlaceView(
  scope: Scope,
  place: PlaceRecord,
  parents: ReferenceMap,
  people: ReferenceMap,
): Unpresented<Place> {
  const { viewer, asOf } = scope;
  const aliases = place.aliases.filter((alias) => viewer.sees(alias));
  const aliasAtDate = asOf === null ? undefined : findAliasAt(aliases, asOf);
  const { holyGround, latitude, longitude, description } = place;
  return {
    ...toNamedRecordView(scope, place, people),
    nameAtDate: aliasAtDate?.name ?? place.name,
    aliases: toAliasViews(scope, aliases, people),
    parent: parents.get(place.parentId),
    holyGround,
    latitude,
    longitude,
    description,
  };
}
