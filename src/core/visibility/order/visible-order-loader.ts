import { Injectable } from '@nestjs/common';
import { BEGINNING, END, type Point } from '../../../domain/dates/point.js';
import { placeWithoutSecrets } from '../../../domain/timeline/placing/place-without-secrets.js';
import type { Scope } from '../../auth/scope.js';
import { TimelineSourceRepository } from '../../timeline/timeline-source.repository.js';
import { ViewerCache } from '../viewer-cache.js';
import { VisibleOrder, type OrderedScope } from './visible-order.js';
import { VisibleOrderRepository, type DisplacedDeed } from './visible-order.repository.js';

/** Works out the order in which a viewer reads deeds, once for each state of a campaign. */
@Injectable()
export class VisibleOrderLoader {
  private readonly cache = new ViewerCache((scope) => this.compute(scope));

  constructor(
    private readonly repository: VisibleOrderRepository,
    private readonly sources: TimelineSourceRepository,
  ) {}

  async withOrder(scope: Scope): Promise<OrderedScope> {
    return {
      ...scope,
      order: scope.viewer.seesAllRows ? VisibleOrder.STORED : await this.cache.get(scope),
    };
  }

  /** Like `withOrder`, for a read that sorts no deeds: such a read needs the order only with `asOf`. */
  withOrderForAsOf(scope: Scope): Promise<OrderedScope> {
    if (scope.asOf !== null) return this.withOrder(scope);
    return Promise.resolve({ ...scope, order: VisibleOrder.STORED });
  }

  private async compute(scope: Scope): Promise<VisibleOrder> {
    const displaced = await this.repository.findDisplaced(scope);
    const lowerBounds = await this.findLowerBounds(scope, displaced);
    const affected = displaced
      .filter(({ id, mayBeHeld }) => mayBeHeld || lowerBounds.has(id))
      .map(({ id }) => id);
    if (affected.length === 0) return VisibleOrder.STORED;

    const secrets = { deeds: await this.repository.findSecrets(scope), lowerBounds };
    const source = this.sources.sourceFor(scope);
    return new VisibleOrder(
      await placeWithoutSecrets(source, scope.viewer.kinds, secrets, affected),
    );
  }

  /**
   * A deed that was entered without a date follows all that its date held by then, secrets
   * included. For the viewer it follows only the visible deeds that were entered before it.
   */
  private async findLowerBounds(
    scope: Scope,
    displaced: readonly DisplacedDeed[],
  ): Promise<Map<string, Point>> {
    const bounded = displaced.filter(({ start, notBefore }) => (notBefore ?? start) > start);
    const lowered = new Map<string, Point>();
    if (bounded.length === 0) return lowered;
    const from = bounded.reduce((least, { start }) => Math.min(least, start), END);
    const to = bounded.reduce((most, { end }) => Math.max(most, end), BEGINNING);
    const dates = await this.repository.findDateStarts(scope, from, to);
    for (const { id, entry, start, notBefore } of bounded) {
      const last = dates.find((date) => date.entry < entry && date.start <= (notBefore ?? start));
      const bound = Math.max(start, last?.start ?? start);
      if (bound !== notBefore) lowered.set(id, bound);
    }
    return lowered;
  }
}
