import { Injectable } from '@nestjs/common';
import { compact, keyBy, uniq } from 'es-toolkit';
import type { Reference } from '../../../core/api/fields/reference.js';
import type { ScratchFile } from '../../../core/api/files/scratch-file.js';
import type { Page, PageQuery } from '../../../core/api/paging/page.js';
import type { Scope } from '../../../core/auth/scope.js';
import { foldText } from '../../../domain/text/unicode.js';
import { mostSecret, type Visibility } from '../../../domain/visibility.js';
import type { Beheading } from '../../../modules/beheadings/beheading.dto.js';
import { BeheadingsService } from '../../../modules/beheadings/beheadings.service.js';
import { CharactersService } from '../../../modules/characters/characters.service.js';
import { ChroniclesService } from '../../../modules/chronicles/chronicles.service.js';
import { EntriesService } from '../../../modules/chronicles/entries/entries.service.js';
import { PlacesService } from '../../../modules/places/places.service.js';
import { LIMITS } from '../../../platform/limits.js';
import { nameKey } from '../../import-export/batch/name-index.js';
import { Exporter } from '../../import-export/file-formats.js';
import type { ExportQuery, SpreadsheetType } from '../../import-export/import-export.dto.js';
import { NOBODY, UNKNOWN, VICTOR_WORDS, writeVictor } from '../victor-words.js';
import { SpreadsheetExportRepository, type RecordName } from './spreadsheet-export.repository.js';
import { csvLines, headerLine, type ExportRow } from './write-csv.js';

/** The rows for one page of records. A record may have no row, or several. */
type Rows<Type extends SpreadsheetType> = Promise<Page<ExportRow<Type> | ExportRow<Type>[]>>;
type RowReader = (query: PageQuery) => Rows<SpreadsheetType>;
type SpreadsheetQuery = ExportQuery & { type: SpreadsheetType };

/** Gives the text that names a record in a cell. */
type Namer = (record: Reference) => string;

interface Names {
  readonly people: Namer;
  /** Names those of the records that are hidden, or are named by a slug, which may tell a secret. */
  readonly hiddenAmong: (records: readonly (Reference | null)[], namer?: Namer) => string[];
}

/** Writes CSV from the API's own services, so that the file holds only what the viewer sees. */
@Injectable()
export class SpreadsheetExporter extends Exporter {
  readonly format = 'spreadsheet';
  readonly mediaType = 'text/csv; charset=utf-8';
  readonly extension = 'csv';

  constructor(
    private readonly characters: CharactersService,
    private readonly beheadings: BeheadingsService,
    private readonly places: PlacesService,
    private readonly chronicles: ChroniclesService,
    private readonly entries: EntriesService,
    private readonly repository: SpreadsheetExportRepository,
  ) {
    super();
  }

  async export(scope: Scope, file: ScratchFile, { type }: SpreadsheetQuery): Promise<void> {
    const hidden = await this.repository.findHiddenIds(scope);
    await file.write(headerLine(type, hidden.size > 0));
    const readRows = await this.createRowReader(scope, type, hidden);
    let cursor: string | undefined;
    do {
      const page = await readRows({ limit: LIMITS.pageSize, cursor });
      await file.write(csvLines(type, page.nodes.flat(), hidden.size > 0));
      cursor = page.nextCursor ?? undefined;
    } while (cursor);
  }

  private async createRowReader(
    scope: Scope,
    type: SpreadsheetType,
    hidden: ReadonlySet<string>,
  ): Promise<RowReader> {
    if (type === 'places') {
      const namer = createNamer(await this.repository.listPlaceNames(scope));
      return async (query) =>
        (await this.places.list(scope, query)).map(({ parent, aliases, ...place }) => ({
          ...place,
          parent: parent && namer(parent),
          aliases: uniq(aliases.filter(isPublic).map(({ name }) => name)),
        }));
    }
    const people = createNamer(await this.repository.listCharacterNames(scope));
    if (type === 'characters') return (query) => this.characterRows(scope, query, people);
    const names: Names = {
      people,
      hiddenAmong: (records, namer = people) =>
        uniq(
          compact(records)
            .filter((one) => hidden.has(one.id) || namer(one) !== one.name)
            .map(namer),
        ),
    };
    if (type === 'teachers') return (query) => this.teacherRows(scope, query, names);
    if (type === 'entries') return (query) => this.entryRows(scope, query, names);
    const places = createNamer(await this.repository.listPlaceNames(scope));
    return async (query) => {
      const page = await this.beheadings.list(scope, { ...query, sort: 'date' });
      return page.map((beheading) => toBeheadingRow(beheading, names, places));
    };
  }

  private async characterRows(scope: Scope, query: PageQuery, people: Namer): Rows<'characters'> {
    const page = await this.characters.list(scope, query);
    return page.map(({ aliases, teachers, firstDeath, ...character }) => ({
      ...character,
      aliases: uniq(aliases.filter(isPublic).map(({ name }) => name)),
      // Blank without a disguise, so that a believer's export cannot open the disguise when imported.
      kindVisibility: character.publicKind && character.kindVisibility,
      firstDeath: firstDeath?.date ?? null,
      firstDeathVisibility: firstDeath?.visibility ?? null,
      teachers: uniq(teachers.filter(isPublic).map((link) => people(link.character))),
    }));
  }

  private async teacherRows(scope: Scope, query: PageQuery, names: Names): Rows<'teachers'> {
    const { people, hiddenAmong } = names;
    const page = await this.characters.list(scope, query);
    return page.map(({ teachers, ...pupil }) =>
      teachers.map((link) => ({
        ...link,
        pupil: people(pupil),
        teacher: [people(link.character)],
        hiddenNames: hiddenAmong([pupil, link.character]),
      })),
    );
  }

  private async entryRows(scope: Scope, query: PageQuery, names: Names): Rows<'entries'> {
    const { people, hiddenAmong } = names;
    const all = await this.entries.list(scope, { ...query, sort: 'entry' });
    // A diary's entries are left out, since an import would put them in a chronicle.
    const page = all.filterMap(({ chronicle, ...entry }) => chronicle && { ...entry, chronicle });
    const chronicleIds = uniq(page.nodes.map(({ chronicle }) => chronicle.id));
    const chronicles = keyBy(await this.chronicles.findByIds(scope, chronicleIds), ({ id }) => id);
    const ids = page.nodes.map(({ id }) => id);
    const authors = await this.repository.findAuthorVisibilities(scope, ids);
    return page.map(({ id, subject, author, chronicle, visibility, ...entry }) => ({
      ...entry,
      subject: people(subject),
      author: author && people(author),
      // Blank if the viewer sees no author, since a value would reveal that there is a hidden author.
      authorVisibility: author && (authors.get(id) ?? 'storyteller'),
      // The file has no chronicles, so an entry takes its chronicle's visibility if more secret.
      visibility: mostSecret(visibility, chronicles[chronicle.id]?.visibility ?? 'storyteller'),
      hiddenNames: hiddenAmong([subject, author]),
    }));
  }
}

function toBeheadingRow(
  deed: Beheading,
  { people, hiddenAmong }: Names,
  places: Namer,
): ExportRow<'beheadings'> | [] {
  const { victim, victor, victorUnknown, place, partners } = deed;
  if (!victim) return [];
  return {
    ...deed,
    victim: people(victim),
    victor: victor ? writeVictor(people(victor)) : victorUnknown ? UNKNOWN : NOBODY,
    place: place && places(place),
    partners: partners.map(people),
    hiddenNames: [...hiddenAmong([victim, victor, ...partners]), ...hiddenAmong([place], places)],
  };
}

/** Names a record by its name, or by its slug if the name is ambiguous. */
function createNamer(names: readonly RecordName[]): Namer {
  const keyOf = (name: string): string => nameKey(foldText(name));
  const ambiguous = new Set<string>(VICTOR_WORDS);
  const owners = new Map<string, string>();
  for (const { id, name } of names) {
    const key = keyOf(name);
    if ((owners.get(key) ?? id) !== id) ambiguous.add(key);
    owners.set(key, id);
  }
  return ({ name, slug }) => (ambiguous.has(keyOf(name)) ? slug : name);
}

/** A list in a cell cannot mark an item as secret, so secret items are left out. */
function isPublic({ visibility }: { visibility: Visibility }): boolean {
  return visibility === 'public';
}
