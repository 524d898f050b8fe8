import { allOrRefuse, attempt } from '../../model/errors.js';
import { groupBy } from '../../model/fields.js';
import type { Target } from '../../model/plan.js';
import type { Definition } from '../../model/request.js';
import { sameMeaning } from '../changes/diff.js';
import { meaningOf } from '../changes/normalize.js';
import type { Release } from './release.js';
import type { WritingRun } from '../session/session.js';

export async function register(run: WritingRun, release: Release, definition: Definition): Promise<string> {
  const arn = await run.write.register(definition, async () => {
    const { value: latest, error } = await attempt(run.brief.revision(definition.family ?? ''));
    if (error) release.mayHaveRegistered = true;
    return latest && sameMeaning(latest.definition, definition) ? latest.arn : undefined;
  });
  release.registered.push(arn);
  run.emit({ type: 'registered', arn });
  return arn;
}

/** Registers each distinct definition once, before any service is touched. */
export async function registerRevisions(run: WritingRun, release: Release): Promise<void> {
  const unregistered = release.plan.targets.filter(({ revision }) => !revision);
  const distinct = groupBy(unregistered, ({ definition = {} }) => JSON.stringify(meaningOf(definition)));
  const [first, ...rest] = distinct.values();
  if (!first) return;

  // ECS refuses concurrent registrations within a family.
  async function registerInTurn(groups: [Target, ...Target[]][]): Promise<void> {
    for (const targets of groups) {
      const arn = targets[0].definition && (await register(run, release, targets[0].definition));
      for (const target of targets) release.revisions.set(target, arn);
    }
  }

  await run.timeline.during('register', async () => {
    // One alone first: a missing permission should not take a hundred paced calls to show.
    await registerInTurn([first]);
    const families = groupBy(rest, ([{ definition }]) => definition?.family ?? '');
    await allOrRefuse([...families.values()].map(registerInTurn));
  });
}
