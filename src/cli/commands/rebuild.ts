import { EventReplayer } from '../../core/event-store/event-replayer.js';
import { loadRulesetFiles } from '../../modules/rulesets/load-ruleset-files.js';
import { Config } from '../../platform/config.js';
import { start } from '../../start.js';

export async function rebuild({ ruleset }: { ruleset?: string[] }): Promise<void> {
  const { app, stop } = await start(new Config(process.env), await loadRulesetFiles(ruleset));
  try {
    let campaigns = 0;
    let since = performance.now();
    for await (const { campaignId, events } of app.get(EventReplayer).rebuild()) {
      const seconds = ((performance.now() - since) / 1000).toFixed(2);
      console.log(`Rebuilt campaign ${campaignId} from ${events} events in ${seconds} s.`);
      since = performance.now();
      campaigns += 1;
    }
    if (campaigns === 0) console.log('There is no campaign to rebuild.');
  } finally {
    await stop();
  }
}
