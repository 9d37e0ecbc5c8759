import { announceBeheading } from '../../../modules/beheadings/beheading.kind.js';
import {
  DISCORD_MARKUP,
  markAsUpdated,
  toDiscordMessage,
  toThreadName,
} from './discord-message.js';

const named = (name: string) => ({ id: '', slug: '', name });
const beheading = {
  victim: named('Fasil'),
  victor: null,
  victorUnknown: false,
  place: null,
  date: { value: '1985', label: '1985', approximate: false, year: 1985.5 },
  notes: null,
};

it('keeps names and prose as text', () => {
  const victor = named('**<@1>** [a](https://b.test)');
  expect(
    announceBeheading({ ...beheading, victor, notes: '||x||\n# `y` @everyone\\' }, DISCORD_MARKUP),
  ).toBe(
    '⚔️ **\\*\\*\\<\\@1\\>\\*\\* \\[a\\](https\\://b.test)** beheaded **Fasil** (1985).\n' +
      '> “\\|\\|x\\|\\| \\# \\`y\\` \\@everyone\\\\”',
  );
});

it("stays within Discord's 2,000 characters, and counts what is left out", () => {
  const long = named('*'.repeat(200));
  const notes = '🗡'.repeat(5000);
  const line = announceBeheading(
    { ...beheading, victim: long, victor: long, place: long, notes },
    DISCORD_MARKUP,
  );
  const { content } = toDiscordMessage(long.name, [line, line, line], 7);
  expect(content).toBe(`${line}\n…and 9 more.\n-# ${'\\*'.repeat(39)}…`);
  expect(content.length).toBeLessThanOrEqual(2000);
  expect(content.isWellFormed()).toBe(true);
});

it('marks a change before its quotation', () => {
  expect(markAsUpdated('📜 Seen\n> “In a shop.”')).toBe('📜 Seen (updated)\n> “In a shop.”');
});

it('titles a post with its first line, cut between two characters', () => {
  const title = toThreadName(
    toDiscordMessage('Demo', [DISCORD_MARKUP.bold('🗡'.repeat(60)), 'More']),
  );
  expect(title).toBe(`${'🗡'.repeat(49)}…`);
});
