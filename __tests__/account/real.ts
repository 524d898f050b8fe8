import { setTimeout as sleep } from 'node:timers/promises';
import { docker, printedPolicy, runCommand } from './programs.js';
import { FIRST_TAGS, inRepository } from './services.js';
import { apply } from './stack.js';
import { POLICY, template } from './template.js';

/** Creates the stack, with a role for each of `commands`, and returns the account that scenarios run on. */
export async function realAccount({ aws, identity, region, name, commands, env, signal }) {
  const registry = `${identity.Account}.dkr.ecr.${region}.amazonaws.com`;
  const repository = `${registry}/${name}`;
  const complete = (inputs) => ({ ...inRepository(inputs, repository), cluster: name, 'aws-region': region });
  const where = { registryId: identity.Account, repositoryName: name };
  const images = docker(env, signal);

  async function call(action, input) {
    signal.throwIfAborted();
    return aws(action, input);
  }

  async function push(imageTag, behaviour) {
    await images.push(`${repository}:${imageTag}`, behaviour);
    const reply = await call('ecr:BatchGetImage', { ...where, imageIds: [{ imageTag }] });
    return reply.images[0].imageId.imageDigest;
  }

  // What can fail on this machine comes before anything is created.
  await images.pull();
  const policyOf = new Map();
  const roles = {
    TASK_ROLE: [],
    EXECUTION_ROLE: [`${name}-execution`],
    INFRASTRUCTURE_ROLE: [`${name}-balancer`],
    SCHEDULE_ROLE: [`${name}-jobs`],
  };
  for (const inputs of commands) {
    policyOf.set(JSON.stringify(inputs), await printedPolicy(complete(inputs), env, roles));
  }
  const policies = [...new Set(policyOf.values())];
  const stack = { name, region, repository, roles: policies.length, userId: identity.UserId };

  console.log('Creating the network, the load balancer and the roles.');
  await apply(aws, 'Create', name, template(stack), signal);
  // Now, so that IAM has the minutes that the services take in which to spread them.
  for (const [index, PolicyDocument] of policies.entries()) {
    await call('iam:PutRolePolicy', { RoleName: `${name}-${index}`, PolicyName: POLICY, PolicyDocument });
  }
  const [{ authorizationToken }] = (await call('ecr:GetAuthorizationToken')).authorizationData;
  await images.logIn(registry, atob(authorizationToken).replace('AWS:', ''));
  for (const tag of FIRST_TAGS) await push(tag, 'healthy');
  console.log('Creating the services and the schedules.');
  await apply(aws, 'Update', name, template(stack, new Date(Date.now() + 120_000)), signal);

  async function run(inputs) {
    const index = policies.indexOf(policyOf.get(JSON.stringify(inputs)));
    const RoleArn = `arn:${identity.Arn.split(':')[1]}:iam::${identity.Account}:role/${name}-${index}`;
    const { Credentials } = await call('sts:AssumeRole', { RoleArn, RoleSessionName: 'ecs-rollout' });
    const asRole = {
      // The SDK would prefer a profile to these keys.
      AWS_PROFILE: undefined,
      AWS_DEFAULT_PROFILE: undefined,
      AWS_CREDENTIAL_EXPIRATION: undefined,
      AWS_ACCESS_KEY_ID: Credentials.AccessKeyId,
      AWS_SECRET_ACCESS_KEY: Credentials.SecretAccessKey,
      AWS_SESSION_TOKEN: Credentials.SessionToken,
    };
    return runCommand(complete(inputs), { ...env, ...asRole }, signal);
  }

  return { name, call, push, run, sleep: (seconds) => sleep(seconds * 1000, undefined, { signal }) };
}
