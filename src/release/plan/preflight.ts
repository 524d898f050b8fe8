import type { ContainerDefinition } from '@aws-sdk/client-ecs';
import type { Attempt } from '../../model/errors.js';
import { parseEcrImage } from '../../model/names.js';
import type { CheckResult, ServicePlan, Target, TaskPlan } from '../../model/plan.js';
import type { ImageManifest } from '../../model/ports.js';
import { series } from '../../model/words.js';
import { checkActive, checkFargateSize, checkService, named, platformOf } from './checks.js';
import { failed, PASSED, UNREADABLE, warned, type Finding } from './checks.js';
import { isOnFargate } from '../../model/service.js';
import { settingsAfter } from '../changes/service-settings.js';
import type { Run } from '../session/session.js';

type Manifests = (image: string) => Promise<Attempt<ImageManifest | undefined>> | undefined;

/** Read-only and concurrent. */
export async function preflight(
  run: Run,
  services: ServicePlan[],
  first: Target,
  task: TaskPlan | undefined,
): Promise<CheckResult[]> {
  const { skipChecks } = run.request;
  const manifests = manifestsFor(run);

  async function checkOne(plan: ServicePlan): Promise<CheckResult[]> {
    const { service } = plan.baseline;
    const runsTask = task?.target === plan.target;
    const startsTasks = runsTask || settingsAfter(service, plan.settings).desiredCount !== 0;
    const ofTarget =
      plan.startsDeployment || runsTask
        ? await checkTarget(plan.target, manifests, isOnFargate(service, plan.settings), startsTasks)
        : {};
    return [...named(ofTarget, plan.name), ...checkService(plan)];
  }

  const results = (await Promise.all(services.map(checkOne))).flat();
  if (services.length === 0) {
    const onFargate = task ? isOnFargate({ launchType: task.request.launchType }, task.request) : false;
    results.push(...named(await checkTarget(first, manifests, onFargate, true)));
  }
  if (task && !results.some(({ name, status }) => name === 'revision' && status === 'failed')) {
    results.push(...named({ revision: checkActive(task.target) }));
  }
  return results.map((result) =>
    skipChecks.includes(result.name)
      ? { ...result, status: 'skipped', message: 'named in "skip-checks"' }
      : result,
  );
}

/** Asks ECR about each image once, in the image's own account and region. */
function manifestsFor(run: Run): Manifests {
  const known = new Map<string, ReturnType<Manifests>>();
  const unwanted = run.request.skipChecks.includes('image');
  return (image) => {
    const inEcr = parseEcrImage(image);
    if (inEcr && !unwanted && !known.has(image)) known.set(image, run.bonus(run.brief.image(inEcr)));
    return known.get(image);
  };
}

async function checkTarget(
  { definition, revision }: Target,
  manifests: Manifests,
  onFargate: boolean,
  startsTasks: boolean,
) {
  if (!definition) return { image: UNREADABLE };
  const platform = platformOf(definition, onFargate);
  const findings = await Promise.all(
    (definition.containerDefinitions ?? []).map((container) => checkImage(container, manifests, platform)),
  );
  // At a count of 0 nothing is pulled, which is how a service is often made before its first image.
  const soften = (finding: Finding) =>
    finding?.status === 'failed' && !startsTasks ? warned(finding.message ?? '') : finding;
  return {
    image: soften(worst(findings.map(({ image }) => image))),
    architecture: soften(worst(findings.map(({ architecture }) => architecture))),
    'fargate-size': revision ? undefined : checkFargateSize(definition),
  };
}

async function checkImage(
  { name = '', image = '' }: ContainerDefinition,
  manifests: Manifests,
  platform: string | undefined,
): Promise<{ image?: Finding; architecture?: Finding }> {
  const answer = await manifests(image);
  if (!answer) return {};
  if (answer.error) {
    return { image: { status: 'skipped', message: answer.error.inShort } };
  }
  if (!answer.value) {
    return {
      image: failed(
        `ECR does not have ${image}, the image of container "${name}". Check the tag, and that the push has finished.`,
      ),
    };
  }
  const { platforms } = answer.value;
  if (!platforms || !platform) return { image: PASSED };
  const mismatch = `${image} is built for ${series(platforms)}, but the task runs on ${platform}. Build it for that too, or set "runtime-platform".`;
  return { image: PASSED, architecture: platforms.includes(platform) ? PASSED : failed(mismatch) };
}

function worst(findings: Finding[]): Finding {
  const failures = findings.flatMap((finding) =>
    finding?.status === 'failed' ? (finding.message ?? '') : [],
  );
  if (failures.length > 0) return failed(failures.join(' '));
  return findings.find((finding) => finding?.status === 'skipped') ?? findings.find(Boolean);
}
