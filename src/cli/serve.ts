import { Credentials } from '../access/credentials.js';
import { DEMO_SLUG, loadDemo } from '../demo/load-demo.js';
import { Config } from '../platform/config.js';
import { StartupError } from '../platform/startup-error.js';
import { start, type Started } from './start.js';

export async function serve({ demo }: { demo?: boolean }): Promise<void> {
  const config = new Config(process.env);
  const started = await start(config);
  try {
    await open(started, config, demo);
  } catch (error) {
    await started.stop();
    throw error;
  }
  // npm passes Ctrl-C on to a process that the terminal has already told.
  let stopping: Promise<void> | undefined;
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => void (stopping ??= started.stop()));
  }
}

async function open({ app }: Started, { host, port }: Config, demo?: boolean): Promise<void> {
  const adminKey = await app.get(Credentials).ensureAdminKey();
  if (adminKey)
    console.log(
      `The admin key, which makes campaigns. It is shown only this once:\n  ${adminKey}\n`,
    );
  const demoKey = demo && (await loadDemo(app));

  await app.listen(port, host).catch(({ message }: Error) => {
    throw new StartupError(
      `Cannot listen on ${host}:${port}. Set PORT or HOST to another. (${message})`,
    );
  });
  const url = await app.getUrl();
  console.log(
    `Quickening is listening on ${url}\n  REST     ${url}/docs\n  GraphQL  ${url}/graphql`,
  );
  if (!demoKey) return;
  console.log(`\nThe demo campaign is public. See whom Connor carries:`);
  console.log(`  ${url}/v1/campaigns/${DEMO_SLUG}/characters/connor/lineage`);
  console.log(`A Storyteller's key to it:\n  export KEY=${demoKey}`);
}
