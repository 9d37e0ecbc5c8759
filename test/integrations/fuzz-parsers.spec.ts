import { sortBy } from 'es-toolkit';
import fc from 'fast-check';
import 'reflect-metadata';
import { z, ZodError } from 'zod';
import { DateError } from '../../src/domain/dates/date-error.js';
import { parseDate } from '../../src/domain/dates/parse-date.js';
import { readArchiveItems } from '../../src/integrations/archive/importing/read-archive-items.js';
import { SPREADSHEET_TYPES } from '../../src/integrations/import-export/import-export.dto.js';
import { parseEntity } from '../../src/integrations/kanka/reading/parse-entity.js';
import { htmlToMarkdown } from '../../src/integrations/kanka/reading/html-to-markdown.js';
import { findMentions, replaceMentions } from '../../src/integrations/kanka/reading/mentions.js';
import { parseCoordinate } from '../../src/integrations/spreadsheets/reading/parse-coordinate.js';
import { FeedCursors } from '../../src/modules/changes/feed-cursor.js';
import { InvalidValueError } from '../../src/core/api/fields/property.js';
import { assertStorable } from '../../src/core/api/fields/storable.js';
import { ScratchFile } from '../../src/core/api/files/scratch-file.js';
import { LIMITS } from '../../src/platform/limits.js';
import { CursorCodec } from '../../src/core/api/paging/cursor-codec.js';
import { Problem } from '../../src/core/api/problems/problem.js';
import { slug } from '../../src/core/api/fields/types.js';
import { slugify } from '../../src/domain/text/slugs.js';
import { makeSnippet } from '../../src/modules/search/text/snippet.js';
import { queryWords, indexWords } from '../../src/modules/search/text/words.js';
import {
  readSection,
  wrapInMarkers,
  withoutSection,
  withSection,
} from '../../src/integrations/wiki-pages/marked-section.js';
import { InvalidFrontMatterError } from '../../src/integrations/obsidian/front-matter.js';
import { withoutPage, withPage } from '../../src/integrations/obsidian/note.js';
import { SCALE, SEED } from '../support/fuzz/random.js';
import { parseFile, buildWorkbook } from '../support/spreadsheets.js';

jest.setTimeout(240_000 * SCALE);

/** Asserts `check` for every input, except where the parser throws the error class `own`. */
function forAny<Input>(
  inputs: fc.Arbitrary<Input>,
  check: (input: Input) => unknown,
  { own, runs = 500 }: { own?: abstract new (...parts: never[]) => Error; runs?: number } = {},
) {
  const property = fc.asyncProperty(inputs, async (input) => {
    try {
      await check(input);
    } catch (error) {
      if (!own || !(error instanceof own)) throw error;
    }
  });
  return fc.assert(property, { seed: SEED, numRuns: runs * SCALE });
}

const ODD = [...' \n\t\u00a0\u0301\u200d\ufeffİßΣﷺ½中ー🗡', 'constructor', '__proto__', '$&'];
const anyText = fc.string({ unit: 'binary', maxLength: 40 });

/** Generates text from a parser's own tokens, which reaches deeper than random text. */
function tokenMix(tokens: string | string[], maxLength = 12) {
  const own = fc.constantFrom(...(typeof tokens === 'string' ? tokens.split(' ') : tokens));
  const unit = fc.oneof({ arbitrary: own, weight: 6 }, fc.constantFrom(...ODD));
  return fc.string({ unit, maxLength, size: 'max' });
}

/** Generates copies of `whole` with a few characters replaced. */
function withTypos(whole: string, patches: fc.Arbitrary<string>) {
  return fc
    .tuple(fc.nat(whole.length), fc.nat(4), patches)
    .map(([at, length, patch]) => whole.slice(0, at) + patch + whole.slice(at + length));
}

// src/domain/dates/round-trip.spec.ts covers well-formed dates and random mixes of tokens.
it('reads a mistyped date as one that reads back, or refuses it', () => {
  const slips = fc.oneof(
    tokenMix('0 9 - / . ~ ? X E S Y T Z + : [ { th \0 \ud800 ١ Ⅻ', 2),
    anyText,
  );
  const dates = ['1985-03-07T21:30:01+01:00', 'c. 7th March 896 BC', 'the late 1980s', 'Y-17E4']
    .concat('between 1500 and 1600', '15th-16th century', '03/04/1985', '1985-21~/..')
    .map((date) => withTypos(date, slips));
  const check = (text: string) => {
    const date = parseDate(text);
    const again = (written: string) => expect(() => expect(parseDate(written)).toEqual(date));
    for (const written of [date.value, date.label]) again(written).not.toThrow();
  };
  return forAny(fc.oneof(...dates), check, { own: DateError, runs: 2000 });
});

describe('a cursor', () => {
  const encoded = (value: unknown) => Buffer.from(JSON.stringify(value)).toString('base64url');
  const forged = (...start: string[]) =>
    fc.oneof(
      anyText,
      fc.jsonValue().map(encoded),
      fc
        .array(fc.oneof(fc.jsonValue(), fc.integer()), { maxLength: 3 })
        .map((rest) => encoded([...start, ...rest])),
    );
  const owner = { db: { cursorSecret: 'secret' } };
  const list = new CursorCodec(owner, 'name', [z.string(), z.int()]);
  const feed = new FeedCursors(
    { ...owner, viewer: { seesAllRows: false } },
    { campaignId: 'c', name: 'public', counter: 1000 },
  );

  it('of a list reads back', () =>
    forAny(fc.tuple(anyText, fc.maxSafeInteger()), (key) =>
      expect(list.decode({ cursor: list.encode(key) })).toEqual(key),
    ));

  it('of a list is refused if the service did not make it', () =>
    forAny(forged('name'), (cursor) => expect(() => list.decode({ cursor })).toThrow(Problem)));

  it('of a list has one length for any position and number', () => {
    const key = fc.tuple(
      fc.stringMatching(/^[a-z0-9.~]{0,340}$/, { size: 'max' }),
      fc.maxSafeInteger(),
    );
    return forAny(key, (one) => expect(list.encode(one)).toHaveLength(list.encode(['', 0]).length));
  });

  it('of a feed reads back', () =>
    forAny(fc.record({ number: fc.nat(500), began: fc.integer({ min: 500, max: 1000 }) }), (mark) =>
      expect(feed.parse(feed.encode({ ...mark, slugsAfter: 0, caughtUp: 0 }))).toMatchObject(mark),
    ));

  it('of a feed is refused unless it lies within the feed', () => {
    const check = (cursor: string) => {
      const { number } = feed.parse(cursor);
      expect(Number.isInteger(number) && number >= 0 && number <= 1000).toBe(true);
    };
    return forAny(forged('c', 'public'), check, { own: Problem });
  });
});

const names = fc.oneof(anyText, tokenMix("a Z 9 - _ ' ’ Mc 's é ǅ ㍿ 한 ᄒ ᅡ ก \u0345 \u0640", 60));

it('makes of any name a slug that may be typed as it is', () =>
  forAny(names, (name) => {
    const made = slugify(name, 'character');
    expect(slug.read!(made)).toBe(made);
    expect(Array.from(made).length).toBeLessThanOrEqual(LIMITS.slugLength);
  }));

it('drops a mark that only an apostrophe kept from its letter', () => {
  expect(slugify('a’\u0301', 'character')).toBe('a');
});

it('asks only for words that the same text is found by, and none that reads as an operator', () =>
  forAny(names, (text) => {
    const found = indexWords(text);
    for (const word of queryWords(text)) {
      expect(word).toMatch(/^[\p{L}\p{M}\p{N}]+$/u);
      expect(found).toContain(word);
    }
  }));

describe('a spreadsheet', () => {
  const header = fc.oneof(
    fc.constantFrom(
      ...'name victim victor date born kind slug tags lat lon holy pupil teacher subject confidence visibility'.split(
        ' ',
      ),
    ),
    tokenMix('name ( ) . : " date', 3),
  );
  const cell = tokenMix(
    `a 1 1985 03/04/85 - . ° ′ N e9 % ; | ' " \\ = #REF! yes Total \0 _x0000_`,
    4,
  );
  const type = fc.constantFrom(...SPREADSHEET_TYPES);
  const map = fc.option(tokenMix('name victim date ignore : : , "', 5), {
    nil: undefined,
    freq: 2,
  });
  const check = async (...file: Parameters<typeof parseFile>) => {
    const { rows, problems, ignoredColumns } = await parseFile(...file);
    expect(() => assertStorable([rows, ignoredColumns])).not.toThrow();
    for (const { number } of rows.filter(({ faulty }) => faulty))
      expect(problems).toContainEqual(expect.objectContaining({ row: number, severity: 'error' }));
  };
  const KEYS = ['name', 'victim', 'pupil', 'teacher', 'subject'];
  const table = fc
    .tuple(fc.uniqueArray(header, { maxLength: 5 }), fc.array(fc.array(cell, { maxLength: 5 })))
    .map(([headers, rows]) => [
      [...KEYS, ...headers.filter((one) => !KEYS.includes(one))],
      ...rows.map((row) => [...KEYS.map(() => 'Kane'), ...row]),
    ]);
  const asText = fc
    .tuple(table, fc.constantFrom(',', ';', '\t'))
    .map(([rows, between]) => rows.map((row) => row.join(between)).join('\n'));

  it('as text gives rows that can be stored, and a problem for each other', () =>
    forAny(
      fc.tuple(type, fc.oneof({ arbitrary: asText, weight: 5 }, fc.uint8Array()), map),
      ([type, file, map]) => check(type, file, { map }),
      { own: Problem, runs: 200 },
    ));

  it('as a workbook does too, whatever its XML says', () => {
    const xml =
      '<row r="2"><c r="A2" t="str"><v>Kane</v></c><c r="B2" s="1"><v>31113</v></c></row>';
    const rows = withTypos(
      xml,
      tokenMix('< > " / -1 0 1e99 99999999 ZZZZ & &#0; &#xD800; s e b d', 2),
    );
    const merged = tokenMix('A B 1 2 : 0 - XFD 1048576', 5).map(
      (ref) => `<mergeCell ref="${ref}"/>`,
    );
    return forAny(
      fc.tuple(rows, merged),
      async ([row, cells]) =>
        check('characters', await buildWorkbook({ A: [['name', 'born'], row] }, '', cells)),
      { own: Problem, runs: 100 },
    );
  });

  it('reads back any coordinate', () =>
    forAny(fc.double({ min: -180, max: 180, noNaN: true }), (degrees) =>
      expect(parseCoordinate(String(degrees), 'longitude')).toBe(degrees + 0),
    ));
});

describe("an archive's reader", () => {
  // JavaScript objects list numeric keys first, so members are sorted before comparing.
  const inOrder = (pieces: { member: string }[]) => JSON.stringify(sortBy(pieces, ['member']));

  async function piecesOf(text: string) {
    const file = await ScratchFile.filledBy((into) => into.write(text));
    const pieces = [];
    try {
      for await (const piece of readArchiveItems(file)) pieces.push(piece);
    } finally {
      await file.close();
    }
    return inOrder(pieces);
  }
  const expected = (text: string) =>
    inOrder(
      Object.entries(JSON.parse(text)).flatMap(([member, all]) =>
        [all].flat().map((value) => ({ member, value })),
      ),
    );

  it('reads what JSON.parse does, wherever a block ends', () =>
    forAny(
      fc.tuple(
        fc.dictionary(anyText, fc.jsonValue({ stringUnit: 'binary', maxDepth: 4 })),
        fc.nat(60),
      ),
      async ([value, before]) => {
        const text = ' '.repeat(65_536 - before) + JSON.stringify(value);
        expect(await piecesOf(text)).toBe(expected(text));
      },
      { runs: 100 },
    ));

  it('refuses what JSON.parse does', () => {
    const whole = '{"format":1,"events":[{"a":[1.5,"b\\n"]},null],"z":{}}';
    const texts = withTypos(whole, tokenMix('{ } [ ] " , : \\ - e 0 null {}', 2));
    return forAny(texts, async (text) => expect(await piecesOf(text)).toBe(expected(text)), {
      own: Problem,
    });
  });
});

describe("Kanka's", () => {
  it('markup becomes text that can be stored, with each mention filled once', () => {
    const tokens =
      '<p> </p> <b> <li> <ol\tstart="x"> <pre> <code> <table> <td\trowspan=9> <th> <s> <a\thref=" "> </a> <!-- < &#0; &#xD800; &lt; [character:1 [post:2] |alias: | ] {attribute:1} <a\tdata-mention="[a:1]">';
    return forAny(tokenMix(tokens), (html) => {
      const filled: unknown[] = [];
      const markdown = htmlToMarkdown(replaceMentions(html, (one) => `${filled.push(one)}`));
      expect(filled).toEqual(findMentions(html));
      expect(typeof markdown).toBe('string');
      assertStorable(markdown);
    });
  });

  it('files are read, or refused by their schema', () => {
    const value = fc.oneof(fc.jsonValue({ maxDepth: 1 }), tokenMix('1 a \0 \ud800', 3));
    const fields = (keys: string, one: fc.Arbitrary<unknown>) =>
      fc.dictionary(fc.constantFrom(...keys.split(' ')), one, { maxKeys: 2 });
    const inner = fields('id name entry relation target_id type_id is_private visibility', value);
    const entity = fields(
      'name entry posts notes assets relationships tags',
      fc.oneof(value, fc.array(inner)),
    );
    const check = (one: object) => {
      const found = parseEntity('a.json', 'characters', { entity: { ...one, id: 1 } });
      expect(() => assertStorable(found)).not.toThrow();
    };
    return forAny(entity, check, { own: ZodError });
  });
});

const OWNER = { campaign: 'c', record: 'character:1' };

describe('a marked section', () => {
  const markers = [OWNER, { ...OWNER, record: 'place:2' }].flatMap((one) =>
    wrapInMarkers(one, 'x').split('\nx\n'),
  );
  const pages = tokenMix(
    [...markers, ...'<!-- --> text text \r\n \n \n ---\n a: - [ &a *a'.split(' ')],
    8,
  );

  it('reads back, and leaves what people wrote', () =>
    forAny(fc.tuple(pages, tokenMix('a <!-- --> $1')), ([page, body]) => {
      const written = withSection(page, OWNER, body)?.text;
      if (written === undefined)
        return expect(readSection(page, OWNER).state).toMatch(/damaged|overlapping/);
      expect(readSection(written, OWNER)).toMatchObject({ state: 'whole', body: body.trim() });
      expect(withSection(written, OWNER, body)?.text).toBe(written);
      const words = (text: string) => withoutSection(text, OWNER)?.text.match(/text/g)?.length ?? 0;
      expect([words(page), words(written)]).toEqual(Array(2).fill(page.split('text').length - 1));
    }));

  it('in a note is written once, whatever its front matter', () => {
    const page = '---\nkind: immortal\ntags:\n  - a\n---\nConnor\n';
    const yaml = tokenMix(
      ['kind: ', 'tags: ', 'a', '\n', '- ', '[', ']', '{}', '&a ', '*a', '#', '? ', '|', '!!set '],
      6,
    );
    const notes = fc.oneof(
      pages,
      yaml.map((text) => `---\n${text}\n---\nMine\n`),
    );
    const check = (note: string) => {
      const written = withPage(note, OWNER, page)?.text;
      if (written === undefined) return;
      expect(() => expect(withPage(written, OWNER, page)?.text).toBe(written)).not.toThrow();
      expect(withoutPage(written, OWNER)?.text).not.toContain('Connor');
    };
    return forAny(notes, check, { own: InvalidFrontMatterError });
  });
});

// At these sizes, a quadratic algorithm would run for minutes.
describe('a long text of one awkward shape', () => {
  const long = (unit: string, length = 999_000) => unit.repeat(length / unit.length);
  const MARKS = '\u0301\u0316';

  it.each(['a-', MARKS])('is no slug: %j', (unit) => {
    expect(() => slug.read!(`a${long(unit, 500_000)}!`)).toThrow(InvalidValueError);
  });

  it.each([
    '[a:1|',
    '[a',
    '<a ',
    'data-mention="[]" ',
    'data-mention="[',
    '{attribute:1|',
    '[icon:fa',
  ])('has no mention: %j', (unit) => expect(findMentions(`<a ${long(unit)}`)).toEqual([]));

  it.each([' ', '\u00a0', '&nbsp;', '\n', '`'])('becomes Markdown: %j', (unit) => {
    for (const tag of ['code', 'pre', 'li', 's'])
      expect(htmlToMarkdown(`<${tag}>a${long(unit)}z</${tag}>`)).toContain('z');
  });

  it('becomes Markdown when lists indent its blank lines', () => {
    expect(htmlToMarkdown(`${'<ul><li>'.repeat(15)}a${'<br>'.repeat(9000)}z`)?.at(-1)).toBe('z');
  });

  it.each(['<!-- ', ' ', '<!-- quickening:begin campaign:a'])('has no section: %j', (unit) => {
    expect(readSection(`<!--${long(unit)}`, OWNER)).toEqual({ state: 'absent' });
  });

  it.each([' ', '\n', '. ', '。 ', '-', 'x\n'])('is kept as an edit of a section: %j', (unit) => {
    const edited = wrapInMarkers(OWNER, 'x').replace('\nx', `\nx\na.${long(unit, 200_000)}z`);
    expect(withoutSection(edited, OWNER)?.text).toMatch(/^a\./);
  });

  it.each(['a', "a'", '中', ' ', MARKS])('can be searched: %j', (unit) => {
    const text = `${long(unit, LIMITS.proseLength)} end`;
    expect([indexWords(text).at(-1), makeSnippet(text, ['end'])?.slice(-3)]).toEqual([
      'end',
      'end',
    ]);
  });

  it.each([' ', '"', "'", ';', '\\', '(', '1', MARKS])(
    'is one row of a spreadsheet: %j',
    async (unit) => {
      const cell = `"a${long(unit, 49_000).replaceAll('"', '""')}z"`;
      const file = `name,born,tags,slug,biography,${cell}\n${Array(6).fill(cell).join()}`;
      expect((await parseFile('characters', file)).numbers).toEqual([2]);
    },
  );
});
