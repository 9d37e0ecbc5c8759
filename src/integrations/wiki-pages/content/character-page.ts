import { upperFirst } from 'es-toolkit';
import type { Reference } from '../../../core/api/fields/reference.js';
import type { Beheading } from '../../../modules/beheadings/beheading.dto.js';
import type { Character } from '../../../modules/characters/character.dto.js';
import type { Deed } from '../../../modules/deeds/dto/deed.dto.js';
import type { Picture } from '../../pictures/picture.js';
import type { Block, InfoboxField, Line, PageContent } from '../page-model.js';
import * as build from './builders.js';
import {
  chronicleLink,
  entrySections,
  watcherLines,
  type ChroniclePageData,
} from './chronicle-page.js';

interface CharacterPageData {
  readonly character: Character;
  readonly pupils: readonly Reference[];
  readonly death: Deed | undefined;
  readonly heads: build.PartialList<Beheading>;
  readonly lineage: Picture | undefined;
  readonly chronicles: build.PartialList<ChroniclePageData>;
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
    infobox: infobox(data, rows),
    blocks: [
      ...build.section('Biography', build.prose(character, 'biography', rows)),
      ...deathSection(data, rows),
      ...build.section('Heads taken', build.truncated(heads, rows, headsTable)),
      ...build.section('Who carries whom', picture),
      ...build.section('Chronicle', build.truncated(chronicles, rows, excerpts)),
    ],
  };
}

function infobox(data: CharacterPageData, rows: number): InfoboxField[] {
  const { character, pupils, chronicles } = data;
  const { kind, status, heads, born, firstDeath, origin, occupation, affiliation } = character;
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
    ...build.listField('Teachers', teachers, rows),
    ...build.listField('Pupils', taught, rows),
    ...build.field('Origin', origin),
    ...build.listField('Watchers', watchers, rows),
    ...build.field('Status', upperFirst(status)),
    ...build.field('Heads', heads > 0 ? String(heads) : null),
    ...build.field('Occupation', occupation),
    ...build.field('Affiliation', affiliation),
  ];
}

function deathSection({ character, death }: CharacterPageData, rows: number): Block[] {
  if (!death) return [];
  const when = [...build.dateAndPlace(death), '.'];
  if (!isBeheading(death) || death.victim?.id !== character.id) {
    const verb = character.status === 'vanished' ? 'Vanished: ' : 'Died: ';
    return build.section('Death', build.paragraph([verb, ...when]));
  }
  const by: Line = death.victor || death.victorUnknown ? [' by ', ...build.victorLine(death)] : [];
  const heir: Line = death.receiver
    ? [' The Quickening went to ', build.link('character', death.receiver), '.']
    : [];
  return build.section('Death', [
    ...build.paragraph(['Beheaded', ...by, ': ', ...when, ...heir]),
    ...build.prose(death, 'notes', rows),
  ]);
}

function isBeheading(deed: Deed): deed is Beheading {
  return deed.kind === 'beheading';
}

function headsTable(heads: readonly Beheading[]): Block[] {
  const rows = heads.map(({ date, victim, place }) => [
    [date.label],
    build.linkTo('character', victim),
    build.linkTo('place', place),
  ]);
  return [{ kind: 'table', columns: ['Date', 'Victim', 'Place'], rows }];
}
