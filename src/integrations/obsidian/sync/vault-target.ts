import { randomUUID } from 'node:crypto';
import { basename, dirname, join } from 'node:path';
import { toRecordKey, findMarkedRecords } from '../../wiki-pages/marked-section.js';
import type { FullTexts } from '../../wiki-sync/full-texts.js';
import { KEPT } from '../../wiki-sync/kept-text.js';
import {
  PageSkippedError,
  type PortraitStore,
  type PublishedSection,
  type SyncTarget,
  type TargetContext,
  type WikiPage,
} from '../../wiki-sync/sync-target.js';
import { InvalidFrontMatterError } from '../front-matter.js';
import { withoutPage, withPage, type NoteChange } from '../note.js';
import type { VaultFolder } from './vault-folder.js';
import { VaultPortraits } from './vault-portraits.js';

const BEGIN_MARKER = 'quickening:begin';
const MAX_CONFLICTS = 5;
const MEND_YAML = 'Its front matter is not YAML with a line for each key. Mend it.';

interface Note {
  /** The note's current path, which changes if the note is moved out of another's way. */
  path: string;
  /** The text when listed, or '' if the note had no section. Every edit reads the file again. */
  readonly text: string;
}

export interface NoteSection extends PublishedSection {
  readonly note: Note;
}

/** Publishes to a folder of an Obsidian vault. A note stays in whatever subfolder it is in. */
export class VaultTarget implements SyncTarget<NoteSection> {
  readonly format = 'markdown';
  readonly portraits: PortraitStore;
  /** Keyed by case-folded path, since a vault may be copied to a case-insensitive disk. */
  private readonly notes = new Map<string, Note>();
  private pages: ReadonlyMap<string, WikiPage> = new Map();
  private fullTexts: FullTexts | undefined;

  constructor(
    private readonly folder: VaultFolder,
    private readonly context: TargetContext,
  ) {
    this.portraits = new VaultPortraits(folder, context.campaign);
  }

  async list(wanted: ReadonlyMap<string, WikiPage>, fullTexts: FullTexts): Promise<NoteSection[]> {
    const { campaign } = this.context;
    this.pages = wanted;
    this.fullTexts = fullTexts;
    this.notes.clear();
    const sections: NoteSection[] = [];
    for await (const { path, text } of this.folder.notes()) {
      const records = findMarkedRecords(text, campaign);
      await fullTexts.loadIfNeeded(text, campaign, records);
      const note = { path, text: records.length > 0 ? text : '' };
      this.notes.set(foldCase(path), note);
      sections.push(...records.map((record) => ({ record, title: toNoteTitle(path), note })));
    }
    return sections;
  }

  isInPlace({ title }: NoteSection, page: WikiPage): boolean {
    return title.normalize() === page.title.normalize();
  }

  isCurrent({ record, note }: NoteSection, page: WikiPage): boolean {
    try {
      return this.applyEdit(note.text, record, page).text === note.text;
    } catch (error) {
      if (error instanceof PageSkippedError) return false;
      throw error;
    }
  }

  async create(page: WikiPage): Promise<void> {
    await this.addTo(toNotePath('', page.title), page);
  }

  update({ record, note }: NoteSection, page: WikiPage): Promise<void> {
    return this.edit(note, record, page);
  }

  /** Frees the new title by itself, since titles that differ only in case also collide. */
  async move(section: NoteSection, title: string): Promise<NoteSection> {
    const { record, note } = section;
    const path = toNotePath(dirname(note.path), title);
    const occupant = this.notes.get(foldCase(path));
    if (occupant && occupant !== note && this.willBeRenamed(occupant)) {
      await this.rename(occupant, toNotePath(dirname(path), `Moving ${randomUUID()}`));
    }
    const isFree = (this.notes.get(foldCase(path)) ?? note) === note;
    // A note that also holds another section is not renamed, since that section needs the name.
    const rest = this.applyEdit((await this.folder.read(note.path)) ?? '', record);
    const isShared = rest.text.includes(BEGIN_MARKER);
    const page = this.pages.get(record);
    if (page && occupant !== note && (isShared || !isFree)) {
      const added = await this.addTo(path, page);
      await this.edit(note, record);
      return { record, title, note: added };
    }
    await this.rename(note, path);
    return { record, title, note };
  }

  takeDown({ record, note }: NoteSection): Promise<void> {
    return this.edit(note, record);
  }

  private willBeRenamed({ path, text }: Note): boolean {
    const records = findMarkedRecords(text, this.context.campaign);
    const titles = records.flatMap((record) => this.pages.get(record)?.title ?? []);
    return titles.length > 0 && !titles.map(foldCase).includes(foldCase(toNoteTitle(path)));
  }

  private async addTo(path: string, page: WikiPage): Promise<Note> {
    const note = this.notes.get(foldCase(path)) ?? { path, text: '' };
    await this.edit(note, toRecordKey(page), page);
    if (note.path !== path) await this.rename(note, path);
    this.notes.set(foldCase(path), note);
    return note;
  }

  private async rename(note: Note, path: string): Promise<void> {
    if (await this.folder.areDistinctFiles(note.path, path))
      throw new PageSkippedError(`${path} is in the way.`);
    await this.folder.rename(note.path, path);
    this.notes.delete(foldCase(note.path));
    this.notes.set(foldCase(path), note);
    note.path = path;
  }

  /** Writes the page's section into the note. Without a page, removes the record's section. */
  private async edit({ path }: Note, record: string, page?: WikiPage): Promise<void> {
    for (let conflicts = 0; conflicts < MAX_CONFLICTS; conflicts += 1) {
      const before = (await this.folder.read(path)) ?? '';
      const change = this.applyEdit(before, record, page);
      const { text, hasMovedEdits, editedProperties } = change;
      if (text === before) return;
      if (!(await this.folder.replace(path, before, text))) continue;
      const { warn } = this.context;
      if (text === '') this.notes.delete(foldCase(path));
      else if (!page) warn(KEPT.afterTakeDown(path));
      else {
        if (hasMovedEdits) warn(KEPT.edits(path));
        if (editedProperties.length > 0) warn(KEPT.properties(path, editedProperties));
        if (before.trim() && !before.includes(record)) warn(KEPT.ownText(path));
        if (change.hasInvalidFrontMatter)
          throw new PageSkippedError(`Only its text was updated. ${MEND_YAML}`);
      }
      return;
    }
    throw new PageSkippedError('Someone saved it during each try. Run it again later.');
  }

  private applyEdit(text: string, record: string, page?: WikiPage): NoteChange {
    const owner = { campaign: this.context.campaign, record };
    const fullText = this.fullTexts?.get(record);
    try {
      const after = page
        ? withPage(text, owner, page.text, fullText)
        : withoutPage(text, owner, fullText);
      if (after === undefined) throw PageSkippedError.damaged();
      return after;
    } catch (error) {
      if (!(error instanceof InvalidFrontMatterError)) throw error;
      throw new PageSkippedError(MEND_YAML);
    }
  }
}

/** A title comes from the network, so it is checked for anything that would leave the folder. */
function toNotePath(folder: string, title: string): string {
  if (/^\.|[/\\\0]/.test(title)) throw new PageSkippedError('Its title is no name for a note.');
  return join(folder, `${title}.md`);
}

function toNoteTitle(path: string): string {
  return basename(path).slice(0, -'.md'.length);
}

function foldCase(name: string): string {
  return name.normalize().toLowerCase();
}
