import { Injectable } from '@nestjs/common';
import { toDateView, type DateView } from '../../../core/api/fields/date.js';
import type { Scope } from '../../../core/auth/scope.js';
import { ReferenceResolver } from '../../../core/references/reference-resolver.js';
import { mostOpen, mostSecret, type Visibility } from '../../../domain/visibility.js';
import { groupToMap } from '../../../domain/objects.js';
import { LivesService } from '../../lives/lives.service.js';
import { LineageRepository } from '../lineage.repository.js';
import { findReachable, groupByNear } from '../link-search.js';
import { isTeaching, toTie, type Link } from '../link.js';
import { choosePortion } from './choose-portion.js';
import type { LineageBranch, LineageTree, LineageTreeQuery } from './tree.dto.js';

@Injectable()
export class LineageTreeService {
  constructor(
    private readonly repository: LineageRepository,
    private readonly lives: LivesService,
    private readonly references: ReferenceResolver,
  ) {}

  async findTree(scope: Scope, idOrSlug: string, query: LineageTreeQuery): Promise<LineageTree> {
    const { show = [] } = query;
    const tie = toTie(query);
    const root = await this.references.find(scope, 'character', idOrSlug);
    const wanted = (await this.references.lookUp(scope, 'character', show)).all(show);
    // The date of a Quickening's link is that of a death, which is loaded only for those shown.
    const withDates = isTeaching(tie);
    const links = await this.repository.findLinks(scope, tie, [root.id], { withDates });
    const reached = findReachable(root.id, groupByNear(links));
    const relatives = new Map(reached.map((relative) => [relative.id, relative]));
    const portion = choosePortion(
      root.id,
      reached.map(({ link }) => link),
      wanted.map(({ id }) => id),
    );

    const shown = new Set(portion.map(({ id }) => id));
    const linkedIds = [...shown].flatMap((id) => [id, relatives.get(id)?.link.near ?? id]);
    const lives = await this.lives.findByIds(scope, linkedIds);
    const teachings = withDates ? await this.repository.findTeachings(scope, linkedIds) : [];
    const teachingsByPair = groupToMap(teachings, (one) => `${one.pupilId} ${one.teacherId}`);

    const describe = ({
      near,
      far,
      date,
    }: Link): Pick<LineageBranch, 'date' | 'linkVisibility'> => {
      if (withDates) {
        const periods = teachingsByPair.get(tie === 'taught' ? `${far} ${near}` : `${near} ${far}`);
        const levels = periods?.map(({ visibility }) => visibility) ?? [];
        return { date: toDateView(date), linkVisibility: mostOpen(...levels) };
      }
      const died = lives.get(tie === 'carries' ? far : near)?.died;
      const levels: Visibility[] = died ? [died.visibility, died.victorVisibility] : [];
      return { date: died ? toPlainDate(died.date) : null, linkVisibility: mostSecret(...levels) };
    };

    const branches = portion.flatMap(({ id, ...branch }): LineageBranch[] => {
      const life = lives.get(id);
      if (!life) return [];
      const { link, via = [] } = relatives.get(id) ?? {};
      const otherParentIds = [...via].filter((other) => other !== link?.near && shown.has(other));
      return [
        {
          life,
          ...branch,
          otherParentIds,
          ...(link ? describe(link) : { date: null, linkVisibility: 'public' }),
          ...(scope.asOf !== null && { uncertain: link?.uncertain ?? false }),
        },
      ];
    });
    const uncertain = reached.some(({ link }) => link.uncertain);
    return { branches, ...(scope.asOf !== null && { uncertain }) };
  }
}

function toPlainDate({ value, label, approximate, year }: DateView): DateView {
  return { value, label, approximate, year };
}
