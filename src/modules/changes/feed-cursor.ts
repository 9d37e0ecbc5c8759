import { z } from 'zod';
import { Problem } from '../../core/api/problems/problem.js';
import type { FeedEntity } from './feed.entity.js';

/** The cursor that stands for the end of any feed. */
export const NOW = 'now';

export interface Bookmark {
  /** The number of the last item read. */
  readonly number: number;
  /** The feed's counter when the reader began. What had gone by then was never theirs to forget. */
  readonly began: number;
}

const count = z.int().nonnegative();
const PARTS = z.tuple([z.string(), z.string(), count, count]);

export function cursorAt({ campaignId, name }: FeedEntity, { number, began }: Bookmark): string {
  const parts = [campaignId, name, number, Math.max(number, began)];
  return Buffer.from(JSON.stringify(parts)).toString('base64url');
}

export function bookmarkIn(
  { campaignId, name, counter }: FeedEntity,
  cursor: string | undefined,
): Bookmark {
  if (cursor === undefined) return { number: 0, began: counter };
  if (cursor === NOW) return { number: counter, began: counter };
  const [campaign, feed, number, began] = partsOf(cursor);
  if (campaign !== campaignId || feed !== name)
    throw refusal("This cursor is from another campaign's feed, or another role's.");
  if (Math.max(number, began) > counter) throw refusal('This cursor is past the end of the feed.');
  return { number, began };
}

function partsOf(cursor: string): z.infer<typeof PARTS> {
  try {
    return PARTS.parse(JSON.parse(Buffer.from(cursor, 'base64url').toString()));
  } catch {
    throw refusal('This is no cursor of a feed.');
  }
}

function refusal(cause: string): Problem {
  return Problem.ofField('invalid-request', '/after', `${cause} Start again without one.`);
}
