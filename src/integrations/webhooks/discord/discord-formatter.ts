import { Injectable } from '@nestjs/common';
import sql from 'sql-template-tag';
import { ReferenceResolver } from '../../../core/references/reference-resolver.js';
import type { ReferenceKind } from '../../../core/references/reference-map.js';
import type { Scope } from '../../../core/auth/scope.js';
import { ChroniclesService } from '../../../modules/chronicles/chronicles.service.js';
import { EntriesService } from '../../../modules/chronicles/entries/entries.service.js';
import { DeedReader } from '../../../modules/deeds/deed-reader.js';
import { DuelsService } from '../../../modules/duels/duels.service.js';
import { ReportsService } from '../../../modules/reports/reports.service.js';
import type { FeedItem } from '../../../modules/changes/change.dto.js';
import { duelLine } from './duel-line.js';
import { beheadingLine, bold, fateOf, toDiscordMessage, quoted } from './message.js';

const MAX_LINES = 10;
const NEWS_TYPES = [
  'beheading',
  'duel',
  'report',
  'entry',
  'character',
  'chronicle',
  'place',
] as const;
type NewsType = (typeof NEWS_TYPES)[number];

/** The changes that have a line on Discord, the most important first. */
export function selectAnnounced(changes: readonly FeedItem[]): FeedItem[] {
  return NEWS_TYPES.flatMap((wanted) =>
    changes.filter(({ type, op }) => type === wanted && op === 'upsert'),
  );
}

/** Puts changes into words for Discord, from the records as the viewer reads them now. */
@Injectable()
export class DiscordFormatter {
  constructor(
    private readonly references: ReferenceResolver,
    private readonly deeds: DeedReader,
    private readonly duels: DuelsService,
    private readonly reports: ReportsService,
    private readonly entries: EntriesService,
    private readonly chronicles: ChroniclesService,
  ) {}

  /** Null if there is nothing left to tell. */
  async format(scope: Scope, changes: readonly FeedItem[]): Promise<object | null> {
    const told = changes.slice(0, MAX_LINES);
    const lines: string[] = [];
    for (const type of NEWS_TYPES) {
      const ids = told.filter((change) => change.type === type).map(({ id }) => id);
      if (ids.length > 0) lines.push(...(await this.linesOf(scope, type, ids)));
    }
    return lines.length > 0 ? toDiscordMessage(lines, changes.length - told.length) : null;
  }

  private async linesOf(scope: Scope, type: NewsType, ids: string[]): Promise<string[]> {
    const names = async (noun: ReferenceKind): Promise<string[]> =>
      (await this.references.lookUp(scope, noun, ids)).all(ids).map(({ name }) => bold(name));
    switch (type) {
      case 'beheading': {
        const records = await this.deeds.records(scope, sql`d.id = ANY(${ids})`);
        return (await this.deeds.views<'beheading'>(scope, records)).map(beheadingLine);
      }
      case 'duel':
        return (await this.duels.findByIds(scope, ids)).map(duelLine);
      case 'report':
        return (await this.reports.findByIds(scope, ids)).map(
          (report) => `🔎 Report, ${report.status}: ${fateOf(report)}`,
        );
      case 'entry':
        return (await this.entries.findByIds(scope, ids)).map(
          ({ subject, title, body }) =>
            `📜 Of ${bold(subject.name)}: ${bold(title)}${quoted(body)}`,
        );
      case 'chronicle':
        return (await this.chronicles.findByIds(scope, ids)).map(
          ({ title }) => `📚 Chronicle: ${bold(title)}`,
        );
      case 'character':
        return (await names('character')).map((name) => `👤 Character: ${name}`);
      case 'place':
        return (await names('place')).map((name) => `📍 Place: ${name}`);
    }
  }
}
