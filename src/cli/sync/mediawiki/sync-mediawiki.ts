import { CommandError, type Outcome } from '../../exit-codes.js';
import type { SyncOptions } from '../sync-options.js';
import { sync } from '../sync.js';
import { BotSession, type Credentials } from './bot-session.js';
import { WikiApi } from './wiki-api.js';
import { WikiTarget } from './wiki-target.js';
import { Wiki } from './wiki.js';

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
