import { REWORDINGS, toPageWords } from '../../web/src/features/import/page-words.js';
import type { Json } from '../support/client.js';
import { importLines } from '../support/importing.js';
import { character, exported } from '../support/kanka-export.js';
import { useService } from '../support/service.js';
import { buildWorkbook, rowXml } from '../support/spreadsheets.js';
import { buildZip } from '../support/zip.js';

const service = useService();

it('lists the records that a file makes only by naming them', async () => {
  const game = await service.admin.newCampaign();
  await game.addCharacters('Connor');
  const kills = ['victim,victor,date,place', 'Kane,Connor,1994,Paris', 'Ada,Bram,never?!,Rome'];
  const cast = ['name,teachers,clan', 'Ada,Bram; Cy,Holt', 'Bram,,'];

  expect(await importLines(game, 'beheadings&onError=skip&dryRun=true', ...kills)).toMatchObject({
    newNameCount: 2,
    newNames: [
      { kind: 'character', name: 'Kane' },
      { kind: 'place', name: 'Paris' },
    ],
  });
  expect((await importLines(game, 'characters', ...cast)).newNames).toEqual([
    { kind: 'character', name: 'Cy' },
    { kind: 'group', name: 'Holt' },
  ]);
});

it("gives advice that the app can put in its page's words", async () => {
  const game = await service.admin.newCampaign();
  const send = async (query: string, file: string | Buffer): Promise<Json> =>
    (await game.send('POST', `import?${query}`, file, { 'content-type': 'text/csv' })).body;
  const kanka = await buildZip(exported(character(1, 'Duncan')));
  const hiddenRow = rowXml(2, ['Ada']).replace('<row', '<row hidden="1"');
  const hiddenColumn = '<cols><col min="1" max="1" hidden="1"/></cols>';
  await send('type=characters', 'name,slug,born\nConnor,,1518\nKane,kane,\nKane,kane-2,');

  const replies = [
    await send('type=characters', 'name,Secret identity\nAda,Bram'),
    await send('type=characters', 'name,Secret\nAda,She is a spy'),
    await send('type=characters', 'name,born,born\nAda,1,2'),
    await send('type=characters', 'name,born,died\nAda,03/04/1985,\nConnor,1600,\nBram,,1900'),
    await send('type=characters', 'name,died,death kind\nAda,1900,beheading'),
    await send('type=characters&map=GM notes:biography', 'name,GM notes\nAda,Spy'),
    await send('type=characters', Buffer.from('name\nRamírez', 'latin1')),
    await send('type=characters', await buildWorkbook({ Cast: [['Name'], hiddenRow] })),
    await send('type=characters', await buildWorkbook({ Cast: [hiddenColumn, ['Name'], ['Ada']] })),
    await send('type=beheadings', 'victim,Opponent\nAda,Bram'),
    await send('type=beheadings', 'victim,Sword\nKane,Katana'),
    await send('format=archive', 'name\nAda'),
    await send('format=kanka', kanka),
    await send('format=kanka&visibility=public', kanka),
  ];
  await game.delete('characters/duncan');
  replies.push(await send('format=kanka', kanka));
  const details: string[] = replies
    .flatMap((reply) => reply.problems ?? reply.errors ?? reply)
    .map(({ detail }: Json) => detail);

  expect(details.map(toPageWords).filter((words) => /\w=|\bmap\b/i.test(words))).toEqual([]);
  expect(REWORDINGS.filter(([pattern]) => !details.some((one) => pattern.test(one)))).toEqual([]);
});
