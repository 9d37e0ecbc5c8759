import { existsSync } from 'node:fs';
import { register } from 'node:module';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { isPlainObject, uniq } from 'es-toolkit';
import { StartupError } from '../../platform/startup-error.js';

const filesByRuleset = new WeakMap<object, string>();

/** The absolute path of the file that exports a ruleset, if `loadRulesetFiles` loaded it. */
export function findFileOf(ruleset: object): string | undefined {
  return filesByRuleset.get(ruleset);
}

/** Runs each file, and returns the rulesets that they export, for `withHouseRulesets` to check. */
export async function loadRulesetFiles(files: readonly string[] = []): Promise<unknown[]> {
  if (files.length > 0) register('./resolve-hook.js', import.meta.url);
  const rulesets: unknown[] = [];
  for (const file of files) rulesets.push(...(await loadRulesetFile(resolve(file))));
  return rulesets;
}

async function loadRulesetFile(path: string): Promise<unknown[]> {
  const failure = (cause: string): StartupError =>
    new StartupError(`The ruleset file ${path} cannot be used: ${cause}`);
  if (!existsSync(path)) throw failure('There is no such file.');
  const exported = (await import(pathToFileURL(path).href).catch((error: unknown) => {
    throw failure(String(error));
  })) as Record<string, unknown>;

  // A CommonJS file's exports are the members of its default export.
  const members =
    isPlainObject(exported.default) && !isRuleset(exported.default) ? exported.default : {};
  const rulesets = uniq(
    [exported, members]
      .flatMap(Object.values<unknown>)
      .flat()
      .filter(isRuleset),
  );
  for (const ruleset of rulesets) filesByRuleset.set(ruleset, path);
  if (rulesets.length > 0) return rulesets;
  throw failure('It exports no ruleset: an object with an `id`, a `sheet` and a `beheading`.');
}

/** Tells a ruleset, even a faulty one, from a file's other exports. */
function isRuleset(value: unknown): value is object {
  const has = (key: string): boolean => key in Object(value);
  return has('id') && (has('sheet') || has('beheading'));
}
