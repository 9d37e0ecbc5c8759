import { Problem } from '../../core/api/problems/problem.js';

/** A URL's parser drops, trims or rewrites these, which could turn a segment into `..`. */
const UNENCODED = /[\p{Cc} \\#{}]/u;
const EMPTY_OR_DOTS = /^(\.|%2e){0,2}$/i;

/** The URL of an operation's route. Refuses any path that could lead out of the campaign. */
export function toOperationUrl(campaignId: string, path: string): string {
  if (UNENCODED.test(path)) {
    const detail =
      'Percent-encode spaces, control characters, "\\", "#", and braces other than those of a reference such as {0.id}.';
    throw Problem.ofField('invalid-request', '/path', detail);
  }
  const relative = path.replace(/^\//, '');
  const [route = ''] = relative.split('?', 1);
  const segments = route === '' ? [] : route.replace(/\/$/, '').split('/');
  if (segments.some((segment) => EMPTY_OR_DOTS.test(segment))) {
    const detail =
      'This must be a path under the campaign, such as /characters, with no host, "//", "." or "..".';
    throw Problem.ofField('invalid-request', '/path', detail);
  }
  return `/v1/campaigns/${campaignId}/${relative}`;
}
