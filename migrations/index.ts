import { FirstRelease1798156800000 } from './1798156800000-first-release.js';
import { SlugsByAudience1798675200000 } from './1798675200000-slugs-by-audience.js';
import { CursorSecret1798678800000 } from './1798678800000-cursor-secret.js';
import { DeletedCampaigns1798686000000 } from './1798686000000-deleted-campaigns.js';
import { FoldNames1798689600000 } from './1798689600000-fold-names.js';
import { IndexSurvivedBeheadings1798693200000 } from './1798693200000-index-survived-beheadings.js';
import { IndexBoundedDeeds1798696800000 } from './1798696800000-index-bounded-deeds.js';
import { EntryByAudience1798700700000 } from './1798700700000-entry-by-audience.js';
import { KnownTo1798750800000 } from './1798750800000-known-to.js';
import { Annotations1798754400000 } from './1798754400000-annotations.js';
import { ProseLinks1798758000000 } from './1798758000000-prose-links.js';
import { StoredAudiences1798761600000 } from './1798761600000-stored-audiences.js';
import { NestedPlaces1798765200000 } from './1798765200000-nested-places.js';
import { Portraits1798768800000 } from './1798768800000-portraits.js';
import { Deaths1798772400000 } from './1798772400000-deaths.js';
import { StoryEvents1798776000000 } from './1798776000000-story-events.js';
import { RelationshipsAndGroups1798779600000 } from './1798779600000-relationships-and-groups.js';
import { Diaries1798786800000 } from './1798786800000-diaries.js';
import { FilteredPages1798790400000 } from './1798790400000-filtered-pages.js';
import { SearchAndSpellings1798801200000 } from './1798801200000-search-and-spellings.js';
import { Revisions1798801800000 } from './1798801800000-revisions.js';
import { Undo1798802100000 } from './1798802100000-undo.js';
import { TenantsAndInvites1798802400000 } from './1798802400000-tenants-and-invites.js';
import { ExternalIds1798803000000 } from './1798803000000-external-ids.js';
import { NewRecordsAndRotatedSecrets1798803600000 } from './1798803600000-new-records-and-rotated-secrets.js';
import { Forks1798804200000 } from './1798804200000-forks.js';
import { BreachesAndChallenges1798804500000 } from './1798804500000-breaches-and-challenges.js';
import { AdminSessions1798804700000 } from './1798804700000-admin-sessions.js';
import { RebuildCampaigns1798804800000 } from './1798804800000-rebuild-campaigns.js';

/** Imported by name, since a glob finds nothing once the package is installed elsewhere. */
export const MIGRATIONS = [
  FirstRelease1798156800000,
  SlugsByAudience1798675200000,
  CursorSecret1798678800000,
  DeletedCampaigns1798686000000,
  FoldNames1798689600000,
  IndexSurvivedBeheadings1798693200000,
  IndexBoundedDeeds1798696800000,
  EntryByAudience1798700700000,
  KnownTo1798750800000,
  Annotations1798754400000,
  ProseLinks1798758000000,
  StoredAudiences1798761600000,
  NestedPlaces1798765200000,
  Portraits1798768800000,
  Deaths1798772400000,
  StoryEvents1798776000000,
  RelationshipsAndGroups1798779600000,
  Diaries1798786800000,
  FilteredPages1798790400000,
  SearchAndSpellings1798801200000,
  Revisions1798801800000,
  Undo1798802100000,
  TenantsAndInvites1798802400000,
  ExternalIds1798803000000,
  NewRecordsAndRotatedSecrets1798803600000,
  Forks1798804200000,
  BreachesAndChallenges1798804500000,
  AdminSessions1798804700000,
  RebuildCampaigns1798804800000,
];
