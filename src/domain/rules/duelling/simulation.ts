/** Work that pauses after each duel, so that a server can share its time or stop it. */
export type Simulation<Result> = Generator<void, Result, void>;

export function runToEnd<Result>(simulation: Simulation<Result>): Result {
  for (;;) {
    const { done, value } = simulation.next();
    if (done) return value;
  }
}
