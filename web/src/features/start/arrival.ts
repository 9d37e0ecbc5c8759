import type { Schemas } from '../../api/types';

export type Credential = { key: string } | { token: string };

const LINK = /(?:#|\/invites\/|^)(q[il]_[\w-]+)/;
const AROUND_A_KEY = /^(?:(?:export|set)\s+|\$env:)?\w*KEY\s*=\s*|^(?:Authorization:\s*)?Bearer\s+/;
const QUOTED = /^["'`“‘](.*)["'`”’];?$/;
const ENTRANCES = /^\/(sign-in|invites\/|\?|$)/;

/** Finds the key, or the token of a link, in what was pasted. The admin's key can be any text. */
export function readPasted(text: string): Credential {
  const bare = text.trim().replace(AROUND_A_KEY, '').replace(QUOTED, '$1');
  const token = LINK.exec(bare)?.[1];
  if (token) return { token };
  // A chat or a terminal may break a key across lines.
  return { key: bare.startsWith('qk_') ? bare.replace(/\s/g, '') : bare };
}

export function isInviteToken(token: string): boolean {
  return token.startsWith('qi_');
}

export function campaignPath({ slug }: { slug: string }): string {
  return `/campaigns/${encodeURIComponent(slug)}`;
}

/** Where a sign-in leads: back to the page that sent the user, or else to the key's own campaign. */
export function destinationOf(
  { campaign }: Pick<Schemas['Identity'], 'campaign'>,
  from?: string,
): string {
  // A browser reads an address that starts with two slashes as another site's.
  if (from && /^\/(?![/\\])/.test(from) && !ENTRANCES.test(from)) return from;
  return campaign ? campaignPath(campaign) : '/';
}

export function mayMakeCampaigns({ role }: Pick<Schemas['Identity'], 'role'>): boolean {
  return role === 'admin' || role === 'tenant';
}
