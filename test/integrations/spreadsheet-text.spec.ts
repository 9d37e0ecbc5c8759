import fc from 'fast-check';
import { csvLines, headerLine } from '../../src/integrations/spreadsheets/exporting/write-csv.js';
import { LIMITS } from '../../src/platform/limits.js';
import { parseFile, expectFileRefused } from '../support/spreadsheets.js';

const KILLS = [
  ['Kurgan', 'Connor', '1985'],
  ['Ramírez', 'Kurgan', '1542'],
];
const CLEAN = 'victim,victor,date\nKurgan,Connor,1985\nRamírez,Kurgan,1542\n';

describe('a file as people save it', () => {
  it.each([
    ['no last line break', CLEAN.trim()],
    ['a byte order mark and CRLF', `\ufeff${CLEAN.replaceAll('\n', '\r\n')}`],
    ['CR alone', CLEAN.replaceAll('\n', '\r')],
    ['mixed line breaks', CLEAN.replace('\n', '\r\n')],
    ['semicolons', CLEAN.replaceAll(',', ';')],
    ['tabs', CLEAN.replaceAll(',', '\t')],
    ['bars', CLEAN.replaceAll(',', '|')],
    ['a sep= line', `sep=;\n${CLEAN.replaceAll(',', ';')}`],
    ['a title with commas', `Kills, by year, so far\n\n${CLEAN.replaceAll(',', ';')}`],
    ['a title that is also a header', `Beheaded\n${CLEAN}`],
    ['synonyms', CLEAN.replace('victim,victor,date', 'LOSER,Killed_By, Year ')],
    ['stray spaces', CLEAN.replaceAll(',', '\u00a0 , ')],
    ['quotes after spaces', CLEAN.replace(/,([^,\n]+)/g, ', "$1"')],
    ['empty rows and columns', CLEAN.replace(/^(.+)$/gm, ',$1,,\n,,,')],
    ['a repeated header', CLEAN.replace('Ram', 'Victim,Victor,Date\nRam')],
    ['decomposed accents', CLEAN.normalize('NFD')],
    ['a Markdown fence', `\`\`\`csv\n${CLEAN}\`\`\`\n`],
    [
      'the bars of Markdown',
      CLEAN.replace('\n', '\n---,:--,--:\n').replace(/,|^(?=.)|(?<=.)$/gm, '|'),
    ],
    ['footnote marks', CLEAN.replace(/(n|r|z|5|2)(?=,[CK1]|\n)/g, '$1[1]')],
    ['years as decimals', CLEAN.replace(/\d{4}/g, '$&.0')],
    [
      'an escaped bar in Markdown',
      CLEAN.replace(/,|^(?=.)|(?<=.)$/gm, '|').replaceAll('|Kurgan|', '|[[Kurgan\\|the brute]]|'),
    ],
  ])('reads the same with %s', async (_how, text) => {
    expect(await parseFile('beheadings', text)).toMatchObject({
      values: KILLS,
      ignoredColumns: [],
      problems: [],
    });
  });

  it('numbers rows as a spreadsheet does', async () => {
    const text = 'sep=,\nKills\n\nvictim,notes\nKurgan,"two\nlines"\n\nFasil\n';
    expect(await parseFile('beheadings', text)).toMatchObject({
      numbers: [4, 6],
      values: [
        ['Kurgan', 'two\nlines'],
        ['Fasil', null],
      ],
    });
  });

  it.each([
    'Total,,2',
    'TOTAL: 2',
    'Grand total,2',
    '* unconfirmed',
    'Source: Dawson, 1994',
    'Season 2',
    'Part II: The Gathering,,',
    'Season 2,Season 2,Season 2',
    '16th century',
    '--- Paris ---',
    'Still to come:',
    '\nWe may never know the rest.',
  ])('leaves out %j with a warning', async (last) => {
    expect(await parseFile('beheadings', CLEAN + last)).toMatchObject({
      values: KILLS,
      problems: [{ severity: 'warning', code: 'not-a-record' }],
    });
  });

  it.each(['"', '""""', '〃', '”', "''", '-〃-', 'ditto', 'Ditto.', 'do.', 'Same as above'])(
    'repeats the cell above for %s',
    async (mark) => {
      const text = `victim,victor,date\nA,Kurgan,1985\nB,${mark},${mark}\nC,${mark},1990\n`;
      expect((await parseFile('beheadings', text)).values).toEqual([
        ['A', 'Kurgan', '1985'],
        ['B', 'Kurgan', '1985'],
        ['C', 'Kurgan', '1990'],
      ]);
    },
  );

  it.each([
    ['A,〃,1985', 'no row above'],
    ['A,",1985\nB,",1990\n"C, D",E,1991', 'write ditto'],
  ])('faults the ditto mark in %j', async (rows, cause) => {
    expect((await parseFile('beheadings', `victim,victor,date\n${rows}`)).problems).toMatchObject([
      { row: 2, column: 'victor', detail: expect.stringContaining(cause) },
    ]);
  });

  it('keeps names that only start like a total or a note', async () => {
    const names = [
      'Count Dracula',
      'Sumner',
      'Totila',
      'Key',
      'Page',
      'Martin Hyde Jr.',
      'Book',
      'Do',
    ];
    const { values } = await parseFile('characters', `name\n\n${names.join('\n\n')}`);
    expect(values.flat()).toEqual(names);
  });

  it('reads the encoding that is named, and guesses none', async () => {
    const bytes = Buffer.from('name\nD\x92Arc\xe9\n', 'latin1');
    expect((await parseFile('characters', bytes, { encoding: 'windows-1252' })).values).toEqual([
      ['D’Arcé'],
    ]);
    expect((await expectFileRefused('characters', bytes))?.detail).toMatch(
      /UTF-8 or as \.xlsx.*encoding=/,
    );
    await expect(parseFile('characters', bytes, { encoding: 'klingon' })).rejects.toThrow(
      '/encoding',
    );
  });

  it.each([
    ['empty-file', null, '\n,,\n'],
    ['missing-column', 1, 'Source,Target\na,b'],
    ['duplicate-column', 1, 'victim,killer,winner\na,b,c'],
    ['unclear-secrecy', 3, 'victim,victor\na,b\n--- GM only ---\nc,d'],
    ['unclosed-quote', 3, 'victim,notes\na,b\nc,"d\ne,f'],
    ['wrong-encoding', null, Buffer.from('victim\nKurgan', 'utf16le')],
    ['unreadable-file', null, '{ "format": 1 }'],
    [
      'unreadable-file',
      null,
      '--x\r\nContent-Disposition: form-data\r\n\r\nvictim\nKurgan\r\n--x--',
    ],
    ['unreadable-file', null, Buffer.from('d0cf11e0a1b11ae1', 'hex')],
    ['too-large', null, `victim${',x'.repeat(LIMITS.importColumns)}`],
    ['too-large', null, `victim\n${'a\n'.repeat(LIMITS.importRows + 1)}`],
  ])('refuses a whole file as %s (%#)', async (code, row, body) => {
    expect(await expectFileRefused('beheadings', body)).toMatchObject({
      code,
      row,
      severity: 'error',
    });
  });
});

describe('headers', () => {
  it('lets a mapped column beat a synonym, and lists what is not read', async () => {
    const text = 'Student,Target,"Source, first",name.full,\nx,Duncan,Connor,y,z';
    expect(
      await parseFile('teachers', text, { map: 'source, first:Mentor, Target:pupil' }),
    ).toMatchObject({
      values: [['Duncan', ['Connor']]],
      headers: { pupil: 'Target', teacher: 'Source, first' },
      ignoredColumns: ['Student', 'name.full', 'column E'],
      problems: [],
    });
  });

  it("prefers a column's own header to a synonym, and says so", async () => {
    expect(await parseFile('beheadings', 'victim,year,date\na,1985,1985-03')).toMatchObject({
      values: [['a', '1985-03']],
      problems: [{ row: 1, column: 'year', severity: 'warning' }],
    });
  });

  it('ignores a column that is mapped to ignore', async () => {
    const { values } = await parseFile('beheadings', 'victim,year\na,two', { map: 'year:ignore' });
    expect(values).toEqual([['a']]);
  });

  it.each([
    ['Source', 'Header:column'],
    ['Source:sensei', '"sensei" is not one of pupil, teacher'],
    ['Source:pupil,source:teacher', 'mapped twice'],
    ['Source:pupil,Goal:teacher', 'names "Goal", but no column'],
  ])('refuses map=%s', async (map, cause) => {
    await expect(parseFile('teachers', 'Source,Target\na,b', { map })).rejects.toThrow(cause);
  });
});

describe('cells', () => {
  const TYPES = {
    born: 'characters',
    kind: 'characters',
    tags: 'characters',
    slug: 'characters',
    holy: 'places',
    lat: 'places',
    lon: 'places',
    confidence: 'entries',
  } as const;
  const cell = (header: keyof typeof TYPES, text: string, dateOrder?: 'dmy' | 'mdy') => {
    const type = TYPES[header];
    return parseFile(type, `${type === 'entries' ? 'subject' : 'name'}\t${header}\nx\t${text}`, {
      dateOrder,
    });
  };

  it.each<[keyof typeof TYPES, string, unknown]>([
    ['born', '896 BC', '-0895'],
    ['born', '1985-03-07 00:00:00', '1985-03-07'],
    ['born', '7 March 1985, 00:00', '1985-03-07T00:00:00'],
    ['born', '1.542E+03', '1542'],
    ['born', '1803–05', '1803/1805'],
    ['born', '1985-03', '1985-03'],
    ['born', 'winter 1920', '1920-24'],
    ['born', '+1779-00-00T00:00:00Z', '1779'],
    ['born', 'n/a', null],
    ['kind', 'ｍｏｒｔáｌ', 'mortal'],
    ['lat', '５６.５', 56.5],
    ['confidence', '8E-01', 0.8],
    ['kind', 'Pre immortal', 'pre-immortal'],
    ['tags', ' a ;b| c\\;d;;a', ['a', 'b', 'c;d']],
    ['holy', 'Y', true],
    ['holy', '✓', true],
    ['holy', 'FALSE', false],
    ['lat', '56,871', 56.871],
    ['lat', '33.5° S', -33.5],
    ['lon', '−5.438', -5.438],
    ['lon', '5°26′15″W', -5.4375],
    ['confidence', '70%', 0.7],
    ['confidence', '0,7', 0.7],
    ['confidence', 'High', 'High'],
  ])('reads %s %j', async (header, text, value) => {
    expect((await cell(header, text)).values).toEqual([['x', value]]);
  });

  it.each<[keyof typeof TYPES, string, string]>([
    ['born', '03/04/1985', 'dateOrder=dmy'],
    ['born', '1920-24', '1924'],
    ['born', '1920-24', 'inter 1920'],
    ['born', '31113', 'number for a day'],
    ['born', '#REF!', 'formula failed'],
    ['kind', 'vampire', 'immortal or pre-immortal or mortal'],
    ['tags', 'a\0b', 'NUL'],
    ['tags', 'a'.repeat(201), '200 characters'],
    ['slug', 'a b', 'hyphens'],
    ['holy', 'maybe', 'yes or no'],
    ['lat', '91', '-90 to 90'],
    ['lat', '5 W', 'not a latitude'],
    ['lon', '-5 W', 'not a longitude'],
  ])('names the row, column and cause for a bad %s (%#)', async (column, text, cause) => {
    expect(await cell(column, text)).toMatchObject({
      rows: [{ faulty: true }],
      problems: [{ row: 2, column, severity: 'error', detail: expect.stringContaining(cause) }],
    });
  });

  it('takes the order of day and month from dateOrder', async () => {
    expect((await cell('born', '03/04/1985', 'dmy')).values).toEqual([['x', '1985-04-03']]);
    expect((await cell('born', '3.4.1985', 'mdy')).values).toEqual([['x', '1985-03-04']]);
    expect((await cell('born', '25/03/1985', 'mdy')).problems).toMatchObject([
      { code: 'invalid-date' },
    ]);
  });

  it('faults a row that lacks its name, or has more cells than the header', async () => {
    const { problems } = await parseFile('beheadings', 'Loser,victor\n,Connor\nKell, Jacob,Duncan');
    expect(problems).toMatchObject([
      { row: 2, column: 'Loser', code: 'missing-value' },
      { row: 3, column: 'column C', code: 'too-many-cells' },
    ]);
  });
});

describe('names', () => {
  const ID = '1a2b3c4d5e6f708192a3b4c5d6e7f809';
  const BOTH = ['Mira Holt', 'Bram Ott'];
  /** Gives the cell's value, or its problem's message. */
  const read = async (column: string, text: string, ...known: string[]) => {
    const stored = known.map(
      (name) => ({ kind: column === 'tags' ? 'tag' : 'character', name }) as const,
    );
    const [type, key] = ['victor', 'place'].includes(column)
      ? (['beheadings', 'victim'] as const)
      : (['characters', 'name'] as const);
    const file = `${key},${column}\nx,"${text.replaceAll('"', '""')}"`;
    const { values, problems } = await parseFile(type, file, {}, stored);
    return problems[0]?.detail ?? values[0]?.[1];
  };

  it.each([
    'Mira Holt[1]',
    'Mira Holt†',
    '†Mira Holt',
    '[[Mira Holt]]',
    '"[[Mira Holt]]"',
    '[[Mira Holt|the smith]]',
    '[[People/Mira Holt.md#Youth|Mira]]',
    '[[Mira Holt (smith)|Mira Holt]][2]',
    `Mira Holt (https://www.notion.so/Mira-Holt-${ID}?pvs=21)`,
    '@Mira Holt',
    `Mira Holt (../People%20(old)/Mira%20Holt%20${ID}.md)`,
    `Mira Holt (People/Mira Holt ${ID}.md)`,
    '[Mira Holt](https://wiki.example/Mira_(smith))',
    'Mira Holt[[1]](#note-1)',
    '**Mira Holt**',
    '**_Mira Holt_**',
    '`Mira Holt`',
    "'''Mira Holt'''",
    '<a href="/m?a=1&amp;b=2" style="color: red; top: 0">Mira&nbsp;Holt</a><sup>1</sup>',
    '<p><b>Mira</b> Holt</p>',
    "['Mira Holt']",
  ])('finds the person in %s', async (text) => {
    for (const column of ['victor', 'place']) expect(await read(column, text)).toBe('Mira Holt');
    expect(await read('teachers', text)).toEqual(['Mira Holt']);
  });

  it.each([
    'Mira Holt, Bram Ott',
    'Mira Holt,Bram Ott,',
    'Mira Holt,[1][a] Bram Ott[2]',
    'Mira Holt / Bram Ott',
    '[‘Mira Holt’, ‘Bram Ott’]',
    'Mira Holt[1, 2], Bram Ott*',
    '**Mira Holt, Bram Ott**',
    '[[Mira Holt|Mira]], [[Bram Ott]]',
    '[[Mira Holt]] [[Bram Ott]]',
    '[[Mira Holt|Mira]] | [[Bram Ott]]',
    `Mira Holt (https://www.notion.so/${ID}), Bram Ott (Bram%20Ott%20${ID}.md)`,
    "['Mira Holt', 'Bram Ott']",
    "['Mira Holt' 'Bram Ott']",
    '["Mira Holt",null,"Bram \\u004ftt"]',
    "('Mira Holt', 'Bram Ott')",
    'c("Mira Holt", "Bram Ott")',
    '{"Mira Holt","Bram Ott"}',
    '[Mira Holt, Bram Ott]',
    "'Mira Holt', 'Bram Ott'",
    'Mira Holt<br>Bram Ott',
    '<ul><li>Mira Holt</li><li>Bram Ott</li></ul>',
    '- Mira Holt\n- Bram Ott',
  ])('finds two in %j', async (text) => {
    for (const column of ['teachers', 'aliases', 'tags'])
      expect(await read(column, text)).toEqual(BOTH);
  });

  it.each<[string, string, string[], unknown]>([
    ['tags', 'swordsmith, exile', [], ['swordsmith', 'exile']],
    ['tags', 'sword and shield, 1,000 heads', [], ['sword and shield', '1,000 heads']],
    ['tags', 'Paris, France', ['paris, france'], ['Paris, France']],
    ['tags', 'R&D; a, b', [], ['R&D', 'a, b']],
    ['tags', '[]', [], null],
    ['teachers', 'Mira Holt and Bram Ott', [], BOTH],
    ['teachers', 'Methos, Darius, and Amanda', [], ['Methos', 'Darius', 'Amanda']],
    ['teachers', 'Methos, Darius', ['Methos', 'Darius'], ['Methos', 'Darius']],
    ['teachers', 'Mira Holt, Methos', ['Mira Holt'], ['Mira Holt', 'Methos']],
    ['teachers', 'Holt, Mira', ['Holt, Mira'], ['Holt, Mira']],
    ['teachers', 'Holt, Mira', ['Mira Holt'], ['Mira Holt']],
    ['aliases', 'Holt, Mira', ['Mira Holt'], ['Holt, Mira']],
    ['teachers', 'Holt, Mira;', [], ['Holt, Mira']],
    ['teachers', '"Holt, Mira",Bram Ott', [], ['Holt, Mira', 'Bram Ott']],
    ['teachers', `Holt, Mira (https://www.notion.so/${ID})`, [], ['Holt, Mira']],
    [
      'teachers',
      'Bram Ott, Richard, Duke of York',
      ['Richard, Duke of York'],
      ['Bram Ott', 'Richard, Duke of York'],
    ],
    ['teachers', 'Mira Holt (smith, exile)', [], ['Mira Holt (smith, exile)']],
    ['aliases', 'The Smith, Red', [], ['The Smith', 'Red']],
    ['victor', 'Agent[7]', ['Agent[7]'], 'Agent[7]'],
    ['victor', "'[[Agent]]'", [], '[[Agent]]'],
    ['place', '[[Paris]], [[France]]', [], 'Paris, France'],
    ['origin', '[[Paris (city)|Paris]][1]', [], 'Paris'],
    ['born', '[[1985/03/07]]³', [], '1985-03-07'],
    ['biography', '[[Mira]], *a smith*[1]', [], '[[Mira]], *a smith*[1]'],
  ])('reads %s %j, knowing %j', async (column, text, known, value) => {
    expect(await read(column, text, ...known)).toEqual(value);
  });

  it.each([
    'Holt, Mira',
    'Martin Luther King, Jr.',
    'Richard, Duke of York',
    'Mira Holt, the Red Smith',
    'Van Helsing, Abraham Jacob',
    'Bonnie & Clyde',
  ])('says how to write %j as one name or two', async (text) => {
    const two = text.replace(/,| &/, ';');
    expect(await read('teachers', text)).toContain(`"${two}" is two, and "${text};" is one`);
  });

  it('lets a later row of the file settle a comma', async () => {
    const { values } = await parseFile('characters', 'name\tteachers\nAda\tHolt, Mira\nHolt, Mira');
    expect(values[0]).toEqual(['Ada', ['Holt, Mira']]);
  });

  it.each([
    ['[[Mira Holt', 'markup'],
    ['![[mira.png]]', 'markup'],
    ['{{Person|Mira}}', 'markup'],
    ['~~Mira Holt~~', 'markup'],
    ['<del>Mira Holt</del>', 'markup'],
    [`https://www.notion.so/Mira-Holt-${ID}`, 'markup'],
    ["[{'name': 'Mira'}]", 'markup'],
    ['[object Object]', 'markup'],
    ['<@80351110224678912>', 'markup'],
    ["['Mira Holt', 'Bram Ott']", 'names 2 characters'],
    ['[[Mira Holt]], [[Bram Ott]]', 'names 2 characters'],
  ])('makes no character of %s', async (text, cause) => {
    expect(await read('victor', text)).toContain(cause);
  });
});

it('reads back any text that an export writes', async () => {
  const bits = [...`'"=+-@;|,\\ \u00a0*#?a`, 'Total', 'n/a', '#REF!', 'e\u0301', 'name', '0.5'];
  bits.push(...'[]()¹_', '[[', ']]', '[1]', '<b>', '<a ', '&amp', 'ditto', "''", '(a.md)', ' and ');
  const textOf = (units: string[]) =>
    fc.string({ unit: fc.constantFrom(...units), minLength: 1, maxLength: 5 });
  const line = textOf(bits).map((text) => text.trim() || 'a');
  const names = fc.uniqueArray(line, { minLength: 1, maxLength: 3 });
  const prose = textOf([...bits, '\n', '\r', '\t']);
  const sample = <Row>(row: fc.Arbitrary<Row>) => fc.sample(row, { seed: 1518, numRuns: 3000 });
  const files = {
    characters: sample(
      fc.record({ name: line, tags: names, teachers: names, origin: line, biography: prose }),
    ),
    entries: sample(
      fc.record({
        subject: line,
        confidence: fc.oneof(line, fc.double({ min: 0, max: 1, noNaN: true })),
      }),
    ),
  };
  for (const type of ['characters', 'entries'] as const) {
    const { rows, problems } = await parseFile(
      type,
      headerLine(type) + csvLines(type, files[type]),
    );
    expect(problems).toEqual([]);
    expect(rows).toMatchObject(files[type].map((cells) => ({ cells })));
  }
});
