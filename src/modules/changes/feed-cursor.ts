import { z } from 'zod';
import { CursorCodec, type CursorOwner } from '../../core/api/paging/cursor-codec.js';
import { Problem } from '../../core/api/problems/problem.js';
import type { Viewer } from '../../core/visibility/viewer.js';
import type { FeedEntity } from './feed.entity.js';

/** The cursor that stands for the end of any feed. */
export const NOW = 'now';

export interface FeedPosition {
  /** The number of the last item read. */
  readonly number: number;
  /** The feed's counter at the client's first read. Earlier deletes are of records it never had. */
  readonly began: number;
  /** Deletes up to this number are given without the slug, which the client may never have seen. */
  readonly slugsAfter: number;
  /**
   * The `number` at which the client last had every item. A record that appeared later is new, even
   * at a number that the client has passed, since a change moves a record to the end of the feed.
   */
  readonly caughtUp: number;
}

const count = z.int().nonnegative();
const POSITION_SCHEMAS = [count, count, count, count] as const;
/** What clients and webhooks stored under release 0.1.0: campaign, feed, number and began. */
const PLAIN_CURSOR_SCHEMA = z.tuple([z.string(), z.string(), count, count]);

/** Makes and reads the cursors of one feed. */
export class FeedCursors {
  private readonly codec: CursorCodec<typeof POSITION_SCHEMAS>;

  constructor(
    private readonly reader: Pick<CursorOwner, 'db'> & {
      readonly viewer: Pick<Viewer, 'seesAllRows'>;
    },
    private readonly feed: Pick<FeedEntity, 'campaignId' | 'name' | 'counter'>,
  ) {
    const owner = { db: reader.db, campaign: { id: feed.campaignId } };
    this.codec = new CursorCodec(owner, `feed ${feed.name}`, POSITION_SCHEMAS);
  }

  encode({ number, began, slugsAfter, caughtUp }: FeedPosition): string {
    return this.codec.encode([
      number,
      Math.max(number, began),
      slugsAfter > number ? slugsAfter : 0,
      caughtUp,
    ]);
  }

  parse(cursor: string | undefined): FeedPosition {
    const { counter } = this.feed;
    if (cursor === undefined) return { number: 0, began: counter, slugsAfter: 0, caughtUp: 0 };
    if (cursor === NOW)
      return { number: counter, began: counter, slugsAfter: 0, caughtUp: counter };
    const [number, began, slugsAfter, caughtUp] =
      this.codec.tryDecode(cursor) ?? this.decodePlain(cursor);
    if (Math.max(number, began) > counter)
      throw invalidCursor('This cursor is past the end of the feed.');
    return { number, began, slugsAfter, caughtUp };
  }

  /** Anyone can write a plain cursor, so it does not prove that the client followed the feed. */
  private decodePlain(
    cursor: string,
  ): [number: number, began: number, slugsAfter: number, caughtUp: number] {
    const [campaignId, name, number = 0, began = 0] = parsePlain(cursor) ?? [];
    if (campaignId !== this.feed.campaignId || name !== this.feed.name)
      throw invalidCursor(
        "This is no cursor of this feed. It may be another campaign's or role's.",
      );
    return [number, began, this.reader.viewer.seesAllRows ? 0 : this.feed.counter, number];
  }
}

function parsePlain(cursor: string): z.infer<typeof PLAIN_CURSOR_SCHEMA> | undefined {
  try {
    return PLAIN_CURSOR_SCHEMA.parse(JSON.parse(Buffer.from(cursor, 'base64url').toString()));
  } catch {
    return undefined;
  }
}

function invalidCursor(cause: string): Problem {
  return Problem.ofField('invalid-request', '/after', `${cause} Start again without one.`);
}
