/** Where a new portrait goes in a vault. Obsidian finds an embedded file by its name, in any folder. */
export const PORTRAITS_FOLDER = 'Portraits';
