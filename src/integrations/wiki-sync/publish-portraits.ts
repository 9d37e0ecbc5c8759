import { escapeRegExp } from 'es-toolkit';
import { formatCount } from '../../domain/text/format.js';
import { holdsPortrait } from '../wiki-pages/portrait-file.js';
import { runStep, type PublishContext } from './publish-step.js';
import { PageSkippedError, type PortraitStore, type WikiPage } from './sync-target.js';

/** Makes a store hold exactly the pages' portraits. Returns the pages, without those that it lacks. */
export async function publishPortraits(
  store: PortraitStore,
  pages: readonly WikiPage[],
  context: PublishContext,
): Promise<WikiPage[]> {
  const { progress, report, source } = context;
  const wanted = new Map(
    pages.flatMap((page) => (page.portraitFile ? [[page.portraitFile, page]] : [])),
  );
  const published = new Set(await store.list());
  const obsolete = [...published].filter((file) => !wanted.has(file));
  const missing = [...wanted].filter(([file]) => !published.has(file));
  const obstacle = missing.length > 0 ? await store.findObstacle() : undefined;
  if (obstacle) report.leaveOut(formatCount(missing.length, 'portrait'), obstacle);
  const toAdd = obstacle ? [] : missing;
  if (obsolete.length + toAdd.length > 0)
    progress.begin('Portraits', obsolete.length + toAdd.length);

  for (const file of obsolete) await runStep(context, 'takenDown', file, () => store.remove(file));
  for (const [file, { id, title }] of toAdd) {
    const isAdded = await runStep(context, 'created', `the portrait of ${title}`, async () => {
      const bytes = await source.portrait(id);
      // The key may see a newer portrait that the audience does not.
      if (!bytes || !holdsPortrait(file, bytes))
        throw new PageSkippedError('It changed during the sync. Run it again.');
      await store.add(file, bytes);
    });
    if (isAdded) published.add(file);
  }
  return pages.map((page) => withPublishedPortrait(page, published));
}

function withPublishedPortrait(page: WikiPage, published: ReadonlySet<string>): WikiPage {
  const { text, portraitFile: file } = page;
  if (!file || published.has(file)) return page;
  const embed = new RegExp(String.raw`^.*\[\[(?:File:)?${escapeRegExp(file)}\|\d.*\n`, 'm');
  return { ...page, text: text.replace(embed, '') };
}
