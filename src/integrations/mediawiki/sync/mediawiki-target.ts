import {
  readSection,
  toRecordKey,
  findMarkedRecords,
  withoutSection,
  withSection,
} from '../../wiki-pages/marked-section.js';
import {
  anchorTitle,
  toSectionBody,
  findOriginalTitle,
} from '../wiki-section.js';
import {
  PageRefused,
  type OwnedPage,
  type Page,
  type Target,
  type TargetContext,
} from '../../wiki-sync/sync-target.js';
import { isBare, redirectTo, unredirected } from './redirects.js';
import type { Wiki } from './mediawiki-page-client.js';

export interface OwnedSection extends OwnedPage {
  /** Undefined if its markers are damaged. */
  readonly body: string | undefined;
}

// A summary outlives what it is about, so it names nothing.
const SUMMARY = 'Quickening sync';
const PARKING = 'Quickening is moving ';

/** A MediaWiki. It needs no right to delete or to upload. */
export class WikiTarget implements Target<OwnedSection> {
  readonly format = 'mediawiki';
  private pages = new Map<string, Page>();
  private titles = new Set<string>();

  constructor(
    private readonly wiki: Wiki,
    private readonly context: Pick<TargetContext, 'campaign' | 'warn'>,
  ) {}

  async list(wanted: readonly Page[]): Promise<OwnedSection[]> {
    const { campaign } = this.context;
    this.pages = new Map(wanted.map((page) => [toRecordKey(page), page]));
    // A wiki's table of links can lag behind its pages, so the wanted titles are read as well.
    const linking = await this.wiki.titlesLinkingTo(anchorTitle(campaign));
    this.titles = new Set([...linking, ...wanted.map(({ title }) => title)]);
    const owned: OwnedSection[] = [];
    for await (const { title, text } of this.wiki.readAll([...this.titles])) {
      for (const record of findMarkedRecords(text, campaign)) {
        const found = readSection(text, { campaign, record });
        owned.push({ record, title, body: found.state === 'whole' ? found.body : undefined });
      }
    }
    return owned;
  }

  /** A page that people moved stays where they put it, until its record is renamed. */
  isInPlace({ title, body = '' }: OwnedSection, page: Page): boolean {
    if (title === page.title) return true;
    return findOriginalTitle(body) === page.title && !title.startsWith(PARKING);
  }

  isCurrent({ body }: OwnedSection, page: Page): boolean {
    return body === toSectionBody(this.context.campaign, page);
  }

  create(page: Page): Promise<void> {
    return this.write(page.title, page);
  }

  update({ title }: OwnedSection, page: Page): Promise<void> {
    return this.write(title, page);
  }

  async move(owned: OwnedSection, title: string, vacate: boolean): Promise<OwnedSection> {
    const { campaign, warn } = this.context;
    const rest = this.without((await this.wiki.read(owned.title))?.text ?? '', owned);
    // A page that holds another section too keeps its title for that one.
    const isShared = rest.includes('quickening:begin');
    if (!isShared && (await this.moveWhole(owned.title, title, vacate))) return { ...owned, title };
    const page = this.pages.get(owned.record);
    if (page?.title !== title) return owned;
    await this.write(title, page);
    await this.takeDown(owned, page);
    if (rest && !isShared)
      warn(`${owned.title} cannot be moved to ${title}, so people's text stays at the old title.`);
    return { ...owned, title, body: toSectionBody(campaign, page) };
  }

  parkingFor({ record }: OwnedSection): string | undefined {
    return this.wiki.canVacate ? PARKING + record.replace(':', ' ') : undefined;
  }

  takeDown(owned: OwnedSection, heir?: Page): Promise<void> {
    return this.wiki.edit(owned.title, SUMMARY, (current) => {
      if (!current?.text) return '';
      const rest = this.without(current.text, owned);
      return rest === '' && heir && heir.title !== owned.title ? redirectTo(heir.title) : rest;
    });
  }

  private async moveWhole(from: string, to: string, vacate: boolean): Promise<boolean> {
    const { wiki } = this;
    if (await wiki.move(from, to, SUMMARY, vacate)) return true;
    // What a take-down or a rename left at the title cannot be deleted, but it can be set aside.
    const holder = wiki.canVacate ? await wiki.read(to) : undefined;
    if (!holder || !isBare(holder)) return false;
    const aside = `${anchorTitle(this.context.campaign)}/${holder.id}`;
    return (await wiki.move(to, aside, SUMMARY, true)) && wiki.move(from, to, SUMMARY, vacate);
  }

  private write(title: string, page: Page): Promise<void> {
    const { campaign } = this.context;
    return this.wiki.edit(title, SUMMARY, (current) => {
      const text = current ? unredirected(current, this.titles) : '';
      const owner = { campaign, record: toRecordKey(page) };
      return undamaged(withSection(text, owner, toSectionBody(campaign, page)));
    });
  }

  private without(text: string, { record }: OwnedSection): string {
    return undamaged(withoutSection(text, { campaign: this.context.campaign, record }));
  }
}

function undamaged(text: string | undefined): string {
  if (text === undefined) throw PageRefused.damaged();
  return text;
}
