import type { Scope } from '../../core/auth/scope.js';
import type { Unpresented } from '../../core/prose/prose-link.dto.js';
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
  const { holyGround, latitude, longitude, description } = place;
  return {
    ...toNamedRecordView(scope, place, people),
    parent: parents.get(place.parentId),
    holyGround,
    latitude,
    longitude,
    description,
  };
}
