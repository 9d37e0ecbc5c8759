import { CommandError } from '../../../platform/command-error.js';
import { VERSION } from '../../../platform/version.js';

export interface BotIdentity {
  /** As in `Admin@sync`. */
  readonly user: string;
  /** How the wiki's host can reach whoever runs the sync. */
  readonly contact?: string;
}

/** In the form of Wikimedia's policy. The contact is by default the account's page on the wiki. */
export function toUserAgent(api: URL, { user, contact }: BotIdentity): string {
  const [account = ''] = user.split('@');
  const title = `User:${encodeURIComponent(account.trim().replaceAll(' ', '_'))}`;
  const details = contact?.trim() || `${new URL('index.php', api).href}?title=${title}; ${title}`;
  if (/[^ -~]/.test(details)) {
    const cause = '--contact goes in an HTTP header, so it must be one line of ASCII.';
    throw new CommandError('usage', `${cause} Give a web or mail address.`);
  }
  // In a header's comment, brackets and backslashes must be escaped.
  return `QuickeningBot/${VERSION} (${details.replace(/[()\\]/g, '\\$&')})`;
}
