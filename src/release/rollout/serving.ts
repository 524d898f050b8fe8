import type { Progressing } from '../../model/verdict.js';
import { isRolling } from '../../model/service.js';
import { isServing, whyServingIsUnknown } from '../controllers/ecs/serving.js';
import type { Run } from '../session/session.js';
import type { Follower } from './tracker.js';
import type { Rollout } from './rollout.js';

/** For "wait-until: serving". A rolling deployment has no stage that says so, but its tasks may. */
export async function servesByItsTasks(
  run: Run,
  rollout: Rollout,
  follower: Follower,
  { stage }: Progressing,
): Promise<boolean> {
  const { followed, service, stopped } = follower;
  const { name, codeDeploy } = rollout.plan;
  if (codeDeploy || stage === 'stopping') return false;
  const unknown = whyUnknown(rollout, follower, stage);
  if (unknown) {
    run.note(
      'info',
      `Waiting for ${name} to complete, since there is no telling when it is serving: ${unknown}.`,
    );
  }
  if (unknown || !isRolling(service) || !stopped.lastRetiredAt) return false;

  const { value: arns = [] } = await run.bonus(run.glance.taskArns(name, 'RUNNING'));
  // While old tasks are still wanted the list is longer than the count, and describing it would say no more.
  if (arns.length !== service.desiredCount) return false;
  const { value: wanted = [] } = await run.bonus(run.glance.tasks(arns));
  return isServing(followed, service, wanted, stopped.lastRetiredAt);
}

function whyUnknown({ plan }: Rollout, { service, stopped }: Follower, stage: string): string | undefined {
  // With a readable record the stage would be one of ECS's own by the time that the new tasks are up.
  if (!isRolling(service)) {
    return stage === 'health checks' ? 'its blue/green stages cannot be read' : undefined;
  }
  if (stopped.denied) return stopped.trouble;
  const hasChecks =
    plan.target.definition?.containerDefinitions?.some(({ healthCheck }) => healthCheck) ?? false;
  return whyServingIsUnknown(service, plan.baseline.service, hasChecks);
}
