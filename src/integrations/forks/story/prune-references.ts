import { killerIn } from '../../../domain/rules/facts.js';
import {
  PUBLIC,
  restrictDeed,
  type DeedSecrecy,
  type Secrecy,
} from '../../../domain/visibility.js';
import { NO_AUTHOR } from '../../../modules/chronicles/entries/entry.record.js';
import type { ReportRecord } from '../../../modules/reports/report.record.js';
import type { Story, StoryDeed } from './story.js';

/**
 * Leaves out the characters who have no life in the story, and what cannot stand without a character
 * or a deed that the story lacks. Everything else stops naming them.
 */
export function pruneReferences(story: Story): Story {
  const { records } = story;
  const cast = new Cast(story);
  const deedIds = new Set(story.deeds.map(({ id }) => id));
  const ifKept = (id: string | null): string | null => (id !== null && deedIds.has(id) ? id : null);
  const chronicles = cast.prune(records.chronicle).filter(({ subjectId }) => cast.has(subjectId));
  const chronicleIds = new Set<string | null>(chronicles.map(({ id }) => id));
  return {
    ...story,
    records: {
      character: cast
        .prune(records.character)
        .filter(({ id }) => cast.has(id))
        .map((character) => ({
          ...character,
          aliases: cast.prune(character.aliases),
          mergedFrom: cast.prune(character.mergedFrom),
          teachers: cast.pruneLinks(character.teachers),
        })),
      place: cast.prune(records.place).map((place) => ({
        ...place,
        aliases: cast.prune(place.aliases),
        mergedFrom: cast.prune(place.mergedFrom),
      })),
      group: cast
        .prune(records.group)
        .map((group) => ({ ...group, members: cast.pruneLinks(group.members) })),
      chronicle: chronicles.map((one) => ({ ...one, watchers: cast.pruneLinks(one.watchers) })),
      entry: cast
        .prune(records.entry)
        .filter(
          ({ chronicleId, diaristId }) => chronicleIds.has(chronicleId) || cast.has(diaristId),
        )
        .map((entry) => ({
          ...entry,
          authorKnownTo: entry.authorKnownTo.filter(cast.has),
          ...(!cast.has(entry.authorId) && NO_AUTHOR),
          mentions: cast.pruneLinks(entry.mentions),
        })),
      report: cast
        .prune(records.report)
        .filter(({ victimId }) => cast.has(victimId))
        .map((report) => ({
          ...pruneReport(report, cast),
          after: ifKept(report.after),
          beheadingId: ifKept(report.beheadingId),
        })),
      'story-event': cast
        .prune(records['story-event'])
        .map((event) => ({ ...event, people: cast.pruneLinks(event.people) })),
      relationship: cast
        .prune(records.relationship)
        .filter(({ characterId, otherId }) => cast.has(characterId) && cast.has(otherId)),
    },
    deeds: cast
      .prune(story.deeds)
      .map((deed) => ({ ...pruneKiller(deed, cast), after: ifKept(deed.after) })),
    // A duel is hidden along with its beheading, and would tell of it, so it goes with it.
    duels: cast
      .prune(story.duels)
      .filter((duel) => duel.fighterIds.every(cast.has))
      .filter(({ beheadingId }) => ifKept(beheadingId) === beheadingId)
      .map((duel) => ({ ...duel, adjustmentIds: duel.adjustmentIds.filter(ifKept) })),
  };
}

/** The characters who have a life in a story. */
export class Cast {
  private readonly secrecy: ReadonlyMap<string, Secrecy>;

  constructor(private readonly story: Story) {
    this.secrecy = new Map(story.records.character.map((character) => [character.id, character]));
  }

  readonly has = (id: string | null): boolean => id !== null && this.story.lives.has(id);

  /** Removes from each `knownTo` the characters that the fork leaves out. */
  prune<Item extends Secrecy>(items: readonly Item[]): Item[] {
    return items.map((item) =>
      item.knownTo.every(this.has) ? item : { ...item, knownTo: item.knownTo.filter(this.has) },
    );
  }

  pruneLinks<Link extends Secrecy & { character: string }>(links: readonly Link[]): Link[] {
    return this.prune(links.filter(({ character }) => this.has(character)));
  }

  /** The secrecy that keeps the notes of a deed or a report hidden, once its victor is taken out. */
  secrecyWithoutVictor(deed: DeedSecrecy, victor: string): DeedSecrecy {
    return restrictDeed(deed, PUBLIC, this.secrecy.get(victor));
  }
}

function pruneReport(report: ReportRecord, cast: Cast): ReportRecord {
  const { victorId, authorId } = report;
  const isUnknown = victorId !== null && !cast.has(victorId);
  return {
    ...report,
    ...(isUnknown && cast.secrecyWithoutVictor(report, victorId)),
    ...(isUnknown && { victorId: null, victorUnknown: true }),
    partners: isUnknown ? [] : report.partners.filter(cast.has),
    bystanders: report.bystanders.filter(({ character }) => cast.has(character)),
    authorId: cast.has(authorId) ? authorId : null,
  };
}

/** A killer, unlike a deed's own people, may be born after it. */
function pruneKiller(deed: StoryDeed, cast: Cast): StoryDeed {
  const { facts } = deed;
  const killer = killerIn(facts);
  if (facts.kind !== 'death' || killer === null || cast.has(killer)) return deed;
  return { ...deed, ...cast.secrecyWithoutVictor(deed, killer), facts: { ...facts, killer: null } };
}
