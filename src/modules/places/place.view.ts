import type { Scope } from '../../core/auth/scope.js';
import { toNamedRecordView } from '../../core/records/named-record.view.js';
import type { Place } from './place.dto.js';
import type { PlaceRecord } from './place.record.js';

export function toPlaceView(scope: Scope, place: PlaceRecord): Place {
  const { holyGround, latitude, longitude, description } = place;
  return { ...toNamedRecordView(scope, place), holyGround, latitude, longitude, description };
}
