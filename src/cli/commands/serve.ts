import { once } from 'es-toolkit';
import type { FastifyInstance } from 'fastify';
import { CredentialsService } from '../../core/auth/credentials.service.js';
import { loadRulesetFiles } from '../../modules/rulesets/load-ruleset-files.js';
import { Config } from '../../platform/config.js';
import { StartupError } from '../../platform/startup-error.js';
import { start } from '../../start.js';
import { DEMO_SLUG, loadDemo } from '../demo/load-demo.js';
import { loadSaltRoad, SALT_ROAD_SLUG } from '../demo/load-salt-road.js';
import { createRequestDrainer } from '../request-drainer.js';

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
      console.log('The admin key, which makes campaigns. It is shown only this once:');
      console.log(`  ${adminKey}\n`);
    }
    const demoKey = demo ? await loadDemo(app) : undefined;
    const saltRoadKey = demo ? await loadSaltRoad(app) : undefined;
    const drain = createRequestDrainer(fastify);
    const url = await listen(fastify, config);
    stopOnSignals(() => drain().then(stop));
    printAddresses(url + config.basePath, demoKey);
    if (saltRoadKey) printSaltRoad(url + config.basePath, saltRoadKey);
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

function printAddresses(url: string, demoKey: string | undefined): void {
  const lines = [
    `Quickening is listening on ${url}`,
    `  Site     ${url}/`,
    `  REST     ${url}/docs`,
    `  GraphQL  ${url}/graphql`,
  ];
  if (demoKey) {
    lines.push(
      '',
      'The demo campaign is public. See whom Connor carries:',
      `  ${url}/v1/campaigns/${DEMO_SLUG}/characters/connor/lineage`,
      "A Storyteller's key to it:",
      `  export KEY=${demoKey}`,
    );
  }
  console.log(lines.join('\n'));
}

function printSaltRoad(url: string, key: string): void {
  const lines = [
    '',
    'The Salt Road is a fuller campaign, with dice, duels and secrets:',
    `  ${url}/campaigns/${SALT_ROAD_SLUG}`,
    'To read it as its Storyteller, sign in there with this key:',
    `  ${key}`,
  ];
  console.log(lines.join('\n'));
}
