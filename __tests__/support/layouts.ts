import { container, REGISTRY, TARGET_GROUP } from './samples.js';
import { World } from './world.js';

export const ASKS = 'asks';
const TAG = { 'image-tag': 'v2' };
const VARIABLE = { 'environment-variables': 'A=1' };
const MIGRATION = { 'run-task-command': 'migrate' };
const ALL = { ...VARIABLE, ...MIGRATION };
const URI = { image: 'ECR/shop:v2' };
const AGENT = 'agent=public.ecr.aws/datadog/agent:7';

/**
 * [containers, inputs, what the user means, whether the run asks, a file's containers]. "*" marks the container behind
 * the load balancer, and "?" one that is not essential. What is meant is model-labelled: the containers that get a new
 * image, then "+" before each that gets the variable and "!" before the one that runs the command.
 */
// prettier-ignore
export const LAYOUTS = [
  ['*proxy=nginx:1.27 app=ECR/shop:v1', { ...TAG, ...ALL }, 'app +app !app'],
  ['*proxy=nginx:1.27 app=ECR/shop:v1', { ...TAG, ...ALL }, 'app +app !app', false, 'proxy=nginx:1.27 app=<IMAGE>'],
  ['*proxy=nginx:1.27 app=ECR/shop:v1', { ...URI, ...ALL }, 'app +app !app', false, 'proxy=nginx:1.27 app=<IMAGE>'],
  ['*proxy=nginx:1.27 app=ECR/shop:v1', TAG, 'app', false, 'proxy=nginx:1.27 app=nginx:latest'],
  ['*proxy=nginx:1.27 app=ECR/shop:v1', MIGRATION, '!app'],
  ['*proxy=nginx:1.27 app=ECR/shop:v1', VARIABLE, '+app', ASKS],
  ['*proxy=public.ecr.aws/nginx/nginx:stable app=ECR/shop:latest', TAG, 'app'],
  ['*proxy=envoyproxy/envoy:v1.31 app=ghcr.io/acme/shop:v1', TAG, 'app'],
  [`*proxy=traefik:3 app=ECR/shop:v1 ${AGENT} cache=redis:7`, { ...TAG, ...ALL }, 'app +app !app'],
  ['*proxy=ECR/docker-hub/library/caddy:2 app=ECR/shop:v1', TAG, 'app'],
  ['*proxy=varnish:7 front=httpd:2 app=ECR/shop:v1', TAG, 'app'],
  ['*proxy=nginx:1.27 app=wordpress:6.4', TAG, 'app'],
  ['*proxy=nginx:1.27 app=ECR/shop:v1 jobs=ECR/shop:v1', { ...TAG, ...VARIABLE }, 'app jobs +app +jobs'],
  ['*proxy=nginx:1.27 app=ECR/shop:v1 pool=edoburu/pgbouncer:1.23', TAG, 'app', ASKS],
  ['*proxy=nginx:1.27 ?app=ECR/shop:v1', TAG, 'app', ASKS],
  ['*proxy=ECR/proxy:v1 app=ECR/shop:v1', TAG, 'proxy app'],
  ['*proxy=ECR/proxy:v1 app=ECR/shop:v1', TAG, 'proxy app', false, 'proxy=<PROXY> app=<IMAGE>'],
  ['*proxy=ECR/proxy:v1 app=ECR/shop:v1', { ...TAG, ...MIGRATION }, 'proxy app !app', ASKS],
  ['*proxy=ECR/proxy:v1 app=ECR/shop:v1', { ...TAG, ...VARIABLE }, 'proxy app +app', ASKS],
  ['*proxy=ECR/proxy:v0 app=ECR/shop:v1', TAG, 'app', ASKS],
  ['*proxy=ECR/proxy:v0 app=ECR/shop:v1', { ...URI, ...ALL }, 'app +app !app'],
  ['*proxy=ECR/proxy:v0 app=ECR/shop:v1', { ...TAG, 'container-name': 'app', ...ALL }, 'app +app !app'],
  ['*proxy=ECR/proxy:latest app=ECR/shop:latest', TAG, 'app', ASKS],
  ['*proxy=ECR/nginx:1.27 app=ECR/shop:v1', TAG, 'app', ASKS],
  ['*proxy=ECR/shop:proxy-v1 app=ECR/shop:v1', URI, 'app', ASKS],
  ['*proxy=ECR/shop:proxy-v1 app=ECR/shop:v1', TAG, 'app', ASKS],
  ['*proxy=ECR/shop:proxy-v1 app=ECR/shop:v1', URI, 'app', ASKS, 'proxy=ECR/shop:latest app=ECR/shop:latest'],
  ['*proxy=quay.io/oauth2-proxy/oauth2-proxy:v7 app=ECR/shop:v1', TAG, 'app', ASKS],
  ['*app=ECR/shop:v1 cache=redis:7', { ...TAG, ...ALL }, 'app +app !app'],
  ['*app=ECR/shop:v1 pool=edoburu/pgbouncer:1.23', { ...TAG, ...ALL }, 'app +app !app'],
  ['*app=ECR/shop:v1 ?init=ECR/shop:v1', TAG, 'app init'],
  ['*app=ECR/shop:v1', TAG, 'app init', false, 'app=<IMAGE> ?init=<IMAGE>'],
  ['*app=ECR/shop:v1 ?init=ECR/migrate:v1', TAG, 'app init', ASKS],
  ['*app=ECR/shop:v1 ?init=ECR/config:v7', TAG, 'app'],
  ['*app=ECR/shop:v1 helper=ECR/helper:v7', TAG, 'app', ASKS],
  [`*app=ECR/shop:v1 ${AGENT}`, VARIABLE, '+app'],
  [`${AGENT} app=ECR/shop:v1`, { ...TAG, ...ALL }, 'app +app !app'],
  ['pool=edoburu/pgbouncer:1.23 app=ECR/shop:v1', TAG, 'app', ASKS],
  ['cache=redis:7 app=ECR/shop:v1', TAG, 'app'],
  ['*app=wordpress:6.4 helper=ECR/helper:v1', TAG, 'app', ASKS],
  ['*app=nginx:latest', TAG, 'app', false, 'app=ECR/shop:bootstrap'],
  [`*app=nginx:1.27 ${AGENT}`, TAG, 'app'],
].map(([containers, inputs, meant, asks, file]) => ({ containers, inputs, meant, asks, file }));

const inEcr = (text) => text.replaceAll('ECR/', `${REGISTRY}/`);

function containersOf(text) {
  return text.split(' ').map((entry) => {
    const [, mark, name, image] = /^([*?]?)(\w+)=(.*)/.exec(entry);
    return container(name, { image: inEcr(image), essential: mark !== '?' });
  });
}

/** A world whose service "web" has these containers. ECR has each of their repositories with the tag v2 too. */
export function worldOf(containers, { file = '', ...fields } = {}) {
  const world = new World({ wire: false });
  for (const [image, repository] of inEcr(`${containers} ${file}`).matchAll(/(\d{12}[^:]+):\S+/g)) {
    for (const one of [image, `${repository}:v2`]) world.sim.registry.push(one);
  }
  const containerName = /\*(\w+)/.exec(containers)?.[1];
  world.web = world.service('web', {
    definition: { containerDefinitions: containersOf(containers) },
    loadBalancers: containerName
      ? [{ targetGroupArn: TARGET_GROUP, containerName, containerPort: 3000 }]
      : [],
    ...fields,
  });
  return world;
}

/** Deploys to a layout, and says what happened in the form of what is meant. */
export async function tryLayout({ containers, inputs, file }) {
  const world = worldOf(containers, { file });
  const given = { ...inputs, ...(inputs.image && { image: inEcr(inputs.image) }) };
  if (file) {
    const { family, networkMode, cpu, memory } = world.registered('web');
    world.files.task = { family, networkMode, cpu, memory, containerDefinitions: containersOf(file) };
    given['task-definition'] = 'task';
  }
  const run = await world.writesOf(() => world.deploy(given));
  if (run.outcome === 'refused') return { run, happened: ASKS };
  const after = world.registered(world.web.fields.taskDefinition).containerDefinitions;
  const [task] = world.sim.sent('ecs:RunTask');
  const isStock = (image) => !inputs.image && !containers.includes('*app=nginx:1.27') && /^nginx/.test(image);
  const happened = [
    ...after.flatMap(({ name, image }) =>
      image.endsWith(':v2') ? name + (isStock(image) ? '(nginx)' : '') : [],
    ),
    ...after.flatMap(({ name, environment }) =>
      environment.some((one) => one.name === 'A') ? `+${name}` : [],
    ),
    ...(task ? [`!${task.overrides.containerOverrides[0].name}`] : []),
  ];
  return { run, happened: happened.join(' ') };
}
