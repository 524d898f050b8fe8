/** The simulated account's roles, by the placeholder that stands for them. */
const ROLES = {
  TASK_ROLE: ['web-task'],
  EXECUTION_ROLE: ['shop-execution'],
  ROLE_OF_AN_EARLIER_REVISION: ['web-task', 'shop-execution'],
  INFRASTRUCTURE_ROLE: ['ebs'],
  SCHEDULE_ROLE: ['scheduled-tasks'],
};

/** Does to a printed policy what the command asks of its user. */
export function withRoles(policy, roles = {}) {
  const fill = (arn) => {
    const [start, placeholder] = arn.split('REPLACE_WITH_');
    return placeholder ? (roles[placeholder] ?? ROLES[placeholder]).map((name) => start + name) : arn;
  };
  const Statement = policy.Statement.map((one) => ({ ...one, Resource: one.Resource.flatMap(fill) }));
  return { ...policy, Statement: Statement.filter(({ Resource }) => Resource.length > 0) };
}
