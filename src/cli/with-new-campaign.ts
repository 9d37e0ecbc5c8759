import { text } from 'node:stream/consumers';
import { z } from 'zod';
import { CommandError } from './exit-codes.js';
import { printable } from './terminal/print.js';
import { ServiceRefusal } from '../integrations/service-client/service-error.js';
import { jsonBody, type ServiceClient } from '../integrations/service-client/service-client.js';

interface NewCampaign {
  readonly slug: string;
  readonly ruleset: string;
  /** False to erase it even after success. */
  readonly keep: boolean;
}

/** Makes a campaign for `work`, which is given its id, and erases it again if that fails. */
export async function inNewCampaign<Result>(
  service: ServiceClient,
  { slug, ruleset, keep }: NewCampaign,
  work: (id: string) => Promise<Result>,
): Promise<Result> {
  const body = jsonBody({ name: slug, slug, ruleset });
  const { id } = await service
    .json({ method: 'POST', path: ['campaigns'], body }, z.object({ id: z.string() }))
    .catch((error: unknown) => {
      throw error instanceof ServiceRefusal && error.outcome !== 'service' ? notMade(error) : error;
    });
  let kept = false;
  try {
    const result = await work(id);
    kept = keep;
    return result;
  } finally {
    if (!kept) {
      await service.exchange({ method: 'DELETE', path: ['campaigns', id] }, text).catch(() => {
        console.error(`The new campaign ${printable(slug)} could not be erased again.`);
      });
    }
  }
}

function notMade({ problem: { code, detail, errors } }: ServiceRefusal): CommandError {
  const advice = code === 'slug-taken' ? ' To import into that one, leave out --create.' : '';
  const cause = errors[0]?.detail ?? detail;
  return new CommandError('usage', `The campaign cannot be made. ${cause}${advice}`);
}
