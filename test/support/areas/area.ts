import type { Client } from '../client.js';

export interface Request {
  /** Replaces ids of the world's. */
  ids?: Record<string, string>;
  query?: Record<string, string>;
  body?: object | string;
  /** The lesser roles that may call it. By default all may call a GET, and none anything else. */
  roles?: string[];
  /** Where it cannot succeed under the world's ruleset: a public campaign in which it does. */
  elsewhere?: (admin: Client) => Promise<{ game: Client; ids: Record<string, string> }>;
  /** Writes that must come first. */
  prepare?: (game: Client) => Promise<unknown>;
}

/** What the tests that sweep every route and table need to know of one part of the service. */
export interface Area {
  /** What each operation needs, beyond its path, to succeed in a new world. */
  requests?: Record<string, Request>;
  /** Adds to a new world: a row in each table and two in each list. It gives the ids of paths. */
  populate?: (game: Client) => Promise<Record<string, string>>;
  /** The same for what no archive holds, since most worlds are restored from one. */
  equip?: (game: Client) => Promise<Record<string, string>>;
  /** A hand's change to each of its tables that is made from the log. */
  alterations?: Record<string, string>;
}
