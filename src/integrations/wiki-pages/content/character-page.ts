import { upperFirst } from 'es-toolkit';
import type { Reference } from '../../../core/api/fields/reference.js';
import type { Beheading } from '../../../modules/beheadings/beheading.dto.js';
import type { Character } from '../../../modules/characters/character.dto.js';
import type { Entry } from '../../../modules/chronicles/entries/entry.dto.js';
import type { Deed } from '../../../modules/deeds/dto/deed.dto.js';
import type { CharacterRelationship } from '../../../modules/relationships/relationship.dto.js';
import type {
  StoryEvent,
  StoryEventPerson,
} from '../../../modules/story-events/story-event.dto.js';
import type { Picture } from '../../pictures/picture.js';
import type { Block, InfoboxField, Line, PageContent, PagePortrait } from '../page-model.js';
import * as build from './builders.js';
import {
  chronicleLink,
  entrySections,
  watcherLines,
  type ChroniclePageData,
} from './chronicle-page.js';
import { sheetSection } from './sheet.js';
import { STORY_EVENT_COLUMNS } from './story-event-page.js';

interface CharacterPageData {
  readonly character: Character;
  readonly portrait: PagePortrait | undefined;
  readonly showsSheet: boolean;
  readonly pupils: readonly Reference[];
  readonly death: Deed | undefined;
  readonly heads: build.PartialList<Beheading>;
  readonly lineage: Picture | undefined;
  readonly chronicles: build.PartialList<ChroniclePageData>;
  readonly diary: build.PartialList<Entry>;
  readonly relationships: build.PartialList<CharacterRelationship>;
  readonly storyEvents: build.PartialList<StoryEvent>;
}

export function characterPage(data: CharacterPageData, rows: number): PageContent {
  const { character, heads, lineage, chronicles } = data;
  const picture: Block[] = lineage?.total ? [{ kind: 'lineage', picture: lineage }] : [];
  const excerpts = (shown: readonly ChroniclePageData[]): Block[] =>
    shown.flatMap(({ chronicle, entries }) => [
      ...build.paragraph(['From ', chronicleLink(chronicle), '.']),
      ...entrySections(entries, rows),
    ]);
  return {
    ...build.link('character', character),
    aliases: character.aliases.map((alias) => alias.name),
    portrait: data.portrait,
    infobox: infobox(data, rows),
    blocks: [
      ...build.section('Biography', build.prose(character, 'biography', rows)),
      ...deathSection(data, rows),
      ...build.section('Relationships', relationshipBlocks(data.relationships, rows)),
      ...build.section('Story events', storyEventsTable(data, rows)),
      ...build.section('Heads taken', headsTable(heads, rows)),
      ...build.section('Who carries whom', picture),
      ...build.section('Chronicle', build.truncated(chronicles, rows, excerpts)),
    ],
    privateBlocks: [
      ...(data.showsSheet ? sheetSection(character, rows) : []),
      ...build.section('Diary', entrySections(data.diary, rows)),
    ],
  };
}

function infobox(data: CharacterPageData, rows: number): InfoboxField[] {
  const { character, pupils, chronicles } = data;
  const { kind, status, heads, born, firstDeath, origin, occupation, affiliation } = character;
  const { died, presumed, age } = character;
  const groups = character.groups.map((membership) => [
    ...build.withPeriod(build.link('group', membership.group), membership),
    ...(membership.role ? [`, ${membership.role}`] : []),
  ]);
  const aliases = character.aliases.map((alias) => build.withPeriod(alias.name, alias));
  const teachers = character.teachers.map((teacher) =>
    build.withPeriod(build.link('character', teacher.character), teacher),
  );
  const taught = pupils.map((pupil) => build.linkTo('character', pupil));
  const watchers = chronicles.nodes.flatMap(({ chronicle }) => watcherLines(chronicle));
  const manner = firstDeath?.manner ? [` (${firstDeath.manner})`] : [];
  return [
    ...build.listField('Aliases', aliases, rows),
    ...build.field('Kind', upperFirst(kind)),
    ...build.field('Born', born?.label),
    ...build.field('First Death', firstDeath && [...build.dateAndPlace(firstDeath), ...manner]),
    ...build.field('Died', died && build.dateAndPlace(died)),
    ...build.field('Age', build.ageText(age)).map((field) => ({ ...field, property: age?.min })),
    ...build.listField('Groups', groups, rows),
    ...build.listField('Teachers', teachers, rows),
    ...build.listField('Pupils', taught, rows),
    ...build.field('Origin', origin),
    ...build.listField('Watchers', watchers, rows),
    ...build.field('Status', presumed ? 'Presumed dead' : upperFirst(status)),
    ...build.valueField('Heads', heads > 0 ? heads : null),
    ...build.field('Occupation', occupation),
    ...build.field('Affiliation', affiliation),
  ];
}

function deathSection({ character, death }: CharacterPageData, rows: number): Block[] {
  if (!death) return [];
  const when = [...build.dateAndPlace(death), '.'];
  if (!isBeheading(death) || death.victim?.id !== character.id) {
    const verb = character.status === 'vanished' ? 'Vanished: ' : 'Died: ';
    const { cause, killer } = character.died ?? {};
    const how = cause ? [` Cause: ${cause.replace(/\.$/, '')}.`] : [];
    const by = killer ? [' Killed by ', build.link('character', killer), '.'] : [];
    return build.section('Death', [
      ...build.paragraph([verb, ...when, ...how, ...by]),
      ...(death.kind === 'death' ? build.prose(death, 'notes', rows) : []),
    ]);
  }
  const by: Line = death.victor || death.victorUnknown ? [' by ', ...build.victorLine(death)] : [];
  const heir: Line = death.receiver
    ? [' The Quickening went to ', build.link('character', death.receiver), '.']
    : [];
  return build.section('Death', [
    ...build.paragraph([
      death.bodyDestroyed ? 'Destroyed' : 'Beheaded',
      ...by,
      ': ',
      ...when,
      ...heir,
    ]),
    ...build.prose(death, 'notes', rows),
  ]);
}

function isBeheading(deed: Deed): deed is Beheading {
  return deed.kind === 'beheading';
}

function relationshipBlocks(
  relationships: CharacterPageData['relationships'],
  rows: number,
): Block[] {
  return build.truncated(relationships, rows, (shown) => [
    { kind: 'list', items: shown.map(relationshipLine) },
    ...shown.flatMap((one) => build.section(one.other.name, build.prose(one, 'notes', rows))),
  ]);
}

/** Such as "Spouse of Heather". A type with no word for this side is given as it was stated. */
function relationshipLine(relationship: CharacterRelationship): Line {
  const { character, type, inverseType } = relationship;
  const other = build.link('character', relationship.other);
  return type === null
    ? [other, ...build.withPeriod(` is ${inverseType} of ${character.name}`, relationship)]
    : [`${upperFirst(type)} of `, ...build.withPeriod(other, relationship)];
}

function storyEventsTable({ character, storyEvents }: CharacterPageData, rows: number): Block[] {
  const partsIn = ({ people }: StoryEvent): StoryEventPerson[] =>
    people.filter((person) => person.character.id === character.id);
  return build.table(storyEvents, rows, STORY_EVENT_COLUMNS, {
    Type: ({ type }) => type,
    Place: ({ place }) => build.linkTo('place', place),
    Role: (event) =>
      partsIn(event)
        .flatMap(({ role }) => role ?? [])
        .join(', '),
    Age: (event) => build.ageText(partsIn(event)[0]?.age ?? null),
  });
}

function headsTable(heads: CharacterPageData['heads'], rows: number): Block[] {
  return build.table(heads, rows, {
    Date: ({ date }) => date.label,
    Victim: ({ victim }) => build.linkTo('character', victim),
    Place: ({ place }) => build.linkTo('place', place),
  });
}
