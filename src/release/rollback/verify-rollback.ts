import { follow } from '../rollout/follow.js';
import { isLive } from '../rollout/verify.js';
import type { Session } from '../session/session.js';
import type { Finished } from './decisions.js';

/** For "operation: rollback", whose "verify-url" is about the old version, by whichever way that came back. */
export async function verifyRollback(session: Session, finished: Finished): Promise<Finished> {
  const { plan, rollback } = finished;
  if (!plan.wait.verify || rollback?.status !== 'completed') return finished;
  const revision = rollback.taskDefinitionArn ?? plan.baseline.revisionArn ?? '';
  const { ending, cause } = await follow(session, {
    ...finished,
    revision,
    tracker: undefined,
    ending: { state: 'succeeded' },
  });
  return isLive(ending) ? finished : { ...finished, ending, cause };
}
