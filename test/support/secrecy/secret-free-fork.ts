import type { Client, Json } from '../client.js';
import { forkOf, recordsOf, withoutFields } from '../forks.js';
import { createNormaliser } from './rest-requests.js';

/**
 * Forks a campaign as a lesser reader, and checks that they read in the fork what they read in the
 * source. Gives the fork's whole archive, as a text that is the same for twins.
 */
export async function readSecretFreeFork(game: Client, as: string) {
  const author = await game.post('keys', { name: 'Hush key', role: 'storyteller' });
  const { fork, reply } = await forkOf(game.as(author.key), { as });
  const abandoned = reply.notCarriedOver.flatMap(({ items }: Json) =>
    items.map(({ id }: Json) => id),
  );
  const read = async (one: Client) => {
    const { duels, ...records } = await recordsOf(one, `?as=${as}`);
    const ended = duels!.filter(({ id }) => !abandoned.includes(id));
    return withoutFields({ ...records, duels: ended }, 'createdAt', 'updatedAt');
  };

  expect(await read(fork)).toEqual(await read(game));
  expect(await fork.get('verify')).toMatchObject({ ok: true });
  const archive = createNormaliser(reply.slug)(await fork.get('export'));
  await fork.delete('?erase=true');
  return archive;
}
