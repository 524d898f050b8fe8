import type { Service } from '@aws-sdk/client-ecs';
import type { Baseline } from '../../model/plan.js';
import { lastGoodOf } from '../../model/service.js';
import { imagesOf } from '../session/running-images.js';
import type { Run } from '../session/session.js';

/** Read before the first write: afterwards the old tasks, and with them the old digests, are gone. */
export async function recordBaseline(run: Run, service: Service): Promise<Baseline> {
  const good = lastGoodOf(service);
  const revisionArn = good?.taskDefinition;
  const [revision, images] = await Promise.all([
    revisionArn ? run.revision(revisionArn) : undefined,
    imagesOf(run, run.request.rollbackOn.length > 0 ? run.read : run.brief, service, good?.id),
  ]);
  return { service, revisionArn, revision: revision?.value, images };
}
