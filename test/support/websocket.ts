import { createClient } from 'graphql-ws';
import WebSocket from 'ws';
import type { Json } from './client.js';

/** Runs one GraphQL query over a WebSocket, and returns `{ data, errors }`. */
export async function queryOverSocket(url: string, query: string): Promise<Json> {
  const client = createClient({
    url: url.replace('http', 'ws'),
    webSocketImpl: WebSocket,
    retryAttempts: 0,
  });
  try {
    return (await client.iterate({ query }).next()).value;
  } finally {
    await client.dispose();
  }
}
