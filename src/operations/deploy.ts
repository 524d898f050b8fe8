import { isSuccess } from '../model/report.js';
import { awaitEarlierTask } from '../release/one-off-task/earlier-task.js';
import { runOneOffTask } from '../release/one-off-task/run.js';
import { planDeploy } from '../release/plan/plan.js';
import { replanAfterTask } from '../release/plan/replan.js';
import { afterFailure } from '../release/rollback/after-failure.js';
import { registerRevisions } from '../release/rollout/register.js';
import { reportRollout } from '../release/rollout/report.js';
import { rollOut } from '../release/rollout/start.js';
import { operation } from './run.js';

export const deploy = operation({
  plan: planDeploy,
  async act(plan, { session: reading, request, allowWrites }) {
    await awaitEarlierTask(reading, plan, request);
    const session = allowWrites();
    const revisions = await registerRevisions(session, plan);
    const task = await runOneOffTask(session, plan, revisions);
    if (task && !isSuccess(task.outcome)) return { task };

    const current = await replanAfterTask(session, request, plan);
    const rollouts = await rollOut(session, request, current, revisions);
    const finished = await afterFailure(session, rollouts, request.rollbackOn, allowWrites);
    return { task, services: finished.map((rollout) => reportRollout(session, rollout)) };
  },
});
