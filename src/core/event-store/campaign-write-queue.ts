import { Mutex } from 'es-toolkit';

/**
 * Queues this instance's writes to each campaign in memory. If they waited for the database's lock
 * instead, each would hold a connection, and a few behind one long write would stall every
 * campaign.
 */
export class CampaignWriteQueue {
  private readonly queues = new Map<string, Mutex>();

  async run<Result>(campaignId: string, work: () => Promise<Result>): Promise<Result> {
    const queue = this.queues.get(campaignId) ?? new Mutex();
    this.queues.set(campaignId, queue);
    await queue.acquire();
    try {
      return await work();
    } finally {
      queue.release();
      if (!queue.isLocked) this.queues.delete(campaignId);
    }
  }
}
