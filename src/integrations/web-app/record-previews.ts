import { capitalize, compact } from 'es-toolkit';
import type { DateView } from '../../core/api/fields/date.js';
import type { Reference } from '../../core/api/fields/reference.js';
import { withoutLinks } from '../../domain/prose/links.js';
import { formatCount } from '../../domain/text/format.js';
import type { Character } from '../../modules/characters/character.dto.js';
import type { Chronicle } from '../../modules/chronicles/chronicle.dto.js';
import type { Entry } from '../../modules/chronicles/entries/entry.dto.js';
import { DEED_KINDS } from '../../modules/deeds/deed-kinds.js';
import type { Deed } from '../../modules/deeds/dto/deed.dto.js';
import { describeEnding } from '../../modules/duels/describe-ending.js';
import type { Duel } from '../../modules/duels/dto/duel.dto.js';
import type { Group } from '../../modules/groups/group.dto.js';
import type { Place } from '../../modules/places/place.dto.js';
import type { Relationship } from '../../modules/relationships/relationship.dto.js';
import type { Report } from '../../modules/reports/report.dto.js';
import { makeSnippet } from '../../modules/search/text/snippet.js';
import type { StoryEvent } from '../../modules/story-events/story-event.dto.js';
import { onlyElements, parseProse, plainText } from '../wiki-pages/writers/prose.js';
import type { LinkPreview } from './app-page.js';

// Each function takes the API's reply, so a preview holds nothing that is hidden from its reader.

/** Only the start of a long text is parsed, since only that is shown. */
const PARSED_LENGTH = 2000;

export function previewCharacter(character: Character): LinkPreview {
  const { name, kind, status, uncertain, born, died, heads, biography } = character;
  if (status === 'unborn')
    return toPreview(name, [uncertain ? 'Perhaps not yet born' : 'Not yet born']);
  const birth = born && `Born ${born.label}`;
  if (uncertain) return toPreview(name, [birth], biography);
  const facts = [
    capitalize(kind),
    birth,
    died && `${status === 'vanished' ? 'Vanished' : 'Died'} ${died.date.label}`,
    heads > 0 && `${formatCount(heads, 'head')} taken`,
  ];
  return toPreview(name, facts, biography);
}

export function previewPlace({ nameAtDate, parent, holyGround, description }: Place): LinkPreview {
  const what = holyGround ? 'Holy ground' : 'A place';
  return toPreview(nameAtDate, [parent ? `${what} in ${parent.name}` : what], description);
}

export function previewGroup({ name, memberCount, uncertain, description }: Group): LinkPreview {
  const size = uncertain ? '' : ` of ${formatCount(memberCount, 'member')}`;
  return toPreview(name, [`A group${size}`], description);
}

export function previewChronicle({ title, subject }: Chronicle): LinkPreview {
  return toPreview(title, [`What the Watchers wrote of ${subject.name}`]);
}

export function previewEntry({ title, date, place, body }: Entry): LinkPreview {
  return toPreview(title, [date && describeSetting({ date, place })], body);
}

export function previewReport(report: Report): LinkPreview {
  const title = `A report of the death of ${report.victim?.name ?? 'someone'}`;
  return toPreview(title, [describeSetting(report)], report.notes);
}

export function previewRelationship({ character, other, notes }: Relationship): LinkPreview {
  return toPreview(`${character.name} and ${other.name}`, ['A relationship'], notes);
}

export function previewStoryEvent(event: StoryEvent): LinkPreview {
  return toPreview(event.title, [describeSetting(event)], event.body);
}

export function previewDeed(deed: Deed): LinkPreview {
  return toPreview(DEED_KINDS.get(deed.kind).title(deed), [describeSetting(deed)], deed.notes);
}

export function previewDuel(duel: Duel): LinkPreview {
  const { combatants, status, outcome } = duel;
  const unfinished = status === 'challenged' ? 'A challenge' : 'The fight goes on';
  return toPreview(combatants.map(({ name }) => name).join(' against '), [
    describeSetting(duel),
    outcome ? describeEnding(outcome, duel) : unfinished,
  ]);
}

function describeSetting({ date, place }: { date: DateView; place: Reference | null }): string {
  return place ? `${place.name}, ${date.label}` : date.label;
}

function toPreview(
  title: string,
  facts: (string | false | null)[],
  prose?: string | null,
): LinkPreview {
  const sentences = compact(facts).map((fact) => `${fact}.`);
  return { title, description: compact([...sentences, prose && toExcerpt(prose)]).join(' ') };
}

/** The start of the first paragraph, without its Markdown. */
function toExcerpt(prose: string): string | null {
  const markdown = withoutLinks(prose).slice(0, PARSED_LENGTH);
  const paragraph = onlyElements(parseProse({ markdown }, 1)).find(({ tag }) => tag === 'p');
  return makeSnippet(plainText(paragraph?.children ?? []));
}
