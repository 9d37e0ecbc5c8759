import type { Reference, Schemas } from '../../api/types';

type Report = Schemas['Report'];

export type Claim = keyof typeof CLAIMS;

const idsOf = (people: readonly Reference[]): string[] => people.map(({ id }) => id).sort();

/** What reports of one death can disagree about, each as a value that is equal where they agree. */
export const CLAIMS = {
  victor: (report: Report): unknown => report.victor?.id ?? report.victorUnknown,
  date: (report: Report): unknown => report.date.value,
  place: (report: Report): unknown => report.place?.id,
  partners: (report: Report): unknown => idsOf(report.partners).join(),
  bystanders: (report: Report): unknown =>
    report.bystanders
      .map(({ character, distanceMeters }) => `${character.id} ${distanceMeters}`)
      .sort()
      .join(),
  holyGround: (report: Report): unknown => report.holyGround,
  ranged: (report: Report): unknown => report.ranged,
};

export function findDifferences(reports: readonly Report[]): Claim[] {
  const claims = Object.keys(CLAIMS) as Claim[];
  return claims.filter((claim) => new Set(reports.map(CLAIMS[claim])).size > 1);
}

export function nameReport({ author, victim }: Report): string {
  return `${author ? `${author.name}’s` : 'the unsigned'} report of ${victim.name}`;
}
