/** Wakes one waiting loop. Notifications that come while the loop is busy count as one. */
export class WakeSignal {
  private pending = false;
  private closed = false;
  private wake: (() => void) | undefined;

  notify(): void {
    this.pending = true;
    this.wake?.();
  }

  close(): void {
    this.closed = true;
    this.notify();
  }

  /** Resolves at the next notification, to false if the signal has been closed. */
  async wait(): Promise<boolean> {
    if (!this.pending) await new Promise<void>((resolve) => (this.wake = resolve));
    this.pending = this.closed;
    return !this.closed;
  }
}
