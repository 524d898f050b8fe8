import { seededRandom } from '../fake-clock.js';
import { AGENT, drawAccount, SHIPPER } from './account.js';
import { judgeStatus, rollback } from './going-back.js';
import {
  autoScale,
  changeSettings,
  changeVariable,
  failedMigration,
  registerEarly,
  release,
  rerunOlder,
  restart,
  scale,
} from './releasing.js';
import { Team } from './team.js';

const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];
const GAPS = [0.2, 5, 30, 5 * MINUTE, 5 * MINUTE, 2 * HOUR, 2 * HOUR, 3 * DAY, 3 * DAY, 10 * DAY];

async function liveVersionCrashes(team) {
  const service = team.pick(...team.services);
  const entry = team.ledger.current(service);
  if (
    team.services.some(({ primary, deployments }) => primary.state !== 'COMPLETED' || deployments.length > 1)
  ) {
    return;
  }
  if (team.ledger.serving(service) !== entry || !team.ledger.previousGood(service)) return;
  await team.pass(300);
  team.tell(`${entry.name} starts to crash`);
  team.crash(entry.digest);
  await team.pass(300);
  if (team.chance(0.5)) await release(team, { fails: 'crash' });
  await rollback(team);
}

async function tagMovedBack(team) {
  const [{ service, entry } = {}] = team.ledger.lastRelease();
  const earlier = service && team.ledger.previousGood(service);
  if (!team.tagMoves || !earlier || team.ledger.serving(service) !== entry) return;
  await team.pass(600);
  team.tell('on-call moves the tag back by hand');
  team.sim.registry.tags.set(team.imageOf(service.name), earlier.digest);
  team.released = undefined;
  await rollback(team);
  // Such a rollback pins nothing, so of a service with no task AWS has no record that it went back.
  team.isOver ||= team.services.some(({ fields }) => fields.desiredCount === 0);
}

/** [how often, what happens] */
const EVENTS = [
  [10, (team) => release(team)],
  [7, rollback],
  [2, (team) => team.released && release(team, { again: true })],
  [3, (team) => restart(team)],
  [1, changeVariable],
  [1, changeSettings],
  [1, failedMigration],
  [1, registerEarly],
  [1, rerunOlder],
  [1, scale],
  [1, autoScale],
  [1, (team) => team.terraform(team.pick(...team.services))],
  [2, (team) => [AGENT, SHIPPER].forEach((image) => team.sim.registry.push(image))],
  [1, liveVersionCrashes],
  [1, tagMovedBack],
  [1, judgeStatus],
].flatMap(([weight, event]) => Array(weight).fill(event));

/** A team's month on one account, judged against the team's own ledger. The seed alone decides it. */
export async function runMonth(seed) {
  const random = seededRandom(Math.imul(seed, 2246822519));
  const dice = {
    chance: (probability) => random() < probability,
    pick: (...choices) => choices[Math.floor(random() * choices.length)],
  };
  const team = new Team(drawAccount(seed, dice), dice);
  const { tags, inEcr, oneRepository, services, sim } = team;
  const kinds = services.map(({ name, kind, fields }) => `${name}: ${kind} × ${fields.desiredCount}`);
  team.tell(
    JSON.stringify({
      tags,
      inEcr,
      oneRepository,
      kinds,
      drain: sim.timing.drain,
      questions: sim.questions,
    }),
  );

  const end = sim.now + 30 * DAY * 1000;
  // CodeDeploy keeps no record of the version that a service was created with.
  for (const { name } of services.filter(({ group }) => group)) {
    await team.run({ service: name, 'skip-checks': 'image' });
  }
  await team.pass(2 * DAY);
  await release(team);
  for (let events = 0; events < 9 && sim.now < end && team.broken.length === 0 && !team.isOver; events++) {
    await team.pass(dice.pick(...GAPS));
    await dice.pick(...EVENTS)(team);
  }
  return { broken: team.broken, presses: team.presses, story: team.story.join('\n') };
}
