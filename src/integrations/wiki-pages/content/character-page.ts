import type { Character } from '../../../modules/characters/character.dto.js';
import type { Beheading } from '../../../modules/deeds/dto/beheading.dto.js';
import type { Deed } from '../../../modules/deeds/dto/deed.dto.js';
import type { Reference } from '../../../core/api/fields/reference.js';
import type { Picture } from '../../pictures/picture.js';
import type { Block, Fact, Line, PageContent } from '../page-model.js';
import { isBeheading, victorOf } from './beheading-lines.js';
import { entrySections, watchersOf, type ChronicleFacts } from './chronicle-page.js';
import * as parts from './builders.js';

export interface CharacterFacts {
  readonly character: Character;
  readonly pupils: readonly Reference[];
  readonly death: Deed | undefined;
  readonly heads: parts.Some<Beheading>;
  readonly lineage: Picture | undefined;
  readonly chronicles: parts.Some<ChronicleFacts>;
}

export function characterPage(facts: CharacterFacts, rows: number): PageContent {
  const { character, heads, lineage, chronicles } = facts;
  const { id, slug, name, aliases, biography } = character;
  return {
    type: 'character',
    id,
    slug,
    name,
    aliases: aliases.map((alias) => alias.name),
    infobox: infoboxOf(facts, rows),
    blocks: [
      ...parts.section('Biography', parts.prose(biography, rows)),
      ...deathSection(facts, rows),
      ...parts.section('Heads taken', parts.cut(heads, rows, headsTable)),
      ...parts.section(
        'Who carries whom',
        lineage?.total ? [{ kind: 'lineage', picture: lineage }] : [],
      ),
      ...parts.section(
        'Chronicle',
        parts.cut(chronicles, rows, (shown) =>
          shown.flatMap(({ chronicle, entries }) => [
            ...parts.paragraph([
              'From ',
              parts.link('chronicle', { ...chronicle, name: chronicle.title }),
              '.',
            ]),
            ...entrySections(entries, rows),
          ]),
        ),
      ),
    ],
  };
}

function infoboxOf({ character, pupils, chronicles }: CharacterFacts, rows: number): Fact[] {
  const { kind, status, heads, born, firstDeath, origin, occupation, affiliation } = character;
  const aliases = character.aliases.map((alias) => parts.during(alias.name, alias));
  const teachers = character.teachers.map((teacher) =>
    parts.during(parts.link('character', teacher.character), teacher),
  );
  const taught = pupils.map((pupil) => parts.linkTo('character', pupil));
  const watchers = chronicles.nodes.flatMap(({ chronicle }) => watchersOf(chronicle));
  const manner = firstDeath?.manner ? [` (${firstDeath.manner})`] : [];
  return [
    ...parts.listFact('Aliases', aliases, rows),
    ...parts.fact('Kind', parts.capitalised(kind)),
    ...parts.fact('Born', born?.label),
    ...parts.fact('First Death', firstDeath && [...parts.whenAndWhere(firstDeath), ...manner]),
    ...parts.listFact('Teachers', teachers, rows),
    ...parts.listFact('Pupils', taught, rows),
    ...parts.fact('Origin', origin),
    ...parts.listFact('Watchers', watchers, rows),
    ...parts.fact('Status', parts.capitalised(status)),
    ...parts.fact('Heads', heads > 0 ? String(heads) : null),
    ...parts.fact('Occupation', occupation),
    ...parts.fact('Affiliation', affiliation),
  ];
}

function deathSection({ character, death }: CharacterFacts, rows: number): Block[] {
  if (!death) return [];
  const when = [...parts.whenAndWhere(death), '.'];
  if (!isBeheading(death) || death.victim?.id !== character.id) {
    const verb = character.status === 'vanished' ? 'Vanished: ' : 'Died: ';
    return parts.section('Death', parts.paragraph([verb, ...when]));
  }
  const by: Line = death.victor || death.victorUnknown ? [' by ', ...victorOf(death)] : [];
  const heir: Line = death.receiver
    ? [' The Quickening went to ', parts.link('character', death.receiver), '.']
    : [];
  return parts.section('Death', [
    ...parts.paragraph(['Beheaded', ...by, ': ', ...when, ...heir]),
    ...parts.prose(death.notes, rows),
  ]);
}

function headsTable(heads: readonly Beheading[]): Block[] {
  const rows = heads.map(({ date, victim, place }) => [
    [date.label],
    parts.linkTo('character', victim),
    parts.linkTo('place', place),
  ]);
  return [{ kind: 'table', columns: ['Date', 'Victim', 'Place'], rows }];
}
