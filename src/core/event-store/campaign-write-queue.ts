import { Mutex } from 'es-toolkit';

/**
 * Lets an instance's writes to one campaign wait here, in order. Waiting for the database's lock,
 * each would hold a connection, and a few behind one long write would stall every other campaign.
 */
export class CampaignWriteQueue {
  private readonly queues = new Map<string, Mutex>();

  async take<Result>(campaignId: string, work: () => Promise<Result>): Promise<Result> {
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
