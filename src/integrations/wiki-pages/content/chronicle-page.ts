import type { Chronicle } from '../../../modules/chronicles/chronicle.dto.js';
import type { Entry } from '../../../modules/chronicles/entries/entry.dto.js';
import type { Block, Line, PageContent, PageLink } from '../page-model.js';
import * as build from './builders.js';

/** A page shows no more entries once their bodies total this many characters. */
const MAX_CHARACTERS = 500_000;

export interface ChroniclePageData {
  readonly chronicle: Chronicle;
  readonly entries: build.PartialList<Entry>;
}

export function chroniclePage(data: ChroniclePageData, rows: number): PageContent {
  const { chronicle, entries } = data;
  return {
    ...chronicleLink(chronicle),
    aliases: [],
    infobox: [
      ...build.field('Subject', build.linkTo('character', chronicle.subject)),
      ...build.listField('Watchers', watcherLines(chronicle), rows),
    ],
    blocks: entrySections(entries, rows),
  };
}

export function chronicleLink({ id, slug, title }: Chronicle): PageLink {
  return { type: 'chronicle', id, slug, name: title };
}

export function watcherLines({ watchers }: Chronicle): Line[] {
  return watchers.map((watch) => build.withPeriod(build.link('character', watch.character), watch));
}

export function entrySections({ nodes, total }: build.PartialList<Entry>, rows: number): Block[] {
  let characters = 0;
  const withinLimit = nodes.filter(({ body }) => (characters += body.length) <= MAX_CHARACTERS);
  return build.truncated({ nodes: withinLimit, total }, rows, (shown) =>
    shown.map((entry) => entrySection(entry, rows)),
  );
}

function entrySection(entry: Entry, rows: number): Block {
  const mentions = entry.mentions.map((one) => build.link('character', one));
  const blocks = [
    ...build.paragraph(byline(entry)),
    ...build.prose(entry, 'body', rows),
    ...labelled('Mentions', mentions),
    ...labelled('Tags', entry.tags),
    ...labelled(
      'Fields',
      Object.entries(entry.fields).map(([name, value]) => `${name}: ${build.toText(value)}`),
    ),
    ...labelled('Sources', entry.sources),
  ];
  return { kind: 'section', heading: entry.title, blocks };
}

function byline({ date, place, author, confidence }: Entry): Line {
  const pieces: Line[] = [
    date ? [date.label] : [],
    build.linkTo('place', place),
    author ? ['By ', build.link('character', author)] : [],
    confidence === null ? [] : [`Confidence: ${confidence}`],
  ];
  return pieces.flatMap((piece) => (piece.length > 0 ? [' · ', ...piece] : [])).slice(1);
}

function labelled(label: string, items: Line): Block[] {
  return build.paragraph(items.flatMap((item, index) => [index > 0 ? ', ' : `${label}: `, item]));
}
