/** From the most open to the most secret. */
export const VISIBILITIES = ['public', 'watchers', 'storyteller'] as const;
export type Visibility = (typeof VISIBILITIES)[number];

export function mostSecret(...levels: readonly Visibility[]): Visibility {
  return VISIBILITIES.findLast((level) => levels.includes(level)) ?? 'public';
}
