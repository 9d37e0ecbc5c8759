import { Injectable } from '@nestjs/common';
import { Projection } from '../../../core/event-store/projections/projection.js';
import type { RowChanges } from '../../../core/event-store/projections/row-changes.js';
import type { CharacterEvent } from '../../../modules/characters/character.record.js';
import type { ChronicleEvent } from '../../../modules/chronicles/chronicle.record.js';
import type { PlaceEvent } from '../../../modules/places/place.record.js';
import type { RecordPageType } from '../page-model.js';
import { PageTitleEntity } from './page-title.entity.js';
import { titleKey, toValidTitle } from './title.js';

type RecordEvent = CharacterEvent | PlaceEvent | ChronicleEvent;

abstract class TitleProjection extends Projection<RecordEvent> {
  abstract override readonly subject: RecordPageType;
  readonly tables = [PageTitleEntity];

  apply({ type, data }: RecordEvent, rows: RowChanges): void {
    if (!('entry' in data)) {
      rows.remove(PageTitleEntity, data.id);
      return;
    }
    const { id, entry, visibility } = data;
    const title = toValidTitle('subjectId' in data ? data.title : data.name);
    rows[type.endsWith('.created') ? 'insert' : 'replace'](PageTitleEntity, id, {
      id,
      type: this.subject,
      entry,
      title,
      key: titleKey(title),
      subjectId: 'subjectId' in data ? data.subjectId : null,
      visibility,
    });
  }
}

@Injectable()
class CharacterTitles extends TitleProjection {
  readonly subject = 'character';
}

@Injectable()
class PlaceTitles extends TitleProjection {
  readonly subject = 'place';
}

@Injectable()
class ChronicleTitles extends TitleProjection {
  readonly subject = 'chronicle';
}

export const TITLE_PROJECTIONS = [CharacterTitles, PlaceTitles, ChronicleTitles];
