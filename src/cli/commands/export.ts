import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { CommandError, type Outcome } from '../exit-codes.js';
import { interruption } from '../terminal/abort-on-interrupt.js';
import { printable } from '../terminal/print.js';
import { Progress } from '../terminal/progress-bar.js';
import { ServiceClient, type ServiceOptions } from '../../integrations/service-client/service-client.js';
import { writeWhole } from '../../platform/write-atomically.js';

export interface ExportOptions
  extends ServiceOptions, Partial<Record<'type' | 'format' | 'as', string>> {
  readonly campaign: string;
  readonly output?: string;
}

export async function exportFile(options: ExportOptions): Promise<Outcome> {
  const { url, key, campaign, output, ...query } = options;
  if (!output && process.stdout.isTTY)
    throw new CommandError('usage', 'Name a file with --output, or redirect the output.');
  const service = new ServiceClient({ url, key });
  const path = ['campaigns', campaign, 'export'];
  const signal = interruption('Interrupted.');
  const download = (file: Writable): Promise<void> =>
    Progress.during('Exporting', (progress) =>
      service.exchange({ method: 'GET', path, query, signal }, async (reply) => {
        if (!reply.headers['content-disposition']) throw service.stranger(reply);
        progress.begin('Receiving', Number(reply.headers['content-length']));
        await pipeline(progress.counting(reply), file);
      }),
    );
  try {
    await (output ? writeWhole(output, download) : download(process.stdout));
  } catch (error) {
    const { syscall, message } = error as NodeJS.ErrnoException;
    throw syscall ? new CommandError('fault', `The export cannot be written. ${message}`) : error;
  }
  if (output) console.log(printable(`Exported ${campaign} to ${output}.`));
  return 'done';
}
