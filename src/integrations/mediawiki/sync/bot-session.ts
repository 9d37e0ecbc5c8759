import { z } from 'zod';
import { CommandError } from '../../../platform/command-error.js';
import { MediawikiApiError, type ApiParameters, type MediawikiApi } from './mediawiki-api.js';

export interface BotCredentials {
  readonly user: string;
  readonly password: string;
}

const loginToken = z.object({ query: z.object({ tokens: z.object({ logintoken: z.string() }) }) });
const loginResult = z.object({
  login: z.object({ result: z.string(), reason: z.string().default('') }),
});
const sessionInfo = z.object({
  query: z.object({
    tokens: z.object({ csrftoken: z.string() }),
    userinfo: z.object({ rights: z.array(z.string()) }),
  }),
});
const continuation = z.object({ continue: z.record(z.string(), z.coerce.string()).optional() });

const SESSION_LOST_CODES = ['assertuserfailed', 'badtoken', 'notloggedin', 'readapidenied'];
const MAX_LOGINS = 3;

/** Calls the wiki as a bot, and logs in again when the session expires. */
export class BotSession {
  private state: z.infer<typeof sessionInfo>['query'] | undefined;

  constructor(
    private readonly api: MediawikiApi,
    private readonly credentials: BotCredentials,
  ) {}

  /** Whether the account and the bot password's grants both gave this right at the last login. */
  hasRight(right: string): boolean {
    return this.state?.userinfo.rights.includes(right) ?? false;
  }

  /** Runs a query and follows its continuations, yielding each part of the result. */
  async *query<Reply>(parameters: ApiParameters, schema: z.ZodType<Reply>): AsyncGenerator<Reply> {
    const part = continuation.extend({ query: schema });
    for (let from: ApiParameters | undefined = {}; from;) {
      const request: ApiParameters = { action: 'query', ...parameters, ...from };
      const reply = await this.call(() => request, part);
      yield reply.query;
      from = reply.continue;
    }
  }

  write<Reply>(parameters: ApiParameters, schema: z.ZodType<Reply>): Promise<Reply> {
    return this.call((token) => ({ ...parameters, watchlist: 'nochange', token }), schema);
  }

  private async call<Reply>(
    parametersWith: (token: string) => ApiParameters,
    schema: z.ZodType<Reply>,
  ): Promise<Reply> {
    for (let tries = 1; ; tries += 1) {
      try {
        const { tokens } = (this.state ??= await this.logIn());
        // Without `assert`, a lost session would edit as this machine's IP address.
        return await this.api.call({ assert: 'user', ...parametersWith(tokens.csrftoken) }, schema);
      } catch (error) {
        if (!(error instanceof MediawikiApiError && SESSION_LOST_CODES.includes(error.code)))
          throw error;
        this.state = undefined;
        if (tries === MAX_LOGINS)
          throw new CommandError('wiki', `The session does not last. ${error.message}`);
      }
    }
  }

  private async logIn(): Promise<z.infer<typeof sessionInfo>['query']> {
    const { api } = this;
    const { user, password } = this.credentials;
    api.forgetCookies();
    const tokenRequest = { action: 'query', meta: 'tokens', type: 'login' };
    const lgtoken = (await api.call(tokenRequest, loginToken)).query.tokens.logintoken;
    const loginRequest = { action: 'login', lgname: user, lgpassword: password, lgtoken };
    const { result, reason } = (await api.call(loginRequest, loginResult)).login;
    if (result !== 'Success') {
      const cause = (reason || result).replaceAll(password, '…');
      const advice = 'Check --user and the bot password in MEDIAWIKI_PASSWORD.';
      throw new CommandError('wiki', `The wiki refused the login: ${cause} ${advice}`);
    }
    const about = { action: 'query', assert: 'user', meta: 'tokens|userinfo', uiprop: 'rights' };
    const state = (await api.call(about, sessionInfo)).query;
    if (state.userinfo.rights.includes('edit')) return state;
    const advice = 'Give the bot password the grant "Create, edit, and move pages".';
    throw new CommandError('wiki', `This user may not edit. ${advice}`);
  }
}
