import type { Chronicle } from '../../../modules/chronicles/chronicle.dto.js';
import type { Entry } from '../../../modules/chronicles/entries/entry.dto.js';
import type { Block, Line, PageContent } from '../page-model.js';
import * as parts from './builders.js';

/** Entries stop once their bodies have this many characters together. */
const MAX_CHARACTERS = 500_000;

export interface ChronicleFacts {
  readonly chronicle: Chronicle;
  readonly entries: parts.Some<Entry>;
}

export function chroniclePage({ chronicle, entries }: ChronicleFacts, rows: number): PageContent {
  const { id, slug, title: name, subject } = chronicle;
  return {
    type: 'chronicle',
    id,
    slug,
    name,
    aliases: [],
    infobox: [
      ...parts.fact('Subject', parts.linkTo('character', subject)),
      ...parts.listFact('Watchers', watchersOf(chronicle), rows),
    ],
    blocks: entrySections(entries, rows),
  };
}

export function watchersOf({ watchers }: Chronicle): Line[] {
  return watchers.map((watch) => parts.during(parts.link('character', watch.character), watch));
}

export function entrySections({ nodes, total }: parts.Some<Entry>, rows: number): Block[] {
  let characters = 0;
  const fitting = nodes.filter(({ body }) => (characters += body.length) <= MAX_CHARACTERS);
  return parts.cut({ nodes: fitting, total }, rows, (shown) =>
    shown.map((entry) => ({
      kind: 'section',
      heading: entry.title,
      blocks: [
        ...parts.paragraph(byline(entry)),
        ...parts.prose(entry.body, rows),
        ...labelled(
          'Mentions',
          entry.mentions.map((one) => parts.link('character', one)),
        ),
        ...labelled('Sources', entry.sources),
      ],
    })),
  );
}

function byline({ date, author, confidence }: Entry): Line {
  const pieces: Line[] = [
    date ? [date.label] : [],
    author ? ['By ', parts.link('character', author)] : [],
    confidence === null ? [] : [`Confidence: ${confidence}`],
  ];
  return pieces.flatMap((piece) => (piece.length > 0 ? [' · ', ...piece] : [])).slice(1);
}

function labelled(label: string, items: Line): Block[] {
  return parts.paragraph(items.flatMap((item, index) => [index > 0 ? ', ' : `${label}: `, item]));
}
