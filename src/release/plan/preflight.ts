import type { ContainerDefinition } from '@aws-sdk/client-ecs';
import { parseEcrImage } from '../../common/names.js';
import { series } from '../../common/words.js';
import { attempt, type Attempt } from '../../model/errors.js';
import {
  failed,
  PASSED,
  warned,
  type CheckOutcome,
  type CheckResult,
  type DefinitionChoice,
  type Plan,
} from '../../model/plan.js';
import type { ImageManifest } from '../../model/ports.js';
import { keepsRunningImage, requestFor, type CheckName, type RunRequest } from '../../model/request.js';
import type { SchedulePlan } from '../../model/schedules.js';
import { isExpress, isOnFargate } from '../../model/service.js';
import type { PlannedService } from '../controllers/controller.js';
import { settingsAfter } from '../definition/service-settings.js';
import { checkTaskAccess } from '../one-off-task/access.js';
import { checkOverrides, willMove } from '../schedules/checks.js';
import type { Session } from '../session/session.js';
import { checkActive, checkFargateSize, checkService, named, platformOf, UNREADABLE } from './checks.js';
import { checkMixedServices } from './mixed-services.js';
import { checkSplitByPin } from './pins.js';
import type { Digests } from './plan-id.js';
import { checkShortImages } from './short-images.js';

type Manifests = (image: string) => Promise<Attempt<ImageManifest | undefined>> | undefined;

/** Runs all the checks at once. None of them writes. */
export async function preflight(
  session: Session,
  request: RunRequest,
  parts: Pick<Plan<PlannedService>, 'services' | 'targets' | 'task'>,
  schedules: SchedulePlan[] = [],
): Promise<{ checks: CheckResult[]; digests: Digests }> {
  const { services, task } = parts;
  const [first] = parts.targets;
  const digests: Digests = new Map();
  const readInto = (found: Digests) =>
    request.skipChecks.includes('image') ? () => undefined : manifestsFor(session, found);
  const manifests = readInto(digests);
  // A plan's id covers the images that the run itself starts, and not those of scheduled tasks.
  const forSchedules = readInto(new Map());
  const moving = schedules.filter(willMove);

  async function checkOne(plan: PlannedService, index: number): Promise<CheckResult[]> {
    const { service } = plan;
    const runsTask = task?.ownTarget === false && index === 0;
    const scheduled = moving.some(({ follows }) => follows.service === plan.name);
    const deployed = plan.startsDeployment || runsTask;
    const startsTasks = runsTask || scheduled || settingsAfter(service, plan.settings).desiredCount !== 0;
    // A service is often made at a count of 0 before its first image, and a restart of it names no image.
    const isNamed = ({ name = '', image }: ContainerDefinition) =>
      (plan.target.images?.has(name) === true && !keepsRunningImage(requestFor(request, plan.name).edits)) ||
      !plan.running?.containerDefinitions?.some((other) => other.image === image);
    const ofTarget: Partial<Record<CheckName, CheckOutcome>> =
      deployed || scheduled
        ? await checkTarget(
            plan.target,
            deployed ? manifests : forSchedules,
            isOnFargate(service, plan.settings),
            (container) => startsTasks || isNamed(container),
          )
        : {};
    // Express Mode can override the definition's runtimePlatform.
    if (isExpress(service) && ofTarget.architecture?.status === 'failed') {
      ofTarget.architecture = warned(ofTarget.architecture.message ?? '');
    }
    return [...named(ofTarget, plan.name), ...checkService(plan)];
  }

  const results = [
    ...(await Promise.all(services.map(checkOne))).flat(),
    ...moving.flatMap(checkOverrides),
    ...checkSplitByPin(services),
    ...checkMixedServices(request, services),
  ];
  const unchecked = [
    ...(services.length === 0 && first && !task ? [first] : []),
    ...(task && (task.ownTarget || services.length === 0) ? [task.target] : []),
  ];
  for (const target of unchecked) {
    const onFargate = task ? isOnFargate({ launchType: task.request.launchType }, task.request) : false;
    results.push(...named(await checkTarget(target, manifests, onFargate, () => true)));
  }
  if (!request.skipChecks.includes('image')) {
    const deployed = [...services, ...unchecked.map((target) => ({ target }))];
    results.push(...(await Promise.all(deployed.map((one) => checkShortImages(session, one)))).flat());
  }
  // A plan is often made with a narrower role than the run that follows it.
  if (!request.dryRun) results.push(...(await checkTaskAccess(session, parts)));
  if (task && !results.some(({ name, status }) => name === 'revision' && status === 'failed')) {
    results.push(...named({ revision: checkActive(task.target) }));
  }
  if (services.length === 0 && first && !task && schedules.length > 0) {
    results.push(...named({ revision: checkActive(first) }));
  }
  return { checks: withSkipped(request, results), digests };
}

export function withSkipped({ skipChecks }: RunRequest, results: CheckResult[]): CheckResult[] {
  return results.map((result) =>
    skipChecks.includes(result.name)
      ? { ...result, status: 'skipped', message: 'named in "skip-checks"' }
      : result,
  );
}

/** Asks ECR about each image once, in the image's own account and region, and keeps its digest. */
function manifestsFor(session: Session, digests: Digests): Manifests {
  const known = new Map<string, ReturnType<Manifests>>();
  return (image) => {
    const inEcr = parseEcrImage(image);
    if (!inEcr || known.has(image)) return known.get(image);
    const read = attempt(session.ask((aws) => aws.image(inEcr))).then(({ value, error }) => {
      const answer = value ?? { error };
      if (answer.value?.digest) digests.set(image, answer.value.digest);
      return answer;
    });
    known.set(image, read);
    return read;
  };
}

async function checkTarget(
  { definition, revision }: DefinitionChoice,
  manifests: Manifests,
  onFargate: boolean,
  mustExist: (container: ContainerDefinition) => boolean,
) {
  if (!definition) return { image: UNREADABLE };
  const platform = platformOf(definition, onFargate);
  const outcomes = await Promise.all(
    (definition.containerDefinitions ?? []).map(async (container) => {
      const { image, architecture } = await checkImage(container, manifests, platform);
      const judged = (outcome: CheckOutcome) =>
        outcome?.status === 'failed' && !mustExist(container) ? warned(outcome.message ?? '') : outcome;
      return { image: judged(image), architecture: judged(architecture) };
    }),
  );
  return {
    image: worst(outcomes.map(({ image }) => image)),
    architecture: worst(outcomes.map(({ architecture }) => architecture)),
    'fargate-size': revision ? undefined : checkFargateSize(definition),
  };
}

async function checkImage(
  { name = '', image = '' }: ContainerDefinition,
  manifests: Manifests,
  platform: string | undefined,
): Promise<{ image?: CheckOutcome; architecture?: CheckOutcome }> {
  const answer = await manifests(image);
  if (!answer) return {};
  if (answer.error && !answer.error.isAnswer) return { image: failed(answer.error.message) };
  if (answer.error) {
    return { image: { status: 'skipped', message: answer.error.summary } };
  }
  if (!answer.value) {
    return {
      image: failed(
        `ECR does not have ${image}, the image of container "${name}". Check the tag, and that the push has finished.`,
      ),
    };
  }
  const { platforms, unpullable } = answer.value;
  if (unpullable) {
    return { image: failed(`${image}, the image of container "${name}", cannot be pulled. ${unpullable}`) };
  }
  if (!platforms || !platform) return { image: PASSED };
  const mismatch = `${image} is built for ${series(platforms)}, but the task runs on ${platform}. Build it for that too, or set "runtime-platform".`;
  return { image: PASSED, architecture: platforms.includes(platform) ? PASSED : failed(mismatch) };
}

function worst(outcomes: CheckOutcome[]): CheckOutcome {
  const failures = outcomes.flatMap((outcome) =>
    outcome?.status === 'failed' ? (outcome.message ?? '') : [],
  );
  if (failures.length > 0) return failed(failures.join(' '));
  return outcomes.find((outcome) => outcome && outcome.status !== 'passed') ?? outcomes.find(Boolean);
}
