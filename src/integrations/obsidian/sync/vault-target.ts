import { randomUUID } from 'node:crypto';
import { dirname } from 'node:path';
import { toRecordKey, findMarkedRecords } from '../../wiki-pages/marked-section.js';
import { InvalidFrontMatterError } from '../front-matter.js';
import { withoutPage, withPage } from '../note.js';
import { PageRefused, type OwnedPage, type Page, type Target } from '../../wiki-sync/sync-target.js';
import type { Folder } from './vault-folder.js';
import { folded, pathOf, titleOf } from './note-paths.js';

const MARK = 'quickening:begin';

interface Note {
  /** Where it is now: it may have had to step aside for another. */
  path: string;
  /** As it was listed, if it has a section. Every edit reads it afresh. */
  readonly text: string;
}

export interface OwnedNote extends OwnedPage {
  readonly note: Note;
}

/** A folder of notes. A note stays in whichever subfolder people have put it. */
export class VaultTarget implements Target<OwnedNote> {
  readonly format = 'markdown';
  /** By folded path, since a vault may be copied to a disk that ignores letter case. */
  private readonly notes = new Map<string, Note>();
  private pages = new Map<string, Page>();

  constructor(
    private readonly folder: Folder,
    private readonly campaign: string,
  ) {}

  async list(wanted: readonly Page[]): Promise<OwnedNote[]> {
    this.pages = new Map(wanted.map((page) => [toRecordKey(page), page]));
    this.notes.clear();
    const owned: OwnedNote[] = [];
    for await (const { path, text } of this.folder.notes()) {
      const records = findMarkedRecords(text, this.campaign);
      const note = { path, text: records.length > 0 ? text : '' };
      this.notes.set(folded(path), note);
      owned.push(...records.map((record) => ({ record, title: titleOf(path), note })));
    }
    return owned;
  }

  isInPlace({ title }: OwnedNote, page: Page): boolean {
    return title.normalize() === page.title.normalize();
  }

  isCurrent({ record, note }: OwnedNote, page: Page): boolean {
    try {
      return this.edited(note.text, record, page) === note.text;
    } catch (error) {
      if (error instanceof PageRefused) return false;
      throw error;
    }
  }

  async create(page: Page): Promise<void> {
    await this.addTo(pathOf('', page.title), page);
  }

  update({ record, note }: OwnedNote, page: Page): Promise<void> {
    return this.edit(note, record, page);
  }

  async move(owned: OwnedNote, title: string): Promise<OwnedNote> {
    const { record, note } = owned;
    const path = pathOf(dirname(note.path), title);
    const holder = this.notes.get(folded(path));
    if (holder && holder !== note && this.isLeaving(holder)) {
      await this.rename(holder, pathOf(dirname(path), `Moving ${randomUUID()}`));
    }
    const isFree = (this.notes.get(folded(path)) ?? note) === note;
    // A note that holds another section too keeps its name for that one.
    const isShared = this.edited((await this.folder.read(note.path)) ?? '', record).includes(MARK);
    const page = this.pages.get(record);
    if (page && holder !== note && (isShared || !isFree)) {
      const added = await this.addTo(path, page);
      await this.edit(note, record);
      return { record, title, note: added };
    }
    await this.rename(note, path);
    return { record, title, note };
  }

  /** `move` clears its own way, since titles that differ only in letter case also collide. */
  parkingFor(): undefined {
    return undefined;
  }

  takeDown({ record, note }: OwnedNote): Promise<void> {
    return this.edit(note, record);
  }

  private isLeaving({ path, text }: Note): boolean {
    const pages = findMarkedRecords(text, this.campaign).flatMap(
      (record) => this.pages.get(record) ?? [],
    );
    return pages.length > 0 && pages.every(({ title }) => folded(title) !== folded(titleOf(path)));
  }

  private async addTo(path: string, page: Page): Promise<Note> {
    const note = this.notes.get(folded(path)) ?? { path, text: '' };
    await this.edit(note, toRecordKey(page), page);
    if (note.path !== path) await this.rename(note, path);
    this.notes.set(folded(path), note);
    return note;
  }

  private async rename(note: Note, path: string): Promise<void> {
    if (await this.folder.areTwo(note.path, path)) throw new PageRefused(`${path} is in the way.`);
    await this.folder.rename(note.path, path);
    this.notes.delete(folded(note.path));
    this.notes.set(folded(path), note);
    note.path = path;
  }

  /** Writes the page into the note, or with no page takes the record's section out. */
  private async edit({ path }: Note, record: string, page?: Page): Promise<void> {
    const before = (await this.folder.read(path)) ?? '';
    const after = this.edited(before, record, page);
    if (after === '') {
      await this.folder.remove(path);
      this.notes.delete(folded(path));
    } else if (after !== before) await this.folder.write(path, after);
  }

  private edited(text: string, record: string, page?: Page): string {
    const owner = { campaign: this.campaign, record };
    try {
      const after = page ? withPage(text, owner, page.text) : withoutPage(text, owner);
      if (after === undefined) throw PageRefused.damaged();
      return after;
    } catch (error) {
      if (!(error instanceof InvalidFrontMatterError)) throw error;
      throw new PageRefused('Its front matter is not YAML with a line for each key. Mend it.');
    }
  }
}
