import { mapValues } from 'es-toolkit';
import { Problem } from '../../../core/api/problems/problem.js';
import type { WriteScope } from '../../../core/auth/scope.js';
import type { NewEvent } from '../../../core/event-store/event.js';
import type { LinkTarget } from '../../../core/prose/link-targets.js';
import type { LinkTargetsRepository } from '../../../core/prose/link-targets.repository.js';
import { DEED_PROSE, textsIn, type ProseKind } from '../../../core/prose/prose-kind.js';
import type { ProseReader } from '../../../core/prose/prose-reader.js';
import { editAll, TOO_MANY_LINKS } from '../../../core/prose/prose-writer.js';
import { findLinks } from '../../../domain/prose/links.js';
import type { ShownText } from '../../../domain/prose/show-links.js';
import { GROUPS } from '../../../modules/groups/group.record.js';
import { RELATIONSHIPS } from '../../../modules/relationships/relationship.record.js';
import { STORY_EVENTS } from '../../../modules/story-events/story-event.record.js';
import { LIMITS } from '../../../platform/limits.js';
import { CHARACTERS } from '../../../modules/characters/character.record.js';
import { ENTRIES } from '../../../modules/chronicles/entries/entry.record.js';
import { PLACES } from '../../../modules/places/place.record.js';
import { PROSE_KINDS } from '../../../modules/record-kinds.js';
import { quote } from '../file-problems.js';
import type { CampaignSnapshot } from './campaign-snapshot.repository.js';

const BATCH_SIZE = 500;
const NO_TEXT = { stored: '', shown: { text: '', links: [] } };

interface Identified {
  readonly id: string;
}

/**
 * Lets an import compare a file's texts with the stored ones as the Storyteller reads them, and
 * binds the links in what it then stores. A link to a later row finds its record when it is read.
 */
export class ImportProse {
  /** Each stored text that has links, by its record's id and its field. */
  private readonly texts = new Map<string, { stored: string; shown: ShownText<LinkTarget> }>();

  constructor(
    private readonly tx: WriteScope,
    private readonly reader: ProseReader,
    private readonly targets: LinkTargetsRepository,
  ) {}

  /** Gives the snapshot with its texts as a reply has them. */
  async show(snapshot: CampaignSnapshot): Promise<CampaignSnapshot> {
    const { characters, places, entries, deeds } = snapshot;
    const showDeed = await this.prepare(DEED_PROSE, Object.values(deeds).flat());
    return {
      ...snapshot,
      characters: await this.showAll(CHARACTERS, characters),
      places: await this.showAll(PLACES, places),
      groups: await this.showAll(GROUPS, snapshot.groups),
      relationships: await this.showAll(RELATIONSHIPS, snapshot.relationships),
      storyEvents: await this.showAll(STORY_EVENTS, snapshot.storyEvents),
      entries: entries.map(await this.prepare(ENTRIES, entries)),
      deeds: mapValues(deeds, (own) => own.map(showDeed)),
    };
  }

  /** Appends events of any kind, with their texts as they are to be stored. */
  readonly append = async (events: Iterable<NewEvent>): Promise<void> => {
    let batch: NewEvent[] = [];
    for (const event of events) {
      if (batch.push(event) < BATCH_SIZE) continue;
      await this.tx.append(await this.bind(batch));
      batch = [];
    }
    await this.tx.append(await this.bind(batch));
  };

  private async showAll<Data extends Identified>(
    kind: ProseKind,
    records: ReadonlyMap<string, Data>,
  ): Promise<Map<string, Data>> {
    const show = await this.prepare(kind, [...records.values()]);
    return new Map([...records].map(([id, record]) => [id, show(record)]));
  }

  private async prepare<Data extends Identified>(
    kind: ProseKind,
    records: readonly Data[],
  ): Promise<(record: Data) => Data> {
    const texts = records.flatMap((record) => linkedTexts(kind, record).map(([, text]) => text));
    const show = await this.reader.prepare(this.tx, texts);
    return (record) =>
      mapLinkedTexts(kind, record, (stored, key) => {
        const shown = show(stored);
        this.texts.set(key, { stored, shown });
        return shown.text;
      });
  }

  private async bind(events: readonly NewEvent[]): Promise<readonly NewEvent[]> {
    const links = events.flatMap((event) => {
      const [kind, record] = findProse(event) ?? [];
      return kind && record ? linkedTexts(kind, record).flatMap(([, text]) => findLinks(text)) : [];
    });
    if (links.length === 0) return events;
    const targets = await this.targets.load(this.tx, links);
    const toStored = (typed: string, key: string): string => {
      const before = this.texts.get(key) ?? NO_TEXT;
      if (typed !== before.shown.text && findLinks(typed).length > LIMITS.linksInText) {
        const detail = `${TOO_MANY_LINKS} This one has more: ${quote(typed)}`;
        throw new Problem('import-refused', detail);
      }
      return editAll({ ...before, typed }, targets);
    };
    return events.map((event) => {
      const [kind, record] = findProse(event) ?? [];
      if (!kind || !record) return event;
      const data = mapLinkedTexts(kind, record, toStored);
      return { ...event, data: kind === DEED_PROSE ? { ...event.data, deed: data } : data };
    });
  }
}

/** The record or deed that an event holds, if it is of a kind that has prose. */
function findProse({ type, data }: NewEvent): [ProseKind, Identified] | undefined {
  if (type.startsWith('deed.') && 'deed' in data) return [DEED_PROSE, data.deed as Identified];
  const kind = PROSE_KINDS.find(({ saveEvents }) => saveEvents.includes(type));
  return kind && [kind, data as Identified];
}

function linkedTexts(kind: ProseKind, record: object): [field: string, text: string][] {
  return textsIn(kind, record).filter(([, text]) => text.includes('[['));
}

function mapLinkedTexts<Data extends Identified>(
  kind: ProseKind,
  record: Data,
  map: (text: string, key: string) => string,
): Data {
  const values = linkedTexts(kind, record).map(([field, text]): [string, string] => [
    field,
    map(text, `${record.id} ${field}`),
  ]);
  return values.length === 0 ? record : { ...record, ...Object.fromEntries(values) };
}
