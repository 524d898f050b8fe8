/**
 * What the people did and which build served, from the simulator's own state. It knows nothing of how the product
 * works that out. Each service has a line of entries, and is set to run the last one.
 */
export class Ledger {
  /** The build of each digest that the team has pushed. */
  builds = new Map();
  /**
   * What the people are doing: { goingBack }, { rerun } of an older workflow, { restart }, or { release } where the
   * build does not say which release it is.
   */
  doing = {};
  /** The deployments of the last change of settings. */
  settings = [];
  /** The entry that was brought or undone last. */
  newest = undefined;
  /** What the people were doing then. */
  changedBy = {};

  /** What they were doing when each CodeDeploy deployment began. Its task set comes a moment later. */
  doingAt = new Map();

  constructor(sim, services) {
    this.sim = sim;
    this.books = new Map(services.map((service) => [service, { line: [], entries: [], seen: 0 }]));
    this.update();
    this.newest = undefined;
    for (const book of this.books.values()) book.brought = undefined;
    const advance = sim.advance.bind(sim);
    sim.advance = () => {
      advance();
      this.update();
    };
  }

  current(service) {
    return this.books.get(service).line.at(-1);
  }

  /** The last entry before the current one that served and has not crashed. */
  previousGood(service, isGood = (entry) => entry.served && !entry.crashedAt) {
    return this.books.get(service).line.slice(0, -1).findLast(isGood);
  }

  /** The services that the last release changed, each with what it brought. */
  lastRelease() {
    return [...this.books].flatMap(([service, { brought }]) =>
      brought && brought.release === this.newest?.release ? { service, entry: brought } : [],
    );
  }

  /** Notes something that is no release, and that people may wrongly hope a rollback will undo. */
  noteOther(what) {
    this.other = { what, at: this.sim.now, after: this.newest };
  }

  /** What a press is meant for, if it comes within minutes of such a thing. */
  get mistaken() {
    const { what, at, after } = this.other ?? {};
    return after === this.newest && this.sim.now - at < 20 * 60_000 ? what : undefined;
  }

  wasUndone(digest) {
    return [...this.books.values()].some(({ entries, line }) =>
      entries.some((entry) => entry.digest === digest && !line.includes(entry)),
    );
  }

  /** The entry whose healthy tasks have all the traffic, if there is one. */
  serving(service) {
    const deployment = service.deployments.find((one) => hasTraffic(service, one));
    return deployment && this.entryOf(service, deployment);
  }

  entryOf(service, { revision }) {
    return this.books.get(service).entries.find(({ revisions }) => revisions.has(revision));
  }

  /** A step deploys each service once. A second deployment of the step is its rollback. */
  async backingOutAfterFirst(services, step) {
    for (const service of services) this.books.get(service).ownUntil = service.history.length + 1;
    const run = await step();
    for (const service of services) this.books.get(service).ownUntil = undefined;
    return run;
  }

  update() {
    for (const [service, book] of this.books) {
      const { id } = service.group?.last ?? {};
      if (id && !this.doingAt.has(id)) this.doingAt.set(id, this.doing);
      for (const deployment of service.history.slice(book.seen)) {
        if (deployment.by !== 'rollback') this.enter(service, book, deployment);
      }
      book.seen = service.history.length;
      const { newest } = book;
      if (!newest.undone && this.isBackedOut(service, newest)) {
        newest.undone = true;
        const restored = service.group
          ? this.sim.codeDeploy.deployments.get(newest.externalId).blue
          : service.primary;
        book.byPlatform = newest.record?.cause === 'breaker';
        this.returnTo(book, this.entryOf(service, restored));
      }
      for (const deployment of service.deployments) {
        const entry = this.entryOf(service, deployment);
        const tasks = service.tasksOf(deployment);
        // A placeholder that is scaled up beside the first release, until that takes over, is no build of the team's.
        const isPassing = entry.image.startsWith('nginx') && entry !== book.line.at(-1);
        if (hasTraffic(service, deployment) && !isPassing) entry.served = true;
        const counts =
          deployment.completedAt ||
          (service.group && deployment === service.primary) ||
          deployment.traffic === 100 ||
          deployment.hadTraffic ||
          deployment.goesBack;
        if (tasks.some(({ failure }) => failure)) deployment.crashedAt = this.sim.now;
        if (counts && deployment.crashedAt) entry.crashedAt = deployment.crashedAt;
        deployment.hadTraffic ||= hasTraffic(service, deployment);
      }
    }
  }

  isBackedOut(service, { record, externalId }) {
    return service.group
      ? ['Failed', 'Stopped'].includes(this.sim.codeDeploy.deployments.get(externalId)?.status)
      : /ROLLBACK_(IN_PROGRESS|SUCCESSFUL)/.test(record.status);
  }

  enter(service, book, deployment) {
    const { taskDefinition } = this.sim.taskDefinitions.find(deployment.revision.taskDefinition);
    const { image, environment } = taskDefinition.containerDefinitions.find(({ name }) => name === 'app');
    const digest = this.sim.registry.resolve(image);
    const key = [digest, taskDefinition.memory, ...environment.map(({ value }) => value).sort()].join(' ');
    const doing = this.doingAt.get(deployment.externalId) ?? this.doing;
    const { release = `build ${this.builds.get(digest)}` } = doing;
    const goingBack = doing.goingBack || doing.rerun || service.history.indexOf(deployment) >= book.ownUntil;
    // An earlier entry on a moving tag that never had a task was never this build, as far as anyone can tell.
    const wasIt = (known) =>
      goingBack || known === book.line.at(-1) || known.served || !/:(latest|prod-eu1)$/.test(image);
    let entry = (goingBack ? book.entries : book.line).findLast((known) => known.key === key && wasIt(known));
    if (entry && entry !== book.line.at(-1)) book.byPlatform = false;
    if (entry) this.returnTo(book, entry);
    else {
      const name = `${service.name} ${release} (${digest.slice(0, 19)})`;
      entry = { name, key, digest, image, release, at: deployment.createdAt, revisions: new Set() };
      Object.assign(entry, { asleep: service.fields.desiredCount === 0, doing });
      book.line.push(entry);
      book.entries.push(entry);
      // A rollback that pins a sleeping service to the others' build is no release.
      if (!doing.goingBack) this.newest = book.brought = entry;
      this.changedBy = doing;
    }
    entry.revisions.add(deployment.revision);
    deployment.goesBack = goingBack;
    book.newest = deployment;
  }

  returnTo(book, entry) {
    if (entry === book.line.at(-1)) return;
    book.line = book.line.includes(entry)
      ? book.line.slice(0, book.line.indexOf(entry) + 1)
      : [...book.line, entry];
    this.newest = book.brought;
    this.changedBy = this.doing;
  }
}

function hasTraffic(service, deployment) {
  const { desiredCount } = service.fields;
  const healthy = (tasks) => tasks.filter((task) => task.healthy).length;
  // ECS completes a deployment of unchecked tasks before they count as healthy.
  const up = (task) =>
    task.healthy || (deployment.completedAt && task.wanted && task.running && !task.failure);
  if (desiredCount === 0 || service.tasksOf(deployment).filter(up).length < desiredCount) return false;
  if (service.group) return deployment === service.primary;
  if (service.configuration.strategy) {
    const shifted = service.history.findLast(
      ({ traffic, completedAt, undone }) => !undone && (traffic === 100 || completedAt),
    );
    return deployment === shifted;
  }
  return healthy(service.tasks) === healthy(service.tasksOf(deployment));
}
