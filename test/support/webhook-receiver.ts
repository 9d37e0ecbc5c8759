import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import type { Json } from './client.js';

type Answer = number | ((response: ServerResponse) => unknown);

export interface WebhookReceiver {
  url: string;
  requests: { path: string; headers: Record<string, string>; raw: string; body: Json }[];
  /** The replies to the next requests, in order. Later requests get a 204. */
  answers: Answer[];
}

/** Returns a factory of webhook receivers on loopback, which are closed after each test. */
export function useReceivers() {
  const closers: (() => void)[] = [];
  afterEach(() => closers.splice(0).forEach((close) => close()));

  return async (...answers: Answer[]): Promise<WebhookReceiver> => {
    const requests: WebhookReceiver['requests'] = [];
    const server = createServer((request, response) => {
      void text(request).then((raw) => {
        requests.push({
          path: request.url!,
          headers: request.headers as Json,
          raw,
          body: JSON.parse(raw),
        });
        const answer = answers.shift() ?? 204;
        if (typeof answer === 'number') response.writeHead(answer).end();
        else answer(response);
      });
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    closers.push(() => server.close().closeAllConnections());
    return {
      url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/hook`,
      requests,
      answers,
    };
  };
}
