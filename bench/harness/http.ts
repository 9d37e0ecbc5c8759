import { request, type IncomingMessage, type OutgoingHttpHeaders } from 'node:http';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';

export interface Sent {
  readonly headers?: OutgoingHttpHeaders;
  /** With one, it is a POST. */
  readonly body?: string | Readable;
}

/** Not fetch, which gives up on a reply after five minutes. Anything but success is thrown. */
export async function exchange(
  url: string,
  { headers, body }: Sent = {},
): Promise<IncomingMessage> {
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    const sending = request(url, { method: body ? 'POST' : 'GET', headers }, resolve).on(
      'error',
      reject,
    );
    if (body instanceof Readable) body.pipe(sending);
    else sending.end(body);
  });
  if ((response.statusCode ?? 500) < 300) return response;
  throw new Error(`${url} gave ${response.statusCode}: ${(await text(response)).slice(0, 500)}`);
}

/** Does each task, so many at a time. */
export async function inParallel<Task>(
  tasks: readonly Task[],
  atOnce: number,
  work: (task: Task) => Promise<unknown>,
): Promise<void> {
  const waiting = tasks.values();
  const worker = async (): Promise<void> => {
    for (const task of waiting) await work(task);
  };
  await Promise.all(Array.from({ length: atOnce }, worker));
}
