import { createHash } from 'node:crypto';
import type { CreateDeploymentInput, ECSTarget } from '@aws-sdk/client-codedeploy';
import type { Service } from '@aws-sdk/client-ecs';
import { attempt } from '../../../model/errors.js';
import { codeDeployUrl } from '../../../model/links.js';
import type { Baseline, CodeDeployPlan } from '../../../model/plan.js';
import type { Reader } from '../../../model/ports.js';
import type { Followed, Snapshot } from '../../../model/verdict.js';
import { appSpecOf, renderAppSpec } from './appspec.js';
import { judgeCodeDeploy, taskSetOf } from './verdict.js';
import { isEmpty, keepingTasks } from '../../changes/service-settings.js';
import { alreadyActive, stopDeploymentCommand } from './plan.js';
import type { WritingRun } from '../../session/session.js';
import { NotStarted, type Controller, type Order, type Started } from '../controller.js';

/** Lifecycle events are only shown, so they are read less often than the status. */
const TARGET_EVERY_MS = 4000;

export class CodeDeployController implements Controller {
  readonly name = 'codedeploy';
  readonly title = 'CodeDeploy';
  readonly judge = judgeCodeDeploy;
  updated?: Service;
  private lastDeploymentId?: string;
  private readonly taskSetIds = new Map<string, string | undefined>();
  private target: { value?: ECSTarget; nextReadAt: number } = { nextReadAt: 0 };

  constructor(
    private readonly serviceName: string,
    private readonly plan: CodeDeployPlan,
    private readonly baseline: Baseline,
  ) {
    this.lastDeploymentId = plan.lastDeploymentId;
  }

  async start(
    run: WritingRun,
    { before, revision, settings, startsDeployment, goingBack }: Order,
  ): Promise<Started | undefined> {
    const update = keepingTasks(settings);
    if (!isEmpty(update)) {
      this.updated = await run.write.updateService({ service: this.serviceName, ...update });
    }
    if (!startsDeployment) return undefined;

    const { applicationName, deploymentGroupName, appSpec } = this.plan;
    const properties = goingBack ? appSpecOf(this.baseline.service).properties : appSpec.properties;
    const content = renderAppSpec({ ...appSpec, properties }, revision);
    const input: CreateDeploymentInput = {
      applicationName,
      deploymentGroupName,
      description: goingBack ? 'Rollback by ecs-rollout' : run.request.codeDeploy.description,
      deploymentConfigName: goingBack ? 'CodeDeployDefault.ECSAllAtOnce' : run.request.codeDeploy.config,
      revision: {
        revisionType: 'AppSpecContent',
        appSpecContent: { content, sha256: createHash('sha256').update(content).digest('hex') },
      },
    };
    const id = await this.create(run, input);
    this.lastDeploymentId = id;
    const newest = Math.max(
      0,
      ...[...(before.taskSets ?? []), ...(before.events ?? [])].map(({ createdAt }) => Number(createdAt)),
    );
    const followed = { id, since: new Date(newest + 1) };
    return { followed, service: this.updated ?? before, revision, url: codeDeployUrl(run.region, id) };
  }

  /** CreateDeployment has no client token, but a group takes one deployment at a time, so a repeat cannot double it. */
  private async create(run: WritingRun, input: CreateDeploymentInput): Promise<string> {
    const late = run.pastCancel;
    let replyWasLost = false as boolean;
    const ifOurs = async (id: string | undefined) => {
      if (!id || id === this.lastDeploymentId) return undefined;
      const { value } = await attempt(late.read.codeDeployment(id));
      return value?.revision?.appSpecContent?.sha256 === input.revision?.appSpecContent?.sha256
        ? id
        : undefined;
    };
    const { value: id, error } = await attempt(
      run.write.createCodeDeployment(input, async () => {
        replyWasLost = true;
        return ifOurs(await this.lastAttempted(late, late.read));
      }),
    );
    if (!error) return id;
    const active =
      error.code === 'DeploymentLimitExceededException'
        ? /\bd-[A-Z0-9]+/.exec(error.message)?.[0]
        : undefined;
    if (!active) throw error;
    if (replyWasLost && (await ifOurs(active))) return active;
    throw new NotStarted(`Service ${alreadyActive(run, this.serviceName, active)}`, false);
  }

  async snapshot(
    run: WritingRun,
    read: Reader,
    followed: Followed,
    service: Service | undefined,
  ): Promise<Snapshot> {
    const deployment = await read.codeDeployment(followed.id);
    // CreateDeployment returns no time, so the start was only a lower bound until now.
    if (deployment.createTime) followed.since = deployment.createTime;
    const rollbackId = deployment.rollbackInfo?.rollbackDeploymentId;
    if (rollbackId) {
      return { service, codeDeploy: { deployment, rollback: await read.codeDeployment(rollbackId) } };
    }
    if (run.clock.now() >= this.target.nextReadAt) {
      const { value, error } = await run.bonus(read.codeDeployTarget(followed.id, this.serviceName));
      this.target = {
        value,
        nextReadAt: error?.fault === 'denied' ? Infinity : run.clock.now() + TARGET_EVERY_MS,
      };
    }
    return { service, codeDeploy: { deployment, target: this.target.value } };
  }

  /** Remembered, since a failed deployment's task set is deleted while its stopped tasks still tell why. */
  taskGroup(followed: Followed, service: Service): string | undefined {
    const id = taskSetOf(followed, service)?.id ?? this.taskSetIds.get(followed.id);
    this.taskSetIds.set(followed.id, id);
    return id;
  }

  async stop(run: WritingRun, { id }: Followed): Promise<boolean> {
    return !(await run.bonus(run.write.stopCodeDeployment(id))).error;
  }

  stopCommand({ region }: WritingRun, { id }: Followed): Promise<string> {
    return Promise.resolve(stopDeploymentCommand(region, id));
  }

  async hasNewerDeployment(run: WritingRun, { id }: Followed): Promise<boolean> {
    return ((await this.lastAttempted(run, run.brief)) ?? id) !== id;
  }

  private async lastAttempted(run: WritingRun, read: Reader): Promise<string | undefined> {
    const { value } = await run.bonus(
      read.deploymentGroup(this.plan.applicationName, this.plan.deploymentGroupName),
    );
    return value?.lastAttemptedDeployment?.deploymentId;
  }
}
