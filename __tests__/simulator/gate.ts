import { allows, checksOf } from './authorization.js';
import { ApiError } from './errors.js';

const BUCKETS = [
  [/RegisterTaskDefinition/, 20, 1],
  [/DescribeTaskDefinition/, 50, 20],
  [/UpdateService/, 50, 5],
  [/DescribeServices|ListServices/, 100, 20],
  [/DescribeTasks|ListTasks/, 100, 20],
  [/RunTask/, 100, 40],
  [/(List|Describe)ServiceDeployments/, 50, 20],
  [/DescribeServiceRevisions/, 50, 20],
  [/(Stop|Continue)ServiceDeployment/, 50, 5],
  [/GetLogEvents/, 25, 25],
  [/^events:/, 50, 50],
  [/^scheduler:/, 50, 50],
];

const ERRORS = {
  throttle: () => new ApiError('ThrottlingException', 'Rate exceeded'),
  serverError: () => new ApiError('ServerException', 'Service unavailable.', 500),
  expired: () =>
    new ApiError('ExpiredTokenException', 'The security token included in the request is expired'),
};

const PAGE = '<html><body>Blocked by the gateway</body></html>';

/** What something between the run and AWS may answer in its place, as [status, content type, body]. */
export const FOREIGN_REPLIES = {
  blockPage: [403, 'text/html', PAGE],
  portalPage: [200, 'text/html', PAGE],
  emptyReply: [200, 'text/plain', ''],
  redirect: [302, 'text/html', PAGE],
  gatewayJson: [403, 'application/json', '{"message":"Blocked by the gateway"}'],
  gatewayOk: [200, 'application/json', '{"message":"Blocked by the gateway"}'],
  strippedBody: [200, 'application/x-amz-json-1.1', ''],
};

/** What stands between a request and the API: permissions, rate limits and injected faults. */
export class Gate {
  faults = [];
  denied = new Set();
  /** How AWS ends its message, which tells the kind of policy that decided. */
  denialReason = 'because no identity-based policy allows it';
  /** When set, everything else is denied. */
  allowed = undefined;
  /** An IAM policy document. When set, what it does not allow is denied, by action, resource and condition. */
  policy = undefined;
  /** Each check that failed, as { action, resource, context }. */
  refused = [];
  buckets = new Map();
  storms = [];
  outages = [];

  constructor(readonly sim) {}

  deny(...actions) {
    for (const action of actions) this.denied.add(action);
  }

  /**
   * Kinds: throttle, serverError, expired, reset, hang, stall (headers, then silence) and, over the wire, those
   * of FOREIGN_REPLIES. With `landed`, the call takes effect first and only its reply is lost. The action "*"
   * stands for any.
   */
  inject(action, kind, { times = 1, landed = false } = {}) {
    this.faults.push({ action, kind, times, landed });
  }

  /** Other callers keep the account's bucket empty for that many seconds. The action "*" stands for any. */
  storm(action, seconds) {
    this.storms.push({ action, until: this.sim.clock.now() + seconds * 1000 });
  }

  /** The action fails in that way for so many seconds, from now or from its `fromCall`th call on. */
  outage(action, seconds, { kind = 'serverError', fromCall } = {}) {
    const until = fromCall ? undefined : this.sim.clock.now() + seconds * 1000;
    this.outages.push({ action, kind, seconds, fromCall, until });
  }

  nextFault(action) {
    const now = this.sim.clock.now();
    for (const outage of this.outages.filter((one) => [action, '*'].includes(one.action))) {
      if (outage.fromCall && --outage.fromCall === 0) outage.until = now + outage.seconds * 1000;
      if (now < outage.until) return outage;
    }
    const fault = this.faults.find(
      (candidate) => [action, '*'].includes(candidate.action) && candidate.times > 0,
    );
    if (fault) fault.times--;
    return fault ?? this.randomFault?.(action);
  }

  errorFor({ kind }) {
    return ERRORS[kind]?.();
  }

  permits(check) {
    if (this.denied.has(check.action) || this.allowed?.includes(check.action) === false) return false;
    return !this.policy || allows(this.policy, check);
  }

  admit(action, input, region) {
    const restricted = this.denied.size > 0 || this.allowed || this.policy;
    const lacking =
      restricted && checksOf(this.sim, action, input, region).find((check) => !this.permits(check));
    if (lacking) {
      this.refused.push(lacking);
      const user = 'arn:aws:sts::111122223333:assumed-role/deploy/run';
      throw new ApiError(
        'AccessDeniedException',
        `User: ${user} is not authorized to perform: ${lacking.action} ${this.denialReason}`,
      );
    }
    if (this.storms.some((storm) => [action, '*'].includes(storm.action) && this.sim.now < storm.until)) {
      throw ERRORS.throttle();
    }
    const limit = BUCKETS.find(([pattern]) => pattern.test(action));
    if (!limit || (action.includes('Stop') && !this.sim.questions.throttlesStop)) return;
    const [, burst, perSecond] = limit;
    const { now } = this.sim;
    const { tokens, at } = this.buckets.get(limit) ?? { tokens: burst, at: now };
    const available = Math.min(burst, tokens + ((now - at) * perSecond) / 1000);
    if (available < 1) throw ERRORS.throttle();
    this.buckets.set(limit, { tokens: available - 1, at: now });
  }
}
