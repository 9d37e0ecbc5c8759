import type { OpenAPIObject } from '@nestjs/swagger';
import { mapValues } from 'es-toolkit';

/** What the rate limiter adds to the reply of each request that it counts. */
export const RATE_LIMIT_HEADERS = {
  'X-RateLimit-Limit': 'The requests allowed in a minute. Absent if the service has no limit.',
  'X-RateLimit-Remaining': 'The requests left in this minute.',
  'X-RateLimit-Reset': 'The seconds until the count starts again.',
};

const RETRY_AFTER = { 'Retry-After': 'The seconds to wait before trying again.' };

const METHODS = ['get', 'post', 'patch', 'delete'] as const;

/** Lists the headers on the successes and on the 429 of each operation that is counted. */
export function withRateLimitHeaders(document: OpenAPIObject): OpenAPIObject {
  const paths = structuredClone(document.paths);
  const operations = Object.values(paths).flatMap((path) =>
    METHODS.flatMap((method) => path[method] ?? []),
  );
  for (const { responses } of operations) {
    for (const [status, response] of Object.entries(responses)) {
      const isCounted = '429' in responses && (status === '429' || Number(status) < 400);
      const added = {
        ...(isCounted && RATE_LIMIT_HEADERS),
        ...((status === '429' || status === '503') && RETRY_AFTER),
      };
      if (!response || '$ref' in response || Object.keys(added).length === 0) continue;
      const references = mapValues(added, (_, name) => ({ $ref: `#/components/headers/${name}` }));
      response.headers = { ...response.headers, ...references };
    }
  }
  const headers = mapValues({ ...RATE_LIMIT_HEADERS, ...RETRY_AFTER }, (description) => ({
    description,
    schema: { type: 'integer' },
  }));
  return { ...document, paths, components: { ...document.components, headers } };
}
