import { isSuccess } from '../../src/model/report.js';
import { policyFor } from '../../src/terminal/policy/policy.js';
import { FAILURES } from '../simulator/failures.js';
import { runTask } from '../simulator/task-api.js';
import { withRoles } from '../support/roles.js';
import { parse } from '../support/parsing.js';
import { addService, APP, container, NETWORK, TARGET_GROUP } from '../support/samples.js';
import { World } from '../support/world.js';
import { DRAIN_SECONDS, FIRST_TAGS, firstTagOf, inRepository, SERVICES } from './services.js';

const NAME = 'ecs-rollout-test-00000000';

export const BEHAVIOURS = {
  healthy: {},
  unhealthy: { fails: { ...FAILURES.containerCheck, afterMs: 120_000 } },
  exits: { fails: { ...FAILURES.crash, livesMs: 15_000 } },
};

const asInTheApi = (fields) =>
  JSON.parse(
    JSON.stringify(fields).replace(/"[A-Z]\w+":/g, (key) => key.replace(/\w/, (c) => c.toLowerCase())),
  );

/** Gives a simulator what the stack holds, and the calls that only an account's owner makes. */
export function furnish(sim, repository) {
  for (const tag of FIRST_TAGS) sim.registry.push(`${repository}:${tag}`);
  for (const [name, { count = 1, groups, healthCheck, deployment = {} }] of Object.entries(SERVICES)) {
    const app = container('app', {
      image: `${repository}:${firstTagOf(name)}`,
      healthCheck: healthCheck && { command: ['CMD', 'true'] },
    });
    const balancer = { targetGroupArn: TARGET_GROUP + name, containerName: 'app', containerPort: 3000 };
    if (groups > 1) balancer.advancedConfiguration = { alternateTargetGroupArn: `${TARGET_GROUP}-alternate` };
    addService(sim, name, {
      desiredCount: count,
      deploymentConfiguration: asInTheApi(deployment),
      loadBalancers: groups ? [balancer] : [],
      definition: { containerDefinitions: [app] },
    });
  }
  const weekly = { ScheduleExpression: 'rate(7 days)' };
  sim.schedules.addRule(`${sim.cluster}-rule`, 'timed:1');
  sim.schedules.addSchedule(`${sim.cluster}-dated`, 'timed:1', { ...weekly, StartDate: new Date(sim.now) });
  sim.schedules.addSchedule(`${sim.cluster}-undated`, 'timed:1', weekly);
  const startJob = (schedule) => {
    runTask(sim, { taskDefinition: 'timed', networkConfiguration: NETWORK });
    sim.oneOffTasks.at(-1).group = schedule.split('-').at(-1);
  };
  ['dated', 'undated'].forEach(startJob);

  const call = sim.call.bind(sim);
  sim.call = (action, input, region) => {
    sim.advance();
    sim.schedules.started.splice(0).forEach(startJob);
    if (action === 'ecs:StopTask') {
      sim.tasks.get(input.task).stop({ stopCode: 'UserInitiated' });
      return {};
    }
    if (action === 'ecs:DeregisterTaskDefinition') {
      sim.taskDefinitions.deregister(input.taskDefinition);
      return {};
    }
    const script = /echo (\w+); exit (\d+)/.exec(JSON.stringify(input.overrides));
    if (script) sim.oneOff = { log: [script[1]], exitCode: Number(script[2]) };
    // The stack's families begin with its name, and the simulator's do not.
    return call(
      action,
      action === 'ecs:ListTasks' && input.family
        ? { ...input, family: input.family.split('-').at(-1) }
        : input,
      region,
    );
  };
}

/** The product in this process and on the fake clock, so that an hour takes a second. */
export function simulatedAccount(questions) {
  const world = new World({ wire: false, cluster: NAME, questions, timing: { drain: DRAIN_SECONDS * 1000 } });
  const { sim } = world;
  furnish(sim, APP);
  const call = sim.call;
  const replies = [];
  sim.call = (action, input, region) => {
    const keep = (body) => replies.push({ operation: action.split(':')[1], at: sim.now, body });
    try {
      const body = call(action, input, region);
      keep(body);
      return body;
    } catch (error) {
      keep({ __type: error.type });
      throw error;
    }
  };
  return {
    name: NAME,
    push: async (tag, behaviour) => world.push(tag, BEHAVIOURS[behaviour]),
    sleep: (seconds) => world.pass(seconds),
    async call(action, input) {
      sim.gate.policy = undefined;
      return call(action, input);
    },
    async run(given) {
      const inputs = { ...inRepository(given, APP), cluster: NAME, 'aws-region': sim.region };
      const texts = Object.fromEntries(Object.entries(inputs).map(([name, value]) => [name, String(value)]));
      sim.gate.policy = withRoles(policyFor((await parse(texts)).request));
      const start = replies.length;
      const { outcome, result, log } = await world.deploy(inputs);
      const code = isSuccess(outcome) ? 0 : outcome === 'refused' ? 2 : 1;
      return { code, result, log, replies: replies.slice(start) };
    },
  };
}
