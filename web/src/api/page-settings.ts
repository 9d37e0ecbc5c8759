/** The path at which the service is mounted, with no slash at its end. */
export const BASE_PATH = new URL(document.baseURI).pathname.replace(/\/$/, '');

/** The Content-Security-Policy allows a `<style>` element only if it has this nonce. */
export const STYLE_NONCE =
  document.querySelector<HTMLMetaElement>('meta[name="style-nonce"]')?.content ?? '';
