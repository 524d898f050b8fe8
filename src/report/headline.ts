import { shortName } from '../common/names.js';
import { count, MOST_NAMES, series } from '../common/words.js';
import { isSuccess, type Cause, type Report, type ServiceReport } from '../model/report.js';
import type { Operation } from '../model/request.js';
import { causeInWords } from './causes.js';
import { culprits } from './failures.js';
import { liveImage, restoredImage } from './images.js';
import { changeCount } from './plan.js';
import { failedSchedules } from './schedules.js';
import { healthOf, UNWELL } from './status.js';
import { OUTCOME_WORDS } from './wording.js';

/** The verdict in one line. It quotes nothing that a container or AWS said, since it also goes where no secret is masked. */
export function headline(report: Report): string {
  return `${OUTCOME_WORDS[report.outcome]}: ${description(report)}`;
}

function who(services: ServiceReport[], among = services): string {
  if (services.length <= MOST_NAMES) return series(services.map(({ service }) => service));
  return `${services.length < among.length ? `${services.length} of ` : ''}${among.length} services`;
}

const is = (services: unknown[]) => (services.length > 1 ? 'are' : 'is');
const has = (services: unknown[]) => (services.length > 1 ? 'have' : 'has');

function because(causes: (Cause | undefined)[]): string {
  const [words, ...others] = new Set(causes.map(causeInWords));
  return words && others.length === 0 ? `, because ${words}` : '';
}

function description(report: Report): string {
  const { outcome, cluster, services, task, problems } = report;
  if (outcome === 'reported') return health(report);
  if (outcome === 'planned') return intent(report);
  if (outcome === 'refused') return 'nothing was changed';
  if (problems.length > 0) return cluster ? 'no service was touched' : 'the run ended unexpectedly';
  if (task && !isSuccess(task.outcome)) {
    const words = causeInWords(task.cause);
    return `the one-off task did not succeed${words ? ` (${words})` : ''}${services.length > 0 ? ', so no service was touched' : ''}`;
  }
  if (services.some((service) => !isSuccess(service.outcome))) return failure(report);
  const stuck = failedSchedules(report).length;
  if (stuck === 0) return success(report);
  const live = services.length > 0 ? `${who(services)} ${is(services)} live, but ` : '';
  return `${live}${count(stuck, 'scheduled task')} could not be moved`;
}

function health({ services }: Report): string {
  const worst = UNWELL.find((state) => services.some((service) => healthOf(service) === state));
  if (!worst) return unlessScaledToZero(services, () => 'running');
  const named = services.filter((service) => healthOf(service) === worst);
  return `${who(named, services)} ${is(named)} ${worst}${because(named.map(({ status }) => status?.cause))}`;
}

function intent({ plan, services }: Report): string {
  const doing = (...actions: string[]) =>
    services.filter((_, index) => actions.includes(plan?.services[index]?.action ?? ''));
  const deployed = services.filter(
    (service, index) => service.changed || plan?.services[index]?.startsDeployment,
  );
  const changes = plan && changeCount(plan);
  if (doing('rollback').length > 0) return `this would roll back ${who(doing('rollback'))}`;
  if (doing('continue').length > 0) return `this would continue the deployment of ${who(doing('continue'))}`;
  if (doing('follow').length > 0) return `this would wait for ${who(doing('follow'))}`;
  if (doing('deploy').length > 0 && deployed.length > 0) {
    return changes
      ? `this would make ${count(changes, 'change')} to ${who(deployed)}`
      : `this would ${deployed.some(({ changed }) => changed) ? 'deploy' : 'restart'} ${who(deployed)}`;
  }
  return plan?.task ? 'this would run the one-off task' : 'this would update no service';
}

function failure(report: Report): string {
  const { services, operation, plan } = report;
  const guilty = culprits(report);
  const failed = guilty.length > 0 ? guilty : services.filter(({ outcome }) => !isSuccess(outcome));
  const names = who(failed, services);
  const why = because(failed.map(({ cause }) => cause));
  const all = (operation: Operation) =>
    failed.every(({ nextOperations }) => nextOperations.includes(operation));
  if (all('continue') && !why) return `${names} ${is(failed)} still waiting to be continued`;
  // A run that stopped waiting has not seen the deployment fail.
  if (all('wait')) return `AWS is still deploying ${names}${why && `, and is held up${why.slice(1)}`}`;
  if (operation !== 'deploy' && failed.every(({ outcome }) => outcome === 'superseded')) {
    return `${names} ${has(failed)} been deployed again since`;
  }
  if (operation === 'rollback') return `${names} ${is(failed)} not confirmed to be rolled back${why}`;
  if (failed.every(({ cause, rollback }) => cause?.code === 'verification' && !rollback)) {
    return `the new version of ${names} has the traffic, but the URL did not pass verification`;
  }
  const restart = plan?.operation === 'deploy' && failed.every(({ changed }) => !changed);
  return `${names} did not ${restart ? 'redeploy' : 'deploy'}${why}`;
}

function success(report: Report): string {
  const { outcome, operation, services, task, taskDefinitionArn, schedules } = report;
  const moved = schedules.filter(({ state }) => state === 'moved').length;
  const concerned = services.filter((service) => service.outcome === outcome);
  if (moved > 0 && services.every((service) => service.outcome === 'unchanged')) {
    return `${count(moved, 'scheduled task')} moved, and no service was updated`;
  }
  if (operation === 'rollback' && outcome === 'unchanged') return 'there is nothing left to undo';
  if (operation === 'rollback' && outcome === 'succeeded') {
    const to =
      restoredImage(concerned) ?? (concerned.length === 1 && shortName(concerned[0]?.taskDefinitionArn));
    return `${who(concerned)} ${is(concerned)} ${to ? `back on ${to}` : 'rolled back'}`;
  }
  if (services.length === 0) {
    if (!task && !taskDefinitionArn) return '"release-id" names no deployment';
    if (task) {
      return `the one-off task ${outcome === 'started' ? 'was not waited for' : 'finished'}, and no service was updated`;
    }
    return `${shortName(taskDefinitionArn)}${outcome === 'unchanged' ? ' holds this definition already' : ''}, and no service was named`;
  }
  if (outcome === 'unchanged') return 'nothing differs, and no deployment was forced';
  if (outcome === 'started') {
    return `AWS is ${operation === 'rollback' ? 'rolling back' : 'deploying'} ${who(concerned)}, and this run did not wait`;
  }
  if (outcome === 'paused') return `${who(concerned)} ${is(concerned)} waiting to be continued`;
  return unlessScaledToZero(services, (live) => {
    const scaled = scaledTo(live);
    if (scaled) return `scaled to ${scaled}`;
    const image = liveImage(live);
    return image ? `live with ${image}` : 'live';
  });
}

/** The new count, if that is all that the run changed and it is the same for all. */
function scaledTo(services: ServiceReport[]): string | undefined {
  const [first, ...others] = new Set(
    services.map(({ changes: [change, ...more], images }) =>
      change?.path === 'desiredCount' && more.length === 0 && !images.some(({ changed }) => changed)
        ? change.after
        : undefined,
    ),
  );
  return others.length === 0 ? first : undefined;
}

function unlessScaledToZero(services: ServiceReport[], state: (others: ServiceReport[]) => string): string {
  const idle = services.filter(({ tasks }) => tasks?.desired === 0);
  const others = services.filter((service) => !idle.includes(service));
  const parts = [
    others.length > 0 && `${who(others, services)} ${is(others)} ${state(others)}`,
    idle.length > 0 && `${who(idle, services)} ${is(idle)} scaled to 0`,
  ];
  return parts.filter(Boolean).join(', and ');
}
