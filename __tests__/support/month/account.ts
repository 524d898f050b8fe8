import { RECORDED_TIMING } from '../../simulator/settings.js';
import { container, REGISTRY } from '../samples.js';
import { World } from '../world.js';

export const AGENT = 'public.ecr.aws/datadog/agent:latest';
export const SHIPPER = 'registry.example/log-shipper:stable';
const PLACEHOLDER = 'nginx:latest';

const KINDS = {
  rolling: {},
  halfAtATime: { deploymentConfiguration: { minimumHealthyPercent: 50 } },
  unchecked: { loadBalancers: [] },
  stopsFirst: { loadBalancers: [], deploymentConfiguration: { minimumHealthyPercent: 0 } },
  blueGreen: { deploymentConfiguration: { strategy: 'BLUE_GREEN', bakeTimeInMinutes: 1 } },
  codeDeploy: { codeDeploy: { terminationMinutes: 1 } },
};

/** An untidy account. `dice` has chance(probability) and pick(...choices). */
export function drawAccount(seed, { chance, pick }) {
  const world = new World({
    seed,
    wire: false,
    timing: { step: 1000, ...(chance(0.3) && RECORDED_TIMING) },
    questions: {
      staleMs: pick(0, 0, 3000),
      staleFlips: chance(0.5),
      supersededState: pick('IN_PROGRESS', 'COMPLETED'),
      stateAfterStop: pick('FAILED', 'IN_PROGRESS'),
      stateDuringStages: pick('IN_PROGRESS', 'COMPLETED'),
      pinsAfterZero: chance(0.5),
    },
  });
  const { sim } = world;
  const tags = pick(
    'commit',
    'commit',
    'commit',
    'commit',
    'hash',
    'hash',
    'latest',
    'latest',
    'latest',
    'prod-eu1',
  );
  const account = {
    ...{ world, tags, tagMoves: !['commit', 'hash'].includes(tags) },
    inEcr: chance(0.7),
    oneRepository: tags !== 'hash' && chance(0.6),
  };
  const registry = account.inEcr ? REGISTRY : 'ghcr.io/example';
  const repositoryOf = (name) => `${registry}/${account.oneRepository ? 'store' : name}`;
  /** The image of a build, which is a number. */
  account.imageOf = (name, build) => {
    const fixed = { commit: `c0ffee${100 + build}`, hash: `a${name.charCodeAt(1)}f${1000 + build}` };
    return `${repositoryOf(name)}:${fixed[tags] ?? tags}`;
  };

  account.services = ['web', 'worker', 'api', 'cron'].slice(0, pick(1, 2, 2, 3, 4)).map((name, index) => {
    // CodeDeploy records no digests, so a team that uses it needs a tag for each build.
    const kind = pick(
      'rolling',
      ...Object.keys(KINDS).filter((one) => one !== 'codeDeploy' || !account.tagMoves),
    );
    const hasPlaceholder = chance(0.1);
    const image = hasPlaceholder ? PLACEHOLDER : account.imageOf(name, 0);
    if (!hasPlaceholder && !sim.registry.resolve(image)) sim.registry.push(image);
    const app = container('app', { image });
    const sidecar = pick(
      undefined,
      { name: 'agent', image: AGENT },
      { name: 'logs', image: SHIPPER, essential: false },
    );
    const deploymentCircuitBreaker = { enable: chance(0.4), rollback: chance(0.7) };
    const service = world.service(name, {
      ...KINDS[kind],
      desiredCount: hasPlaceholder || (index > 0 && chance(0.15)) ? 0 : pick(1, 2),
      deploymentConfiguration: { deploymentCircuitBreaker, ...KINDS[kind].deploymentConfiguration },
      definition: { containerDefinitions: pick([app, sidecar], [sidecar, app]).filter(Boolean) },
    });
    // Older than the 90 days that ECS keeps records for.
    if (chance(0.2)) service.history[0].createdAt -= 100 * 86_400_000;
    return Object.assign(service, { kind, hasPlaceholder });
  });
  return account;
}
