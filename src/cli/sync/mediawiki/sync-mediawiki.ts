import { CommandError, type Outcome } from '../../exit-codes.js';
import type { SyncOptions } from '../sync-options.js';
import { sync } from '../../commands/sync.js';
import { BotSession, type Credentials } from '../../../integrations/mediawiki/sync/bot-session.js';
import { WikiApi } from '../../../integrations/mediawiki/sync/mediawiki-api.js';
import { WikiTarget } from '../../../integrations/mediawiki/sync/mediawiki-target.js';
import { Wiki } from '../../../integrations/mediawiki/sync/mediawiki-page-client.js';

export interface MediawikiOptions extends SyncOptions, Credentials {
  readonly wiki: string;
}

export function syncMediawiki(options: MediawikiOptions): Promise<Outcome> {
  if (!options.password) throw new CommandError('usage', 'The bot password is empty.');
  return sync(options, (context) => {
    const session = new BotSession(new WikiApi(options.wiki, context), options);
    return new WikiTarget(new Wiki(session), context);
  });
}
