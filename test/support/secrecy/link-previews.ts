/** The app's pages about one record, by the kind of id that each takes. */
const SECTIONS = {
  character: 'characters',
  place: 'places',
  group: 'groups',
  chronicle: 'chronicles',
  storyEvent: 'story-events',
  beheading: 'beheadings',
  deed: 'deeds',
  duel: 'duels',
};

/** The address of every record's page, now and on two earlier dates. */
export function buildPageUrls(campaign: string, ids: Record<string, string[]>): string[] {
  return Object.entries(SECTIONS)
    .flatMap(([kind, section]) =>
      (ids[kind] ?? []).map((id) => `/campaigns/${campaign}/${section}/${id}`),
    )
    .flatMap((path) => [path, `${path}?asOf=1542-03`, `${path}?asOf=1701`]);
}

export const withoutNonce = (html: string) => html.replace(/(?<="style-nonce" content=")[^"]+/, '');
