import type { Outcome } from '../../exit-codes.js';
import type { SyncOptions } from '../sync-options.js';
import { sync } from '../../commands/sync.js';
import { Folder } from '../../../integrations/obsidian/sync/vault-folder.js';
import { VaultTarget } from '../../../integrations/obsidian/sync/vault-target.js';

export function syncObsidian(folder: string, options: SyncOptions): Promise<Outcome> {
  return sync(options, ({ campaign }) => new VaultTarget(new Folder(folder), campaign));
}
