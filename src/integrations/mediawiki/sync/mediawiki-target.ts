import {
  readSection,
  toRecordKey,
  findMarkedRecords,
  withoutSection,
  withSection,
} from '../../wiki-pages/marked-section.js';
import {
  PageSkippedError,
  type PublishedSection,
  type WikiPage,
  type SyncTarget,
  type TargetContext,
} from '../../wiki-sync/sync-target.js';
import { anchorTitle, toSectionBody, findOriginalTitle } from '../wiki-section.js';
import type { MediawikiPageClient, PageRevision } from './mediawiki-page-client.js';

export interface WikiSection extends PublishedSection {
  /** Undefined if the section's markers are damaged. */
  readonly body: string | undefined;
}

// The edit summary names no record, since it stays visible after a section is taken down.
const SUMMARY = 'Quickening sync';
const TEMPORARY_PREFIX = 'Quickening is moving ';
// Each language has its own word for REDIRECT.
const REDIRECT = /^[^[]*\[\[:?([^\]|]*)[^\]]*\]\]/;

/** Publishes to a MediaWiki. The bot needs no right to delete or upload. */
export class MediawikiTarget implements SyncTarget<WikiSection> {
  readonly format = 'mediawiki';
  private pages: ReadonlyMap<string, WikiPage> = new Map();
  private titles = new Set<string>();

  constructor(
    private readonly wiki: MediawikiPageClient,
    private readonly context: TargetContext,
  ) {}

  async list(wanted: ReadonlyMap<string, WikiPage>): Promise<WikiSection[]> {
    const { campaign } = this.context;
    this.pages = wanted;
    // The wiki's table of links can lag behind its pages, so the wanted titles are read as well.
    const linking = await this.wiki.titlesLinkingTo(anchorTitle(campaign));
    this.titles = new Set([...linking, ...[...wanted.values()].map(({ title }) => title)]);
    const sections: WikiSection[] = [];
    for await (const { title, text } of this.wiki.readAll([...this.titles])) {
      for (const record of findMarkedRecords(text, campaign)) {
        const found = readSection(text, { campaign, record });
        sections.push({ record, title, body: found.state === 'whole' ? found.body : undefined });
      }
    }
    return sections;
  }

  /** A page that a user moved stays where it is, until its record is renamed. */
  isInPlace({ title, body = '' }: WikiSection, page: WikiPage): boolean {
    if (title === page.title) return true;
    return findOriginalTitle(body) === page.title && !title.startsWith(TEMPORARY_PREFIX);
  }

  isCurrent({ body }: WikiSection, page: WikiPage): boolean {
    return body === toSectionBody(this.context.campaign, page);
  }

  create(page: WikiPage): Promise<void> {
    return this.write(page.title, page);
  }

  update({ title }: WikiSection, page: WikiPage): Promise<void> {
    return this.write(title, page);
  }

  async move(section: WikiSection, title: string, vacate: boolean): Promise<WikiSection> {
    const { campaign, warn } = this.context;
    const rest = this.removeSection((await this.wiki.read(section.title))?.text ?? '', section);
    // A page that also holds another section is not moved, since that section needs the title.
    const isShared = rest.includes('quickening:begin');
    if (!isShared && (await this.movePage(section.title, title, vacate)))
      return { ...section, title };
    const page = this.pages.get(section.record);
    if (page?.title !== title) return section;
    await this.write(title, page);
    await this.takeDown(section, page);
    if (rest && !isShared)
      warn(
        `${section.title} cannot be moved to ${title}, so people's text stays at the old title.`,
      );
    return { ...section, title, body: toSectionBody(campaign, page) };
  }

  temporaryTitleFor({ record }: WikiSection): string | undefined {
    return this.wiki.canSuppressRedirect ? TEMPORARY_PREFIX + record.replace(':', ' ') : undefined;
  }

  takeDown(section: WikiSection, successor?: WikiPage): Promise<void> {
    return this.wiki.edit(section.title, SUMMARY, (current) => {
      if (!current?.text) return '';
      const rest = this.removeSection(current.text, section);
      const redirects = rest === '' && successor && successor.title !== section.title;
      return redirects ? `#REDIRECT [[${successor.title}]]` : rest;
    });
  }

  private async movePage(from: string, to: string, vacate: boolean): Promise<boolean> {
    const { wiki } = this;
    if (await wiki.move(from, to, SUMMARY, vacate)) return true;
    // The bot cannot delete an empty page or a redirect at the title, but it can move it away.
    const occupant = wiki.canSuppressRedirect ? await wiki.read(to) : undefined;
    if (!occupant || !isEmptyOrRedirect(occupant)) return false;
    const spareTitle = `${anchorTitle(this.context.campaign)}/${occupant.id}`;
    return (await wiki.move(to, spareTitle, SUMMARY, true)) && wiki.move(from, to, SUMMARY, vacate);
  }

  private write(title: string, page: WikiPage): Promise<void> {
    const { campaign } = this.context;
    return this.wiki.edit(title, SUMMARY, (current) => {
      const text = current ? withoutRedirect(current, this.titles) : '';
      const owner = { campaign, record: toRecordKey(page) };
      return requireUndamaged(withSection(text, owner, toSectionBody(campaign, page)));
    });
  }

  private removeSection(text: string, { record }: WikiSection): string {
    return requireUndamaged(withoutSection(text, { campaign: this.context.campaign, record }));
  }
}

function requireUndamaged(text: string | undefined): string {
  if (text === undefined) throw PageSkippedError.damaged();
  return text;
}

function isEmptyOrRedirect({ text, isRedirect }: PageRevision): boolean {
  return (isRedirect ? text.replace(REDIRECT, '') : text).trim() === '';
}

/** A redirect would hide the section. Drops one to a synced page, and makes any other a link. */
function withoutRedirect(
  { text, isRedirect }: PageRevision,
  syncedTitles: ReadonlySet<string>,
): string {
  if (!isRedirect) return text;
  return text.replace(REDIRECT, (_, title: string) =>
    syncedTitles.has(title) ? '' : `→ [[:${title}]]`,
  );
}
