import type { Completion, CompletionSource } from '@codemirror/autocomplete';
import { read, type CampaignClient } from '../api/client';
import type { Schemas } from '../api/types';
import { toLabel } from '../text/words';

const LINKABLE = new Set(['character', 'place', 'group', 'story-event', 'chronicle']);
const OPEN_LINK = /\[\[[^[\]|\n]*/;

/** Completes the name after `[[` from the campaign's records. */
export function completeLinks(api: CampaignClient): CompletionSource {
  return async (context) => {
    const open = context.matchBefore(OPEN_LINK);
    if (!open) return null;
    const hits = await findLinkable(api, open.text.slice(2).trim());
    const isClosed = context.state.sliceDoc(context.pos, context.pos + 2) === ']]';
    return {
      from: open.from + 2,
      to: context.pos + (isClosed ? 2 : 0),
      options: hits.map((hit) => toCompletion(hit, hits)),
      // The service has matched aliases too, which a label does not show.
      filter: false,
    };
  };
}

type Linkable = Pick<Schemas['Hit'], 'type' | 'slug' | 'title'>;

async function findLinkable(api: CampaignClient, q: string): Promise<Linkable[]> {
  if (/[\p{L}\p{N}]/u.test(q)) {
    const { items } = await read(api.GET('/search', { params: { query: { q, limit: 20 } } }));
    return items.filter(({ type }) => LINKABLE.has(type));
  }
  const query = { sort: 'name', limit: 20 } as const;
  const { items } = await read(api.GET('/characters', { params: { query } }));
  return items.map(({ slug, name }) => ({ type: 'character', slug, title: name }));
}

/** A name that several records share, or that would end the link, is given by its slug. */
function toCompletion({ type, slug, title }: Linkable, all: Linkable[]): Completion {
  const isPlain = !/[[\]|#]/.test(title) && all.filter((hit) => hit.title === title).length === 1;
  const target = isPlain || !slug ? title : `${slug}|${title.replace(/[[\]|]/g, '')}`;
  return { label: title, detail: toLabel(type), apply: `${target}]]` };
}
