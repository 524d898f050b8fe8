import { offered } from '../releases.js';

import { endingsOf, imageOf, withSleepersAsSet } from './meaning.js';

/** A service that has yet to pull its tag will run whatever that points to by then. */
function keyOf(team, service) {
  const { key, digest, asleep, served } = team.ledger.current(service);
  return asleep && !served ? key.replace(digest, team.sim.registry.resolve(imageOf(team, service))) : key;
}

const missed = (team, expected) =>
  team.services.filter(
    (service) =>
      ![team.ledger.current(service).key, keyOf(team, service)].includes(expected.get(service).key),
  );
const isOn = (team, expected) => missed(team, expected).length === 0;
const describe = (expected) => [...expected.values()].map(({ name }) => name).join(', ');

/** Whether ECS lists none of the tasks that showed a version to crash. */
function crashesAreForgotten({ sim }, { crashedAt, digest }) {
  return (
    crashedAt &&
    ![...sim.tasks.values()].some((task) => task.digests.app === digest && task.failure && task.stopped)
  );
}

/**
 * What AWS does not show and the people know, as causes that a wrong ending can have. `evenLive` is set where it can
 * lead a green run to the wrong tasks. The others end red, or concern only services that have no tasks.
 */
function blindSpotsOf(team, expected) {
  const { ledger, services, tagMoves } = team;
  const members = ledger.lastRelease();
  const passed = members.flatMap(({ service }) => {
    const { line } = ledger.books.get(service);
    return line.slice(
      line.at(-1) === expected.get(service) ? 0 : line.indexOf(expected.get(service)) + 1,
      -1,
    );
  });
  const followsAnother = services.some((service) => {
    const { at, release } = ledger.current(service);
    const end =
      service.history.find(({ createdAt }) => createdAt === at)?.completedAt ??
      service.history.find(({ createdAt }) => createdAt > at)?.createdAt ??
      Infinity;
    return members.some(
      ({ entry }) => entry.release !== release && entry.at > at && entry.at - end <= 120_000,
    );
  });
  const isAsleep = ({ service, entry }) => entry.asleep || service.fields.desiredCount === 0;
  const hasNoDigest = ({ entry }) => !entry.served && (entry.asleep || !team.isHealthy(entry.digest));
  return [
    passed.some((entry) => crashesAreForgotten(team, entry)) && {
      cause: 'ECS has forgotten the crashes of a version on the way',
    },
    [...expected].some(([{ fields }, { digest }]) => fields.desiredCount > 0 && !team.isHealthy(digest)) && {
      cause: 'the previous build is broken too',
    },
    tagMoves &&
      followsAnother && { cause: 'two releases of moving tags came within two minutes', evenLive: true },
    team.tags === 'prod-eu1' &&
      !team.inEcr &&
      members.every(hasNoDigest) && {
        cause: 'outside ECR, nothing showed that a tag with a digit had moved',
        evenLive: true,
      },
    members.some(({ service }) => {
      const entry = expected.get(service);
      return (
        entry.served && !service.history.some((one) => one.completedAt && entry.revisions.has(one.revision))
      );
    }) && { cause: 'the previous build had the traffic for moments, and never completed', evenLive: true },
    members.some(({ entry }) => members.some((other) => entry.at - other.entry.at > 86_400_000)) && {
      cause: 'one build reached the services more than a day apart',
      evenLive: true,
    },
    members.some(
      ({ service, entry }) =>
        !entry.served && ledger.books.get(service).line.at(-2)?.image.startsWith('nginx'),
    ) && {
      cause: "Terraform's placeholder had tasks when the first release was stopped",
      evenLive: true,
    },
    members.some(isAsleep) && { cause: 'AWS does not record what a service at a count of 0 would have run' },
    members.some(({ service }) => service.group && expected.get(service).image.endsWith(':latest')) && {
      cause: 'CodeDeploy records no digest of a moving tag',
    },
  ].filter(Boolean);
}

const QUESTIONS = {
  'changes within an hour of each other': /changed within an hour/,
  'a failed migration': /does not undo a migration/,
  'a re-run of an older workflow': /rollback by other means/,
  'a change of settings': /other settings/,
  'a deployment that may be only a restart, which it stops first': /may be only a restart/,
  'a restart that was rolled back': /A restart of .* has been rolled back/,
  'a moving tag with no digest on record': /tag that can move|is not on record/,
  'a version that may not have served': /nothing shows whether it served/,
  'no earlier version on record': /no record of an earlier version/,
};

function judgeGreen(team, run) {
  for (const service of run.green ? team.services : []) {
    const report = run.result.services.find((one) => one.service === service.name);
    if (report?.outcome !== 'succeeded') continue;
    team.promise(
      `a green rollback serves on ${service.name}`,
      team.runs(service, team.ledger.current(service).digest),
    );
  }
}

/** A rollback that fails says why, and how to go further back wherever an earlier build served. */
async function followAdviceOfFailure(team, { result, inputs }, press, moves) {
  for (const { service: name, outcome, cause, wayBack, rollback } of result.services) {
    if (outcome !== 'failed' || rollback?.status === 'partial') continue;
    const service = team.services.find((one) => one.name === name);
    // A deploy with "revision: previous" only restarts the services that the last release left alone.
    if (!inputs.operation && !moves.includes(service)) continue;
    const good = team.ledger.previousGood(service);
    team.promise(`a failed rollback of ${name} has its cause`, cause.evidence.length > 0);
    if (!good || !team.isHealthy(good.digest)) continue;
    team.promise(`a failed rollback of ${name} offers a way on`, wayBack);
    const before = team.ledger.current(service);
    if (wayBack) judgeGreen(team, await team.run({ ...press, ...offered(wayBack) }));
    team.promise(`that way leads ${name} further back`, team.ledger.current(service) !== before);
  }
}

/** For "rollback-on". `before` has what each service was set to run when the step began. */
export function judgeWayBack(team, run, before) {
  const hasFailed = run.result.services.some(({ outcome }) => ['failed', 'rolled-back'].includes(outcome));
  for (const [service, entry] of before) {
    const report = run.result.services.find((one) => one.service === service.name);
    const current = team.ledger.current(service);
    const isGood = entry.served && !entry.crashedAt && team.isHealthy(entry.digest);
    const wasSet =
      entry.asleep && !team.tagMoves && !entry.image.startsWith('nginx') && service.fields.desiredCount === 0;
    if (hasFailed && (isGood || wasSet)) {
      team.promise(`rollback-on returns ${service.name} to what it had`, current.key === entry.key);
    }
    if (report.rollback?.status !== 'completed') continue;
    team.promise(`rolled back means that ${service.name} serves`, team.runs(service, current.digest));
    team.promise(
      `the report names the image that ${service.name} is left on`,
      team.sim.registry.resolve(report.image) === current.digest,
    );
  }
}

const textsOf = ({ problems, services }) => [
  ...problems,
  ...services.flatMap(({ rollback }) => rollback?.detail ?? []),
];

/** Of the inputs that a question offers, those that the people meant. They read each one's plan. */
async function choiceOf(team, { result }, press, expected, moves) {
  const offers = textsOf(result)
    .flatMap((text) => text.split(/(?= For )/))
    .filter((text) => /"(release-id|revision|image-tag|service|per-service): /.test(text));
  const isWanted = (offer) =>
    moves.some((service) =>
      [expected.get(service).digest.slice(0, 19), expected.get(service).image.split(':').at(-1)].some(
        (name) => offer.includes(`${name} (`),
      ),
    );
  for (const offer of offers.toSorted((a, b) => Number(isWanted(b)) - Number(isWanted(a)))) {
    if (offer.startsWith('To go further back')) continue;
    const inputs = { ...press, ...offered(offer) };
    const plan = await team.run({ ...inputs, 'dry-run': true });
    const changed = plan.result.services.flatMap(({ service, changed }) => (changed ? service : []));
    if (
      changed.toSorted().join() ===
      moves
        .map(({ name }) => name)
        .sort()
        .join()
    ) {
      return inputs;
    }
  }
  return undefined;
}

/** How a press ended, as [verdict, cause]. A question counts as asked only if one more run gets the people there. */
async function verdictOf(team, run, { press, endings, movesOf, blindSpots }) {
  function wrong({ green }, question) {
    const isIdle = endings.some((one) => missed(team, one).every(({ fields }) => fields.desiredCount === 0));
    const spot = blindSpots.find(({ evenLive }) => !green || isIdle || evenLive);
    return green ? ['green and wrong', spot?.cause] : ['red and wrong', spot?.cause ?? question];
  }
  const isRight = () => endings.some((expected) => isOn(team, expected));
  const hadToMove = movesOf.get(endings[0]).length > 0;
  const problems = textsOf(run.result).join('\n');
  const question = Object.keys(QUESTIONS).find((name) => QUESTIONS[name].test(problems));
  if (isRight() && !hadToMove && !problems.includes('It is not clear') && run.outcome !== 'failed') {
    return ['right', 'there was nothing to undo'];
  }
  if (isRight() && run.green) return ['right', 'it undid the last release'];
  const onlyStopped = run.writes.every((action) => action.includes('Stop'));
  if (!question || !onlyStopped) return wrong(run, question);
  for (const expected of isRight() ? [] : endings) {
    const inputs = await choiceOf(team, run, press, expected, movesOf.get(expected));
    if (!inputs) continue;
    const answer = await team.run(inputs);
    judgeGreen(team, answer);
    if (!isRight()) return wrong(answer);
    break;
  }
  return isRight() ? ['asked', question] : wrong({ green: false });
}

/** The button, or another way back that must end on the same builds.  */
export async function rollback(team) {
  const { ledger, all, pick, chance } = team;
  const { mistaken } = ledger;
  team.tell(mistaken ? `a rollback, meant for ${mistaken}` : 'a rollback');
  ledger.doing = { goingBack: true };
  const press = { ...all, operation: 'rollback' };
  const status = await judgeStatus(team);
  const isSettled = team.services.every(
    ({ deployments, primary }) => deployments.length === 1 && primary.state === 'COMPLETED',
  );
  const plan = await team.run({ ...press, 'dry-run': true });
  const endings = mistaken
    ? [new Map(team.services.map((service) => [service, ledger.current(service)]))]
    : endingsOf(team);
  const movesOf = new Map(
    endings.map((expected) => [
      expected,
      team.services.filter((service) => ledger.current(service).key !== expected.get(service).key),
    ]),
  );
  const [expected] = endings;
  const moves = movesOf.get(expected);
  const blindSpots = blindSpotsOf(team, expected);
  team.story.push(...endings.map((one) => `expected: ${describe(one)}`));

  const isPlain =
    isSettled &&
    plan.outcome === 'planned' &&
    moves.length > 0 &&
    moves.length === ledger.lastRelease().length &&
    ledger.lastRelease().every(({ service, entry }) => ledger.current(service) === entry);
  const way = isPlain
    ? pick('press', 'press', 'twice', 'id', 'previous', 'wait')
    : pick('press', 'press', 'press', 'twice');
  if (way === 'wait') {
    endings.splice(0, endings.length, ...endings.map((one) => withSleepersAsSet(team, one)));
    for (const one of endings) movesOf.set(one, moves);
  }
  const run = await WAYS[way](team, { press, moves, status, plan: isSettled && plan.outputs['plan-id'] });
  if (!run) return;
  if (way === 'press' && isSettled && plan.outcome === 'planned') {
    const changed = ({ result }) => result.services.map((service) => service.changed).join();
    team.promise('a plan is what then happens', run.outcome !== 'refused' && changed(plan) === changed(run));
  }
  judgeGreen(team, run);

  const green = run.green || (way === 'wait' && run.outcome === 'rolled-back');
  const [verdict, cause] = await verdictOf(team, { ...run, green }, { press, endings, movesOf, blindSpots });
  team.presses.push([verdict, cause ?? 'unexplained']);
  if (verdict.includes('wrong')) {
    // Every wrong ending is counted. One that no blind spot explains also fails the month.
    team.promise(`a rollback (${way}) is ${verdict}, and nothing explains it`, cause);
    if (run.outcome === 'failed' && way !== 'wait') await followAdviceOfFailure(team, run, press, moves);
    // The ledger and AWS no longer agree on which builds are good.
    team.isOver = true;
  } else if (chance(0.6) && run.green) {
    await team.pass(pick(0, 5, 600));
    team.promise(
      'a second press writes nothing',
      (await team.run(way === 'id' ? run.inputs : press)).writes.length === 0,
    );
  }
}

const WAYS = {
  press: (team, { press, plan }) => team.run({ ...press, ...(plan && { 'expect-plan': plan }) }),

  async twice(team, { press }) {
    const { clock } = team.world;
    const later = clock.runUntil(clock.sleep(team.pick(2000, 5000, 12_000))).then(() => team.run(press));
    const runs = await Promise.all([team.run(press), later]);
    for (const run of runs) judgeGreen(team, run);
    return { ...(runs.find(({ green }) => green) ?? runs[0]), writes: runs.flatMap(({ writes }) => writes) };
  },

  id(team, { press, moves: [{ name }], status }) {
    const [newest] = status.result.services.find(({ service }) => service === name).status.versions;
    return team.run({ ...press, 'release-id': newest.releaseId ?? 'none' });
  },

  // A deploy would restart the other services too, and on a moving tag they would pull the bad build.
  previous: (team, { press }) => team.run({ ...(team.tagMoves ? press : team.all), revision: 'previous' }),
  /** The release's own id, and a page that is down. */
  async wait(team, { moves, status }) {
    const [newest] = status.result.services.find(({ service }) => service === moves[0].name).status.versions;
    const named = team.services.filter(({ name }) => newest.releaseId?.includes(`${name}=`));
    const answering = named.filter(({ fields }) => fields.loadBalancers.length > 0);
    if (!(answering.length > 0 ? answering : moves).some(({ fields }) => fields.desiredCount > 0)) {
      return undefined;
    }
    team.sim.site.answer = () => ({ status: 503, body: '' });
    const verify = { 'verify-url': 'http://127.0.0.1/', 'verify-minutes': 0.1, 'rollback-on': 'failure' };
    return team.run({ operation: 'wait', service: '', 'release-id': newest.releaseId ?? 'none', ...verify });
  },
};

export async function judgeStatus(team) {
  const { ledger, services } = team;
  const before = services.map((service) => ledger.serving(service));
  const run = await team.run({ ...team.all, operation: 'status' });
  team.promise('status writes nothing', run.outcome === 'reported' && run.writes.length === 0);
  for (const [index, service] of services.entries()) {
    const entry = before[index];
    // A read may be stale for some seconds, and a task that is still starting says nothing yet.
    if (!entry || entry !== ledger.serving(service) || team.sim.now < service.stale?.until + 1000) continue;
    const { image, status } = run.result.services[index];
    const live = status.versions.find(({ state }) => state === 'live');
    const digest = live?.images.find(({ container }) => container === 'app')?.digest;
    if (entry.crashedAt) continue;
    team.promise(
      `status names what serves on ${service.name}`,
      digest === entry.digest && image.endsWith(digest),
    );
  }
  return run;
}
