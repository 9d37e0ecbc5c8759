import { pick } from 'es-toolkit';
import { mostSecret, PUBLIC } from '../../../domain/visibility.js';
import type { CharacterRecord } from '../../../modules/characters/character.record.js';
import {
  NO_AUTHOR,
  secrecyOfAuthor,
  toAuthorship,
  type EntryRecord,
} from '../../../modules/chronicles/entries/entry.record.js';
import type { ReportRecord } from '../../../modules/reports/report.record.js';
import { maskReport } from '../../../modules/reports/report.view.js';
import type { Story, StoryRecords } from '../story/story.js';
import { SlugMask } from './mask-slugs.js';
import type { Mask } from './mask.js';

/**
 * The records as the reader knows them. Each field is named, so that a new one is not copied until
 * someone decides that it may be. They may still name hidden characters: see `pruneReferences`.
 */
export function maskRecords(
  { records, deeds }: Story,
  characters: readonly CharacterRecord[],
  mask: Mask,
): StoryRecords {
  const { viewer } = mask.scope;
  const subjects = new Map(characters.map((character) => [character.id, character]));
  const placeSlugs = new SlugMask(viewer, 'place', records.place);
  const groupSlugs = new SlugMask(viewer, 'group', records.group);
  const chronicleSlugs = new SlugMask(viewer, 'chronicle', records.chronicle, (chronicle) =>
    mostSecret(chronicle.visibility, (subjects.get(chronicle.subjectId) ?? PUBLIC).visibility),
  );
  const deedIds = new Set(deeds.map(({ id }) => id));
  return {
    character: characters,
    place: records.place.map((place) => ({
      ...mask.base(place),
      ...placeSlugs.of(place),
      ...pick(place, ['name', 'holyGround', 'latitude', 'longitude']),
      aliases: mask.items(place.aliases),
      parentId: mask.placeId(place.parentId),
      description: mask.prose(place.description),
      storytellerNotes: null,
      mergedFrom: [],
    })),
    group: records.group.map((group) => ({
      ...mask.base(group),
      ...groupSlugs.of(group),
      name: group.name,
      members: mask.items(group.members),
      description: mask.prose(group.description),
      storytellerNotes: null,
    })),
    chronicle: records.chronicle.map((chronicle) => ({
      ...mask.base(chronicle),
      ...chronicleSlugs.of(chronicle),
      ...pick(chronicle, ['title', 'subjectId']),
      watchers: mask.items(chronicle.watchers),
    })),
    entry: records.entry.map((entry) => maskEntry(entry, mask)),
    report: records.report.map((report) => maskStoredReport(report, deedIds, mask)),
    'story-event': records['story-event'].map((event) => ({
      ...mask.base(event),
      ...pick(event, ['title', 'type', 'date', 'until']),
      entryByAudience: null,
      placeId: mask.placeId(event.placeId),
      people: mask.items(event.people),
      body: mask.prose(event.body),
      storytellerNotes: null,
    })),
    relationship: records.relationship.map((relationship) => ({
      ...mask.base(relationship),
      ...pick(relationship, ['characterId', 'otherId', 'type', 'inverseType', 'from', 'to']),
      notes: mask.prose(relationship.notes),
    })),
  };
}

function maskEntry(entry: EntryRecord, mask: Mask): EntryRecord {
  const author = secrecyOfAuthor(entry);
  const seesAuthor = mask.scope.viewer.sees(author);
  return {
    ...mask.base(entry),
    ...pick(entry, ['chronicleId', 'diaristId', 'title', 'date', 'confidence']),
    ...(seesAuthor ? toAuthorship(entry.authorId, mask.secrecy(author)) : NO_AUTHOR),
    body: mask.prose(entry.body) ?? '',
    placeId: mask.placeId(entry.placeId),
    mentions: mask.items(entry.mentions),
  };
}

function maskStoredReport(
  stored: ReportRecord,
  deeds: ReadonlySet<string>,
  mask: Mask,
): ReportRecord {
  const { scope, people, places } = mask;
  const report = maskReport(stored, { ...scope, people, places, deeds });
  return {
    ...report,
    ...mask.base(report, report.victorVisibility),
    placeId: mask.placeId(report.placeId),
    notes: mask.prose(report.notes),
  };
}
