import type { Beheading } from '../../../modules/beheadings/beheading.dto.js';

const CONTENT_LENGTH = 2000;
const ROOM_FOR_THE_REST = 40;
/** Escaping at most doubles these, so the longest line still fits in a message. */
const NAME_LENGTH = 100;
const PROSE_LENGTH = 300;
const SUPPRESS_EMBEDS = 1 << 2;

type Told = Pick<Beheading, 'victim' | 'victor' | 'victorUnknown' | 'place' | 'date' | 'notes'>;

/** A message of as many lines as fit. It counts the others, and `more` that have no line. */
export function toDiscordMessage(lines: readonly string[], more: number): object {
  let length = 0;
  const shown = lines.filter(
    (line) => (length += line.length + 1) <= CONTENT_LENGTH - ROOM_FOR_THE_REST,
  );
  const left = lines.length - shown.length + more;
  const content = [...shown, ...(left > 0 ? [`…and ${left} more.`] : [])].join('\n');
  return { content, allowed_mentions: { parse: [] }, flags: SUPPRESS_EMBEDS };
}

export function beheadingLine(beheading: Told): string {
  return `⚔️ ${fateOf(beheading)}${quoted(beheading.notes)}`;
}

/** Who beheaded whom, where and when. */
export function fateOf({ victim, victor, victorUnknown, place, date }: Told): string {
  const fallen = victim ? bold(victim.name) : 'Someone';
  const fate = victorUnknown ? 'was beheaded by an unknown hand' : 'was beheaded';
  const deed = victor ? `${bold(victor.name)} beheaded ${fallen}` : `${fallen} ${fate}`;
  return `${deed}${whereAndWhen({ place, date })}.`;
}

export function whereAndWhen({ place, date }: Pick<Told, 'place' | 'date'>): string {
  const where = place ? ` at ${plain(place.name)}` : '';
  return `${where} (${plain(date.label)})`;
}

export function bold(name: string): string {
  return `**${plain(name)}**`;
}

export function quoted(prose: string | null): string {
  return prose?.trim() ? `\n> “${plain(prose, PROSE_LENGTH)}”` : '';
}

/** Text on one line, in which Discord finds no markup, mention, link or emoji code. */
function plain(text: string, length = NAME_LENGTH): string {
  const letters = [...text.trim().replace(/\s+/g, ' ')];
  const short = letters.length > length ? [...letters.slice(0, length - 1), '…'] : letters;
  return short.join('').replace(/[\\*_~`|<>[\]:@#]/g, '\\$&');
}
