import { groupBy } from '../../common/fields.js';
import { capitalized } from '../../common/words.js';
import { PERMISSIONS, type Grant, type Permission } from '../../model/iam.js';
import type { RunRequest } from '../../model/request.js';
import { scopesOf, type Scope } from './resources.js';
import { usesOf } from './uses.js';

interface Statement extends Scope {
  Sid: string;
  Effect: 'Allow';
  Action: string[];
}

const NEEDS = ['required', 'optional'] as const;

/** Every call that a run of the request can make. A Sid says whether its statement is required, and whether it is CodeDeploy's. */
export function policyFor(request: RunRequest): { Version: string; Statement: Statement[] } {
  const uses = usesOf(request);
  const scopes = scopesOf(request, uses);
  const needOf = (grant: Grant) => NEEDS.find((need) => grant[need]?.some((use) => uses[use]));
  const grants = Object.entries<Permission>(PERMISSIONS).flatMap(([action, permission]) =>
    [permission, permission.also ?? []].flat().map((grant) => ({
      action,
      on: grant.on,
      need: needOf(grant),
      prefix: action.startsWith('codedeploy:') ? 'CodeDeploy' : '',
    })),
  );
  const ordered = ['', 'CodeDeploy'].flatMap((prefix) =>
    NEEDS.flatMap((need) =>
      grants
        .filter((grant) => grant.prefix === prefix && grant.need === need)
        .map((grant) => ({ ...grant, Sid: prefix + capitalized(need) + capitalized(grant.on) })),
    ),
  );
  const statements = [...groupBy(ordered, ({ Sid }) => Sid)].map(([Sid, same]): Statement => {
    const { Resource, Condition } = scopes[same[0].on];
    const Action = same.map(({ action }) => action);
    return { Sid, Effect: 'Allow', Action, Resource: [...new Set(Resource)], Condition };
  });
  return { Version: '2012-10-17', Statement: statements.filter(({ Resource }) => Resource.length > 0) };
}
