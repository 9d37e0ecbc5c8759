import type { ResolveHook } from 'node:module';

const OWN_PACKAGES = /^(?:quickening|zod)(?:\/|$)/;

/** Gives a ruleset's file the service's own `quickening` and `zod`, if none is installed beside it. */
export const resolve: ResolveHook = async (specifier, context, nextResolve) => {
  try {
    return await nextResolve(specifier, context);
  } catch (error) {
    if (!OWN_PACKAGES.test(specifier)) throw error;
    return nextResolve(specifier, { ...context, parentURL: import.meta.url });
  }
};
