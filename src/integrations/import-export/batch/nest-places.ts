import { checkParent } from '../../../modules/places/place-rules.js';
import type { PlaceRecord } from '../../../modules/places/place.record.js';
import { LIMITS } from '../../../platform/limits.js';
import type { ImportDraft } from './import-draft.js';
import type { ItemChange } from './item-change.js';

/** The parent that an item gives its place. */
export interface ParentLink {
  readonly change: ItemChange;
  readonly id: string;
  readonly parentId: string | null;
  /** False if the place is new and the item does not say whether it is holy ground. */
  readonly keepsHolyGround: boolean;
}

type Places = ImportDraft['places'];

/**
 * Gives places their parents, by the rules of a request. Call it once every place is in the draft,
 * since a parent may come later in the file. A refusal is reported against the field `parent`.
 */
export function nestPlaces({ places }: ImportDraft, links: readonly ParentLink[]): void {
  const accepted = new Map<string, ParentLink>();
  for (const link of links) {
    const { change, id, parentId } = link;
    const place = places.get(id);
    if (!place || place.parentId === parentId) continue;
    change.check('parent', checkParent(id, toIds(listChain(places, parentId)), 1));
    if (change.failed) continue;
    places.put(change, { ...place, parentId });
    change.markUpdated();
    accepted.set(id, link);
  }
  if (accepted.size === 0) return;

  for (const id of new Set([...places.stored.keys(), ...places.changed.keys()])) {
    const chain = listChain(places, id);
    // A place that is moved takes the places within it along, which can put those too deep.
    const violation = checkParent(id, toIds(chain.slice(1)), 1);
    const cause = violation && chain.find((one) => accepted.has(one.id));
    if (cause) accepted.get(cause.id)?.change.check('parent', violation);

    const [place] = chain;
    const source = chain.find((one) => accepted.get(one.id)?.keepsHolyGround ?? true);
    if (place && source && source !== place)
      places.changed.set(id, { ...place, holyGround: source.holyGround });
  }
}

/** A place and those around it, the nearest first, up to one level more than is allowed. */
function listChain(places: Places, id: string | null): PlaceRecord[] {
  const chain: PlaceRecord[] = [];
  // The parent's id may be that of a place which was merged into another.
  const find = (key: string | null): PlaceRecord | undefined =>
    key === null ? undefined : (places.get(key) ?? places.findByIdOrSlug(key));
  let place = find(id);
  while (place && chain.push(place) <= LIMITS.placeDepth) place = find(place.parentId);
  return chain;
}

function toIds(places: readonly PlaceRecord[]): string[] {
  return places.map(({ id }) => id);
}
