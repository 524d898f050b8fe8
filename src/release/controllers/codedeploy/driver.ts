import type { CreateDeploymentInput } from '@aws-sdk/client-codedeploy';
import { createHash } from 'node:crypto';
import { attempt } from '../../../model/errors.js';
import { inPlaceSettings, isEmpty, onlyChanged } from '../../definition/service-settings.js';
import type { WriteSession } from '../../session/session.js';
import type { Driver } from '../controller.js';
import { appSpecFor, appSpecOf, renderAppSpec } from './appspec.js';
import { alreadyActive, type DeploymentGroup } from './deployment-group.js';

export function codeDeployDriver(group: DeploymentGroup): Driver {
  const { applicationName, deploymentGroupName, inputs } = group;
  let lastCreatedId: string | undefined;

  /** CreateDeployment has no client token, but a group takes one deployment at a time, so a repeat cannot double it. */
  async function create(
    session: WriteSession,
    input: CreateDeploymentInput,
  ): Promise<{ id: string; ours: boolean }> {
    const grace = session.gracePeriod;
    const earlierId = lastCreatedId ?? group.info?.lastAttemptedDeployment?.deploymentId;
    let replyWasLost = false as boolean;
    const isOurs = async (id: string | undefined) => {
      if (!id || id === earlierId) return false;
      const { value } = await grace.ask((aws) => aws.codeDeployment(id));
      return value?.revision?.appSpecContent?.sha256 === input.revision?.appSpecContent?.sha256;
    };
    const { value: id, error } = await attempt(
      session.write.createCodeDeployment(input, async () => {
        replyWasLost = true;
        const last = await group.lastAttemptedId(grace);
        return { found: (await isOurs(last)) ? last : undefined };
      }),
    );
    if (!error) return { id, ours: true };
    const active =
      error.code === 'DeploymentLimitExceededException' && /\bd-[A-Z0-9]+/.exec(error.message)?.[0];
    if (!active) throw error;
    return { id: active, ours: replyWasLost && (await isOurs(active)) };
  }

  return {
    async start(session, { before, revision, settings, startsDeployment, restoring }) {
      // A rollback sends its settings even if they look right, since that read may be stale.
      const update = inPlaceSettings(restoring ? settings : onlyChanged(before, settings));
      const service = isEmpty(update)
        ? before
        : await session.write.updateService({ service: group.service, ...update });
      if (!startsDeployment) return { state: 'no-deployment' };

      const appSpec = appSpecFor(before, await inputs.appSpec(), settings);
      const content = renderAppSpec(restoring ? { ...appSpec, ...appSpecOf(restoring) } : appSpec, revision);
      const { id, ours } = await create(session, {
        applicationName,
        deploymentGroupName,
        description: restoring ? 'Rollback by ecs-rollout' : inputs.description,
        deploymentConfigName: restoring ? 'CodeDeployDefault.ECSAllAtOnce' : inputs.config,
        revision: {
          revisionType: 'AppSpecContent',
          appSpecContent: { content, sha256: createHash('sha256').update(content).digest('hex') },
        },
      });
      if (!ours) {
        return {
          state: 'not-started',
          message: `"${group.service}" ${await alreadyActive(session, group, id)}`,
          mayHaveLanded: false,
        };
      }
      lastCreatedId = id;
      const times = [...(before.taskSets ?? []), ...(before.events ?? [])].map(({ createdAt }) =>
        Number(createdAt),
      );
      return {
        state: 'started',
        ref: { kind: 'deploying', id, since: new Date(Math.max(0, ...times) + 1) },
        service,
        revision,
      };
    },

    canSupersede: false,
    continue: (session, { id }, wait) =>
      session.write.continueCodeDeployment(id, wait === 'READY_WAIT' ? wait : 'TERMINATION_WAIT'),

    async stop(session, { id }) {
      const { error } = await session.hurried.ask(() => session.write.stopCodeDeployment(id));
      if (!error || error.fault === 'denied') return !error;
      // A refusal can mean that an earlier attempt landed, or that CodeDeploy is rolling back by itself.
      const { value } = await session.ask((aws) => aws.codeDeployment(id));
      return value?.rollbackInfo?.rollbackDeploymentId !== undefined;
    },
  };
}
