import type { FullTexts } from './full-texts.js';

/** A page as the service renders it. */
export interface WikiPage {
  readonly type: string;
  readonly id: string;
  readonly slug: string;
  readonly title: string;
  readonly text: string;
  /** The file that the text embeds, on a line of its own. */
  readonly portraitFile?: string | null;
}

/** One of the campaign's marked sections, and where it was found. */
export interface PublishedSection {
  /** From `toRecordKey`. */
  readonly record: string;
  readonly title: string;
}

export interface TargetContext {
  /** The campaign's id, which the markers hold. */
  readonly campaign: string;
  readonly signal: AbortSignal;
  readonly warn: (message: string) => void;
}

/**
 * A place to publish pages to. The sync keeps no state between runs, and reads it all from the
 * target. A method throws `PageSkippedError` to skip one page, or `CommandError` to end the run.
 */
export interface SyncTarget<Section extends PublishedSection = PublishedSection> {
  readonly format: 'mediawiki' | 'markdown';
  readonly portraits: PortraitStore;
  /** Lists all the campaign's sections, damaged ones too. `wanted` holds the pages by record. */
  list(wanted: ReadonlyMap<string, WikiPage>, fullTexts: FullTexts): Promise<Section[]>;
  /** False if the section must be moved to the page's title. */
  isInPlace(section: Section, page: WikiPage): boolean;
  /** False if the section's text must be updated. */
  isCurrent(section: Section, page: WikiPage): boolean;
  /** Adds the page's section at its title, and keeps any text that is already there. */
  create(page: WikiPage): Promise<void>;
  update(section: Section, page: WikiPage): Promise<void>;
  /** Moves a section, with users' text if possible. `vacate` frees the old title for reuse. */
  move(section: Section, title: string, vacate: boolean): Promise<Section>;
  /** A free title to use while pages swap titles, if the target needs one. */
  temporaryTitleFor?(section: Section): string | undefined;
  /** Removes the sync's own text. `successor` is the page that now describes the section's record. */
  takeDown(section: Section, successor?: WikiPage): Promise<void>;
}

/** Where a target keeps portraits, each under the name that `toPortraitFile` gives it. */
export interface PortraitStore {
  /** The names of the campaign's portraits that are published. */
  list(): Promise<string[]>;
  /** Says why no portrait can be added, if none can. */
  findObstacle(): Promise<string | undefined>;
  add(file: string, bytes: Buffer): Promise<void>;
  remove(file: string): Promise<void>;
}

/** One page or file cannot be written, but the sync can go on with the others. */
export class PageSkippedError extends Error {
  static damaged(): PageSkippedError {
    return new PageSkippedError(
      "Its quickening:begin and quickening:end markers are damaged. Mend them, or remove every quickening comment with the sync's text.",
    );
  }
}
