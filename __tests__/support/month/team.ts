import { FAILURES } from '../../simulator/failures.js';
import { definition } from '../samples.js';
import { Ledger } from './ledger.js';

const names = (services) => services.map(({ name }) => name).join();

/** The people who work on an account, with their workflows. It keeps the story, and the promises that were broken. */
export class Team {
  story = [];
  broken = [];
  /** How each press of the rollback button ended, as [verdict, cause]. */
  presses = [];
  build = 0;
  /** The releases that have been run, as { build, services }. */
  workflows = [];

  constructor(account, dice) {
    Object.assign(this, account, dice, { sim: account.world.sim });
    this.ledger = new Ledger(this.sim, this.services);
    this.all = { service: names(this.services) };
  }

  promise(name, kept) {
    if (!kept) this.broken.push(name);
    if (!kept) this.story.push(`!!! ${name}`);
  }

  tell(text) {
    this.story.push(`\n### ${new Date(this.sim.now).toISOString()} ${text}`);
  }

  async run(inputs) {
    const run = await this.world.writesOf(() => this.world.deploy(inputs));
    this.story.push(`=== ${JSON.stringify(inputs)}\n${run.log}`);
    return { ...run, inputs, green: ['succeeded', 'unchanged'].includes(run.outcome) };
  }

  /** The scheduler runs for the first quarter of an hour, and for as long again at the end of a longer gap. */
  async pass(seconds) {
    for (let left = seconds, spent = 0; left > 0; left -= 15, spent += 15) {
      if (spent === 900 && left > 900) {
        this.world.clock.time += (left - 900) * 1000;
        this.sim.jump();
        left = 900;
      }
      this.world.clock.time += Math.min(left, 15) * 1000;
      this.sim.advance();
    }
  }

  push(services, behaviour) {
    this.build++;
    for (const image of new Set(services.map(({ name }) => this.imageOf(name, this.build)))) {
      this.ledger.builds.set(this.sim.registry.push(image, behaviour), this.build);
    }
  }

  /** One step's inputs for a build. On a moving tag in ECR, a forced deployment is all that it takes. */
  inputsFor(services, more, build = this.build) {
    const own = services.map((service) => {
      const isFirst = this.ledger.current(service).image.startsWith('nginx');
      const image =
        isFirst || !(this.tagMoves && this.inEcr) ? `app=${this.imageOf(service.name, build)}` : undefined;
      return [service.name, { image, 'desired-count': isFirst ? 2 : undefined }];
    });
    const given = own.filter(([, inputs]) => inputs.image);
    return {
      service: names(services),
      ...(given.length > 0 && { 'per-service': Object.fromEntries(given) }),
      ...more,
    };
  }

  isHealthy(digest) {
    return !this.sim.registry.images.get(digest).failure;
  }

  /** Whether the tasks that the service keeps are all of that digest, and can serve. */
  runs(service, digest) {
    const tasks = service.tasksOf(service.primary).filter((task) => task.wanted && task.running);
    return (
      tasks.length >= service.fields.desiredCount &&
      tasks.every((task) => task.digests.app === digest && !task.failure)
    );
  }

  /** A live version starts to crash, as when a migration that it cannot live with has run. */
  crash(digest) {
    this.sim.registry.images.get(digest).failure = FAILURES.crash;
    for (const task of this.services.flatMap(({ tasks }) => tasks)) {
      if (task.digests.app === digest) {
        Object.assign(task, { failure: { ...FAILURES.crash, container: 'app' }, failsAt: 0 });
      }
    }
  }

  /** Terraform registers a revision with its own first image, and deregisters the one that the service runs. */
  terraform(service) {
    const { taskDefinitions } = this.sim;
    const { containerDefinitions } = taskDefinitions.find(`${service.name}:1`).taskDefinition;
    const image = this.imageOf(service.name, 0);
    if (service.hasPlaceholder || service.group) return;
    taskDefinitions.register(
      definition(service.name, {
        memory: this.pick('1024', '2048'),
        containerDefinitions: containerDefinitions.map((one) =>
          one.name === 'app' ? { ...one, image } : one,
        ),
      }),
    );
    taskDefinitions.deregister(service.fields.taskDefinition);
  }
}
