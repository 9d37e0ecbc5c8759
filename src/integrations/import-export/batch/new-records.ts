import { newGroup, type GroupRecord } from '../../../modules/groups/group.record.js';
import { newPlace, type PlaceRecord } from '../../../modules/places/place.record.js';

/** `entry` is set when the group is stored. */
export function newImportedGroup(name: string, slug: string): GroupRecord {
  return { ...newGroup(0, name), slug };
}

/** `entry` is set when the place is stored. */
export function newImportedPlace(name: string, slug: string): PlaceRecord {
  return { ...newPlace(0, name), slug };
}
