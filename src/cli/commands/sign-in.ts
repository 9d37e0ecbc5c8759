import { isIPv6 } from 'node:net';
import { Config } from '../../platform/config.js';
import { start } from '../../start.js';
import { issueSignInLink } from '../sign-in-link.js';

export async function signIn(): Promise<void> {
  const config = new Config(process.env);
  const { app, stop } = await start(config);
  try {
    console.log(await issueSignInLink(app, toLocalOrigin(config)));
  } finally {
    await stop();
  }
}

/** Where a browser on this machine reaches a service that has these settings. */
function toLocalOrigin({ host, port }: Config): string {
  if (host === '0.0.0.0' || host === '::') return `http://127.0.0.1:${port}`;
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}
