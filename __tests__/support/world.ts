import { execute } from '../../src/app.js';
// Loaded now, so that the product's own import of it takes no real time while the fake clock runs.
import '../../src/documents/index.js';
import { renderComment } from '../../src/report/comment.js';
import { OUTPUTS } from '../../src/report/outputs.js';
import { renderSummary } from '../../src/report/summary.js';
import { terminalPrinter } from '../../src/terminal/printer.js';
import { Simulator } from '../simulator/simulator.js';
import { FakeClock } from './fake-clock.js';
import { addService, APP } from './samples.js';
import { direct, overTheWire } from './transports.js';

const ORIGIN = { repositoryUrl: 'https://github.com/example/shop' };

/** A simulated AWS on a fake clock, and a way to run the product against it. */
export class World {
  files = {};
  /** How far the runner's clock is ahead of AWS's. */
  skewMs = 0;

  constructor({ seed = 1, wire = true, latencyMs = 0, ...options } = {}) {
    Object.assign(this, { wire, latencyMs, clock: new FakeClock(seed) });
    this.sim = new Simulator(this.clock, options);
  }

  service(name, fields) {
    return addService(this.sim, name, fields);
  }

  /** Pushes a tag of the sample image, and returns its digest. */
  push(tag, behaviour) {
    return this.sim.registry.push(`${APP}:${tag}`, behaviour);
  }

  /** Does something that many seconds from now. */
  after(seconds, action) {
    this.clock.after(seconds * 1000, () => {
      this.sim.advance();
      action();
    });
  }

  async pass(seconds) {
    await this.clock.runUntil(this.clock.sleep(seconds * 1000));
    this.sim.advance();
  }

  cancel() {
    this.cancellation.abort();
  }

  registered(reference) {
    const { taskDefinition, tags } = this.sim.taskDefinitions.find(reference);
    return { ...taskDefinition, tags };
  }

  /** Runs another operation. `release` is an earlier run, whose release-id takes the place of the service. */
  run(operation, { release, ...inputs } = {}) {
    const where = release && { cluster: '', service: '', 'release-id': release.outputs['release-id'] };
    return this.deploy({ operation, ...where, ...inputs });
  }

  /** The writes that an action makes. */
  async writesOf(action) {
    const before = this.sim.writes.length;
    const run = await action();
    return { ...run, writes: this.sim.writes.slice(before).map((write) => write.action) };
  }

  /**
   * Runs with these inputs, on service "web" of cluster "prod" unless they say otherwise. The log is the piped
   * command's, but its advice names inputs, as the action's does. `printer` replaces parts of that.
   */
  async deploy(inputs = {}, { onLine, printer, workflow } = {}) {
    const { sim, clock, files } = this;
    const { transport, close } = this.wire
      ? await overTheWire(sim, clock)
      : direct(sim, clock, this.latencyMs);
    const lines = [];
    const print = onLine ?? ((line) => lines.push(line));
    const annotations = [];
    const began = clock.now();
    this.cancellation = new AbortController();
    const given = Object.entries({ cluster: 'prod', service: 'web', ...inputs });
    const host = {
      transport,
      readPage: sim.site.readPage,
      clock: { now: () => clock.now() + this.skewMs, sleep: clock.sleep.bind(clock), random: clock.random },
      cancel: this.cancellation.signal,
      workflow,
      readFile: async (path) =>
        typeof files[path] === 'object' && !ArrayBuffer.isView(files[path])
          ? Buffer.from(JSON.stringify(files[path], null, 2))
          : files[path] === undefined
            ? undefined
            : Buffer.from(files[path]),
      printer: {
        ...terminalPrinter((text) => print(text.slice(0, -1))),
        advice: (text) => text,
        annotate: (_title, text) => annotations.push(text.join('\n')),
        ...printer,
      },
    };
    const raw = Object.fromEntries(
      given.map(([name, value]) => [name, typeof value === 'object' ? JSON.stringify(value) : String(value)]),
    );
    const report = await clock.runUntil(execute(raw, host)).finally(close);
    sim.advance();
    const log = lines.join('\n');
    if (log.includes('Stack trace') || log.includes('SimulatorBug')) throw new Error(log);
    const outputs = Object.fromEntries(
      Object.entries(OUTPUTS).map(([name, output]) => [name, output.of(report) ?? '']),
    );
    const result = JSON.parse(outputs.result);
    const summary = renderSummary(report, ORIGIN);
    return {
      outcome: outputs.outcome,
      log,
      annotations,
      outputs,
      result,
      first: result.services[0],
      summary,
      comment: renderComment(report, ORIGIN),
      seconds: (clock.now() - began) / 1000,
    };
  }
}

/** A world with the service "web" in it. */
export function worldWith(fields = {}, options = {}) {
  const world = new World(options);
  return Object.assign(world, { web: world.service('web', fields) });
}
