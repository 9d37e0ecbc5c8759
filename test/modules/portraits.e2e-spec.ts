import { randomBytes } from 'node:crypto';
import { crc32 } from 'node:zlib';
import sharp from 'sharp';
import { readEventBatches } from '../../src/core/event-store/event-log.repository.js';
import { Db } from '../../src/platform/database/db.js';
import { LIMITS } from '../../src/platform/limits.js';
import type { Client, Json } from '../support/client.js';
import { TINY_PNG } from '../support/images.js';
import { useService } from '../support/service.js';

const service = useService();
const PATH = 'characters/connor/portrait';
let game: Client;

beforeEach(async () => {
  game = await service.admin.newCampaign({ public: true });
  await game.addCharacters('Connor', { name: 'Methos', visibility: 'storyteller' });
});

const plain = (width: number, height: number, background: object | string = 'red') =>
  sharp({ create: { width, height, channels: 4, background } });
const noise = (side: number) =>
  sharp(randomBytes(side * side * 4), { raw: { width: side, height: side, channels: 4 } });

async function download({ origin, key }: Client, url: string) {
  const reply = await fetch(origin + url, { headers: { authorization: `Bearer ${key}` } });
  return { headers: reply.headers, bytes: Buffer.from(await reply.arrayBuffer()) };
}

function pngChunk(type: string, data: Buffer) {
  const chunk = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  chunk.writeUInt32BE(data.length);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
  return chunk;
}
const withChunk = (png: Buffer, type: string, data: Buffer) =>
  Buffer.concat([png.subarray(0, 33), pngChunk(type, data), png.subarray(33)]);

it.each(['png', 'jpeg', 'webp'] as const)(
  'stores a %s upright, scaled down, in sRGB and without metadata',
  async (format) => {
    const tagged = await plain(2400, 600)
      .withMetadata({ orientation: 6 })
      .withExifMerge({ IFD0: { Artist: 'Hush' } })
      .withXmp('<x:xmpmeta xmlns:x="adobe:ns:meta/">Hush</x:xmpmeta>')
      .withIccProfile('p3')
      .toFormat(format)
      .toBuffer();
    const file = format === 'png' ? withChunk(tagged, 'tEXt', Buffer.from('Note\0Hush')) : tagged;
    const form = { 'content-type': 'application/x-www-form-urlencoded' };

    const { body } = await game.send('PUT', PATH, file, form);

    expect(body).toMatchObject({ width: 300, height: 1200, contentType: `image/${format}` });
    expect((await game.get('characters/connor')).portrait).toEqual(body);
    for (const [url, height] of [
      [body.url, 1200],
      [body.thumbnailUrl, 256],
      [`${body.thumbnailUrl}?v=${body.checksum}`, 256],
    ]) {
      const { headers, bytes } = await download(game, url);
      const metadata = await sharp(bytes).metadata();
      expect(metadata).toMatchObject({ format, height, hasProfile: false });
      expect([metadata.exif, metadata.xmp, bytes.includes('Hush')]).toEqual([
        undefined,
        undefined,
        false,
      ]);
      const [red, green] = await sharp(bytes).raw().toBuffer();
      expect([red! > 248, green! < 12]).toEqual([true, true]);
      expect(Object.fromEntries(headers)).toMatchObject({
        'content-type': `image/${format}`,
        'x-content-type-options': 'nosniff',
        'cache-control': 'private, no-cache',
      });
    }
  },
);

it('keeps transparency, and reads CMYK, 16 bits and a thin strip', async () => {
  const stored = async (file: Promise<Buffer>) =>
    sharp((await download(game, (await game.put(PATH, await file)).url)).bytes);
  const clear = plain(4, 4, { r: 0, g: 0, b: 0, alpha: 0 }).webp().toBuffer();
  expect((await (await stored(clear)).stats()).isOpaque).toBe(false);
  for (const file of [
    plain(4, 4).toColourspace('cmyk').jpeg(),
    plain(4, 4).toColourspace('rgb16').png(),
    plain(5000, 1).png(),
  ]) {
    const metadata = await (await stored(file.toBuffer())).metadata();
    expect(metadata).toMatchObject({ space: 'srgb', depth: 'uchar' });
  }
});

it('refuses other files, and names the cause', async () => {
  const cut = async (format: 'png' | 'jpeg' | 'webp') => {
    const whole = await noise(64).toFormat(format).toBuffer();
    return whole.subarray(0, whole.length / 2);
  };
  const frames = await Promise.all(['red', 'blue'].map((one) => plain(4, 4, one).png().toBuffer()));
  const header = Buffer.from(TINY_PNG.subarray(16, 29));
  header.writeUInt32BE(60_000, 0);
  header.writeUInt32BE(60_000, 4);
  const huge = [TINY_PNG.subarray(0, 8), pngChunk('IHDR', header), TINY_PNG.subarray(33)];
  const cases: [Buffer, number, string][] = [
    [Buffer.alloc(0), 422, 'empty'],
    [await cut('png'), 422, 'cut off'],
    [await cut('jpeg'), 422, 'cut off'],
    [await cut('webp'), 422, 'cut off'],
    [
      await sharp(frames, { join: { animated: true } })
        .webp()
        .toBuffer(),
      422,
      'animated',
    ],
    [withChunk(TINY_PNG, 'acTL', Buffer.from([0, 0, 0, 2, 0, 0, 0, 0])), 422, 'animated'],
    [await plain(4, 4).gif().toBuffer(), 415, 'a GIF'],
    [Buffer.from('<?xml version="1.0"?><svg/>'), 415, 'an SVG'],
    [Buffer.from('\0\0\0\x18ftypheic'), 415, 'a HEIC'],
    [Buffer.concat(huge), 413, '60000 by 60000'],
    [Buffer.alloc(LIMITS.portraitBytes + 1), 413, `${LIMITS.portraitBytes} bytes`],
  ];
  for (const [file, status, cause] of cases) {
    const { body } = await game.send('PUT', PATH, file);
    expect(body).toMatchObject({ status, detail: expect.stringContaining(cause) });
  }
  expect((await game.get('characters/connor')).portrait).toBeNull();
});

it('takes dry runs, ETags and idempotency keys', async () => {
  const other = await plain(2, 3, 'blue').png().toBuffer();
  await game.put(`${PATH}?dryRun=true`, TINY_PNG);
  expect((await game.send('GET', PATH)).status).toBe(404);

  const key = { 'idempotency-key': 'one' };
  const etag = (await game.send('PUT', PATH, TINY_PNG, key)).headers.get('etag')!;
  const read = async () =>
    (await game.send('GET', PATH, undefined, { 'if-none-match': etag })).status;
  expect(await read()).toBe(304);
  expect((await game.send('PUT', PATH, other, key)).body.code).toBe('idempotency-key-reused');

  const { nextCursor } = await game.get('changes?after=now');
  expect((await game.send('PUT', PATH, other, { 'if-match': etag })).status).toBe(200);
  expect(await read()).toBe(200);
  expect((await game.get(`changes?after=${nextCursor}`)).items).toMatchObject([{ slug: 'connor' }]);
  expect((await game.send('DELETE', PATH, undefined, { 'if-match': etag })).status).toBe(412);
});

it('lets a player set and remove only their own, also in GraphQL', async () => {
  await game.addCharacters('Duncan');
  const player = await game.withRole('player', ['connor']);
  const set = (character: string) =>
    player.graphql(
      `mutation ($campaign: String!, $character: String!, $base64: String!) {
        setPortrait(campaign: $campaign, character: $character, input: { base64: $base64 }) { width }
      }`,
      { character, base64: TINY_PNG.toString('base64') },
    );

  expect((await set('connor')).data.setPortrait).toEqual({ width: 2 });
  expect((await set('duncan')).errors[0].extensions.code).toBe('forbidden');
  expect((await set('methos')).errors[0].extensions.code).toBe('not-found');
  await player.delete(PATH);
  expect((await game.get('characters/connor')).portrait).toBeNull();
});

it("does not show a hidden character's face, even after a merge", async () => {
  const { url } = await game.put('characters/methos/portrait', TINY_PNG);
  expect((await game.as().send('GET', url)).status).toBe(404);
  expect((await game.post('characters/methos/merge', { into: 'connor' })).portrait).toBeNull();

  await game.addCharacters('Nash');
  await game.put('characters/nash/portrait', TINY_PNG);
  await game.post('characters/nash/merge', { into: 'connor' });
  expect((await game.as().send('GET', PATH)).status).toBe(200);
});

it('restores the largest portrait, and keeps its bytes out of pages and large batches', async () => {
  await game.put(PATH, await noise(LIMITS.portraitSide).png().toBuffer());
  await game.put('characters/methos/portrait', await noise(300).png().toBuffer());
  await game.patch('characters/connor', { born: '1518' });
  const copy = await service.admin.newCampaign();

  await copy.post('import', await game.get('export'));

  const read = async (one: Client) =>
    (await download(one, (await one.get('characters/connor')).portrait.url)).bytes;
  expect((await read(copy)).equals(await read(game))).toBe(true);
  expect(await copy.get('verify')).toMatchObject({ ok: true });
  expect(JSON.stringify(await copy.all('events')).length).toBeLessThan(50_000);
  const { id }: Json = await copy.get('');
  const batches = [];
  for await (const batch of readEventBatches(service.app.get(Db), id)) batches.push(batch);
  expect(batches).toHaveLength(2);
});
