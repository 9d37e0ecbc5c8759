/** From the most open to the most secret. */
export const VISIBILITIES = ['public', 'watchers', 'storyteller'] as const;
export type Visibility = (typeof VISIBILITIES)[number];

export function mostSecret(...levels: readonly Visibility[]): Visibility {
  return VISIBILITIES.findLast((level) => levels.includes(level)) ?? 'public';
}

export interface CharacterSecrecy {
  readonly visibility: Visibility;
  readonly publicKind: string | null;
  /** That of the deed which made an immortal of a mortal or a pre-immortal. */
  readonly wakingVisibility?: Visibility | null;
}

/** Who knows that the character is an immortal. Watchers see through a disguise. */
export function visibilityOfNature(character: CharacterSecrecy): Visibility {
  const disguise = character.publicKind === null ? 'public' : 'watchers';
  return mostSecret(character.visibility, disguise, character.wakingVisibility ?? 'public');
}

/**
 * The visibility that something needs to stay as secret as it was, when a character who hid it at
 * the level `before` is replaced by one who hides it at the level `after`.
 */
export function keepSecrecy(
  own: Visibility,
  before: Visibility = 'public',
  after: Visibility = 'public',
): Visibility {
  const left = mostSecret(own, after);
  return mostSecret(left, before) === left ? own : before;
}

export function mostOpen(...levels: readonly Visibility[]): Visibility {
  return VISIBILITIES.find((level) => levels.includes(level)) ?? 'storyteller';
}

export function isMoreOpen(level: Visibility, than: Visibility): boolean {
  return VISIBILITIES.indexOf(level) < VISIBILITIES.indexOf(than);
}
