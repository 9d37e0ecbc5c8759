import { applySecrecy, type Secrecy } from '../../src/integrations/spreadsheets/secrecy.js';
import { buildWorkbook, expectFileRefused, parseFile } from '../support/spreadsheets.js';

/** The visibility that each row gives to a new character, or to one stored with `stored`. */
async function visibilities(
  headers: string,
  rows: string[],
  map?: string,
  stored?: 'public' | 'watchers' | 'storyteller',
) {
  const file = [`name,${headers}`, ...rows.map((cells, index) => `Kane ${index},${cells}`)];
  const table = await parseFile('characters', file.join('\n'), { map });
  expect(table).toMatchObject({ problems: [], ignoredColumns: [] });
  return table.rows.map(({ cells }) => applySecrecy(cells.visibility, stored));
}

describe('a column about secrecy', () => {
  it.each([
    ...['Private', 'Private?', 'is_private', 'isHidden', 'Secret', 'Secret (y/n)', 'Spoiler', '🔒'],
    ...[
      'GM only',
      'DM-only',
      'GM eyes only',
      'Storyteller only',
      'Hide from players',
      'Not public',
    ],
    ...['Confidential', 'Unknown to players', 'Unlisted', 'Private[1]'],
  ])('hides a row with a yes under %s', async (header) => {
    expect(await visibilities(header, ['yes', 'TRUE', 'x', 'secret', 'no', ''])).toEqual([
      ...Array<string>(4).fill('storyteller'),
      ...['public', 'public'],
    ]);
  });

  it.each([
    ...[
      'Public',
      'is_public',
      'Visible',
      'Revealed?',
      'Published',
      'Known to players',
      'Players know?',
    ],
    ...['Visible to players', 'Player-facing', 'Show to party', 'Public knowledge', 'PCs aware'],
  ])('shows only a row with a yes under %s', async (header) => {
    expect(await visibilities(header, ['✓', 'no', '', 'watchers'])).toEqual([
      'public',
      'storyteller',
      'storyteller',
      'watchers',
    ]);
  });

  it.each([
    ['Visibility,Secret', ',yes', 'storyteller'],
    ['Visibility,Secret', 'public,yes', 'storyteller'],
    ['Visibility,Secret', 'watchers,no', 'watchers'],
    ['Visibility,Public', 'storyteller,yes', 'storyteller'],
    ['Visibility,Public', 'watchers,no', 'watchers'],
    ['Visibility,Visible to', 'public,gm', 'storyteller'],
    ['Public,GM only', 'no,no', 'storyteller'],
    ['Private,Private', 'no,yes', 'storyteller'],
    ['Watchers only,Private', 'yes,', 'watchers'],
    ['Visibility', 'GM only', 'storyteller'],
    ['Visibility', 'DM', 'storyteller'],
    ['Known to', 'players', 'public'],
  ])('reads %s with %s as %s', async (headers, row, expected) => {
    expect(await visibilities(headers, [row])).toEqual([expected]);
  });

  it.each([
    ['Flag', 'Flag:private', ['storyteller', 'public']],
    ['Flag', 'Flag:GM only', ['storyteller', 'public']],
    ['Flag', 'Flag:public', ['public', 'storyteller']],
    ['Secret', 'Secret:visibility', ['storyteller', 'public']],
  ])('reads %s with map=%s', async (header, map, expected) => {
    expect(await visibilities(header, ['yes', 'no'], map)).toEqual(expected);
  });

  it.each([
    ['Private', ['', 'no'], 'storyteller', ['storyteller', 'public']],
    ['GM only', ['no'], 'watchers', ['watchers']],
    ['Public', ['', 'no'], 'watchers', ['watchers', 'watchers']],
    ['Public', ['', 'no', 'yes'], 'public', ['public', 'storyteller', 'public']],
    ['Public', ['', 'x'], 'public', ['storyteller', 'public']],
  ] as const)(
    'applies %s with %j to a record that is %s',
    async (header, rows, stored, expected) => {
      expect(await visibilities(header, [...rows], undefined, stored)).toEqual(expected);
    },
  );

  it.each<[Secrecy | null, string]>([
    [null, 'watchers'],
    ['not-storyteller', 'watchers'],
    ['not-public', 'watchers'],
    ['public', 'public'],
  ])('gives a new entry with %s the visibility %s', (cell, expected) => {
    expect(applySecrecy(cell, undefined, 'watchers')).toBe(expected);
  });

  it.each(['Victor hidden', 'Secret killer'])('hides only the victor under %s', async (header) => {
    const { rows } = await parseFile('beheadings', `victim,victor,${header}\nAda,Bram,yes`);
    expect(rows[0]?.cells).toEqual({
      victim: 'Ada',
      victor: 'Bram',
      victorVisibility: 'storyteller',
    });
  });

  it.each(
    [
      ...[
        'Visiblity',
        'Secret identity',
        'GM',
        'GM notes',
        'Notes [gm]',
        'Notes 🔒',
        'Notes (DM)',
        'Geheim',
      ],
      ...[
        'Hidden from',
        'Restricted to players',
        'Discovered',
        'Known',
        'What the players know',
        'Privé',
      ],
    ]
      .map((header) => [header, 'yes'])
      .concat([
        ['Secret', 'He is a spy'],
        ['Private', '?'],
        ['Hidden', 'players'],
        ['Privacy', 'yes'],
        ['Status', 'Hidden'],
      ]),
  )('refuses the file until %s, with %s, is ignored', async (header, cell) => {
    const file = `victim,victor,${header}\nAda,Bram,${cell}`;
    expect(await expectFileRefused('beheadings', file, { onError: 'skip' })).toMatchObject({
      code: 'unclear-secrecy',
      column: header,
    });
    const { values } = await parseFile('beheadings', file, { map: `${header}:ignore` });
    expect(values).toEqual([['Ada', 'Bram']]);
  });

  it.each(['Player', 'Secretary', 'Known for', 'Publication', 'Hideout', 'Last seen'])(
    'is not seen in %s',
    async (header) => {
      const table = await parseFile('characters', `name,${header}\nAda,GM`);
      expect(table).toMatchObject({ ignoredColumns: [header], problems: [] });
    },
  );

  it.each([
    ['name,Public\nAda,✓\nBo,x', 3],
    ['NPCs (GM only)\nname,born\nAda,1500', 1],
    ['name,born\nAda,1500\n--- Spoilers ---\nBo,1600', 3],
    ['name,born\nAda,1500\nSecret NPCs,\nBo,1600', 3],
    ['GM only\nname,visibility\nAda,', 1],
    ['name,born\nAda,1500\nBo (secret),1600', 3],
    ['name,tags\nAda,"villain, gm-only"', 2],
  ])('is unclear in %j', async (file, row) => {
    expect(await expectFileRefused('characters', file)).toMatchObject({
      code: 'unclear-secrecy',
      row,
    });
  });

  it('is unclear on a sheet whose name says that it is secret', async () => {
    const file = await buildWorkbook({ 'GM only': [['name'], ['Ada']] });
    expect(await expectFileRefused('characters', file)).toMatchObject({ code: 'unclear-secrecy' });
  });

  it.each([
    'name,visibility\nAda,public\nGM only,\nBo (secret),storyteller',
    'Secret Wars\nname,occupation\nAda,Soldier (private)\nBo,Secret agent',
  ])('is not in doubt in %j', async (file) => {
    expect((await parseFile('characters', file)).rows).toHaveLength(2);
  });

  it('does not make a row of data the header', async () => {
    const { values } = await parseFile('characters', 'Name,Type,State\nAda,immortal,public');
    expect(values).toEqual([['Ada']]);
  });
});

describe('secret notes', () => {
  it.each(['GM notes', "DM's notes", 'Notes [gm]', 'Secret notes'])(
    "under %s are the Storyteller's",
    async (header) => {
      const file = `name,${header}\nAda,A spy`;
      expect((await parseFile('characters', file)).rows[0]?.cells).toEqual({
        name: 'Ada',
        storytellerNotes: 'A spy',
      });
      await expect(parseFile('characters', file, { map: `${header}:bio` })).rejects.toThrow(
        'holds secrets',
      );
    },
  );
});

describe('the victors', () => {
  it.each(['Killed by[2]', 'Killed by [note 1]', 'Victor†', 'Slayer²'])(
    'are read under %s',
    async (header) => {
      const { values } = await parseFile('beheadings', `Victim[1],${header}\nAda,Bram`);
      expect(values).toEqual([['Ada', 'Bram']]);
    },
  );

  it.each(['Killer (if known)', 'Head taken by', 'By', 'Opponent'])(
    'are not lost under %s',
    async (header) => {
      expect(await expectFileRefused('beheadings', `Victim,${header}\nAda,Bram`)).toMatchObject({
        code: 'missing-column',
        column: header,
      });
    },
  );

  it.each([
    ['Vainqueur', undefined, [{ code: 'no-victor-column', severity: 'warning' }]],
    ['', undefined, [{ code: 'no-victor-column' }]],
    ['Episode', 'Episode:ignore', []],
  ])('may be in an ignored column "%s", with map=%s', async (header, map, problems) => {
    expect(await parseFile('beheadings', `Victim,${header}\nAda,Bram`, { map })).toMatchObject({
      problems,
    });
  });
});
