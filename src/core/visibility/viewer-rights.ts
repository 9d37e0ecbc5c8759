import { DeedKindRegistry } from '../../domain/rules/deed-kind-registry.js';
import type { Facts } from '../../domain/rules/facts.js';
import {
  type CharacterSecrecy,
  type Secrecy,
  secrecyOfKind,
  type Visibility,
} from '../../domain/visibility.js';
import { PERMITTED, READERS, VISIBLE_TO, type Role } from './roles.js';

/** Who is reading, and what their role and their own characters let them read and do. */
export class ViewerRights {
  readonly visibilities: readonly Visibility[];
  /** True if no row is hidden from this viewer, so a query can skip its visibility conditions. */
  readonly seesAllRows: boolean;
  /** Whether sheets, transfers and verdicts are open to this viewer. */
  readonly readsMechanics: boolean;
  protected readonly isStoryteller: boolean;

  constructor(
    readonly kinds: DeedKindRegistry,
    readonly role: Role | 'guest',
    openSheets: boolean,
    readonly ownCharacters: readonly string[] = [],
  ) {
    this.visibilities = VISIBLE_TO[role];
    this.isStoryteller = role === 'storyteller';
    this.seesAllRows = this.isStoryteller;
    this.readsMechanics = this.isStoryteller || openSheets;
  }

  /** A key sees what any one of its characters knows. */
  sees({ visibility, knownTo }: Secrecy): boolean {
    return this.seesLevel(visibility) || knownTo.some((character) => this.plays(character));
  }

  /** Whether the viewer's role sees everything at this level. For a thing, use `sees`. */
  seesLevel(visibility: Visibility): boolean {
    return this.visibilities.includes(visibility);
  }

  reads(field: keyof typeof READERS): boolean {
    return READERS[field].includes(this.role);
  }

  may(permission: keyof typeof PERMITTED): boolean {
    return PERMITTED[permission].includes(this.role);
  }

  plays(character: string): boolean {
    return this.ownCharacters.includes(character);
  }

  /** Whether the viewer chooses this character's moves in a duel, and so sees them at once. */
  speaksFor(character: string): boolean {
    return this.isStoryteller || this.plays(character);
  }

  readsSheetOf(character: string): boolean {
    return this.readsMechanics || this.plays(character);
  }

  /** The character's own player sees through a `publicKind` if Watchers do. */
  takesForMortal(character: CharacterSecrecy & { readonly id: string }): boolean {
    const isOwn = this.plays(character.id) && character.kindVisibility !== 'storyteller';
    return !isOwn && !this.sees(secrecyOfKind(character));
  }

  /** For a verdict that the viewer reads: false if they read only their own characters' share of it. */
  readsWholeVerdict(kind: Facts['kind']): boolean {
    return this.readsMechanics || this.kinds.get(kind).shownToOwnPlayer === true;
  }

  /** Whether the viewer reads all deeds of this kind, and not only their own characters'. */
  readsDeedsOfKind(kind: Facts['kind']): boolean {
    return this.readsMechanics || !this.kinds.get(kind).onlyChangesSheet;
  }
}
