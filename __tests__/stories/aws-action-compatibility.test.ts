import { expect, test } from '@jest/globals';
import { OPTION_NAMES, OPTIONS } from '../../src/options/table.js';
import { APP, container, definition } from '../support/samples.js';
import { worldWith } from '../support/world.js';

const VOLUME = { roleArn: 'arn:aws:iam::111122223333:role/volumes', sizeInGiB: 30, volumeType: 'gp3' };

const RELEASE = {
  'task-definition': 'task.json',
  cluster: 'prod',
  service: 'web',
  'desired-count': '3',
  'force-new-deployment': 'false',
  'wait-for-service-stability': 'true',
  'wait-for-minutes': '10',
  'wait-max-delay-seconds': '15',
  'max-retries': '5',
  'keep-null-value-keys': 'tag,command',
  'enable-ecs-managed-tags': 'true',
  'propagate-tags': 'SERVICE',
  'service-managed-ebs-volume-name': 'data',
  'service-managed-ebs-volume': JSON.stringify(VOLUME),
  'run-task': 'true',
  'wait-for-task-stopped': 'true',
  'run-task-container-overrides':
    '[{"name": "app", "command": ["migrate"], "environment": [{"name": "STEP", "value": "1"}]}]',
  'run-task-subnets': 'subnet-7,subnet-8',
  'run-task-security-groups': 'sg-9',
  'run-task-assign-public-IP': 'ENABLED',
  'run-task-launch-type': 'FARGATE',
  'run-task-capacity-provider-strategy': '[{"capacityProvider": "FARGATE_SPOT", "weight": 1}]',
  'run-task-started-by': 'release-workflow',
  'run-task-tags': '[{"key": "purpose", "value": "migration"}]',
  'run-task-managed-ebs-volume-name': 'data',
  'run-task-managed-ebs-volume': JSON.stringify(VOLUME),
};

const BLUE_GREEN = {
  'codedeploy-appspec': 'deploy/appspec.json',
  'codedeploy-application': 'shop',
  'codedeploy-deployment-group': 'shop-web',
  'codedeploy-deployment-description': 'x'.repeat(600),
  'codedeploy-deployment-config': 'CodeDeployDefault.ECSAllAtOnce',
};

test("the workflows below use every input that AWS's action has", () => {
  expect(Object.keys({ ...RELEASE, ...BLUE_GREEN }).sort()).toEqual(
    OPTION_NAMES.filter((name) => OPTIONS[name].aws).sort(),
  );
});

test('a release with a task and volumes means what it meant there', async () => {
  const world = worldWith();
  world.files['task.json'] = definition('web', { volumes: [{ name: 'data', configuredAtLaunch: true }] });
  const { outcome, outputs } = await world.deploy(RELEASE);
  const shared = {
    cluster: 'prod',
    taskDefinition: outputs['task-definition-arn'],
    enableECSManagedTags: true,
    volumeConfigurations: [{ name: 'data', managedEBSVolume: VOLUME }],
  };
  expect(outcome).toBe('succeeded');
  expect(world.sim.sent('ecs:UpdateService')).toEqual([
    { ...shared, service: 'web', desiredCount: 3, propagateTags: 'SERVICE' },
  ]);
  expect(world.sim.sent('ecs:RunTask')).toEqual([
    {
      ...shared,
      clientToken: expect.any(String),
      platformVersion: '1.4.0',
      startedBy: 'release-workflow',
      capacityProviderStrategy: [{ capacityProvider: 'FARGATE_SPOT', weight: 1 }],
      tags: [{ key: 'purpose', value: 'migration' }],
      overrides: { containerOverrides: JSON.parse(RELEASE['run-task-container-overrides']) },
      networkConfiguration: {
        awsvpcConfiguration: {
          subnets: ['subnet-7', 'subnet-8'],
          securityGroups: ['sg-9'],
          assignPublicIp: 'ENABLED',
        },
      },
    },
  ]);
});

test('so does a CodeDeploy release', async () => {
  const world = worldWith({ codeDeploy: { application: 'shop', name: 'shop-web' } });
  const Properties = {
    TaskDefinition: 'anything',
    LoadBalancerInfo: { ContainerName: 'app', ContainerPort: 3000 },
  };
  world.files['deploy/appspec.json'] = {
    version: 0,
    Resources: [{ TargetService: { Type: 'AWS::ECS::Service', Properties } }],
  };
  expect((await world.deploy(BLUE_GREEN)).outcome).toBe('succeeded');
  expect(world.sim.sent('codedeploy:CreateDeployment')).toMatchObject([
    {
      applicationName: 'shop',
      deploymentGroupName: 'shop-web',
      deploymentConfigName: 'CodeDeployDefault.ECSAllAtOnce',
      description: `${'x'.repeat(511)}…`,
    },
  ]);
});

test("the file that AWS's render action writes deploys, with only the image changed", async () => {
  const world = worldWith();
  world.push('v2');
  // That action saves what it described, read-only fields and all, to an absolute path in the runner's temporary folder.
  const path = '/home/runner/work/_temp/task-definition--1712-abc-.json';
  const { taskDefinition } = world.sim.taskDefinitions.find('web:1');
  world.files[path] = {
    ...taskDefinition,
    containerDefinitions: [{ ...taskDefinition.containerDefinitions[0], image: `${APP}:v2` }],
  };
  const run = await world.deploy({ 'task-definition': path });
  expect([run.outcome, run.first.changes.map((change) => change.path)]).toEqual([
    'succeeded',
    ['containerDefinitions[app].image'],
  ]);
  expect(run.log).not.toContain('Warning');
});

test('a task that is not waited for, with no command, is judged on nothing and holds nothing up', async () => {
  const world = worldWith({
    definition: { containerDefinitions: [container('app'), container('agent', { portMappings: [] })] },
  });
  world.sim.oneOff = { exitCode: 1 };
  const run = await world.deploy({
    'run-task': true,
    'wait-for-task-stopped': false,
    'run-task-tags': '[]',
    'run-task-managed-ebs-volume': '{}',
  });
  expect([run.outcome, run.result.task.outcome]).toEqual(['succeeded', 'started']);
});
