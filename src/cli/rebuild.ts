import { Replay } from '../log/replay.js';
import { Config } from '../platform/config.js';
import { start } from './start.js';

export async function rebuild(): Promise<void> {
  const { app, stop } = await start(new Config(process.env));
  try {
    let campaigns = 0;
    for await (const { campaignId, events } of app.get(Replay).rebuild()) {
      console.log(`Rebuilt campaign ${campaignId} from ${events} events.`);
      campaigns += 1;
    }
    if (campaigns === 0) console.log('There is no campaign to rebuild.');
  } finally {
    await stop();
  }
}
