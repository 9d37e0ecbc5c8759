import { request, type IncomingMessage, type OutgoingHttpHeaders } from 'node:http';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';

export interface RequestOptions {
  readonly headers?: OutgoingHttpHeaders;
  /** POST if there is a body, and otherwise GET. */
  readonly method?: string;
  readonly body?: string | Readable;
  readonly signal?: AbortSignal;
}

/** Uses node:http because fetch gives up after five minutes. Throws unless the status is 2xx. */
export async function sendRequest(
  url: string,
  { headers, body, signal, method = body ? 'POST' : 'GET' }: RequestOptions = {},
): Promise<IncomingMessage> {
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    const sending = request(url, { method, headers, signal }, resolve).on('error', reject);
    if (body instanceof Readable) body.pipe(sending);
    else sending.end(body);
  });
  if ((response.statusCode ?? 500) < 300) return response;
  throw new Error(`${url} gave ${response.statusCode}: ${(await text(response)).slice(0, 500)}`);
}

export async function inParallel<Task>(
  tasks: readonly Task[],
  concurrency: number,
  work: (task: Task) => Promise<unknown>,
): Promise<void> {
  const waiting = tasks.values();
  const worker = async (): Promise<void> => {
    for (const task of waiting) await work(task);
  };
  await Promise.all(Array.from({ length: concurrency }, worker));
}
