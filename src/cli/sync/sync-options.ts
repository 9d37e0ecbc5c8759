import type { ServiceOptions } from '../../integrations/service-client/service-client.js';

export interface SyncOptions extends ServiceOptions {
  readonly campaign: string;
  readonly as: string;
  readonly dryRun?: boolean;
  readonly watch?: boolean;
}
