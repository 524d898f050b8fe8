import type { Deployment, Service, ServiceEvent } from '@aws-sdk/client-ecs';
import { cut } from '../common/words.js';

/** The one place that reads ECS's service events for what happened to a deployment. */

export const TASKS_STARTED = /has started (\d+) tasks/;

const KINDS = {
  'tasks-started': TASKS_STARTED,
  'tasks-stopped': /has stopped \d+ running tasks/,
  steady: /steady state/,
  completed: /deployment completed/,
  failed: /deployment failed: /,
  'rolling-back': /rolling back to deployment/,
};

export type EventKind = keyof typeof KINDS;

export interface EcsEvent {
  id: string;
  at: number;
  message: string;
  kind?: EventKind;
  /** The deployment that it is about, where it names one. */
  deploymentId?: string;
  tasksStarted: number;
}

const parsed = new WeakMap<ServiceEvent[], EcsEvent[]>();

/** Newest first. */
export function eventsOf({ events = [] }: Service = {}): EcsEvent[] {
  const known = parsed.get(events) ?? events.map(parseEvent);
  parsed.set(events, known);
  return known;
}

function parseEvent({ id = '', createdAt, message = '' }: ServiceEvent): EcsEvent {
  return {
    ...{ id, message, at: Number(createdAt) },
    kind: (Object.keys(KINDS) as EventKind[]).find((kind) => KINDS[kind].test(message)),
    deploymentId: /\(deployment (\S+)\)/.exec(message)?.[1],
    tasksStarted: Number(TASKS_STARTED.exec(message)?.[1] ?? 0),
  };
}

/** Oldest first. */
export function eventsSince(service: Service | undefined, since: Date | number): EcsEvent[] {
  return eventsOf(service)
    .filter(({ at }) => at >= Number(since))
    .reverse();
}

export function messagesSince(service: Service, since: Date | number): string[] {
  return eventsSince(service, since).map(({ message }) => cut(message, 1000));
}

/** 0 where there is none. */
export function lastEventAt(service: Service, kind: EventKind): number {
  return eventsOf(service).find((event) => event.kind === kind)?.at ?? 0;
}

/** Whether ECS gives a rollback as the reason for a deployment's state. */
export function saysRollingBack(deployment: Deployment | undefined): boolean {
  return /rolling back/i.test(deployment?.rolloutStateReason ?? '');
}
