import { z } from 'zod';
import { CommandError } from '../../../cli/exit-codes.js';
import { WikiRefusal, type Parameters, type WikiApi } from './mediawiki-api.js';

export interface Credentials {
  readonly user: string;
  readonly password: string;
}

const loginToken = z.object({ query: z.object({ tokens: z.object({ logintoken: z.string() }) }) });
const login = z.object({ login: z.object({ result: z.string(), reason: z.string().default('') }) });
const standing = z.object({
  query: z.object({
    tokens: z.object({ csrftoken: z.string() }),
    userinfo: z.object({ rights: z.array(z.string()) }),
  }),
});
const continued = z.object({ continue: z.record(z.string(), z.coerce.string()).optional() });

const SESSION_LOST = ['assertuserfailed', 'badtoken', 'notloggedin', 'readapidenied'];
const MAX_LOGINS = 3;

/** Calls the wiki as a bot, and logs in again when the wiki forgets it. */
export class BotSession {
  private state: z.infer<typeof standing>['query'] | undefined;

  constructor(
    private readonly api: WikiApi,
    private readonly credentials: Credentials,
  ) {}

  /** Whether both the account and the bot password's grants gave this right at the last login. */
  may(right: string): boolean {
    return this.state?.userinfo.rights.includes(right) ?? false;
  }

  /** Each part of the answer to a query. */
  async *query<Reply>(parameters: Parameters, shape: z.ZodType<Reply>): AsyncGenerator<Reply> {
    const part = continued.extend({ query: shape });
    for (let from: Parameters | undefined = {}; from;) {
      const request: Parameters = { action: 'query', ...parameters, ...from };
      const reply = await this.call(() => request, part);
      yield reply.query;
      from = reply.continue;
    }
  }

  write<Reply>(parameters: Parameters, shape: z.ZodType<Reply>): Promise<Reply> {
    return this.call((token) => ({ ...parameters, watchlist: 'nochange', token }), shape);
  }

  private async call<Reply>(
    parametersWith: (token: string) => Parameters,
    shape: z.ZodType<Reply>,
  ): Promise<Reply> {
    for (let tries = 1; ; tries += 1) {
      try {
        const { tokens } = (this.state ??= await this.logIn());
        // Without `assert`, a lost session would edit as this machine's IP address.
        return await this.api.call({ assert: 'user', ...parametersWith(tokens.csrftoken) }, shape);
      } catch (error) {
        if (!(error instanceof WikiRefusal && SESSION_LOST.includes(error.code))) throw error;
        this.state = undefined;
        if (tries === MAX_LOGINS)
          throw new CommandError('wiki', `The session does not last. ${error.message}`);
      }
    }
  }

  private async logIn(): Promise<z.infer<typeof standing>['query']> {
    const { api } = this;
    const { user, password } = this.credentials;
    api.forgetCookies();
    const { query } = await api.call(
      { action: 'query', meta: 'tokens', type: 'login' },
      loginToken,
    );
    const { result, reason } = (
      await api.call(
        { action: 'login', lgname: user, lgpassword: password, lgtoken: query.tokens.logintoken },
        login,
      )
    ).login;
    if (result !== 'Success') {
      const cause = (reason || result).replaceAll(password, '…');
      const advice = 'Check --user and the bot password in MEDIAWIKI_PASSWORD.';
      throw new CommandError('wiki', `The wiki refused the login: ${cause} ${advice}`);
    }
    const about = { action: 'query', assert: 'user', meta: 'tokens|userinfo', uiprop: 'rights' };
    const state = (await api.call(about, standing)).query;
    if (state.userinfo.rights.includes('edit')) return state;
    const advice = 'Give the bot password the grant "Create, edit, and move pages".';
    throw new CommandError('wiki', `This user may not edit. ${advice}`);
  }
}
