export const REPORTS = ``;
