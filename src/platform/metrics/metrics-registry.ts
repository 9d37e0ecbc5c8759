import { Injectable } from '@nestjs/common';
import { once } from 'es-toolkit';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';

const PREFIX = 'quickening_';

/** The service's Prometheus metrics. Each provider declares its own in its constructor. */
@Injectable()
export class MetricsRegistry {
  private readonly registry = new Registry();
  // Monitoring the event loop starts a timer that never stops, so wait for the first scrape.
  private readonly addProcessMetrics = once(() =>
    collectDefaultMetrics({ register: this.registry }),
  );

  counter(name: string, help: string): Counter {
    return new Counter({ name: PREFIX + name, help, registers: [this.registry] });
  }

  /** Declares a gauge whose value is read at each scrape. */
  gauge(name: string, help: string, read: () => number): void {
    new Gauge({
      name: PREFIX + name,
      help,
      registers: [this.registry],
      collect(): void {
        this.set(read());
      },
    });
  }

  histogram(name: string, help: string, labelNames: string[], buckets: number[]): Histogram {
    const registers = [this.registry];
    return new Histogram({ name: PREFIX + name, help, labelNames, buckets, registers });
  }

  /** Returns all metrics in Prometheus's text format. */
  scrape(): Promise<string> {
    this.addProcessMetrics();
    return this.registry.metrics();
  }
}
