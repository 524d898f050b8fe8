export const ACCOUNT = '111122223333';

/** How long things take, in milliseconds. */
export const TIMING = {
  step: 500,
  /** From an update to the scheduler's first move. Until then the new deployment wants 0 of 0. */
  pickUp: 2000,
  provision: 10_000,
  /** The share of that which is the pull. It ends when a tenth is left. */
  pullShare: 0.6,
  healthCheck: 5000,
  /** A task with no check of any kind counts as healthy this long after it runs. */
  unchecked: 40_000,
  failAfter: 2000,
  drain: 10_000,
  /** From a task being told to stop to its target draining. */
  deregister: 0,
  /** From matching counts to COMPLETED. */
  completion: 3600,
  /** From the last failed task to the circuit breaker's verdict. */
  breaker: 10_000,
  /** From StopServiceDeployment to the rollback. */
  stop: 2000,
  alarmBake: 60_000,
  record: 1600,
  logDelivery: 1000,
  /** How long a fresh one-off task is MISSING. */
  missing: 0,
};

/** As public recordings and reports have them: Fargate, a default target group, and a breaker at its slowest. */
export const RECORDED_TIMING = {
  pickUp: 7000,
  provision: 57_000,
  healthCheck: 30_000,
  drain: 300_000,
  breaker: 329_000,
  stop: 6000,
};

/** What AWS leaves undocumented. The product has to be right whichever way each is set. */
export const OPEN_QUESTIONS = {
  /** How long reads show the state before an update. */
  staleMs: 0,
  /** Whether fresh and stale reads alternate in that time. */
  staleFlips: false,
  /** Whether a replaced entry reads DRAINING rather than ACTIVE. */
  showsDraining: false,
  completesWhileDraining: false,
  supersededState: 'IN_PROGRESS',
  stateAfterStop: 'FAILED',
  stateDuringStages: 'IN_PROGRESS',
  stateAfterEarlySuccess: 'COMPLETED',
  rollbackMintsId: false,
  rollbackRestoresDigest: true,
  rollbackToInactive: true,
  currentServiceDeploymentIsStale: false,
  /** Whether Classic Load Balancer and DAEMON services get service deployment records. */
  recordsForAll: false,
  breakerSeesExits: true,
  /** Whether a task reports the digest of a container that has versionConsistency: disabled. */
  tasksShowUnpinnedDigests: false,
  /** Whether a deployment that completed at a count of 0 pins and records digests once it has a task. */
  pinsAfterZero: false,
  startedByAllowsStatus: false,
  unchangedCapacityNeedsForce: false,
  connectorsStartDeployment: true,
  refusesNumbersForStrings: true,
  /** Replaces the wording of refusals whose text is not known. */
  unknownErrorText: undefined,
  throttlesStop: true,
  codeDeployReportsBaking: false,
};
