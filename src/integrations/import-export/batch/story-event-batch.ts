import { checkUntil, withReveal } from '../../../modules/story-events/story-event-rules.js';
import type { StoryEventRecord } from '../../../modules/story-events/story-event.record.js';
import type { ItemChange } from './item-change.js';

/** The story events that an import creates or changes. */
export class StoryEventBatch {
  /** The new and changed story events, by id. */
  readonly changed = new Map<string, StoryEventRecord>();

  constructor(readonly stored: ReadonlyMap<string, StoryEventRecord>) {}

  get(id: string): StoryEventRecord | undefined {
    return this.changed.get(id) ?? this.stored.get(id);
  }

  /** Adds or replaces a story event, and fails the item if a request would be refused. */
  put(change: ItemChange, record: StoryEventRecord): void {
    change.check('until', checkUntil(record));
    change.checkLength('people', record.people, 'people in one story event');
    if (!change.failed) change.set(this.changed, record.id, record);
  }

  /** `changed` as it is to be stored. `entry` is the sequence number of the import's first event. */
  toStore(entry: number): Map<string, StoryEventRecord> {
    return new Map(
      Array.from(this.changed, ([id, event]) => [
        id,
        withReveal(event, this.stored.get(id) ?? event, entry),
      ]),
    );
  }
}
