import type { INestApplicationContext } from '@nestjs/common';
import { toPublicUrl } from '../core/api/http/public-url.js';
import { SessionsService } from '../modules/sessions/sessions.service.js';
import { Config } from '../platform/config.js';
import { LIMITS } from '../platform/limits.js';
import { StartupError } from '../platform/startup-error.js';

/** Issues a link that signs the admin in, and returns the text that shows it. */
export async function issueSignInLink(
  app: INestApplicationContext,
  origin: string,
): Promise<string> {
  const token = await app.get(SessionsService).issueAdminToken();
  if (!token) throw new StartupError('There is no admin yet. Start the service first.');
  // A browser does not send a fragment, so the token stays out of a proxy's log.
  const link = toPublicUrl(app.get(Config), origin, `/sign-in#${token}`);
  return `Open this link to sign in as the admin. It works once, within ${LIMITS.signInLinkMinutes} minutes:\n  ${link}`;
}
