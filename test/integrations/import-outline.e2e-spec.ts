import type { Json } from '../support/client.js';
import { importLines } from '../support/importing.js';
import { useService } from '../support/service.js';
import { buildWorkbook } from '../support/spreadsheets.js';

const service = useService();

it('outlines a file of any format', async () => {
  const game = await service.admin.newCampaign();
  const outline = async (file: string | Buffer) =>
    (await game.send('POST', 'import/outline', file, { 'content-type': 'text/csv' })).body;

  const { sheets, types } = await outline(
    await buildWorkbook({
      Cast: [['Our cast'], ['Who', 'Sort', 'Seen in'], ['Connor', 'Immortal', 'Film']],
      Kills: [
        ['Loser', 'Winner', 'When'],
        ['Kurgan', 'Connor', '1985'],
      ],
    }),
  );
  expect(sheets).toMatchObject([
    { name: 'Cast', rows: 1, headers: [{ text: 'Who', samples: ['Connor'] }, {}, {}] },
    { name: 'Kills', type: 'beheadings' },
  ]);
  expect(sheets[1].headers[0].guesses).toContainEqual({ type: 'beheadings', column: 'victim' });
  expect(types.find(({ type }: Json) => type === 'beheadings').columns).toContainEqual(
    expect.objectContaining({ name: 'victim', required: true }),
  );

  expect(await outline('Name;Born\nConnor;1518')).toMatchObject({
    sheets: [{ name: null, type: 'characters', headers: [{ text: 'Name' }, { text: 'Born' }] }],
  });
  expect(await outline('{"format":')).toEqual({ format: 'archive', sheets: [], types: [] });
  expect(await outline('%PDF-1.4')).toMatchObject({ code: 'import-refused' });
  expect(await outline('\n')).toMatchObject({ problems: [{ code: 'empty-file' }] });
});

it.each([
  ['Name', ['Our cast', 'Name', 'Connor']],
  ['Name', ['Our cast,May 2024', 'Name,Sword,Actor', 'Connor,Katana,Lambert']],
  ['Dude', ['Character', 'Dude,Sword,Actor', 'Connor,Katana,Lambert']],
  ['Dude', ['Dude,Sort', 'Connor,Immortal']],
])('finds the header %s in %j, as the import then does', async (header, lines) => {
  const game = await service.admin.newCampaign();
  const csv = { 'content-type': 'text/csv' };
  const { body } = await game.send('POST', 'import/outline', lines.join('\n'), csv);

  expect(body.sheets[0].headers[0]).toMatchObject({ text: header, samples: ['Connor'] });
  await importLines(game, `characters&map=${header}:name`, ...lines);
  expect(await game.names('characters')).toEqual(['Connor']);
});
