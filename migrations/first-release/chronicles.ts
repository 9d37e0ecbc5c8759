export const CHRONICLES = ``;
