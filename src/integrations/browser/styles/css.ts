/** Editors and Prettier know a template by this name. */
export const css = String.raw;
