import type { ContainerDefinition, Task } from '@aws-sdk/client-ecs';
import { familyOf, hasMovingTag, parseImage, repositoryOf, shortName } from '../../common/names.js';
import { age } from '../../common/words.js';
import { revisionOf } from '../../model/service.js';
import { applicationContainers } from '../definition/containers.js';
import { withPins } from '../definition/pins.js';
import { stoppingTime } from '../diagnosis/task-failures.js';
import type { Existing } from '../plan/existing.js';
import type { Session } from '../session/session.js';
import { applicationImages } from '../versions/compare.js';
import { revisionsOf } from '../versions/family.js';
import { UNCLEAR_FOR_MS } from '../versions/going-back.js';
import { newestOf, startOf } from '../versions/releases.js';

/** Signs that a release stopped at its migration. Someone who then asks for a rollback may think that it went out. */

/** A cluster that has more stopped tasks than this is searched by the services' families. */
const MOST_OF_CLUSTER = 500;
const SCHEDULERS = /^(events-rule|chronos-schedule)\//;

/** What shows that a migration has failed since the last release, and within the hour. */
export async function findFailedMigration(
  session: Session,
  existing: Existing[],
): Promise<string | undefined> {
  const steps = existing.flatMap(({ history }) => history.steps);
  const newest = newestOf(steps.filter(({ kind }) => kind !== 'restart'));
  const since = newest ? startOf(newest) : 0;
  const deployed = new Set(
    steps.flatMap(({ deployment, service }) =>
      applicationImages(deployment, service).map(({ image }) => tagOrName(image)),
    ),
  );
  const signs = await Promise.all([
    findFailedTask(session, existing, since),
    ...existing.map((one) => findUndeployed(session, one, deployed, since)),
  ]);
  const sign = signs.find(Boolean);
  return sign && `${sign} A rollback does not undo a migration.`;
}

const tagOrName = (image: string) => parseImage(image).tag ?? image;

function repositoriesOf({ service, history: { current } }: Existing): string[] {
  return current ? applicationImages(current, service).map(({ image }) => repositoryOf(image)) : [];
}

async function findFailedTask(
  session: Session,
  existing: Existing[],
  since: number,
): Promise<string | undefined> {
  const ofServices = new Set(
    existing.flatMap(({ history }) => history.tasks ?? []).map(({ taskArn }) => taskArn),
  );
  const families = [...new Set(existing.map(({ service }) => familyOf(revisionOf(service))))];
  const { value: tasks = [] } = await session.ask(async (aws) => {
    const some = await aws.stoppedTaskArns(undefined, MOST_OF_CLUSTER);
    const more =
      some.length < MOST_OF_CLUSTER ? [] : await Promise.all(families.map((one) => aws.stoppedTaskArns(one)));
    return aws.tasks([...new Set([...some, ...more.flat()])].filter((arn) => !ofServices.has(arn)));
  });
  const repositories = new Set(existing.flatMap(repositoriesOf));
  const now = session.clock.now();
  const failed = tasks.find(
    (task) =>
      Number(task.createdAt) > since &&
      now - stoppingTime(task) < UNCLEAR_FOR_MS &&
      hasFailed(task, families, repositories),
  );
  return (
    failed &&
    `${age(now - stoppingTime(failed))} ago, the one-off task ${shortName(failed.taskArn)} of ${shortName(failed.taskDefinitionArn)} failed, and no release has followed.`
  );
}

/** Whether it is a one-off task of the application whose work did not end with 0. ECS kills the other containers. */
function hasFailed(
  { group = '', startedBy = '', overrides, containers = [], taskDefinitionArn }: Task,
  families: string[],
  repositories: Set<string>,
): boolean {
  if (group.startsWith('service:') || SCHEDULERS.test(startedBy)) return false;
  const own = containers.filter(({ image }) => repositories.has(repositoryOf(image)));
  const commanded = containers.filter(({ name }) =>
    overrides?.containerOverrides?.some((override) => override.name === name && override.command?.length),
  );
  const isOfApplication =
    own.length > 0 || (commanded.length > 0 && families.includes(familyOf(taskDefinitionArn)));
  return isOfApplication && (commanded.length > 0 ? commanded : own).every(({ exitCode }) => exitCode !== 0);
}

/** A revision with a new tag that was registered lately and never deployed. It shows a migration that could not even start. */
async function findUndeployed(
  session: Session,
  one: Existing,
  deployed: Set<string>,
  since: number,
): Promise<string | undefined> {
  const { service } = one;
  const now = session.clock.now();
  // Terraform registers its revisions with a tag that was deployed long ago, or with one such as "latest".
  const isNew = ({ image = '' }: ContainerDefinition) =>
    !hasMovingTag(image) &&
    repositoriesOf(one).includes(repositoryOf(image)) &&
    !deployed.has(tagOrName(image));
  for await (const { arn, definition, registeredAt = 0 } of revisionsOf(
    session,
    familyOf(revisionOf(service)),
  )) {
    if (registeredAt <= Math.max(since, now - UNCLEAR_FOR_MS)) break;
    const image = applicationContainers(withPins(definition, []), service).find(isNew)?.image;
    if (image) {
      return `${age(now - registeredAt)} ago, ${shortName(arn)} was registered with ${image} and never deployed, as happens when a migration fails.`;
    }
  }
  return undefined;
}
