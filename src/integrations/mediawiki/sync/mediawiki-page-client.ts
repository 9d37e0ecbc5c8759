import { chunk } from 'es-toolkit';
import { z } from 'zod';
import { PageRefused } from '../../wiki-sync/sync-target.js';
import type { BotSession } from './bot-session.js';
import { WikiRefusal, type Parameters } from './mediawiki-api.js';

export interface Revision {
  readonly title: string;
  readonly id: number;
  readonly text: string;
  readonly isRedirect: boolean;
}

const titled = z.object({ title: z.string() });
const revision = z.object({
  revid: z.int(),
  slots: z.object({ main: z.object({ content: z.string() }) }),
});
const pageList = z.object({
  pages: z.array(
    titled.extend({
      redirect: z.boolean().default(false),
      revisions: z.array(revision).optional(),
    }),
  ),
});
const backlinkList = z.object({ backlinks: z.array(titled) });
const edited = z.object({ edit: z.object({ result: z.string() }) });
const moved = z.object({ move: z.object({ to: z.string() }) });

const TITLES_A_QUERY = 50;
const MAX_CONFLICTS = 5;
/** Someone edited, made or deleted the page after it was read. */
const CONFLICTS = ['editconflict', 'articleexists', 'missingtitle', 'pagedeleted'];
/** Every other page would meet these too. */
const BARRED = ['blocked', 'autoblocked', 'confirmemail', 'writeapidenied'];

/** The wiki's pages. */
export class Wiki {
  constructor(private readonly session: BotSession) {}

  /** Whether a move can leave the old title free. Administrators and bots have that right. */
  get canVacate(): boolean {
    return this.session.may('suppressredirect');
  }

  async titlesLinkingTo(title: string): Promise<string[]> {
    const titles: string[] = [];
    const parameters = { list: 'backlinks', bltitle: title, bllimit: 'max' };
    for await (const { backlinks } of this.session.query(parameters, backlinkList))
      titles.push(...backlinks.map((page) => page.title));
    return titles;
  }

  /** The latest revision of each that exists. */
  async *readAll(titles: readonly string[]): AsyncGenerator<Revision> {
    const parameters = { prop: 'info|revisions', rvprop: 'ids|content', rvslots: 'main' };
    for (const batch of chunk(titles, TITLES_A_QUERY)) {
      const parts = this.session.query({ ...parameters, titles: batch.join('|') }, pageList);
      for await (const { pages } of parts) {
        for (const { title, redirect, revisions: [latest] = [] } of pages) {
          if (!latest) continue;
          yield { title, id: latest.revid, text: latest.slots.main.content, isRedirect: redirect };
        }
      }
    }
  }

  async read(title: string): Promise<Revision | undefined> {
    for await (const found of this.readAll([title])) return found;
    return undefined;
  }

  /** Saves what `change` makes of the page, if that differs. After a conflict it asks again. */
  async edit(
    title: string,
    summary: string,
    change: (current: Revision | undefined) => string,
  ): Promise<void> {
    for (let conflicts = 0; conflicts < MAX_CONFLICTS; conflicts += 1) {
      const current = await this.read(title);
      const text = change(current);
      if (text === (current?.text ?? '')) return;
      const base: Parameters = current
        ? { baserevid: `${current.id}`, nocreate: '1' }
        : { createonly: '1' };
      try {
        const request = { action: 'edit', title, text, summary, bot: '1', ...base };
        if ((await this.session.write(request, edited)).edit.result === 'Success') return;
        throw new PageRefused('The wiki held the edit back, as a CAPTCHA or a filter does.');
      } catch (error) {
        if (!concernsOnePage(error)) throw error;
        if (!CONFLICTS.includes(error.code)) throw new PageRefused(error.message);
      }
    }
    throw new PageRefused('Each try met an edit conflict. Run it again later.');
  }

  /** False if the wiki will not: the new title is taken, say, or the page is protected. */
  async move(from: string, to: string, reason: string, vacate: boolean): Promise<boolean> {
    const request = { action: 'move', from, to, reason, movetalk: '1' };
    try {
      await this.session.write({ ...request, ...(vacate && { noredirect: '1' }) }, moved);
      return true;
    } catch (error) {
      if (!concernsOnePage(error)) throw error;
      return false;
    }
  }
}

function concernsOnePage(error: unknown): error is WikiRefusal {
  return error instanceof WikiRefusal && !BARRED.includes(error.code);
}
