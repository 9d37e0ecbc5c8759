import { chunk } from 'es-toolkit';
import { z } from 'zod';
import { PageSkippedError } from '../../wiki-sync/sync-target.js';
import type { BotSession } from './bot-session.js';
import { MediawikiApiError, type ApiParameters } from './mediawiki-api.js';

export interface PageRevision {
  readonly title: string;
  readonly id: number;
  readonly text: string;
  readonly isRedirect: boolean;
}

const withTitle = z.object({ title: z.string() });
const revision = z.object({
  revid: z.int(),
  slots: z.object({ main: z.object({ content: z.string() }) }),
});
const pageList = z.object({
  pages: z.array(
    withTitle.extend({
      redirect: z.boolean().default(false),
      revisions: z.array(revision).optional(),
    }),
  ),
});
const backlinkList = z.object({ backlinks: z.array(withTitle) });
const editResult = z.object({ edit: z.object({ result: z.string() }) });
const moveResult = z.object({ move: z.object({ to: z.string() }) });

const TITLES_PER_QUERY = 50;
const MAX_CONFLICTS = 5;
/** The codes for a page that was edited, created or deleted after it was read. */
const CONFLICT_CODES = ['editconflict', 'articleexists', 'missingtitle', 'pagedeleted'];
/** The codes for errors that every other page would meet too. */
const FATAL_CODES = ['blocked', 'autoblocked', 'confirmemail', 'writeapidenied'];

/** Reads, edits and moves a wiki's pages. */
export class MediawikiPageClient {
  constructor(private readonly session: BotSession) {}

  /** Whether a move can leave the old title free. Administrators and bots have that right. */
  get canSuppressRedirect(): boolean {
    return this.session.hasRight('suppressredirect');
  }

  async titlesLinkingTo(title: string): Promise<string[]> {
    const titles: string[] = [];
    const parameters = { list: 'backlinks', bltitle: title, bllimit: 'max' };
    for await (const { backlinks } of this.session.query(parameters, backlinkList))
      titles.push(...backlinks.map((page) => page.title));
    return titles;
  }

  /** Yields the latest revision of each page that exists. */
  async *readAll(titles: readonly string[]): AsyncGenerator<PageRevision> {
    const parameters = { prop: 'info|revisions', rvprop: 'ids|content', rvslots: 'main' };
    for (const batch of chunk(titles, TITLES_PER_QUERY)) {
      const parts = this.session.query({ ...parameters, titles: batch.join('|') }, pageList);
      for await (const { pages } of parts) {
        for (const { title, redirect, revisions: [latest] = [] } of pages) {
          if (!latest) continue;
          yield { title, id: latest.revid, text: latest.slots.main.content, isRedirect: redirect };
        }
      }
    }
  }

  async read(title: string): Promise<PageRevision | undefined> {
    for await (const found of this.readAll([title])) return found;
    return undefined;
  }

  /** Saves the text of what `change` returns, if it differs. Retries after an edit conflict. */
  async edit<Change extends { readonly text: string }>(
    title: string,
    summary: string,
    change: (current: PageRevision | undefined) => Change,
  ): Promise<Change> {
    for (let conflicts = 0; conflicts < MAX_CONFLICTS; conflicts += 1) {
      const current = await this.read(title);
      const changed = change(current);
      const { text } = changed;
      if (text === (current?.text ?? '')) return changed;
      const base: ApiParameters = current
        ? { baserevid: `${current.id}`, nocreate: '1' }
        : { createonly: '1' };
      try {
        const request = { action: 'edit', title, text, summary, bot: '1', ...base };
        if ((await this.session.write(request, editResult)).edit.result === 'Success')
          return changed;
        throw new PageSkippedError('The wiki held the edit back, as a CAPTCHA or a filter does.');
      } catch (error) {
        if (!isPageError(error)) throw error;
        if (!CONFLICT_CODES.includes(error.code)) throw new PageSkippedError(error.message);
      }
    }
    throw new PageSkippedError('Each try met an edit conflict. Run it again later.');
  }

  /** Returns false if the wiki refuses, as when the title is taken or the page is protected. */
  async move(from: string, to: string, reason: string, vacate: boolean): Promise<boolean> {
    const request = { action: 'move', from, to, reason, movetalk: '1' };
    try {
      await this.session.write({ ...request, ...(vacate && { noredirect: '1' }) }, moveResult);
      return true;
    } catch (error) {
      if (!isPageError(error)) throw error;
      return false;
    }
  }
}

/** Whether the wiki refused one page or file, and may still take the others. */
export function isPageError(error: unknown): error is MediawikiApiError {
  return error instanceof MediawikiApiError && !FATAL_CODES.includes(error.code);
}
