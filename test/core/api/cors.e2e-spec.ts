import { readdirSync, readFileSync } from 'node:fs';
import { difference, uniq } from 'es-toolkit';
import { Config } from '../../../src/platform/config.js';
import type { Json } from '../../support/client.js';
import { listOperations, parameterNames } from '../../support/operations.js';
import { useService } from '../../support/service.js';

const WIKI = 'https://wiki.example';
const ALLOWED = 'access-control-allow-origin';
const originsOf = (CORS_ORIGINS?: string) => new Config({ CORS_ORIGINS }).corsOrigins;

/** A page may read these with no leave. */
const SAFELISTED = ['cache-control', 'content-length', 'content-type'];
/** The request headers that OpenAPI has no parameter for. Any other in the docs is a reply's. */
const ONLY_SENT = /^(?:accept|authorization|if-none-match|last-event-id|x-forwarded-\w+)$/;

/** The manual writes a header as `Retry-After`, as `Accept: text/html`, or after curl's -H. */
function headersInDocs() {
  const header =
    /(?:`|-H ['"])([A-Z]\w*(?:-[A-Z]\w*)+|ETag|Location|Link|Vary|Accept|Authorization)[`:]/g;
  return readdirSync('docs', { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.md'))
    .flatMap((file) => [...readFileSync(`docs/${file}`, 'utf8').matchAll(header)])
    .map(([, name]) => name!);
}

const inLowerCase = (names: string[]) => uniq(names.map((name) => name.trim().toLowerCase()));

describe('CORS_ORIGINS', () => {
  it.each([
    [undefined, '*'],
    ['*', '*'],
    ['none', []],
    ['HTTPS://Wiki.example:443/, http://localhost:5173', [WIKI, 'http://localhost:5173']],
  ])('reads %s', (setting, origins) => {
    expect(originsOf(setting)).toEqual(origins);
  });

  it.each(['wiki.example', `${WIKI}/page`, 'https://*.example', `*,${WIKI}`])(
    'refuses %s',
    (setting) => {
      expect(() => originsOf(setting)).toThrow(/CORS_ORIGINS/);
    },
  );
});

describe('by default', () => {
  const service = useService();

  it('lets any page call, without cookies', async () => {
    const { headers } = await service.admin.send('GET', '/v1/rulesets', undefined, {
      origin: WIKI,
    });
    expect(headers.get(ALLOWED)).toBe('*');
    expect(headers.get('access-control-allow-credentials')).toBeNull();
  });
});

describe('with a list of origins', () => {
  const service = useService({ env: { CORS_ORIGINS: WIKI } });
  const get = (path: string, origin = WIKI) =>
    service.admin.send('GET', path, undefined, { origin });

  it.each(['/v1/campaigns/any/places/paris', '/graphql'])(
    'answers a preflight for %s without a key',
    async (path) => {
      const asked = 'authorization,content-type,idempotency-key,if-match,last-event-id';
      const { status, headers } = await service.admin.as().send('OPTIONS', path, undefined, {
        origin: WIKI,
        'access-control-request-method': 'PATCH',
        'access-control-request-headers': asked,
      });
      expect([status, headers.get(ALLOWED)]).toEqual([204, WIKI]);
      expect(headers.get('access-control-allow-methods')).toMatch(/PATCH, DELETE/);
      expect(headers.get('access-control-allow-headers')).toBe(asked);
    },
  );

  it('allows every method and request header, and exposes every reply header, that is documented', async () => {
    const operations = listOperations(service);
    const inDocs = inLowerCase(headersInDocs());
    const sent = inLowerCase([
      ...operations.flatMap((operation) => parameterNames(operation, 'header')),
      ...inDocs.filter((name) => ONLY_SENT.test(name)),
    ]);
    const read = inLowerCase([
      ...operations
        .flatMap(({ spec }) => Object.values<Json>(spec.responses))
        .flatMap(({ headers = {} }) => Object.keys(headers)),
      ...difference(inDocs, sent),
    ]);

    const preflight = await service.admin.as().send('OPTIONS', '/v1/campaigns', undefined, {
      origin: WIKI,
      'access-control-request-method': 'POST',
      'access-control-request-headers': sent.join(),
    });
    const reply = await get('/v1/rulesets');

    const unlisted = (names: string[], headers: Headers, list: string) =>
      difference(
        inLowerCase(names),
        inLowerCase(headers.get(`access-control-${list}`)!.split(',')),
      );
    expect(inDocs).toEqual(expect.arrayContaining(['acting-for', 'etag', 'quickening-revision']));
    expect(
      unlisted(
        operations.map(({ method }) => method),
        preflight.headers,
        'allow-methods',
      ),
    ).toEqual([]);
    expect(unlisted(sent, preflight.headers, 'allow-headers')).toEqual([]);
    expect(unlisted(difference(read, SAFELISTED), reply.headers, 'expose-headers')).toEqual([]);
  });

  it('names no other origin, and tells caches that the answer varies', async () => {
    const { headers } = await get('/v1/rulesets', 'https://other.example');
    expect(headers.get(ALLOWED)).toBeNull();
    expect(headers.get('vary')).toBe('Origin, Authorization, Cookie');
  });

  it.each(['/v1/rulesets', '/v1/campaigns/missing', '/v1/nowhere', '/graphql?query={'])(
    'lets the page read the reply to %s',
    async (path) => {
      const { headers } = await get(path);
      expect(headers.get(ALLOWED)).toBe(WIKI);
      expect(headers.get('access-control-expose-headers')).toMatch(
        /ETag, Retry-After.*X-RateLimit-Reset/,
      );
    },
  );

  it('lets the page follow the event stream', async () => {
    const { origin, campaign, key } = await service.admin.newCampaign();
    const { headers, body } = await fetch(`${origin}/v1/campaigns/${campaign}/changes`, {
      headers: { origin: WIKI, accept: 'text/event-stream', authorization: `Bearer ${key}` },
    });
    await body!.cancel();
    expect(headers.get('content-type')).toMatch(/^text\/event-stream/);
    expect(headers.get(ALLOWED)).toBe(WIKI);
  });
});
