import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import { TimelineRepository } from '../../../core/timeline/timeline.repository.js';
import { Obstacle, type Undo, type UndoCheck } from '../obstacle.js';
import { changesTo } from '../state.js';

/** Refuses to take back a change of options under which a beheading has been judged. */
@Injectable()
export class OptionsCheck implements UndoCheck {
  constructor(private readonly timeline: TimelineRepository) {}

  async before({ tx, changes }: Undo): Promise<void> {
    const [settings] = changesTo('campaign', changes);
    if (isDeepStrictEqual(settings?.now?.options, settings?.target?.options)) return;
    const own = new Set(changesTo('deed', changes).map(({ id }) => id));
    const beheadings = await this.timeline.findByKind(tx, 'beheading', own.size + 1);
    const other = beheadings.find(({ id }) => !own.has(id));
    if (!other) return;
    throw Obstacle.at(
      { subject: 'deed', id: other.id },
      ['recorded a beheading, and options freeze at the first one'],
      (before) => before === null,
    );
  }
}
