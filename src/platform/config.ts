import { z } from 'zod';
import { StartupError } from './startup-error.js';

const wholeNumber = (max: number): z.ZodType<number, string> =>
  z.string().regex(/^\d+$/, 'must be a whole number').transform(Number).pipe(z.number().max(max));

/** Normalises an origin to the form that browsers send, since no other spelling would match. */
const origin = (error: string): z.ZodType<string, string> =>
  z
    .url({ protocol: /^https?$/, abort: true, error })
    .refine((text) => !text.includes('*'), 'an origin cannot hold a wildcard')
    .refine((text) => new URL(text).pathname === '/', 'an origin cannot have a path')
    .transform((text) => new URL(text).origin);

const splitList = (text: string): string[] => text.split(',').map((item) => item.trim());

const origins = z
  .string()
  .transform((text) => (text === 'none' ? [] : splitList(text)))
  .pipe(z.array(origin('must be *, none, or origins parted by commas')));

const proxy = z
  .union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()], 'must be addresses or ranges')
  .refine((text) => !text.endsWith('/0'), 'cannot be every address');

/** A segment needs no escape in a URL, a cookie or HTML, and a browser does not resolve it away. */
const isPlainSegment = (segment: string): boolean => /^(?!\.\.?$)[\w.~-]+$/.test(segment);

/** Normalises a path to one such as `/a/b`, or to the empty string for the root. */
export const urlPath = z
  .string()
  .transform((text) => (text === '/' ? [] : text.replace(/^\/|\/$/g, '').split('/')))
  .refine(
    (segments) => segments.every(isPlainSegment),
    'must be a path such as /quickening, of letters, digits and - _ . ~',
  )
  .transform((segments) => segments.map((segment) => `/${segment}`).join(''));

const logLevel = z.enum(['silent', 'error', 'warn', 'info', 'debug']);

const environment = z.object({
  PORT: wholeNumber(65_535).default(3000),
  HOST: z.string().default('127.0.0.1'),
  BASE_PATH: urlPath.default(''),
  PUBLIC_ORIGIN: origin('must be an origin, such as https://example.com').optional(),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must start with postgres://')
    .optional(),
  DATA_DIR: z.string().default('./data'),
  ADMIN_KEY: z
    .string()
    .regex(/^[!-~]+$/, 'must be printable ASCII with no spaces')
    .optional(),
  RATE_LIMIT: wholeNumber(1e9).default(6000),
  CACHE_MB: wholeNumber(100_000).default(32),
  MAX_SIMULATIONS: wholeNumber(1000)
    .refine((count) => count > 0, 'must be at least 1')
    .default(16),
  CORS_ORIGINS: z
    .string()
    .optional()
    .transform((text) => (text === '*' ? undefined : text))
    .pipe(origins.optional()),
  WEBHOOK_ALLOW_PRIVATE: z.stringbool({ error: 'must be true or false' }).default(false),
  TRUST_PROXY: z.string().transform(splitList).pipe(z.array(proxy)).optional(),
  LOG_LEVEL: logLevel.default('warn'),
});

export const SETTINGS = Object.keys(environment.shape);

/** The service's settings. A class, so that it can serve as its own injection token. */
export class Config {
  readonly port: number;
  readonly host: string;
  /** Goes before each path that the service gives out: empty, or such as `/quickening`. */
  readonly basePath: string;
  /** The origin of the links that the service gives out. By default it is each request's own. */
  readonly publicOrigin: string | undefined;
  readonly databaseUrl: string | undefined;
  readonly dataDir: string;
  readonly adminKey: string | undefined;
  /** Requests a minute for each key or address; 0 for no limit. */
  readonly rateLimit: number;
  /** The size of the read cache in megabytes; 0 turns the cache off. */
  readonly cacheMb: number;
  /** How many requests for odds may be worked on at once. */
  readonly maxSimulations: number;
  /** The origins whose pages may call the service. */
  readonly corsOrigins: '*' | readonly string[];
  readonly webhookAllowPrivate: boolean;
  /** The proxies whose X-Forwarded-For header is trusted. */
  readonly trustProxy: string[] | undefined;
  readonly logLevel: z.infer<typeof logLevel>;
  /** Whether it runs inside another app, whose process-wide settings it must leave alone. */
  readonly isHosted: boolean;

  constructor(variables: Readonly<Record<string, string | undefined>>, { isHosted = false } = {}) {
    // Compose files and shells pass an unset variable on as an empty one.
    const given = Object.entries(variables).filter(([, value]) => value !== '');
    const { data, error } = environment.safeParse(Object.fromEntries(given));
    if (error) {
      const causes = error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`);
      throw new StartupError(`A setting is wrong. ${causes.join('; ')}.`);
    }
    this.port = data.PORT;
    this.host = data.HOST;
    this.basePath = data.BASE_PATH;
    this.publicOrigin = data.PUBLIC_ORIGIN;
    this.databaseUrl = data.DATABASE_URL;
    this.dataDir = data.DATA_DIR;
    this.adminKey = data.ADMIN_KEY;
    this.rateLimit = data.RATE_LIMIT;
    this.cacheMb = data.CACHE_MB;
    this.maxSimulations = data.MAX_SIMULATIONS;
    this.corsOrigins = data.CORS_ORIGINS ?? '*';
    this.webhookAllowPrivate = data.WEBHOOK_ALLOW_PRIVATE;
    this.trustProxy = data.TRUST_PROXY;
    this.logLevel = data.LOG_LEVEL;
    this.isHosted = isHosted;
  }
}
