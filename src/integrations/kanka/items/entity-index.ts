import { readReminder, readTypedDate, type KankaDate } from '../reading/calendar-date.js';
import { findMentions } from '../reading/mentions.js';
import type { KankaEntity, Reminder } from '../reading/parse-entity.js';
import type { KankaExport } from '../reading/read-kanka-export.js';

/** Follows the references between an export's entities. */
export class EntityIndex {
  readonly entities: readonly KankaEntity[];
  private readonly byModuleId: ReadonlyMap<string, KankaEntity>;

  constructor(readonly file: KankaExport) {
    this.entities = [...file.entities.values()];
    this.byModuleId = new Map(this.entities.map((one) => [`${one.module} ${one.moduleId}`, one]));
  }

  inModule(name: string): KankaEntity[] {
    return this.entities.filter(({ module }) => module === name);
  }

  findByModuleId(module: string, id: number | undefined): KankaEntity | undefined {
    return id === undefined ? undefined : this.byModuleId.get(`${module} ${id}`);
  }

  findTags({ tags }: Pick<KankaEntity, 'tags'>): KankaEntity[] {
    return tags.flatMap((id) => this.findByModuleId('tags', id) ?? []);
  }

  findLocation({ locations }: Pick<KankaEntity, 'locations'>): KankaEntity | undefined {
    return this.findByModuleId('locations', locations[0]);
  }

  findMentioned(html: string): KankaEntity[] {
    const ids = new Set(findMentions(html).flatMap(({ isPost, id }) => (isPost ? [] : id)));
    return [...ids].flatMap((id) => this.file.entities.get(id) ?? []);
  }

  /** Finds the reminder that dates the death of a dead character, or an entity with no typed date. */
  findReminder(entity: KankaEntity, type: 'death' | 'date'): Reminder | undefined {
    const isWanted = type === 'death' ? entity.isDead : !entity.date;
    return isWanted ? entity.reminders.find((one) => one.type === type) : undefined;
  }

  findDate(entity: KankaEntity, type: 'death' | 'date'): KankaDate | undefined {
    const reminder = this.findReminder(entity, type);
    if (reminder)
      return readReminder(reminder, this.findByModuleId('calendars', reminder.calendar));
    return type === 'date' && entity.date ? readTypedDate(entity.date) : undefined;
  }
}
