/** What a sync says when it keeps people's words in a note or a page. */
export const KEPT = {
  edits: (title: string): string =>
    `Kept the edits in ${title}: text that the sync does not know as its own is now just below its section.`,
  properties: (title: string, keys: readonly string[]): string =>
    `Kept the edited properties of ${title}: ${keys.join(', ')}. Delete one to have it synced again.`,
  ownText: (title: string): string =>
    `Kept the text that ${title} already had, and added the section below it.`,
  afterTakeDown: (title: string): string =>
    `Kept ${title} without its section, since it holds other text. Check that for secrets.`,
};
