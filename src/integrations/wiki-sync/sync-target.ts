/** A page as the service writes it. */
export interface Page {
  readonly type: string;
  readonly id: string;
  readonly slug: string;
  readonly title: string;
  readonly text: string;
}

/** One of the campaign's marked sections, and where it was found. */
export interface OwnedPage {
  /** From `recordOf`. */
  readonly record: string;
  readonly title: string;
}

/** What a target is told when it is opened. */
export interface TargetContext {
  /** The campaign's id, for the markers. */
  readonly campaign: string;
  readonly dryRun: boolean;
  readonly signal: AbortSignal;
  readonly warn: (message: string) => void;
}

/**
 * Somewhere to publish pages. It is its own state: nothing is remembered between runs. A method
 * throws `PageRefused` to skip one page, and a `CommandError` to end the run.
 */
export interface Target<Owned extends OwnedPage = OwnedPage> {
  readonly format: 'mediawiki' | 'markdown';
  /** Every section of the campaign, damaged ones too. `wanted` hints at where to look. */
  list(wanted: readonly Page[]): Promise<Owned[]>;
  /** False if it should be moved to the page's title. */
  isInPlace(owned: Owned, page: Page): boolean;
  /** False if it should be updated. */
  isCurrent(owned: Owned, page: Page): boolean;
  /** Whatever is already at the title stays, and gains the section. */
  create(page: Page): Promise<void>;
  update(owned: Owned, page: Page): Promise<void>;
  /** Takes people's text along if it can. `vacate`: another page is to have the old title. */
  move(owned: Owned, title: string, vacate: boolean): Promise<Owned>;
  /** A free title to wait at while pages swap theirs, or undefined if that would not help. */
  parkingFor(owned: Owned): string | undefined;
  /** Removes the section. `heir` is the page that its record was merged into. */
  takeDown(owned: Owned, heir?: Page): Promise<void>;
}

/** One page cannot be written, and the others can. */
export class PageRefused extends Error {
  static damaged(): PageRefused {
    return new PageRefused(
      'Its quickening:begin and quickening:end markers are damaged. Mend them, or remove them with the text between.',
    );
  }
}
