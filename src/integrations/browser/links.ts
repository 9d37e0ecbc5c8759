import { pickBy } from 'es-toolkit';

export type Query = Readonly<Record<string, string | undefined>>;

/** The parts of a campaign's archive, by the path of each. */
export const SECTIONS = {
  characters: 'Roster',
  beheadings: 'Beheadings',
  duels: 'Duels',
  timeline: 'Timeline',
  game: 'Who remains',
  chronicles: 'Chronicles',
  places: 'Places',
} as const;

export type Section = keyof typeof SECTIONS;

export function withQuery(path: string, query: Query): string {
  const search = new URLSearchParams(pickBy(query, Boolean) as Record<string, string>);
  return search.size > 0 ? `${path}?${search.toString()}` : path;
}

/** Addresses within one campaign. Each carries the date, which is how it stays set. */
export class Links {
  constructor(
    private readonly basePath: string,
    private readonly campaign: string,
    private readonly asOf?: string,
  ) {}

  section(section: Section, query: Query = {}): string {
    return this.to([section], query);
  }

  record(
    section: Section | 'deeds' | 'groups' | 'story-events',
    idOrSlug: string,
    query: Query = {},
  ): string {
    return this.to([section, idOrSlug], query);
  }

  /** The API's own route would not honour the key's cookie. */
  portrait(character: string): string {
    return this.to(['characters', character, 'portrait'], {});
  }

  deed({ kind, id }: { kind: string; id: string }): string {
    return this.record(kind === 'beheading' ? 'beheadings' : 'deeds', id);
  }

  private to(segments: readonly string[], query: Query): string {
    const path = ['campaigns', this.campaign, ...segments].map(encodeURIComponent).join('/');
    return withQuery(`${this.basePath}/${path}`, { ...query, asOf: this.asOf });
  }
}
