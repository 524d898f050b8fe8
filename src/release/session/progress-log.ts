import type { ServiceEvent } from '@aws-sdk/client-ecs';
import type { Step } from '../../model/ports.js';
import type { Pause } from '../../model/verdict.js';
import { cut } from '../../model/words.js';
import type { Run } from './session.js';
import { Recent } from './bounded-set.js';

const HEARTBEAT_MS = 30_000;
const EVENTS_KEPT = 50;

/** Says what has changed, once, and what is awaited when nothing has. */
export class Narrator {
  /** The latest events, oldest first. */
  readonly events: string[] = [];
  private readonly told = new Recent(500);
  private lastStatus = '';
  private spokeAt: number;

  constructor(
    private readonly run: Run,
    private readonly subject: string,
  ) {
    this.spokeAt = run.clock.now();
  }

  say(step: Step): void {
    this.run.step(this.subject, step);
    this.spoke();
  }

  milestone(text: string): void {
    this.say({ type: 'milestone', text });
  }

  spoke(): void {
    this.spokeAt = this.run.clock.now();
  }

  status(status: { revision: string; stage: string; status: string }): void {
    const key = JSON.stringify(status);
    if (key !== this.lastStatus) this.say({ type: 'status', ...status });
    this.lastStatus = key;
  }

  serviceEvents(events: ServiceEvent[]): void {
    for (const { id = '', message = '' } of events) {
      if (!this.told.add(id)) continue;
      this.say({ type: 'service-event', message });
      if (this.events.push(cut(message, 1000)) > EVENTS_KEPT) this.events.shift();
    }
  }

  pause(pause: Pause): void {
    if (this.told.add(pause.command)) this.say({ type: 'paused', ...pause });
  }

  heartbeat(waitingFor: string): void {
    if (this.run.clock.now() - this.spokeAt >= HEARTBEAT_MS) this.say({ type: 'heartbeat', waitingFor });
  }
}
