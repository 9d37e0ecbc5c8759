import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import {
  ServiceClient,
  type ServiceOptions,
} from '../../integrations/service-client/service-client.js';
import { CommandError, type Outcome } from '../../platform/command-error.js';
import { writeAtomically } from '../../platform/write-atomically.js';
import { abortOnInterrupt } from '../terminal/abort-on-interrupt.js';
import { toPrintable } from '../terminal/print.js';
import { ProgressBar } from '../terminal/progress-bar.js';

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
  const signal = abortOnInterrupt('Interrupted.');
  const download = (file: Writable): Promise<void> =>
    ProgressBar.showDuring('Exporting', (progress) =>
      service.send({ method: 'GET', path, query, signal }, async (reply) => {
        if (!reply.headers['content-disposition']) throw service.unexpectedReplyError(reply);
        progress.begin('Receiving', Number(reply.headers['content-length']));
        await pipeline(progress.countBytes(reply), file);
      }),
    );
  try {
    await (output ? writeAtomically(output, download) : download(process.stdout));
  } catch (error) {
    const { syscall, message } = error as NodeJS.ErrnoException;
    throw syscall ? new CommandError('fault', `The export cannot be written. ${message}`) : error;
  }
  if (output) console.log(toPrintable(`Exported ${campaign} to ${output}.`));
  return 'done';
}
