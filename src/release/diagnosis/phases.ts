import type { Task } from '@aws-sdk/client-ecs';
import type { Span } from '../../model/report.js';
import { STALE } from '../../model/verdict.js';

export const PHASES = {
  pull: 'pulling images',
  start: STALE.label,
  checks: 'health checks',
  drain: 'draining',
};

/** The stages that a poll can only guess at. Any other, such as a pause or a bake, stays as it was seen. */
const GUESSED = [...Object.values(PHASES), 'completing'];

/**
 * The stages that the polls saw, corrected by the tasks' timestamps. `zero` is the run's start by AWS's clock.
 * Where tasks are in different phases, the moment counts for the earliest, since that one has furthest to go.
 */
export function splitByTasks(seen: Span[], fresh: Task[], old: Task[], zero: number): Span[] {
  const span = (label: string, from?: Date, to?: Date): Span[] =>
    from && to ? [{ label, startMs: Number(from) - zero, endMs: Number(to) - zero }] : [];
  const stops = old.flatMap(({ stoppingAt }) => stoppingAt ?? []).sort((a, b) => Number(a) - Number(b));
  const end = new Date(zero + (seen.at(-1)?.endMs ?? 0));
  const known = [
    ...seen.filter(({ label }) => !GUESSED.includes(label)),
    ...fresh.flatMap((task) => span(PHASES.pull, task.pullStartedAt, task.pullStoppedAt)),
    ...fresh.flatMap((task) => span(PHASES.start, task.createdAt, task.startedAt)),
    // Nothing dates a task's first passed check, but ECS answers it by stopping an old task.
    ...fresh.flatMap(({ startedAt }) => {
      const answered = stops.find((at) => Number(at) >= Number(startedAt));
      return span(PHASES.checks, startedAt, answered);
    }),
    ...old.flatMap((task) => span(PHASES.drain, task.stoppingAt, task.stoppedAt ?? end)),
    ...seen,
  ];

  const edges = [...new Set(known.flatMap(({ startMs, endMs }) => [startMs, endMs]))].sort((a, b) => a - b);
  const spans: Span[] = [];
  for (const [index, endMs] of edges.slice(1).entries()) {
    const startMs = edges[index] ?? 0;
    const covers = (other: Span) => other.startMs <= startMs && endMs <= other.endMs;
    const label = seen.some(covers) ? known.find(covers)?.label : undefined;
    const last = spans.at(-1);
    if (last && last.label === label) last.endMs = endMs;
    else if (label) spans.push({ label, startMs, endMs });
  }
  return spans;
}

/** The time in each stage, longest first. */
export function totals(spans: Span[]): [label: string, milliseconds: number][] {
  const sums = new Map<string, number>();
  for (const { label, startMs, endMs } of spans) sums.set(label, (sums.get(label) ?? 0) + endMs - startMs);
  return [...sums].sort((a, b) => b[1] - a[1]);
}
