export const SEARCH = ``;
