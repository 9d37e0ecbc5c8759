import type { Abstract } from '@nestjs/common';
import type { DiscoveryService } from '@nestjs/core';

/** Finds every provider that extends `base`, so that a module can plug in by declaring one. */
export function findProviders<Base>(discovery: DiscoveryService, base: Abstract<Base>): Base[] {
  const instances = discovery.getProviders().map(({ instance }): unknown => instance);
  return [...new Set(instances)].filter((instance): instance is Base => instance instanceof base);
}
