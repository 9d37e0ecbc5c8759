import { readSection, toRecordKey } from '../wiki-pages/marked-section.js';

type PageText = Readonly<Record<'type' | 'id' | 'text', string>>;

/**
 * The pages with all that the key sees. In a section without checksums, they tell which passages
 * the sync wrote about what is now hidden. They are only compared, and never published.
 */
export class FullTexts {
  private texts: ReadonlyMap<string, string> | undefined;

  constructor(private readonly loadPages: () => Promise<readonly PageText[]>) {}

  /** Loads the pages, once, if one of these records' sections in `text` has no checksums. */
  async loadIfNeeded(text: string, campaign: string, records: readonly string[]): Promise<void> {
    if (this.texts) return;
    const sections = records.map((record) => readSection(text, { campaign, record }));
    if (!sections.some((section) => 'body' in section && !section.checksums)) return;
    this.texts = new Map((await this.loadPages()).map((page) => [toRecordKey(page), page.text]));
  }

  get(record: string): string | undefined {
    return this.texts?.get(record);
  }
}
