import { isFamily, revisionNumber } from '../../common/names.js';
import type { Revision } from '../../model/plan.js';
import { isCopy } from '../definition/pins.js';
import type { Session } from '../session/session.js';

/** Bounds the walk back through a family that rollbacks have filled with copies. */
const MOST_COPIES = 25;

/** A family's ACTIVE revisions that are not a rollback's copies, newest first. */
export async function* revisionsOf(session: Session, family: string): AsyncGenerator<Revision> {
  const { value: newest } = await session.revision(family);
  const last = Number(revisionNumber(newest?.arn ?? '0'));
  for (let number = last; number > Math.max(last - MOST_COPIES, 0); number--) {
    const revision = number === last ? newest : (await session.revision(`${family}:${number}`)).value;
    if (revision?.active && !isCopy(revision.definition)) yield revision;
  }
}

/** A family's latest revision is never a rollback's copy of an older one, unless it has no other. */
export async function findRevision(session: Session, reference: string): ReturnType<Session['revision']> {
  if (isFamily(reference)) for await (const value of revisionsOf(session, reference)) return { value };
  return session.revision(reference);
}
