import { z } from 'zod';
import { Problem } from '../../core/api/problems/problem.js';
import type { FeedEntity } from './feed.entity.js';

/** The cursor that stands for the end of any feed. */
export const NOW = 'now';

export interface FeedPosition {
  /** The number of the last item read. */
  readonly number: number;
  /** The feed's counter at the client's first read. Earlier deletes are of records it never had. */
  readonly began: number;
}

const count = z.int().nonnegative();
const CURSOR_SCHEMA = z.tuple([z.string(), z.string(), count, count]);

export function encodeFeedCursor(feed: FeedEntity, { number, began }: FeedPosition): string {
  const parts = [feed.campaignId, feed.name, number, Math.max(number, began)];
  return Buffer.from(JSON.stringify(parts)).toString('base64url');
}

export function parseFeedCursor(feed: FeedEntity, cursor: string | undefined): FeedPosition {
  const { counter } = feed;
  if (cursor === undefined) return { number: 0, began: counter };
  if (cursor === NOW) return { number: counter, began: counter };
  const [campaignId, name, number, began] = decode(cursor);
  if (campaignId !== feed.campaignId || name !== feed.name)
    throw invalidCursor("This cursor is from another campaign's feed, or another role's.");
  if (Math.max(number, began) > counter)
    throw invalidCursor('This cursor is past the end of the feed.');
  return { number, began };
}

function decode(cursor: string): z.infer<typeof CURSOR_SCHEMA> {
  try {
    return CURSOR_SCHEMA.parse(JSON.parse(Buffer.from(cursor, 'base64url').toString()));
  } catch {
    throw invalidCursor('This is no cursor of a feed.');
  }
}

function invalidCursor(cause: string): Problem {
  return Problem.ofField('invalid-request', '/after', `${cause} Start again without one.`);
}
