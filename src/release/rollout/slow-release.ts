import type { Service } from '@aws-sdk/client-ecs';
import { groupBy } from '../../common/fields.js';
import { unlessCancelled } from '../../model/errors.js';
import type { Span } from '../../model/report.js';
import { controllerOf, isOnFargate, isRolling, taskBounds } from '../../model/service.js';
import { targetGroupsOf } from '../../model/targets.js';
import { capitalized, duration } from '../../common/words.js';
import type { Session } from '../session/session.js';
import { lastSeen, type Rollout } from './rollout.js';
import { isLive } from './verify.js';

const SLOW_PHASE_MS = 60_000;
const MOST_LINES = 2;

/** The time in each stage, longest first. */
function totals(spans: Span[]): (Pick<Span, 'label' | 'stage'> & { ms: number })[] {
  return [...groupBy(spans, ({ stage = '' }) => stage).values()]
    .map((same) => ({ ...same[0], ms: same.reduce((sum, { startMs, endMs }) => sum + endMs - startMs, 0) }))
    .sort((a, b) => b.ms - a.ms);
}

const lengthOf = ({ timeline }: Rollout) => totals(timeline.spans).reduce((sum, { ms }) => sum + ms, 0);

/** Says where the time of a slow, successful release went. Only its slowest service is read: that one set the time. */
export async function explainIfSlow(session: Session, rollouts: Rollout[]): Promise<void> {
  const [slowest] = rollouts.toSorted((a, b) => lengthOf(b) - lengthOf(a));
  if (!slowest?.monitor || !rollouts.every(({ ending }) => isLive(ending))) return;
  const { service } = slowest.monitor;
  // The other strategies have stages of their own, which the timeline shows in AWS's words.
  if (controllerOf(service) === 'ECS' && isRolling(service)) await unlessCancelled(explain(session, slowest));
}

async function explain(session: Session, rollout: Rollout): Promise<void> {
  const { plan, timeline } = rollout;
  const slow = totals(timeline.spans).filter(({ ms }) => ms > SLOW_PHASE_MS);
  const lines = await Promise.all(
    slow.map(async ({ stage, label, ms }) => {
      const advice = await adviceFor(session, rollout, stage);
      return advice
        ? [
            `${plan.name}: ${capitalized(label)} took ${duration(ms)} of ${duration(lengthOf(rollout))}. ${advice}`,
          ]
        : [];
    }),
  );
  session.shown.slowPhases = lines.flat().slice(0, MOST_LINES);
}

function startingAdvice(service: Service): string {
  if (taskBounds(service).ceiling < 2 * (service.desiredCount ?? 0)) {
    return 'There is no room for all the new tasks beside the old ones, so some wait for those to stop.';
  }
  const help = isOnFargate(service, {}) ? 'a SOCI index' : "the instances' cache";
  return `That includes finding capacity, and the pull, which a smaller image or ${help} speeds up.`;
}

async function adviceFor(
  session: Session,
  rollout: Rollout,
  stage: Span['stage'],
): Promise<string | undefined> {
  const service = lastSeen(rollout);
  if (stage === 'starting') return startingAdvice(service);
  const groups = targetGroupsOf(service);
  if (groups.length === 0) return undefined;
  const longest = async (setting: 'deregistrationDelay' | 'healthCheckInterval') => {
    const reads = await Promise.all(groups.map((arn) => session.polling.ask((aws) => aws[setting](arn))));
    const seconds = reads.flatMap(({ value }) => value ?? []);
    return seconds.length > 0 ? Math.max(...seconds) : undefined;
  };
  if (stage === 'health-checks') {
    const interval = await longest('healthCheckInterval');
    return interval === undefined ? undefined : `The target group checks every ${interval} s.`;
  }
  if (stage !== 'draining') return undefined;
  const delay = await longest('deregistrationDelay');
  const parts = [
    delay !== undefined && `The target group's deregistration delay is ${delay} s.`,
    rollout.plan.wait.until !== 'serving' &&
      '"wait-until: serving" does not wait for the last tasks to drain.',
  ];
  return parts.filter(Boolean).join(' ');
}
