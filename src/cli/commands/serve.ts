import { networkInterfaces } from 'node:os';
import type { INestApplicationContext } from '@nestjs/common';
import { attempt, compact, once } from 'es-toolkit';
import type { FastifyInstance } from 'fastify';
import { CredentialsService } from '../../core/auth/credentials.service.js';
import { CampaignsService } from '../../modules/campaigns/campaigns.service.js';
import { loadRulesetFiles } from '../../modules/rulesets/load-ruleset-files.js';
import { Config } from '../../platform/config.js';
import { Db } from '../../platform/database/db.js';
import { StartupError } from '../../platform/startup-error.js';
import { start } from '../../start.js';
import { DEMO_SLUG, loadDemo } from '../demo/load-demo.js';
import { loadSaltRoad, SALT_ROAD_SLUG } from '../demo/load-salt-road.js';
import { createRequestDrainer } from '../request-drainer.js';
import { issueSignInLink } from '../sign-in-link.js';

export async function serve({
  demo,
  ruleset,
}: {
  demo?: boolean;
  ruleset?: string[];
}): Promise<void> {
  const config = new Config(process.env);
  const { app, stop } = await start(config, await loadRulesetFiles(ruleset));
  const fastify = app.getHttpAdapter().getInstance();
  try {
    const adminKey = await app.get(CredentialsService).ensureAdminKey();
    if (adminKey) {
      console.log('The admin key, for the API and the command line. It is shown only this once:');
      console.log(`  ${adminKey}\n`);
    }
    const demoKey = demo ? await loadDemo(app) : undefined;
    const saltRoadKey = demo ? await loadSaltRoad(app) : undefined;
    // A log outlives a terminal and has more readers, so it gets a link only when one is sure to be needed.
    const needsLink = process.stdout.isTTY || demo || !(await hasCampaigns(app));
    const drain = createRequestDrainer(fastify);
    const url = await listen(fastify, config);
    const paragraphs = [
      describeAddresses(url + config.basePath),
      demoKey && describeDemo(url + config.basePath, demoKey),
      saltRoadKey && describeSaltRoad(url + config.basePath, saltRoadKey),
      process.stdout.isTTY && suggestNetworkHost(config),
      needsLink
        ? await issueSignInLink(app, url)
        : 'To sign in as the admin, run "quickening sign-in".',
    ];
    stopOnSignals(() => drain().then(stop));
    console.log(compact(paragraphs).join('\n\n'));
  } catch (error) {
    await stop();
    throw error;
  }
}

// Listens through Fastify, since Nest would log a failure as well as throw it.
function listen(fastify: FastifyInstance, { host, port }: Config): Promise<string> {
  return fastify.listen({ port, host }).catch(({ message }: Error) => {
    throw new StartupError(
      `Cannot listen on ${host}:${port}. Set PORT or HOST to another. (${message})`,
    );
  });
}

function stopOnSignals(stop: () => Promise<void>): void {
  // Under npm, one Ctrl-C arrives twice: from the terminal, and forwarded by npm.
  const onSignal = once(() => void stop());
  process.on('SIGINT', onSignal).on('SIGTERM', onSignal);
}

async function hasCampaigns(app: INestApplicationContext): Promise<boolean> {
  const admin = { db: app.get(Db), holder: { admin: true }, write: { author: 'admin' } } as const;
  return (await app.get(CampaignsService).list(admin, { limit: 1 })).total > 0;
}

function describeAddresses(url: string): string {
  return `Quickening is listening on ${url}\nFor programs: REST at ${url}/docs, GraphQL at ${url}/graphql`;
}

function describeDemo(url: string, key: string): string {
  return [
    'The demo is public. See whom Connor carries:',
    `  ${url}/campaigns/${DEMO_SLUG}/characters/connor`,
    "A Storyteller's key to it, for the API:",
    `  export KEY=${key}`,
  ].join('\n');
}

function describeSaltRoad(url: string, key: string): string {
  return [
    'The Salt Road is a fuller campaign, with dice, duels and secrets:',
    `  ${url}/campaigns/${SALT_ROAD_SLUG}`,
    "A Storyteller's key to it:",
    `  ${key}`,
  ].join('\n');
}

/** With the machine's own address as HOST, the links that the service gives out work on a phone too. */
function suggestNetworkHost({ host, publicOrigin, trustProxy }: Config): string | undefined {
  if (host !== '127.0.0.1' || publicOrigin || trustProxy) return undefined;
  // Some sandboxes refuse to list the interfaces.
  const [, interfaces] = attempt(networkInterfaces);
  const own = Object.values(interfaces ?? {})
    .flat()
    .find((one) => one?.family === 'IPv4' && !one.internal);
  return (
    own &&
    `Only this computer can reach it. To let in phones on your network, start it with HOST=${own.address}`
  );
}
