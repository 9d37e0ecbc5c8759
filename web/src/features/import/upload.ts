import type { CampaignClient } from '../../api/client';
import type { Reply, Schemas } from '../../api/types';
import type { ImportQuery, Outline } from './plan';

export interface Progress {
  sent: number;
  total: number;
}

export type OnProgress = (progress: Progress) => void;

/** An archive may be gigabytes long, and its start tells the service what it is. */
const ARCHIVE_START = 4096;

export async function sendForOutline(
  api: CampaignClient,
  file: File,
  encoding: string | undefined,
  onProgress: OnProgress,
): Promise<Reply<Outline>> {
  const body = /\.json$/i.test(file.name) ? file.slice(0, ARCHIVE_START) : file;
  const sending = await toSending(body, onProgress);
  return api.POST('/import/outline', { params: { query: { encoding } }, ...sending });
}

export async function sendForImport(
  api: CampaignClient,
  file: File,
  query: ImportQuery,
  onProgress: OnProgress,
): Promise<Reply<Schemas['ImportReport']>> {
  return api.POST('/import', { params: { query }, ...(await toSending(file, onProgress)) });
}

/** Only XMLHttpRequest tells how much of a body is sent, so it takes the place of the client's `fetch`. */
async function toSending(
  file: Blob,
  onProgress: OnProgress,
): Promise<{ body: string; fetch: (request: Request) => Promise<Response> }> {
  onProgress({ sent: 0, total: file.size });
  await assertReadable(file);
  const fetch = (request: Request): Promise<Response> =>
    new Promise((resolve, reject) => {
      const xhr = new XMLHttpRequest();
      xhr.open(request.method, request.url);
      request.headers.set('Content-Type', 'application/octet-stream');
      request.headers.forEach((value, name) => xhr.setRequestHeader(name, value));
      xhr.upload.onprogress = ({ loaded }) => onProgress({ sent: loaded, total: file.size });
      xhr.onerror = xhr.onabort = () => reject(new Error('The upload failed.'));
      xhr.onload = () =>
        resolve(new Response(xhr.responseText, { status: xhr.status, headers: headersOf(xhr) }));
      xhr.send(file);
    });
  return { body: '', fetch };
}

/** A browser refuses to read a file that was saved again after it was chosen. */
async function assertReadable(file: Blob): Promise<void> {
  try {
    await file.slice(0, 1).arrayBuffer();
  } catch (cause) {
    throw new Error('The file has changed or moved. Choose it again: your matching stays.', {
      cause,
    });
  }
}

function headersOf(xhr: XMLHttpRequest): [string, string][] {
  const lines = xhr.getAllResponseHeaders().matchAll(/^([^:\s]+): (.*)$/gm);
  return [...lines].map(([, name = '', value = '']) => [name, value]);
}
