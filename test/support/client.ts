import { unzipTexts } from './zip.js';

/* eslint-disable @typescript-eslint/no-explicit-any -- Tests read replies as a client would: untyped. */
export type Json = any;

export interface Reply {
  status: number;
  headers: Headers;
  body: Json;
}

type HeaderValues = Record<string, string>;

/** Joins the paths and contents of a zip's files into one text that tests can search. */
async function zipToText(zip: ArrayBuffer) {
  const files = await unzipTexts(new Uint8Array(zip));
  return files.map(([path, text]) => `${path}\n${text}`).join('\n');
}

/** Calls the real API over HTTP. A path without a leading slash is relative to the campaign. */
export class Client {
  constructor(
    readonly origin: string,
    readonly key?: string,
    readonly campaign = '',
  ) {}

  /** Returns a client for the same campaign, with another key or with none. */
  as(key?: string) {
    return new Client(this.origin, key, this.campaign);
  }

  /** Returns the whole reply, whatever its status. A string or Buffer `body` is sent unchanged. */
  async send(
    method: string,
    path: string,
    body?: unknown,
    headers: HeaderValues = {},
  ): Promise<Reply> {
    const url = path.startsWith('/') ? path : `/v1/campaigns/${this.campaign}/${path}`;
    const raw = typeof body === 'string' || body instanceof Buffer;
    const response = await fetch(this.origin + url, {
      method,
      body: raw ? (body as string) : JSON.stringify(body),
      headers: {
        ...(this.key && { authorization: `Bearer ${this.key}` }),
        ...(body !== undefined && { 'content-type': 'application/json' }),
        ...headers,
      },
    });
    const isZip = response.headers.get('content-type') === 'application/zip';
    const text = isZip ? await zipToText(await response.arrayBuffer()) : await response.text();
    const isJson = text !== '' && response.headers.get('content-type')?.includes('json');
    return {
      status: response.status,
      headers: response.headers,
      body: isJson ? JSON.parse(text) : text,
    };
  }

  // These methods return the reply's body, and throw on an error status.
  get = (path: string) => this.succeed('GET', path);
  post = (path: string, body: unknown = {}) => this.succeed('POST', path, body);
  put = (path: string, body: Buffer) => this.succeed('PUT', path, body);
  patch = (path: string, body: unknown) => this.succeed('PATCH', path, body);
  delete = (path: string) => this.succeed('DELETE', path);

  /** Fetches every page of a list and returns all the items. */
  async all(path: string): Promise<Json[]> {
    const items = [];
    let cursor = '';
    do {
      const page = await this.get(
        path + (cursor && `${path.includes('?') ? '&' : '?'}cursor=${cursor}`),
      );
      items.push(...page.items);
      cursor = page.nextCursor;
    } while (cursor);
    return items;
  }

  slugs = (path: string) => this.valuesOf('slug', path);
  names = (path: string) => this.valuesOf('name', path);
  titles = (path: string) => this.valuesOf('title', path);

  countEvents = async (): Promise<number> => (await this.get('events?limit=1')).total;

  /** Returns `{ data, errors }`. Fills in `$campaign` if the query declares that variable. */
  async graphql(query: string, variables: object = {}, headers: HeaderValues = {}): Promise<Json> {
    const all = { ...(query.includes('$campaign') && { campaign: this.campaign }), ...variables };
    return (await this.send('POST', '/graphql', { query, variables: all }, headers)).body;
  }

  /** Creates a campaign and returns a client for it. */
  async newCampaign(settings: object = {}) {
    const { slug } = await this.post('/v1/campaigns', {
      name: 'Test',
      ruleset: 'narrative',
      ...settings,
    });
    return new Client(this.origin, this.key, slug);
  }

  /** Issues a key for this campaign and returns a client that uses the key. */
  async withRole(role: string, characters: string[] = []) {
    const { key } = await this.post('keys', { name: role, role, characters });
    return this.as(key);
  }

  /** Creates characters, each from a name or from a whole request body. */
  async addCharacters(...characters: (string | object)[]) {
    for (const one of characters)
      await this.post('characters', typeof one === 'string' ? { name: one } : one);
  }

  private async valuesOf(field: string, path: string): Promise<string[]> {
    return (await this.all(path)).map((item) => item[field]);
  }

  private async succeed(method: string, path: string, body?: unknown): Promise<Json> {
    const reply = await this.send(method, path, body);
    if (reply.status >= 300) throw new Error(`${method} ${path}: ${JSON.stringify(reply.body)}`);
    return reply.body;
  }
}
