import { clientError, invalid, lastPart } from './errors.js';

const range = (from, to, step) =>
  Array.from({ length: (to - from) / step + 1 }, (_, index) => from + index * step);
const FARGATE_MEMORY = {
  256: [512, 1024, 2048],
  512: range(1024, 4096, 1024),
  1024: range(2048, 8192, 1024),
  2048: range(4096, 16384, 1024),
  4096: range(8192, 30720, 1024),
  8192: range(16384, 61440, 4096),
  16384: range(32768, 122880, 8192),
  32768: [61440, 122880, 249856],
};

const inUnits = (size) => (/vcpu|gb/i.test(size) ? String(parseFloat(size) * 1024) : size && String(size));

const roleArn = (role) => (role.startsWith('arn:') ? role : `arn:aws:iam::111122223333:role/${role}`);

export class TaskDefinitions {
  families = new Map();
  busyUntil = new Map();
  /** How long one registration keeps others out of its family. */
  lockMs = 0;

  constructor(readonly sim) {}

  register({ tags, ...given }) {
    const definition = { ...given, cpu: inUnits(given.cpu), memory: inUnits(given.memory) };
    this.validate(given, definition, tags);
    const { family, networkMode } = definition;
    if (this.sim.now < this.busyUntil.get(family)) {
      throw clientError('Too many concurrent attempts to create a new revision of the specified family.');
    }
    this.busyUntil.set(family, this.sim.now + this.lockMs);
    const revisions = this.families.get(family) ?? [];
    const revision = revisions.length + 1;
    const taskDefinition = {
      placementConstraints: [],
      ...definition,
      ...(definition.taskRoleArn && { taskRoleArn: roleArn(definition.taskRoleArn) }),
      ...(definition.executionRoleArn && { executionRoleArn: roleArn(definition.executionRoleArn) }),
      volumes: (definition.volumes ?? []).map((volume) =>
        Object.keys(volume).length > 1 ? volume : { ...volume, host: {} },
      ),
      containerDefinitions: definition.containerDefinitions.map((container) =>
        this.filledIn(container, networkMode),
      ),
      taskDefinitionArn: this.sim.arn(`task-definition/${family}:${revision}`),
      revision,
      status: 'ACTIVE',
      compatibilities: networkMode === 'awsvpc' ? ['EC2', 'FARGATE'] : ['EC2'],
      requiresAttributes: [{ name: 'com.amazonaws.ecs.capability.docker-remote-api.1.18' }],
      registeredAt: new Date(this.sim.now),
      registeredBy: 'arn:aws:sts::111122223333:assumed-role/deploy/run',
    };
    this.families.set(family, [...revisions, { taskDefinition, tags: tags ?? [] }]);
    return { taskDefinition, tags };
  }

  validate(given, { family, containerDefinitions: containers, cpu, memory, ...rest }, tags) {
    const { questions } = this.sim;
    const size = JSON.stringify(given).length;
    if (size > 65536) throw clientError(`Actual length: '${size}'. Max allowed length is '65536' bytes.`);
    if (!/^[\w-]{1,255}$/.test(family ?? '')) throw clientError('Family contains invalid characters.');
    if (!containers?.length || containers.length > 10) {
      throw clientError('A task definition has 1 to 10 containers.');
    }
    if (tags?.length === 0) throw clientError('Tags can not be empty.');
    if (tags?.length > 50) throw invalid(this.sim.unsure('Too many tags.'));
    const { sizeInGiB } = rest.ephemeralStorage ?? {};
    if (sizeInGiB < 21 || sizeInGiB > 200) throw clientError('EphemeralStorage size must be 21 to 200.');
    if (tags?.some(({ key }) => /^aws:/i.test(key))) {
      throw invalid(this.sim.unsure('The aws: prefix is reserved.'));
    }
    if (containers.every(({ essential }) => essential === false)) {
      throw clientError('No container is essential.');
    }
    for (const container of containers) {
      const { name, image, environment = [], secrets = [] } = container;
      if (!/^[\w-]{1,255}$/.test(name ?? '')) {
        throw clientError('Container.name contains invalid characters.');
      }
      if (!image || /[\s<>{}$]/.test(image)) {
        throw clientError('Container.image contains invalid characters.');
      }
      if (!memory && !container.memory && !container.memoryReservation) {
        throw clientError(
          `Invalid setting for container '${name}'. At least one of 'memory' or 'memoryReservation' must be specified.`,
        );
      }
      const isMapped = container.portMappings?.some(
        (port) => port.hostPort && port.hostPort !== port.containerPort,
      );
      if (isMapped && rest.networkMode === 'awsvpc') {
        throw clientError(
          'When networkMode=awsvpc, the host ports and container ports in port mappings must match.',
        );
      }
      const names = environment.map((variable) => variable.name);
      if (secrets.some((secret) => names.includes(secret.name))) {
        throw clientError('The secret name must be unique.');
      }
      const strings = [given.cpu, given.memory, ...environment.map(({ value }) => value)];
      const numbers = [
        container.cpu,
        container.memory,
        ...(container.portMappings ?? []).map((p) => p.containerPort),
      ];
      if (
        numbers.some((value) => typeof value === 'string') ||
        (questions.refusesNumbersForStrings && strings.some((value) => typeof value === 'number'))
      ) {
        throw invalid('A value has the wrong type.');
      }
    }
    if (!rest.requiresCompatibilities?.includes('FARGATE')) return;
    if (rest.networkMode !== 'awsvpc') throw clientError("Fargate only supports network mode 'awsvpc'.");
    if (!FARGATE_MEMORY[cpu]?.includes(Number(memory))) {
      throw clientError(`No Fargate configuration exists for given values: ${cpu} CPU, ${memory} memory.`);
    }
  }

  filledIn(container, networkMode) {
    const samePort = networkMode === 'awsvpc' || networkMode === 'host';
    return {
      cpu: 0,
      essential: true,
      mountPoints: [],
      volumesFrom: [],
      systemControls: [],
      ...(container.firelensConfiguration && { user: '0' }),
      ...container,
      // ECS returns these in an order of its own.
      environment: (container.environment ?? []).toReversed(),
      portMappings: (container.portMappings ?? []).map((port) => ({
        protocol: 'tcp',
        hostPort: samePort ? port.containerPort : 0,
        ...port,
      })),
      ...(container.healthCheck && {
        healthCheck: { interval: 30, timeout: 5, retries: 3, ...container.healthCheck },
      }),
    };
  }

  /** A bare family means its newest ACTIVE revision. */
  find(reference) {
    const [family, revision] = lastPart(reference).split(':');
    const revisions = this.families.get(family) ?? [];
    return revision
      ? revisions[revision - 1]
      : revisions.findLast(({ taskDefinition }) => taskDefinition.status === 'ACTIVE');
  }

  usable(reference) {
    const found = this.find(reference)?.taskDefinition;
    if (!found) throw clientError('TaskDefinition not found.');
    if (found.status !== 'ACTIVE') throw clientError('TaskDefinition is inactive');
    return found;
  }

  describe({ taskDefinition, include = [] }) {
    const found = this.find(taskDefinition);
    if (!found) throw clientError('Unable to describe task definition.');
    return include.includes('TAGS') ? found : { taskDefinition: found.taskDefinition };
  }

  deregister(reference) {
    Object.assign(this.find(reference).taskDefinition, {
      status: 'INACTIVE',
      deregisteredAt: new Date(this.sim.now),
    });
  }
}
