import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import type { Json } from '../support/client.js';

const FOLDER = 'test/releases';

/** A reply that every later release must give too, though it may add fields. */
export interface RecordedReply {
  /** The role that made the request. A guest has no key. */
  role: string;
  path: string;
  body: Json;
}

export interface RecordedCampaign {
  slug: string;
  /** API keys by role, valid only in this fixture's database. */
  keys: Record<string, string>;
  replies: RecordedReply[];
}

export interface Recording {
  adminKey: string;
  campaigns: RecordedCampaign[];
}

/** The fixture folder of one release. Files named *.gz are compressed and expanded on the way. */
export class ReleaseFixtures {
  constructor(readonly version: string) {}

  static all() {
    const entries = readdirSync(FOLDER, { withFileTypes: true });
    return entries
      .filter((entry) => entry.isDirectory())
      .map(({ name }) => new ReleaseFixtures(name));
  }

  pathOf(file = '') {
    return join(FOLDER, this.version, file);
  }

  read(file: string) {
    const bytes = readFileSync(this.pathOf(file));
    return (file.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString();
  }

  write(file: string, text: string) {
    mkdirSync(dirname(this.pathOf(file)), { recursive: true });
    writeFileSync(this.pathOf(file), file.endsWith('.gz') ? gzipSync(text, { level: 9 }) : text);
  }

  recording(): Recording {
    return JSON.parse(this.read('replies.json.gz'));
  }
}
