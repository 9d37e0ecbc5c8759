import {
  readSection,
  toRecordKey,
  findMarkedRecords,
  withoutSection,
  withSection,
  type SectionChange,
  type SectionOptions,
} from '../../wiki-pages/marked-section.js';
import type { FullTexts } from '../../wiki-sync/full-texts.js';
import { KEPT } from '../../wiki-sync/kept-text.js';
import {
  PageSkippedError,
  type PortraitStore,
  type PublishedSection,
  type WikiPage,
  type SyncTarget,
  type TargetContext,
} from '../../wiki-sync/sync-target.js';
import {
  ANCHOR,
  anchorTitle,
  SUMMARY,
  toSection,
  toSectionBody,
  findOriginalTitle,
} from '../wiki-section.js';
import type { MediawikiPageClient, PageRevision } from './mediawiki-page-client.js';

export interface WikiSection extends PublishedSection {
  /** The section with its markers. */
  readonly text: string;
}

const TEMPORARY_PREFIX = 'Quickening is moving ';
// Each language has its own word for REDIRECT.
const REDIRECT = /^[^[]*\[\[:?([^\]|]*)[^\]]*\]\]/;

/** Publishes to a MediaWiki. For pages, the bot needs no right to delete or upload. */
export class MediawikiTarget implements SyncTarget<WikiSection> {
  readonly format = 'mediawiki';
  private pages: ReadonlyMap<string, WikiPage> = new Map();
  private titles = new Set<string>();
  private fullTexts: FullTexts | undefined;

  constructor(
    private readonly wiki: MediawikiPageClient,
    readonly portraits: PortraitStore,
    private readonly context: TargetContext,
  ) {}

  async list(wanted: ReadonlyMap<string, WikiPage>, fullTexts: FullTexts): Promise<WikiSection[]> {
    const { campaign } = this.context;
    this.pages = wanted;
    this.fullTexts = fullTexts;
    // The wiki's table of links can lag behind its pages, so the wanted titles are read as well.
    const linking = await this.wiki.titlesLinkingTo(anchorTitle(campaign));
    this.titles = new Set([...linking, ...[...wanted.values()].map(({ title }) => title)]);
    const sections: WikiSection[] = [];
    for await (const { title, text } of this.wiki.readAll([...this.titles])) {
      const records = findMarkedRecords(text, campaign);
      await fullTexts.loadIfNeeded(text, campaign, records);
      for (const record of records) {
        const found = readSection(text, { campaign, record });
        const own =
          'body' in found ? text.slice(found.above.length, text.length - found.below.length) : '';
        sections.push({ record, title, text: own });
      }
    }
    return sections;
  }

  /** A page that a user moved stays where it is, until its record is renamed. */
  isInPlace({ title, text }: WikiSection, page: WikiPage): boolean {
    if (title === page.title) return true;
    return findOriginalTitle(text) === page.title && !title.startsWith(TEMPORARY_PREFIX);
  }

  isCurrent({ text }: WikiSection, page: WikiPage): boolean {
    return text === toSection(this.context.campaign, page);
  }

  create(page: WikiPage): Promise<void> {
    return this.write(page.title, page);
  }

  update({ title }: WikiSection, page: WikiPage): Promise<void> {
    return this.write(title, page);
  }

  async move(section: WikiSection, title: string, vacate: boolean): Promise<WikiSection> {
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
      this.context.warn(
        `${section.title} cannot be moved to ${title}, so people's text stays at the old title.`,
      );
    return { ...section, title, text: toSection(this.context.campaign, page) };
  }

  temporaryTitleFor({ record }: WikiSection): string | undefined {
    return this.wiki.canSuppressRedirect ? TEMPORARY_PREFIX + record.replace(':', ' ') : undefined;
  }

  async takeDown(section: WikiSection, successor?: WikiPage): Promise<void> {
    const { title } = section;
    const { rest } = await this.wiki.edit(title, SUMMARY, (current) => {
      const rest = this.removeSection(current?.text ?? '', section);
      const redirects = current?.text && rest === '' && successor && successor.title !== title;
      return { rest, text: redirects ? `#REDIRECT [[${successor.title}]]` : rest };
    });
    if (rest) this.context.warn(KEPT.afterTakeDown(title));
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

  private async write(title: string, page: WikiPage): Promise<void> {
    const { campaign, warn } = this.context;
    const record = toRecordKey(page);
    const body = toSectionBody(campaign, page);
    const { before, hasMovedEdits } = await this.wiki.edit(title, SUMMARY, (current) => {
      const before = current ? withoutRedirect(current, this.titles) : '';
      const change = withSection(before, { campaign, record }, body, this.optionsFor(record));
      return { before, ...requireUndamaged(change) };
    });
    if (hasMovedEdits) warn(KEPT.edits(title));
    if (before.trim() && !before.includes(record)) warn(KEPT.ownText(title));
  }

  private removeSection(text: string, { record }: WikiSection): string {
    const owner = { campaign: this.context.campaign, record };
    return requireUndamaged(withoutSection(text, owner, this.optionsFor(record))).text;
  }

  private optionsFor(record: string): SectionOptions {
    return { header: ANCHOR, fullText: this.fullTexts?.get(record) };
  }
}

function requireUndamaged(change: SectionChange | undefined): SectionChange {
  if (!change) throw PageSkippedError.damaged();
  return change;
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
