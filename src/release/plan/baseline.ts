import type { Service } from '@aws-sdk/client-ecs';
import type { Baseline } from '../../model/plan.js';
import type { RunRequest } from '../../model/request.js';
import { lastGoodOf } from '../../model/service.js';
import type { Controller } from '../controllers/controller.js';
import type { Session } from '../session/session.js';

/** Read before the first write: afterwards the old tasks, and with them the old digests, are gone. */
export async function recordBaseline(
  session: Session,
  { rollbackOn }: RunRequest,
  { observer }: Controller,
  service: Service,
): Promise<Baseline> {
  const good = lastGoodOf(service);
  const revisionArn = good?.taskDefinition;
  const [revision, images] = await Promise.all([
    revisionArn ? session.revision(revisionArn) : undefined,
    observer.images(session, rollbackOn.length > 0 ? session.retrying : session.quick, service, good?.id),
  ]);
  return { service, revisionArn, revision: revision?.value, images };
}
