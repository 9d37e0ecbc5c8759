import { newImportedPlace } from '../../import-export/batch/new-records.js';
import type { ItemChange } from '../../import-export/batch/item-change.js';
import { nestPlaces, type ParentLink } from '../../import-export/batch/nest-places.js';
import { ValueMerger } from '../../import-export/batch/value-merger.js';
import { quote } from '../../import-export/file-problems.js';
import type { KankaEntity } from '../reading/parse-entity.js';
import { isHoly } from './infer-traits.js';
import type { KankaImportContext } from './kanka-import-context.js';
import type { KankaItem } from './kanka-item.js';
import type { RecordMerger } from './record-merger.js';

/** Builds an item for each location, and then puts the places within each other. */
export class PlaceItemBuilder {
  private readonly changes = new Map<KankaEntity, ItemChange>();

  constructor(
    private readonly context: KankaImportContext,
    private readonly records: RecordMerger,
  ) {}

  build(): KankaItem[] {
    return this.records.toItems('place', (change, entity) => this.write(change, entity));
  }

  /** Call it once the items are written. */
  nest(): void {
    const { context } = this;
    const links = [...this.changes].flatMap(([entity, change]): ParentLink | [] => {
      const place = context.findPlace(entity);
      if (!place || change.failed) return [];
      const { id } = place;
      const parent = context.file.entities.get(entity.parent ?? -1) ?? context.findLocation(entity);
      // The parent may have been merged into the place.
      if (parent && context.isRemoved(parent) && context.findPlace(parent)?.id === id) return [];
      const merger = new ValueMerger(context.draft.options);
      const parentId = context.mergePlace(merger, place.parentId, parent);
      merger.reportTo(change, quote(entity.name));
      const keepsHolyGround = place.holyGround || context.draft.places.stored.has(id);
      return { change, id, parentId, keepsHolyGround };
    });
    nestPlaces(context.draft, links);
  }

  private write(change: ItemChange, entity: KankaEntity): void {
    const { context, records } = this;
    records.write(change, entity, context.draft.places, newImportedPlace, (before) => ({
      aliases: records.mergeAliases(change, entity, before),
      holyGround: before.holyGround || isHoly(entity, context.findTags(entity)),
    }));
    this.changes.set(entity, change);
  }
}
