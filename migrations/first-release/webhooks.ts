export const WEBHOOKS = ``;
