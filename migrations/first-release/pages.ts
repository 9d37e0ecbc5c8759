export const PAGES = ``;
