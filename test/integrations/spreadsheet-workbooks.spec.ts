import { LIMITS } from '../../src/platform/limits.js';
import {
  dateCell,
  formattedCell,
  parseFile,
  expectFileRefused,
  rowXml,
  buildWorkbook,
} from '../support/spreadsheets.js';
import { buildZip } from '../support/zip.js';

const HEADER = ['victim', 'date'];

describe('an .xlsx file', () => {
  it('gives date cells as the dates that they show, and a number as a year', async () => {
    const dates: Parameters<typeof rowXml>[1] = [
      dateCell(31113),
      dateCell(31113 + 21.5 / 24),
      dateCell(1.5),
      dateCell(61.5),
      formattedCell(31113, 'yyyy'),
      formattedCell(31113, '[$-409]mmmm\\ yyyy;@'),
      formattedCell(31113, 'dd/mm/yyyy'),
      formattedCell(896, '0" BC"'),
      formattedCell(-896, '0;0" BC"'),
      formattedCell(896, '0;0" BC"'),
      formattedCell(1542, '0" days"'),
      ['t="d"', '1985-03-07T00:00:00'],
      1542,
      '896 BC',
    ];
    const file = await buildWorkbook({ Kills: [HEADER, ...dates.map((date) => ['x', date])] });
    expect((await parseFile('beheadings', file)).values.map(([, date]) => date)).toEqual([
      '1985-03-07',
      '1985-03-07T21:30:00',
      '1900-01-01T12:00:00',
      '1900-03-01T12:00:00',
      '1985',
      '1985-03',
      '1985-03-07',
      '-0895',
      '-0895',
      '0896',
      '1542',
      '1985-03-07',
      '1542',
      '-0895',
    ]);
  });

  it.each(['1', 'true'])('counts days from 1904 where date1904 is %s', async (flag) => {
    const file = await buildWorkbook(
      { Kills: [HEADER, ['x', dateCell(29651)]] },
      `date1904="${flag}"`,
    );
    expect((await parseFile('beheadings', file)).values).toEqual([['x', '1985-03-07']]);
  });

  it('reads numbers and booleans, and keeps the numbers of rows', async () => {
    const rows = [
      ['Holy places'],
      rowXml(4, ['Name', 'Holy ground', 'Lat']),
      rowXml(9, [1066, ['t="b"', 1], ['', '56.871000000000009']]),
    ];
    expect(await parseFile('places', await buildWorkbook({ Sheet1: rows }))).toMatchObject({
      numbers: [9],
      values: [['1066', true, 56.871]],
    });
  });

  it('takes neither a failed formula for a blank, nor a time for a date', async () => {
    const file = await buildWorkbook({
      Kills: [HEADER, ['x', ['t="e"', '#N/A']], ['y', dateCell(0.5)]],
    });
    expect((await parseFile('beheadings', file)).problems).toMatchObject([
      { row: 2, column: 'date', detail: expect.stringContaining('#N/A') },
      { row: 3, column: 'date', detail: expect.stringContaining('12:00:00') },
    ]);
  });

  it('gives both readings of a year in a cell that is formatted as a date', async () => {
    const file = await buildWorkbook({
      Kills: [HEADER, ['x', dateCell(1542)], ['y', dateCell(-896)]],
    });
    expect((await parseFile('beheadings', file)).problems).toMatchObject([
      { row: 2, code: 'invalid-date', detail: expect.stringContaining('1542 or 1904-03-21') },
      { row: 3, code: 'invalid-date', detail: expect.stringContaining('896 BC or 1897-07-17') },
    ]);
  });

  it('names a formula that has no saved result, and reads one that has', async () => {
    const formulas = [
      '><f>1+1</f><v/>',
      '><f>1+1</f>',
      '><f>1+1</f><v>1985</v>',
      ' t="str"><f>""</f><v></v>',
    ];
    const rows = formulas.map((cell) => `<row><c t="str"><v>x</v></c><c${cell}</c></row>`);
    const fault = { column: 'date', severity: 'error', detail: expect.stringContaining('formula') };
    expect(
      await parseFile('beheadings', await buildWorkbook({ Kills: [HEADER, ...rows] })),
    ).toMatchObject({
      values: [
        ['x', '1985'],
        ['x', null],
      ],
      problems: [
        { row: 2, ...fault },
        { row: 3, ...fault },
      ],
    });
  });

  it('reads rows and cells without addresses, and shared strings in runs', async () => {
    const strings = [
      '<t>victim</t>',
      '<t>date</t>',
      '<r><t>Ram&#237;</t></r><r><t>rez</t></r><rPh><t>ラ</t></rPh>',
    ];
    const rows = [
      '<row><c t="s"><v>0</v></c><c/><c t="s"><v>1</v></c></row><row/>',
      '<x:row><x:c t="s"><x:v>2</x:v></x:c><x:c s="1"/><x:c><x:v>1542</x:v></x:c></x:row>',
      '<row r="7"><c t="str"><v>Kane_x0020_II</v></c><c r="C7"><v>1994</v></c></row>',
    ];
    const file = await buildWorkbook({ Kills: rows }, '', '', {
      'xl/sharedStrings.xml': `<sst>${strings.map((one) => `<si>${one}</si>`).join('')}</sst>`,
    });
    expect(await parseFile('beheadings', file)).toMatchObject({
      numbers: [3, 7],
      values: [
        ['Ramírez', '1542'],
        ['Kane II', '1994'],
      ],
    });
  });

  it('passes over a heading that is merged across the table, and fills in a ditto mark', async () => {
    const rows = [HEADER, ['The Gathering'], ['Fasil', 1985], ['Kastagir', '"'], ['Kane']];
    const file = await buildWorkbook({ Kills: rows }, '', '<mergeCell ref="A2:B2"/>');
    expect(await parseFile('beheadings', file)).toMatchObject({
      values: [
        ['Fasil', '1985'],
        ['Kastagir', '1985'],
        ['Kane', null],
      ],
      problems: [{ row: 2, severity: 'warning', code: 'not-a-record' }],
    });
  });

  it('imports no hidden row or column unasked', async () => {
    const hidden = rowXml(3, ['Ulric', 1622]).replace('<row', '<row hidden="1"');
    const rows = [HEADER, ['Fasil', 1985], hidden];
    const file = await buildWorkbook({ Kills: rows }, '', '<col min="2" max="2" hidden="true"/>');
    expect(await expectFileRefused('beheadings', file)).toMatchObject({
      code: 'hidden-cells',
      column: 'date',
    });
    expect(await parseFile('beheadings', file, { map: 'date:ignore' })).toMatchObject({
      values: [['Fasil']],
      problems: [{ row: 3, severity: 'error', code: 'hidden-cells' }],
    });
  });

  it('reads the rows that a filter hides', async () => {
    const hidden = rowXml(2, ['Ulric', 1622]).replace('<row', '<row hidden="1"');
    const filter =
      '<autoFilter ref="A1:B2"><filterColumn colId="1"><filters/></filterColumn></autoFilter>';
    const file = await buildWorkbook({ Kills: [HEADER, hidden] }, '', filter);
    expect(await parseFile('beheadings', file, { map: 'date:ignore' })).toMatchObject({
      values: [['Ulric']],
      problems: [],
    });
  });

  it('names each other sheet that may hold more of the table', async () => {
    const table = [HEADER, ['x']];
    const file = await buildWorkbook({
      Cover: [['My notes']],
      Beheadings: table,
      'Beheadings 2': table,
      Rest: [['y', 1985]],
      Places: [['name', 'lat']],
    });
    expect((await parseFile('beheadings', file)).problems).toMatchObject(
      ['"Beheadings 2" was not', '"Rest" was not'].map((name) => ({
        code: 'unread-sheet',
        detail: expect.stringContaining(name),
      })),
    );
    expect((await parseFile('beheadings', file, { sheet: '2' })).problems).toEqual([]);
  });

  it('finds the sheet by its headers or its name, and otherwise asks', async () => {
    const [old, recent] = [
      [HEADER, ['Ramirez']],
      [HEADER, ['Kurgan']],
    ];
    const victimIn = async (sheets: Parameters<typeof buildWorkbook>[0], sheet?: string) =>
      (await parseFile('beheadings', await buildWorkbook(sheets), { sheet })).values[0]?.[0];

    expect(await victimIn({ Cover: [['My notes']], Empty: [], Kills: recent })).toBe('Kurgan');
    expect(await victimIn({ Old: old, Beheadings: recent })).toBe('Kurgan');
    expect(await victimIn({ Old: old, New: recent }, 'new')).toBe('Kurgan');
    expect(await victimIn({ Old: old, New: recent }, '2')).toBe('Kurgan');
    for (const sheet of [undefined, 'Newer']) {
      expect(
        await expectFileRefused('beheadings', await buildWorkbook({ Old: old, New: recent }), {
          sheet,
        }),
      ).toMatchObject({
        code: 'unknown-sheet',
        detail: expect.stringContaining('"Old", "New"'),
      });
    }
  });

  it('gives a merged cell to every row that it covers', async () => {
    const rows = [['victim', 'victor'], ['Fasil', 'Connor'], ['Kurgan'], ['Kastagir']];
    const merged = '<mergeCells count="1"><mergeCell ref="B2:B3"/></mergeCells>';
    const { values } = await parseFile(
      'beheadings',
      await buildWorkbook({ Kills: rows }, '', merged),
    );
    expect(values.map(([, victor]) => victor)).toEqual(['Connor', 'Connor', null]);
  });

  it('passes over empty cells, however far out', async () => {
    const far = '<row r="1048576"><c r="XFD1048576" s="1"/></row>';
    const { values } = await parseFile(
      'beheadings',
      await buildWorkbook({ Kills: [HEADER, ['x'], far] }),
    );
    expect(values).toEqual([['x', null]]);
  });

  it.each([
    ['rows', 'A', 1_000_000],
    ['columns', 'XFD', 2],
    ['cells', 'IV', 200_000],
  ])('refuses a value past the limit on %s', async (limit, column, row) => {
    const far = `<row r="${row}"><c r="${column}${row}"><v>1</v></c></row>`;
    expect(
      await expectFileRefused('beheadings', await buildWorkbook({ Kills: [HEADER, far] })),
    ).toMatchObject({
      code: 'too-large',
      detail: expect.stringContaining(limit),
    });
  });

  it.each([
    ['too-large', LIMITS.unpackedBytes + 1],
    ['unreadable-file', 10],
  ])('is refused as %s if a part claims %d bytes', async (code, size) => {
    const file = await buildWorkbook({ Kills: [HEADER] });
    const SIZE_IN_DIRECTORY = 24;
    file.writeUInt32LE(size, file.lastIndexOf('PK\x01\x02') + SIZE_IN_DIRECTORY);
    expect(await expectFileRefused('beheadings', file)).toMatchObject({ code });
  });

  it.each([
    ['cut off', buildWorkbook({ Kills: [HEADER] }).then((file) => file.subarray(0, 300))],
    ['damaged', buildWorkbook({ Kills: [HEADER, '<row><c r="A2" t="s"><v>7</v></c></row>'] })],
    ['.ods', buildZip({ 'content.xml': '<office/>' })],
    ['no .xlsx', buildZip({ 'kills.csv': 'victim' })],
  ])('says that a file is %s', async (cause, file) => {
    expect((await expectFileRefused('beheadings', await file))?.detail).toContain(cause);
  });
});
