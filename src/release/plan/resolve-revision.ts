import type { Service } from '@aws-sdk/client-ecs';
import { attempt, Refusal, type AwsError } from '../../model/errors.js';
import { familyOf } from '../../model/names.js';
import { lastGoodOf, revisionOf } from '../../model/service.js';
import type { Session } from '../session/session.js';

/** Turns the "revision" input into something that ECS can look up. */
export async function referenceFor(
  session: Session,
  revision: string,
  service: Service | undefined,
): Promise<string> {
  const running = service && revisionOf(service);
  if (!service || !running) return revision;
  if (revision === 'running') return running;
  if (revision === 'latest') return familyOf(running);
  if (revision === 'previous') return previousRevision(session, service, running);
  return /^\d+$/.test(revision) ? `${familyOf(running)}:${revision}` : revision;
}

/** The last other revision that deployed successfully. The next lower number may never have run. */
async function previousRevision(session: Session, service: Service, running: string): Promise<string> {
  const stillServing = lastGoodOf(service)?.taskDefinition;
  if (stillServing && stillServing !== running) return stillServing;

  const name = service.serviceName ?? '';
  const fix = 'Name the revision by its number instead.';
  const unreadable = (error: AwsError) =>
    new Refusal(`revision: "previous" needs the deployment history of "${name}". ${error.message} ${fix}`);
  const history = await attempt(session.retrying.serviceDeployments(name, 'SUCCESSFUL'));
  if (history.error) throw unreadable(history.error);
  const arns = history.value.flatMap(({ targetServiceRevisionArn }) => targetServiceRevisionArn ?? []);
  const revisions = await attempt(Promise.all(arns.map((arn) => session.retrying.serviceRevision(arn))));
  if (revisions.error) throw unreadable(revisions.error);

  const previous = revisions.value
    .map((found) => found?.taskDefinition)
    .find((arn) => arn && arn !== running);
  if (previous) return previous;
  throw new Refusal(
    `revision: ECS has no record of another revision deploying to "${name}" in the last 90 days. ${fix}`,
  );
}
