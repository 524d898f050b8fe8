import { allOrRefuse, attempt } from '../../model/errors.js';
import { groupBy } from '../../common/fields.js';
import type { Plan } from '../../model/plan.js';
import type { Definition } from '../../model/request.js';
import { equivalent } from '../definition/diff.js';
import { normalize } from '../definition/normalize.js';
import { revisionFor, type Revisions } from '../definition/revisions.js';
import type { WriteSession } from '../session/session.js';

export async function register(session: WriteSession, definition: Definition): Promise<string> {
  const known = revisionFor({ definition }, session.journal.registered);
  if (known) return known;
  return session.write.register(definition, async () => {
    const { value: latest } = await attempt(session.read.revision(definition.family ?? ''));
    return { found: latest && equivalent(latest.definition, definition) ? latest.arn : undefined };
  });
}

/** Registers each distinct definition once, before any service is touched. */
export async function registerRevisions(session: WriteSession, { targets }: Plan): Promise<Revisions> {
  const unregistered = targets.flatMap(({ revision, definition }) => (revision ? [] : (definition ?? [])));
  const distinct = groupBy(unregistered, (definition) => JSON.stringify(normalize(definition)));
  const [first, ...rest] = [...distinct.values()].map(([definition]) => definition);
  if (!first) return [];

  // ECS refuses concurrent registrations within a family.
  async function registerInTurn(definitions: Definition[]): Promise<void> {
    for (const definition of definitions) await register(session, definition);
  }

  await session.timeline.during({ label: 'register' }, async () => {
    // One alone first: a missing permission should not take a hundred paced calls to show.
    await register(session, first);
    await allOrRefuse([...groupBy(rest, ({ family = '' }) => family).values()].map(registerInTurn));
  });
  return [...session.journal.registered];
}
