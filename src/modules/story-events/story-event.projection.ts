import { Injectable } from '@nestjs/common';
import { toIndexKey } from '../../core/annotations/index-key.js';
import { RecordProjection, type SetRows } from '../../core/records/record-projection.js';
import { hiddenWith } from '../../core/visibility/audiences/audience-rule.js';
import { BEGINNING, END } from '../../domain/dates/point.js';
import { toSearchName } from '../../domain/text/names.js';
import { spanOfStoryEvent } from './story-event-rules.js';
import { StoryEventEntity, StoryEventPersonEntity } from './story-event.entity.js';
import { STORY_EVENTS, type StoryEventRecord } from './story-event.record.js';

@Injectable()
export class StoryEventProjection extends RecordProjection<StoryEventRecord> {
  readonly subject = STORY_EVENTS.name;
  readonly tables = [StoryEventEntity, StoryEventPersonEntity];
  override readonly audiences = [
    hiddenWith(StoryEventPersonEntity, { table: 'characters', column: 'character_id' }),
  ];

  protected project(event: StoryEventRecord, setRows: SetRows): void {
    const { start, end } = spanOfStoryEvent(event);
    setRows(StoryEventEntity, {
      ...event,
      searchName: toSearchName(event.title),
      typeKey: event.type && toIndexKey(event.type),
      point: event.date.start,
      sortPoint: start === BEGINNING && end === END ? END : event.date.start,
      starts: start,
      ends: end,
    });
    const people = event.people.map(({ character, role: _role, ...secrecy }, ordinal) => ({
      storyEventId: event.id,
      ordinal,
      characterId: character,
      ...secrecy,
    }));
    setRows(StoryEventPersonEntity, ...people);
  }
}
