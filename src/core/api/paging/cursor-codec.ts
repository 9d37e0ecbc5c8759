import { createCipheriv, createDecipheriv, createHmac } from 'node:crypto';
import { z } from 'zod';
import { Problem } from '../problems/problem.js';

/** Whose cursors they are. Every `Scope` is one, and so is a `Caller`, outside any campaign. */
export interface CursorOwner {
  readonly db: { readonly cursorSecret: string };
  readonly campaign?: { readonly id: string };
  readonly viewer?: { readonly visibilities: readonly string[] };
}

/** The values that a row sorts by. */
export type SortKey = readonly (string | number)[];

type ValueSchemas = readonly z.ZodType<string | number>[];
type Values<Schemas extends ValueSchemas> = {
  readonly [Index in keyof Schemas]: z.infer<Schemas[Index]>;
};

// AES key wrap (RFC 5649) is authenticated, and always gives the same output for the same input.
const CIPHER = 'id-aes256-wrap-pad';
const RFC_5649_IV = Buffer.from('a65959a6', 'hex');

const NUMBER_WIDTH = String(Number.MIN_SAFE_INTEGER).length;
/** More than any sort key that holds a deed's position, whose length depends on hidden deeds. */
const TEXT_BLOCK_BYTES = 384;

/**
 * Turns the sort keys of one order into cursors and back. Sort keys hold positions in the log,
 * which count hidden writes, so a cursor is encrypted, padded, and accepted only from the campaign
 * and audience that it was made for. Equal keys give equal cursors: a key must therefore hold
 * nothing that a hidden write changes.
 */
export class CursorCodec<const Schemas extends ValueSchemas> {
  private cachedKey?: Buffer;

  /** Lists that share the name of an `order`, and its schemas, accept each other's cursors. */
  constructor(
    private readonly owner: CursorOwner,
    private readonly order: string,
    private readonly schemas: Schemas,
  ) {}

  encode(key: Values<Schemas>): string {
    const cipher = createCipheriv(CIPHER, this.cipherKey, RFC_5649_IV);
    return Buffer.concat([cipher.update(toPaddedJson(key)), cipher.final()]).toString('base64url');
  }

  /** Undefined if the cursor was not made by `encode`, for this owner and order. */
  tryDecode(cursor: string): Values<Schemas> | undefined {
    const decipher = createDecipheriv(CIPHER, this.cipherKey, RFC_5649_IV);
    try {
      const json = Buffer.concat([decipher.update(cursor, 'base64url'), decipher.final()]);
      const values = z
        .array(z.unknown())
        .length(this.schemas.length)
        .parse(JSON.parse(json.toString()));
      return this.schemas.map((schema, index) => schema.parse(values[index])) as Values<Schemas>;
    } catch {
      return undefined;
    }
  }

  /** Reads the `cursor` of a list's query, if it has one. */
  decode({ cursor }: { readonly cursor?: string }): Values<Schemas> | undefined {
    if (cursor === undefined) return undefined;
    const key = this.tryDecode(cursor);
    if (!key) throw invalidListCursor();
    return key;
  }

  private get cipherKey(): Buffer {
    const { db, campaign, viewer } = this.owner;
    return (this.cachedKey ??= createHmac('sha256', db.cursorSecret)
      .update(JSON.stringify([campaign?.id, viewer?.visibilities, this.order]))
      .digest());
  }
}

export function invalidListCursor(): Problem {
  const detail = 'This is no cursor of this list, order and role. Start again without one.';
  return Problem.ofField('invalid-request', '/cursor', detail);
}

/** Pads with spaces, which JSON ignores, so that a cursor's length does not count digits. */
function toPaddedJson(key: SortKey): Buffer {
  const values = key.map((value) =>
    typeof value === 'number' ? String(value).padStart(NUMBER_WIDTH) : JSON.stringify(value),
  );
  const json = `[${values.join()}]`;
  const block = key.some((value) => typeof value === 'string') ? TEXT_BLOCK_BYTES : 1;
  const padded = Buffer.alloc(Math.ceil(Buffer.byteLength(json) / block) * block, ' ');
  padded.write(json);
  return padded;
}
