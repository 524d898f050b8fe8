/** What the people mean when they press the button, from their own ledger. */

const isAsleep = ({ fields }) => fields.desiredCount === 0;

/** The image that the service's definition names now. */
export function imageOf({ sim }, { fields }) {
  const { containerDefinitions } = sim.taskDefinitions.find(fields.taskDefinition).taskDefinition;
  return containerDefinitions.find(({ name }) => name === 'app').image;
}

/** Where each service should end. One with no good build before the last release stays. */
export function expectedOf(team, members = team.ledger.lastRelease()) {
  const { ledger, services } = team;
  const expected = new Map(services.map((service) => [service, ledger.current(service)]));
  const goesBack = ({ service, entry }) =>
    ledger.current(service) === entry ||
    (ledger.current(service).crashedAt && ledger.books.get(service).byPlatform);
  for (const { service } of members.filter(goesBack)) {
    expected.set(service, ledger.previousGood(service) ?? ledger.current(service));
  }

  // A service that sleeps goes to the same release as those that have tasks, and never to one that they leave behind.
  const awake = members.filter(({ service, entry }) => !isAsleep(service) && expected.get(service) !== entry);
  const leftBehind = awake.flatMap(({ service }) => {
    const { entries } = ledger.books.get(service);
    return entries
      .slice(entries.indexOf(expected.get(service)) + 1)
      .map(({ digest }) => ledger.builds.get(digest));
  });
  const kept = awake.map(({ service }) => ledger.builds.get(expected.get(service).digest));
  const isGood = (service, { served, asleep, crashedAt, image, digest }) => {
    const build = ledger.builds.get(digest);
    const isLeft = leftBehind.includes(build) && !kept.includes(build);
    // A service that has never had a task, on a moving tag of its own, has no build to go back to.
    const hasNone =
      team.tagMoves && !team.oneRepository && !ledger.books.get(service).entries.some((one) => one.served);
    return !crashedAt && !isLeft && (served || (asleep && !hasNone && !image.startsWith('nginx')));
  };
  for (const { service } of awake.length > 0 ? members.filter(goesBack) : []) {
    const entry = isAsleep(service) && ledger.previousGood(service, (one) => isGood(service, one));
    if (entry) expected.set(service, entry);
  }
  // After a release of sleeping services alone, each rejoins the others if it was set to what they still run.
  for (const { service } of awake.length === 0 ? members.filter(goesBack) : []) {
    const entry = ledger.books.get(service).line.at(-2);
    const isRunning = services.some(
      (other) => !isAsleep(other) && ledger.serving(other)?.release === entry?.release,
    );
    const isKnown = !team.tagMoves || team.oneRepository;
    if (isAsleep(service) && entry?.asleep && isRunning && isKnown) expected.set(service, entry);
  }
  // One that has yet to pull the tag that the others share would get the bad build, whatever it was last given.
  for (const service of awake.length > 0 && team.tagMoves && team.oneRepository
    ? services.filter(isAsleep)
    : []) {
    const entry = expected.get(service);
    const isYetToPull = entry.asleep && !entry.served && !entry.crashedAt;
    const hasNoOther = members.some((one) => one.entry === entry);
    const isPinned = entry === ledger.current(service) && imageOf(team, service).includes('@');
    if ((isYetToPull || hasNoOther) && !isPinned && !entry.image.startsWith('nginx')) {
      const { digest, image } = expected.get(awake[0].service);
      if (image.startsWith('nginx')) continue;
      expected.set(service, {
        ...entry,
        name: `${service.name} as the others`,
        digest,
        key: entry.key.replace(entry.digest, digest),
      });
    }
  }
  return expected;
}

/** With "rollback-on", a service that sleeps returns to what it was set to, whatever became of that build elsewhere. */
export function withSleepersAsSet({ ledger, tagMoves }, expected) {
  const asSet = ledger
    .lastRelease()
    .filter(({ service }) => isAsleep(service) && !tagMoves)
    .map(({ service }) => [service, ledger.books.get(service).line.at(-2)]);
  return new Map([...expected, ...asSet.filter(([, entry]) => entry && !entry.image.startsWith('nginx'))]);
}

/**
 * Every ending that the people would call right. There are several in three cases:
 * - a restart has pulled a build that other services had got before, and undoing that restart alone will do;
 * - a change of settings is still rolling out, and stopping it will do;
 * - only Terraform's placeholder came before, and nobody minds if it does not come back.
 */
export function endingsOf(team) {
  const { ledger } = team;
  const members = ledger.lastRelease();
  const ofRestart = members.filter(({ entry }) => entry.doing.restart && entry.doing === ledger.newest.doing);
  const isPlaceholder = ({ service }) => ledger.previousGood(service)?.image.startsWith('nginx');
  const changesSettings = ledger.settings.some(({ service, id }) =>
    service.group
      ? service.group.last.id === id &&
        !['Succeeded', 'Failed', 'Stopped'].includes(service.group.last.status)
      : service.primary.id === id && !service.primary.completedAt,
  );
  // Whoever ran an older workflow again does not want the later build back. Other services may still be taken off it.
  if (ledger.changedBy.rerun) {
    return [[], members.filter(({ entry }) => !entry.doing.rerun)].map((undone) => expectedOf(team, undone));
  }
  return [
    members,
    ...(ofRestart.length > 0 ? [ofRestart] : []),
    ...(changesSettings ? [[]] : []),
    ...(members.some(isPlaceholder) ? [members.filter((one) => !isPlaceholder(one))] : []),
  ].map((undone) => expectedOf(team, undone));
}
