import type { Client, Json } from '../../support/client.js';
import { useService } from '../../support/service.js';

const service = useService();

let game: Client, player: Client, watcher: Client;
beforeEach(async () => {
  game = await service.admin.newCampaign({ ruleset: 'quickened', present: '1990' });
  await game.addCharacters('Connor', 'Kurgan');
  player = await game.withRole('player', ['connor']);
  watcher = await game.withRole('watcher');
});

const ROLL = { type: 'roll', traits: ['Dexterity'], difficulty: 7 };
const RAISE = { type: 'spend-experience', kind: 'ability', name: 'Stealth' };

async function write(writer: Client, method: string, path: string, sent?: unknown) {
  const { status, headers, body } = await writer.send(method, path, sent);
  expect(status < 300 || body).toBe(true);
  const revision = headers.get('quickening-revision')!;
  const { undoable } = await writer.get(`history/${revision}`);
  expect(headers.get('quickening-undoable')).toBe(String(undoable));
  return { revision, undoable, body };
}

const undo = (writer: Client, { revision }: { revision: string }) =>
  write(writer, 'POST', `history/${revision}/undo`);

async function refusal(writer: Client, { revision }: { revision: string }) {
  const { body } = await writer.send('POST', `history/${revision}/undo`);
  expect(body.revision).toBeUndefined();
  return body.code;
}

describe("a player's undo", () => {
  it("takes back and redoes a biography, and keeps the Storyteller's later notes", async () => {
    const edit = await write(player, 'PATCH', 'characters/connor', { biography: 'A Scot.' });
    await game.patch('characters/connor', { storytellerNotes: 'Doomed.' });
    const undone = await undo(player, edit);
    expect(JSON.stringify(undone.body)).not.toContain('Doomed');
    expect(await game.get('characters/connor')).toMatchObject({
      biography: null,
      storytellerNotes: 'Doomed.',
    });
    expect(await player.get(`history/${edit.revision}`)).toMatchObject({
      undoable: false,
      undoneBy: undone.revision,
    });

    await undo(player, undone);
    expect((await player.get('characters/connor')).biography).toBe('A Scot.');
  });

  it('is refused once the Storyteller has added a passage, or taken the character away', async () => {
    const edit = await write(player, 'PATCH', 'characters/connor', { biography: 'A Scot.' });
    const diary = await write(player, 'POST', 'characters/connor/diary', {
      title: 'Rain',
      body: 'Again.',
    });
    await game.patch('characters/connor', { biography: 'A Scot. %%Doomed.%%' });
    expect(await refusal(player, edit)).toBe('undo-conflict');

    await game.patch(
      `keys/${(await game.get('keys')).items.find(({ role }: Json) => role === 'player').id}`,
      { characters: ['kurgan'] },
    );
    expect(await refusal(player, diary)).toBe('forbidden');
    expect((await game.get('characters/connor/diary')).total).toBe(1);
  });

  it('takes back an action without dice, until the character does anything else', async () => {
    await game.post('experience', { characters: ['connor'], points: 20 });
    const { sheet } = await player.get('characters/connor');
    const undone = await undo(
      player,
      await write(player, 'POST', 'characters/connor/actions', RAISE),
    );
    expect((await player.get('characters/connor')).sheet).toEqual(sheet);

    const redone = await undo(player, undone);
    const roll = await write(player, 'POST', 'characters/connor/actions', ROLL);
    expect([roll.undoable, await refusal(player, roll)]).toEqual([false, 'forbidden']);
    expect(await refusal(player, redone)).toBe('undo-conflict');
    expect((await game.get(`history/${roll.revision}`)).undoable).toBe(true);
  });

  it('does not tell of a hidden deed that it leaves as it is', async () => {
    await game.post('experience', { characters: ['connor'], points: 20 });
    const raise = await write(player, 'POST', 'characters/connor/actions', RAISE);
    await game.post('characters/connor/death', { date: '2000', override: true });
    expect((await undo(player, raise)).body.rejudged).toEqual([]);
  });

  it('is refused if a hidden deed that was entered since would get another verdict', async () => {
    await game.post('experience', { characters: ['connor'], points: 20 });
    const raise = await write(player, 'POST', 'characters/connor/actions', RAISE);
    await game.post('characters/connor/actions', { ...RAISE, visibility: 'storyteller' });
    expect(await refusal(player, raise)).toBe('undo-conflict');
  });

  it('is not offered for a duel', async () => {
    const challenge = await write(player, 'POST', 'duels', { combatants: ['connor', 'kurgan'] });
    expect([challenge.undoable, await refusal(player, challenge)]).toEqual([false, 'forbidden']);
  });
});

describe("a Watcher's undo", () => {
  it('brings back a deleted entry, unless its chronicle has been hidden since', async () => {
    await game.post('chronicles', { title: 'Connor', subject: 'connor' });
    const { id } = await watcher.post('chronicles/connor/entries', {
      title: 'Seen',
      body: 'In Paris.',
    });
    const restored = await undo(
      watcher,
      await write(watcher, 'DELETE', `chronicles/connor/entries/${id}`),
    );
    expect((await watcher.get(`entries/${id}`)).body).toBe('In Paris.');

    const deleted = await undo(watcher, restored);
    await game.patch('chronicles/connor', { visibility: 'storyteller' });
    expect(await refusal(watcher, deleted)).toBe('undo-conflict');
    expect((await game.get('entries')).total).toBe(0);
  });

  it('leaves a closed report as it is', async () => {
    const { id } = await watcher.post('reports', {
      victim: 'kurgan',
      victor: 'connor',
      date: '1985',
    });
    const edit = await write(watcher, 'PATCH', `reports/${id}`, { notes: 'On a roof.' });
    await game.post(`reports/${id}/reject`);
    expect(await refusal(watcher, edit)).toBe('report-closed');
  });

  it('does not tell that a report was confirmed in secret', async () => {
    const { id } = await watcher.post('reports', {
      victim: 'kurgan',
      victor: 'connor',
      date: '1985',
    });
    const edit = await write(watcher, 'PATCH', `reports/${id}`, { notes: 'On a roof.' });
    await game.post(`reports/${id}/confirm`, { visibility: 'storyteller' });
    await undo(watcher, edit);
    expect(await watcher.get(`reports/${id}`)).toMatchObject({ status: 'open', notes: null });
    expect((await game.get(`reports/${id}`)).status).toBe('confirmed');
  });

  it('leaves a field that has been made secret, and brings it back with its record', async () => {
    const { id } = await watcher.post('reports', {
      victim: 'kurgan',
      date: '1985',
      victor: 'connor',
    });
    const edit = await write(watcher, 'PATCH', `reports/${id}`, { fields: { Weakness: 'Pride' } });
    await game.patch('', { secretFields: ['Weakness'] });
    expect(await refusal(watcher, edit)).toBe('undo-conflict');

    await undo(watcher, await write(watcher, 'DELETE', `reports/${id}`));
    expect((await watcher.get(`reports/${id}`)).fields).toEqual({});
    expect((await game.get(`reports/${id}`)).fields).toEqual({ Weakness: 'Pride' });
  });
});
