import { availableParallelism } from 'node:os';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { clamp } from 'es-toolkit';
import { Piscina } from 'piscina';
import { Problem } from '../../../core/api/problems/problem.js';
import type { Rules } from '../../../domain/rules/duelling/fighters.js';
import type { Ruleset } from '../../../domain/rules/ruleset.js';
import { RULESETS } from '../../../domain/rules/rulesets/index.js';
import { Config } from '../../../platform/config.js';
import { LIMITS } from '../../../platform/limits.js';
import { ServiceLogger } from '../../../platform/logging/service-logger.js';
import { findFileOf } from '../../rulesets/load-ruleset-files.js';
import {
  callerLeft,
  runTask,
  type InputsByKind,
  type ResultsByKind,
  type SimulationKind,
  type SimulationTask,
} from './simulation-task.js';
import type { WorkerReply, WorkerRequest } from './simulation.worker.js';

/** One core is left for requests. Each thread holds its own copy of the rules, so there are few. */
const THREADS = clamp(availableParallelism() - 1, 1, 4);

/** Only Linux lowers one thread's priority by `nice`. macOS would lower the whole process's. */
const NICE_INCREMENT = process.platform === 'linux' ? 5 : 0;

const DISCONNECT_CHECK_MS = 50;

/** Runs simulations in worker threads, which start with the first simulation. */
@Injectable()
export class SimulationPool implements OnApplicationShutdown {
  private readonly logger = new ServiceLogger(SimulationPool.name);
  private threads: Piscina<WorkerRequest, WorkerReply> | undefined;

  constructor(private readonly config: Config) {}

  /** Stops the simulation, and throws, once `socket` is closed. */
  async run<Kind extends SimulationKind>(
    { ruleset, options }: Rules,
    kind: Kind,
    input: InputsByKind[Kind],
    socket: { readonly destroyed: boolean },
  ): Promise<ResultsByKind[Kind]> {
    if (socket.destroyed) throw callerLeft();
    const abandoned = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
    const task = { kind, input, options, abandoned, maxSeconds: LIMITS.simulationSeconds };
    const timer = setInterval(() => {
      if (socket.destroyed) Atomics.store(abandoned, 0, 1);
    }, DISCONNECT_CHECK_MS);
    try {
      return (await this.runInThread(ruleset, task)) ?? (await runTask(ruleset, task));
    } catch (error) {
      // A shutdown closes the sockets and then stops the threads, which is no fault to log.
      throw socket.destroyed ? callerLeft() : error;
    } finally {
      clearInterval(timer);
    }
  }

  async onApplicationShutdown(): Promise<void> {
    await this.threads?.destroy();
  }

  /** Returns undefined for a ruleset that a thread cannot load, such as one given as an object. */
  private async runInThread<Kind extends SimulationKind>(
    ruleset: Ruleset,
    task: SimulationTask<Kind>,
  ): Promise<ResultsByKind[Kind] | undefined> {
    const file = findFileOf(ruleset);
    if (!file && !RULESETS.includes(ruleset)) return undefined;
    this.threads ??= this.startThreads();
    const request = { ruleset: { id: ruleset.id, version: ruleset.version, file }, task };
    const reply = (await this.threads.run(request)) as WorkerReply<Kind>;
    if ('lacksRuleset' in reply) return undefined;
    if ('result' in reply) return reply.result;
    const { code, message, details } = reply.problem;
    throw new Problem(code, message, details);
  }

  private startThreads(): Piscina<WorkerRequest, WorkerReply> {
    const threads = new Piscina<WorkerRequest, WorkerReply>({
      filename: new URL('./simulation.worker.js', import.meta.url).href,
      minThreads: THREADS,
      maxThreads: THREADS,
      // A thread's simulations take turns, so a short one never waits for a long one to end.
      concurrentTasksPerWorker: this.config.maxSimulations,
      atomics: 'disabled',
      niceIncrement: NICE_INCREMENT,
      recordTiming: false,
    });
    // With no listener, the failure of an idle thread would end the process.
    threads.on('error', (error) => this.logger.error(error));
    return threads;
  }
}
