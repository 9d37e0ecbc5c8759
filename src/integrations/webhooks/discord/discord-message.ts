import { withoutLinks } from '../../../domain/prose/links.js';
import type { Markup } from '../../../modules/deeds/deed-kind.js';

const MAX_CONTENT_LENGTH = 2000;
/** Room for the line that counts the lines left out. */
const OVERFLOW_LINE_LENGTH = 40;
/** Escaping at most doubles these lengths, so the longest line still fits in a message. */
const NAME_LENGTH = 100;
const CAMPAIGN_NAME_LENGTH = 40;
const PROSE_LENGTH = 300;
const THREAD_NAME_LENGTH = 100;
const SUPPRESS_EMBEDS = 1 << 2;

export interface DiscordMessage {
  readonly content: string;
  readonly allowed_mentions: { readonly parse: [] };
  readonly flags: number;
}

export const DISCORD_MARKUP: Markup = {
  bold: (name) => `**${escapeText(name)}**`,
  plain: (text) => escapeText(text),
  quote: (prose) => (prose?.trim() ? `\n> “${escapeText(withoutLinks(prose), PROSE_LENGTH)}”` : ''),
  whereAndWhen: ({ place, date }) =>
    `${place ? ` at ${escapeText(place.name)}` : ''} (${escapeText(date.label)})`,
};

/**
 * A message of as many lines as fit, then a count of the other lines and of `more` changes, and the
 * campaign's name in small print.
 */
export function toDiscordMessage(
  campaign: string,
  lines: readonly string[],
  more = 0,
): DiscordMessage {
  const footer = `-# ${escapeText(campaign, CAMPAIGN_NAME_LENGTH)}`;
  let length = footer.length + 1;
  const shown = lines.filter(
    (line) => (length += line.length + 1) <= MAX_CONTENT_LENGTH - OVERFLOW_LINE_LENGTH,
  );
  const omitted = lines.length - shown.length + more;
  const content = [...shown, ...(omitted > 0 ? [`…and ${omitted} more.`] : []), footer].join('\n');
  return { content, allowed_mentions: { parse: [] }, flags: SUPPRESS_EMBEDS };
}

/** Marks an announcement as one of a change. A quotation can follow its first line. */
export function markAsUpdated(announcement: string): string {
  return announcement.replace(/$/m, ' (updated)');
}

/** The title of a forum's post: the message's first line, as plain text. */
export function toThreadName({ content }: DiscordMessage): string {
  const [line = ''] = content.split('\n', 1);
  const plain = line.replace(/\\(.)|\*\*/g, '$1');
  if (plain.length <= THREAD_NAME_LENGTH) return plain;
  return `${plain.slice(0, THREAD_NAME_LENGTH - 1).replace(/\p{Cs}$/u, '')}…`;
}

/** Shortens text to one line in which Discord finds no markup, mention, link or emoji code. */
function escapeText(text: string, length = NAME_LENGTH): string {
  const letters = [...text.trim().replace(/\s+/g, ' ')];
  const short = letters.length > length ? [...letters.slice(0, length - 1), '…'] : letters;
  return short.join('').replace(/[\\*_~`|<>[\]:@#]/g, '\\$&');
}
