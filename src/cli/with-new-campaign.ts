import { text } from 'node:stream/consumers';
import { z } from 'zod';
import { jsonBody, type ServiceClient } from '../integrations/service-client/service-client.js';
import { ServiceError } from '../integrations/service-client/service-error.js';
import { CommandError } from '../platform/command-error.js';
import { toPrintable } from './terminal/print.js';

interface NewCampaign {
  readonly slug: string;
  readonly ruleset: string;
  /** If false, the campaign is erased even when `work` succeeds. */
  readonly keep: boolean;
}

/** Creates a campaign, passes its id to `work`, and erases the campaign if `work` fails. */
export async function withNewCampaign<Result>(
  service: ServiceClient,
  { slug, ruleset, keep }: NewCampaign,
  work: (id: string) => Promise<Result>,
): Promise<Result> {
  const body = jsonBody({ name: slug, slug, ruleset });
  const { id } = await service
    .json({ method: 'POST', path: ['campaigns'], body }, z.object({ id: z.string() }))
    .catch((error: unknown) => {
      throw error instanceof ServiceError && error.outcome !== 'service'
        ? toCreationError(error)
        : error;
    });
  let kept = false;
  try {
    const result = await work(id);
    kept = keep;
    return result;
  } finally {
    if (!kept) {
      const request = {
        method: 'DELETE',
        path: ['campaigns', id],
        query: { erase: true },
      } as const;
      await service.send(request, text).catch(() => {
        console.error(`The new campaign ${toPrintable(slug)} could not be erased again.`);
      });
    }
  }
}

function toCreationError({ problem: { code, detail, errors } }: ServiceError): CommandError {
  const advice = code === 'slug-taken' ? ' To import into that one, leave out --create.' : '';
  const cause = errors[0]?.detail ?? detail;
  return new CommandError('usage', `The campaign cannot be made. ${cause}${advice}`);
}
