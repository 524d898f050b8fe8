import { randomUUID } from 'node:crypto';
import { attempt } from '../model/errors.js';
import type { Journal, LookUp, Writer } from '../model/ports.js';
import { explainAwsError } from './errors.js';
import { redact } from './redact.js';
import type { Call } from './retry.js';

export function writes(send: Call, cluster: string, journal: Journal): Writer {
  const call: Call = async (action, input, options) => {
    const { value, error } = await attempt(send(action, input, options));
    if (!error) return value;
    // Only these hold variables and commands.
    const quotes = error.fault === 'rejected' && /Register|RunTask|UpdateService/.test(action);
    if (quotes) error.message = redact(error.message, input);
    throw error;
  };
  return {
    async register(definition, lookUp) {
      const reply = await call('ecs:RegisterTaskDefinition', definition, {
        lookUp: asReply(lookUp, (taskDefinitionArn) => ({ taskDefinition: { taskDefinitionArn } })),
      });
      const arn = present('ecs:RegisterTaskDefinition', reply.taskDefinition?.taskDefinitionArn);
      journal.registered.push({ arn, definition });
      return arn;
    },

    async updateService(update, { lookUp, retryIf } = {}) {
      const options = { lookUp: lookUp && asReply(lookUp, (service) => ({ service })), retryIf };
      const reply = await call('ecs:UpdateService', { cluster, ...update }, options);
      const service = present('ecs:UpdateService', reply.service);
      journal.updated.set(update.service ?? '', service);
      return service;
    },

    async stopServiceDeployment(serviceDeploymentArn) {
      await call('ecs:StopServiceDeployment', { serviceDeploymentArn, stopType: 'ROLLBACK' });
    },

    async continueServiceDeployment(serviceDeploymentArn, hookId) {
      await call('ecs:ContinueServiceDeployment', { serviceDeploymentArn, hookId, action: 'CONTINUE' });
    },

    async continueCodeDeployment(deploymentId, deploymentWaitType) {
      await call('codedeploy:ContinueDeployment', { deploymentId, deploymentWaitType });
    },

    // Every attempt carries the same token, so a retry can never run a migration twice.
    runTask: (request) => call('ecs:RunTask', { cluster, ...request, clientToken: randomUUID() }),

    async createCodeDeployment(input, lookUp) {
      const reply = await call('codedeploy:CreateDeployment', input, {
        lookUp: asReply(lookUp, (deploymentId) => ({ deploymentId })),
      });
      return present('codedeploy:CreateDeployment', reply.deploymentId);
    },

    async stopCodeDeployment(deploymentId) {
      await call('codedeploy:StopDeployment', { deploymentId, autoRollbackEnabled: true });
    },
  };
}

function asReply<T, Reply>(lookUp: LookUp<T>, wrap: (found: T) => Reply): LookUp<Reply> {
  return async () => {
    const { found, doubt } = await lookUp();
    return { found: found === undefined ? undefined : wrap(found), doubt };
  };
}

function present<T>(action: string, value: T | undefined): T {
  if (value === undefined) throw explainAwsError(action, new Error('the reply was empty'));
  return value;
}
