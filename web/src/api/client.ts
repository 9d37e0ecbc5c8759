import createClient, { createQuerySerializer, type Client, type Middleware } from 'openapi-fetch';
import { ApiError } from './api-error';
import { BASE_PATH } from './page-settings';
import type { paths } from './schema';
import type { CampaignPaths, Reply, Schemas } from './types';

export type CampaignClient = Client<CampaignPaths>;

/** What a client adds to each of its requests. */
export interface RequestExtras {
  headers?: Record<string, string | undefined>;
  query?: Record<string, string | undefined>;
}

const toQueryString = createQuerySerializer<unknown>();

const throwRefusals: Middleware = {
  async onResponse({ response }) {
    if (response.ok) return;
    // A proxy's own error page is not a problem document.
    const isProblem = response.headers.get('Content-Type')?.includes('problem+json');
    throw new ApiError(isProblem ? ((await response.json()) as Schemas['Problem']) : null);
  },
  onError: ({ request }) => (request.signal.aborted ? undefined : new ApiError(null)),
};

function connect<Paths extends object>(
  baseUrl: string,
  { headers, query = {} }: RequestExtras = {},
): Client<Paths> {
  const client = createClient<Paths>({
    baseUrl,
    headers,
    querySerializer: (own) => toQueryString({ ...query, ...own }),
  });
  client.use(throwRefusals);
  return client;
}

/** The routes that are not a campaign's. The browser sends the key, in its cookie. */
export const serviceApi = connect<paths>(BASE_PATH);

export function campaignUrl(campaign: string): string {
  return `${BASE_PATH}/v1/campaigns/${encodeURIComponent(campaign)}`;
}

export function createCampaignClient(campaign: string, extras?: RequestExtras): CampaignClient {
  return connect<CampaignPaths>(campaignUrl(campaign), extras);
}

/** The body of a reply. */
export async function read<Data>(request: Promise<Reply<Data>>): Promise<Data> {
  return (await request).data as Data;
}
