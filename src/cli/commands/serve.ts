import { CredentialsService } from '../../core/auth/credentials.service.js';
import { DEMO_SLUG, loadDemo } from '../demo/load-demo.js';
import { Config } from '../../platform/config.js';
import { StartupError } from '../../platform/startup-error.js';
import { createRequestDrainer } from '../request-drainer.js';
import { start, type Started } from '../start.js';

export async function serve({ demo }: { demo?: boolean }): Promise<void> {
  const config = new Config(process.env);
  const started = await start(config);
  const { app } = started;
  try {
    const adminKey = await app.get(CredentialsService).ensureAdminKey();
    if (adminKey) {
      console.log('The admin key, which makes campaigns. It is shown only this once:');
      console.log(`  ${adminKey}\n`);
    }
    const demoKey = demo ? await loadDemo(app) : undefined;
    const drain = createRequestDrainer(app.getHttpAdapter().getInstance());
    const url = await listen(started, config);
    stopOnSignals(() => drain().then(started.stop));
    printAddresses(url, demoKey);
  } catch (error) {
    await started.stop();
    throw error;
  }
}

// Listens through Fastify, since Nest would log a failure as well as throw it.
function listen({ app }: Started, { host, port }: Config): Promise<string> {
  return app
    .getHttpAdapter()
    .getInstance()
    .listen({ port, host })
    .catch(({ message }: Error) => {
      throw new StartupError(
        `Cannot listen on ${host}:${port}. Set PORT or HOST to another. (${message})`,
      );
    });
}

function stopOnSignals(stop: () => Promise<void>): void {
  let stopping = false;
  const onSignal = (): void => {
    // Under npm, one Ctrl-C arrives twice: from the terminal, and forwarded by npm.
    if (stopping) return;
    stopping = true;
    void stop();
  };
  process.on('SIGINT', onSignal).on('SIGTERM', onSignal);
}

function printAddresses(url: string, demoKey: string | undefined): void {
  const lines = [
    `Quickening is listening on ${url}`,
    `  Archive  ${url}/`,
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
