import { Injectable } from '@nestjs/common';
import { capitalize, uniq, uniqBy } from 'es-toolkit';
import type { Scope } from '../../../core/auth/scope.js';
import { RecordRegistry, type RecordReply } from '../../../core/records/record-registry.js';
import type { RecordName } from '../../../core/records/record-tables.js';
import { ReferenceResolver } from '../../../core/references/reference-resolver.js';
import { summarizeBeheading } from '../../../modules/beheadings/beheading.kind.js';
import type { FeedItem } from '../../../modules/changes/change.dto.js';
import { type RecordType, toSubject } from '../../../modules/changes/feed-subjects.js';
import type { Entry } from '../../../modules/chronicles/entries/entry.dto.js';
import { DEED_KIND_NAMES, DEED_KINDS } from '../../../modules/deeds/deed-kinds.js';
import type { Deed } from '../../../modules/deeds/dto/deed.dto.js';
import { describeEnding } from '../../../modules/duels/describe-ending.js';
import type { Duel } from '../../../modules/duels/dto/duel.dto.js';
import { RECORD_KINDS } from '../../../modules/record-kinds.js';
import type { Relationship } from '../../../modules/relationships/relationship.dto.js';
import type { Report } from '../../../modules/reports/report.dto.js';
import type { StoryEvent } from '../../../modules/story-events/story-event.dto.js';
import {
  DISCORD_MARKUP,
  markAsUpdated,
  toDiscordMessage,
  type DiscordMessage,
} from './discord-message.js';

const MAX_LINES = 10;
const { bold, quote, whereAndWhen } = DISCORD_MARKUP;

/** The types that have a line, the most important first. */
const ANNOUNCED_TYPES = uniq<RecordType>([
  ...DEED_KIND_NAMES.filter((name) => 'announce' in DEED_KINDS.get(name)),
  ...(['duel', 'report', 'story-event', 'entry', 'character', 'chronicle'] as const),
  ...RECORD_KINDS.map(({ name }) => name),
]);

/** A kind of record that is not listed here is announced with its icon, kind and name. */
const LINES: Partial<Record<RecordName, (reply: never) => string | undefined>> = {
  deed: (deed: Deed) => DEED_KINDS.get(deed.kind).announce?.(deed, DISCORD_MARKUP),
  duel: toDuelLine,
  report: (report: Report) =>
    `🔎 Report, ${report.status}: ${summarizeBeheading(report, DISCORD_MARKUP)}`,
  'story-event': toStoryEventLine,
  relationship: ({ character, type, other }: Relationship) =>
    `🔗 ${bold(character.name)} is ${bold(type)} of ${bold(other.name)}`,
  entry: ({ subject, title, body }: Entry) =>
    `📜 Of ${bold(subject.name)}: ${bold(title)}${quote(body)}`,
};
const ICONS: Partial<Record<RecordName, string>> = {
  character: '👤',
  chronicle: '📚',
  group: '👥',
  place: '📍',
};

/** Only the last few who stepped in are named, so that the line fits in a message. */
const MAX_NEWCOMERS_NAMED = 2;

const MAX_PEOPLE_NAMED = 3;

/** The changes that have a line on Discord, the most important first. `named` is the webhook's `types`. */
export function selectAnnounced(
  changes: readonly FeedItem[],
  named: readonly string[],
): FeedItem[] {
  const unasked: readonly string[] = DEED_KINDS.all.flatMap(({ name, announcedOnRequest }) =>
    announcedOnRequest && !named.includes(name) ? name : [],
  );
  return ANNOUNCED_TYPES.filter((type) => !unasked.includes(type)).flatMap((wanted) =>
    changes.filter(({ type, op }) => type === wanted && op === 'upsert'),
  );
}

/** Writes a Discord message about changes, from the records as the viewer reads them now. */
@Injectable()
export class DiscordFormatter {
  constructor(
    private readonly references: ReferenceResolver,
    private readonly registry: RecordRegistry,
  ) {}

  /** Null if the viewer no longer sees any of the records. */
  async format(scope: Scope, changes: readonly FeedItem[]): Promise<DiscordMessage | null> {
    const shown = changes.slice(0, MAX_LINES);
    const newIds = new Set(shown.filter(({ isNew }) => isNew).map(({ id }) => id));
    const lines: string[] = [];
    for (const type of ANNOUNCED_TYPES) {
      const ids = shown.filter((change) => change.type === type).map(({ id }) => id);
      const name = toSubject(type);
      if (ids.length === 0 || name === 'campaign') continue;
      for (const reply of await this.read(scope, name, ids)) {
        const line = toLine(name, reply);
        // A duel's later lines say themselves what has happened since it opened.
        lines.push(newIds.has(reply.id) || name === 'duel' ? line : markAsUpdated(line));
      }
    }
    if (lines.length === 0) return null;
    return toDiscordMessage(scope.campaign.name, lines, changes.length - shown.length);
  }

  private async read(scope: Scope, name: RecordName, ids: string[]): Promise<RecordReply[]> {
    // These lines need only a name, which is much cheaper to read than a whole reply.
    if (name === 'character' || name === 'place' || name === 'group')
      return (await this.references.lookUp(scope, name, ids)).all(ids);
    return this.registry.reader(name).findByIds(scope, ids);
  }
}

function toLine(kind: RecordName, reply: RecordReply & { name?: string; title?: string }): string {
  const label = reply.name ?? reply.title ?? reply.id;
  return (
    LINES[kind]?.(reply as never) ?? `${ICONS[kind] ?? '📄'} ${capitalize(kind)}: ${bold(label)}`
  );
}

function toStoryEventLine(event: StoryEvent): string {
  const people = uniqBy(event.people, ({ character }) => character.id);
  const names = people.slice(0, MAX_PEOPLE_NAMED).map(({ character }) => bold(character.name));
  const more = people.length > names.length ? ` and ${people.length - names.length} more` : '';
  const company = names.length > 0 ? `, with ${names.join(', ')}${more}` : '';
  return `🗓️ ${bold(event.title)}${whereAndWhen(event)}${company}${quote(event.body)}`;
}

/** Who fights whom, who stepped in, and how it ended. A beheading has a line of its own. */
function toDuelLine(duel: Duel): string {
  const { challenger, combatants, fighters, outcome, round } = duel;
  const foe = challenger && combatants.find(({ id }) => id !== challenger.id);
  if (foe) return `🤺 ${bold(challenger.name)} challenged ${bold(foe.name)}${whereAndWhen(duel)}.`;
  const pair = combatants.map(({ name }) => bold(name)).join(' and ');
  const newcomers = fighters
    .slice(2)
    .slice(-MAX_NEWCOMERS_NAMED)
    .flatMap(({ character }) => (character ? `${bold(character.name)} stepped in.` : []));
  return [
    `🤺 ${pair} ${outcome ? 'fought' : 'are fighting'}${whereAndWhen(duel)}.`,
    ...newcomers,
    ...(outcome ? [`${describeEnding(outcome, duel, bold)} in round ${round}.`] : []),
  ].join(' ');
}
