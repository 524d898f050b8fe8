import type { ServiceEvent } from '@aws-sdk/client-ecs';
import { cut } from '../../common/words.js';
import type { EcsEvent } from '../../model/events.js';
import type { Step } from '../../model/ports.js';
import { formatReleaseId } from '../../model/release-id.js';
import type { Pause } from '../../model/verdict.js';
import { BoundedSet } from './bounded-set.js';
import type { Session } from './session.js';

const EVENTS_KEPT = 50;
/** ECS says this of every deployment, as it does the events of a known kind. The log has lines of its own for all of it. */
const ROUTINE = /^(\([^)]*\) )*((de)?registered \d+|has begun draining)/;

/** Passes on each change once, and what is being waited for. */
export class ProgressLog {
  /** The latest events, oldest first. */
  readonly events: string[] = [];
  private readonly printed = new BoundedSet(500);
  private readonly complaints = new BoundedSet(100);
  private lastStatus = '';

  constructor(
    private readonly session: Session,
    private readonly subject: string,
  ) {}

  print(step: Step): void {
    this.session.emit({ ...step, subject: this.subject, elapsedMs: this.session.elapsed() });
  }

  milestone(text: string): void {
    this.print({ type: 'milestone', text });
  }

  status(status: { revision: string; label: string; status: string }): void {
    const key = JSON.stringify(status);
    if (key !== this.lastStatus) this.print({ type: 'status', ...status });
    this.lastStatus = key;
  }

  serviceEvents(events: EcsEvent[]): void {
    for (const { id, message, kind: known } of events) {
      if (!this.printed.add(id)) continue;
      // ECS repeats a complaint for as long as it holds, each time with another task or instance.
      const kind = message.replace(/\((task|instance|container-instance|port) [^)]*\)/g, '');
      if (!known && !ROUTINE.test(message) && this.complaints.add(kind)) {
        this.print({ type: 'service-event', message });
      }
      if (this.events.push(cut(message, 1000)) > EVENTS_KEPT) this.events.shift();
    }
  }

  /** They are history, and would read as if they had just happened. */
  skipEvents(events: ServiceEvent[] = []): void {
    for (const { id = '' } of events) this.printed.add(id);
  }

  /** The commands name the whole release. A rollback is itself not offered for rolling back. */
  pause(pause: Pause, ofRollback = false): void {
    if (!this.printed.add([pause.deploymentId, ...pause.answers].join())) return;
    const { region, cluster, shown } = this.session;
    const deployments = new Map([...shown.deployments, [this.subject, pause.deploymentId]]);
    this.print({
      type: 'paused',
      releaseId: formatReleaseId({ region, cluster, deployments }),
      ofRollback,
      ...pause,
    });
  }

  heartbeat(waitingFor: string): void {
    this.print({ type: 'heartbeat', waitingFor });
  }
}
