export const id = 730;
export const ids = [730];
export const modules = {

/***/ 290:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  g: () => (/* binding */ execute)
});

// EXTERNAL MODULE: ./src/common/names.ts
var common_names = __webpack_require__(3117);
;// CONCATENATED MODULE: ./src/aws/batching.ts
/** Turns a call that takes up to `size` keys into a read of one key. Reads of the same moment share a call. */
function batched(clock, size, fetch, matches) {
    let open;
    return async (key) => {
        if (!open || open.keys.length === size) {
            const keys = [];
            const items = clock.sleep(0).then(() => {
                if (open?.keys === keys)
                    open = undefined;
                return fetch([...new Set(keys)]);
            });
            open = { keys, items };
        }
        open.keys.push(key);
        return (await open.items).find((item) => matches(item, key));
    };
}
/** The same, for a call that takes the ARNs of one service at a time. */
function batchedByService(...options) {
    const services = new Map();
    return (arn) => {
        const service = arn.slice(0, arn.lastIndexOf('/'));
        const read = services.get(service) ?? batched(...options);
        services.set(service, read);
        return read(arn);
    };
}
/** A page may be short or empty before the end, so a caller that needs only the first few gives `enough`. */
async function paged(fetch, enough = Infinity) {
    const all = [];
    for (let token;;) {
        const [items = [], next] = await fetch(token);
        all.push(...items);
        // Some AWS APIs mark the end by handing back the token that they were given.
        if (!next || next === token || all.length >= enough)
            return all;
        token = next;
    }
}

;// CONCATENATED MODULE: ./src/aws/codedeploy-reads.ts


const FEWEST_DEPLOYMENTS = 50;
const MOST_DEPLOYMENTS = 100;
const MOST_TRIES = 30;
const OLDER_THAN_CODEDEPLOY_MS = 50 * 365 * 86_400_000;
/**
 * The newest 50 to 100 ids, or all there are. ListDeployments promises no order, so this searches for the age that
 * takes in so many. It halves the range by ratio, since a busy group's answer is hours and a quiet one's is years.
 */
async function newestIds(listSince) {
    const all = await listSince();
    if (all.length <= MOST_DEPLOYMENTS)
        return all;
    let [tooYoung, tooOld] = [1000, OLDER_THAN_CODEDEPLOY_MS];
    let newest = [];
    for (let tries = 0; tries < MOST_TRIES && newest.length < FEWEST_DEPLOYMENTS; tries++) {
        const age = Math.sqrt(tooYoung * tooOld);
        const ids = await listSince(age);
        if (ids.length > MOST_DEPLOYMENTS)
            tooOld = age;
        else
            [tooYoung, newest] = [age, ids];
    }
    return newest;
}
function codeDeployReads(call, clock, cluster) {
    return {
        async deploymentGroup(applicationName, deploymentGroupName) {
            const reply = await call('codedeploy:GetDeploymentGroup', { applicationName, deploymentGroupName });
            return reply.deploymentGroupInfo ?? {};
        },
        async trafficRouting(deploymentConfigName) {
            const reply = await call('codedeploy:GetDeploymentConfig', { deploymentConfigName });
            return reply.deploymentConfigInfo?.trafficRoutingConfig;
        },
        async codeDeployment(deploymentId) {
            return (await call('codedeploy:GetDeployment', { deploymentId })).deploymentInfo ?? {};
        },
        async codeDeployments(applicationName, deploymentGroupName) {
            const now = clock.now();
            const ids = await newestIds((ageMs) => paged(async (nextToken) => {
                const createTimeRange = ageMs ? { start: new Date(now - ageMs) } : undefined;
                const input = { applicationName, deploymentGroupName, createTimeRange, nextToken };
                const page = await call('codedeploy:ListDeployments', input);
                return [page.deployments, page.nextToken];
            }, MOST_DEPLOYMENTS + 1));
            const found = [];
            while (ids.length > 0) {
                const page = await call('codedeploy:BatchGetDeployments', { deploymentIds: ids.splice(0, 25) });
                found.push(...(page.deploymentsInfo ?? []));
            }
            return found;
        },
        async appSpecOfRevision(applicationName, revision) {
            const reply = await call('codedeploy:GetApplicationRevision', { applicationName, revision });
            return reply.revision?.appSpecContent?.content;
        },
        async codeDeployTarget(deploymentId, service) {
            const targetId = `${(0,common_names/* shortName */.EU)(cluster)}:${service}`;
            return (await call('codedeploy:GetDeploymentTarget', { deploymentId, targetId })).deploymentTarget
                ?.ecsTarget;
        },
    };
}

// EXTERNAL MODULE: ./src/model/errors.ts
var model_errors = __webpack_require__(7206);
// EXTERNAL MODULE: ./src/common/words.ts
var common_words = __webpack_require__(3596);
;// CONCATENATED MODULE: ./src/aws/ecr-reads.ts


// Without the list types, ECR answers with one image of a multi-platform list.
const acceptedMediaTypes = [
    'application/vnd.oci.image.index.v1+json',
    'application/vnd.docker.distribution.manifest.list.v2+json',
    'application/vnd.oci.image.manifest.v1+json',
    'application/vnd.docker.distribution.manifest.v2+json',
];
const UNPULLABLE = {
    ImageInaccessible: 'If it is archived, restore it first.',
    InvalidImageTag: 'Correct the tag.',
    InvalidImageDigest: 'Correct the digest.',
};
function ecrReads(call) {
    return {
        async image({ account, region, repositoryName, tag, digest }) {
            const imageIds = [digest ? { imageDigest: digest } : { imageTag: tag ?? 'latest' }];
            const input = { registryId: account, repositoryName, imageIds, acceptedMediaTypes };
            const { value, error } = await (0,model_errors/* attempt */.CD)(call('ecr:BatchGetImage', input, { region }));
            if (error?.code === 'RepositoryNotFoundException')
                return undefined;
            if (error)
                throw error;
            const [image] = value.images ?? [];
            if (!image)
                return withoutImage(value.failures?.[0]);
            return { digest: image.imageId?.imageDigest, platforms: platformsOf(image.imageManifest) };
        },
    };
}
/** Throws for a failure that says nothing of the image, such as one of KMS or of an upstream registry. */
function withoutImage({ failureCode, failureReason } = {}) {
    if (failureCode === 'ImageNotFound')
        return undefined;
    const said = (0,common_words/* sentence */.em)((0,common_words/* cut */.Jj)([failureCode, failureReason].filter(Boolean).join(': ') || 'nothing', 1000));
    const advice = failureCode && UNPULLABLE[failureCode];
    if (advice)
        return { unpullable: `ECR said: ${said} ${advice}` };
    const message = `ECR did not say whether it has the image. It said: ${said}`;
    throw new model_errors/* AwsError */.Gy(message, 'ecr:BatchGetImage', 'rejected', failureCode ?? '');
}
function platformsOf(manifest = '{}') {
    try {
        const platforms = (JSON.parse(manifest).manifests ?? []).flatMap(({ platform }) => 
        // Build attestations are listed as "unknown/unknown".
        platform?.os && platform.architecture && platform.os !== 'unknown'
            ? [`${platform.os}/${platform.architecture}`]
            : []);
        return platforms.length > 0 ? platforms : undefined;
    }
    catch {
        return undefined;
    }
}

// EXTERNAL MODULE: ./src/common/fields.ts
var fields = __webpack_require__(1840);
// EXTERNAL MODULE: ./src/model/api-fields.ts
var api_fields = __webpack_require__(1415);
;// CONCATENATED MODULE: ./src/model/ports.ts
/** As many as ListTasks returns, and DescribeTasks takes. */
const TASKS_PER_CALL = 100;

// EXTERNAL MODULE: ./src/model/request.ts
var model_request = __webpack_require__(6968);
;// CONCATENATED MODULE: ./src/aws/ecs-reads.ts







const RECENT_DEPLOYMENTS = 20;
function ecsReads(call, clock, cluster) {
    const containerInstance = batched(clock, 100, async (containerInstances) => (await call('ecs:DescribeContainerInstances', { cluster, containerInstances })).containerInstances ??
        [], (instance, arn) => instance.containerInstanceArn === arn);
    const listTasks = (filter, enough) => paged(async (nextToken) => {
        const page = await call('ecs:ListTasks', { cluster, ...filter, nextToken });
        return [page.taskArns, page.nextToken];
    }, enough);
    return {
        instanceId: async (arn) => (await containerInstance(arn))?.ec2InstanceId,
        service: batched(clock, 10, async (services) => (await call('ecs:DescribeServices', { cluster, services })).services ?? [], (service, key) => service.serviceName === (0,common_names/* shortName */.EU)(key)),
        serviceNames: () => paged(async (nextToken) => {
            const page = await call('ecs:ListServices', { cluster, maxResults: 100, nextToken });
            return [page.serviceArns?.map(common_names/* shortName */.EU), page.nextToken];
        }),
        clusterNames: () => paged(async (nextToken) => {
            const page = await call('ecs:ListClusters', { nextToken });
            return [page.clusterArns?.map(common_names/* shortName */.EU), page.nextToken];
        }),
        async revision(taskDefinition) {
            const { value, error } = await (0,model_errors/* attempt */.CD)(call('ecs:DescribeTaskDefinition', { taskDefinition, include: ['TAGS'] }));
            if (value)
                return toRevision(value);
            // ECS has no error type for "not found".
            if (error.fault === 'rejected' && /unable to describe|not found|does not exist/i.test(error.message)) {
                return undefined;
            }
            throw error;
        },
        // ECS documents startedBy as allowing no other filter, so callers filter the described tasks.
        taskArns: (serviceName, desiredStatus) => listTasks({ serviceName, desiredStatus }),
        taskArnsOfFamily: (family) => listTasks({ family }),
        stoppedTaskArns: (family, enough) => listTasks({ family, desiredStatus: 'STOPPED' }, enough),
        async tasks(arns) {
            const pages = [];
            for (let from = 0; from < arns.length; from += TASKS_PER_CALL) {
                pages.push(call('ecs:DescribeTasks', { cluster, tasks: arns.slice(from, from + TASKS_PER_CALL) }));
            }
            return (await Promise.all(pages)).flatMap(({ tasks = [] }) => tasks);
        },
        async serviceDeployments(service, enough = RECENT_DEPLOYMENTS) {
            const maxResults = Math.min(enough, 100);
            const records = await paged(async (nextToken) => {
                const page = await call('ecs:ListServiceDeployments', { cluster, service, maxResults, nextToken });
                return [page.serviceDeployments, page.nextToken];
            }, enough);
            return records.sort((a, b) => Number(b.createdAt) - Number(a.createdAt));
        },
        serviceDeployment: batchedByService(clock, 20, async (serviceDeploymentArns) => (await call('ecs:DescribeServiceDeployments', { serviceDeploymentArns })).serviceDeployments ?? [], (record, arn) => record.serviceDeploymentArn === arn),
        serviceRevision: batchedByService(clock, 20, async (serviceRevisionArns) => (await call('ecs:DescribeServiceRevisions', { serviceRevisionArns })).serviceRevisions ?? [], (revision, arn) => revision.serviceRevisionArn === arn),
    };
}
function toRevision({ taskDefinition, tags }) {
    if (!taskDefinition?.taskDefinitionArn)
        return undefined;
    const writable = (0,fields/* pickFields */.$3)(taskDefinition, (key) => !api_fields/* READ_ONLY_FIELDS */.O6.has(key));
    return {
        arn: taskDefinition.taskDefinitionArn,
        active: (taskDefinition.status ?? 'ACTIVE') === 'ACTIVE',
        registeredAt: taskDefinition.registeredAt && Number(taskDefinition.registeredAt),
        definition: (0,model_request/* withOwnTags */._T)({ ...writable, tags }),
    };
}

;// CONCATENATED MODULE: ./src/aws/log-reads.ts
/** An empty or short page does not mark the start of a stream, so the search for a tail needs a bound. */
const MOST_TAIL_PAGES = 5;
function logReads(call) {
    async function read({ region, group, stream }, options) {
        const input = { logGroupName: group, logStreamName: stream, ...options };
        const page = await call('logs:GetLogEvents', input, { region });
        const lines = (page.events ?? []).flatMap(({ message = '' }) => message.trimEnd().split(/\r?\n/));
        return { ...page, lines };
    }
    return {
        async lastLogLines(stream, count) {
            let lines = [];
            let nextToken;
            for (let pages = 0; pages < MOST_TAIL_PAGES && lines.length < count; pages++) {
                const page = await read(stream, { limit: count, nextToken });
                if (nextToken && page.nextBackwardToken === nextToken)
                    break;
                lines = [...page.lines, ...lines];
                nextToken = page.nextBackwardToken;
                if (!nextToken)
                    break;
            }
            return lines.slice(-count);
        },
        async logPage(stream, nextToken) {
            const page = await read(stream, { startFromHead: true, nextToken });
            return { lines: page.lines, token: page.nextForwardToken };
        },
    };
}

;// CONCATENATED MODULE: ./src/aws/pacing.ts
/** AWS's token buckets. They are per account and region, so others may empty them: retries cover that. */
const LIMITS = [
    { actions: ['ecs:RegisterTaskDefinition'], burst: 20, perSecond: 1 },
    { actions: ['ecs:DescribeTaskDefinition'], burst: 50, perSecond: 20 },
    { actions: ['ecs:UpdateService'], burst: 50, perSecond: 5 },
    // AWS publishes no figure for this one, so it gets that of the other write to a service.
    { actions: ['ecs:StopServiceDeployment'], burst: 50, perSecond: 5 },
    { actions: ['ecs:DescribeServices', 'ecs:ListServices'], burst: 100, perSecond: 20 },
    { actions: ['ecs:DescribeTasks', 'ecs:ListTasks'], burst: 100, perSecond: 20 },
    { actions: ['ecs:ListServiceDeployments', 'ecs:DescribeServiceDeployments'], burst: 50, perSecond: 20 },
    { actions: ['ecs:DescribeServiceRevisions'], burst: 50, perSecond: 20 },
    { actions: ['logs:GetLogEvents'], burst: 10, perSecond: 10 },
    // A cautious figure, not a published one.
    { actions: ['elasticloadbalancing:DescribeTargetHealth'], burst: 40, perSecond: 10 },
    // AWS allows 50 a second and promises no burst.
    {
        actions: ['events:ListRuleNamesByTarget', 'events:ListTargetsByRule', 'events:PutTargets'],
        burst: 2,
        perSecond: 40,
    },
    {
        actions: ['scheduler:ListSchedules', 'scheduler:GetSchedule', 'scheduler:UpdateSchedule'],
        burst: 2,
        perSecond: 40,
    },
];
/** Makes each call wait until its bucket has a token for it. */
function pacer(clock) {
    const fullAt = new Map();
    return async (action, signal) => {
        const limit = LIMITS.find(({ actions }) => actions.includes(action));
        if (!limit)
            return;
        const tokenMs = 1000 / limit.perSecond;
        const full = Math.max(fullAt.get(limit) ?? 0, clock.now()) + tokenMs;
        fullAt.set(limit, full);
        // One token is held back, since requests do not arrive as evenly as they leave.
        const wait = full - clock.now() - (limit.burst - 1) * tokenMs;
        if (wait > 0)
            await clock.sleep(wait, signal);
    };
}

// EXTERNAL MODULE: ./src/aws/errors.ts
var errors = __webpack_require__(9378);
;// CONCATENATED MODULE: ./src/aws/retry.ts



const DEFAULT_ATTEMPTS = 10;
/** Unless "max-retries" is set, a call goes on trying for this long, however many attempts that takes. */
const OUTAGE_MS = 120_000;
const GIVEN_UP_FOR_MS = 60_000;
const DEFAULT_TIMEOUT_MS = 10_000;
const FIRST_BACKOFF_MS = 500;
const LONGEST_BACKOFF_MS = 20_000;
const LASTING_MS = 15_000;
/** A mistyped region or proxy never recovers, and should not cost minutes. */
const UNREACHABLE_ATTEMPTS = 5;
/** With a journal, every attempt is entered in it. */
function retrying(connection, policy, journal) {
    const { transport, clock, pace } = connection;
    const { signal, abandon = signal, timeoutMs = DEFAULT_TIMEOUT_MS } = policy;
    const givenUp = { errors: new Map(), until: 0 };
    // Our own timer, because the SDK's misses a stall in the body or in fetching credentials.
    async function sendOnce(action, input, region) {
        const finished = new AbortController();
        const request = new AbortController();
        const giveUp = () => finished.abort();
        abandon.addEventListener('abort', giveUp);
        const timer = clock.sleep(timeoutMs, finished.signal).then(() => {
            throw new Error(`nothing came within ${timeoutMs / 1000} seconds`);
        });
        try {
            const reply = await Promise.race([
                transport.send(action, input, { signal: request.signal, region }),
                timer,
            ]);
            connection.onAnswer();
            return reply;
        }
        catch (error) {
            request.abort();
            throw error instanceof model_errors/* Cancelled */.cJ ? error : (0,errors/* explainAwsError */.Ni)(action, error);
        }
        finally {
            abandon.removeEventListener('abort', giveUp);
            finished.abort(null);
        }
    }
    return async (action, input, { region, lookUp, retryIf } = {}) => {
        if (clock.now() >= givenUp.until)
            givenUp.errors.clear();
        const earlier = givenUp.errors.get(action);
        if (earlier)
            throw earlier;
        let patience;
        let lost;
        for (;;) {
            await pace(action, signal);
            if (signal.aborted)
                throw new model_errors/* Cancelled */.cJ();
            patience ??= new Patience(connection, policy, givenUp);
            const entry = { state: 'sent' };
            journal?.writes.push(entry);
            const { value, error } = await (0,model_errors/* attempt */.CD)(sendOnce(action, input, region));
            entry.state = !error ? 'landed' : error.fault === 'reply-lost' ? 'unknown' : 'rejected';
            if (!error)
                return value;
            if (!error.transient)
                throw lost ? afterLostReply(error) : error;
            // A read whose reply was lost has changed nothing, so only a write remembers it.
            if (error.fault === 'reply-lost' && journal) {
                lost = error;
                const found = await findLost(error, lookUp);
                if (found)
                    return found;
            }
            // Once a reply was lost the write may have landed, whatever the later attempts met: hence `lost ??`.
            const next = patience.after(error);
            if (next instanceof model_errors/* AwsError */.Gy)
                throw lost ?? next;
            await clock.sleep(next, signal);
            if ((await retryIf?.()) === false)
                throw lost ?? error;
        }
    };
}
function unconfirmed({ action, code }, message) {
    return new model_errors/* AwsError */.Gy(message, action, 'reply-lost', code);
}
/** Losing access says nothing of an attempt whose reply was lost. A rejection would have met that one too. */
function afterLostReply(error) {
    if (error.fault === 'rejected')
        return error;
    return unconfirmed(error, `One reply to ${error.action} was lost. Then: ${error.message}`);
}
async function findLost(error, lookUp) {
    const { found, doubt } = (await lookUp?.()) ?? {};
    if (found ?? !doubt)
        return found;
    throw unconfirmed(error, `The reply to ${error.action} was lost, and ${doubt}, so it was not sent again.`);
}
/** Decides for one call how long to pause after each failure, and when to stop. */
class Patience {
    connection;
    policy;
    givenUp;
    began;
    tries = 0;
    failures = 0;
    constructor(connection, policy, givenUp) {
        this.connection = connection;
        this.policy = policy;
        this.givenUp = givenUp;
        this.began = connection.clock.now();
    }
    /** The pause before the next attempt, or the error to end with. */
    after(error) {
        const { clock } = this.connection;
        const { giveUp } = this.policy;
        const ceiling = Math.min(FIRST_BACKOFF_MS * 2 ** this.tries++, LONGEST_BACKOFF_MS);
        const pauseMs = (ceiling * (1 + clock.random())) / 2;
        const waitedMs = clock.now() - this.began;
        const last = this.lastError(error, waitedMs);
        if (!giveUp)
            return last ?? pauseMs;
        // Once one action is given up, AWS is in trouble, and the others get a single attempt.
        if (!last && waitedMs + pauseMs < giveUp.afterMs && this.givenUp.errors.size === 0)
            return pauseMs;
        this.givenUp.errors.set(error.action, error);
        this.givenUp.until = clock.now() + GIVEN_UP_FOR_MS;
        giveUp.onGivenUp(error);
        return error;
    }
    lastError(error, waitedMs) {
        const { connection, policy } = this;
        const isThrottled = error.fault === 'throttled';
        const limit = policy.attempts ?? connection.maxAttempts;
        if (limit !== undefined) {
            if (this.tries < limit)
                return undefined;
            return isThrottled && !policy.attempts
                ? withAdvice(error, 'Leave "max-retries" unset to wait it out.')
                : error;
        }
        if (isThrottled) {
            // Other jobs share the account's limits, so no number of attempts is sure to outlast them.
            if (waitedMs >= LASTING_MS)
                policy.onThrottled?.(error.action);
            if (waitedMs < connection.throttleTimeoutMs)
                return undefined;
            return withAdvice(error, `It went on for ${(0,common_words/* duration */.p0)(waitedMs)}. Run again, or raise "wait-for-minutes".`);
        }
        const attempts = error.fault === 'unreachable' ? UNREACHABLE_ATTEMPTS : DEFAULT_ATTEMPTS;
        const isOutage = connection.hasAnswered() && waitedMs < OUTAGE_MS;
        return ++this.failures >= attempts && !isOutage ? error : undefined;
    }
}
function withAdvice({ message, action, fault, code }, advice) {
    return new model_errors/* AwsError */.Gy(`${message} ${advice}`, action, fault, code);
}

;// CONCATENATED MODULE: ./src/aws/schedule-reads.ts


function scheduleReads(call) {
    return {
        async ruleNames(TargetArn) {
            const names = await paged(async (NextToken) => {
                const page = await call('events:ListRuleNamesByTarget', { TargetArn, Limit: 100, NextToken });
                return [page.RuleNames, page.NextToken];
            });
            // A rule may be listed once for each of its targets.
            return [...new Set(names)];
        },
        ruleTargets: (Rule) => paged(async (NextToken) => {
            const page = await unlessMissing(call('events:ListTargetsByRule', { Rule, NextToken }));
            return [page?.Targets, page?.NextToken];
        }),
        schedules: ({ group: GroupName, prefix: NamePrefix }) => paged(async (NextToken) => {
            const input = { GroupName, NamePrefix, MaxResults: 100, NextToken };
            const page = await unlessMissing(call('scheduler:ListSchedules', input));
            return [page?.Schedules, page?.NextToken];
        }),
        schedule: (GroupName, Name) => unlessMissing(call('scheduler:GetSchedule', { GroupName, Name })),
    };
}
async function unlessMissing(reply) {
    const { value, error } = await (0,model_errors/* attempt */.CD)(reply);
    if (error && error.code !== 'ResourceNotFoundException')
        throw error;
    return value;
}

;// CONCATENATED MODULE: ./src/aws/target-reads.ts

function targetReads(call) {
    return {
        async targetHealth(TargetGroupArn) {
            const { value, error } = await (0,model_errors/* attempt */.CD)(call('elasticloadbalancing:DescribeTargetHealth', { TargetGroupArn }));
            if (error?.code.startsWith('TargetGroupNotFound'))
                return undefined;
            if (error)
                throw error;
            return (value.TargetHealthDescriptions ?? []).map(({ Target, TargetHealth }) => ({
                id: Target?.Id ?? '',
                port: Target?.Port,
                state: TargetHealth?.State,
                reason: TargetHealth?.Reason,
                description: TargetHealth?.Description,
            }));
        },
        async healthCheckInterval(arn) {
            const reply = await call('elasticloadbalancing:DescribeTargetGroups', { TargetGroupArns: [arn] });
            return reply.TargetGroups?.[0]?.HealthCheckIntervalSeconds;
        },
        async deregistrationDelay(TargetGroupArn) {
            const reply = await call('elasticloadbalancing:DescribeTargetGroupAttributes', { TargetGroupArn });
            const delay = reply.Attributes?.find(({ Key }) => Key === 'deregistration_delay.timeout_seconds');
            return delay?.Value === undefined ? undefined : Number(delay.Value);
        },
    };
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./src/model/secrecy.ts
var secrecy = __webpack_require__(6225);
;// CONCATENATED MODULE: ./src/aws/redact.ts


/** Shorter values, such as "true", would match by chance. */
const SHORTEST = 5;
const PIECE = 8;
function* secretValues(value, keys) {
    if (typeof value === 'string' && keys.at(-1) !== 'name' && (0,secrecy/* mayBeSecret */.l)(keys))
        yield value;
    if ((0,fields/* isList */.Lv)(value))
        for (const item of value)
            yield* secretValues(item, keys);
    if ((0,fields/* isFields */.Ce)(value)) {
        for (const [key, field] of Object.entries(value))
            yield* secretValues(field, [...keys, key]);
    }
}
/** AWS quotes a request back when it refuses it, sometimes escaped or cut, so every piece of a value is taken out. */
function redact(message, request) {
    const hidden = new Array(message.length).fill(false);
    for (const value of secretValues(request, [])) {
        const size = Math.min(value.length, PIECE);
        for (let at = 0; size >= SHORTEST && at + size <= message.length; at++) {
            if (value.includes(message.slice(at, at + size)))
                hidden.fill(true, at, at + size);
        }
    }
    return hidden.map((hide, at) => (!hide ? message[at] : hidden[at - 1] ? '' : '***')).join('');
}

;// CONCATENATED MODULE: ./src/aws/writes.ts





function writes(send, cluster, journal) {
    /** `sensitive` is the part of the request that may hold variables and commands. */
    async function call(action, input, options, sensitive = input) {
        const { value, error } = await (0,model_errors/* attempt */.CD)(send(action, input, options));
        if (!error)
            return value;
        if (error.fault === 'rejected' && /Register|RunTask|Update|PutTargets/.test(action)) {
            error.message = redact(error.message, sensitive);
        }
        throw error;
    }
    return {
        async register(definition, lookUp) {
            const reply = await call('ecs:RegisterTaskDefinition', definition, {
                lookUp: asReply(lookUp, (taskDefinitionArn) => ({ taskDefinition: { taskDefinitionArn } })),
            });
            const arn = present('ecs:RegisterTaskDefinition', reply.taskDefinition?.taskDefinitionArn);
            journal.registered.push({ arn, definition });
            return arn;
        },
        async updateService(update, { lookUp, retryIf } = {}) {
            const options = { lookUp: lookUp && asReply(lookUp, (service) => ({ service })), retryIf };
            const reply = await call('ecs:UpdateService', { cluster, ...update }, options);
            const service = present('ecs:UpdateService', reply.service);
            journal.updated.set(update.service ?? '', service);
            return service;
        },
        async stopServiceDeployment(serviceDeploymentArn) {
            await call('ecs:StopServiceDeployment', { serviceDeploymentArn, stopType: 'ROLLBACK' });
        },
        async continueServiceDeployment(serviceDeploymentArn, hookId) {
            await call('ecs:ContinueServiceDeployment', { serviceDeploymentArn, hookId, action: 'CONTINUE' });
        },
        async continueCodeDeployment(deploymentId, deploymentWaitType) {
            await call('codedeploy:ContinueDeployment', { deploymentId, deploymentWaitType });
        },
        // Every attempt carries the same token, so a retry can never run a migration twice.
        runTask: (request) => call('ecs:RunTask', { cluster, ...request, clientToken: (0,external_node_crypto_.randomUUID)() }),
        async createCodeDeployment(input, lookUp) {
            const reply = await call('codedeploy:CreateDeployment', input, {
                lookUp: asReply(lookUp, (deploymentId) => ({ deploymentId })),
            });
            return present('codedeploy:CreateDeployment', reply.deploymentId);
        },
        async stopCodeDeployment(deploymentId) {
            await call('codedeploy:StopDeployment', { deploymentId, autoRollbackEnabled: true });
        },
        async putRuleTarget(Rule, target) {
            const action = 'events:PutTargets';
            const sensitive = { Input: target.Input, InputTransformer: target.InputTransformer };
            const reply = await call(action, { Rule, Targets: [target] }, {}, sensitive);
            const { FailedEntryCount, FailedEntries: [failure] = [] } = reply;
            if (!FailedEntryCount && !failure)
                return;
            const { ErrorCode = 'no reason', ErrorMessage = ErrorCode } = failure ?? {};
            const said = (0,common_words/* sentence */.em)(redact((0,common_words/* cut */.Jj)(ErrorMessage, 1000), sensitive));
            throw new model_errors/* AwsError */.Gy(`AWS refused ${action}: ${said}`, action, 'rejected', ErrorCode);
        },
        async updateSchedule(schedule, retryIf) {
            await call('scheduler:UpdateSchedule', { ...schedule, ClientToken: (0,external_node_crypto_.randomUUID)() }, { retryIf }, { Input: schedule.Target?.Input });
        },
    };
}
function asReply(lookUp, wrap) {
    return async () => {
        const { found, doubt } = await lookUp();
        return { found: found === undefined ? undefined : wrap(found), doubt };
    };
}
function present(action, value) {
    if (value === undefined)
        throw (0,errors/* explainAwsError */.Ni)(action, new Error('the reply was empty'));
    return value;
}

;// CONCATENATED MODULE: ./src/aws/connect.ts









/** What a rollback gets, however short the wait that ran out. */
const LEAST_THROTTLE_TIMEOUT_MS = 10 * 60_000;
/** A reply's time is in whole seconds, and takes a moment to arrive. */
const LEAST_SKEW_MS = 3000;
function connect(transport, clock, { cluster, maxAttempts, wait }) {
    const throttleTimeoutMs = Math.max(wait.timeoutMs, LEAST_THROTTLE_TIMEOUT_MS);
    let skewMs;
    const connection = {
        ...{ transport, clock, maxAttempts, throttleTimeoutMs },
        pace: pacer(clock),
        hasAnswered: () => skewMs !== undefined,
        onAnswer() {
            const aheadMs = (transport.repliedAt?.() ?? NaN) - clock.now();
            // Set once, so that no later reply can move a deadline.
            skewMs ??= Math.abs(aheadMs) >= LEAST_SKEW_MS ? aheadMs : 0;
        },
    };
    return {
        awsClock: {
            now: () => clock.now() + (skewMs ?? 0),
            sleep: (milliseconds, signal) => clock.sleep(milliseconds, signal),
            random: () => clock.random(),
        },
        reader(policy) {
            const call = retrying(connection, policy);
            return {
                ...ecsReads(call, clock, cluster),
                ...ecrReads(call),
                ...logReads(call),
                ...targetReads(call),
                ...codeDeployReads(call, clock, cluster),
                ...scheduleReads(call),
            };
        },
        writer: (policy, journal) => writes(retrying(connection, policy, journal), cluster, journal),
    };
}

;// CONCATENATED MODULE: ./src/aws/denials.ts

/** Enters each denied call in `denied`, whatever its caller makes of the error. */
function recordingDenials(transport, denied) {
    return {
        ...transport,
        async send(action, input, options) {
            try {
                return await transport.send(action, input, options);
            }
            catch (error) {
                const explained = (0,errors/* explainAwsError */.Ni)(action, error);
                const { fault, message } = explained;
                const permission = (0,errors/* isRolesFault */.SN)(explained) ? (0,errors/* lackingPermission */.Pe)(action, message) : undefined;
                if (fault === 'denied')
                    denied.set(action, { permission, message });
                throw error;
            }
        },
    };
}

// EXTERNAL MODULE: ./src/model/report.ts
var model_report = __webpack_require__(5235);
// EXTERNAL MODULE: ./src/model/history.ts
var model_history = __webpack_require__(8585);
// EXTERNAL MODULE: ./src/model/service.ts
var model_service = __webpack_require__(1674);
;// CONCATENATED MODULE: ./src/release/controllers/controller.ts

/** What a service has at rest, for a run that only makes sure that it is live. */
function completedDeployment(service) {
    const { id = '', externalId = id, createdAt = new Date(0), taskDefinition = '', } = (0,model_service/* primaryGroupOf */.Hl)(service) ?? {};
    const earlierIds = service.deployments?.map((entry) => entry.id);
    return {
        ref: { kind: 'completed', id: externalId, since: createdAt, earlierIds },
        service,
        revision: taskDefinition,
    };
}

// EXTERNAL MODULE: ./src/model/schedules.ts
var model_schedules = __webpack_require__(4483);
;// CONCATENATED MODULE: ./src/model/plan.ts

const PASSED = { status: 'passed' };
const failed = (message) => ({ status: 'failed', message });
const warned = (message) => ({ status: 'warned', message });
function isOfEarlierRelease(plan) {
    return 'ofEarlierRelease' in plan && plan.ofEarlierRelease === true;
}
function familyOfTarget({ definition, revision }) {
    return definition?.family ?? (0,common_names/* familyOf */.Ap)(revision);
}

;// CONCATENATED MODULE: ./src/release/session/cluster-arn.ts

/** Without a service, only the ARN of a revision or of a role shows the account. */
async function clusterArnOf(session, { services: [first], targets: [target] }) {
    const { cluster, region } = session;
    const known = first?.service.clusterArn ?? (cluster.startsWith('arn:') ? cluster : undefined);
    if (known ?? !target)
        return known;
    const arn = (await session.revision(familyOfTarget(target))).value?.arn ?? target.definition?.executionRoleArn;
    const [, partition, , , account] = arn?.split(':') ?? [];
    return partition && account && `arn:${partition}:ecs:${region}:${account}:cluster/${cluster}`;
}

;// CONCATENATED MODULE: ./src/release/definition/containers.ts

/** The repositories in which vendors publish their agents, log routers and mesh proxies, after the registry's name. */
const AGENTS = [
    /(^|\/)(datadog|datadoghq)\/(agent|docker-dd-agent|cws-instrumentation)$/,
    /^(registry\.datadoghq\.com|datadoghq\.azurecr\.io)\/agent$/,
    /(^|\/)(amazon|aws-observability)\/aws-(otel-collector|for-fluent-bit)$/,
    /(^|\/)(amazon|xray)\/aws-xray-daemon$/,
    /(^|\/)(amazon|cloudwatch-agent)\/cloudwatch-agent$/,
    /(^|\/)(otel|open-telemetry\/[\w-]+)\/opentelemetry-collector(-contrib)?$/,
    /(^|\/)aws-appmesh-envoy$/,
    /(^|\/)(newrelic\/(nri-ecs|infrastructure(-bundle)?)|grafana\/(agent|alloy)|instana\/[\w-]*agent|instana\/aws-fargate)$/,
    /(^|\/)(signalfx\/splunk-otel-collector|elastic-agent\/elastic-agent|fluent\/fluent-bit|timberio\/vector)$/,
];
/**
 * Public web servers, proxies and caches: Docker's official images, also through a mirror, and their makers' own.
 * Other public images are left out on purpose, since WordPress or Keycloak may well be the application.
 */
const STOCK_SERVER = /(^|(^|\/)(library|bitnami|nginx|nginxinc|envoyproxy|haproxytech|traefik)\/)(nginx(-unprivileged)?|httpd|caddy|haproxy(-alpine|-debian|-ubuntu)?|traefik|envoy(-alpine|-distroless)?|varnish|redis|memcached)$/;
function isStockServer({ image }) {
    return STOCK_SERVER.test((0,common_names/* repositoryOf */._M)(image).replace(/^docker\.io\//, ''));
}
function isAgent({ image }) {
    return AGENTS.some((pattern) => pattern.test((0,common_names/* repositoryOf */._M)(image)));
}
function isBalanced({ name }, service) {
    return service?.loadBalancers?.some(({ containerName }) => containerName === name) ?? false;
}
/**
 * All but the sidecars, in the definition's order. A sidecar needs a positive sign. dependsOn is none: an application
 * waits for its agent as often as a web server waits for its application.
 */
function applicationContainers(definition, service) {
    const all = definition?.containerDefinitions ?? [];
    const assists = ({ name, essential, firelensConfiguration }) => essential === false ||
        firelensConfiguration !== undefined ||
        (name !== undefined && name === definition?.proxyConfiguration?.containerName);
    const candidates = all.filter((container) => isBalanced(container, service) || !assists(container));
    const withoutAgents = candidates.filter((one) => isBalanced(one, service) || !isAgent(one));
    const own = withoutAgents.filter((one) => !isStockServer(one));
    // A service that runs nothing but nginx, or an agent, has that as its application.
    const certain = [own, withoutAgents, candidates, all].find(({ length }) => length > 0) ?? [];
    const repositories = certain.map(({ image }) => (0,common_names/* repositoryOf */._M)(image));
    return all.filter(({ image }) => repositories.includes((0,common_names/* repositoryOf */._M)(image)));
}
function sidecarsOf(definition, service) {
    const application = applicationContainers(definition, service);
    return namesOfContainers(definition?.containerDefinitions?.filter((one) => !application.includes(one)));
}
/** False for a container that the definition does not have, or where that is not known. */
function isSidecar(name = '', definition, service) {
    return sidecarsOf(definition, service).includes(name);
}
function namesOfContainers(containers = []) {
    return containers.map(({ name = '' }) => name);
}
function distinctImages(containers) {
    return [...new Set(containers.map(({ image = '' }) => image))];
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
;// CONCATENATED MODULE: ./src/release/definition/pins.ts





// Docker labels, since a tag would need ecs:TagResource. Version 1.0.0 wrote only PINNED_FROM.
/** The digests that the rollback left, separated by commas. "unknown" if none was recorded, and "none" for a temporary pin. */
const REJECTED = 'ecs-rollout.rejected-digests';
/** On the first container of a copy: the revision that it stands for. */
const COPY_OF = 'ecs-rollout.copy-of';
const MOST_REJECTED = 10;
function withLabels(container, changes) {
    const labels = (0,fields/* withoutUndefined */.r$)({ ...container.dockerLabels, ...changes });
    if ((0,external_node_util_.isDeepStrictEqual)(labels, container.dockerLabels ?? {}))
        return container;
    return (0,fields/* withoutUndefined */.r$)({
        ...container,
        dockerLabels: Object.keys(labels).length > 0 ? labels : undefined,
    });
}
function mapContainers(definition, to) {
    return { ...definition, containerDefinitions: definition.containerDefinitions?.map(to) };
}
function withoutPinLabel(container) {
    return withLabels(container, { [common_names/* PINNED_FROM */.IL]: undefined, [REJECTED]: undefined });
}
function pinsOf(definition) {
    return (definition?.containerDefinitions ?? []).flatMap(({ name = '', image = '', dockerLabels = {} }) => {
        const [tagged, { digest }] = [dockerLabels[common_names/* PINNED_FROM */.IL], (0,common_names/* parseImage */.zZ)(image)];
        const rejected = dockerLabels[REJECTED]?.match(/sha256:\w+/g) ?? [];
        const temporary = dockerLabels[REJECTED] === 'none';
        return tagged && digest ? { container: name, image: tagged, digest, rejected, temporary } : [];
    });
}
/** The definition with exactly these pins, each on the container that still has its image. It is no longer a copy. */
function withPins(definition, pins) {
    const existing = pinsOf(definition);
    return mapContainers(definition, (container) => {
        const image = existing.find((pin) => pin.container === container.name)?.image ?? container.image;
        const pin = pins.find((candidate) => candidate.container === container.name && candidate.image === image);
        const digests = [...new Set(pin?.rejected)].slice(-MOST_REJECTED).join();
        const rejected = pin && (pin.temporary ? 'none' : digests || 'unknown');
        return withLabels({ ...container, image: pin ? (0,common_names/* atDigest */.CU)(pin.image, pin.digest) : image }, { [common_names/* PINNED_FROM */.IL]: pin?.image, [REJECTED]: rejected, [COPY_OF]: undefined });
    });
}
/** `of` is undefined for a definition that has been edited, and so stands for no other. */
function markCopy(definition, of) {
    return mapContainers(definition, (container, index) => withLabels(container, { [COPY_OF]: index === 0 ? of : undefined }));
}
/** Such as "web:41": the revision that a copy stands for, or the revision itself. */
function originOf(arn, definition) {
    return (definition?.containerDefinitions?.map(({ dockerLabels }) => dockerLabels?.[COPY_OF]).find(Boolean) ??
        (0,common_names/* shortName */.EU)(arn));
}
/** Whether a rollback registered it. */
function isCopy(definition) {
    return (definition?.containerDefinitions ?? []).some(({ dockerLabels = {} }) => COPY_OF in dockerLabels || (common_names/* PINNED_FROM */.IL in dockerLabels && !(REJECTED in dockerLabels)));
}
/** A helper is pinned only to get one rollback through. A proxy's pin lasts, since every request passes through it. */
function isLasting({ container, image, temporary }, definition, service) {
    return !temporary && (isStockServer({ image }) || !isSidecar(container, definition, service));
}
/** Says how to unpin a definition that a rollback pinned. */
function pinWarning(definition, service) {
    const pins = pinsOf(definition).filter(({ temporary }) => !temporary);
    if (pins.length === 0)
        return undefined;
    if (!pins.some((pin) => isLasting(pin, definition, service))) {
        return `A rollback pinned the sidecar ${(0,common_words/* quoted */.TL)(pins.map(({ container }) => container))} of ${definition.family ?? ''} to its old image. The next deploy drops that pin.`;
    }
    const byItself = pins.every(({ image }) => (0,common_names/* parseEcrImage */.TI)(image))
        ? 'A deploy drops the pin once ECR shows a new image under the tag.'
        : 'A newer push to the tag is not picked up.';
    const pairs = pins.map(({ container, image }) => `${container}=${image}`).join(', ');
    return `A rollback pinned ${definition.family ?? ''} to an image digest. ${byItself} To unpin it now, deploy once with "image: ${pairs}".`;
}
/** For a plain redeploy, which people run to pick up a new image. */
function digestNote({ family = '', containerDefinitions = [] }) {
    const names = containerDefinitions.flatMap(({ name = '', image = '' }) => (0,common_names/* parseImage */.zZ)(image).digest ? name : []);
    if (names.length === 0)
        return undefined;
    return `In ${family}, ${(0,common_words/* quoted */.TL)(names)} is pinned to a digest, so no newer image is picked up. To unpin it, deploy once with its tag in "image".`;
}

;// CONCATENATED MODULE: ./src/release/definition/images.ts






function reachOf(base, edits, running) {
    const layout = layoutOf(base, edits, running);
    const { containers } = layout;
    const named = containers.filter(({ name = '' }) => edits.containerNames.includes(name));
    if (edits.containerNames.length > 0 && named.length === 0) {
        throw ask(`container-name: there is no container ${(0,common_words/* quoted */.TL)(edits.containerNames, 'or')}.`, layout);
    }
    const chosen = named.length > 0 ? named : containers.length === 1 ? containers : undefined;
    const shared = sharedImages(layout, edits, chosen, running.service);
    const images = new Map();
    const renewed = [];
    for (const container of containers) {
        const { name = '' } = container;
        const given = edits.imagesByContainer.get(name) ?? shared.get(container);
        if (given === model_request/* RUNNING_IMAGE */.OR)
            images.set(name, requireRunning(name, layout, running));
        else if (given) {
            images.set(name, given);
            renewed.push({ name, image: given });
        }
    }
    return { images, editedContainers: namesOfContainers(chosen ?? forVariables(layout, edits, renewed)) };
}
function layoutOf(base, edits, { service, definition }) {
    const declared = withPins(base, []).containerDefinitions ?? [];
    const running = new Map(declared.map((one) => [one.name, runningImage(one, declared, definition)]));
    const containers = declared.map((one) => {
        const image = running.get(one.name);
        // A new service often runs nginx until its first release, and then the new definition knows better.
        const isReplaced = isStockServer({ image }) && hasRepository(one) && !(0,model_request/* keepsRunningImage */.f3)(edits);
        return { ...one, image: isReplaced ? one.image : (image ?? one.image) };
    });
    return {
        family: base.family ?? '',
        containers,
        application: applicationContainers({ ...base, containerDefinitions: containers }, service),
        written: new Map(declared.map(({ name, image }) => [name, image])),
        running,
    };
}
/** A new container follows one that has the same stand-in, and a renamed one is found by its repository. */
function runningImage(container, declared, definition) {
    const running = definition?.containerDefinitions ?? [];
    const alike = [container, ...declared.filter(({ image }) => image === container.image)];
    const gone = running.filter(({ name }) => !declared.some((other) => other.name === name));
    const found = alike.map(({ name }) => running.find((other) => other.name === name)).find(Boolean) ??
        gone.find(({ image }) => (0,common_names/* repositoryOf */._M)(image) === (0,common_names/* repositoryOf */._M)(container.image));
    return found?.image;
}
function hasRepository({ image = '' }) {
    return /^[a-z0-9][\w.:/-]*$/.test((0,common_names/* parseImage */.zZ)(image).repository);
}
/** What "image-tag", or an "image" that names no container, gives to each container. */
function sharedImages(layout, { image, imageTag, imagesByContainer }, chosen, service) {
    if (imageTag) {
        return new Map((chosen ?? forTag(layout, service)).map((one) => [one, withTag(one, imageTag)]));
    }
    if (!image)
        return new Map();
    const unpaired = layout.containers.filter(({ name = '' }) => !imagesByContainer.has(name));
    const reached = image === model_request/* RUNNING_IMAGE */.OR ? forRunning(layout) : (chosen ?? forUri(image, unpaired, layout));
    return new Map(reached.map((one) => [one, image]));
}
function withTag(container, tag) {
    if (hasRepository(container))
        return `${(0,common_names/* parseImage */.zZ)(container.image ?? '').repository}:${tag}`;
    throw new model_errors/* Refusal */.P_(`image-tag: container "${container.name ?? ''}" has no repository to put the tag on. Give the whole URI in "image".`);
}
/** Such as "registry.example/team:v1". Images that share it look like the parts of one build. */
function pathAndTag({ image = '' }) {
    const { tag = 'latest', digest } = (0,common_names/* parseImage */.zZ)(image);
    const path = (0,common_names/* repositoryOf */._M)(image).split('/').slice(0, -1).join('/');
    return path && !digest ? `${path}:${tag}` : undefined;
}
function forTag(layout, service) {
    const { containers, application } = layout;
    const builds = new Set(application.map((one) => !(0,common_names/* hasMovingTag */.hx)(one.image) && pathAndTag(one)));
    const isOneBuild = distinctImages(application).length === 1 || (builds.size === 1 && [...builds].every(Boolean));
    const reached = isOneBuild ? application : behindLoadBalancer(application, service);
    const isBuiltWith = (other) => reached.some((one) => 
    // nginx may serve files that a container which is not essential brings, and the tag is then that one's.
    isStockServer(one)
        ? !isStockServer(other) && !isAgent(other)
        : pathAndTag(one) !== undefined && pathAndTag(one) === pathAndTag(other));
    if (reached.length > 0 && !containers.some((one) => !reached.includes(one) && isBuiltWith(one))) {
        return reached;
    }
    throw ask('image-tag: it is not clear which containers should get the tag. Name them in "container-name".', layout);
}
/** The containers on the only image in ECR, if the load balancer uses that one and the others run other tags. */
function behindLoadBalancer(application, service) {
    const inEcr = application.filter(({ image = '' }) => (0,common_names/* parseEcrImage */.TI)(image));
    const tagOf = ({ image = '' }) => (0,common_names/* parseImage */.zZ)(image).tag ?? 'latest';
    const sharesTag = application.some((one) => !inEcr.includes(one) && inEcr.map(tagOf).includes(tagOf(one)));
    const isPlain = distinctImages(inEcr).length === 1 && inEcr.some((one) => isBalanced(one, service));
    return isPlain && !sharesTag ? inEcr : [];
}
/** A container that is new keeps the image that its definition gives it, unless the whole application is new. */
function forRunning({ application, running }) {
    const known = application.filter(({ name }) => running.get(name));
    return known.length > 0 ? known : application;
}
function forUri(uri, containers, layout) {
    const isOnRepository = (image) => (0,common_names/* repositoryOf */._M)(image) === (0,common_names/* repositoryOf */._M)(uri);
    const byRunning = containers.filter(({ image }) => isOnRepository(image));
    // A file that moves a container to a repository, or away from it, has the last word.
    const byFile = containers.filter((one) => {
        const image = layout.written.get(one.name);
        return hasRepository({ image }) ? isOnRepository(image) : byRunning.includes(one);
    });
    const reached = byFile.length > 0 ? byFile : byRunning;
    if (distinctImages(reached).length === 1)
        return reached;
    const problem = reached.length > 0
        ? 'the containers on that repository run different images, so it is not clear which should get this one.'
        : 'no container uses that repository yet, so it is not clear which one should. For a new tag on the same repository, use "image-tag".';
    throw ask(`image: ${problem} Write container=image, or set "container-name".`, layout);
}
function requireRunning(name, layout, { definition }) {
    const image = layout.running.get(name);
    if (image)
        return image;
    throw new model_errors/* Refusal */.P_(definition
        ? `image: the running definition has no container "${name}", and none on its repository, so "running" names no image for it. Write ${name}=URI.`
        : 'image: to keep the running image, the run must read the running definition first, which takes ecs:DescribeTaskDefinition.');
}
/** `renewed` are the containers that get a new image, with that image. */
function forVariables(layout, edits, renewed) {
    if (renewed.length > 0 && !(edits.imageTag && distinctImages(renewed).length > 1))
        return renewed;
    if (!(0,model_request/* editsVariables */.nI)(edits))
        return [];
    const { containers, application } = layout;
    // A proxy takes variables too, as nginx does for its templates.
    const hasProxy = containers.some((one) => !application.includes(one) && isStockServer(one) && one.essential !== false);
    if (application.length === 1 && !hasProxy)
        return application;
    throw ask('container-name: say which container the variables are for.', layout);
}
function ask(question, { family, containers }) {
    const seen = containers.map(({ name = '', image = '' }) => `"${name}" (${(0,common_names/* shortName */.EU)(image) || 'no image'})`);
    return new model_errors/* Refusal */.P_(`${question} Task definition ${family} has ${(0,common_words/* series */.Ul)(seen)}.`);
}

;// CONCATENATED MODULE: ./src/release/definition/normalize.ts


/** Lists whose order ECS acts on. */
const ORDERED_LISTS = new Set([
    'command',
    'entryPoint',
    'environmentFiles',
    'placementStrategy',
    'dnsServers',
    'dnsSearchDomains',
    'mountOptions',
]);
/**
 * Lists whose order means nothing, with the fields that identify an item. No fields: the item is its own
 * identity. A list in neither table is newer than this code, and is taken as ordered so that no edit is missed.
 */
const UNORDERED_LISTS = {
    containerDefinitions: ['name'],
    environment: ['name'],
    secrets: ['name'],
    secretOptions: ['name'],
    properties: ['name'],
    volumes: ['name'],
    volumeConfigurations: ['name'],
    ulimits: ['name'],
    tags: ['key'],
    portMappings: ['containerPort', 'containerPortRange', 'protocol'],
    mountPoints: ['containerPath'],
    tmpfs: ['containerPath'],
    volumesFrom: ['sourceContainer'],
    dependsOn: ['containerName'],
    devices: ['hostPath'],
    extraHosts: ['hostname'],
    systemControls: ['namespace'],
    resourceRequirements: ['type'],
    inferenceAccelerators: ['deviceName'],
    placementConstraints: ['type', 'expression'],
    capacityProviderStrategy: ['capacityProvider'],
    loadBalancers: ['targetGroupArn', 'loadBalancerName'],
    serviceRegistries: ['registryArn'],
    vpcLatticeConfigurations: ['targetGroupArn'],
    lifecycleHooks: ['targetType', 'hookTargetArn'],
    services: ['portName'],
    clientAliases: ['dnsName', 'port'],
    gatewayConnectors: ['portName'],
    tagSpecifications: ['resourceType'],
    metricConfigurations: ['resolutionSeconds'],
    containerConfigurations: ['logLevel'],
    accessTypes: [],
    add: [],
    alarmNames: [],
    credentialSpecs: [],
    dockerSecurityOptions: [],
    drop: [],
    ignoredExitCodes: [],
    lifecycleStages: [],
    links: [],
    metricNames: [],
    permissions: [],
    requiresCompatibilities: [],
    securityGroups: [],
    subnets: [],
};
/** Blocks whose keys are the user's own. */
const FREE_FORM = new Set([
    'options',
    'dockerLabels',
    'driverOpts',
    'labels',
    'hookDetails',
]);
/** What ECS takes a field to be when it is left out, and may fill in when it describes. */
const DEFAULTS = {
    networkMode: 'bridge',
    cpuArchitecture: 'X86_64',
    operatingSystemFamily: 'LINUX',
    enableFaultInjection: false,
    cpu: 0,
    essential: true,
    protocol: 'tcp',
    hostPort: 0,
    interval: 30,
    timeout: 5,
    retries: 3,
    startPeriod: 0,
    readOnly: false,
    privileged: false,
    readonlyRootFilesystem: false,
    disableNetworking: false,
    interactive: false,
    pseudoTerminal: false,
    initProcessEnabled: false,
    configuredAtLaunch: false,
    rootDirectory: '/',
    transitEncryption: 'DISABLED',
    iam: 'DISABLED',
    weight: 0,
    base: 0,
    assignPublicIp: 'DISABLED',
    propagateTags: 'NONE',
    enableECSManagedTags: false,
    enableExecuteCommand: false,
    healthCheckGracePeriodSeconds: 0,
    strategy: 'ROLLING',
    enable: false,
    enabled: false,
    rollback: false,
    resetOnHealthyTask: true,
};
/** A definition or a set of service settings, with everything that makes no difference to ECS taken out. */
function normalize(fields) {
    return reduce(withoutFilledIn(fields), '') ?? {};
}
function reduce(value, key) {
    if (value === null || value === '' || value === (0,fields/* own */.ZV)(DEFAULTS, key))
        return undefined;
    if ((0,fields/* isList */.Lv)(value)) {
        if (value.length === 0)
            return undefined;
        if (key === 'command' || key === 'entryPoint' || !api_fields/* FIELD_NAMES */.Yr.has(key))
            return value;
        const items = value.map((item) => reduce(item, key)).filter((item) => item !== undefined);
        return items.length === 0 ? undefined : (0,fields/* own */.ZV)(UNORDERED_LISTS, key) ? sorted(items) : items;
    }
    if (!(0,fields/* isFields */.Ce)(value))
        return value;
    const verbatim = FREE_FORM.has(key) || (key !== '' && !api_fields/* FIELD_NAMES */.Yr.has(key));
    const entries = Object.entries(value)
        .map(([name, field]) => [name, verbatim ? field : reduce(field, name)])
        .filter(([, field]) => field !== undefined)
        .sort(([a], [b]) => (a < b ? -1 : 1));
    return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}
/** Without the values that ECS works out from other fields: a port's hostPort, and the user of a FireLens router. */
function withoutFilledIn(definition) {
    const samePorts = definition.networkMode === 'awsvpc' || definition.networkMode === 'host';
    const containerDefinitions = definition.containerDefinitions?.map((container) => {
        const portMappings = container.portMappings?.map(({ hostPort, ...port }) => hostPort && !(samePorts && hostPort === port.containerPort) ? { ...port, hostPort } : port);
        const user = container.firelensConfiguration && container.user === '0' ? undefined : container.user;
        return (0,fields/* withoutUndefined */.r$)({ ...container, portMappings, user });
    });
    return (0,fields/* withoutUndefined */.r$)({ ...definition, containerDefinitions });
}
function sorted(items) {
    return items
        .map((item) => ({ item, text: JSON.stringify(item) }))
        .sort((a, b) => (a.text < b.text ? -1 : 1))
        .map(({ item }) => item);
}

;// CONCATENATED MODULE: ./src/release/definition/overlay.ts


/**
 * Lays a patch over a structure. Blocks merge key by key and null removes. A list whose items all have a
 * name merges by name; any other list is replaced, and [] clears.
 */
function overlay(base, patch) {
    const merged = new Map(Object.entries(base ?? {}));
    for (const [key, value] of Object.entries(patch)) {
        if (value === null)
            merged.delete(key);
        else
            merged.set(key, overlayValue(merged.get(key), value));
    }
    return Object.fromEntries(merged);
}
/** What ECS has filled in is taken out first, or a port that moves would keep its old hostPort. */
function overlayDefinition(base, patch) {
    return overlay(withoutFilledIn(base), patch);
}
function overlayValue(base, patch) {
    if ((0,fields/* isFields */.Ce)(patch))
        return overlay((0,fields/* isFields */.Ce)(base) ? base : undefined, patch);
    if (!(0,fields/* isList */.Lv)(patch) || patch.length === 0)
        return patch;
    const existing = (0,fields/* isList */.Lv)(base) ? base : [];
    if (![...existing, ...patch].every((item) => nameOf(item) !== undefined)) {
        return patch.map((item) => overlayValue(undefined, item));
    }
    let items = existing;
    for (const change of patch.filter(fields/* isFields */.Ce)) {
        const named = (item) => nameOf(item) === nameOf(change);
        // A variable, secret or tag without its value is nothing, so null there removes the item.
        if (change.value === null || change.valueFrom === null)
            items = items.filter((item) => !named(item));
        else if (items.some(named)) {
            items = items.map((item) => (named(item) ? overlayValue(item, change) : item));
        }
        else
            items = [...items, overlay(undefined, change)];
    }
    return items;
}
function nameOf(item) {
    return (0,fields/* isFields */.Ce)(item) ? ((0,fields/* own */.ZV)(item, 'name') ?? (0,fields/* own */.ZV)(item, 'key')) : undefined;
}

;// CONCATENATED MODULE: ./src/release/definition/edits.ts








function containerNames({ containerDefinitions }) {
    return namesOfContainers(containerDefinitions);
}
/** The overrides go on first, so that the more specific inputs have the last word. */
function applyEdits(base, edits, running = {}) {
    const overlaid = overlayOverrides(base, edits);
    const reach = reachOf(overlaid, edits, running);
    const containerDefinitions = overlaid.containerDefinitions?.map((container) => {
        const { name = '' } = container;
        const image = reach.images.get(name);
        const withImage = image ? withoutPinLabel({ ...container, image }) : container;
        return reach.editedContainers.includes(name) ? withVariables(withImage, edits) : withImage;
    });
    const runtimePlatform = edits.runtimePlatform && { ...overlaid.runtimePlatform, ...edits.runtimePlatform };
    const definition = (0,model_request/* withOwnTags */._T)({
        ...overlaid,
        containerDefinitions,
        runtimePlatform: runtimePlatform ?? overlaid.runtimePlatform,
    });
    return { ...reach, definition };
}
function patchedContainers({ overrides }) {
    return overrides?.containerDefinitions ?? [];
}
function overlayOverrides(base, edits) {
    const patched = patchedContainers(edits);
    if (!edits.overrides)
        return base;
    if (patched.some(({ name }) => !name)) {
        throw new model_errors/* Refusal */.P_(`task-definition-overrides: give each container its name, such as ${(0,common_words/* quoted */.TL)(containerNames(base), 'or')}.`);
    }
    const applies = patched.filter(({ name = '', image }) => image ?? (!edits.existingContainersOnly || containerNames(base).includes(name)));
    const patch = patched.length > 0
        ? { ...edits.overrides, containerDefinitions: applies.length > 0 ? applies : undefined }
        : edits.overrides;
    const overlaid = overlayDefinition(base, (0,fields/* withoutUndefined */.r$)(patch));
    return {
        ...overlaid,
        containerDefinitions: overlaid.containerDefinitions?.map((container) => withoutClashes(container, applies)),
    };
}
/** ECS refuses a name that is both a variable and a secret, so the one that the override sets drops the other. */
function withoutClashes(container, patches) {
    const patch = patches.find(({ name }) => name === container.name);
    const without = (items, set = [], kept = []) => items?.filter(({ name }) => ![set, kept].every((list) => list.some((other) => other.name === name)));
    const environment = without(container.environment, patch?.secrets, container.secrets);
    return (0,fields/* withoutUndefined */.r$)({
        ...container,
        environment,
        secrets: without(container.secrets, patch?.environment, environment),
    });
}
function withVariables(container, edits) {
    if (!(0,model_request/* editsVariables */.nI)(edits))
        return container;
    // ECS refuses a name that is both a variable and a secret, so setting either drops the other.
    const replaced = new Set([...edits.removeVariables, ...edits.environment.keys(), ...edits.secrets.keys()]);
    const merge = (existing, added) => existing || added.length > 0
        ? [...(existing ?? []).filter(({ name = '' }) => !replaced.has(name)), ...added]
        : undefined;
    return (0,fields/* withoutUndefined */.r$)({
        ...container,
        environment: merge(container.environment, [...edits.environment].map(([name, value]) => ({ name, value }))),
        secrets: merge(container.secrets, [...edits.secrets].map(([name, valueFrom]) => ({ name, valueFrom }))),
    });
}
/** Containers that the inputs name and that no definition of the release has. Most likely typos. */
function unmatchedContainers(edits, definitions) {
    const known = [...new Set(definitions.flatMap(containerNames))];
    const problems = (input, names) => names
        .filter((name) => !known.includes(name))
        .map((name) => `${input}: there is no container "${name}". Choose from ${(0,common_words/* quoted */.TL)(known)}.`);
    return [
        ...problems('container-name', edits.containerNames),
        ...problems('task-definition-overrides', patchedContainers(edits).flatMap(({ name = '', image }) => (image ? [] : name))),
        ...problems('image', [...edits.imagesByContainer.keys()]),
    ];
}

;// CONCATENATED MODULE: ./src/release/schedules/checks.ts





function willMove({ task, follows, leftBecause }) {
    return !leftBecause && (0,common_names/* shortName */.EU)(task.revision) !== (0,common_names/* shortName */.EU)(follows.target.revision);
}
/** The move itself would succeed, and ECS would then refuse every run. */
function strayOverrides({ task, follows: { target } }) {
    if (!target.definition)
        return undefined;
    const present = containerNames(target.definition);
    const stray = task.overriddenContainers.filter((name) => !present.includes(name));
    if (stray.length === 0)
        return undefined;
    return `its input overrides container ${(0,common_words/* quoted */.TL)(stray)}, but ${(0,common_names/* shortName */.EU)(target.revision) || 'the new revision'} has only ${(0,common_words/* quoted */.TL)(present)}.`;
}
function checkOverrides(plan) {
    const stray = strayOverrides(plan);
    const fix = 'Keep the container\'s name, change it in that input, or leave this one out of "schedules".';
    const outcome = stray && failed(`schedules: "${(0,model_schedules/* scheduleName */.V5)(plan.task)}" could not run: ${stray} ${fix}`);
    return outcome ? [{ name: 'revision', ...outcome }] : [];
}

;// CONCATENATED MODULE: ./src/release/schedules/choose.ts








const FOLLOWS_LATEST = "it names no revision, so it runs the family's latest from the moment that one is registered, even if its release fails.";
/** For each scheduled task of a family in the release, what it is to follow. The others are left out. */
function chooseDestinations(tasks, { operation, services, targets }) {
    const byFamily = (0,fields/* groupBy */.$z)(services, ({ target }) => familyOfTarget(target));
    return [...(0,fields/* groupBy */.$z)(tasks, ({ revision }) => (0,common_names/* familyOf */.Ap)(revision))].flatMap(([family, ofFamily]) => {
        const sharing = byFamily.get(family) ?? [];
        const [service] = sharing;
        const target = service?.target ?? targets.find((other) => familyOfTarget(other) === family);
        if (!target)
            return [];
        refuseToGuess(family, sharing, ofFamily);
        return ofFamily.map((task) => ({
            task,
            follows: { target, service: service?.name },
            leftBecause: whyLeft(task, target, operation === 'rollback' ? service : undefined),
        }));
    });
}
function refuseToGuess(family, sharing, tasks) {
    const revisions = (0,fields/* groupBy */.$z)(sharing, ({ target: { revision, definition = {} } }) => (0,common_names/* shortName */.EU)(revision) || JSON.stringify(normalize(definition)));
    const task = tasks.find(({ revision }) => !(0,common_names/* isFamily */.JS)(revision));
    if (revisions.size < 2 || !task)
        return;
    throw new model_errors/* Refusal */.P_(`schedules: "${(0,model_schedules/* scheduleName */.V5)(task)}" runs the family ${family}, of which ${(0,common_words/* series */.Ul)(sharing.map(({ name }) => name))} get different revisions. ` +
        'Give "schedules" to a step that has only the service which it should follow.');
}
function whyLeft({ revision }, target, rollingBack) {
    if ((0,common_names/* isFamily */.JS)(revision))
        return FOLLOWS_LATEST;
    if ((0,common_names/* shortName */.EU)(revision) === (0,common_names/* shortName */.EU)(target.revision))
        return undefined;
    const { restoreTo, before } = rollingBack ?? {};
    if (!restoreTo ||
        (0,common_names/* shortName */.EU)(revision) === (0,common_names/* shortName */.EU)(rollingBack?.action === 'rollback' ? before?.revisionArn : undefined)) {
        return undefined;
    }
    const restored = originOf(restoreTo.revisionArn, restoreTo.revision?.definition);
    return Number((0,common_names/* revisionNumber */.P7)(revision)) < Number((0,common_names/* revisionNumber */.P7)(restored))
        ? `it is older than ${restored}, and a rollback moves nothing forward.`
        : undefined;
}
/** A service can return to an old digest under the same revision. A scheduled task pulls the tag every time. */
function pullsRejectedImage({ action, target, restoreTo, before }) {
    return (action === 'rollback' &&
        target.revision !== undefined &&
        restoreTo.images.some(({ image, digest }) => before?.images.some((other) => other.image === image && other.digest !== digest)));
}

// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(370);
;// CONCATENATED MODULE: ./src/release/schedules/schedule-target.ts


/** Scheduler's universal target for RunTask, which has the cluster and the revision in the JSON of its Input. */
function isUniversal(arn = '') {
    return /:scheduler:::aws-sdk:ecs:runTask$/i.test(arn);
}
/** The revision that a target runs, if it runs one in this cluster. */
function revisionRunBy(target, clusterArn) {
    if (!isUniversal(target?.Arn)) {
        return target?.Arn === clusterArn ? target.EcsParameters?.TaskDefinitionArn : undefined;
    }
    const { Cluster = 'default', TaskDefinition } = (0,fields/* parseFields */.L5)(target?.Input ?? '') ?? {};
    const here = Cluster === clusterArn || Cluster === (0,common_names/* shortName */.EU)(clusterArn);
    return here && typeof TaskDefinition === 'string' ? TaskDefinition : undefined;
}
/** The containers that a target's input names in its overrides. */
function overriddenContainers(target) {
    const text = target?.Input ?? target?.InputTransformer?.InputTemplate ?? '';
    // A template is JSON but for its <placeholders>.
    const { containerOverrides, Overrides } = (0,fields/* parseFields */.L5)(text.replace(/<[\w.-]+>/g, '0')) ?? {};
    const overrides = (0,fields/* isFields */.Ce)(Overrides) ? Overrides.ContainerOverrides : containerOverrides;
    return ((0,fields/* isList */.Lv)(overrides) ? overrides.filter(fields/* isFields */.Ce) : [])
        .map(({ name, Name }) => name ?? Name)
        .filter((name) => typeof name === 'string')
        .filter((name) => text.includes(`"${name}"`));
}
function withRevision(target, revision) {
    if (!isUniversal(target.Arn)) {
        return { ...target, EcsParameters: { ...target.EcsParameters, TaskDefinitionArn: revision } };
    }
    // Edited as text, so that Terraform sees no other difference.
    return { ...target, Input: target.Input?.replace(/("TaskDefinition"\s*:\s*")[^"]*/, `$1${revision}`) };
}
/** UpdateSchedule resets whatever is left out. */
function asUpdate(schedule) {
    const readOnly = ['$metadata', 'Arn', 'CreationDate', 'LastModificationDate'];
    return (0,fields/* pickFields */.$3)(schedule, (key) => !readOnly.includes(key));
}

;// CONCATENATED MODULE: ./src/release/schedules/find.ts





/** Enough to keep up with the pace that the calls are given. */
const CALLS_AT_ONCE = 10;
/** The two services have a rate limit each, so neither waits for the other. */
function slotsByKind() {
    return { rule: (0,p_limit/* default */.A)(CALLS_AT_ONCE), schedule: (0,p_limit/* default */.A)(CALLS_AT_ONCE) };
}
/** "nightly" is a rule, or a schedule in any group. "jobs/nightly" is a schedule in the group jobs. */
function isNamedBy(pattern, { name, group }) {
    return pattern.includes('/')
        ? group !== undefined && (0,common_names/* matchesPattern */.MT)(pattern, `${group}/${name}`)
        : (0,common_names/* matchesPattern */.MT)(pattern, name);
}
/** What "schedules" names that runs a task in the cluster. Many roles may use only one of the two services. */
async function findSchedules(session, patterns, clusterArn) {
    const [rules, schedules] = await Promise.all([
        (0,model_errors/* attempt */.CD)(session.read.ruleNames(clusterArn)),
        (0,model_errors/* attempt */.CD)(listSchedules(session, patterns)),
    ]);
    const errors = [rules.error, schedules.error].filter((error) => error !== undefined);
    if (errors.length > 1 || errors.some(({ fault }) => fault !== 'denied')) {
        throw new model_errors/* Refusal */.P_(...errors.map(({ message }) => `schedules: ${message}`));
    }
    const [denied] = errors;
    const named = (entry) => patterns.some((pattern) => isNamedBy(pattern, entry));
    const inTurn = slotsByKind();
    const reads = [
        ...(rules.value ?? [])
            .filter((name) => named({ name }))
            .map((name) => inTurn.rule(() => tasksOfRule(session, name, clusterArn))),
        ...(schedules.value ?? [])
            .filter(({ arn, ...entry }) => named(entry) && (arn === clusterArn || isUniversal(arn)))
            .map((entry) => inTurn.schedule(() => tasksOfSchedule(session, entry, clusterArn))),
    ];
    const found = (await (0,model_errors/* allOrRefuse */.XF)(reads)).flat();
    reportUnmatched(session, patterns, found, denied);
    return found;
}
/** An account may have millions, so AWS is asked for no more than the patterns can match. */
async function listSchedules(session, patterns) {
    const filters = patterns.map((pattern) => {
        const [name = '', group] = pattern.split('/').reverse();
        return { group: group?.includes('*') ? undefined : group, prefix: name.split('*')[0] || undefined };
    });
    const distinct = [...(0,fields/* groupBy */.$z)(filters, (filter) => JSON.stringify(filter)).values()];
    const lists = await Promise.all(distinct.map(([filter]) => session.read.schedules(filter)));
    const entries = lists.flat().map(({ Name = '', GroupName = 'default', Target }) => ({
        name: Name,
        group: GroupName,
        arn: Target?.Arn,
    }));
    return [...(0,fields/* groupBy */.$z)(entries, ({ group, name }) => `${group}/${name}`).values()].map(([entry]) => entry);
}
async function tasksOfRule(session, name, clusterArn) {
    return (await session.read.ruleTargets(name)).flatMap((target) => {
        const revision = revisionRunBy(target, clusterArn);
        if (!revision)
            return [];
        const task = { name, clusterArn, revision, overriddenContainers: overriddenContainers(target) };
        return { ...task, roleArn: target.RoleArn, kind: 'rule', targetId: target.Id ?? '' };
    });
}
async function tasksOfSchedule(session, { name, group }, clusterArn) {
    const { Target, ...timing } = (await session.read.schedule(group, name)) ?? {};
    const revision = revisionRunBy(Target, clusterArn);
    if (!revision)
        return [];
    const task = { name, clusterArn, revision, overriddenContainers: overriddenContainers(Target) };
    return [{ ...task, roleArn: Target?.RoleArn, kind: 'schedule', group, timing }];
}
function reportUnmatched(session, patterns, found, denied) {
    const unmatched = patterns.filter((pattern) => !found.some((task) => isNamedBy(pattern, task)));
    const say = (pattern) => `schedules: "${pattern}" matches no rule or schedule that runs a task in cluster "${(0,common_names/* shortName */.EU)(session.cluster)}" in ${session.region}.`;
    const names = unmatched.filter((pattern) => !pattern.includes('*'));
    if (names.length > 0) {
        throw new model_errors/* Refusal */.P_(...names.map((name) => `${say(name)} ${denied?.message ?? 'Check the name.'}`));
    }
    for (const pattern of unmatched)
        session.note('warning', say(pattern));
    if (!denied)
        return;
    // A full name has been found where the role may look. A pattern may match more where it may not.
    session.doneWithout.add(denied.action);
    if (patterns.some((pattern) => pattern.includes('*'))) {
        session.note('warning', `schedules: ${denied.summary}, so a pattern may match more than was found.`);
    }
}

;// CONCATENATED MODULE: ./src/release/schedules/timing.ts
const MINUTE_MS = 60_000;
const DAY_MS = 86_400_000;
const UNIT_MS = { minute: MINUTE_MS, hour: 60 * MINUTE_MS, day: DAY_MS };
/** No update leaves this soon before a run of a rate(), since it might arrive after it. */
const BEFORE_RUN_MS = 30_000;
/** A job that runs once gets all the room by which this machine's clock may differ from AWS's. */
const BEFORE_ONLY_RUN_MS = 5 * MINUTE_MS;
const SPENT = 'it has no run left.';
function safeUpdate(timing, now) {
    const { ScheduleExpression: expression = '', StartDate, EndDate } = timing;
    // AWS refuses a date that has passed.
    const ifAhead = (date) => (Number(date) > now ? date : undefined);
    const dates = { StartDate: ifAhead(StartDate), EndDate: ifAhead(EndDate) };
    if (/^\s*at\s*\(/i.test(expression)) {
        const due = dueAt(expression, timing.ScheduleExpressionTimezone);
        if (due === undefined)
            return notUnderstood(expression);
        if (due <= now)
            return { action: 'leave', why: SPENT };
        const before = due - BEFORE_ONLY_RUN_MS;
        return now < before
            ? { action: 'send', dates, before }
            : {
                action: 'leave',
                why: 'its only run is due within five minutes, and an update could run it twice.',
            };
    }
    if (EndDate && !dates.EndDate)
        return { action: 'leave', why: SPENT };
    const keepsNoInterval = /^\s*cron\s*\(/i.test(expression) || (timing.State === 'DISABLED' && !StartDate);
    return keepsNoInterval ? { action: 'send', dates, before: Infinity } : updateOfRate(timing, now);
}
/** The next run becomes the StartDate, which keeps the times of all later ones. */
function updateOfRate(timing, now) {
    const { ScheduleExpression: expression = '', StartDate, LastModificationDate, EndDate } = timing;
    const [, amount, unit = ''] = /rate\s*\(\s*(\d+)\s*(minute|hour|day)/.exec(expression.toLowerCase()) ?? [];
    const interval = Number(amount) * (UNIT_MS[unit] ?? 0);
    // Without a StartDate, it began to run when it was last written.
    const first = Number(StartDate ?? LastModificationDate);
    if (!interval || !first)
        return notUnderstood(expression);
    const runs = Math.max(0, Math.floor((now - first) / interval) + 1);
    const next = first + runs * interval;
    if (next >= Number(EndDate))
        return { action: 'leave', why: SPENT };
    // Scheduler starts a job within a minute of its time, and an update before then might drop that run.
    const settleMs = Math.min(MINUTE_MS, interval / 4);
    const settled = next - interval + settleMs;
    if (runs > 0 && now < settled)
        return { action: 'wait', milliseconds: settled - now };
    const before = next - BEFORE_RUN_MS;
    return now < before
        ? { action: 'send', dates: { StartDate: new Date(next), EndDate }, before }
        : { action: 'wait', milliseconds: next + settleMs - now };
}
function notUnderstood(expression) {
    return { action: 'leave', why: `it is not known when "${expression}" runs, and an update could start it.` };
}
/** A time that comes twice, as when clocks go back, is due the first time. */
function dueAt(expression, timeZone = 'UTC') {
    const onTheClock = Date.parse(`${/\d{4}-[\d-]+T[\d:]+/.exec(expression)?.[0] ?? ''}Z`);
    // Swedish dates are written as ISO's are.
    const offsetAt = (time) => Date.parse(`${new Date(time).toLocaleString('sv-SE', { timeZone })}Z`) - time;
    try {
        const candidates = [-DAY_MS, DAY_MS].map((shift) => onTheClock - offsetAt(onTheClock + shift));
        const exact = candidates.filter((time) => time + offsetAt(time) === onTheClock);
        return Math.min(...(exact.length > 0 ? exact : candidates)) || undefined;
    }
    catch {
        // The time zone is not one that Node knows.
        return undefined;
    }
}

;// CONCATENATED MODULE: ./src/release/schedules/plan.ts











const MOST_NAMES = 5;
/** Reads nothing unless "schedules" is set. */
async function planSchedules(session, { schedules: patterns, operation }, parts) {
    if (patterns.length === 0 || parts.targets.length === 0)
        return [];
    const clusterArn = await clusterArnOf(session, parts);
    if (!clusterArn) {
        throw new model_errors/* Refusal */.P_('schedules: the account is not known, since no service is named and the family has no revision that can be read. Give "cluster" as an ARN.');
    }
    const found = await findSchedules(session, patterns, clusterArn);
    const plans = chooseDestinations(found, { ...parts, operation }).map((plan) => willMove(plan) ? { ...plan, leftBecause: obstacleTo(session, plan, parts) } : plan);
    for (const { task } of plans.filter(willMove))
        warnOfMissingStartDate(session, task);
    const planned = new Set(plans.map(({ task }) => task));
    for (const pattern of patterns) {
        const matches = found.filter((task) => isNamedBy(pattern, task));
        const others = matches.filter((task) => !planned.has(task));
        if (others.length > 0)
            noteOtherFamilies(session, others, others.length === matches.length, parts);
    }
    for (const { name } of parts.services.filter(pullsRejectedImage)) {
        const task = plans.find(({ follows }) => follows.service === name)?.task;
        if (!task)
            continue;
        session.note('warning', `${name} returns to its old image, but "${(0,model_schedules/* scheduleName */.V5)(task)}" pulls the tag, which still points to the new one. Push the old image to it again.`);
    }
    return plans;
}
/** Why a scheduled task that should move cannot. Unless it will never run again, that is a warning. */
function obstacleTo(session, plan, { services }) {
    const { task, follows } = plan;
    const { inactive, revision } = follows.target;
    const isRollback = session.operation === 'rollback';
    const restored = isRollback ? services.find(({ name }) => name === follows.service)?.restoreTo : undefined;
    const update = task.kind === 'schedule' ? safeUpdate(task.timing, session.clock.now()) : undefined;
    let why;
    if (update?.action === 'leave')
        why = update.why;
    else if (inactive ?? (revision && restored?.revision?.active === false)) {
        why = `${(0,common_names/* shortName */.EU)(revision)} is deregistered, so no task can be started from it.`;
    }
    else if (session.operation !== 'deploy') {
        // A deploy is refused for this. A rollback, or a release that waits for approval, must not be held up.
        why = strayOverrides(plan);
    }
    if (why && why !== SPENT) {
        session.note('warning', `schedules: "${(0,model_schedules/* scheduleName */.V5)(task)}" stays on ${(0,common_names/* shortName */.EU)(task.revision)}: ${why}`);
    }
    return why;
}
function warnOfMissingStartDate(session, task) {
    if (task.kind === 'rule')
        return;
    const { ScheduleExpression: expression = '', StartDate, State } = task.timing;
    if (!/^\s*rate/i.test(expression) || StartDate || State === 'DISABLED')
        return;
    session.note('warning', `schedules: "${(0,model_schedules/* scheduleName */.V5)(task)}" runs at ${expression} with no StartDate, so an update could start it at once. ` +
        'It gets one: its next run, counted from when it was last changed. To choose the time yourself, give it a StartDate.');
}
/** A pattern may well match the jobs of other applications. It is a warning where that can hardly be meant. */
function noteOtherFamilies(session, tasks, alone, { services }) {
    const leaving = services.map(({ service }) => (0,common_names/* familyOf */.Ap)((0,model_service/* revisionOf */.DT)(service)));
    for (const [family, ofFamily] of (0,fields/* groupBy */.$z)(tasks, ({ revision }) => (0,common_names/* familyOf */.Ap)(revision))) {
        const names = [...new Set(ofFamily.map(model_schedules/* scheduleName */.V5))];
        const rest = names.length > MOST_NAMES ? ` (and ${names.length - MOST_NAMES} more)` : '';
        const [is, runs] = names.length > 1 ? ['are', 'they run'] : ['is', 'it runs'];
        session.note(alone || leaving.includes(family) ? 'warning' : 'info', `schedules: ${(0,common_words/* quoted */.TL)(names.slice(0, MOST_NAMES))}${rest} ${is} left alone, since ${runs} the family "${family}", which is not in this release.`);
    }
}

;// CONCATENATED MODULE: ./src/release/definition/diff.ts





/** The real differences between two task definitions, or two sets of service settings. */
function diff(before, after) {
    return [...compareFields(normalize(before), normalize(after), { keys: [], path: '' })];
}
function equivalent(before, after) {
    return diff(before, after).length === 0;
}
function* compareFields(before, after, { keys, path }) {
    const freeForm = FREE_FORM.has(keys.at(-1) ?? '');
    for (const key of [...new Set([...Object.keys(before), ...Object.keys(after)])].sort()) {
        const [was, is] = [(0,fields/* own */.ZV)(before, key), (0,fields/* own */.ZV)(after, key)];
        if ((0,external_node_util_.isDeepStrictEqual)(was, is))
            continue;
        if (freeForm)
            yield change(was, is, `${path}[${key}]`);
        else
            yield* compare(was, is, { keys: [...keys, key], path: path ? `${path}.${key}` : key });
    }
}
function* compare(before, after, place) {
    const key = place.keys.at(-1) ?? '';
    const identity = (0,fields/* own */.ZV)(UNORDERED_LISTS, key);
    const [was, is] = [before ?? {}, after ?? {}];
    if (identity && ((0,fields/* isList */.Lv)(before) || (0,fields/* isList */.Lv)(after))) {
        yield* compareItems((0,fields/* isList */.Lv)(before) ? before : [], (0,fields/* isList */.Lv)(after) ? after : [], identity, place);
    }
    else if (api_fields/* FIELD_NAMES */.Yr.has(key) && (0,fields/* isFields */.Ce)(was) && (0,fields/* isFields */.Ce)(is)) {
        yield* compareFields(was, is, place);
    }
    else if ((0,secrecy/* mayBeSecret */.l)(place.keys)) {
        yield change(before, after, place.path);
    }
    else if (!sameSpelling(key, before, after)) {
        // Task-level cpu is a string with no default, unlike a container's.
        const fallback = place.path === 'cpu' ? undefined : (0,fields/* own */.ZV)(DEFAULTS, key);
        const [from, to] = [before ?? fallback, after ?? fallback];
        yield { ...change(from, to, place.path), before: show(from), after: show(to) };
    }
}
function* compareItems(before, after, identity, place) {
    const nameOf = (item) => ((0,fields/* isFields */.Ce)(item) ? identity.flatMap((field) => show(item[field]) ?? []).join(' ') : show(item)) ?? '';
    const [was, is] = [(0,fields/* groupBy */.$z)(before, nameOf), (0,fields/* groupBy */.$z)(after, nameOf)];
    for (const name of [...new Set([...was.keys(), ...is.keys()])].sort()) {
        const path = `${place.path}[${name}]`;
        // One identity can occur twice, such as a port that is published on two host ports.
        const removed = without(was.get(name) ?? [], is.get(name) ?? []);
        const added = without(is.get(name) ?? [], was.get(name) ?? []);
        for (let index = 0; index < Math.max(removed.length, added.length); index++) {
            const [from, to] = [removed[index], added[index]];
            if ((0,secrecy/* mayBeSecret */.l)(place.keys))
                yield change(from, to, path);
            else if ((0,fields/* isFields */.Ce)(from) && (0,fields/* isFields */.Ce)(to))
                yield* compareFields(from, to, { keys: place.keys, path });
            else {
                yield {
                    ...change(from, to, path),
                    before: summarize(from, identity),
                    after: summarize(to, identity),
                };
            }
        }
    }
}
function without(items, others) {
    const left = [...others];
    return items.filter((item) => {
        const match = left.findIndex((other) => (0,external_node_util_.isDeepStrictEqual)(item, other));
        if (match >= 0)
            left.splice(match, 1);
        return match < 0;
    });
}
/** Spellings that ECS turns into one another. */
function sameSpelling(key, before, after) {
    // Leaving it out is not quite "enabled", so adding it is an edit. But ECS may fill it in when it describes.
    if (key === 'versionConsistency')
        return before === 'enabled' && after === undefined;
    if (key === 'placementStrategy')
        return sameStrategy(before, after);
    if (typeof before !== 'string' || typeof after !== 'string' || !key.endsWith('RoleArn'))
        return false;
    const names = (arn, name) => arn.startsWith('arn:') && arn.endsWith(`:role/${name}`);
    return names(before, after) || names(after, before);
}
/** The field of "binpack" comes back as it was spelled, and "MEMORY" is "memory". */
function sameStrategy(before, after) {
    const spelled = (strategy) => show(strategy)?.replace(/field=(cpu|memory)\b/gi, (f) => f.toLowerCase());
    return spelled(before) === spelled(after);
}
function change(before, after, path) {
    return { kind: before === undefined ? 'added' : after === undefined ? 'removed' : 'changed', path };
}
/** The plain fields of an item that was added or removed, so that it takes one line. */
function summarize(item, identity) {
    if (!(0,fields/* isFields */.Ce)(item))
        return undefined;
    const plain = Object.entries(item).filter(([key, value]) => typeof value !== 'object' && !identity.includes(key) && !(0,secrecy/* mayBeSecret */.l)([key]));
    return plain.length > 0 ? show(Object.fromEntries(plain)) : undefined;
}
function show(value) {
    if ((0,fields/* isList */.Lv)(value))
        return value.map(show).join('; ');
    if ((0,fields/* isFields */.Ce)(value)) {
        const known = Object.entries(value).map(([key, field]) => `${key}=${(0,secrecy/* mayBeSecret */.l)([key]) ? '…' : (show(field) ?? '')}`);
        return known.join(',');
    }
    return typeof value === 'string' || value === undefined ? value : JSON.stringify(value);
}

;// CONCATENATED MODULE: ./src/release/versions/compare.ts






/** What tells one version from another: its definition, and the images of its application containers. */
/** The definition as it was before any rollback pinned it. Where it cannot be read, its containers are those with digests. */
function unpinned({ revision, images, sidecars = [], }) {
    if (revision)
        return withPins(revision.definition, []);
    const own = images.filter(({ container }) => !sidecars.includes(container));
    return { containerDefinitions: own.map(({ container, image }) => ({ name: container, image })) };
}
function digestOf({ images }, name) {
    return images.find(({ container }) => container === name)?.digest;
}
/** Whether the version is known to have another build in any of these containers. Much cheaper than comparing two versions. */
function hasOtherDigest(version, images) {
    return images.some(({ container, digest }) => digest && (digestOf(version, container) ?? digest) !== digest);
}
function applicationImages(version, service) {
    return applicationContainers(unpinned(version), service).map(({ name = '', image = '' }) => ({
        container: name,
        image,
        digest: digestOf(version, name),
        canMove: (0,common_names/* hasMovingTag */.hx)(image) || version.movedTags?.has((0,common_names/* parseImage */.zZ)(image).tag) === true,
    }));
}
/** Such as "v2 (web:2)". An image has its digest too if `other` has another build under the same tag. */
function describeVersion(version, service, other, remark) {
    const others = other ? applicationImages(other, service) : [];
    const tags = (0,model_history/* describeImages */.Sx)(applicationImages(version, service), ({ image, digest }) => others.some((one) => one.image === image && one.digest !== digest));
    const [name, ...details] = [tags, (0,common_names/* shortName */.EU)(version.revisionArn), remark].filter(Boolean);
    return `${name ?? 'a deployment'}${details.length > 0 ? ` (${details.join(', ')})` : ''}`;
}
/** Whether an application image has the tag. A commit may be cut short, and a build of a moving tag goes by its digest. */
function hasTag(version, service, tag) {
    return applicationImages(version, service).some(({ image, digest }) => {
        const own = (0,common_names/* parseImage */.zZ)(image).tag;
        const isCommit = tag.length >= 7 && (0,common_names/* commitOf */.D3)(image)?.length === 40 && own?.startsWith(tag) === true;
        return own === tag || isCommit || (digest !== undefined && tag === digestAsTag(digest));
    });
}
/** The 12 characters of a digest that reports show. */
function digestAsTag(digest) {
    return (0,common_names/* shortDigest */.VK)(digest).replace('sha256:', '');
}
/** The application's images by digest, as the "image" input takes them: one URI, or container=URI pairs. */
function imageInput(version, service, editedContainers = []) {
    const all = version ? applicationImages(version, service) : [];
    const edited = all.filter(({ container }) => editedContainers.includes(container));
    const uri = ({ image, digest }) => (digest ? (0,common_names/* atDigest */.CU)(image, digest) : image);
    const [only] = [edited, all].find((images) => distinctImages(images).length === 1) ?? [];
    return only ? uri(only) : all.map((one) => `${one.container}=${uri(one)}`).join() || undefined;
}
function originOfVersion({ revisionArn, revision }) {
    return originOf(revisionArn, revision?.definition);
}
/** Tools register an identical revision on every run, and a rollback registers a pinned one. */
function sameDefinition(a, b) {
    if (originOfVersion(a) === originOfVersion(b))
        return true;
    return Boolean(a.revision && b.revision && equivalent(unpinned(a), unpinned(b)));
}
/** Undefined when a tag can move, and the digest of one of the two is not known. */
function sameImage(a, b) {
    if (a.digest && b.digest)
        return a.digest === b.digest;
    if (a.image !== b.image)
        return false;
    return a.canMove ? undefined : true;
}
/** The tags that the deployments show with more than one digest in one repository. */
function movedTagsIn(deployments) {
    const seen = deployments.flatMap(({ images, tagsNow = [] }) => [...images, ...tagsNow]);
    const moved = [...(0,fields/* groupBy */.$z)(seen, ({ image }) => image).values()].filter((all) => all.some(({ digest }) => digest !== all[0].digest));
    return new Set(moved.map(([{ image }]) => (0,common_names/* parseImage */.zZ)(image).tag ?? 'latest'));
}
/** Whether `b` is known to have every application image of `a`. */
function sameImages(a, b, service) {
    const others = applicationImages(b, service);
    return applicationImages(a, service).every((image) => others.some((other) => sameImage(image, other)));
}
/** Undefined when they differ in nothing that is known, and may differ in an image. */
function sameVersion(a, b, service) {
    if (!sameDefinition(a, b))
        return false;
    const named = a.revision || a.images.length > 0 ? a : b;
    const answers = applicationImages(named, service).map((image) => sameImage({ ...image, digest: digestOf(a, image.container) }, { ...image, digest: digestOf(b, image.container) }));
    if (answers.includes(false))
        return false;
    return answers.length === 0 || answers.includes(undefined) ? undefined : true;
}
/** The fields in which the settings of two deployments differ, where both are known. */
function changedSettings(a, b) {
    return a && b ? [...new Set(diff(a, b).map(({ path }) => path.replace(/[.[].*/, '')))] : [];
}

;// CONCATENATED MODULE: ./src/release/versions/classify.ts




/** What one deployment was: a release, a restart, a change of settings or a rollback. */
/** A deployment is compared with this many earlier versions at most, so that a long history costs no more than its length. */
const MOST_COMPARED = 100;
function changesVersion({ kind }) {
    return kind === 'release' || kind === 'unclear';
}
function repeatsVersion({ kind }) {
    return kind === 'restart' || kind === 'settings';
}
/** What a deployment did, and the lineage that it leads to. */
function classify(deployment, replay) {
    const { service, steps, base } = replay;
    const from = base.at(-1);
    const { revisionArn, revision, images, sidecars, movedTags, settings } = deployment;
    const version = { revisionArn, revision, images, sidecars, movedTags, settings };
    const fresh = { ...version, first: deployment, served: 'no', crashes: false };
    const replaced = steps.findLast((step) => !(0,model_history/* isBackedOut */.JA)(step.deployment))?.deployment;
    const own = { deployment, changedSettings: changedSettings(replaced?.settings, settings) };
    const as = (kind, version, kept) => ({
        step: { ...own, service, version, from, kind },
        after: kept.includes(version) ? kept : [...kept, version],
    });
    if (!from)
        return as('first', fresh, []);
    const isNewCopy = isCopy(revision?.definition) && !steps.some((step) => step.deployment.revisionArn === revisionArn);
    // At a count of 0 nothing is pulled, so repeated deploys of one moving tag are one version.
    const last = steps.at(-1);
    const isAsleep = last &&
        (changesVersion(last) || last.kind === 'first') &&
        (0,model_history/* neverRan */.mZ)(last.deployment) &&
        (0,model_history/* neverRan */.mZ)(deployment);
    const canMove = applicationImages(deployment, service).some((image) => image.canMove);
    if (isAsleep && canMove && !isNewCopy && sameDefinition(deployment, from)) {
        return { step: { ...last, ...own, kind: 'unclear' }, after: base };
    }
    const same = isSameAsBefore(deployment, from, replay);
    if (same) {
        // A rollback's copy of the same version has undone a restart or new settings, or else a release whose digest is not on record.
        const undidRestart = last && repeatsVersion(last) && sameVersion(last.deployment, from, service);
        if (isNewCopy && !undidRestart)
            return as('rollback', from, base);
        deployment.mayEndRollback ||= isNewCopy;
        return as(own.changedSettings.length > 0 ? 'settings' : 'restart', from, base);
    }
    const earlier = returnsTo(deployment, from, replay);
    if (earlier) {
        const line = base.includes(earlier) ? base : replay.reachable;
        const version = sameVersion(deployment, earlier, service) === false && revision ? fresh : earlier;
        return as('rollback', version, line.slice(0, line.indexOf(earlier) + 1));
    }
    if (isNewCopy || isFromBeforeRecords(deployment, from, steps))
        return as('rollback', fresh, base);
    fresh.repeats = repeatedVersion(deployment, from, replay);
    return as(same === undefined || ((0,model_history/* neverRan */.mZ)(deployment) && sameDefinition(deployment, from)) ? 'unclear' : 'release', fresh, base);
}
function isSameAsBefore(deployment, from, { service, base, matters }) {
    const same = sameVersion(deployment, from, service);
    if (same !== undefined)
        return same;
    const { status, crashes, images } = deployment;
    // A deployment that was replaced before any of its tasks had pulled an image changed nothing.
    if (!matters && !crashes && (0,model_history/* servedBy */.nV)(deployment) === 'no' && ['completed', 'superseded'].includes(status)) {
        return true;
    }
    // Under the narrowest role not even the tags are known, so the same revision counts as the same version.
    if (!deployment.revision && images.length + from.images.length === 0 && status === 'completed')
        return true;
    const lastServed = base.findLast(({ served }) => served === 'yes');
    return from.served === 'no' && lastServed && sameVersion(deployment, lastServed, service) === false
        ? false
        : undefined;
}
/** The earlier version that a deployment returns to. An equal definition under a new number is a release like any other. */
function returnsTo(deployment, from, { service, base, reachable }) {
    const origin = originOfVersion(deployment);
    const candidates = [...new Set([...base.slice(-MOST_COMPARED), ...reachable.slice(-MOST_COMPARED)])].filter((version) => {
        if (version === from)
            return false;
        // A copy whose definition was not read shows only in its images, which are named by their digests.
        if (!deployment.revision && deployment.images.some(({ image }) => (0,common_names/* parseImage */.zZ)(image).digest)) {
            return deployment.images.every(({ container, image, digest }) => !(0,common_names/* parseImage */.zZ)(image).digest || digestOf(version, container) === digest);
        }
        // A version's revision may itself be a copy whose definition was not read, so its first one counts too.
        return [version.first, version].some((one) => isCopy(deployment.revision?.definition)
            ? sameDefinition(deployment, one)
            : originOfVersion(one) === origin);
    });
    const images = applicationImages(deployment, service);
    const exact = candidates.findLast((version) => !hasOtherDigest(version, images) && sameVersion(deployment, version, service));
    // Naming an old revision is a rollback even if its tag has moved since. Naming the running one is not.
    if (!sameDefinition(deployment, from))
        return exact ?? candidates.at(-1);
    return exact?.served !== 'no' || isCopy(deployment.revision?.definition) ? exact : undefined;
}
/** The served version, older than `from`, that a release brings back: its images, or else its whole definition. */
function repeatedVersion(deployment, from, { service, base }) {
    const images = applicationImages(deployment, service);
    const hasImages = (version) => !hasOtherDigest(version, images) && sameImages(deployment, version, service);
    const keepsImages = hasImages(from);
    return base
        .slice(-MOST_COMPARED, -1)
        .findLast((version) => version.served !== 'no' &&
        hasImages(version) &&
        (!keepsImages || sameVersion(deployment, version, service)));
}
/**
 * Whether a deployment returns to a revision that may have run before the oldest record. One that was registered
 * since then, and is on no record, is a release, though a hotfix with a higher number went out ahead of it.
 */
function isFromBeforeRecords(deployment, from, [oldest]) {
    // A copy that version 1.0.0 wrote does not name its origin, so dropping its pin also leads to a lower number.
    if (sameDefinition(deployment, from))
        return false;
    const [a, b] = [originOfVersion(deployment), originOfVersion(from)];
    const isLower = a !== '' && (0,common_names/* familyOf */.Ap)(a) === (0,common_names/* familyOf */.Ap)(b) && Number((0,common_names/* revisionNumber */.P7)(a)) < Number((0,common_names/* revisionNumber */.P7)(b));
    return isLower && (deployment.revision?.registeredAt ?? 0) <= (oldest?.deployment.startedAt ?? 0);
}

;// CONCATENATED MODULE: ./src/release/session/running-images.ts


/** As many of a service's tasks as one call describes. None where they cannot be read. */
async function sampleTasks(session, service, status) {
    const { value: arns = [] } = await session.ask((aws) => aws.taskArns(service, status));
    return (await session.ask((aws) => aws.tasks(arns.slice(0, TASKS_PER_CALL)))).value ?? [];
}
/** The running tasks of a service, and those that have stopped within the hour. Undefined where they cannot be read. */
async function readTasks(session, { serviceName = '' }) {
    const { value } = await session.ask(async (aws) => {
        const arns = await Promise.all([
            aws.taskArns(serviceName, 'RUNNING'),
            aws.taskArns(serviceName, 'STOPPED'),
        ]);
        return aws.tasks([...new Set(arns.flat())]);
    });
    return value;
}
/** What a deployment's tasks really run, whatever was recorded for it. */
async function imagesOfTasks(session, service, groupId) {
    const tasks = await sampleTasks(session, service.serviceName ?? '', 'RUNNING');
    return imagesAmong(session, tasks.filter(({ startedBy }) => startedBy === groupId));
}
/** Where nothing pins a tag, a later task may have pulled a later push. The first has what was deployed. */
async function imagesAmong(session, tasks) {
    const [first] = tasks
        .filter(({ startedAt }) => startedAt)
        .sort((a, b) => Number(a.startedAt) - Number(b.startedAt));
    if (!first)
        return [];
    const declared = (await session.revision(first.taskDefinitionArn ?? '')).value?.definition
        .containerDefinitions;
    return (first.containers ?? []).flatMap(({ name, image = '', imageDigest: digest }) => {
        // ECS adds the digest to the image of every task but a deployment's first.
        const asDeclared = declared
            ? declared.find((container) => container.name === name)?.image
            : image.replace(/(:[^/@]+)@.*/, '$1');
        return name && asDeclared && digest ? { container: name, image: asDeclared, digest } : [];
    });
}
/** A container has no digest there until the first task has pulled, and never if it opts out of version consistency. */
function recordedImages(revision) {
    return (revision?.containerImages ?? []).flatMap(({ containerName: container, image, imageDigest: digest }) => container && image && digest ? { container, image, digest } : []);
}
/** For each container, the first that is known. */
function mergeImages(...sources) {
    return [...(0,fields/* groupBy */.$z)(sources.flat(), ({ container }) => container).values()].map(([first]) => first);
}
function compareImages(before, now) {
    return now.map((image) => {
        const { image: previousImage, digest: previousDigest } = before.find(({ container }) => container === image.container) ?? {};
        return {
            ...image,
            previousImage,
            previousDigest,
            changed: previousDigest ? previousDigest !== image.digest : undefined,
        };
    });
}

;// CONCATENATED MODULE: ./src/release/versions/history.ts





/** What has the traffic. At a count of 0, that is what the next task will run. */
function servingVersion({ service, live, current }) {
    return (service.desiredCount ? live : undefined) ?? current;
}
/** A deployment of a moving tag at a count of 0 shows only what it would pull. */
function isUnpulledMovingTag({ kind, deployment }) {
    return kind === 'unclear' && (0,model_history/* neverRan */.mZ)(deployment);
}
/**
 * Replays a service's deployments, oldest first. A release adds a version, and a rollback drops those after its own.
 *
 *     deployment            lineage     base        reachable   completed
 *     v1 completes          v1          v1          v1          v1
 *     v2 has the traffic    v1 v2       v1 v2       v1 v2       v1
 *     v3 fails, and ECS     v1          v1          v1 v2       v1          ECS knows only what completed
 *       rolls it back
 *     a rollback to v2      v1 v2       v1 v2       v1 v2       v1 v2       v2 was still reachable
 */
function historyOf(service, deployments, now, incomplete) {
    const steps = [];
    let lineage = [];
    /** What the next deployment starts from. That is the lineage, unless a rollback has failed. */
    let base = lineage;
    /** What a rollback can return to. */
    let reachable = lineage;
    let completed = lineage;
    const lastWithTasks = deployments.findLastIndex((deployment) => !(0,model_history/* neverRan */.mZ)(deployment));
    for (const [index, deployment] of deployments.entries()) {
        const next = deployments[index + 1];
        const wasUndone = isCopy(next?.revision?.definition) && next?.revisionArn !== deployment.revisionArn;
        const matters = !next || index > lastWithTasks || wasUndone;
        const { step, after } = classify(deployment, { service, steps, base, reachable, matters });
        steps.push(step);
        noteOutcome(step);
        const hasFailed = step.kind === 'rollback' && (deployment.crashes === true || deployment.status === 'failed');
        lineage = (0,model_history/* isBackedOut */.JA)(deployment) ? completed : after;
        const isStillGood = (one) => lineage.includes(one) || (one === step.version ? one.served === 'yes' : one.served !== 'no');
        reachable = (0,model_history/* isBackedOut */.JA)(deployment) ? base.filter(isStillGood) : lineage;
        base = hasFailed && !(0,model_history/* isBackedOut */.JA)(deployment) && deployment.status !== 'completed' ? base : lineage;
        if (deployment.status === 'completed')
            completed = lineage;
    }
    const current = lineage.at(-1);
    const isOther = (version) => !current || !sameVersion(version, current, service);
    // When the platform rolls a deployment back, it also removes an earlier one that served but never completed.
    const lastBackedOut = deployments.findLastIndex(model_history/* isBackedOut */.JA);
    const lastUp = steps.findLast(({ deployment }, index) => !(0,model_history/* isBackedOut */.JA)(deployment) &&
        (0,model_history/* servedBy */.nV)(deployment) === 'yes' &&
        (deployment.status === 'completed' || index > lastBackedOut));
    return {
        ...{ service, steps, lineage, current, now, incomplete },
        live: lastUp?.version.served === 'yes' ? lastUp.version : undefined,
        previous: withoutFled(lineage.slice(0, -1)).findLast((version) => version.served !== 'no' && isOther(version)),
        lastServed: withoutFled(base).findLast(({ served }) => served === 'yes'),
        lastCompleted: completed.at(-1),
    };
}
/** Leaves out the versions that someone got away from by running an old workflow again. */
function withoutFled(lineage) {
    const kept = [];
    for (const version of lineage) {
        const place = version.isRerun && version.repeats ? kept.indexOf(version.repeats) : -1;
        if (place >= 0)
            kept.length = place;
        kept.push(version);
    }
    return kept;
}
/** One service's records can show that a tag moves where another's cannot, as at a count of 0. */
function sharingMovedTags(services) {
    const deploymentsOf = ({ history }) => history.steps.map(({ deployment }) => deployment);
    const movedTags = movedTagsIn(services.flatMap(deploymentsOf));
    return services.map((one) => {
        const { service, steps, now, incomplete } = one.history;
        if (steps[0]?.deployment.movedTags?.size === movedTags.size)
            return one;
        const deployments = deploymentsOf(one).map((deployment) => ({ ...deployment, movedTags }));
        return { ...one, history: { ...one.history, ...historyOf(service, deployments, now, incomplete) } };
    });
}
/** A restart that fails says nothing against a version whose older tasks go on serving. */
function noteOutcome({ service, deployment, version, from, kind }) {
    const served = (0,model_history/* servedBy */.nV)(deployment);
    const { revisionArn, revision, images, settings = version.settings } = deployment;
    if (served === 'yes' && !(0,model_history/* isBackedOut */.JA)(deployment)) {
        Object.assign(version, { revisionArn, revision, settings, served, crashes: false });
        version.images = mergeImages(images, version.images);
        if (version.repeats && from && from !== version)
            version.isRerun ??= !sameImages(version, from, service);
    }
    else if (served === 'unknown' && version.served === 'no')
        version.served = served;
    if (deployment.crashes && (served === 'yes' || kind === 'rollback' || version.served !== 'yes')) {
        Object.assign(version, { served: 'no', crashes: true });
    }
}
/** `leaving` is the version that a rollback to it would replace. */
function restorePoint({ service, steps, current, lastCompleted }, version, leaving = current) {
    const later = steps.filter(({ deployment }) => deployment.startedAt > version.first.startedAt);
    return {
        ...version,
        name: describeVersion(version, service, leaving),
        native: version === lastCompleted,
        rejected: later.flatMap(({ deployment }) => deployment.images),
    };
}
/** What a service has before a deployment, and where undoing that deployment would lead. */
function startingPoint(history, leaving) {
    const { service, current, lastServed } = history;
    const point = (version) => version?.revisionArn ? restorePoint(history, version, leaving) : undefined;
    const isAsleep = !service.desiredCount && current?.served === 'no' && (0,model_history/* neverRan */.mZ)(current.first) && !current.crashes;
    // The platform's own rollback pins nothing, and a moving tag that never ran needs a pin.
    const asSet = isAsleep ? point(current) : undefined;
    return {
        before: servingVersion(history),
        restoreTo: point(lastServed),
        neverRan: asSet && { ...asSet, native: false },
    };
}

// EXTERNAL MODULE: ./src/model/release-id.ts
var release_id = __webpack_require__(4068);
;// CONCATENATED MODULE: ./src/release/versions/releases.ts





/** Which deployments were one release? ECS records no actor, so their images and their times have to show it. */
const releases_DAY_MS = 24 * 3_600_000;
/** One step starts its deployments at most this far apart. */
const ONE_STEP_MS = 2000;
/** Deployments further apart than this were not made by one run of a workflow. */
const LONGEST_GAP_MS = 120_000;
/** A run that waits only until one service is serving starts the next before the first has ended. */
const LONGEST_ROLLOUT_MS = 30 * 60_000;
/** The two-minute rule looks no further than this before a service's last change, which bounds its work. */
const STEPS_BEFORE = 15;
const releases_nameOf = ({ service }) => service.serviceName ?? '';
const startOf = ({ deployment }) => deployment.startedAt;
/** The application images that a step brought, and those that they replaced. */
function imageChanges(step) {
    const { service, deployment, from } = step;
    if (repeatsVersion(step))
        return { brought: [], replaced: [] };
    const [before, after] = [
        from ? applicationImages(from, service) : [],
        applicationImages(deployment, service),
    ];
    const notIn = (others) => (image) => !shareAny([image], others);
    return { brought: after.filter(notIn(before)), replaced: before.filter(notIn(after)) };
}
function shareAny(a, b, test = sameImage) {
    return a.some((one) => b.some((other) => test(one, other)));
}
/** What names the builds that a step brought: a digest, and a version or a commit, which is the same in any repository. */
function buildsOf(step) {
    return imageChanges(step).brought.flatMap(({ image, digest, canMove }) => [
        ...(digest ? [digest] : []),
        ...(canMove ? [] : [(0,common_names/* commitOf */.D3)(image) ?? (0,common_names/* parseImage */.zZ)(image).tag ?? image]),
    ]);
}
class Releases {
    histories;
    now;
    /** For each step, lists of steps that are one release with it, by a build that they brought or by their start. */
    links = new Map();
    known = new Map();
    runs;
    constructor(services) {
        this.histories = new Map(services.map(({ history }) => [releases_nameOf(history), history]));
        this.now = Math.max(...services.map(({ history }) => history.now));
        const steps = services.flatMap(({ history }) => history.steps).sort((a, b) => startOf(b) - startOf(a));
        const lists = new Map();
        let chain = 0;
        for (const [index, step] of steps.entries()) {
            if (startOf(steps[index - 1] ?? step) - startOf(step) > ONE_STEP_MS)
                chain++;
            const own = [chain, ...buildsOf(step)].map((key) => lists.set(key, lists.get(key) ?? []).get(key) ?? []);
            for (const list of own)
                list.push(step);
            this.links.set(step, own);
        }
    }
    /** The release that a step is part of, among the steps that changed a version. */
    of(step) {
        const release = this.known.get(step) ?? this.around(step, changesVersion);
        for (const member of release.values())
            if (!this.known.has(member))
                this.known.set(member, release);
        return release;
    }
    /** The same, among the steps that `isCandidate` picks. Every member leads to the same release, as a second rollback needs. */
    around(step, isCandidate) {
        const release = new Map([[releases_nameOf(step), step]]);
        const isOpen = (other) => !release.has(releases_nameOf(other)) && isCandidate(other);
        for (const member of release.values()) {
            if (release.size === this.histories.size)
                break;
            for (const other of this.linkedTo(member, isOpen))
                release.set(releases_nameOf(other), other);
        }
        return this.inOrder(release);
    }
    /** In the order in which the services were named. */
    inOrder(...releases) {
        const all = new Map(releases.flatMap((release) => [...release]));
        return new Map([...this.histories.keys()].flatMap((name) => {
            const step = all.get(name);
            return step ? [[name, step]] : [];
        }));
    }
    /** The steps that one run of a workflow seems to have started with this one, by the two-minute rule. */
    runOf(step) {
        this.runs ??= groupByTime(this.histories);
        return [...(this.runs.get(step) ?? [])];
    }
    *linkedTo(step, isOpen) {
        for (const other of this.links.get(step)?.flat() ?? []) {
            if (isOpen(other) &&
                Math.abs(startOf(step) - startOf(other)) <= releases_DAY_MS &&
                this.agreeOnRun(step, other)) {
                yield other;
            }
        }
        for (const other of this.runOf(step))
            if (isOpen(other) && this.timeIsEnough(step, other))
                yield other;
    }
    /** A step at a count of 0 shows what its tag points to now, which may be a later release. Its own run says more. */
    agreeOnRun(a, b) {
        return [a, b].filter(isUnpulledMovingTag).every((step) => {
            const run = this.runOf(step);
            const hasWitness = run.some((other) => changesVersion(other) && !isUnpulledMovingTag(other));
            return !hasWitness || run.includes(step === a ? b : a);
        });
    }
    /** Whether being in one run is enough to join two steps. For two changes of version, both must be of moving tags. */
    timeIsEnough(a, b) {
        if (!changesVersion(a) || !changesVersion(b))
            return true;
        if (isUnpulledMovingTag(a) || isUnpulledMovingTag(b))
            return true;
        const [ofA, ofB] = [imageChanges(a), imageChanges(b)];
        if (![ofA, ofB].every(({ brought }) => brought.some(({ canMove }) => canMove)))
            return false;
        const isOtherBuild = (one, other) => (0,common_names/* repositoryOf */._M)(one.image) === (0,common_names/* repositoryOf */._M)(other.image) && sameImage(one, other) === false;
        const haveParted = shareAny(ofA.replaced, ofB.replaced) && shareAny(ofA.brought, ofB.brought, isOtherBuild);
        // A service that got the image which the other was leaving is a release behind.
        const isBehind = shareAny(ofA.replaced, ofB.brought) || shareAny(ofB.replaced, ofA.brought);
        return !haveParted && !isBehind;
    }
}
/** The two-minute rule. A run deploys each service once, and starts them together or one after another. So the closest are joined first. */
function groupByTime(histories) {
    const all = [...histories]
        .flatMap(([service, { steps }]) => steps
        .slice(Math.max(steps.findLastIndex(changesVersion) - STEPS_BEFORE, 0))
        .map((step) => ({ service, step, ...step.deployment })))
        .sort((a, b) => a.startedAt - b.startedAt);
    const gaps = all.slice(1).map(({ startedAt }, index) => {
        const before = all.slice(Math.max(index + 1 - histories.size, 0), index + 1);
        const distances = before.flatMap(({ startedAt: start, endedAt: end, status }) => [
            startedAt - start,
            status === 'completed' ? Math.abs(startedAt - (end ?? Infinity)) : Infinity,
            (end ?? start) > startedAt && startedAt - start < LONGEST_ROLLOUT_MS ? LONGEST_GAP_MS : Infinity,
        ]);
        return { index, gap: Math.min(...distances) };
    });
    const runs = all.map(({ service, step }) => new Map([[service, step]]));
    for (const { index } of gaps.filter(({ gap }) => gap <= LONGEST_GAP_MS).sort((a, b) => a.gap - b.gap)) {
        const [left, right] = [runs[index], runs[index + 1]];
        if (!left || !right || [...right.keys()].some((service) => left.has(service)))
            continue;
        // A rollback that follows a release at once is no part of it.
        const steps = [...left.values(), ...right.values()];
        if (steps.some(changesVersion) && steps.some(({ kind }) => kind === 'rollback'))
            continue;
        for (const [service, step] of right)
            left.set(service, step);
        runs.fill(left, index + 1, runs.lastIndexOf(right) + 1);
    }
    return new Map([...new Set(runs)].flatMap((run) => {
        const steps = new Set(run.values());
        return [...steps].map((step) => [step, steps]);
    }));
}
function newestOf(steps) {
    return steps
        .filter((step) => step !== undefined)
        .sort((a, b) => startOf(a) - startOf(b))
        .at(-1);
}
function idOf(release, { region, cluster }) {
    const deployments = new Map([...release].map(([name, { deployment }]) => [name, deployment.id]));
    return (0,release_id/* formatReleaseId */._b)({ region, cluster, deployments });
}

;// CONCATENATED MODULE: ./src/release/versions/going-back.ts





/** What does going back mean now? This picks the deployments to undo, and `destination.ts` where each service then goes. */
/** Two things that happened within this time may belong together. */
const UNCLEAR_FOR_MS = 3_600_000;
/** Without its records, a service's first known deployment may have been a change like any other. */
function lastChange({ steps, incomplete }) {
    return steps.findLast((step) => changesVersion(step) ||
        (step.kind === 'first' && Boolean(incomplete ?? step.deployment.replacedAnother)));
}
/** A service at a count of 0 that was given one moving tag again and again has several steps for its last change. */
function lastChanges(history) {
    const last = lastChange(history);
    return history.steps.filter((step) => step === last || (changesVersion(step) && step.version === last?.version));
}
/** At a count of 0 a restart of a moving tag looks like a release. It is one if ECR has a new image, and the others got theirs with it. */
function isRealChange(releases, step) {
    if (!isUnpulledMovingTag(step))
        return true;
    const { previous } = releases.histories.get(releases_nameOf(step)) ?? {};
    const isOther = previous && sameVersion(step.deployment, previous, step.service) === false;
    return isOther === true && !cameWithRestart(releases, step);
}
function cameWithRestart(releases, step) {
    return releases.runOf(step).some((other) => other.kind !== 'release' && !isUnpulledMovingTag(other));
}
/** A deployment at a count of 0 that went out by itself, and of which nothing shows whether it was a release. */
function isBlind(releases, step) {
    if (!isUnpulledMovingTag(step) || isRealChange(releases, step))
        return false;
    const running = [...releases.histories.values()].flatMap(({ service, live }) => live ? applicationImages(live, service) : []);
    const hasNothingNew = applicationImages(step.deployment, step.service).every((image) => shareAny([image], running));
    return !hasNothingNew && releases.runOf(step).every(isUnpulledMovingTag);
}
/** At a count of 0, a recent change of settings on a moving tag looks like a release of whatever the tag has now. */
function mayBeSettings(releases, step) {
    const isRecent = releases.now - startOf(step) < UNCLEAR_FOR_MS;
    if (!isRecent || !isUnpulledMovingTag(step) || step.changedSettings.length === 0)
        return false;
    return releases.runOf(step).every(isUnpulledMovingTag);
}
/** Sorts the other services' changes into those that go back with the newest, those that stay, and those in doubt. */
function releaseOf(releases, newest, changesOf) {
    if (!newest)
        return { release: new Map(), maybe: [] };
    const histories = [...releases.histories.values()];
    const changes = new Set(histories.flatMap(changesOf));
    const release = releases.around(newest, (step) => changes.has(step));
    const others = histories.filter((history) => !release.has(releases_nameOf(history)));
    const replaced = others.length > 0 ? [...release.values()].flatMap((step) => replacedBy(releases, step)) : [];
    const beforeHotfix = new Set([...new Set(replaced)].flatMap((one) => [...one.values()]));
    const starts = [newest, ...earlierAttempts(releases, newest)].map(startOf);
    const inDoubt = new Set(others
        .flatMap((history) => changesOf(history)
        .slice(-1)
        .filter(({ version }) => version === history.current))
        .filter((step) => starts.some((start) => Math.abs(start - startOf(step)) <= UNCLEAR_FOR_MS))
        .filter((step) => step.kind !== 'rollback' && !beforeHotfix.has(step) && isRealChange(releases, step))
        .sort((a, b) => startOf(b) - startOf(a)));
    const maybe = [];
    for (const step of inDoubt) {
        const group = releases.around(step, (other) => inDoubt.has(other));
        for (const member of group.values())
            inDoubt.delete(member);
        maybe.push(group);
    }
    return { release, maybe };
}
/** The deployments just before a step that never served. No digest tells them from it, so it may only have tried them again. */
function earlierAttempts({ histories }, step) {
    const { steps = [] } = histories.get(releases_nameOf(step)) ?? {};
    const before = steps.slice(0, steps.indexOf(step));
    const isAttempt = ({ deployment }) => ['superseded', 'failed'].includes(deployment.status) &&
        (0,model_history/* servedBy */.nV)(deployment) === 'no' &&
        sameVersion(deployment, step.deployment, step.service) === undefined;
    return before.slice(before.findLastIndex((one) => !isAttempt(one)) + 1);
}
/** The release that served until a step replaced it. */
function replacedBy(releases, step) {
    const { steps = [], previous } = releases.histories.get(releases_nameOf(step)) ?? {};
    return steps
        .filter((one) => changesVersion(one) && one.version !== step.version && one.version.served === 'yes')
        .filter(({ version }) => version === step.from || version === previous)
        .map((one) => releases.of(one));
}
function whatIsMeant(releases) {
    const histories = [...releases.histories.values()];
    const newestWhere = (test) => newestOf(histories.map((history) => history.steps.findLast((step) => test(step, history))));
    const lastOf = new Map(histories.map((history) => [history.service, lastChange(history)]));
    // A service at a count of 0 may only have been pinned beside the others, after a later release that it had no part in.
    const isRollback = ({ service, kind, deployment }) => kind === 'rollback' &&
        ((service.desiredCount && !(0,model_history/* neverRan */.mZ)(deployment)) ||
            lastOf.get(service) === newestOf([...lastOf.values()]));
    const isChange = (step) => step === lastOf.get(step.service) || (isRollback(step) && lastOf.get(step.service) !== undefined);
    const newest = newestWhere((step) => isChange(step) && isRealChange(releases, step)) ?? newestWhere(isChange);
    // After a rollback, the last release is the one that it undid.
    const last = releaseOf(releases, newest && lastOf.get(newest.service), lastChanges);
    const since = newestWhere((step, history) => isInterruption(step, history) ||
        (step === history.steps.at(-1) && mayBeSettings(releases, step)) ||
        (step.version === history.current && step !== newest && isBlind(releases, step)));
    const isOfRelease = (step) => !last.release.has(releases_nameOf(step)) &&
        releases
            .runOf(step)
            .some((other) => last.release.get(releases_nameOf(other)) === other && !isUnpulledMovingTag(other));
    if (!since || (newest && startOf(newest) > startOf(since)) || isOfRelease(since)) {
        return { ...last, undo: last.release };
    }
    const stoppable = new Set(histories.flatMap((history) => history.steps.slice(-1).filter((step) => isInterruption(step, history) && canBeStopped(step, history))));
    return since.kind === 'settings' && ((0,model_history/* isBackedOut */.JA)(since.deployment) || stoppable.has(since))
        ? { ...last, undo: releases.around(since, (step) => stoppable.has(step)) }
        : { ...last, undo: last.release, since };
}
/** A recent deployment of the same version that a rollback does not simply look past. */
function isInterruption(step, { current, now }) {
    const { kind, deployment, version } = step;
    const { status, startedAt, endedAt = startedAt, mayEndRollback = false } = deployment;
    // If the release before it had never completed, stopping this deployment has undone that release too.
    if (version !== current)
        return false;
    const isRecent = status === 'in-progress' || status === 'failed' || now - endedAt < UNCLEAR_FOR_MS;
    return isRecent && (kind === 'settings' || (kind === 'restart' && mayEndRollback));
}
function canBeStopped({ deployment, version }, { lastCompleted }) {
    return (0,model_history/* isBackedOut */.JA)(deployment) || (deployment.status === 'in-progress' && version === lastCompleted);
}
/** Whether any service still runs what the release brought, and had another version before. `first` is undone ahead of it. */
function canBeUndone({ histories }, release, first) {
    return [...release].some(([name, { version }]) => {
        const { current, lineage = [] } = histories.get(name) ?? {};
        return (version === current || version === first?.get(name)?.from) && lineage.indexOf(version) > 0;
    });
}
/** The later step that brought another version. A restart, a change of settings or a rollback does not replace a release. */
function supersedingStep({ steps }, step) {
    return steps
        .slice(steps.indexOf(step) + 1)
        .findLast((later) => later.kind === 'release' ||
        (later.kind === 'unclear' && !(0,model_history/* isBackedOut */.JA)(later.deployment) && !isUnpulledMovingTag(later)));
}
/** What a shared "revision: previous" takes back: the release of the newest version that a service is set to run. */
function releaseOfCurrent(releases) {
    const broughtCurrent = ({ steps, current }) => steps.filter((step) => step.version === current &&
        (changesVersion(step) || step.deployment === current.first) &&
        step.kind !== 'first');
    const isKnown = (step) => !isUnpulledMovingTag(step) || releases.histories.size === 1;
    const newest = newestOf([...releases.histories.values()].map((history) => broughtCurrent(history).find(isKnown)));
    return releaseOf(releases, newest, broughtCurrent);
}

;// CONCATENATED MODULE: ./src/release/versions/destination.ts








const UNCHANGED_BY_RELEASE = {
    action: 'stay',
    explanation: 'the last release did not change it.',
};
const NOWHERE = {
    action: 'nowhere',
    explanation: 'there is no record of an earlier version that served.',
};
/** The input that leads to a version. Two versions can have one revision, and then its number cannot tell them apart. */
function revisionInput({ current }, version) {
    const origin = originOfVersion(version);
    return `revision: ${current && originOfVersion(current) === origin ? 'previous' : (0,common_names/* revisionNumber */.P7)(origin)}`;
}
/** How to give an input to this service: alone, or in a run that names `others` too. */
function inputsFor(history, input, others = []) {
    const name = releases_nameOf(history);
    return others.length > 0 ? `"per-service: {${name}: {${input}}}"` : `"service: ${name}" and "${input}"`;
}
/** Such as "v2 (web:2, deployed 3 days ago)". */
function describeAged({ service, current, now }, version, other = current) {
    const { startedAt } = version.first;
    return describeVersion(version, service, other, startedAt ? `deployed ${(0,common_words/* age */.KW)(now - startedAt)} ago` : undefined);
}
const describe = ({ service, current }, version) => describeVersion(version, service, current);
/** A version that never ran is offered all the same, since people may know better than the records. */
function nowhere(history) {
    const { lineage, current } = history;
    const earlier = lineage.at(-2);
    if (!current || !earlier?.revisionArn || earlier.crashes || sameDefinition(earlier, current)) {
        return NOWHERE;
    }
    const offer = `To return to ${describeAged(history, earlier)} all the same, run the rollback with ${inputsFor(history, revisionInput(history, earlier))}.`;
    return { ...NOWHERE, explanation: `${NOWHERE.explanation} ${offer}` };
}
/** The version that served before `from`. */
function versionBefore({ lineage, service }, from) {
    const earlier = withoutFled(lineage.slice(0, from ? lineage.indexOf(from) + 1 : 0)).slice(0, -1);
    return earlier.findLast((one) => one.served !== 'no' && from && !sameVersion(one, from, service));
}
/** How to get to the version before `from`, once the service is set to run `from`. */
function furtherBack(history, from = history.current) {
    const version = versionBefore(history, from);
    return (version &&
        `To go further back, to ${describeAged(history, version, from)}, run the rollback with ${inputsFor(history, revisionInput({ ...history, current: from }, version))}.`);
}
/** For a service that is on the wanted version already, or is being rolled back to it. */
function alreadyThere(history, why) {
    const { steps, current, previous } = history;
    const newest = steps.at(-1)?.deployment;
    const joins = 'a rollback is in progress already, so this run joins it.';
    if (!current || !newest)
        return NOWHERE;
    const byPlatform = (0,model_history/* isBackedOut */.JA)(newest) && !newest.stoppedByUser;
    if (current.crashes && byPlatform && previous) {
        return {
            action: 'rollback',
            to: previous,
            explanation: `AWS went back to ${describe(history, current)}, which keeps crashing.`,
        };
    }
    if (newest.status === 'rolling-back')
        return { action: 'rollback', to: current, explanation: joins };
    if (newest.status === 'in-progress' &&
        steps.findLast(({ kind }) => kind !== 'restart')?.kind === 'rollback') {
        return { action: 'follow', explanation: joins };
    }
    if (newest.status === 'failed' && steps.at(-1)?.kind === 'rollback') {
        return {
            action: 'rollback',
            to: current,
            explanation: 'the last attempt to deploy that version failed.',
        };
    }
    if (current.crashes)
        return { action: 'follow', explanation: `${why} That version keeps crashing.` };
    if (newest.status === 'in-progress' && current.served !== 'yes') {
        return { action: 'follow', explanation: why };
    }
    return { action: 'stay', explanation: [why, furtherBack(history)].filter(Boolean).join(' ') };
}
/** What undoing a release means for one service. `step` is its part in that release, if it had one, and `others` are the other named services. */
function chooseForStep(history, step, others = []) {
    const { current, steps, incomplete } = history;
    const newest = steps.at(-1);
    if (!step) {
        const { deployment, kind } = newest ?? {};
        const hasFailed = deployment?.status === 'failed' || deployment?.crashes;
        const isRollingBack = deployment?.status === 'rolling-back' ||
            (kind === 'rollback' && (deployment?.status === 'in-progress' || hasFailed));
        return isRollingBack ? alreadyThere(history, '') : UNCHANGED_BY_RELEASE;
    }
    if (step.kind === 'rollback')
        return alreadyThere(history, 'that deployment was a rollback.');
    if (repeatsVersion(step)) {
        const what = step.kind === 'restart' ? 'a restart' : 'a change of settings';
        if ((0,model_history/* isBackedOut */.JA)(step.deployment)) {
            return alreadyThere(history, `its last deployment was ${what}, and has been rolled back.`);
        }
        return current && step === newest && canBeStopped(step, history)
            ? { action: 'rollback', to: current, explanation: `that stops ${what} which is in progress.` }
            : { action: 'stay', explanation: `that deployment was only ${what}.` };
    }
    const later = steps.slice(steps.indexOf(step));
    if (step.version !== current ||
        later.some(({ kind, version }) => kind === 'rollback' && version === current)) {
        return alreadyThere(history, `${describe(history, step.version)} has been rolled back already.`);
    }
    // Without the older records, a finished deployment cannot be told from a restart or from a rollback.
    if (incomplete && newest?.deployment.status === 'completed' && steps.length <= 2) {
        return cannotRead(incomplete);
    }
    const choice = choosePrevious(history, history.previous);
    return choice.action === 'rollback' && choice.to.served === 'unknown'
        ? askIfServed(history, choice.to, others)
        : choice;
}
/** Offers a version that may not have served, beside the last one that did. */
function askIfServed(history, unsure, others) {
    const { service, lineage, current = unsure } = history;
    // "revision" finds the last version of a revision, so an earlier build of the same one needs its digest.
    const wayTo = (version) => {
        const [{ digest } = {}] = applicationImages(version, service);
        const isHidden = [current, unsure].map(originOfVersion).includes(originOfVersion(version));
        const byDigest = digest && version !== unsure && isHidden;
        return inputsFor(history, byDigest ? `image-tag: ${digestAsTag(digest)}` : revisionInput(history, version), others);
    };
    const certain = lineage.slice(0, -1).findLast(({ served }) => served === 'yes');
    const why = unsure.first.status === 'completed' ? 'was deployed at a count of 0' : 'was replaced before it completed';
    const sentences = [
        `${describeAged(history, unsure)} ${why}, and nothing shows whether it served.`,
        `To return to it, run again with ${wayTo(unsure)}.`,
        certain && `For ${describeAged(history, certain)}, which did, use ${wayTo(certain)}.`,
        others.length > 0 && `For the other services alone, use "service: ${others.join()}".`,
    ];
    return { action: 'refuse', explanation: sentences.filter(Boolean).join(' ') };
}
function cannotRead(why) {
    return { action: 'refuse', explanation: `its history cannot be read in full. ${why}` };
}
/** Goes back from the version that the service is set to run, and says what it passes on the way. */
function choosePrevious(history, previous) {
    const { current, lineage, steps, incomplete } = history;
    if (!current || !previous?.revisionArn)
        return incomplete ? cannotRead(incomplete) : nowhere(history);
    const restarts = steps.filter(({ version, deployment }) => version === current && deployment !== current.first).length;
    const skipped = lineage
        .slice(lineage.indexOf(previous) + 1, -1)
        .filter(({ served }) => served === 'no')
        .map((version) => `${describe(history, version)}, which ${version.crashes ? 'kept crashing' : 'never served'}`);
    const remarks = [
        restarts > 0 && `looking past ${(0,common_words/* count */.U9)(restarts, 'later deployment')} of the same version`,
        skipped.length > 0 && `passing over ${(0,common_words/* series */.Ul)(skipped)}`,
    ].filter(Boolean);
    return {
        action: 'rollback',
        to: previous,
        explanation: remarks.length > 0 ? `${remarks.join(', and ')}.` : undefined,
    };
}

;// CONCATENATED MODULE: ./src/release/versions/asleep.ts









function followOthers(all, undo, releases, mayFollow = () => true) {
    const witnesses = all.flatMap(({ history, choice }) => {
        const from = undo.get(releases_nameOf(history))?.version;
        const to = choice.action === 'rollback' ? choice.to : history.current;
        return history.service.desiredCount && from && to && to !== from ? { history, from, to } : [];
    });
    return all.map((one) => {
        const { service, current, steps } = one.history;
        if (service.desiredCount || !mayFollow(one))
            return one;
        const undone = undo.get(releases_nameOf(one.history));
        const goesBack = undone?.version === current && one.choice.action !== 'stay' && one.choice.action !== 'follow';
        if (witnesses.length === 0) {
            return { ...one, choice: (undone && goesBack && rejoin(one.history, releases)) || one.choice };
        }
        const isYetToPull = steps.slice(-1).some(({ deployment }) => (0,model_history/* neverRan */.mZ)(deployment));
        const choice = undone && goesBack
            ? follow(one, undone, witnesses, releases)
            : isYetToPull && stayOffTag(one.history, witnesses);
        return choice ? { ...one, choice } : one;
    });
}
const SAME_RELEASE = 'it is at a count of 0, and goes back to the same release as the others.';
/** What a service was set to before a release of sleeping services alone, if it never ran that and `to` lies further back. */
function untriedBefore({ lineage }, to, undo) {
    const before = lineage.at(-2);
    if (!before || before.served !== 'no' || before.crashes || !(0,model_history/* neverRan */.mZ)(before.first))
        return undefined;
    const isAlone = [...undo.values()].every(({ service }) => !service.desiredCount);
    const hasOwnNumber = lineage.filter((version) => sameDefinition(version, before)).length === 1;
    return isAlone && hasOwnNumber && to !== lineage.at(-1) ? before : undefined;
}
/** For a release that changed no service with tasks. The version before it is good if the others still run that release. */
function rejoin({ service, steps, lineage }, releases) {
    const step = steps.findLast((one) => changesVersion(one) && one.version === lineage.at(-2));
    if (!step || !(0,model_history/* neverRan */.mZ)(step.deployment))
        return undefined;
    const running = [...releases.of(step)].flatMap(([name, other]) => other.service.desiredCount && other.version === releases.histories.get(name)?.live ? other.version : []);
    const to = running.length > 0 && withDigestsOf(step.version, running, service);
    return to ? { action: 'rollback', to, explanation: SAME_RELEASE } : undefined;
}
/** A service with no version to go back to would still run the rejected build, if it has the tag that the release moved. */
function stayOffTag({ service, current, steps }, witnesses) {
    if (!current || pinsOf(steps.at(-1)?.deployment.revision?.definition).length > 0)
        return undefined;
    const moved = witnesses.flatMap(({ history, from }) => applicationImages(from, history.service));
    const isMovingTag = (a, b) => a.canMove && a.image === b.image;
    const destinations = witnesses.map(({ to }) => to);
    const to = shareAny(applicationImages(current, service), moved, isMovingTag) &&
        withDigestsOf(current, destinations, service);
    return to ? { action: 'rollback', to, explanation: SAME_RELEASE } : undefined;
}
function follow({ history, choice }, undone, witnesses, releases) {
    const { service, steps, lineage } = history;
    const ownPartOf = (step) => releases.of(step).get(releases_nameOf(history)) ?? [];
    // A release that crashes on one service is still good if another returns to it.
    const kept = witnesses.flatMap(broughtDestination).flatMap(ownPartOf);
    const rejected = witnesses
        .flatMap(passedOver)
        .flatMap(ownPartOf)
        .filter((step) => !kept.includes(step));
    const rejectedImages = rejected.flatMap((step) => imageChanges(step).brought);
    const repositories = applicationImages(undone.version, service).map(({ image }) => (0,common_names/* repositoryOf */._M)(image));
    const isGood = (step) => {
        const { version, deployment } = step;
        // A definition that came with a rejected release stays rejected through later deploys of its moving tag.
        const rulesOut = (other) => other === step || (other.kind === 'release' && other.version === version);
        if (!lineage.includes(version) || rejected.some(rulesOut) || version.crashes)
            return false;
        // With blue/green, a deployment takes its time even at a count of 0, and the next one can replace it.
        const hadNoTask = (0,model_history/* neverRan */.mZ)(deployment) || (deployment.status === 'superseded' && !deployment.images[0]);
        const images = applicationImages(version, service);
        // Where no task pulled a moving tag, its digest is only what the tag points to now.
        const certain = images.filter(({ canMove }) => !canMove || !hadNoTask);
        if (shareAny(certain, rejectedImages))
            return false;
        const isPlaceholder = !images.some(({ image }) => repositories.includes((0,common_names/* repositoryOf */._M)(image)));
        return version.served === 'yes' || (hadNoTask && !isPlaceholder);
    };
    const good = steps.slice(0, steps.indexOf(undone)).filter(isGood);
    const version = good.at(-1)?.version;
    const isRejected = choice.action === 'rollback' && rejected.some((step) => step.version === choice.to);
    if (!version)
        return stayOffTag(history, witnesses) ?? (isRejected ? NOWHERE : undefined);
    const destinations = witnesses.map(({ to }) => to);
    const to = version.served === 'yes' ? version : withDigestsOf(version, destinations, service);
    if (to)
        return { action: 'rollback', to, explanation: SAME_RELEASE };
    // A moving tag that no other service runs has left no digest, so the service returns to the last one that it ran.
    const sleptThroughRelease = good.some((step) => step.version === version && !cameWithRestart(releases, step));
    const caveat = `${releases_nameOf(history)} had no task during the release that the others return to, so its digest of that release is not on record.`;
    return sleptThroughRelease && choice.action === 'rollback' ? { ...choice, caveat } : undefined;
}
function broughtDestination({ history, to }) {
    return history.steps.filter((step) => changesVersion(step) && step.version === to);
}
/** The changes that a service with tasks leaves behind. */
function passedOver({ history: { service, steps }, to }) {
    const later = steps.filter((step) => changesVersion(step) && startOf(step) > to.first.startedAt);
    return later.filter(({ version }) => !sameImages(version, to, service));
}
/** A version that never ran, with the digests that others ran under the same names. Undefined if a moving tag is left without. */
function withDigestsOf(version, others, service) {
    const known = others.flatMap((other) => applicationImages(other, {}));
    const images = applicationImages(version, service).map((own) => ({
        ...own,
        digest: known.find(({ image }) => image === own.image)?.digest,
    }));
    if (images.some(({ digest, canMove }) => canMove && !digest))
        return undefined;
    return {
        ...version,
        images: images.flatMap(({ container, image, digest }) => (digest ? { container, image, digest } : [])),
    };
}
/** For "rollback-on": a service that never ran what it was set to returns to that all the same. */
function keepWhatWasSet(plans) {
    const served = plans.flatMap(({ service, restoreTo }) => (service.desiredCount && restoreTo) || []);
    return plans.map((plan) => {
        const to = plan.neverRan && withDigestsOf(plan.neverRan, served, plan.service);
        return to ? { ...plan, restoreTo: to } : plan;
    });
}

;// CONCATENATED MODULE: ./src/model/events.ts

/** The one place that reads ECS's service events for what happened to a deployment. */
const TASKS_STARTED = /has started (\d+) tasks/;
const KINDS = {
    'tasks-started': TASKS_STARTED,
    'tasks-stopped': /has stopped \d+ running tasks/,
    steady: /steady state/,
    completed: /deployment completed/,
    failed: /deployment failed: /,
    'rolling-back': /rolling back to deployment/,
};
const parsed = new WeakMap();
/** Newest first. */
function eventsOf({ events = [] } = {}) {
    const known = parsed.get(events) ?? events.map(parseEvent);
    parsed.set(events, known);
    return known;
}
function parseEvent({ id = '', createdAt, message = '' }) {
    return {
        ...{ id, message, at: Number(createdAt) },
        kind: Object.keys(KINDS).find((kind) => KINDS[kind].test(message)),
        deploymentId: /\(deployment (\S+)\)/.exec(message)?.[1],
        tasksStarted: Number(TASKS_STARTED.exec(message)?.[1] ?? 0),
    };
}
/** Oldest first. */
function eventsSince(service, since) {
    return eventsOf(service)
        .filter(({ at }) => at >= Number(since))
        .reverse();
}
function messagesSince(service, since) {
    return eventsSince(service, since).map(({ message }) => (0,common_words/* cut */.Jj)(message, 1000));
}
/** 0 where there is none. */
function lastEventAt(service, kind) {
    return eventsOf(service).find((event) => event.kind === kind)?.at ?? 0;
}
/** Whether ECS gives a rollback as the reason for a deployment's state. */
function saysRollingBack(deployment) {
    return /rolling back/i.test(deployment?.rolloutStateReason ?? '');
}

// EXTERNAL MODULE: ./src/common/aws-text.ts
var aws_text = __webpack_require__(1746);
;// CONCATENATED MODULE: ./src/release/diagnosis/causes/placement.ts

const STOP_FIRST = 'If the old tasks take up the room, lower minimumHealthyPercent so that one stops first.';
function capacityAdvice({ words, definition }) {
    if (/capacity is unavailable/i.test(words)) {
        return 'AWS is short of capacity. Deploy again later, or add subnets in other zones.';
    }
    if (/No Container Instances|NO ACTIVE INSTANCES|EMPTY CAPACITY PROVIDER/.test(words)) {
        return 'The cluster has no instance for it. Start one, and check that it joins the cluster.';
    }
    if (/missing an attribute|\bATTRIBUTE\b|constraint|\bLOCATION\b/.test(words)) {
        return "Compare the task's required attributes, placement constraints and subnets with the instances.";
    }
    if (/\bagent\b/i.test(words))
        return 'Reconnect or update the ECS agent on the instances.';
    if (/RESOURCE:ENI/.test(words)) {
        return `Add instances, or turn on awsvpcTrunking for more network interfaces. ${STOP_FIRST}`;
    }
    if (!/insufficient (CPU|memory|GPU)|RESOURCE:(CPU|MEMORY|GPU)/i.test(words))
        return undefined;
    const size = definition?.cpu && definition.memory ? ` (cpu ${definition.cpu}, memory ${definition.memory})` : '';
    return `Add instances with room for it${size}, or ask for less. ${STOP_FIRST}`;
}
const PORT_TAKEN = /already using a port|RESOURCE:PORTS/i;
const QUOTA = /reached the limit on the number of|VcpuLimitExceeded|above your limit/i;
const NO_CAPACITY = /RESOURCE:|\b(ATTRIBUTE|AGENT|LOCATION)\b|EMPTY CAPACITY PROVIDER|[Cc]apacity is unavailable|no container instance met|Unable to launch instance|MemberOf placement constraint|No Container Instances|NO ACTIVE INSTANCES/;
/** It often passes, and says nothing about the release. */
function isLackOfCapacity(text) {
    const words = (0,aws_text/* withoutNames */.Fw)(text);
    return [PORT_TAKEN, QUOTA, NO_CAPACITY].some((pattern) => pattern.test(words));
}
/** Why ECS finds no place for a task. */
const PLACEMENT_CAUSES = [
    {
        code: 'host-port-taken',
        when: PORT_TAKEN,
        why: () => 'The task needs a fixed host port, which is in use on every instance that could take it.',
        next: () => 'Set hostPort to 0 in bridge mode, add an instance, or lower minimumHealthyPercent so that an old task stops first.',
    },
    {
        code: 'quota',
        when: QUOTA,
        why: () => 'The account has reached a quota on tasks or vCPUs.',
        next: () => 'Raise it in Service Quotas, or lower maximumPercent so that fewer tasks run at once.',
    },
    {
        code: 'no-capacity',
        when: NO_CAPACITY,
        why: ({ text }) => `ECS has nowhere to place the task${/insufficient (CPU|memory|GPU)|RESOURCE:(\w+)/i.exec(text)?.[0].replace(/.+/, ': $&') ?? ''}.`,
        next: capacityAdvice,
    },
];

;// CONCATENATED MODULE: ./src/release/diagnosis/events.ts



const COMPLAINT = /\b(unable|fail\w*|unhealthy|throttled|protect\w*|error|cannot|could not|exceed\w*|insufficient|timed out)\b/i;
/** These have such words too, but tell what ECS did about a problem. */
const CONSEQUENCE = /has started|deployment failed:|replaced \d+ tasks/;
/** Each kind of complaint, the later event that resolves it, and the stages that it cannot be holding up. */
const events_KINDS = [
    [
        /unable to (place|consistently start)|failed to launch/,
        TASKS_STARTED,
        ['health-checks', 'draining', 'baking', 'completing'],
    ],
    [/failed to register/, /\bregistered \d+ /, ['draining', 'baking']],
    [/unhealthy|health check/, TASKS_STARTED, ['draining', 'baking']],
];
/** A launch that leaves an event and perhaps no task. */
function isFailedLaunch(event) {
    return (/failed to launch a task|unable to place a task\. Reason: (CannotPull|ResourceInitialization)/i.test(event) && !isLackOfCapacity(event));
}
function isComplaint(event) {
    const words = (0,aws_text/* withoutNames */.Fw)(event);
    return COMPLAINT.test(words) && !CONSEQUENCE.test(words);
}
/** The complaints that nothing has resolved since. Both lists are oldest first. */
function standingComplaints(events, stage) {
    return events.filter((event, index) => {
        if (!isComplaint(event))
            return false;
        const [, resolvedBy = TASKS_STARTED, pastIn = ['baking']] = events_KINDS.find(([about]) => about.test((0,aws_text/* withoutNames */.Fw)(event))) ?? [];
        return (!pastIn.some((past) => past === stage) &&
            !events.slice(index + 1).some((later) => resolvedBy.test(later)));
    });
}

;// CONCATENATED MODULE: ./src/release/diagnosis/failure-count.ts





function breakerThreshold({ desiredCount = 0, deploymentConfiguration }) {
    const { type = 'BOUNDED_PERCENT', value = 50 } = deploymentConfiguration?.deploymentCircuitBreaker?.thresholdConfiguration ?? {};
    if (type === 'COUNT')
        return Math.max(value, 1);
    const share = Math.ceil((desiredCount * value) / 100);
    return type === 'BOUNDED_PERCENT' ? Math.min(Math.max(share, 3), 200) : Math.max(share, 1);
}
function countsInARow({ deploymentConfiguration }) {
    return deploymentConfiguration?.deploymentCircuitBreaker?.resetOnHealthyTask !== false;
}
/** ECS's own count for a deployment. A task set has none. */
function failedByEcs({ deployments }, id) {
    return deployments?.find((deployment) => deployment.id === id)?.failedTasks ?? 0;
}
/** Whether ECS's own count shows that a deployment's tasks keep failing. It also counts lack of capacity, which does not. */
function keepsFailingByEcs(service, id) {
    const { createdAt = new Date(0) } = service.deployments?.find((one) => one.id === id) ?? {};
    return (failedByEcs(service, id) >= breakerThreshold(service) &&
        !messagesSince(service, createdAt).some(isLackOfCapacity));
}
/** Whether ECS is starting tasks for another deployment too. */
function othersAreLaunching(service, id) {
    return (0,model_service/* taskGroupsOf */.jb)(service).some((group) => group.id !== id && (Boolean(group.pendingCount) || (group.runningCount ?? 0) < (0,model_service/* desiredCountOf */.DZ)(group)));
}
/** The failures that the service itself shows: launches that leave only an event, and ECS's count. */
function reportedFailures(service, { id, since, sharedEvents, tasksAreRead, inDoubt }) {
    const events = messagesSince(service, since);
    const groups = (0,model_service/* taskGroupsOf */.jb)(service);
    const ours = groups.find((group) => group.id === id);
    const inARow = events.slice(eventsSince(service, since).findLastIndex(({ kind }) => kind === 'tasks-started') + 1);
    // These events name no deployment, so something else has to show that they are ours.
    const launches = ours && !sharedEvents && startsNothing(ours, groups.length === 1)
        ? inARow.filter(isFailedLaunch).length
        : 0;
    // ECS's count may include lack of capacity and exits that do no harm.
    const byEcs = inDoubt || events.some(isLackOfCapacity) ? 0 : failedByEcs(service, id);
    // Where the tasks are counted one by one, it only shows whose events these are.
    const vouched = tasksAreRead ? events.filter(isFailedLaunch).length : byEcs;
    return Math.max(launches, Math.min(byEcs, vouched));
}
function startsNothing(group, alone) {
    const { pendingCount, runningCount = 0 } = group;
    // Beside old tasks, a deployment that has some of its own may only be waiting for room.
    return !pendingCount && runningCount < (0,model_service/* desiredCountOf */.DZ)(group) && (alone || runningCount === 0);
}
/** The verdict on a deployment that ECS has not given up: its breaker may be off, or may not count a crash. */
function givenUp(service, id, failures) {
    const breakerIsTripping = failedByEcs(service, id) > 0 && failures >= breakerThreshold(service) && (0,model_service/* willRollBack */.VG)(service);
    const reason = `${(0,common_words/* count */.U9)(failures, 'new task')} failed`;
    return { state: 'failed', kind: 'tasks', reason, rollback: breakerIsTripping ? 'expected' : 'none' };
}
/** The count at which the circuit breaker will roll back, if it is set to and is counting these failures. */
function breakerRollsBackAt(service, id) {
    return failedByEcs(service, id) > 0 && (0,model_service/* willRollBack */.VG)(service) ? breakerThreshold(service) : undefined;
}

;// CONCATENATED MODULE: ./src/release/versions/registry.ts


/** What the registry says of a version's images. Only ECR can be asked. */
/** What ECR has under an image's name now. Undefined where ECR cannot be asked. */
async function askEcr(session, image) {
    const inEcr = (0,common_names/* parseEcrImage */.TI)(image);
    // A runner that cannot reach ECR at all gets by with "skip-checks: image".
    const asking = session.skipChecks.includes('image') ? session.hurried : session;
    const answer = inEcr && (await asking.ask((aws) => aws.image(inEcr)));
    return answer && !answer.error ? { manifest: answer.value } : undefined;
}
/** The digests that a deployment will get, for the images that it has not pulled yet. */
async function resolveTags(session, version, service) {
    const unknown = applicationImages(version, service).filter(({ digest }) => !digest);
    const resolved = await Promise.all(unknown.map(async ({ container, image }) => {
        const digest = (await askEcr(session, image))?.manifest?.digest;
        return digest ? { container, image, digest } : [];
    }));
    return resolved.flat();
}
/**
 * Where the tags of a version point now, and which of its images have been deleted. For a registry other than ECR,
 * `pulled` has to do: the images that the deployment which is undone got under the same tags.
 */
async function readTags(session, version, pulled) {
    const tags = { now: [], deleted: [], expired: [] };
    async function check({ name: container = '', image = '' }) {
        const digest = digestOf(version, container);
        const answer = await askEcr(session, image);
        const now = answer ? answer.manifest?.digest : pulled.find((other) => other.image === image)?.digest;
        if (now)
            tags.now.push({ container, image, digest: now });
        if (!answer || now === digest)
            return;
        const old = digest ? await askEcr(session, (0,common_names/* atDigest */.CU)(image, digest)) : answer;
        if (old && (!old.manifest || old.manifest.unpullable)) {
            tags.deleted.push(digest ? (0,common_names/* atDigest */.CU)(image, digest) : image);
            if (now)
                tags.expired.push(container);
        }
    }
    await Promise.all((unpinned(version).containerDefinitions ?? []).map(check));
    return tags;
}

;// CONCATENATED MODULE: ./src/release/controllers/bake-time.ts
const MINUTE = 60_000;
/** There is no wait after the last step. */
function linearMinutes(stepPercent, stepMinutes) {
    return (Math.ceil(100 / Math.max(stepPercent, 1)) - 1) * stepMinutes;
}
/** Time that ECS is told to spend waiting. The fallbacks are ECS's defaults. */
function ecsBakeMs(configuration = {}) {
    const { strategy, bakeTimeInMinutes = 0, linearConfiguration: linear, canaryConfiguration: canary, } = configuration;
    let shifting = 0;
    if (strategy === 'LINEAR') {
        shifting = linearMinutes(linear?.stepPercent ?? 10, linear?.stepBakeTimeInMinutes ?? 6);
    }
    if (strategy === 'CANARY')
        shifting = canary?.canaryBakeTimeInMinutes ?? 10;
    return (bakeTimeInMinutes + shifting) * MINUTE;
}
function codeDeployBakeMs(group, routing) {
    const { deploymentReadyOption: ready, terminateBlueInstancesOnDeploymentSuccess: termination } = group?.blueGreenDeploymentConfiguration ?? {};
    const { linearPercentage = 100, linearInterval = 0 } = routing?.timeBasedLinear ?? {};
    const shifting = linearMinutes(linearPercentage, linearInterval) + (routing?.timeBasedCanary?.canaryInterval ?? 0);
    return (((ready?.waitTimeInMinutes ?? 0) + (termination?.terminationWaitTimeInMinutes ?? 0) + shifting) * MINUTE);
}
/** CodeDeploy's own configurations say in their names how they shift traffic, which saves a permission. */
function builtInRouting(name) {
    const [, linearPercentage, linearInterval] = /ECSLinear(\d+)PercentEvery(\d+)Minutes$/.exec(name) ?? [];
    if (linearPercentage) {
        return {
            timeBasedLinear: { linearPercentage: Number(linearPercentage), linearInterval: Number(linearInterval) },
        };
    }
    const [, canaryInterval] = /ECSCanary\d+Percent(\d+)Minutes$/.exec(name) ?? [];
    if (canaryInterval)
        return { timeBasedCanary: { canaryInterval: Number(canaryInterval) } };
    return name.endsWith('ECSAllAtOnce') ? {} : undefined;
}

;// CONCATENATED MODULE: ./src/release/diagnosis/containers.ts

function isInitContainer(name, { containerDefinitions = [] }) {
    return containerDefinitions.some(({ dependsOn }) => dependsOn?.some(({ containerName, condition }) => containerName === name && condition === 'SUCCESS'));
}
/** When one container ends ECS stops the others, which then show 0, 137, 143 or nothing. Anything else is its own end. */
function endedByItself({ exitCode, reason }) {
    return (exitCode !== undefined && ![0, 137, 143].includes(exitCode)) || /OutOfMemory/i.test(reason ?? '');
}
/** The essential containers of a task that stopped because one of them exited. ECS does not say which that was. */
function essentialExits({ stopCode, containers = [] }, definition) {
    const essential = definition?.containerDefinitions?.filter((one) => one.essential !== false) ?? [];
    const exited = essential.flatMap((one) => containers.filter(({ name, exitCode }) => name === one.name && exitCode !== undefined));
    return stopCode === 'EssentialContainerExited' ? exited : [];
}
/** `likeliest` alone, unless nothing shows that it ended first. Then the other essential containers follow it. */
function suspectsOf(task, likeliest, definition) {
    const exited = essentialExits(task, definition);
    const isOpen = likeliest && exited.includes(likeliest) && !exited.some(endedByItself);
    return isOpen ? [...new Set([likeliest, ...exited])] : [likeliest];
}
/** The container that most likely made a task stop. */
function containerAtFault(task, definition, service) {
    const balanced = service?.loadBalancers?.map(({ containerName }) => containerName) ?? [];
    const byLoadBalancer = /ELB health/i.test(task.stoppedReason ?? '');
    const neverRan = task.stopCode === 'TaskFailedToStart';
    const blame = (container) => {
        const { name = '', exitCode, reason, healthStatus } = container;
        const declared = definition?.containerDefinitions?.find((one) => one.name === name);
        const addedByAws = definition ? !declared : /^(aws-guardduty-agent|ecs-service-connect)-/.test(name);
        const failed = endedByItself(container);
        // Strongest sign first.
        const signs = [
            // Of what AWS adds, only Service Connect's proxy can take a task down.
            !addedByAws || (name.startsWith('ecs-service-connect') && failed),
            byLoadBalancer && balanced.includes(name),
            healthStatus === 'UNHEALTHY',
            // The containers that waited for it have a reason too, but they never ran.
            failed && (definition ? isInitContainer(name, definition) : neverRan),
            declared?.essential !== false || neverRan,
            task.stopCode === 'EssentialContainerExited' && exitCode !== undefined,
            Boolean(reason),
            failed,
            !addedByAws && !isSidecar(name, definition, service),
            balanced.includes(name),
            exitCode === 0,
        ];
        return signs.reduce((score, sign) => score * 2 + Number(sign), 0);
    };
    return task.containers?.toSorted((a, b) => blame(b) - blame(a))[0];
}

;// CONCATENATED MODULE: ./src/release/diagnosis/task-failures.ts

/** ECS itself takes a task without checks as healthy after this long. */
const STARTED_MS = 40_000;
const ESTABLISHED_MS = 120_000;
/** Past the grace period, the slowest usual health checks have had their say by then. */
const CHECKED_MS = 600_000;
function wasScaledIn({ stoppedReason = '' }) {
    return /scaling activity/i.test(stoppedReason);
}
/** Scale-in, Spot, a lost host and a person's "stop" say nothing about the release. */
function isFailure({ stopCode, stoppedReason = '' }) {
    if (stopCode === 'TaskFailedToStart' || stopCode === 'EssentialContainerExited')
        return true;
    if (stopCode && stopCode !== 'ServiceSchedulerInitiated')
        return false;
    return /failed .*health check|essential container|failed to start|^Cannot\w+Error|^Resource\w+Error/i.test(stoppedReason);
}
/** A task is listed as stopped while it drains, before it has its reason or its exit code. */
function hasStopDetails({ lastStatus, stopCode, stoppedReason, containers = [] }) {
    if (lastStatus === 'STOPPED')
        return true;
    if (stopCode === 'EssentialContainerExited') {
        return containers.some(({ exitCode }) => exitCode !== undefined);
    }
    return Boolean(stoppedReason);
}
function stoppingTime({ stoppingAt, stoppedAt }) {
    return Number(stoppingAt ?? stoppedAt);
}
/** How long a stopped task had been running. */
function uptimeMs(task) {
    const { startedAt, executionStoppedAt } = task;
    return startedAt
        ? Math.min(stoppingTime(task), Number(executionStoppedAt ?? Infinity)) - Number(startedAt) || 0
        : 0;
}
function isCrash(kind) {
    return kind === 'failed' || kind === 'failed-late';
}
/**
 * Undefined for a stop that says nothing about the release, or does not yet. `wasHealthy` is whether ECS has
 * found all the deployment's tasks healthy.
 */
function kindOfStop(task, atFault, { healthCheckGracePeriodSeconds: grace = 0 }, wasHealthy) {
    if (!isFailure(task))
        return undefined;
    const { stopCode, stoppedReason = '' } = task;
    if (isLackOfCapacity(stoppedReason))
        return 'no-capacity';
    const uptime = uptimeMs(task);
    if (stopCode !== 'EssentialContainerExited' && !/essential container/i.test(stoppedReason)) {
        return uptime >= grace * 1000 + CHECKED_MS ? 'failed-late' : 'failed';
    }
    if (uptime < STARTED_MS && !wasHealthy)
        return 'failed';
    if (!hasStopDetails(task))
        return undefined;
    if (atFault?.exitCode === 0)
        return 'recycled';
    return uptime >= ESTABLISHED_MS ? 'failed-late' : 'failed';
}

;// CONCATENATED MODULE: ./src/release/diagnosis/streak.ts

/** Crashes do not come to the second, so a task must run half as long again, within these bounds, to outlive one. */
const MARGIN_MS = { least: 10_000, most: 70_000 };
/** A task that has run for longer than this is no new task, and its crash says nothing about its version. */
const LONGEST_RHYTHM_MS = 3_600_000;
function outlivingMs(uptime) {
    return uptime + Math.min(MARGIN_MS.least + uptime / 2, MARGIN_MS.most);
}
/**
 * Counts a deployment's failures in a row, as the circuit breaker does. A task's health in a target group cannot
 * be read from ECS, so the row ends when a task has clearly outlived those that failed.
 */
class Streak {
    failures = new Map();
    survivor;
    firstFailedAt = Infinity;
    /** When the newest task that crashed late was created. */
    lastLateCreatedAt = 0;
    longestCrashMs;
    longestRunMs = 0;
    get length() {
        return this.inARow().length;
    }
    /** How long a task has to run to end the row. */
    get provingMs() {
        return outlivingMs(this.inARow().reduce((most, failure) => Math.max(most, failure.uptimeMs), 0));
    }
    /** How long a task has to run to outlive every one that has crashed. Undefined once one has, or if none has crashed. */
    get unprovenMs() {
        const neededMs = this.longestCrashMs === undefined ? 0 : outlivingMs(this.longestCrashMs);
        return this.longestRunMs < neededMs ? neededMs : undefined;
    }
    addFailure(task, kind) {
        const arn = task.taskArn ?? '';
        const failure = {
            at: stoppingTime(task) || Infinity,
            uptimeMs: uptimeMs(task),
            isLate: kind === 'failed-late',
        };
        if (this.survivor?.arn === arn)
            this.survivor = undefined;
        if (failure.uptimeMs > LONGEST_RHYTHM_MS)
            return;
        this.failures.set(arn, failure);
        this.firstFailedAt = Math.min(this.firstFailedAt, failure.at);
        if (failure.isLate)
            this.lastLateCreatedAt = Math.max(this.lastLateCreatedAt, Number(task.createdAt));
        if (task.startedAt)
            this.longestCrashMs = Math.max(this.longestCrashMs ?? 0, failure.uptimeMs);
    }
    /** Takes note of tasks that have not failed, whether they still run or not. */
    addSurvivors(tasks, now) {
        const { provingMs } = this;
        for (const task of tasks.filter(({ startedAt, healthStatus }) => startedAt && healthStatus !== 'UNHEALTHY')) {
            const ranMs = (stoppingTime(task) || now) - Number(task.startedAt);
            const provenAt = Number(task.startedAt) + provingMs;
            this.longestRunMs = Math.max(this.longestRunMs, ranMs);
            if (ranMs >= provingMs && provenAt > (this.survivor?.provenAt ?? 0)) {
                this.survivor = { arn: task.taskArn, provenAt };
            }
        }
    }
    forget(arn) {
        this.failures.delete(arn);
    }
    /** A short outage of a database can end every task at once. Late crashes count only when a replacement has one too. */
    inARow() {
        const lateCount = this.lastLateCreatedAt >= this.firstFailedAt;
        return [...this.failures.values()].filter(({ at, isLate }) => at > (this.survivor?.provenAt ?? 0) && (lateCount || !isLate));
    }
}

;// CONCATENATED MODULE: ./src/release/versions/serving.ts








/** Whether a deployment's tasks serve, or ever did. ECS also reports COMPLETED at a count of 0, and just before a crash. */
/** Tasks that ECS replaced longer ago than this say nothing about today. */
const RECENT_MS = 15 * 60_000;
/** Whether the service shows no reason to look at its tasks: it has them all, and has replaced none lately. */
function isAtRest(service, now) {
    const { desiredCount = 0, runningCount = 0, pendingCount = 0 } = service;
    const { rolloutState = 'COMPLETED', failedTasks = 0 } = (0,model_service/* primaryOf */.Os)(service) ?? {};
    const latest = eventsOf(service).find(({ kind }) => kind === 'tasks-started' || kind === 'completed');
    const replacesTasks = latest?.kind === 'tasks-started' && now - latest.at < RECENT_MS;
    return ((0,model_service/* taskGroupsOf */.jb)(service).length === 1 &&
        rolloutState === 'COMPLETED' &&
        runningCount >= desiredCount &&
        pendingCount + failedTasks === 0 &&
        !replacesTasks);
}
/**
 * `tasks` are those of one deployment, running and stopped. One task that crashed and was replaced is not enough:
 * the replacement must have failed too, or still be too young to tell.
 */
function keepsCrashing(service, tasks, now) {
    const streak = new Streak();
    const others = [];
    let lastFailedAt = 0;
    for (const task of tasks) {
        const kind = kindOfStop(task, containerAtFault(task, undefined, service), service, true);
        if (isCrash(kind))
            streak.addFailure(task, kind);
        if (kind)
            lastFailedAt = Math.max(lastFailedAt, stoppingTime(task));
        else if (hasRun(task))
            others.push(task);
    }
    streak.addSurvivors(others, now);
    const { provingMs } = streak;
    const anyStayedUp = others.some((task) => (stoppingTime(task) || now) > Math.max(lastFailedAt, Number(task.startedAt) + provingMs));
    return streak.length >= (anyStayedUp ? breakerThreshold(service) : 1);
}
/** Whether ECS kept replacing a new deployment's tasks until the count went to 0, as "rollback-on" leaves a first release. */
function failedUntilScaledToZero(service, startedAt, until) {
    const events = service.desiredCount ? [] : eventsSince(service, startedAt);
    const starts = events.filter(({ kind }) => kind === 'tasks-started');
    const [lastStart, lastStop] = [starts.at(-1)?.at ?? 0, lastEventAt(service, 'tasks-stopped')];
    const cameUp = events.some(({ kind, at }) => kind === 'steady' && lastStart < at && at < lastStop);
    return (starts.length > 1 && !cameUp && lastStart < lastStop && lastStop < Math.min(until, startedAt + RECENT_MS));
}
function hasRun({ startedAt }) {
    return startedAt !== undefined;
}
/** A service keeps this many events. */
const MOST_EVENTS = 100;
/** A target group's longest deregistration delay, with time for the tasks to start. */
const LONGEST_DRAIN_MS = 75 * 60_000;
/** Within this time of being launched, or of running, a task has passed or failed the usual health checks. */
const CHECKED_WITHIN_MS = { ofItsStart: 180_000, ofRunning: 120_000 };
/** For a service that is at a count of 0 now, this is taken as the count that it had during earlier deployments. */
const USUAL_COUNT = 2;
/** ECS takes a task without checks as healthy after this long, but can complete a deployment sooner. */
const UNCHECKED_MS = 40_000;
function judgeServed(deployment, signs) {
    const { service, tasks, until } = signs;
    const { status, startedAt, images, served } = deployment;
    const all = eventsOf(service);
    const events = eventsSince(service, startedAt).filter(({ at }) => at <= until);
    const reachesBack = Number(all.at(-1)?.at) <= startedAt || (events.length > 0 && all.length < MOST_EVENTS);
    const hasAlwaysSlept = !service.desiredCount && !all.some(({ kind }) => kind?.startsWith('tasks-'));
    const trace = {
        events,
        isCovered: reachesBack || hasAlwaysSlept,
        starts: events.flatMap(({ kind, at }) => (kind === 'tasks-started' ? at : [])),
        hasPulled: images.length > 0 || tasks.some(hasRun),
    };
    // The stages of blue/green and of CodeDeploy say where the traffic was, but they also pass at a count of 0.
    if (status === 'completed' || served === 'yes')
        return hadTasks(trace, signs);
    if (served || !['superseded', 'in-progress'].includes(status))
        return served ?? 'no';
    return (0,model_service/* isRolling */.m$)(service) && (0,model_service/* controllerOf */.Oo)(service) === 'ECS'
        ? judgeUnfinished(deployment, trace, signs)
        : 'no';
}
function hadTasks({ starts, isCovered, hasPulled }, signs) {
    const { service, isPlaceholderImage, wasRestored, recordsDigests, hasDigests } = signs;
    if (starts.length > 0)
        return 'yes';
    // When a first release also raises the count, ECS runs the placeholder until the release's tasks are up. That is not serving.
    if (isCovered && isPlaceholderImage && !wasRestored)
        return 'no';
    if (hasPulled)
        return 'yes';
    if (isCovered || (isPlaceholderImage && recordsDigests))
        return 'no';
    // A record with no digest is of a deployment at a count of 0, and the service may or may not have been scaled up on it.
    if (recordsDigests && hasDigests)
        return service.desiredCount ? 'unknown' : 'no';
    return 'yes';
}
/** A rolling deployment can have all the traffic for minutes before it completes, while the old tasks drain. */
function judgeUnfinished({ startedAt }, trace, signs) {
    const { service, tasks, until } = signs;
    const { events, isCovered, starts, hasPulled } = trace;
    const lastStart = starts.at(-1);
    // A deployment that replaced it, and whose own tasks never came up, has left it with the traffic.
    const sinceChecks = { ...signs, until: signs.now - CHECKED_WITHIN_MS.ofItsStart };
    if (signs.isOldestRunning && judgeByUptime(sinceChecks) === 'yes')
        return 'yes';
    if (!isCovered && !lastStart) {
        const wouldHaveCompleted = until - startedAt > LONGEST_DRAIN_MS + ecsBakeMs(service.deploymentConfiguration);
        return hasPulled && !wouldHaveCompleted ? 'unknown' : 'no';
    }
    if (!lastStart || events.some(({ message, at }) => at > lastStart && isComplaint(message)))
        return 'no';
    // ECS stops the last old task when the last new one is healthy. Below 100%, it also stops some at the very start.
    const provesHealth = (0,model_service/* scaleInProvesHealth */.Vh)({ ...service, desiredCount: service.desiredCount || USUAL_COUNT });
    const lastStop = events.findLast(({ kind }) => kind === 'tasks-stopped')?.at ?? 0;
    if (lastStop - lastStart > (provesHealth ? 2000 : 20_000))
        return 'yes';
    if (provesHealth)
        return 'no';
    if (tasks.length > 0)
        return judgeByUptime(signs);
    if (starts.length > 1 || !hasPulled)
        return 'no';
    return until - lastStart >= CHECKED_WITHIN_MS.ofItsStart ? 'yes' : 'unknown';
}
/** For a service that stops its old tasks without waiting for the new ones. */
function judgeByUptime({ service, tasks, until }) {
    const up = tasks.filter((task) => Number(task.startedAt) < until && !(stoppingTime(task) < until));
    if (up.length < Math.max(service.desiredCount ?? 0, 1))
        return 'no';
    const uptimeMs = until - Math.max(...up.map(({ startedAt }) => Number(startedAt)));
    if ((0,model_service/* hasTrafficChecks */.lu)(service))
        return uptimeMs >= CHECKED_WITHIN_MS.ofRunning ? 'yes' : 'unknown';
    return uptimeMs >= UNCHECKED_MS || up.every(({ healthStatus }) => healthStatus === 'HEALTHY')
        ? 'yes'
        : 'no';
}

;// CONCATENATED MODULE: ./src/release/versions/examine.ts










async function examine(session, scene, recorded, { next, wasRestored }) {
    const { service, controller, reference, hasDigests } = scene;
    const { status, revision } = recorded;
    const now = session.clock.now();
    const until = next?.startedAt ?? Math.max(now, (eventsOf(service)[0]?.at ?? 0) + 1);
    const group = groupOf(scene, recorded);
    const own = scene.groups.get(group) ?? [];
    // Naming the images of tasks takes their definition, which is not worth a read where the record has the images.
    const ofTasks = revision || recorded.images.length === 0 ? await imagesAmong(session, own) : [];
    const pulled = mergeImages(recorded.images, ofTasks);
    const deployment = { ...recorded, images: mergeImages(pulled, namedByDigest(revision)) };
    if (!revision)
        deployment.sidecars = sidecarsOf(reference, service);
    // A restart that completes at once has yet to outlive the tasks that crashed before it.
    const alike = status === 'completed' ? earlierTwins(scene.tasks, own) : [];
    deployment.crashes =
        keepsCrashing(service, [...alike, ...own], now) ||
            keepsFailingByEcs(service, group) ||
            failedUntilScaledToZero(service, recorded.startedAt, until);
    const isPlaceholderImage = isOtherApplication(revision?.definition, scene);
    const running = (0,model_service/* taskGroupsOf */.jb)(service).filter(({ runningCount }) => runningCount);
    const ours = running.find(({ id }) => id === group);
    const isRunning = ours !== undefined;
    const signs = {
        ...{ service, isPlaceholderImage, wasRestored, hasDigests, now, until, tasks: own },
        isOldestRunning: isRunning && running.every((other) => Number(other.createdAt) >= Number(ours.createdAt)),
        recordsDigests: controller.name === 'ecs' && recorded.settings !== undefined,
    };
    deployment.served =
        status === 'completed' && isRunning && !isPlaceholderImage
            ? 'yes'
            : judgeServed({ ...recorded, images: pulled }, signs);
    // Where ECR cannot resolve a moving tag, a rollback cannot tell a new restart from a release, and stops it.
    if (!next && deployment.stoppedByUser) {
        const moving = applicationImages(deployment, service).filter(({ image }) => (0,common_names/* hasMovingTag */.hx)(image));
        deployment.mayEndRollback = (await Promise.all(moving.map(({ image }) => askEcr(session, image)))).includes(undefined);
    }
    return next || (0,model_history/* isBackedOut */.JA)(deployment) ? deployment : examineNewest(session, scene, deployment, own);
}
/** The newest deployment may have the traffic before any record says so, or be yet to pull its images. */
async function examineNewest(session, scene, deployment, own) {
    const isInProgress = deployment.status === 'in-progress';
    if (isInProgress && deployment.served !== 'yes' && (await hasTraffic(session, scene, deployment))) {
        deployment.served = 'yes';
    }
    const now = await resolveTags(session, deployment, scene.service);
    const isYetToPull = isInProgress
        ? own.every(({ desiredStatus }) => desiredStatus === 'RUNNING')
        : (0,model_history/* neverRan */.mZ)(deployment);
    return isYetToPull
        ? { ...deployment, images: mergeImages(deployment.images, now) }
        : { ...deployment, tagsNow: now };
}
function isOtherApplication(definition, { service, reference }) {
    const repositoriesOf = (one) => applicationContainers(one, service).map(({ image }) => (0,common_names/* repositoryOf */._M)(image));
    if (!definition || !reference)
        return false;
    return !repositoriesOf(definition).some((one) => repositoriesOf(reference).includes(one));
}
/** The tasks that ran the same revision and images as a deployment's own, and began before them. */
function earlierTwins(tasks, own) {
    const versionOf = ({ taskDefinitionArn, containers = [] }) => [taskDefinitionArn, ...containers.map(({ imageDigest }) => imageDigest).sort()].join();
    const [version, ...others] = new Set(own.map(versionOf));
    if (!version || others.length > 0)
        return [];
    const began = own.reduce((first, { createdAt }) => Math.min(first, Number(createdAt)), Infinity);
    return tasks.filter((task) => Number(task.createdAt) < began && versionOf(task) === version);
}
/** The id that a deployment's tasks have in startedBy. */
function groupOf({ service, controller }, { id, startedAt }) {
    return controller.observer.taskGroup({ kind: 'deploying', id, since: new Date(startedAt) }, service) ?? id;
}
function namedByDigest(revision) {
    return (revision?.definition.containerDefinitions ?? []).flatMap(({ name = '', image = '' }) => {
        const { digest } = (0,common_names/* parseImage */.zZ)(image);
        return digest ? { container: name, image, digest } : [];
    });
}
/** Whether the deployment in progress has the traffic, by its stage or by the load balancer. */
async function hasTraffic(session, { service, controller }, { id, startedAt, revision }) {
    const { observer } = controller;
    const ref = { kind: 'deploying', id, since: new Date(startedAt) };
    const { value: verdict } = await session.ask(() => observer.observe(session, ref, { service }));
    if (verdict?.state !== 'progressing')
        return verdict?.state === 'succeeded';
    if (verdict.serving || verdict.hasTraffic)
        return true;
    const facts = { ref, service, definition: revision?.definition, scanEveryMs: 0 };
    return verdict.stage !== 'starting' && (await observer.targets?.areServing(session, facts)) === true;
}

;// CONCATENATED MODULE: ./src/release/versions/read.ts









/** Reads a service's history from the newest end, and only as far as an answer needs. Every read here is optional. */
/** Definitions tell copies and identical revisions apart. The newest are always read, and others once they matter. */
const FIRST_DEFINITIONS = 3;
const SECOND_DEPTH = 500;
/** Where the records have no images, this many definitions are read to see whether a release repeats an older one. */
const MOST_BLANK = 15;
/** What it takes to undo a service's current version. At a count of 0, that may lead to a version that never ran. */
const TO_GO_BACK = {
    depth: 'first',
    restsOn: ({ service, previous, lineage }) => (service.desiredCount ? previous : lineage.slice(-5)[0]),
    // The version before that is offered if the rollback fails, or if it is not known whether the previous one served.
    finds: (history) => versionBefore(history, versionBefore(history, history.current)) !== undefined,
};
const recentOf = new WeakMap();
/** The last deployments as they are recorded, without their definitions and tasks. It costs two calls for each service. */
async function readRecent(session, { service, controller }) {
    const known = recentOf.get(service) ?? (await controller.observer.deployments(session, service, 'recent'));
    if (!known.unanswered)
        recentOf.set(service, known);
    return known;
}
async function readHistory(session, on, reading) {
    const { service, controller } = on;
    const read = (depth) => depth === 'recent' ? readRecent(session, on) : controller.observer.deployments(session, service, depth);
    let { depth } = reading;
    const [first, tasks, reference] = await Promise.all([
        reading.recorded ?? read(depth),
        depth !== 'recent' || !isAtRest(service, session.clock.now()) ? readTasks(session, service) : undefined,
        reading.coming ?? session.revision((0,model_service/* revisionOf */.DT)(service) ?? '').then(({ value }) => value?.definition),
    ]);
    const scene = {
        ...on,
        reference,
        hasDigests: first.deployments.some(({ images }) => images.length > 0),
        tasks: tasks ?? [],
        groups: (0,fields/* groupBy */.$z)(tasks ?? [], ({ startedBy }) => startedBy),
    };
    const described = new Set(revisionsIn(first.deployments).slice(0, reading.definitions ?? FIRST_DEFINITIONS));
    const examineAll = examiner(session, scene, described);
    for (let recorded = first;;) {
        const history = historyOf(service, await examineAll(recorded.deployments), session.clock.now(), recorded.incomplete);
        const { revisions, needsOlder } = whatIsMissing(history, reading);
        const unread = revisions.filter((arn) => !described.has(arn));
        // Each round reads twice as much as all before it, so a long search takes few rounds.
        for (const arn of unread.slice(0, 2 * described.size || 1))
            described.add(arn);
        if (unread.length > 0)
            continue;
        if (!needsOlder || !recorded.hasMore || depth === 'recent')
            return { ...history, tasks };
        depth = depth === 'first' ? SECOND_DEPTH : depth * 5;
        recorded = await read(depth);
    }
}
/** Newest first. */
function revisionsIn(deployments) {
    return [...new Set(deployments.toReversed().map(({ revisionArn }) => revisionArn))].filter(Boolean);
}
function whatIsMissing(history, { restsOn, finds }) {
    const { steps } = history;
    const version = restsOn?.(history);
    const from = steps.findLastIndex((step) => step.version === version && step.deployment.revisionArn === version.revisionArn);
    const since = version ? steps.slice(Math.max(from, 0)) : [];
    const isFound = finds?.(history) ?? true;
    // Under CodeDeploy and at a count of 0, only a deployment's definition names its images.
    const blank = steps.filter(({ deployment }) => deployment.status === 'completed' && deployment.images.length === 0);
    const compared = finds ? blank.filter(({ version }) => version.served === 'yes').slice(-MOST_BLANK) : [];
    const returnsToUnknown = since.some(({ kind, deployment, version }) => kind === 'rollback' && version.first === deployment);
    return {
        revisions: revisionsIn([...(isFound ? compared : blank), ...since].map(({ deployment }) => deployment)),
        needsOlder: !isFound || returnsToUnknown,
    };
}
/** Examines each deployment once, and once more if its definition has been read since. */
function examiner(session, scene, described) {
    const known = new Map();
    async function examineOne(recorded, sequel) {
        const { value: revision } = described.has(recorded.revisionArn)
            ? await session.revision(recorded.revisionArn)
            : {};
        return examine(session, scene, { ...recorded, revision }, sequel);
    }
    return async (deployments) => {
        let sequel = { wasRestored: false };
        const newestFirst = await Promise.all(deployments.toReversed().map((recorded) => {
            const key = `${recorded.id} ${String(described.has(recorded.revisionArn))}`;
            const examined = known.get(key) ?? examineOne(recorded, sequel);
            known.set(key, examined);
            const wasRestored = (0,model_history/* isBackedOut */.JA)(recorded) || (recorded.status !== 'completed' && sequel.wasRestored);
            sequel = { next: recorded, wasRestored };
            return examined;
        }));
        const movedTags = movedTagsIn(newestFirst);
        for (const deployment of newestFirst)
            deployment.movedTags = movedTags;
        // The last deployments at a count of 0 will all pull what the newest would.
        const [newest] = newestFirst;
        for (const deployment of newestFirst) {
            if (!(0,model_history/* neverRan */.mZ)(deployment))
                break;
            if (deployment.revisionArn === newest?.revisionArn)
                deployment.images = newest.images;
        }
        return newestFirst.toReversed();
    };
}
/** What a service runs before a deploy, and where undoing that deploy would lead. */
async function readStartingPoint(session, on, mayRollBack, target) {
    const { service, controller } = on;
    const { id, taskDefinition: revisionArn } = (0,model_service/* primaryGroupOf */.Hl)(service) ?? {};
    if (!revisionArn)
        return {};
    if (!service.desiredCount || !isAtRest(service, session.clock.now())) {
        const coming = (await target)?.definition;
        const restsOn = ({ service, lastServed }) => (service.desiredCount ? lastServed : undefined);
        const recent = await readHistory(session, on, { depth: 'recent', definitions: 1, restsOn, coming });
        const isPlain = recent.lastServed === recent.current && recent.steps.at(-1)?.deployment.status === 'completed';
        if (!mayRollBack)
            return startingPoint(recent);
        const finds = ({ lastServed }) => lastServed !== undefined;
        const history = isPlain
            ? recent
            : await readHistory(session, on, { depth: 'first', restsOn, finds, coming });
        return withWayBack(session, startingPoint(history));
    }
    // A service at rest is its own history. The digests are read now, since the old tasks will be gone.
    const [{ value: revision }, images] = await Promise.all([
        session.patient.revision(revisionArn),
        controller.observer.images(session, service, id),
    ]);
    const before = { revisionArn, revision, images: mergeImages(images, namedByDigest(revision)) };
    return {
        before,
        restoreTo: { ...before, name: describeVersion(before, service), native: true, rejected: [] },
    };
}
/** A version that lies far back is found by its record alone. */
async function withDefinition(session, version) {
    return { ...version, revision: version.revision ?? (await session.revision(version.revisionArn)).value };
}
async function withWayBack(session, start) {
    return { ...start, restoreTo: start.restoreTo && (await withDefinition(session, start.restoreTo)) };
}
async function readServing(session, on) {
    return (await readStartingPoint(session, on, false)).before;
}

;// CONCATENATED MODULE: ./src/model/links.ts

function consoleHost(region) {
    if (/^\w+-iso[a-z]?-/.test(region))
        return undefined;
    if (region.startsWith('cn-'))
        return 'console.amazonaws.cn';
    if (region.startsWith('us-gov-'))
        return 'console.amazonaws-us-gov.com';
    if (region.startsWith('eusc-'))
        return 'console.amazonaws-eusc.eu';
    return 'console.aws.amazon.com';
}
/** Empty in the ISO partitions, whose console hosts are not known. */
function consoleUrl(region, path, fragment = '') {
    const host = consoleHost(region);
    return host ? `https://${region}.${host}/${path}?region=${region}${fragment}` : '';
}
const segment = (name) => encodeURIComponent((0,common_names/* shortName */.EU)(name));
function serviceUrl(region, cluster, service) {
    return consoleUrl(region, `ecs/v2/clusters/${segment(cluster)}/services/${segment(service)}/deployments`);
}
function taskUrl(region, cluster, taskArn) {
    return consoleUrl(region, `ecs/v2/clusters/${segment(cluster)}/tasks/${segment(taskArn)}`);
}
function codeDeployUrl(region, deploymentId) {
    return consoleUrl(region, `codesuite/codedeploy/deployments/${segment(deploymentId)}`);
}
function logStreamUrl({ region, group, stream }) {
    // The CloudWatch console encodes names twice, with "$" in place of the outer "%".
    const encoded = (name) => encodeURIComponent(name).replaceAll('%', '$25');
    const fragment = `logsV2:log-groups/log-group/${encoded(group)}/log-events/${encoded(stream)}`;
    return consoleUrl(region, 'cloudwatch/home', `#${fragment}`);
}

;// CONCATENATED MODULE: ./src/release/controllers/codedeploy/deployment-group.ts




/** The AWS CLI cuts each part of its default names to this length. */
const NAME_PART = 46;
const FINISHED = ['Succeeded', 'Failed', 'Stopped'];
/** The deployment group of one service. */
class DeploymentGroup {
    service;
    inputs;
    applicationName;
    deploymentGroupName;
    /** As read while planning. Absent when the role may not read it. */
    info;
    /** Why no deployment can start now, if that is so. */
    busy;
    constructor(cluster, service, inputs) {
        this.service = service;
        this.inputs = inputs;
        const suffix = [(0,common_names/* shortName */.EU)(cluster), service].map((part) => part.slice(0, NAME_PART)).join('-');
        this.applicationName = inputs.application ?? `AppECS-${suffix}`;
        this.deploymentGroupName = inputs.group ?? `DgpECS-${suffix}`;
    }
    get activeId() {
        const { deploymentId, status } = this.info?.lastAttemptedDeployment ?? {};
        return status && !FINISHED.includes(status) ? deploymentId : undefined;
    }
    /** What to do when CodeDeploy has no group of these names. */
    adviceIfMissing({ region }, error) {
        if (!error?.code.endsWith('DoesNotExistException'))
            return undefined;
        return (`CodeDeploy has no group "${this.deploymentGroupName}" in application "${this.applicationName}" in ${region}. ` +
            `Set "codedeploy-application" and "codedeploy-deployment-group" to those of service "${this.service}".`);
    }
    read(session) {
        return session.ask((aws) => aws.deploymentGroup(this.applicationName, this.deploymentGroupName));
    }
    async lastAttemptedId(session) {
        return (await this.read(session)).value?.lastAttemptedDeployment?.deploymentId;
    }
}
async function alreadyActive(session, { service }, id) {
    const { region, cluster } = session;
    const releaseId = `"release-id: ${(0,release_id/* formatReleaseId */._b)({ region, cluster, deployments: new Map([[service, id]]) })}"`;
    const { value: info } = await (0,model_errors/* attempt */.CD)(session.hurried.read.codeDeployment(id));
    // Stopping it now would roll the live release back.
    const advice = info?.instanceTerminationWaitTimeStarted
        ? `It is live, and only waits to stop the old tasks. To end that wait, run "operation: continue" with ${releaseId}.`
        : `With ${releaseId}, "operation: wait" follows it and "operation: rollback" undoes it.`;
    return `already has an active CodeDeploy deployment, ${id}, and CodeDeploy runs one at a time. ${advice} ${codeDeployUrl(region, id)}`.trim();
}

;// CONCATENATED MODULE: ./src/release/definition/service-settings.ts






/** ECS reports these only on the service revision. */
const ON_SERVICE_REVISION = ['monitoring', 'gatewayConnectors'];
const DEFAULT_MONITORING = {
    metricConfigurations: [{ metricNames: ['CPUUtilization', 'MemoryUtilization'], resolutionSeconds: 60 }],
};
/** A change to one of these replaces the tasks. */
const NEED_REDEPLOY = new Set([
    'networkConfiguration',
    'platformVersion',
    'loadBalancers',
    'serviceRegistries',
    'serviceConnectConfiguration',
    'volumeConfigurations',
    'vpcLatticeConfigurations',
    'capacityProviderStrategy',
    ...ON_SERVICE_REVISION,
]);
/** What to send to unset a field. Leaving it out would keep its value. */
const UNSET = {
    capacityProviderStrategy: [],
    placementConstraints: [],
    placementStrategy: [],
    loadBalancers: [],
    serviceRegistries: [],
    volumeConfigurations: [],
    vpcLatticeConfigurations: [],
    gatewayConnectors: [],
    monitoring: DEFAULT_MONITORING,
    serviceConnectConfiguration: { enabled: false },
    healthCheckGracePeriodSeconds: 0,
    enableExecuteCommand: false,
    enableECSManagedTags: false,
    propagateTags: 'NONE',
    availabilityZoneRebalancing: 'DISABLED',
    deploymentConfiguration: {
        minimumHealthyPercent: 100,
        maximumPercent: 200,
        deploymentCircuitBreaker: { enable: false, rollback: false },
        alarms: { alarmNames: [], enable: false, rollback: false },
        strategy: 'ROLLING',
        bakeTimeInMinutes: 0,
        lifecycleHooks: [],
        earlySuccessCriteria: { enable: false },
    },
};
/** ECS merges this one block a level deep, so each of its members is a setting of its own. */
const MERGED_BLOCK = 'deploymentConfiguration';
/** Maps each single setting, and drops those that map to undefined. */
function mapSettings(settings, rule, parents = []) {
    const entries = Object.entries(settings).map(([key, value]) => {
        if (key !== MERGED_BLOCK || !(0,fields/* isFields */.Ce)(value))
            return [key, rule(value, [...parents, key])];
        const block = mapSettings(value, rule, [key]);
        return [key, isEmpty(block) ? undefined : block];
    });
    return (0,fields/* withoutUndefined */.r$)(Object.fromEntries(entries));
}
function at(settings, path) {
    return path.reduce((parent, key) => ((0,fields/* isFields */.Ce)(parent) ? (0,fields/* own */.ZV)(parent, key) : undefined), settings);
}
function differ(path, before, after) {
    const key = path.at(-1) ?? '';
    return diff({ [key]: before }, { [key]: after }).length > 0;
}
function isEmpty(settings) {
    return Object.keys(settings).length === 0;
}
function needsServiceRevision(named) {
    return ON_SERVICE_REVISION.some((key) => key in named);
}
/** The service with the settings of its service revision. Without this, they are unknown and count as changed. */
function withRevisionSettings(service, { monitoring = DEFAULT_MONITORING, gatewayConnectors = [] }) {
    return { ...service, monitoring, gatewayConnectors };
}
/** What to send for the settings that were named. ECS replaces a nested block whole, so it is completed from the live one. */
function resolveSettings(named, service) {
    const live = (0,model_service/* liveSettings */.kY)(service);
    return mapSettings(named, (value, path) => {
        const current = at(live, path);
        if ((0,fields/* isFields */.Ce)(value))
            return overlay((0,fields/* isFields */.Ce)(current) ? current : undefined, value);
        if ((0,fields/* isList */.Lv)(value))
            return value.map((item) => ((0,fields/* isFields */.Ce)(item) ? overlay(undefined, item) : item));
        const resolved = value ?? (path.join() === MERGED_BLOCK ? undefined : at(UNSET, path));
        if (resolved !== undefined)
            return resolved;
        throw new model_errors/* Refusal */.P_(`service-overrides: ECS has no way to unset ${path.join('.')}. Give it a value instead of null.`);
    });
}
function settingChanges(service, settings) {
    const live = (0,model_service/* liveSettings */.kY)(service);
    return diff(mapSettings(settings, (_value, path) => at(live, path)), settings);
}
function onlyChanged(service, settings) {
    const live = (0,model_service/* liveSettings */.kY)(service);
    return mapSettings(settings, (value, path) => (differ(path, at(live, path), value) ? value : undefined));
}
/** The settings that the service will have. */
function settingsAfter(service, settings) {
    const live = (0,model_service/* liveSettings */.kY)(service);
    const deploymentConfiguration = { ...live.deploymentConfiguration, ...settings.deploymentConfiguration };
    return { ...live, ...settings, deploymentConfiguration };
}
function redeploySettings(settings) {
    return (0,fields/* pickFields */.$3)(settings, (key) => NEED_REDEPLOY.has(key));
}
function inPlaceSettings(settings) {
    return (0,fields/* pickFields */.$3)(settings, (key) => !NEED_REDEPLOY.has(key));
}
/**
 * The update that undoes what this run set. A setting that has moved on since, such as a count that
 * auto scaling raised, is someone else's now and stays.
 */
function undoSettings(sent, { before, applied, now }) {
    const [earlier, ours, current] = [(0,model_service/* liveSettings */.kY)(before), (0,model_service/* liveSettings */.kY)(applied), (0,model_service/* liveSettings */.kY)(now)];
    const stuck = [];
    const unread = [];
    const undo = mapSettings(onlyChanged(before, sent), (_value, path) => {
        const was = at(earlier, path);
        const live = at(current, path);
        const [field = ''] = path;
        if (ON_SERVICE_REVISION.includes(field)) {
            // It has gone with our deployment, if that is no longer the PRIMARY one.
            if ((0,model_service/* primaryOf */.Os)(now)?.id !== (0,model_service/* primaryOf */.Os)(applied)?.id)
                return undefined;
            if (was === undefined)
                unread.push(field);
            return was;
        }
        // Anything that needs no deployment is sent even if it looks right already, since that read may be stale.
        if (NEED_REDEPLOY.has(field) && !differ(path, live, was))
            return undefined;
        // Compared with ECS's reply to our update, which has the form that ECS reports.
        if (!NEED_REDEPLOY.has(field) && differ(path, live, at(ours, path)) && differ(path, live, was)) {
            return undefined;
        }
        const restored = was ?? at(UNSET, path);
        if (restored === undefined)
            stuck.push(path.join('.'));
        return restored;
    });
    const caveats = [
        stuck.length > 0 && `ECS has no way to unset ${(0,common_words/* series */.Ul)(stuck)}.`,
        unread.length > 0 &&
            `The earlier ${(0,common_words/* series */.Ul)(unread)} could not be read (that takes ecs:DescribeServiceRevisions), and may not be back.`,
    ];
    return { undo, caveat: caveats.filter(Boolean).join(' ') || undefined };
}

;// CONCATENATED MODULE: ./src/release/controllers/codedeploy/appspec.ts



/** An AppSpec that changes nothing. A platform version that is left out would mean LATEST. */
function appSpecOf(service) {
    const [balanced] = service.loadBalancers ?? [];
    const loadBalancerInfo = balanced && {
        containerName: balanced.containerName,
        containerPort: balanced.containerPort,
    };
    return { properties: (0,fields/* withoutUndefined */.r$)({ loadBalancerInfo, ...(0,model_service/* taskSetSettings */.Dn)((0,model_service/* liveSettings */.kY)(service)) }) };
}
/** What a file is silent on is carried over from the service, since CodeDeploy would drop it. */
function appSpecFor(service, fromFile, settings) {
    const generated = appSpecOf(service);
    const { properties, ...rest } = fromFile ?? generated;
    return { ...rest, properties: { ...generated.properties, ...properties, ...(0,model_service/* taskSetSettings */.Dn)(settings) } };
}
function renderAppSpec({ properties, hooks, spellings }, taskDefinition) {
    const spell = (value) => {
        if ((0,fields/* isList */.Lv)(value))
            return value.length > 0 ? value.map(spell) : undefined;
        if (!(0,fields/* isFields */.Ce)(value))
            return value;
        const keyFor = (key) => spellings?.get(key.toLowerCase()) ?? (0,common_words/* capitalized */.l2)(key);
        return Object.fromEntries(Object.entries(value).map(([key, field]) => [keyFor(key), spell(field)]));
    };
    const targetService = { type: 'AWS::ECS::Service', properties: { ...properties, taskDefinition } };
    // JSON.stringify would write the version as 0.
    return `{"version":0.0,${JSON.stringify(spell({ resources: [{ targetService }], hooks })).slice(1)}`;
}
/** The settings in an AppSpec that is JSON, as ours are. CodeDeploy reads its keys in any case. */
function settingsIn(content) {
    const withApiKeys = content.replace(/"[A-Z](?=\w*"\s*:)/g, (start) => start.toLowerCase());
    const { resources } = ((0,fields/* parseFields */.L5)(withApiKeys) ?? {});
    const properties = resources?.[0]?.targetService?.properties;
    return properties && (0,model_service/* taskSetSettings */.Dn)(properties);
}

;// CONCATENATED MODULE: ./src/release/controllers/codedeploy/driver.ts





function codeDeployDriver(group) {
    const { applicationName, deploymentGroupName, inputs } = group;
    let lastCreatedId;
    /** CreateDeployment has no client token, but a group takes one deployment at a time, so a repeat cannot double it. */
    async function create(session, input) {
        const grace = session.gracePeriod;
        const earlierId = lastCreatedId ?? group.info?.lastAttemptedDeployment?.deploymentId;
        let replyWasLost = false;
        const isOurs = async (id) => {
            if (!id || id === earlierId)
                return false;
            const { value } = await grace.ask((aws) => aws.codeDeployment(id));
            return value?.revision?.appSpecContent?.sha256 === input.revision?.appSpecContent?.sha256;
        };
        const { value: id, error } = await (0,model_errors/* attempt */.CD)(session.write.createCodeDeployment(input, async () => {
            replyWasLost = true;
            const last = await group.lastAttemptedId(grace);
            return { found: (await isOurs(last)) ? last : undefined };
        }));
        if (!error)
            return { id, ours: true };
        const active = error.code === 'DeploymentLimitExceededException' && /\bd-[A-Z0-9]+/.exec(error.message)?.[0];
        if (!active)
            throw error;
        return { id: active, ours: replyWasLost && (await isOurs(active)) };
    }
    return {
        async start(session, { before, revision, settings, startsDeployment, restoring }) {
            // A rollback sends its settings even if they look right, since that read may be stale.
            const update = inPlaceSettings(restoring ? settings : onlyChanged(before, settings));
            const service = isEmpty(update)
                ? before
                : await session.write.updateService({ service: group.service, ...update });
            if (!startsDeployment)
                return { state: 'no-deployment' };
            const appSpec = appSpecFor(before, await inputs.appSpec(), settings);
            const content = renderAppSpec(restoring ? { ...appSpec, ...appSpecOf(restoring) } : appSpec, revision);
            const { id, ours } = await create(session, {
                applicationName,
                deploymentGroupName,
                description: restoring ? 'Rollback by ecs-rollout' : inputs.description,
                deploymentConfigName: restoring ? 'CodeDeployDefault.ECSAllAtOnce' : inputs.config,
                revision: {
                    revisionType: 'AppSpecContent',
                    appSpecContent: { content, sha256: (0,external_node_crypto_.createHash)('sha256').update(content).digest('hex') },
                },
            });
            if (!ours) {
                return {
                    state: 'not-started',
                    message: `"${group.service}" ${await alreadyActive(session, group, id)}`,
                    mayHaveLanded: false,
                };
            }
            lastCreatedId = id;
            const times = [...(before.taskSets ?? []), ...(before.events ?? [])].map(({ createdAt }) => Number(createdAt));
            return {
                state: 'started',
                ref: { kind: 'deploying', id, since: new Date(Math.max(0, ...times) + 1) },
                service,
                revision,
            };
        },
        canSupersede: false,
        continue: (session, { id }, wait) => session.write.continueCodeDeployment(id, wait === 'READY_WAIT' ? wait : 'TERMINATION_WAIT'),
        async stop(session, { id }) {
            const { error } = await session.hurried.ask(() => session.write.stopCodeDeployment(id));
            if (!error || error.fault === 'denied')
                return !error;
            // A refusal can mean that an earlier attempt landed, or that CodeDeploy is rolling back by itself.
            const { value } = await session.ask((aws) => aws.codeDeployment(id));
            return value?.rollbackInfo?.rollbackDeploymentId !== undefined;
        },
    };
}

;// CONCATENATED MODULE: ./src/release/controllers/codedeploy/history.ts

/** Each may cost a read of its AppSpec. */
const history_MOST_DEPLOYMENTS = 50;
const TASK_DEFINITION_ARN = /arn:[\w-]+:ecs:[\w-]+:\d+:task-definition\/[\w-]+:\d+/;
/** CodeDeploy records the AppSpec of each deployment, and no digests. */
async function codeDeployDeployments(session, group, service, depth) {
    const listed = depth !== 'recent'
        ? await session.ask((aws) => aws.codeDeployments(group.applicationName, group.deploymentGroupName))
        : undefined;
    const infos = listed?.value ?? (await recentDeployments(session, group, service));
    const statusOf = ({ status, rollbackInfo }) => {
        const rollback = infos.find(({ deploymentId }) => deploymentId === rollbackInfo?.rollbackDeploymentId);
        if (status === 'Succeeded')
            return 'completed';
        if (status !== 'Failed' && status !== 'Stopped')
            return 'in-progress';
        if (!rollbackInfo?.rollbackDeploymentId ||
            rollback?.status === 'Failed' ||
            rollback?.status === 'Stopped') {
            return 'failed';
        }
        return !rollback || rollback.status === 'Succeeded' ? 'rolled-back' : 'rolling-back';
    };
    const own = infos
        .filter(({ rollbackInfo }) => !rollbackInfo?.rollbackTriggeringDeploymentId)
        .sort((a, b) => Number(a.createTime) - Number(b.createTime))
        .slice(-history_MOST_DEPLOYMENTS);
    const deployments = [];
    for (const info of own) {
        const taskSet = service.taskSets?.find(({ externalId }) => externalId === info.deploymentId);
        const status = statusOf(info);
        const appSpec = (listed || !taskSet ? await readAppSpec(session, group, info) : undefined) ?? '';
        deployments.push({
            id: info.deploymentId ?? '',
            revisionArn: taskSet?.taskDefinition ?? TASK_DEFINITION_ARN.exec(appSpec)?.[0] ?? '',
            settings: settingsIn(appSpec),
            images: [],
            startedAt: Number(info.createTime),
            endedAt: info.completeTime && Number(info.completeTime),
            // One that failed before it had the traffic left the old task set in place.
            status: status === 'failed' && taskSet?.status !== 'PRIMARY' ? 'rolled-back' : status,
            replacedAnother: true,
            stoppedByUser: info.errorInformation?.code === 'MANUAL_STOP',
        });
    }
    // The task set that the service was created with has no deployment.
    const first = service.taskSets?.find(({ createdAt }) => Number(createdAt) < (deployments[0]?.startedAt ?? Infinity));
    if (first) {
        const { id = '', externalId, taskDefinition = '', createdAt } = first;
        deployments.unshift({
            id: externalId ?? id,
            revisionArn: taskDefinition,
            images: [],
            startedAt: Number(createdAt),
            status: 'completed',
        });
    }
    const unknown = deployments.some(({ revisionArn }) => !revisionArn)
        ? 'Some of its AppSpecs could not be read, as one in S3 cannot.'
        : undefined;
    return {
        deployments,
        incomplete: group.adviceIfMissing(session, listed?.error) ?? listed?.error?.message ?? unknown,
    };
}
async function recentDeployments(session, group, service) {
    const ids = new Set([
        await group.lastAttemptedId(session),
        ...(service.taskSets ?? []).map(({ externalId }) => externalId),
    ]);
    const infos = [];
    for (const id of ids) {
        const info = id?.startsWith('d-')
            ? (await session.ask((aws) => aws.codeDeployment(id))).value
            : undefined;
        if (!info)
            continue;
        infos.push(info);
        ids.add(info.rollbackInfo?.rollbackTriggeringDeploymentId);
    }
    return infos;
}
async function readAppSpec(session, group, { revision }) {
    if (!revision?.appSpecContent)
        return undefined;
    return (revision.appSpecContent.content ??
        (await session.ask((aws) => aws.appSpecOfRevision(group.applicationName, revision))).value);
}

;// CONCATENATED MODULE: ./src/model/verdict.ts
function isKnownDeployment({ id, earlierIds = [] }, other) {
    return other === id || earlierIds.includes(other);
}
const STALE = {
    state: 'progressing',
    stage: 'starting',
    label: 'starting tasks',
    status: '',
    waitingFor: 'ECS to show the update',
    stale: true,
};
const DELETED = {
    state: 'failed',
    kind: 'service-deleted',
    reason: 'the service was deleted during the rollout',
    rollback: 'none',
};
function isStale(verdict) {
    return 'stale' in verdict && verdict.stale === true;
}

;// CONCATENATED MODULE: ./src/release/controllers/codedeploy/verdict.ts



/** A group runs one deployment at a time, so a task set that names none is ours if it is new. */
function taskSetOf({ id, since }, service) {
    return service?.taskSets?.find(({ id: own, externalId, createdAt }) => externalId ? externalId === id : own === id || Number(createdAt) >= Number(since));
}
/** What has become of the CodeDeploy deployment that we follow. */
function judgeCodeDeploy(ref, service, snapshot) {
    if (service?.status !== 'ACTIVE')
        return DELETED;
    const { status, errorInformation: error } = snapshot.deployment;
    const ours = taskSetOf(ref, service);
    const primary = (0,model_service/* primaryTaskSetOf */.fr)(service);
    const other = primary && primary !== ours && Number(primary.createdAt) > Number(ref.since) ? primary : undefined;
    if (status === 'Succeeded') {
        return {
            state: 'succeeded',
            overtakenBy: other?.externalId && `deployment ${other.externalId} of ${(0,common_names/* shortName */.EU)(other.taskDefinition)}`,
        };
    }
    if (status === 'Failed' || status === 'Stopped') {
        const reason = error?.code ? `${error.code}: ${error.message ?? ''}` : `CodeDeploy ended it as ${status}`;
        return {
            state: 'failed',
            kind: 'deployment',
            reason,
            rollback: other ? 'taken-over' : rollbackOf(snapshot, ours),
        };
    }
    const hasTraffic = ours?.status === 'PRIMARY' && ours.stabilityStatus === 'STEADY_STATE';
    return { ...describeProgress(ref, service, snapshot, ours), hasTraffic };
}
/** CodeDeploy's rollback is a deployment of its own. */
function rollbackOf({ deployment, target, rollback }, ours) {
    if (deployment.rollbackInfo?.rollbackDeploymentId) {
        // The service was read first, and the report says from it what runs now.
        if (rollback?.status === 'Succeeded' && ours?.status !== 'PRIMARY')
            return 'done';
        return rollback?.status === 'Failed' || rollback?.status === 'Stopped' ? 'failed' : 'in-progress';
    }
    if (!ours)
        return 'not-needed';
    if (deployment.autoRollbackConfiguration?.enabled)
        return 'expected';
    return ours.status !== 'PRIMARY' && trafficOf(target, ours) === 0 ? 'not-needed' : 'none';
}
function trafficOf(target, ours) {
    // "identifer" is the API's own spelling.
    return target?.taskSetsInfo?.find(({ identifer }) => identifer === ours?.id)?.trafficWeight;
}
function describeProgress(ref, service, snapshot, ours) {
    const { deployment, target } = snapshot;
    const desired = ours?.computedDesiredCount ?? service.desiredCount ?? 0;
    const traffic = trafficOf(target, ours);
    const status = `${(0,model_service/* taskCounts */.MV)(ours ?? {}, desired)}${traffic === undefined ? '' : `, ${traffic}% of traffic`}`;
    const at = (label, waitingFor, stage = 'lifecycle') => ({
        state: 'progressing',
        stage,
        label,
        status,
        waitingFor,
    });
    const pauseAt = (label, wait) => ({
        deploymentId: ref.id,
        answers: [wait],
        at: label,
        command: `aws deploy continue-deployment --deployment-id ${ref.id} --deployment-wait-type ${wait} ` +
            `--region ${(0,common_names/* regionOfArn */.b2)(service.serviceArn ?? '') ?? ''}`,
    });
    if (deployment.status === 'Ready') {
        return {
            ...at('Ready', 'someone to let the traffic shift', 'paused'),
            pause: pauseAt('Ready', 'READY_WAIT'),
        };
    }
    if (deployment.instanceTerminationWaitTimeStarted) {
        // Traffic can move all at once before the load balancer has judged the tasks. STEADY_STATE includes its checks.
        const serving = ours?.stabilityStatus === 'STEADY_STATE' &&
            (ours.runningCount ?? 0) >= desired &&
            (traffic ?? 100) === 100;
        return {
            ...at('baking', "the old tasks' termination wait to pass", 'baking'),
            serving,
            skippable: pauseAt('the termination wait', 'TERMINATION_WAIT'),
        };
    }
    const event = target?.lifecycleEvents?.find((entry) => entry.status === 'InProgress')?.lifecycleEventName;
    return event
        ? at(event, `lifecycle event ${event} to end`)
        : at(deployment.status ?? 'Created', 'CodeDeploy to go on');
}

;// CONCATENATED MODULE: ./src/release/controllers/codedeploy/observer.ts





/** Lifecycle events are only shown, so they are read less often than the status. */
const TARGET_EVERY_MS = 4000;
function codeDeployObserver(group) {
    const taskSetIds = new Map();
    const answered = new Set();
    const rollbackIds = new Set();
    let target = { nextReadAt: 0 };
    return {
        pollCost: () => ({ intervalMs: 1500, perServiceMs: 200 }),
        current(_session, service) {
            const id = group.activeId;
            const since = group.info?.lastAttemptedDeployment?.createTime ?? new Date(0);
            const revision = service.taskSets?.find(({ externalId }) => externalId === id)?.taskDefinition;
            return Promise.resolve(id
                ? {
                    ref: { kind: 'deploying', id, since },
                    service,
                    revision: revision ?? (0,model_service/* revisionOf */.DT)(service) ?? '',
                }
                : undefined);
        },
        deployments: (session, service, depth) => codeDeployDeployments(session, group, service, depth),
        scaling: () => undefined,
        async observe(session, ref, { service }) {
            // The task set that a service was created with has no CodeDeploy deployment.
            if (!ref.id.startsWith('d-'))
                return { state: 'succeeded' };
            const info = await session.read.codeDeployment(ref.id);
            const deployment = info.status === 'Ready' && answered.has('READY_WAIT')
                ? { ...info, status: 'InProgress' }
                : info;
            // CreateDeployment returns no time, so the start was only a lower bound until now.
            if (deployment.createTime)
                ref.since = deployment.createTime;
            const rollbackId = deployment.rollbackInfo?.rollbackDeploymentId;
            if (rollbackId) {
                rollbackIds.add(rollbackId);
                return judgeCodeDeploy(ref, service, {
                    deployment,
                    rollback: await session.read.codeDeployment(rollbackId),
                });
            }
            if (session.clock.now() >= target.nextReadAt) {
                const { value, error } = await session.ask((aws) => aws.codeDeployTarget(ref.id, group.service));
                target = {
                    value,
                    nextReadAt: error?.fault === 'denied' ? Infinity : session.clock.now() + TARGET_EVERY_MS,
                };
            }
            return judgeCodeDeploy(ref, service, { deployment, target: target.value });
        },
        isServing: () => Promise.resolve(false),
        /** Remembered, since a failed deployment's task set is deleted while its stopped tasks still say why. */
        taskGroup(ref, service) {
            taskSetIds.set(ref.id, taskSetOf(ref, service)?.id ?? taskSetIds.get(ref.id));
            return taskSetIds.get(ref.id);
        },
        images: async (session, service, id) => (id ? imagesOfTasks(session, service, id) : []),
        ignorePause: (wait) => void answered.add(wait),
        async hasNewer(session, { id }) {
            const last = (await group.lastAttemptedId(session)) ?? id;
            return last !== id && !rollbackIds.has(last);
        },
        showsUnknownDeployment: () => false,
        url: ({ region }, { id }) => codeDeployUrl(region, id),
    };
}

;// CONCATENATED MODULE: ./src/release/controllers/codedeploy/plan.ts










function codeDeployPlanner(group) {
    const { inputs } = group;
    return {
        keepsRevision: false,
        // What an AppSpec sets is a change to the service like any other: planned, reported and rolled back.
        settings: async () => (0,model_service/* taskSetSettings */.Dn)((await inputs.appSpec())?.properties ?? {}),
        async plan(session, service, settings) {
            const changed = redeploySettings(onlyChanged(service, settings));
            const impossible = Object.keys(changed).filter((key) => !(key in (0,model_service/* taskSetSettings */.Dn)(changed)));
            if (impossible.length > 0) {
                throw new model_errors/* Refusal */.P_(`service-overrides: CodeDeploy cannot change ${(0,common_words/* series */.Ul)(impossible)} of service "${group.service}". Leave that out.`);
            }
            group.info = await readGroup(session, group);
            group.busy = group.activeId && (await alreadyActive(session, group, group.activeId));
            const { path, hooks, properties: { loadBalancerInfo }, } = appSpecFor(service, await inputs.appSpec(), settings);
            if (!loadBalancerInfo) {
                throw new model_errors/* Refusal */.P_(`codedeploy-appspec: service "${group.service}" reports no load balancer. Give an AppSpec with LoadBalancerInfo.`);
            }
            const config = inputs.config ?? group.info?.deploymentConfigName;
            const routing = config ? (builtInRouting(config) ?? (await readRouting(session, config))) : undefined;
            return {
                extraWaitMs: codeDeployBakeMs(group.info, routing),
                pauses: Boolean(group.info?.blueGreenDeploymentConfiguration?.deploymentReadyOption?.waitTimeInMinutes),
                loadBalancers: [loadBalancerInfo],
                loadBalancerSource: 'the AppSpec',
                remark: path
                    ? `the AppSpec is ${path}`
                    : 'the AppSpec is made from the service, so it has no lifecycle hooks',
                inputs: { config, hooks, loadBalancerInfo, application: group.applicationName },
                through: `CodeDeploy group ${group.deploymentGroupName}`,
            };
        },
        checkInProgress({ action, startsDeployment, target }) {
            const joins = action !== 'deploy' || (!startsDeployment && target.keepsRunning);
            return group.busy && !joins ? failed(`it ${group.busy}`) : undefined;
        },
    };
}
async function readRouting(session, config) {
    const { value, error } = await session.ask((aws) => aws.trafficRouting(config));
    if (error?.code === 'DeploymentConfigDoesNotExistException' && session.operation === 'deploy') {
        throw new model_errors/* Refusal */.P_(`codedeploy-deployment-config: there is no configuration "${config}" in ${session.region}. "aws deploy list-deployment-configs" lists them.`);
    }
    return value;
}
async function readGroup(session, group) {
    const { service, deploymentGroupName: name } = group;
    const { value: info, error } = await group.read(session);
    const missing = group.adviceIfMissing(session, error);
    if (missing)
        throw new model_errors/* Refusal */.P_(`codedeploy-deployment-group: ${missing}`);
    const members = info?.ecsServices?.map((member) => `${(0,common_names/* shortName */.EU)(member.clusterName)}/${(0,common_names/* shortName */.EU)(member.serviceName)}`);
    if (members?.length && !members.includes(`${(0,common_names/* shortName */.EU)(session.cluster)}/${service}`)) {
        throw new model_errors/* Refusal */.P_(`codedeploy-deployment-group: "${name}" deploys ${(0,common_words/* series */.Ul)(members)}, not service "${service}". Name that service's own group.`);
    }
    return info;
}
/** The codedeploy-* inputs that have no service, or that are shared though they suit one service only. */
async function misusedCodeDeployInputs(request, services) {
    const { codeDeploy: inputs } = request;
    const ownOf = ({ name }) => (0,model_request/* requestFor */.pU)(request, name).own;
    const users = services.filter(({ controller }) => controller.name === 'codedeploy');
    const unused = [
        ...(users.length === 0 ? inputs.inputsGiven.map((input) => `${input}: no service of this run has`) : []),
        ...services.flatMap((plan) => ownOf(plan).flatMap((input) => input.startsWith('codedeploy-') && !users.includes(plan)
            ? `per-service: ${plan.name}: ${input}: it does not have`
            : [])),
    ].map((start) => `${start} the CODE_DEPLOY controller. Remove this.`);
    const shared = (input) => users.filter((plan) => !ownOf(plan).includes(input)).length > 1;
    const { networkConfiguration, capacityProviderStrategy } = (shared('codedeploy-appspec') && (await inputs.appSpec())?.properties) || {};
    return [
        ...unused,
        inputs.group &&
            shared('codedeploy-deployment-group') &&
            'codedeploy-deployment-group: a group deploys one service. Use the default names, or give each its own in "per-service".',
        (networkConfiguration ?? capacityProviderStrategy) &&
            'codedeploy-appspec: the AppSpec sets a network or capacity, which would go to every service. Remove that from it, or give each its own in "per-service".',
    ].flatMap((problem) => problem || []);
}

;// CONCATENATED MODULE: ./src/release/session/poll.ts


/** A failed read says nothing about the thing waited for, so a wait outlasts its deadline for one that works. */
const LONGEST_UNANSWERED_MS = 120_000;
/** A proxy or AWS may refuse one request and take the next, so a wait ends only after this many refusals in a row. */
const REFUSALS_IN_A_ROW = 3;
/** With the reads that follow it, the end of a wait is still seen within 2.5 s. */
const UNHURRIED_MS = 2300;
/** The one poll loop. A check that meets a transient AWS error is tried again on a later tick. */
async function poll(session, { intervalMs, timeoutMs, spentMs = 0, immediately, log, halt }, check) {
    const { clock, poller } = session;
    const began = clock.now() - spentMs;
    let pending = { waitingFor: STALE.waitingFor };
    let refusals = 0;
    try {
        for (let first = true;; first = false) {
            const relaxedMs = pending.unhurried ? Math.min(UNHURRIED_MS, began + timeoutMs - clock.now()) : 0;
            if (!first || !immediately)
                await poller.tick(Math.max(intervalMs, relaxedMs));
            const waitedMs = clock.now() - began;
            const { value, error } = await (0,model_errors/* attempt */.CD)(check(session.polling, waitedMs));
            if (value && 'done' in value)
                return { state: 'done', value: value.done };
            refusals = error ? refusals + Number(!error.transient) : 0;
            if (error && refusals >= REFUSALS_IN_A_ROW)
                return { state: 'lost-sight', message: error.message };
            if (error?.transient)
                poller.slowDown(error);
            pending = error
                ? {
                    waitingFor: `AWS to answer ${error.action} (${error.fault === 'throttled' ? 'it is throttled' : 'no reply'})`,
                }
                : (value ?? pending);
            if (halt?.aborted)
                return { state: 'halted', by: String(halt.reason) };
            if (waitedMs >= timeoutMs + (error ? LONGEST_UNANSWERED_MS : 0)) {
                const { waitingFor, stage } = pending;
                return { state: 'timed-out', waitedMs, waitingFor, stage, unanswered: error !== undefined };
            }
            log?.heartbeat(pending.waitingFor);
        }
    }
    catch (error) {
        if (error instanceof model_errors/* Cancelled */.cJ)
            return { state: 'cancelled' };
        throw error;
    }
}

;// CONCATENATED MODULE: ./src/release/controllers/ecs/driver.ts





/** Reads can show the state before a write for some seconds. AWS gives no bound; reports speak of about three. */
const LOOK_UP_MS = 15_000;
function ecsDriver(records) {
    return {
        start: updateService,
        canSupersede: true,
        async continue(session, ref, hookId) {
            await session.write.continueServiceDeployment((await records.awaitArn(session, ref)) ?? '', hookId);
        },
        async stop(session, ref) {
            const arn = await records.awaitArn(session, ref);
            if (!arn)
                return false;
            const { error } = await session.hurried.ask(() => session.write.stopServiceDeployment(arn));
            // A conflict can mean that an earlier attempt landed, or that ECS is rolling back by itself.
            const stopping = !error || (await records.find(session, ref))?.status?.startsWith('ROLLBACK') === true;
            if (stopping)
                records.stoppedId = ref.id;
            return stopping;
        },
    };
}
async function updateService(session, spec) {
    const { before, revision, nameRevision, settings, force, startsDeployment, retryIf } = spec;
    if (!startsDeployment && isEmpty(settings))
        return { state: 'no-deployment' };
    const update = {
        service: before.serviceName,
        ...settings,
        ...(nameRevision ? { taskDefinition: revision } : {}),
        ...(force ? { forceNewDeployment: true } : {}),
    };
    let wasLookedUp = false;
    // Repeated blindly, a call that deploys could supersede our own deployment or someone else's.
    const lookUp = async () => {
        const result = await findLanded(session.gracePeriod, spec);
        wasLookedUp = result.found !== undefined;
        return result;
    };
    const service = await session.write.updateService(update, {
        lookUp: startsDeployment ? lookUp : undefined,
        retryIf,
    });
    const primary = (0,model_service/* primaryOf */.Os)(service);
    if (!wasLookedUp && primary && isNew(primary, before))
        return started(primary, service, spec);
    if (!wasLookedUp && !force)
        return { state: 'no-deployment' };
    const later = wasLookedUp ? service : (await findLanded(session.gracePeriod, spec)).found;
    const deployment = ourDeployment(later, spec);
    if (later && deployment)
        return started(deployment, later, spec);
    return {
        state: 'not-started',
        message: 'ECS accepted the forced update, but shows no new deployment.',
        mayHaveLanded: true,
    };
}
function started(deployment, service, spec) {
    const { id = '', createdAt = new Date(0), taskDefinition = spec.revision } = deployment;
    // The read before the update may have been too stale to show one that someone had just started.
    const missed = (service.deployments ?? []).filter((other) => other !== deployment && Number(other.createdAt) <= Number(createdAt));
    const ref = {
        kind: 'deploying',
        id,
        since: createdAt,
        earlierIds: [...(spec.before.deployments ?? []), ...missed].map((earlier) => earlier.id),
    };
    // The spec may name only a family. ECS's reply says which revision that was.
    const revision = spec.nameRevision && spec.revision.startsWith('arn:') ? spec.revision : taskDefinition;
    return { state: 'started', ref, service, revision };
}
function isNew({ id, createdAt }, before) {
    return (before.deployments ?? []).every((known) => known.id !== id && !(Number(known.createdAt) > Number(createdAt)));
}
/** Nothing promises that ECS goes back under the old id, and after a forced deployment the revision is the same. */
function isRollback(deployment, service) {
    const isItsEvent = ({ kind, at }) => kind === 'rolling-back' && Math.abs(at - Number(deployment.createdAt)) < 100;
    return saysRollingBack(deployment) || eventsOf(service).some(isItsEvent);
}
/** The first new deployment of the revision. */
function ourDeployment(service, { before, revision }) {
    return service?.deployments
        ?.filter((deployment) => isNew(deployment, before) && !isRollback(deployment, service))
        .sort((a, b) => Number(a.createdAt) - Number(b.createdAt))
        .find(({ taskDefinition }) => [taskDefinition, (0,common_names/* shortName */.EU)(taskDefinition), (0,common_names/* familyOf */.Ap)(taskDefinition)].includes(revision));
}
async function findLanded(session, spec) {
    const { before } = spec;
    const result = await poll(session, { intervalMs: 1000, timeoutMs: LOOK_UP_MS }, async ({ read }) => {
        const service = await read.service(before.serviceName ?? '');
        if (ourDeployment(service, spec))
            return { done: { found: service } };
        const other = service?.deployments?.find((deployment) => isNew(deployment, before) && !isRollback(deployment, service));
        if (other) {
            return { done: { doubt: `someone else has deployed ${(0,common_names/* shortName */.EU)(other.taskDefinition)} meanwhile` } };
        }
        return mentionsUnknownDeployment(service, before)
            ? { done: { doubt: 'a deployment has started and ended meanwhile' } }
            : undefined;
    });
    if (result.state === 'done')
        return result.value;
    if (result.state === 'timed-out' && !result.unanswered)
        return {};
    return {
        doubt: `the service could not be read${result.state === 'lost-sight' ? ` (${result.message})` : ''}`,
    };
}
function mentionsUnknownDeployment(service, before) {
    const known = JSON.stringify([before.deployments, before.events]);
    const newest = eventsOf(before)[0]?.at ?? 0;
    return eventsOf(service).some(({ deploymentId, kind, at }) => at > newest && (deploymentId ? !known.includes(deploymentId) : kind === 'rolling-back'));
}

;// CONCATENATED MODULE: ./src/release/controllers/ecs/find-deployment.ts


/** The PRIMARY deployment, to be followed from its own start. */
function primaryDeployment(service) {
    const primary = (0,model_service/* primaryOf */.Os)(service);
    if (!primary?.id)
        return undefined;
    const others = (service.deployments ?? []).filter(({ id }) => id !== primary.id);
    const createdAt = Number(primary.createdAt);
    // One that ECS has returned to was created long before the rollback began.
    const isRestored = saysRollingBack(primary) || others.some((other) => Number(other.createdAt) > createdAt);
    const restoredAt = isRestored ? lastEventAt(service, 'rolling-back') || Number(primary.updatedAt) : 0;
    // Behind a Classic Load Balancer there is no state, and only this event says that it once completed.
    const steadyAt = primary.rolloutState ? 0 : lastEventAt(service, 'steady') + 1;
    const since = new Date(Math.max(createdAt, restoredAt, steadyAt));
    const ref = {
        kind: isRestored ? 'restored' : 'deploying',
        id: primary.id,
        since,
        earlierIds: others.map(({ id }) => id),
    };
    return { ref, service, revision: primary.taskDefinition ?? '' };
}
function scalingDeployment(service, from) {
    const found = primaryDeployment(service);
    const times = [found?.ref.since, (0,model_service/* primaryOf */.Os)(service)?.updatedAt, service.events?.[0]?.createdAt];
    const since = new Date(Math.max(...times.map((at) => Number(at ?? 0))) + 1);
    return found && { ...found, ref: { ...found.ref, since, kind: 'scaling', from } };
}

;// CONCATENATED MODULE: ./src/release/controllers/ecs/history.ts







const RECORD_STATUS = {
    SUCCESSFUL: 'completed',
    ROLLBACK_REQUESTED: 'rolling-back',
    ROLLBACK_IN_PROGRESS: 'rolling-back',
    ROLLBACK_SUCCESSFUL: 'rolled-back',
    ROLLBACK_FAILED: 'failed',
    STOPPED: 'superseded',
};
/** Each costs a read of its record. */
const MOST_SUPERSEDED = 5;
const FIRST_PAGE = 100;
/**
 * From the service deployments and their service revisions, with the service's own entries where those lag or are denied.
 * `ofEnded` keeps the revisions of all but the newest, so that a deeper read describes only what is new to it.
 */
async function ecsDeployments(session, service, depth, ofEnded) {
    const enough = depth === 'recent' ? undefined : depth === 'first' ? FIRST_PAGE : depth;
    const { value: records = [], error } = await session.ask((aws) => aws.serviceDeployments(service.serviceName ?? '', enough));
    const recorded = records.map((record) => ({
        ...fromRecord(record, service),
        arn: record.targetServiceRevisionArn,
    }));
    const hasAll = typeof depth === 'number' && records.length < depth;
    const oldest = hasAll ? records.at(-1)?.serviceDeploymentArn : undefined;
    // A version that ran for longer than ECS keeps records is named only as the source of the next deployment.
    const [source] = (oldest && (await session.ask((aws) => aws.serviceDeployment(oldest))).value?.sourceServiceRevisions) ||
        [];
    if (source)
        recorded.push({ ...BEFORE_RECORDS, id: `ecs-svc/${(0,common_names/* shortName */.EU)(source.arn)}`, arn: source.arn });
    const described = await session.ask((aws) => Promise.all(recorded.map(async ({ arn = '' }, index) => {
        const revision = ofEnded.get(arn) ?? (await aws.serviceRevision(arn));
        if (index > 0)
            ofEnded.set(arn, revision);
        return revision;
    })));
    const known = recorded.map((deployment, index) => {
        const revision = described.value?.[index];
        const entry = service.deployments?.find(({ id }) => id === deployment.id);
        return {
            ...deployment,
            revisionArn: revision?.taskDefinition ?? entry?.taskDefinition ?? '',
            startedAt: Number(entry?.createdAt ?? (deployment.startedAt || revision?.createdAt) ?? 0),
            images: recordedImages(revision),
            settings: revision && redeploySettings(revision),
        };
    });
    const deployments = withUnrecorded(service, known);
    if (depth !== 'recent' && !(0,model_service/* isRolling */.m$)(service)) {
        const superseded = deployments.filter(({ status }) => status === 'superseded').slice(-MOST_SUPERSEDED);
        await Promise.all(superseded.map((deployment) => readTraffic(session, deployment, records)));
    }
    const unread = error ?? described.error;
    const none = records.length === 0 ? 'ECS has no record of its deployments in the last 90 days.' : undefined;
    const incomplete = unread?.message ?? none;
    return { deployments, incomplete, hasMore: !hasAll && !incomplete, unanswered: unread?.isAnswer === false };
}
const BEFORE_RECORDS = {
    revisionArn: '',
    images: [],
    startedAt: 0,
    status: 'completed',
};
function fromRecord(record, service) {
    const id = `ecs-svc/${(0,common_names/* shortName */.EU)(record.targetServiceRevisionArn)}`;
    const status = RECORD_STATUS[record.status ?? ''] ?? 'in-progress';
    // ECS also stops a deployment that fails with no rollback set, and that one stays PRIMARY.
    const failed = status === 'superseded' && (0,model_service/* primaryOf */.Os)(service)?.id === id && (0,model_service/* primaryOf */.Os)(service)?.rolloutState === 'FAILED';
    return {
        ...BEFORE_RECORDS,
        id,
        startedAt: Number(record.createdAt),
        endedAt: record.finishedAt && Number(record.finishedAt),
        status: failed ? 'failed' : status,
        stoppedByUser: record.status === 'ROLLBACK_REQUESTED' || /by user/i.test(record.statusReason ?? ''),
    };
}
function statusOf(entry, service) {
    const primary = (0,model_service/* primaryOf */.Os)(service);
    if (Number(entry.createdAt) > Number(primary?.createdAt))
        return 'rolling-back';
    if (entry.rolloutState === 'FAILED') {
        return saysRollingBack(primary) ? 'rolling-back' : 'failed';
    }
    if (entry.id !== primary?.id) {
        // A superseded entry may say COMPLETED too, but its reason goes on saying that it is in progress.
        const { rolloutState, rolloutStateReason = '' } = entry;
        const hasCompleted = rolloutState
            ? rolloutState === 'COMPLETED' && !/in progress/i.test(rolloutStateReason)
            : service.deployments?.every((other) => Number(other.createdAt) >= Number(entry.createdAt));
        return hasCompleted ? 'completed' : 'superseded';
    }
    // Alone, or restored, it has completed. A blue/green entry may say COMPLETED while the old one still has the traffic.
    const older = service.deployments?.some((other) => Number(other.createdAt) < Number(entry.createdAt));
    const finished = entry.rolloutState
        ? entry.rolloutState === 'COMPLETED' && ((0,model_service/* isRolling */.m$)(service) || !older)
        : !older;
    return finished || primaryDeployment(service)?.ref.kind === 'restored' ? 'completed' : 'in-progress';
}
function withUnrecorded(service, known) {
    const rolledBackAt = lastEventAt(service, 'rolling-back');
    // ECS reuses the old id for a rollback, but nothing promises that.
    const isRestoredCopy = ({ createdAt }) => known.length > 0 &&
        (Math.abs(Number(createdAt) - rolledBackAt) <= 1000 ||
            known.some((other) => (0,model_history/* isBackedOut */.JA)(other) &&
                other.startedAt < Number(createdAt) &&
                Number(createdAt) < (other.endedAt ?? 0)));
    const unrecorded = (service.deployments ?? [])
        .filter((entry) => !known.some(({ id }) => id === entry.id) && !isRestoredCopy(entry))
        .map((entry) => ({
        ...BEFORE_RECORDS,
        id: entry.id ?? '',
        revisionArn: entry.taskDefinition ?? '',
        startedAt: Number(entry.createdAt),
        status: statusOf(entry, service),
    }));
    const all = [...known, ...unrecorded].sort((a, b) => a.startedAt - b.startedAt);
    if (known.length > 0 ||
        all.some(({ startedAt, status }) => status === 'rolling-back' || startedAt > rolledBackAt + 1000)) {
        return all;
    }
    return rolledBackAt > 0 ? [...all, fromEvents(service, rolledBackAt)] : all;
}
/** A deployment that ECS has rolled back drops out of the service, and without records only its events are left. */
function fromEvents(service, rolledBackAt) {
    const before = eventsOf(service).filter(({ at }) => at <= rolledBackAt);
    const steadyAt = before.find(({ kind }) => kind === 'steady')?.at ?? 0;
    const id = before.find(({ kind, at }) => kind === 'failed' && at > steadyAt)?.deploymentId;
    return { ...BEFORE_RECORDS, id: id ?? '', startedAt: steadyAt + 1, status: 'rolled-back' };
}
/** One that was superseded while it baked never completes, though it had every task and all the traffic. */
async function readTraffic(session, deployment, records) {
    const arn = records.find((record) => (0,common_names/* shortName */.EU)(record.targetServiceRevisionArn) === (0,common_names/* shortName */.EU)(deployment.id))?.serviceDeploymentArn;
    const record = arn ? (await session.ask((aws) => aws.serviceDeployment(arn))).value : undefined;
    if (record?.targetServiceRevision?.requestedProductionTrafficWeight === 100)
        deployment.served = 'yes';
}

;// CONCATENATED MODULE: ./src/release/controllers/ecs/serving.ts


/** Whether ECS has reported an unhealthy task since the service was last steady. */
function wasUnhealthy(service) {
    return messagesSince(service, lastEventAt(service, 'steady') + 1).some((message) => /unhealthy|health check/.test(message));
}
/** Why `wait-until: serving` cannot tell when the deployment serves, if it cannot. */
function whyServingIsUnknown({ service, definition, hadTasks, stage, tasksDenied, }) {
    // With a readable record the stage would be one of ECS's own by the time that the new tasks are up.
    if (!(0,model_service/* isRolling */.m$)(service)) {
        return stage === 'health-checks' ? 'its blue/green stages cannot be read' : undefined;
    }
    if (tasksDenied)
        return tasksDenied;
    if (!hadTasks) {
        return 'it had no running tasks, whose draining would show that the new ones are healthy';
    }
    if ((0,model_service/* hasContainerChecks */.t7)(definition) && !(0,model_service/* hasTrafficChecks */.lu)(service))
        return undefined;
    if (wasUnhealthy(service)) {
        return 'some of its tasks are unhealthy, and ECS stops those without waiting for healthy ones';
    }
    if ((0,model_service/* scaleInProvesHealth */.Vh)(service))
        return undefined;
    return 'ECS may stop its old tasks before the new ones are healthy (minimumHealthyPercent is below 100)';
}
/** A task can pass the load balancer's check and fail its container's.  */
function containersAreHealthy({ definition }, tasks) {
    const checked = (0,model_service/* hasContainerChecks */.t7)(definition);
    return tasks.every(({ healthStatus }) => checked ? healthStatus === 'HEALTHY' : healthStatus !== 'UNHEALTHY');
}
/** Whether the new tasks of a rolling deployment are healthy and have all the traffic. `wanted` are those that ECS means to keep. */
function tasksAreServing({ ref: { id }, service, lastScaledInAt }, wanted) {
    const allNewAndUp = wanted.every((task) => task.startedBy === id && task.lastStatus === 'RUNNING');
    if (!allNewAndUp || wanted.length === 0 || wanted.length < (service.desiredCount ?? 0))
        return false;
    if (!(0,model_service/* hasTrafficChecks */.lu)(service) && wanted.every(({ healthStatus }) => healthStatus === 'HEALTHY')) {
        return true;
    }
    // Nothing shows the health of a task that started after the last old one was told to stop.
    const provenHealthy = wanted.every((task) => task.healthStatus !== 'UNHEALTHY' && Number(task.startedAt) < lastScaledInAt);
    return (0,model_service/* scaleInProvesHealth */.Vh)(service) && !wasUnhealthy(service) && provenHealthy;
}

;// CONCATENATED MODULE: ./src/model/targets.ts
function targetGroupsOf({ loadBalancers = [] }) {
    return [...new Set(loadBalancers.flatMap(({ targetGroupArn }) => targetGroupArn ?? []))];
}
function targetGroupName(arn) {
    return arn.split('/')[1] ?? arn;
}

;// CONCATENATED MODULE: ./src/release/diagnosis/causes/scheduler.ts
const FAILED_TARGET = /ELB health check|is unhealthy in/i;
function targetEvent({ events, text }) {
    return [...events, text].findLast((message) => /is unhealthy in/.test(message)) ?? '';
}
function failedTargetCheck(facts) {
    const { service } = facts;
    const event = targetEvent(facts);
    const codes = /codes: \[([\d, ]+)\]/.exec(event)?.[1];
    const port = service?.loadBalancers?.length === 1
        ? service.loadBalancers[0]?.containerPort
        : /\(port (\d+)\)/.exec(event)?.[1];
    const result = codes ? `got HTTP ${codes}` : /timed out/i.test(event) ? 'timed out' : 'failed';
    return `The load balancer's health check${port ? ` on port ${port}` : ''} ${result}.`;
}
/** An HTTP code shows that the check gets through. */
function adviceOnTargetCheck(said) {
    if (/codes: \[/.test(said)) {
        return "Compare the target group's health check path and success codes with what the application answers.";
    }
    return /timed out/i.test(said)
        ? 'Check that the security group lets the load balancer in on that port, and that the application answers in time.'
        : "Check that the application listens on that port, and answers the target group's health check.";
}
/** Why the scheduler stops a task, or cannot go on. */
const SCHEDULER_CAUSES = [
    {
        code: 'zone-not-enabled',
        when: (f) => FAILED_TARGET.test(f.words) && /Zone that is not enabled/i.test(targetEvent(f)),
        why: () => 'The task is in an Availability Zone that the load balancer does not have.',
        next: () => "Add that zone to the load balancer, or take its subnet out of the service's networkConfiguration.",
    },
    {
        code: 'target-registration',
        when: /failed to register (targets|instances)/i,
        why: () => 'ECS could not register the new tasks with the load balancer.',
        next: ({ text }) => /maximum number of targets/i.test(text)
            ? "Raise the load balancer's quota of targets in Service Quotas, or lower maximumPercent so that fewer tasks run at once."
            : undefined,
    },
    {
        code: 'load-balancer-health-check',
        when: FAILED_TARGET,
        why: failedTargetCheck,
        next: (f) => `${adviceOnTargetCheck(targetEvent(f))} If the application starts slowly, raise healthCheckGracePeriodSeconds (now ${f.service?.healthCheckGracePeriodSeconds ?? 0} s).`,
    },
    {
        code: 'container-health-check',
        when: /failed container health check/i,
        why: ({ container }) => `The health check of ${container} failed.`,
        next: ({ declared }) => `Run its healthCheck.command inside the image. If the application starts slowly, raise startPeriod (now ${declared?.healthCheck?.startPeriod ?? 0} s).`,
    },
    {
        code: 'interrupted',
        when: /Spot Task was interrupted|Host EC2 .*(stopped|terminated)/i,
        why: () => 'AWS took away the capacity that the task ran on.',
        next: () => 'This says nothing about the release. Run again, on capacity other than Spot if the task must not be cut short.',
    },
    {
        code: 'no-room-to-replace',
        when: /unable to stop or start tasks/i,
        why: () => 'minimumHealthyPercent and maximumPercent leave ECS no room to stop or start a task.',
        next: () => 'Raise maximumPercent or lower minimumHealthyPercent, under deploymentConfiguration in "service-overrides".',
    },
    {
        code: 'protected-tasks',
        when: /under protection|task protection|tasks? (is |are )?protected|protected tasks?/i,
        why: () => 'Old tasks have scale-in protection, so ECS cannot stop them.',
        next: () => 'Let their work finish, or lift it with "aws ecs update-task-protection --no-protection-enabled".',
    },
    {
        code: 'scheduler-throttled',
        when: /operations are being throttled/i,
        why: () => "AWS is throttling the ECS scheduler's own calls.",
        next: () => 'Raise "wait-for-minutes", or deploy fewer services at once.',
    },
    {
        code: 'tasks-not-starting',
        when: /unable to consistently start tasks|^Task failed to start\W*$/i,
        why: () => 'The tasks do not start, and ECS gives no detail.',
        next: () => undefined,
    },
];

;// CONCATENATED MODULE: ./src/release/diagnosis/causes/facts.ts
const NO_REASON = 'ECS gave no reason';
const facts_image = ({ declared }) => declared?.image ?? 'the image';
/** Such a container has written no log, although Docker may give it an exit code. */
function neverStarted(reason) {
    return /Cannot(Pull|Create|Start)\w*Error|ResourceInitializationError|Could not transition to (created|started|running)/i.test(reason);
}

;// CONCATENATED MODULE: ./src/release/diagnosis/causes/container.ts


const architecture = ({ definition }) => definition?.runtimePlatform?.cpuArchitecture ?? 'X86_64';
/** A container that ECS stops for a reason of its own has an exit code too. */
function crashed({ words, exitCode }) {
    if (neverStarted(words))
        return false;
    return /essential container/i.test(words) || (exitCode !== undefined && words === NO_REASON);
}
const system = ({ definition }) => definition?.runtimePlatform?.operatingSystemFamily?.startsWith('WINDOWS') ? 'windows' : 'linux';
const buildFor = (f) => `${facts_image(f)} for ${system(f)}/${architecture(f) === 'ARM64' ? 'arm64' : 'amd64'}, or set "runtime-platform" to what it is built for.`;
/** The runtime's own line. An application that only prints these words has started. */
function formatErrorIn(text) {
    return /^(exec |standard_init_linux|.*OCI runtime).*exec format error/im.exec(text)?.[0];
}
const formatError = (facts) => formatErrorIn(facts.text) ?? facts.formatError;
function initFailed({ exitCode, words, declared, definition }) {
    if (!exitCode || (neverStarted(words) && !/dependen/i.test(words)))
        return false;
    return definition ? isInitContainer(declared?.name, definition) : /failed to start|dependen/i.test(words);
}
function memoryLimit({ declared, definition }) {
    if (declared?.memory)
        return `its limit is ${declared.memory} MiB`;
    return definition?.memory ? `the task's limit is ${definition.memory} MiB` : 'ECS killed it';
}
const EXIT_CODES = {
    0: 'A service task must keep running. Start the process in the foreground, or mark the container as not essential.',
    126: 'A shell ends with 126 when a command cannot be executed. Its log should name the command.',
    127: 'A shell ends with 127 when a command or a library is not found. Its log should name it.',
    137: 'It was killed (SIGKILL), and ECS does not say by what. Start with its log.',
    139: 'It crashed with a segmentation fault. Start with its log.',
    143: 'It ended on SIGTERM. Start with its log.',
};
/** What a container's own end shows, whatever ECS says of its task. */
const CONTAINER_CAUSES = [
    {
        code: 'exec-format',
        when: (f) => /\.(sh|bash|py|rb|pl|js|php)\b|entrypoint/i.test(formatError(f) ?? ''),
        why: (f) => `The script that starts ${f.container} cannot be executed: either it has no "#!" line, or the image is not built for ${architecture(f)}.`,
        next: (f) => `Make "#!" the first two bytes of the script. If they are already, build ${buildFor(f)}`,
    },
    {
        code: 'wrong-architecture',
        when: (f) => /matching platform|no matching manifest/i.test(f.words) || formatError(f) !== undefined,
        why: (f) => `The image of ${f.container} is not built for the task's architecture, ${architecture(f)}${formatError(f) ? ', unless its entry point is a script with no "#!" line' : ''}.`,
        next: (f) => `Build ${buildFor(f)}`,
    },
    {
        code: 'out-of-memory',
        when: /OutOfMemory|due to memory usage/i,
        why: (f) => `The ${f.container} ran out of memory: ${memoryLimit(f)}.`,
        next: () => 'Raise memory in the task definition or with "task-definition-overrides", or make the application use less.',
    },
    {
        code: 'init-container-failed',
        when: initFailed,
        why: ({ container, exitCode = 0 }) => `The init ${container} exited with code ${exitCode}, so the containers that depend on it did not start.`,
        next: adviceOnExit,
    },
];
function adviceOnExit({ exitCode }) {
    return EXIT_CODES[exitCode ?? -1] ?? "Read the container's log, and fix what it shows.";
}
const CONTAINER_EXITED = {
    code: 'container-exited',
    when: crashed,
    why: ({ container, exitCode }) => `The ${container} exited${exitCode === undefined ? '' : ` with code ${exitCode}`}.`,
    next: adviceOnExit,
};

;// CONCATENATED MODULE: ./src/release/diagnosis/causes/access.ts
// A task that cannot reach something, or may not use it, gets the same advice whatever that is.


const SILENCE = /dial tcp|Client\.Timeout|waiting for connection|deadline exceeded|request context cancel|send request failed|no such host|connection issue|signal: killed/i;
/** Something answered, so there is a route. */
const ANSWERED = /connection (refused|reset)|x509|certificate/i;
const noRoute = ({ words }) => SILENCE.test(words) && !ANSWERED.test(words);
const denied = ({ words }) => /AccessDenied|not authorized/i.test(words);
function executionRole({ definition }) {
    if (definition?.executionRoleArn)
        return `the execution role ${(0,common_names/* shortName */.EU)(definition.executionRoleArn)}`;
    return definition ? 'an execution role (the definition has no executionRoleArn)' : 'the execution role';
}
function routeTo(destination, { service, words }) {
    if (/no such host/i.test(words)) {
        return "The host name in ECS's message did not resolve. Check its spelling, and the VPC's DNS.";
    }
    const network = service?.networkConfiguration?.awsvpcConfiguration;
    const subnets = network?.subnets?.length ? (0,common_words/* series */.Ul)(network.subnets) : "the task's subnets";
    const address = network && network.assignPublicIp !== 'ENABLED' ? ' (the task has no public IP)' : '';
    return `Give ${subnets} a route to ${destination}${address}, and allow outbound port 443 in the security group.`;
}
/** Where AWS names the action or the kind of policy, the advice does too. ECS may have cut the action short. */
function allow(usual, facts) {
    const named = /to perform: (\w+:\w+)\s/.exec(facts.text)?.[1];
    const actions = (0,common_words/* series */.Ul)(!named || usual.includes(named) ? usual : [named]);
    const policy = /because no ([\w -]+? (policy|boundary)) allows/i.exec(facts.words)?.[1];
    const where = policy && !policy.startsWith('identity') ? `, in the ${policy}` : '';
    return `Allow ${actions} for ${executionRole(facts)}${where}.`;
}

;// CONCATENATED MODULE: ./src/release/diagnosis/causes/pull.ts



const ECR_LOGIN = /ecr registry auth|Amazon ECR|CannotPullECR/i;
const SECRET_STORE = /from (asm|ssm)|Fetching secret data|AWS (Secrets|Systems) Manager/i;
/** ECS begins with these words for the registry login and for secrets alike. */
const EITHER = /unable to pull secrets or registry auth/i;
const ECR_ROUTE = 'ECR, through a NAT gateway or VPC endpoints for ecr.api, ecr.dkr and S3';
const isInEcr = ({ image = '' } = {}) => (0,common_names/* parseEcrImage */.TI)(image) !== undefined;
const mayUseEcr = ({ definition }) => definition?.containerDefinitions?.some(isInEcr) ?? true;
const mayUseSecrets = ({ definition }) => definition?.containerDefinitions?.some(({ secrets }) => secrets?.length) ?? true;
function adviceOnSecret(f) {
    if (/unexpected ARN format/i.test(f.words)) {
        return 'In valueFrom, a JSON key needs two colons after it, as in "ARN:key::".';
    }
    if (/Access to KMS is not allowed|ciphertext refers to/i.test(f.words))
        return allow(['kms:Decrypt'], f);
    const action = /\bssm\b|Systems Manager/i.test(f.words)
        ? 'ssm:GetParameters'
        : 'secretsmanager:GetSecretValue';
    return denied(f) ? allow([action], f) : undefined;
}
/** Why a task does not get its registry login, its secrets or its image. */
const PULL_CAUSES = [
    {
        code: 'ecr-permission',
        when: (f) => ECR_LOGIN.test(f.words) && denied(f),
        why: () => 'The task may not sign in to ECR.',
        next: (f) => allow(['ecr:GetAuthorizationToken', 'ecr:BatchGetImage', 'ecr:GetDownloadUrlForLayer'], f),
    },
    {
        code: 'no-route-to-ecr',
        when: (f) => ECR_LOGIN.test(f.words) && noRoute(f),
        why: () => 'The task cannot reach ECR.',
        next: (f) => routeTo(ECR_ROUTE, f),
    },
    {
        code: 'no-route-to-secrets',
        when: (f) => noRoute(f) && (SECRET_STORE.test(f.words) || (EITHER.test(f.words) && !mayUseEcr(f))),
        why: () => 'The task cannot reach Secrets Manager or Parameter Store.',
        next: (f) => routeTo('that service, through a NAT gateway or a VPC endpoint', f),
    },
    {
        code: 'no-route-to-ecr',
        when: (f) => EITHER.test(f.words) && noRoute(f),
        why: (f) => `The task cannot reach ECR${mayUseSecrets(f) ? ', or else the store of its secrets' : ''}.`,
        next: (f) => routeTo(mayUseSecrets(f) ? 'both, through a NAT gateway or VPC endpoints' : ECR_ROUTE, f),
    },
    {
        code: 'secret-missing',
        when: ({ words }) => SECRET_STORE.test(words) &&
            /ResourceNotFound|did not contain json key|invalid (ssm )?parameters|marked for deletion/i.test(words),
        why: () => 'A secret that the task definition names does not exist, has no value, or lacks the JSON key.',
        next: () => "Check the valueFrom of the secret in ECS's message: its name, its region and its JSON key.",
    },
    {
        code: 'secret-unreadable',
        when: SECRET_STORE,
        why: () => 'The task could not read one of its secrets.',
        next: adviceOnSecret,
    },
    {
        code: 'pull-denied',
        when: /CannotPull.*(access denied|403 Forbidden|unauthorized|not authorized|no basic auth)/is,
        why: (f) => `The pull of ${facts_image(f)} was denied.`,
        // A layer comes from elsewhere, such as S3, after the registry has agreed.
        next: (f) => /failed to copy|image configuration/i.test(f.words)
            ? undefined
            : `Check the repository's name. For ECR, let ${executionRole(f)} pull from it; for another private registry, set repositoryCredentials.`,
    },
    {
        code: 'pull-rate-limit',
        when: /toomanyrequests|CannotPull.*Too Many Requests/is,
        why: (f) => `The registry is rate-limiting pulls of ${facts_image(f)}.`,
        next(f) {
            // ECR has limits of its own, which no login lifts.
            if (isInEcr(f.declared) && !/pull rate limit/i.test(f.words))
                return undefined;
            return facts_image(f).startsWith('public.ecr.aws/')
                ? 'Copy the image to a private ECR repository.'
                : 'Sign in to it with repositoryCredentials, or copy the image to ECR.';
        },
    },
    {
        code: 'disk-full',
        // The kernel says the same when it is out of cgroups or keys.
        when: ({ text }) => /no space left on device/i.test(text) && !/cgroup|session key/i.test(text),
        why: (f) => `There is no disk space for ${facts_image(f)}.`,
        next: ({ definition }) => `On Fargate, raise ephemeralStorage (now ${definition?.ephemeralStorage?.sizeInGiB ?? 20} GiB); on EC2, free the instances' disks. Or shrink the image.`,
    },
    {
        code: 'no-route-to-registry',
        when: (f) => /CannotPull/i.test(f.words) && noRoute(f),
        why: (f) => `The task cannot reach the registry of ${facts_image(f)}.`,
        next: (f) => routeTo(isInEcr(f.declared) ? ECR_ROUTE : 'the registry', f),
    },
    {
        code: 'image-missing',
        when: /CannotPullContainer.*((?<!credentials: )not found|manifest unknown)/is,
        why: (f) => `The registry does not have ${/@sha256:/.test(f.text) ? 'the digest that was pulled for ' : ''}${facts_image(f)}.`,
        next: ({ text }) => /@sha256:/.test(text)
            ? 'Push that image again, or deploy one that the registry has.'
            : 'Check the tag, and that the push finished before the deploy began.',
    },
];

;// CONCATENATED MODULE: ./src/release/diagnosis/causes/start.ts



const LOG_DRIVER = /validate logger args|initialize logging driver/i;
const NO_LOG_GROUP = /group does not exist/i;
const usesAwslogs = ({ declared }) => (declared?.logConfiguration?.logDriver ?? 'awslogs') === 'awslogs';
function adviceOnEnvironmentFile(f) {
    if (noRoute(f))
        return routeTo('S3, through a NAT gateway or a VPC endpoint', f);
    const files = (0,common_words/* series */.Ul)(f.declared?.environmentFiles?.flatMap(({ value }) => value ?? []) ?? []) || 'the file';
    if (/NoSuch(Key|Bucket)/.test(f.words))
        return `Upload ${files}, or correct environmentFiles.`;
    // S3 gives a role that may not list the bucket the same answer for a missing file.
    return denied(f)
        ? `${allow(['s3:GetObject', 's3:GetBucketLocation'], f)} Check that ${files} exists.`
        : undefined;
}
function adviceOnLogs(f) {
    if (!usesAwslogs(f))
        return undefined;
    if (denied(f))
        return allow(['logs:CreateLogStream', 'logs:PutLogEvents'], f);
    const group = f.declared?.logConfiguration?.options?.['awslogs-group'] ?? 'that it names';
    return NO_LOG_GROUP.test(f.words)
        ? `Create the log group ${group}, in the region of awslogs-region.`
        : undefined;
}
function adviceOnEfs({ words, definition }) {
    const ids = definition?.volumes?.flatMap((volume) => volume.efsVolumeConfiguration?.fileSystemId ?? []);
    const fileSystem = (0,common_words/* series */.Ul)([...new Set(ids)]) || 'the file system';
    if (/access denied by server/i.test(words)) {
        return `Check that the policy of ${fileSystem} allows the task elasticfilesystem:ClientMount, and that an access point's root directory exists.`;
    }
    if (/by server: No such file/i.test(words)) {
        return `Create the volume's rootDirectory on ${fileSystem}, or use an access point that creates it.`;
    }
    if (/Failed to resolve/i.test(words)) {
        return `Check that ${fileSystem} has a mount target in each zone of the task, and that the VPC has DNS host names.`;
    }
    return /timed out|timeout/i.test(words)
        ? `Open the mount targets of ${fileSystem} to the task's security group on port 2049.`
        : undefined;
}
function adviceOnInterface({ words, service }) {
    if (/Timeout waiting/i.test(words))
        return 'This time-out is usually transient. Deploy again.';
    const subnets = (0,common_words/* series */.Ul)(service?.networkConfiguration?.awsvpcConfiguration?.subnets ?? []) || 'the subnets';
    return /Insufficient ?Free ?Addresses/i.test(words)
        ? `Check that ${subnets} still have free IP addresses, or add a subnet.`
        : undefined;
}
/** A role's trouble can show in any step of a start, so these come before the causes of a single step. */
const ROLE_CAUSES = [
    {
        code: 'explicit-deny',
        when: /explicit deny/i,
        why: ({ text }) => `A Deny in ${/explicit deny in (an? [\w -]+? (policy|boundary))/i.exec(text)?.[1] ?? 'a policy'} refuses the task ${/to perform: ([\w:-]+)/.exec(text)?.[1] ?? 'a call that it needs'}.`,
        next: () => "Exempt the role in ECS's message from that Deny. No Allow can override it.",
    },
    {
        code: 'role-not-assumable',
        when: /unable to assume the role/i,
        why: ({ text }) => `ECS cannot assume the role ${/role '([^']+)'/.exec(text)?.[1] ?? 'of the task'}.`,
        next: () => 'Check that the role exists, and that its trust policy lets ecs-tasks.amazonaws.com assume it.',
    },
];
/** Why a task that has a place and its image does not reach RUNNING. */
const START_CAUSES = [
    {
        code: 'environment-file',
        when: /download env files/i,
        why: ({ container }) => `An environment file of ${container} could not be read from S3.`,
        next: adviceOnEnvironmentFile,
    },
    {
        code: 'no-route-to-logs',
        when: (f) => LOG_DRIVER.test(f.words) && noRoute(f),
        why: ({ container }) => `The log driver of ${container} cannot reach its destination.`,
        next: (f) => usesAwslogs(f) ? routeTo('CloudWatch Logs, through a NAT gateway or a VPC endpoint', f) : undefined,
    },
    {
        code: 'log-setup',
        when: LOG_DRIVER,
        why: ({ words, container }) => `The log driver of ${container} could not start${NO_LOG_GROUP.test(words) ? ': its log group does not exist' : ''}.`,
        next: adviceOnLogs,
    },
    {
        code: 'efs-mount',
        when: /EFS (utils|volume)/i,
        why: () => 'An EFS volume could not be mounted.',
        next: adviceOnEfs,
    },
    {
        code: 'network-interface',
        when: /network interface/i,
        why: () => 'ECS could not give the task a network interface.',
        next: adviceOnInterface,
    },
    {
        code: 'host-port-taken',
        when: /Bind for \S+ failed|port is already allocated|bind: address already in use/i,
        why: ({ container }) => `A host port of ${container} could not be bound on its instance.`,
        next: () => "Stop what holds the port in ECS's message on that instance, or choose another hostPort.",
    },
    {
        code: 'bad-command',
        when: /executable file not found|\bexec: .*(no such file|permission denied|is a directory)|No command specified/is,
        why: ({ words, container }) => `The command of ${container} ${/not found|no such file/i.test(words) ? 'is not in its image' : 'cannot be executed'}.`,
        next: (f) => /permission denied/i.test(f.words)
            ? `Make the file in ECS's message executable in ${facts_image(f)}, for the container's user.`
            : `Check entryPoint, command and mountPoints against ${facts_image(f)}. Each word of a command is a list item of its own.`,
    },
];

;// CONCATENATED MODULE: ./src/release/diagnosis/causes.ts





/** The first match wins, so a specific cause stands before a general one. To add a cause, add an entry. */
const CAUSES = [
    ...CONTAINER_CAUSES,
    ...PLACEMENT_CAUSES,
    ...ROLE_CAUSES,
    ...PULL_CAUSES,
    ...START_CAUSES,
    ...SCHEDULER_CAUSES,
    CONTAINER_EXITED,
];
function findCause(facts) {
    return CAUSES.find(({ when }) => (when instanceof RegExp ? when.test(facts.words) : when(facts)));
}

;// CONCATENATED MODULE: ./src/release/diagnosis/diagnose.ts





const NO_GUESS = "Start with AWS's reason.";
function explain(text, evidence, context) {
    const containers = context.definition?.containerDefinitions ?? [];
    const declared = containers.find(({ name }) => name === evidence?.container) ??
        (containers.length === 1 ? containers[0] : undefined);
    const name = evidence?.container ?? declared?.name;
    const container = name ? `container "${name}"` : 'container';
    const facts = {
        ...context,
        text,
        words: (0,aws_text/* withoutNames */.Fw)(text),
        formatError: evidence?.formatError,
        container,
        exitCode: evidence?.exitCode,
        declared,
    };
    const known = findCause(facts);
    return known && { code: known.code, why: known.why(facts), next: known.next(facts) ?? NO_GUESS };
}
/** Where the cause or its fix is not known, it keeps ECS's words. */
function explainTask(evidence, context) {
    const said = (0,common_words/* sentence */.em)(evidence.reason);
    const known = explain(evidence.reason, evidence, context);
    if (known?.code === 'container-exited' && evidence.isUnproven) {
        return {
            ...known,
            why: `An essential container exited, and ECS then stopped the others. The exit codes do not show which ended first: ${(0,model_report/* exitCodesOf */.Ij)(evidence)}.`,
            next: 'Read the end of the log of each of these containers. The one that ended first was not asked to stop.',
        };
    }
    if (known && known.next !== NO_GUESS)
        return known;
    const next = evidence.log?.length ? "Start with AWS's reason and the task's log." : NO_GUESS;
    return known
        ? { ...known, why: `${known.why} ECS said: ${said}`, next }
        : { code: 'unknown', why: said, next };
}
function explainText(text, context) {
    return explain(text, undefined, context);
}
const VAGUE = ['tasks-not-starting', 'unknown'];
function explainEvent(event, context) {
    const why = `ECS said: ${event}`;
    if (context.sharedEvents && isFailedLaunch(event)) {
        const next = 'The event names no deployment, and older tasks were starting too. Check which the stopped tasks belong to.';
        return { code: 'unknown', why, next };
    }
    const known = explainText(event, context);
    return known ? { ...known, why: `${known.why} ${why}` } : { code: 'unknown', why, next: NO_GUESS };
}
/** The latest complaint. That tasks keep failing to start is only a summary of the others. */
function explainEvents(complaints, context) {
    const explained = complaints.map((event) => explainEvent(event, context));
    return explained.findLast(({ code }) => code !== 'tasks-not-starting') ?? explained.at(-1);
}
const READ_EVENTS = "Start with the service's events and its stopped tasks.";
/** Reasons for which ECS or CodeDeploy fail a deployment whose tasks may be fine. */
const DEPLOYMENT_CAUSES = [
    [
        'alarm',
        aws_text/* blamesAlarm */.AE,
        "Look at the alarm's metric since the deployment began, and at the new tasks' logs.",
    ],
    [
        'lifecycle-hook',
        aws_text/* blamesHook */._$,
        "Read the log of the hook's Lambda function, or continue a pause before it expires.",
    ],
    [
        'stopped-by-user',
        (reason) => /by user|^MANUAL_STOP/i.test(reason),
        'Find out who stopped it before you deploy again.',
    ],
];
function diagnoseFailure(failure, revision, evidence, context) {
    const { kind, reason, triggeredAlarms = [] } = failure;
    const what = `The deployment of ${revision} failed.`;
    if (kind === 'service-deleted') {
        const next = 'Find out who deleted it, and create it again.';
        return { code: 'service-deleted', what, why: 'The service was deleted during the rollout.', next };
    }
    const [code, , next] = (kind === 'deployment' && DEPLOYMENT_CAUSES.find(([, matches]) => matches(reason))) || [];
    if (code && next) {
        const watched = context.service?.deploymentConfiguration?.alarms?.alarmNames ?? [];
        const alarms = triggeredAlarms.length > 0
            ? ` In ALARM: ${(0,common_words/* series */.Ul)(triggeredAlarms)}.`
            : watched.length > 0
                ? ` It watches ${(0,common_words/* series */.Ul)(watched)}.`
                : '';
        return { code, what, why: `AWS said: ${(0,common_words/* sentence */.em)(reason)}${code === 'alarm' ? alarms : ''}`, next };
    }
    const fromEvents = explainEvents(context.events.filter(isComplaint), context);
    // A reason of AWS's that is not about tasks says more than an event does.
    const aboutTasks = kind === 'tasks' || /\btasks?\b|circuit breaker|time(d )?out/i.test(reason);
    const known = evidence[0] ? explainTask(evidence[0], context) : aboutTasks ? fromEvents : undefined;
    if (kind === 'tasks') {
        // The run gave up by itself, so AWS has not failed the deployment, and has given no reason.
        const why = 'Nothing that the run could read gives the reason.';
        return {
            what: (0,common_words/* sentence */.em)(reason.replace(/ failed$/, ` of ${revision} failed`)),
            ...(known ?? { code: 'unknown', why, next: READ_EVENTS }),
        };
    }
    const detailed = `The deployment of ${revision} failed: ${reason.replace(/^deployment failed: /, '')}`;
    return known
        ? { what: (0,common_words/* sentence */.em)(detailed), ...known }
        : { code: 'unknown', what, why: (0,common_words/* sentence */.em)(reason), next: READ_EVENTS };
}
function diagnoseTimeout({ waitedMs, waitingFor, stage }, revision, evidence, context) {
    const what = `${revision} had not finished after ${(0,common_words/* duration */.p0)(waitedMs)}, still waiting for ${waitingFor}.`;
    // By then the new tasks are up, so one that failed earlier does not explain the wait.
    const fromTasks = stage !== 'draining' && stage !== 'baking' && evidence[0] ? explainTask(evidence[0], context) : undefined;
    const next = stage === 'draining'
        ? 'Shorten the target group\'s deregistration delay, use "wait-until: serving", or raise "wait-for-minutes".'
        : stage === 'paused'
            ? 'It waits for a person: use "operation: continue". To end the run at a pause, use "wait-until: paused".'
            : 'Raise "wait-for-minutes" if the rollout is only slow.';
    const slow = { code: 'timeout', why: `Time ran out while waiting for ${waitingFor}.`, next };
    const fromEvents = explainEvents(standingComplaints(context.events, stage), context);
    const causes = [fromEvents, fromTasks].filter((cause) => cause !== undefined);
    return { what, ...(causes.find(({ code }) => !VAGUE.includes(code)) ?? causes[0] ?? slow) };
}
/** For a service that was healthy. `by` is the one that failed, and is absent after a cancel. */
function stoppedWithRelease(revision, by) {
    return {
        code: 'release-failed',
        what: `${revision} was stopped because ${by ? `${by} failed` : 'the run was cancelled'}.`,
        why: `A release is rolled back as a whole, and ${by ? `${by} did not deploy` : 'the run was cancelled'}.`,
        next: by ? `Fix ${by} first, then release again.` : 'Release again when you are ready.',
    };
}

;// CONCATENATED MODULE: ./src/release/diagnosis/targets.ts




const ABOUT_TARGETS = ['load-balancer-health-check', 'zone-not-enabled', 'target-registration'];
const UNEXPLAINED = ['timeout', ...VAGUE];
function ownWords({ description, reason = 'no reason' }) {
    return (0,common_words/* sentence */.em)(description ? `${(0,common_words/* cut */.Jj)(description, 300).replace(/\.$/, '')} (${reason})` : reason);
}
function explainTargets(problem) {
    const group = `Target group ${targetGroupName(problem.group)}`;
    switch (problem.kind) {
        case 'deleted':
            return {
                code: 'target-group-missing',
                why: `${group} does not exist, so no new task can be registered.`,
                next: 'Create a target group, and name it under loadBalancers in "service-overrides".',
            };
        case 'unused':
            return {
                code: 'target-group-unused',
                why: `${group} gets no traffic: ${ownWords(problem.target)}`,
                next: "Forward a listener rule to it, on a load balancer that has the tasks' zones.",
            };
        case 'unhealthy':
            return {
                code: 'load-balancer-health-check',
                why: `${group} says of a new task: ${ownWords(problem.target)}`,
                next: problem.target.state === 'unhealthy'
                    ? adviceOnTargetCheck(problem.target.description ?? '')
                    : NO_GUESS,
            };
    }
}
/** Whether the load balancer may know more than ECS has said. */
function targetsMayExplain({ code }, ending) {
    if (ABOUT_TARGETS.includes(code))
        return true;
    if (!UNEXPLAINED.includes(code))
        return false;
    return ending.state === 'timed-out' && ending.stage !== 'draining' && ending.stage !== 'baking';
}
function withTargetProblem(diagnosis, problem) {
    if (!problem)
        return diagnosis;
    const own = explainTargets(problem);
    return problem.kind === 'deleted' || UNEXPLAINED.includes(diagnosis.code)
        ? { ...diagnosis, ...own }
        : { ...diagnosis, why: `${diagnosis.why} ${own.why}` };
}

;// CONCATENATED MODULE: ./src/release/controllers/ecs/target-rules.ts

const OUT_OF_SERVICE = ['draining', 'unhealthy.draining', 'unused'];
/** Whether all the traffic comes through groups that stay the same. Blue/green alternates between two. */
function canUseTargetHealth(service) {
    const { loadBalancers = [] } = service;
    return ((0,model_service/* isRolling */.m$)(service) &&
        loadBalancers.length > 0 &&
        loadBalancers.every(({ targetGroupArn }) => targetGroupArn) &&
        !(0,model_service/* usesVpcLattice */._p)(service));
}
function hasOwnAddress({ containers = [] }) {
    return containers.some(({ networkInterfaces }) => networkInterfaces?.length);
}
/** Where a task listens. Without an entry, on any port: an old task may have been registered under another. */
function addressOf(task, { hosts }, entry) {
    const { containers = [], containerInstanceArn = '' } = task;
    if (hasOwnAddress(task)) {
        const interfaces = containers.flatMap(({ networkInterfaces = [] }) => networkInterfaces);
        return {
            ids: interfaces.flatMap(({ privateIpv4Address, ipv6Address }) => [privateIpv4Address, ipv6Address]),
            ports: entry && [entry.containerPort],
        };
    }
    const ports = containers
        .filter(({ name }) => !entry || name === entry.containerName)
        .flatMap(({ networkBindings = [] }) => networkBindings)
        .filter(({ containerPort }) => !entry || containerPort === entry.containerPort)
        .map(({ hostPort }) => hostPort);
    return { ids: [hosts.get(containerInstanceArn)], ports };
}
function targetsAt(targets, { ids, ports }) {
    return targets.filter(({ id, port }) => ids.includes(id) && (ports?.includes(port) ?? true));
}
/** For each new task and each load balancer entry, its target if it has one. */
function newTargets(view) {
    return (view.service.loadBalancers ?? []).flatMap((entry) => {
        const group = entry.targetGroupArn ?? '';
        const targets = view.groups.get(group) ?? [];
        return view.newTasks.map((task) => ({
            group,
            target: targetsAt(targets, addressOf(task, view, entry))[0],
        }));
    });
}
/** Targets that are no new task's and may get requests: old tasks, or targets of something else. */
function otherTargets(view) {
    const own = new Set(newTargets(view).map(({ target }) => target));
    return [...view.groups.values()]
        .flatMap((targets) => targets ?? [])
        .filter((target) => !own.has(target) && !OUT_OF_SERVICE.includes(target.state ?? ''));
}
/** Whether the groups cannot say: the address of a running task is not known, or its health is not checked. */
function targetHealthIsUnknown(view) {
    return (view.newTasks.some((task) => task.lastStatus === 'RUNNING' && !addressOf(task, view).ids.some(Boolean)) ||
        newTargets(view).some(({ target }) => target?.reason === 'Target.HealthCheckDisabled'));
}
/** Whether every new task's target is healthy, and no old task takes traffic or is still on its way to. */
function targetsAreServing(view) {
    const { service, newTasks, old } = view;
    if (newTasks.length === 0 || newTasks.length < (service.desiredCount ?? 0))
        return false;
    if (!newTargets(view).every(({ target }) => target?.state === 'healthy'))
        return false;
    const others = otherTargets(view);
    return old.every((task) => (task.desiredStatus === 'STOPPED' || task.lastStatus === 'RUNNING') &&
        targetsAt(others, addressOf(task, view)).length === 0);
}
/** What is wrong with a group as a whole. */
function groupProblems(groups) {
    return [...groups].flatMap(([group, targets]) => {
        if (!targets)
            return [{ kind: 'deleted', group }];
        const staying = targets.filter(({ state = '' }) => !state.includes('draining'));
        const [target] = staying;
        return target && staying.every(({ reason }) => reason === 'Target.NotInUse')
            ? [{ kind: 'unused', group, target }]
            : [];
    });
}
function unhealthyTarget(view) {
    const { group = '', target } = newTargets(view).find(({ target }) => ['unhealthy', 'unused'].includes(target?.state ?? '')) ?? {};
    return target && { kind: 'unhealthy', group, target };
}
function hasRecovered(problem, groups) {
    if (problem.kind === 'deleted')
        return false;
    const { id, port } = problem.target;
    return (groups.get(problem.group)?.some((now) => now.id === id && now.port === port && now.state === 'healthy') ??
        false);
}

;// CONCATENATED MODULE: ./src/release/controllers/ecs/target-health.ts








/** The list of tasks can lag behind the service, so it is read again even when the service shows no change. */
const TASKS_KEPT_MS = 10_000;
/** What the load balancer says of one service's deployment. Every read here is optional. */
class TargetHealth {
    unreadable = false;
    nextLookAt = 0;
    warnedAfter;
    /** Kept, since a task that has failed its checks is soon deregistered, and its reason goes with it. */
    lastUnhealthy;
    running;
    stopping = new Map();
    hosts = new Map();
    async areServing(session, facts) {
        const { service, tasksDenied, scanEveryMs } = facts;
        if (this.unreadable || tasksDenied || !canUseTargetHealth(service))
            return undefined;
        const allUp = ((0,model_service/* primaryOf */.Os)(service)?.runningCount ?? 0) >= (service.desiredCount ?? 0);
        if (!allUp || session.clock.now() < this.nextLookAt)
            return false;
        const pages = Math.ceil((service.runningCount ?? 0) / TASKS_PER_CALL);
        this.nextLookAt = session.clock.now() + (2 * pages - 1) * scanEveryMs;
        const { value, error } = await session.ask(() => this.look(session, facts));
        if (!error)
            return value;
        this.noteFailure(session, error);
        return error.isAnswer ? undefined : false;
    }
    async warn(session, { ref, service }, withoutEvent) {
        const complaint = messagesSince(service, ref.since).find((message) => /target.group/i.test(message) && isComplaint(message));
        const prompt = complaint ? `${ref.id} complaint` : withoutEvent ? ref.id : undefined;
        if (this.unreadable || !(0,model_service/* isRolling */.m$)(service) || !prompt || prompt === this.warnedAfter)
            return;
        const { value: groups, error } = await session.ask((aws) => readGroups(aws, service));
        if (error) {
            this.noteFailure(session, error);
            return;
        }
        this.warnedAfter = prompt;
        for (const { why, next } of groupProblems(groups).map(explainTargets)) {
            session.note('warning', `${service.serviceName ?? ''}: ${why} ${next}`);
        }
    }
    async problem(session, followed) {
        const { ref, service } = followed;
        if (this.unreadable || !(0,model_service/* isRolling */.m$)(service) || targetGroupsOf(service).length === 0)
            return undefined;
        const { value: groups } = await session.ask((aws) => readGroups(aws, service));
        const [ofGroup] = groups ? groupProblems(groups) : [];
        if (groups && !ofGroup)
            await session.ask(() => this.view(session, followed, groups));
        return ofGroup ?? (this.lastUnhealthy?.of === ref.id ? this.lastUnhealthy.problem : undefined);
    }
    noteFailure(session, error) {
        if (error.isAnswer)
            this.unreadable = true;
        else
            session.poller.slowDown(error);
    }
    async look(session, facts) {
        const { read, clock } = session;
        const groups = await readGroups(read, facts.service);
        // Tasks that were read earlier are enough to say no.
        const { running } = this;
        if (running?.state === (0,model_service/* activityOf */.nx)(facts.service) && clock.now() - running.at < TASKS_KEPT_MS) {
            const earlier = this.viewOf(facts, groups);
            if (!targetHealthIsUnknown(earlier) && !targetsAreServing(earlier))
                return false;
        }
        const view = await this.view(session, facts, groups);
        if (targetHealthIsUnknown(view))
            return undefined;
        if (!targetsAreServing(view) || !containersAreHealthy(facts, view.newTasks))
            return false;
        if (otherTargets(view).length === 0)
            return true;
        // A task is told to stop before it is deregistered. A target that matches no stopping task is something else's.
        await this.readStopping(read, facts.service);
        return targetsAreServing(this.viewOf(facts, groups));
    }
    async view(session, followed, groups) {
        const { read } = session;
        const { service } = followed;
        const tasks = await read.tasks(await read.taskArns(service.serviceName ?? '', 'RUNNING'));
        await this.readHosts(read, tasks);
        this.running = { tasks, state: (0,model_service/* activityOf */.nx)(service), at: session.clock.now() };
        return this.viewOf(followed, groups);
    }
    viewOf({ ref, service }, groups) {
        const running = this.running?.tasks ?? [];
        const view = {
            service,
            groups,
            hosts: this.hosts,
            newTasks: running.filter((task) => task.startedBy === ref.id && task.desiredStatus === 'RUNNING'),
            old: [...running, ...this.stopping.values()].filter(({ startedBy }) => startedBy !== ref.id),
        };
        const problem = unhealthyTarget(view);
        if (problem)
            this.lastUnhealthy = { of: ref.id, problem };
        else if (this.lastUnhealthy && hasRecovered(this.lastUnhealthy.problem, groups)) {
            this.lastUnhealthy = undefined;
        }
        return view;
    }
    async readStopping(read, { serviceName = '' }) {
        const listed = new Set(await read.taskArns(serviceName, 'STOPPED'));
        const tasks = await read.tasks([...listed].filter((arn) => !this.stopping.has(arn)));
        await this.readHosts(read, tasks);
        for (const arn of this.stopping.keys())
            if (!listed.has(arn))
                this.stopping.delete(arn);
        for (const task of tasks)
            this.stopping.set(task.taskArn ?? '', task);
    }
    async readHosts(read, tasks) {
        const arns = tasks.flatMap((task) => (hasOwnAddress(task) ? [] : (task.containerInstanceArn ?? [])));
        const unknown = [...new Set(arns)].filter((arn) => !this.hosts.has(arn));
        await Promise.all(unknown.map(async (arn) => this.hosts.set(arn, await read.instanceId(arn))));
    }
}
async function readGroups(read, service) {
    const reads = targetGroupsOf(service).map(async (arn) => [arn, await read.targetHealth(arn)]);
    return new Map(await Promise.all(reads));
}

;// CONCATENATED MODULE: ./src/release/controllers/ecs/stages.ts




const LABELS = { starting: STALE.label, 'health-checks': 'health checks' };
/** Where an unfinished deployment stands, and what ECS is waiting for. */
function stages_describeProgress(ours, service, record) {
    const old = (service.deployments ?? []).filter(({ id }) => id !== ours.id);
    const oldTasks = old.reduce((sum, { runningCount = 0 }) => sum + runningCount, 0);
    const missing = (service.desiredCount ?? 0) - (ours.runningCount ?? 0);
    const status = `${(0,model_service/* taskCounts */.MV)(ours, service.desiredCount)}${oldTasks > 0 ? `, ${oldTasks} old` : ''}`;
    const at = (stage, waitingFor) => ({
        state: 'progressing',
        stage,
        label: LABELS[stage] ?? stage,
        status,
        waitingFor,
    });
    // This request can still be overtaken by success, so it is no verdict yet.
    if (record?.status?.endsWith('_REQUESTED')) {
        return at('stopping', 'ECS to act on a request to stop the deployment');
    }
    if (record &&
        (pauseOf(record) ?? (record.lifecycleStage && record.deploymentConfiguration?.strategy !== 'ROLLING'))) {
        return describeStage(record, status, missing);
    }
    if (missing > 0) {
        return at('starting', `${(0,common_words/* count */.U9)(missing, 'new task')} to ${ours.pendingCount ? 'start' : 'be placed'}`);
    }
    if (oldTasks > 0) {
        const stillWanted = old.some(({ desiredCount = 0 }) => desiredCount > 0);
        return stillWanted
            ? at('health-checks', `the new tasks to pass their health checks, and ${(0,common_words/* count */.U9)(oldTasks, 'old task')} to drain`)
            : at('draining', `${(0,common_words/* count */.U9)(oldTasks, 'old task')} to finish draining and stop`);
    }
    return service.deploymentConfiguration?.alarms?.enable && old.length > 0
        ? at('baking', 'the bake time to pass without an alarm')
        : at('completing', 'ECS to find the new tasks healthy and mark the deployment completed');
}
function describeStage(record, tasks, missing) {
    const stage = record.lifecycleStage ?? '';
    const traffic = record.targetServiceRevision?.requestedProductionTrafficWeight;
    const pause = pauseOf(record);
    return {
        state: 'progressing',
        stage: pause
            ? 'paused'
            : stage === 'BAKE_TIME'
                ? 'baking'
                : stage === 'CLEAN_UP'
                    ? 'draining'
                    : 'lifecycle',
        label: stage,
        status: traffic === undefined ? tasks : `${tasks}, ${traffic}% of traffic`,
        waitingFor: pause ? `someone to continue the deployment at ${stage}` : `stage ${stage} to end`,
        // The hooks after the traffic shift can still fail the deployment, so that stage does not count.
        serving: ['BAKE_TIME', 'CLEAN_UP'].includes(stage) && missing <= 0 && (traffic ?? 100) === 100,
        hasTraffic: traffic === 100 && missing <= 0,
        pause,
    };
}
function pauseOf({ serviceDeploymentArn: arn = '', lifecycleStage, lifecycleHookDetails = [], targetServiceRevision, }) {
    // There is no paused status: only a hook says so.
    const waiting = lifecycleHookDetails.filter(({ status }) => status === 'AWAITING_ACTION');
    if (waiting.length === 0)
        return undefined;
    const commands = waiting.map(({ hookId = '' }) => `aws ecs continue-service-deployment --service-deployment-arn ${arn} --hook-id ${hookId} ` +
        `--action CONTINUE --region ${(0,common_names/* regionOfArn */.b2)(arn) ?? ''}`);
    const deploymentId = `ecs-svc/${(0,common_names/* shortName */.EU)(targetServiceRevision?.arn)}`;
    return {
        deploymentId,
        answers: waiting.map(({ hookId = '' }) => hookId),
        at: lifecycleStage ?? '',
        command: commands.join(' && '),
    };
}

;// CONCATENATED MODULE: ./src/release/controllers/ecs/verdict.ts





/** ECS stamps the parts of one change a moment apart. */
const SAME_MOMENT_MS = 1000;
const verdict_LASTING_MS = 15_000;
/** Matching counts come before health. ECS itself takes a task without checks as healthy after 40 s. */
const HEALTHY_AFTER_MS = 45_000;
const RECORD_FAILED = ['ROLLBACK_IN_PROGRESS', 'ROLLBACK_SUCCESSFUL', 'ROLLBACK_FAILED'];
/**
 * What has become of the deployment that we follow, under the ECS controller. It goes by the deployment's
 * id: a forced deployment has the same task definition as its own rollback, and counts match after both.
 */
function judgeEcs(ref, { service, record, steadyForMs = 0 }) {
    if (service?.status !== 'ACTIVE')
        return DELETED;
    const view = viewOf(ref, service, record, steadyForMs);
    const { ours, primary, logged } = view;
    const failure = failureOf(view);
    if (failure) {
        // The record can be ahead of the service.
        const stale = !ours && !isRestored(view) && !(primary && isNewer(primary, view));
        const details = {
            rollbackReason: record?.statusReason,
            triggeredAlarms: record?.alarms?.triggeredAlarmNames,
        };
        return {
            state: 'failed',
            kind: 'deployment',
            reason: failure,
            rollback: verdict_rollbackOf(view),
            stale,
            ...details,
        };
    }
    if (primary && isNewer(primary, view) && !isRestored(view)) {
        // The rolloutState of a superseded entry proves nothing, so only an event or the record counts here.
        const completed = ref.kind === 'deploying' && (logged.completed || record?.status === 'SUCCESSFUL');
        return completed
            ? { state: 'succeeded', overtakenBy: verdict_nameOf(primary) }
            : { state: 'superseded', by: verdict_nameOf(primary) };
    }
    if (record?.status === 'STOPPED')
        return { state: 'superseded', by: 'a newer deployment' };
    if (isRestored(view)) {
        return {
            state: 'failed',
            kind: 'deployment',
            reason: 'ECS rolled the deployment back',
            rollback: verdict_rollbackOf(view),
        };
    }
    if (!ours || ours !== primary || predatesScaling(view))
        return STALE;
    return isComplete(ours, view) ? { state: 'succeeded' } : stages_describeProgress(ours, service, record);
}
function viewOf(ref, service, record, steadyForMs) {
    const events = eventsSince(service, ref.since);
    const ofOurs = (wanted) => events.find(({ kind, deploymentId }) => kind === wanted && deploymentId === ref.id);
    const last = events.at(-1);
    return {
        ref,
        service,
        record,
        steadyForMs,
        ours: service.deployments?.find(({ id }) => id === ref.id),
        primary: (0,model_service/* primaryOf */.Os)(service),
        logged: {
            completed: ofOurs('completed') !== undefined,
            // Where there are no events, as when no task had to start or stop, the counts are all there is.
            steady: !last || last.kind === 'steady' || last.kind === 'completed',
            failed: ofOurs('failed')?.message.replace(/.*(?=deployment failed: )/, ''),
            rolledBackAt: events.findLast(({ kind }) => kind === 'rolling-back')?.at,
        },
    };
}
/** ECS's own words for why the deployment failed, if it has. */
function failureOf({ ours, record, logged }) {
    const status = record?.status ?? '';
    const stoppedAsFailed = status === 'STOPPED' && /circuit breaker|alarm|hook|fail/i.test(record?.statusReason ?? '');
    if (RECORD_FAILED.includes(status) || stoppedAsFailed) {
        return (record?.rollback?.reason ?? record?.statusReason ?? logged.failed ?? `the deployment ended as ${status}`);
    }
    if (ours?.rolloutState === 'FAILED') {
        return logged.failed ?? ours.rolloutStateReason ?? 'ECS marked it FAILED';
    }
    return logged.failed;
}
function isNewer(deployment, { ref }) {
    return !isKnownDeployment(ref, deployment.id) && Number(deployment.createdAt) >= Number(ref.since);
}
/** Whether the PRIMARY deployment is one that ECS went back to, as opposed to a stale read or another run's. */
function isRestored(view) {
    const { ref, ours, primary, logged } = view;
    if (!primary || primary.id === ref.id)
        return false;
    // ECS reuses the old id, but nothing promises that.
    if (isNewer(primary, view)) {
        return (saysRollingBack(primary) || Number(primary.createdAt) <= (logged.rolledBackAt ?? 0) + SAME_MOMENT_MS);
    }
    // A read from before our write holds nothing later than our write. That is weak evidence, so it has to last, or the record has to agree.
    const isConfirmed = view.steadyForMs >= verdict_LASTING_MS || view.record?.status === 'ROLLBACK_SUCCESSFUL';
    const touchedSince = Number(primary.updatedAt) > Number(ref.since) + SAME_MOMENT_MS && isConfirmed;
    return (ours !== undefined || logged.failed !== undefined || logged.rolledBackAt !== undefined || touchedSince);
}
function verdict_rollbackOf(view) {
    const { service, record, ours, primary } = view;
    if (primary && isRestored(view)) {
        if (primary.rolloutState === 'FAILED')
            return 'failed';
        const settled = primary.rolloutState ? primary.rolloutState === 'COMPLETED' : !ours;
        const scaledUp = !ours?.runningCount && (primary.runningCount ?? 0) >= (service.desiredCount ?? 0);
        return settled && scaledUp ? 'done' : record?.status === 'ROLLBACK_FAILED' ? 'failed' : 'in-progress';
    }
    if (primary && isNewer(primary, view))
        return 'taken-over';
    if (record?.status === 'ROLLBACK_FAILED')
        return 'failed';
    if (record?.status?.startsWith('ROLLBACK') || ours !== primary)
        return 'in-progress';
    return (0,model_service/* willRollBack */.VG)(service, view.logged.failed ?? ours?.rolloutStateReason) ? 'expected' : 'none';
}
/** A change of count alone starts no deployment, so only the count can show that a read is stale. */
function predatesScaling({ ref, service, ours }) {
    return (ref.kind === 'scaling' &&
        service.desiredCount === ref.from &&
        Number(ours?.updatedAt) <= Number(ref.since) + SAME_MOMENT_MS);
}
function isComplete(ours, { ref, service, record, logged, steadyForMs }) {
    const others = (service.deployments ?? []).filter((entry) => entry !== ours);
    const { runningCount, pendingCount } = others.length === 0 ? service : ours;
    const countsMatch = runningCount === service.desiredCount && !pendingCount;
    const steady = countsMatch && (logged.steady || steadyForMs >= HEALTHY_AFTER_MS);
    // It may have completed long ago, in which case its counts are all there is to wait for.
    if (ref.kind === 'completed')
        return true;
    if (ref.kind === 'scaling') {
        return steady && (ours.rolloutState ?? 'COMPLETED') === 'COMPLETED';
    }
    if (record?.status === 'SUCCESSFUL')
        return true;
    // Behind a Classic Load Balancer there is no state. The service's count is used, since an entry starts at 0 of 0.
    if (!ours.rolloutState) {
        return steady && others.length === 0;
    }
    if (ours.rolloutState !== 'COMPLETED')
        return false;
    if ((0,model_service/* isRolling */.m$)(service))
        return true;
    // What rolloutState says during blue/green stages is not documented, and the old tasks stay for the whole bake.
    const cleanedUp = others.every(({ runningCount }) => !runningCount) && !/in progress/i.test(ours.rolloutStateReason ?? '');
    return !record && (logged.completed || cleanedUp);
}
function verdict_nameOf({ id = '', taskDefinition }) {
    return `deployment ${id} of ${(0,common_names/* shortName */.EU)(taskDefinition)}`;
}

;// CONCATENATED MODULE: ./src/release/controllers/ecs/observer.ts









/** Whether only the service deployment can say how far a deployment has come. */
function needsRecord(settings) {
    const { lifecycleHooks = [] } = settings.deploymentConfiguration ?? {};
    return !(0,model_service/* isRolling */.m$)(settings) || (0,model_service/* completesEarly */.AU)(settings) || lifecycleHooks.length > 0;
}
function ecsObserver(records) {
    const targets = new TargetHealth();
    const revisions = new Map();
    return {
        targets,
        // Many services get half of ECS's refill rate. Ten share a read of the service, but each reads its own record.
        pollCost: (settings) => needsRecord(settings)
            ? { intervalMs: 1500, perServiceMs: 100 }
            : { intervalMs: 1000, perServiceMs: 10 },
        current: (_session, service) => Promise.resolve(primaryDeployment(service)),
        deployments: (session, service, depth) => ecsDeployments(session, service, depth, revisions),
        scaling: scalingDeployment,
        async observe(session, ref, latest) {
            const primary = (0,model_service/* primaryOf */.Os)(latest.service);
            const asPlanned = primary?.id === ref.id && primary.rolloutState !== 'FAILED' && records.stoppedId !== ref.id;
            // A rolling deployment that is going as planned says all there is in the service itself.
            const enough = !latest.service || ref.kind !== 'deploying' || (asPlanned && !needsRecord(latest.service));
            return judgeEcs(ref, {
                ...latest,
                record: enough ? undefined : await records.poll(session, ref),
            });
        },
        async isServing(session, facts) {
            const { ref, service, stage, lastScaledInAt } = facts;
            if (ref.kind !== 'deploying' || stage === 'stopping')
                return false;
            const observed = await targets.areServing(session, facts);
            if (observed !== undefined || !facts.scanned)
                return observed ?? false;
            const unknown = whyServingIsUnknown(facts);
            if (unknown) {
                session.note('info', `Waiting for ${records.service} to complete, since it is not known when it is serving: ${unknown}.`);
            }
            if (unknown || !(0,model_service/* isRolling */.m$)(service) || !lastScaledInAt)
                return false;
            const { value: arns = [] } = await session.ask((aws) => aws.taskArns(records.service, 'RUNNING'));
            // While old tasks are still wanted the list is longer than the count, and describing it would say no more.
            if (arns.length !== service.desiredCount)
                return false;
            const { value: wanted = [] } = await session.ask((aws) => aws.tasks(arns));
            return tasksAreServing(facts, wanted);
        },
        taskGroup: ({ id }) => id,
        async images(session, service, id) {
            if (!id)
                return [];
            const { value } = await session.ask((aws) => aws.serviceRevision((0,model_service/* serviceRevisionArn */.uY)(service, id)));
            const recorded = recordedImages(value);
            const hasAll = recorded.length > 0 && recorded.length === value?.containerImages?.length;
            return hasAll ? recorded : mergeImages(recorded, await imagesOfTasks(session, service, id));
        },
        ignorePause: (hookId) => void records.answeredHooks.add(hookId),
        hasNewer: (session, ref) => records.hasNewer(session, ref),
        showsUnknownDeployment: (ref, service) => !isKnownDeployment(ref, (0,model_service/* primaryOf */.Os)(service)?.id),
        url: ({ region, cluster }) => serviceUrl(region, cluster, records.service),
    };
}

;// CONCATENATED MODULE: ./src/release/controllers/ecs/plan.ts





const ECS_PLANNER = {
    keepsRevision: true,
    settings: () => Promise.resolve({}),
    plan(_session, service, settings) {
        const { deploymentConfiguration, loadBalancers = [] } = settingsAfter(service, settings);
        return Promise.resolve({
            extraWaitMs: ecsBakeMs(deploymentConfiguration),
            pauses: deploymentConfiguration?.lifecycleHooks?.some(({ targetType }) => targetType === 'PAUSE') ?? false,
            loadBalancers,
            loadBalancerSource: 'loadBalancers in "service-overrides"',
        });
    },
    checkInProgress({ action, service, restoreTo, startsDeployment, target }) {
        if (!startsDeployment || action === 'rollback')
            return undefined;
        const primary = (0,model_service/* primaryOf */.Os)(service);
        const which = `deployment ${primary?.id ?? ''} of ${(0,common_names/* shortName */.EU)(primary?.taskDefinition)}`;
        if (primary?.rolloutState === 'IN_PROGRESS') {
            return warned(`${which} is still in progress. This run will supersede it.`);
        }
        if (primary?.rolloutState !== 'FAILED' || !target.keepsRunning)
            return PASSED;
        const advice = (restoreTo ?? { revisionArn: primary.taskDefinition }).revisionArn === primary.taskDefinition
            ? 'Check that its image has been fixed.'
            : 'To roll back instead, use "operation: rollback".';
        return warned(`${which} failed, and this run deploys that revision again. ${advice}`);
    },
};

;// CONCATENATED MODULE: ./src/release/controllers/ecs/service-deployments.ts



/** A record appears a moment after the update, and some kinds of service may never get one. */
const MOST_MISSES = 20;
const RECORD_LAG_MS = 2400;
/** The record's own ARN ends in an unrelated id, but its target revision ends in the deployment's number. */
function isRecordOf({ targetServiceRevisionArn }, { id }) {
    return (0,common_names/* shortName */.EU)(targetServiceRevisionArn) === (0,common_names/* shortName */.EU)(id);
}
/** The service deployments of one service: ECS's records of its deployments. Every read of them is optional. */
class ServiceDeployments {
    service;
    /** The deployment that this run has asked ECS to roll back. */
    stoppedId;
    answeredHooks = new Set();
    arns = new Map();
    misses = 0;
    mayList = true;
    mayDescribe = true;
    constructor(service) {
        this.service = service;
    }
    /** The list's short entry stands in where the record cannot be described. */
    async poll(session, ref) {
        const mustList = (!this.arns.has(ref.id) || !this.mayDescribe) && this.misses < MOST_MISSES;
        const listed = mustList ? await this.find(session, ref) : undefined;
        const arn = this.arns.get(ref.id);
        if (!arn || !this.mayDescribe)
            return listed;
        const { value, error } = await session.ask((aws) => aws.serviceDeployment(arn));
        this.mayDescribe = error?.fault !== 'denied';
        const lifecycleHookDetails = value?.lifecycleHookDetails?.filter(({ hookId }) => !this.answeredHooks.has(hookId));
        return value ? { ...value, lifecycleHookDetails } : listed;
    }
    async find(session, ref) {
        const listed = await this.list(session);
        const record = listed?.find((entry) => isRecordOf(entry, ref));
        if (record)
            this.arns.set(ref.id, record.serviceDeploymentArn);
        if (listed)
            this.misses = record ? 0 : this.misses + 1;
        return record;
    }
    async awaitArn(session, ref) {
        await poll(session, { intervalMs: 800, timeoutMs: RECORD_LAG_MS, immediately: true }, async () => {
            if (!this.arns.has(ref.id))
                await this.find(session, ref);
            return this.arns.has(ref.id) || !this.mayList ? { done: true } : undefined;
        });
        return this.arns.get(ref.id);
    }
    async hasNewer(session, ref) {
        const newestFirst = (await this.list(session)) ?? [];
        const newer = newestFirst.slice(0, Math.max(newestFirst.findIndex((entry) => isRecordOf(entry, ref)), 0));
        return newer.some((entry) => !isKnownDeployment(ref, `ecs-svc/${(0,common_names/* shortName */.EU)(entry.targetServiceRevisionArn)}`));
    }
    async list(session) {
        if (!this.mayList)
            return undefined;
        const { value, error } = await session.ask((aws) => aws.serviceDeployments(this.service));
        this.mayList = error?.fault !== 'denied';
        return value;
    }
}

;// CONCATENATED MODULE: ./src/release/controllers/select.ts










function controllerFor(cluster, service, request) {
    const name = service.serviceName ?? '';
    if ((0,model_service/* controllerOf */.Oo)(service) === 'CODE_DEPLOY') {
        const group = new DeploymentGroup(cluster, name, (0,model_request/* requestFor */.pU)(request, name).codeDeploy);
        const [planner, observer, driver] = [
            codeDeployPlanner(group),
            codeDeployObserver(group),
            codeDeployDriver(group),
        ];
        return { name: 'codedeploy', title: 'CodeDeploy', planner, observer, driver };
    }
    const records = new ServiceDeployments(name);
    return {
        name: 'ecs',
        title: 'ECS',
        planner: ECS_PLANNER,
        observer: ecsObserver(records),
        driver: ecsDriver(records),
    };
}

;// CONCATENATED MODULE: ./src/release/plan/find-services.ts





/** Every service of the request, or a refusal that names each one that cannot be deployed to. */
async function findServices(session, { services: references, operation, perService, deploymentIds }) {
    const cluster = (0,common_names/* shortName */.EU)(session.cluster);
    const where = `cluster "${cluster}" in ${session.region}`;
    let listed;
    let serviceNames;
    let clusterNames;
    async function suggest(name, names) {
        const { value = [] } = await session.hurried.ask(() => names);
        return value.length > 0 ? ` Nearest there: ${(0,common_words/* quoted */.TL)((0,common_words/* nearest */.pA)(name, value, 3))}.` : '';
    }
    async function find(reference) {
        const name = (0,common_names/* shortName */.EU)(reference);
        const { value: service, error } = await (0,model_errors/* attempt */.CD)(session.read.service(reference));
        if (error?.code === 'ClusterNotFoundException') {
            const hint = await suggest(cluster, (clusterNames ??= session.hurried.read.clusterNames()));
            throw new model_errors/* Refusal */.P_(`cluster: there is no ${where}. Check the name, the region and the account.${hint}`);
        }
        if (error)
            throw error;
        if (!service ||
            (reference.startsWith('arn:') && (0,common_names/* accountOf */.XP)(reference) !== (0,common_names/* accountOf */.XP)(service.serviceArn))) {
            const hint = await suggest(name, (serviceNames ??= session.hurried.read.serviceNames()));
            throw new model_errors/* Refusal */.P_(`service: there is no service "${name}" in ${where}. Check the names, the region and the account.${hint}`);
        }
        const problem = operation === 'status' ? undefined : whyUnusable(service, where);
        if (problem)
            throw new model_errors/* Refusal */.P_(`service: ${problem}`);
        return service;
    }
    async function expand(pattern) {
        if (!pattern.includes('*'))
            return [await find(pattern)];
        const { value: all, error } = await (0,model_errors/* attempt */.CD)((listed ??= session.read.serviceNames()));
        if (error) {
            throw new model_errors/* Refusal */.P_(`service: the pattern "${pattern}" needs the list of the services in ${where}. ${error.message}`);
        }
        const matches = await Promise.all(all
            .filter((name) => (0,common_names/* matchesPattern */.MT)(pattern, name))
            .sort()
            .map((name) => session.read.service(name)));
        const usable = matches
            .filter((service) => service !== undefined)
            .filter((service) => {
            const problem = operation === 'status' ? undefined : whyUnusable(service, where);
            if (problem)
                session.note('info', `The pattern "${pattern}" leaves one service out: ${problem}`);
            return !problem;
        });
        if (usable.length > 0)
            return usable;
        throw new model_errors/* Refusal */.P_(`service: the pattern "${pattern}" matches no service in ${where} that can be deployed to. Check it, the region and the account.`);
    }
    const services = [
        ...(0,fields/* groupBy */.$z)((await (0,model_errors/* allOrRefuse */.XF)(references.map(expand))).flat(), ({ serviceName = '' }) => serviceName),
    ];
    const strays = [...perService.keys()].filter((name) => !services.some(([found]) => found === name));
    // A release that stopped half way names fewer services than the workflow does.
    if (strays.length > 0 && deploymentIds?.size) {
        session.note('warning', `per-service: "release-id" names no ${(0,common_words/* quoted */.TL)(strays, 'or')}, so those inputs are not used.`);
    }
    if (strays.length > 0 && !deploymentIds) {
        throw new model_errors/* Refusal */.P_(`per-service: "service" matches no ${(0,common_words/* quoted */.TL)(strays, 'or')} in ${where}. Check the name.`);
    }
    return services.map(([, [service]]) => service);
}
function whyUnusable(service, where) {
    const { serviceName: name = '', status = 'gone' } = service;
    if (status !== 'ACTIVE') {
        return `"${name}" in ${where} has been deleted (it is ${status}). Create it again first.`;
    }
    if (['ECS', 'CODE_DEPLOY'].includes((0,model_service/* controllerOf */.Oo)(service)))
        return undefined;
    return (`"${name}" has the ${(0,model_service/* controllerOf */.Oo)(service)} deployment controller, so its task sets belong to ` +
        'another tool. Deploy with that tool, or leave out "service" to only register a revision.');
}

;// CONCATENATED MODULE: ./src/release/definition/validate.ts

const LARGEST_DEFINITION = 64 * 1024;
/** What ECS is sure to refuse in a definition once every input has been applied to it. */
function validateDefinition(definition, input) {
    const { family, containerDefinitions: containers = [] } = definition;
    const problems = [];
    if (!family)
        problems.push('the definition has no family. Add "family".');
    for (const name of [family, ...containers.map((container) => container.name)]) {
        if (name && !/^[\w-]{1,255}$/.test(name)) {
            problems.push(`"${name}" cannot name a family or a container. Use letters, digits, "-" and "_".`);
        }
    }
    if (containers.length === 0) {
        problems.push('the definition has no container. Add one to "containerDefinitions".');
    }
    containers.forEach(({ name, image, portMappings = [] }, index) => {
        const isMapped = portMappings.some(({ hostPort, containerPort }) => hostPort && hostPort !== containerPort);
        if (!name)
            problems.push(`containerDefinitions[${index}] has no name. Name the container.`);
        else if (!image) {
            problems.push(`container "${name}" has no image. Check its name, or give it one with "image".`);
        }
        else if (isMapped && definition.networkMode === 'awsvpc') {
            problems.push(`with networkMode awsvpc, a hostPort of container "${name}" must be its containerPort. Leave hostPort out.`);
        }
    });
    if (Buffer.byteLength(JSON.stringify(definition)) > LARGEST_DEFINITION) {
        problems.push('the definition is over the 64 KiB that ECS takes. Move large values to "environmentFiles" or secrets.');
    }
    return problems.map((problem) => `${input}: ${problem}`);
}
/** The file's placeholders that no input has replaced. */
function stillUnfilled(definition, unfilled) {
    const present = new Set(stringsIn(definition, ''));
    return unfilled.filter(({ key, value }) => present.has(`${key}=${value}`));
}
function* stringsIn(value, key) {
    if (typeof value === 'string')
        yield `${key}=${value}`;
    else if ((0,fields/* isList */.Lv)(value))
        for (const item of value)
            yield* stringsIn(item, key);
    else if ((0,fields/* isFields */.Ce)(value))
        for (const [name, field] of Object.entries(value))
            yield* stringsIn(field, name);
}

;// CONCATENATED MODULE: ./src/release/versions/family.ts


/** Bounds the walk back through a family that rollbacks have filled with copies. */
const MOST_COPIES = 25;
/** A family's ACTIVE revisions that are not a rollback's copies, newest first. */
async function* revisionsOf(session, family) {
    const { value: newest } = await session.revision(family);
    const last = Number((0,common_names/* revisionNumber */.P7)(newest?.arn ?? '0'));
    for (let number = last; number > Math.max(last - MOST_COPIES, 0); number--) {
        const revision = number === last ? newest : (await session.revision(`${family}:${number}`)).value;
        if (revision?.active && !isCopy(revision.definition))
            yield revision;
    }
}
/** A family's latest revision is never a rollback's copy of an older one, unless it has no other. */
async function findRevision(session, reference) {
    if ((0,common_names/* isFamily */.JS)(reference))
        for await (const value of revisionsOf(session, reference))
            return { value };
    return session.revision(reference);
}

;// CONCATENATED MODULE: ./src/release/plan/idle-edits.ts


/** Says which parts of the inputs leave no trace in the edited definition. */
function noteIdleEdits(session, { edits, file }, { family = '', containerDefinitions: containers = [] }, { editedContainers, images }) {
    const variables = containers
        .filter(({ name = '' }) => editedContainers.includes(name))
        .flatMap(({ environment = [], secrets = [] }) => [...environment, ...secrets].map(({ name }) => name));
    const absent = edits.removeVariables.filter((name) => !variables.includes(name));
    // A variable that is already gone gets no warning, since every run after the one that removed it would print one.
    const names = absent.every(common_words/* isPlain */.$i) ? (0,common_words/* quoted */.TL)(absent, 'or') : `variable for ${(0,common_words/* count */.U9)(absent.length, 'name')}`;
    if (absent.length > 0)
        session.note('info', `remove-variables: ${family} has no ${names}.`);
    for (const { name = '', image } of edits.imageTag ? containers : []) {
        const [written, kept] = [(0,common_names/* repositoryOf */._M)(image), (0,common_names/* repositoryOf */._M)(images?.get(name) ?? image)];
        const isPlaceholderImage = !image || file?.unfilled.some(({ key, value }) => key === 'image' && value === image);
        if (written === kept || isPlaceholderImage)
            continue;
        session.note('warning', `image-tag: container "${name}" stays on the service's repository, ${kept}, though its new definition names ${written}. To choose, give the whole URI in "image".`);
    }
}

;// CONCATENATED MODULE: ./src/release/plan/update-refusals.ts



const override = (fields) => `"service-overrides: {${fields}}"`;
const RAISE_MAXIMUM = `Set ${override('deploymentConfiguration: {maximumPercent: 200}')}`;
const isDaemon = (service) => service.schedulingStrategy === 'DAEMON';
const PERCENTAGES = ({ service, after }) => {
    const { minimumHealthyPercent: minimum = 100, maximumPercent: maximum = 200 } = after.deploymentConfiguration ?? {};
    if (minimum > 100)
        return `minimumHealthyPercent is ${minimum}, and ECS takes at most 100. Lower it.`;
    if (isDaemon(service)) {
        return ((after.deploymentConfiguration?.maximumPercent ?? 100) > 100 &&
            'a DAEMON service takes no maximumPercent above 100. Leave that out.');
    }
    if (minimum === 100 && maximum === 100) {
        return `ECS refuses a minimumHealthyPercent and a maximumPercent that are both 100. ${RAISE_MAXIMUM}.`;
    }
    return (maximum <= 100 &&
        after.availabilityZoneRebalancing === 'ENABLED' &&
        `zone rebalancing is on, and needs a maximumPercent above 100. ${RAISE_MAXIMUM}, or ${override('availabilityZoneRebalancing: DISABLED')}.`);
};
const PLACEMENT = ({ service, sent, after, definition }) => {
    const { placementStrategy: strategy = [], placementConstraints = [] } = after;
    const constraints = placementConstraints.length + (definition?.placementConstraints?.length ?? 0);
    if ((0,model_service/* isOnFargate */.c)(service, sent) && strategy.length + constraints > 0) {
        return 'Fargate takes no placement settings. Leave out "placement-strategy", "placement-constraints" and the task definition\'s placementConstraints, or clear them with [].';
    }
    if (strategy.length > 5 || constraints > 10) {
        return "ECS takes at most 5 placement strategies, and 10 constraints with the task definition's. Remove some.";
    }
    if (isDaemon(service) && strategy.length > 0) {
        return 'a DAEMON service has one task on every instance. Leave out "placement-strategy".';
    }
    return (placementConstraints.some(({ type, expression }) => type === 'distinctInstance' && expression !== undefined) && 'the constraint distinctInstance takes no expression. Remove it, or use memberOf.');
};
const NETWORK = ({ sent, after, definition }) => {
    const { subnets = [], securityGroups = [] } = after.networkConfiguration?.awsvpcConfiguration ?? {};
    if (subnets.length > 16 || securityGroups.length > 5) {
        return 'ECS takes at most 16 subnets and 5 security groups. Remove some from networkConfiguration.';
    }
    if (definition?.networkMode === 'awsvpc') {
        return (subnets.length === 0 &&
            `networkMode awsvpc needs subnets. Set ${override('networkConfiguration: {awsvpcConfiguration: {subnets: [SUBNET]}}')}.`);
    }
    return (definition &&
        sent.networkConfiguration &&
        'ECS takes a networkConfiguration only for networkMode awsvpc. Leave it out, or change the mode.');
};
const KIND_OF_SERVICE = ({ service, sent }) => {
    if (isDaemon(service) && 'desiredCount' in sent) {
        return 'a DAEMON service has one task on every instance. Leave out "desired-count".';
    }
    const managed = (0,model_service/* isExpress */.Ty)(service) &&
        Object.keys(sent).find((key) => /^(loadBalancers|deploymentConfiguration)$/.test(key));
    return managed && `Express Mode manages ${managed} itself. Leave that out of "service-overrides".`;
};
const STRATEGY = ({ service, after }) => (0,model_service/* controllerOf */.Oo)(service) === 'ECS' &&
    !(0,model_service/* isExpress */.Ty)(service) &&
    !(0,model_service/* isRolling */.m$)(after) &&
    after.loadBalancers?.some(({ advancedConfiguration }) => !advancedConfiguration) &&
    'a strategy other than ROLLING needs an advancedConfiguration on every load balancer. Add it under loadBalancers in "service-overrides".';
/** A setting that names a part of the task definition, with the override that clears it. */
function refersTo(what, wanted, present, cleared) {
    return ({ after, definition }) => {
        const lacking = definition && wanted(after)?.find((name) => name && !present(definition).includes(name));
        return (lacking &&
            `${what} "${lacking}", which the task definition lacks. Keep it there, or set ${override(cleared)}.`);
    };
}
const portNames = ({ containerDefinitions = [] }) => containerDefinitions.flatMap(({ portMappings = [] }) => portMappings.map(({ name }) => name));
const RULES = [
    ['percentages', PERCENTAGES],
    ['placement', PLACEMENT],
    ['settings', NETWORK],
    ['settings', KIND_OF_SERVICE],
    ['load-balancer', STRATEGY],
    [
        'load-balancer',
        refersTo('Service Connect uses the port name', ({ serviceConnectConfiguration: connect }) => connect?.enabled ? connect.services?.map(({ portName }) => portName) : [], portNames, 'serviceConnectConfiguration: {services: []}'),
    ],
    [
        'load-balancer',
        refersTo('VPC Lattice uses the port name', (after) => after.vpcLatticeConfigurations?.map(({ portName }) => portName), portNames, 'vpcLatticeConfigurations: []'),
    ],
    [
        'load-balancer',
        refersTo('service discovery uses the container', (after) => after.serviceRegistries?.map(({ containerName }) => containerName), containerNames, 'serviceRegistries: []'),
    ],
    [
        'revision',
        refersTo('the service configures the EBS volume', (after) => after.volumeConfigurations?.map(({ name }) => name), ({ volumes = [] }) => volumes.map((volume) => (volume.configuredAtLaunch ? volume.name : undefined)), 'volumeConfigurations: []'),
    ],
];
function updateRefusals({ name: service, ...plan }) {
    if (!plan.startsDeployment && isEmpty(plan.settings))
        return [];
    const after = settingsAfter(plan.service, plan.settings);
    const update = { service: plan.service, sent: plan.settings, after, definition: plan.target.definition };
    return RULES.flatMap(([name, rule]) => {
        const message = rule(update);
        return message ? { name, service, status: 'failed', message } : [];
    });
}

;// CONCATENATED MODULE: ./src/release/plan/checks.ts







const UNREADABLE = {
    status: 'skipped',
    message: 'the task definition could not be read',
};
function named(outcomes, service) {
    return Object.entries(outcomes).flatMap(([name, outcome]) => outcome ? [{ name: name, service, ...outcome }] : []);
}
/** The checks of a service that need no further read. */
function checkService(plan) {
    const { planner } = plan.controller;
    const { service } = plan;
    const after = settingsAfter(service, plan.settings);
    // A service may go on running a deregistered revision. Only naming one is refused.
    const { revision } = plan.target;
    const namesRevision = revision && (revision !== (0,model_service/* revisionOf */.DT)(service) || !planner.keepsRevision);
    const refusals = updateRefusals(plan);
    const isRefused = refusals.some(({ name }) => name === 'percentages');
    const checks = named({
        revision: namesRevision && plan.startsDeployment ? checkActive(plan.target) : undefined,
        'load-balancer': plan.startsDeployment ? checkLoadBalancers(plan) : undefined,
        percentages: plan.startsDeployment && !isRefused ? checkPercentages(service, after) : undefined,
        'in-progress': planner.checkInProgress(plan),
    }, plan.name);
    return [...checks, ...refusals];
}
function checkActive({ revision, inactive, definition, keepsRunning, }) {
    if (!definition)
        return UNREADABLE;
    if (!inactive)
        return PASSED;
    return failed(`${(0,common_names/* shortName */.EU)(revision)} is INACTIVE, and ECS starts nothing new from a deregistered revision. ` +
        (keepsRunning
            ? 'Start from an ACTIVE one with "revision: latest", or make any edit, such as "image", which registers a new one.'
            : `"operation: rollback" with "revision: ${(0,common_names/* revisionNumber */.P7)(revision ?? '')}" deploys a copy of it, and any edit, such as "image", registers one.`));
}
function checkLoadBalancers({ target: { definition }, loadBalancers, loadBalancerSource, }) {
    if (loadBalancers.length === 0)
        return undefined;
    if (!definition)
        return UNREADABLE;
    const fix = `or change ${loadBalancerSource}.`;
    for (const { containerName = '', containerPort = 0 } of loadBalancers) {
        const container = definition.containerDefinitions?.find(({ name }) => name === containerName);
        if (!container) {
            return failed(`the load balancer sends traffic to container "${containerName}", but the task definition has only ` +
                `${(0,common_words/* quoted */.TL)(containerNames(definition))}. Keep the container's name, ${fix}`);
        }
        const listens = container.portMappings?.some(({ containerPort: port, containerPortRange }) => {
            const [low = port, high = port] = containerPortRange?.split('-').map(Number) ?? [];
            return Number(low) <= containerPort && containerPort <= Number(high);
        });
        if (!listens) {
            return failed(`the load balancer sends traffic to port ${containerPort} of container "${containerName}", which does ` +
                `not map that port. Add it to portMappings, ${fix}`);
        }
    }
    return PASSED;
}
function checkPercentages(service, after) {
    const { desiredCount = 0, deploymentConfiguration: configuration } = after;
    const rolling = (0,model_service/* controllerOf */.Oo)(service) === 'ECS' && (0,model_service/* isRolling */.m$)(after);
    if (!rolling || service.schedulingStrategy === 'DAEMON' || desiredCount === 0 || !service.runningCount) {
        return undefined;
    }
    const { floor, ceiling } = (0,model_service/* taskBounds */.$t)(after);
    if (floor < desiredCount || ceiling > desiredCount)
        return PASSED;
    return failed(`with ${(0,common_words/* count */.U9)(desiredCount, 'task')}, minimumHealthyPercent ${configuration?.minimumHealthyPercent ?? 100} and ` +
        `maximumPercent ${configuration?.maximumPercent ?? 200}, ECS can neither stop a task nor start one, and the ` +
        'rollout would hang. Set "service-overrides: {deploymentConfiguration: {maximumPercent: 200}}".');
}
/** The memory sizes in MiB that go with each number of CPU units. */
const FARGATE_SIZES = {
    256: [512, 1024, 2048],
    512: steps(1024, 4096, 1024),
    1024: steps(2048, 8192, 1024),
    2048: steps(4096, 16384, 1024),
    4096: steps(8192, 30720, 1024),
    8192: steps(16384, 61440, 4096),
    16384: steps(32768, 122880, 8192),
    32768: [61440, 122880, 249856],
};
function steps(least, most, step) {
    return Array.from({ length: (most - least) / step + 1 }, (_, index) => least + index * step);
}
/** Only a warning: the table grows, and ECS decides when the revision is registered. */
function checkFargateSize({ requiresCompatibilities, cpu = 'unset', memory = 'unset', }) {
    if (!requiresCompatibilities?.includes('FARGATE'))
        return undefined;
    const sizes = FARGATE_SIZES[Number(cpu)];
    if (sizes?.includes(Number(memory)))
        return PASSED;
    const known = sizes
        ? `With that cpu, memory runs from ${sizes[0] ?? 0} to ${sizes.at(-1) ?? ''} in fixed steps`
        : `Known cpu values are ${(0,common_words/* series */.Ul)(Object.keys(FARGATE_SIZES))}`;
    return warned(`cpu ${cpu} with memory ${memory} is not a known Fargate size, and ECS may refuse it. ${known}.`);
}
/** Such as "linux/arm64". Undefined on EC2 without runtimePlatform, where the instances decide. */
function platformOf({ runtimePlatform }, onFargate) {
    if (!onFargate && !runtimePlatform?.cpuArchitecture)
        return undefined;
    const os = runtimePlatform?.operatingSystemFamily?.startsWith('WINDOWS') ? 'windows' : 'linux';
    return `${os}/${runtimePlatform?.cpuArchitecture === 'ARM64' ? 'arm64' : 'amd64'}`;
}

;// CONCATENATED MODULE: ./src/release/plan/pins.ts










/** Wherever a definition comes from, it takes over the pins of the running one, unless the run names the image. */
async function carryPins(session, edits, { definition, images }, { on, running, serving }) {
    const inherited = pinsOf(running).filter(({ container, image }) => !images.has(container) &&
        definition.containerDefinitions?.some((one) => one.name === container && one.image === image));
    const pins = [...inherited, ...pinsOf(definition)];
    if (!serving)
        return pinsToKeep(session, pins, definition, on);
    const kept = [...images].filter(([name]) => (edits.imagesByContainer.get(name) ?? edits.image) === model_request/* RUNNING_IMAGE */.OR);
    const held = await Promise.all(kept.map(([container, image]) => holdBuild(session, serving, container, image)));
    return [...held.flat(), ...pins];
}
/** For "image: running". A new deployment resolves tags again, so one that may have moved is pinned to what serves. */
async function holdBuild(session, serving, container, image) {
    const sources = namesOfContainers(unpinned(serving).containerDefinitions?.filter((one) => one.image === image));
    const source = sources.includes(container) ? container : sources[0];
    const pin = pinsOf(serving.revision?.definition).find((one) => one.container === source);
    if (pin && !pin.temporary)
        return { ...pin, container };
    const digest = digestOf(serving, source);
    if (!digest || (0,common_names/* parseImage */.zZ)(image).digest)
        return [];
    const answer = await askEcr(session, image);
    if (answer ? answer.manifest?.digest === digest : !(0,common_names/* hasMovingTag */.hx)(image))
        return [];
    session.note('info', `${image} ${answer ? 'has' : 'may have'} moved, so the build that serves, ${(0,common_names/* shortDigest */.VK)(digest)}, is pinned until the next deploy.`);
    return { container, image, digest, rejected: [], temporary: true };
}
/** The pins that are still needed, because their tag points to an image that was rolled back, or ECR cannot say. */
async function pinsToKeep(session, pins, definition, on) {
    const kept = await Promise.all(pins.map(async (pin) => {
        if (!isLasting(pin, definition, on?.service))
            return [];
        const digest = (await askEcr(session, pin.image))?.manifest?.digest;
        if (!digest)
            return pin;
        const rejected = pin.rejected.length > 0 || !on ? pin.rejected : await rejectedByHistory(session, pin, on);
        if (digest !== pin.digest && (rejected.length === 0 || rejected.includes(digest)))
            return pin;
        session.note('info', `${pin.image} no longer points to the image that was rolled back, so its pin is dropped.`);
        return [];
    }));
    return kept.flat();
}
/** Version 1.0.0 recorded no rejected digest with a pin, but ECS knows what was deployed in between. */
async function rejectedByHistory(session, { container, digest }, on) {
    const { deployments } = await readRecent(session, on);
    const digests = deployments.flatMap(({ images }) => images.flatMap((image) => (image.container === container ? image.digest : [])));
    return digests.filter((other) => other !== digest);
}
/** Services that name one tag must not end up on two images, because only some of them are pinned. */
function checkSplitByPin(services) {
    return services.flatMap(({ name, action, target }) => (action === 'deploy' ? pinsOf(target.definition) : []).flatMap(({ image, digest, temporary }) => {
        if (temporary)
            return [];
        // A version's tag is not made to move, so a service that runs the pinned digest by that tag will pull it again.
        const runsItToo = ({ before }) => !(0,common_names/* hasMovingTag */.hx)(image) &&
            !before?.images.some((other) => other.image === image && other.digest !== digest);
        const others = services.filter((other) => other.startsDeployment &&
            !runsItToo(other) &&
            other.target.definition?.containerDefinitions?.some((container) => container.image === image));
        const message = `a rollback pinned it to an older image than ${image}, which ${(0,common_words/* series */.Ul)(others.map((other) => other.name))} would pull. ` +
            `Push a fixed image to that tag first, or set "image" to put every service on the same one.`;
        return others.length > 0 ? named({ 'mixed-services': failed(message) }, name) : [];
    }));
}

;// CONCATENATED MODULE: ./src/release/plan/definition.ts














/** The definition that a service is to run, and the revision that already holds it, if one does. */
async function resolveTarget(session, request, on, previous) {
    const { file, edits } = request;
    const revision = previous?.revision ?? request.revision;
    const sources = await readSources(session, { ...request, revision }, on, previous?.copy);
    const { reference, chosen, running, base } = sources;
    const unedited = !file && !(0,model_request/* hasEdits */.sF)(edits);
    const asItIs = { keepsRunning: revision === 'running', editedContainers: edits.containerNames };
    if (!base)
        return { ...asItIs, revision: reference };
    if (unedited && previous?.copy)
        return { ...asItIs, definition: base };
    const serving = on && (0,model_request/* keepsRunningImage */.f3)(edits) ? await readServing(session, on) : undefined;
    const current = serving?.revision ?? running;
    const edited = applyEdits(base, edits, {
        service: on?.service,
        definition: current && withPins(current.definition, []),
    });
    noteIdleEdits(session, request, base, edited);
    const earlierPins = pinsOf(edited.definition);
    const pins = 
    // "revision: previous" has worked out its own pins.
    serving || (followsTags({ ...request, revision }, sources) && (!previous || revision === 'running'))
        ? await carryPins(session, edits, edited, { on, running: running?.definition, serving })
        : earlierPins;
    // Writing the same pins again would add a label to one of version 1.0.0, and so need a new revision.
    const definition = (0,external_node_util_.isDeepStrictEqual)(pins, earlierPins)
        ? markCopy(edited.definition, undefined)
        : withPins(edited.definition, pins);
    const choice = { ...edited, basedOn: chosen, keepsRunning: false };
    if (unedited && holds(chosen, definition))
        return { ...choice, ...registeredAs(chosen), ...asItIs };
    return {
        ...choice,
        ...(await reuseRevision(session, request, definition, [running, chosen, current], on)),
    };
}
async function readSources(session, { file, edits, revision }, on, copy) {
    const lookUp = async (wanted) => (wanted ? findRevision(session, wanted) : undefined);
    const runningArn = on && (0,model_service/* revisionOf */.DT)(on.service);
    if (file?.containersOnly === false) {
        return { running: (await lookUp(runningArn))?.value, base: file.fields };
    }
    if (file && !on) {
        throw new model_errors/* Refusal */.P_(`task-definition: ${file.path} is a bare list of containers, which is laid over a service's running revision. Add "service", or put the list under "containerDefinitions" and add "family".`);
    }
    const reference = referenceFor(revision, on?.service);
    const [chosen, running, latest] = await Promise.all([reference, runningArn, (0,common_names/* familyOf */.Ap)(reference)].map(lookUp));
    const isEdited = file !== undefined || (0,model_request/* hasEdits */.sF)(edits);
    if (!chosen?.error && !chosen?.value && (revision !== 'running' || isEdited)) {
        const advice = latest?.value
            ? `The latest is ${(0,common_names/* shortName */.EU)(latest.value.arn)}.`
            : 'Check the family and the region.';
        throw new model_errors/* Refusal */.P_(`revision: ECS has no task definition ${(0,common_names/* shortName */.EU)(reference)} in ${session.region}. ${advice}`);
    }
    const base = copy ?? chosen?.value?.definition;
    if (!base && isEdited) {
        throw new model_errors/* Refusal */.P_(`To change ${(0,common_names/* shortName */.EU)(reference)}, the run must read it first. ${chosen?.error?.message ?? ''}`);
    }
    return {
        reference,
        chosen: chosen?.value,
        running: running?.value,
        base: base && file ? overlayDefinition(base, file.fields) : base,
    };
}
/** Whether pins are looked at again. A pinned revision that the run names, or one that it only scales, stays as it is. */
function followsTags(request, { reference = '', chosen }) {
    const { revision, force, file, edits } = request;
    if (revision === 'running')
        return force || file !== undefined || (0,model_request/* hasEdits */.sF)(edits);
    const isNamedPin = ({ temporary }) => !temporary || !(0,common_names/* isFamily */.JS)(reference);
    return !pinsOf(chosen?.definition).some(isNamedPin);
}
function holds(known, definition) {
    return known !== undefined && equivalent(markCopy(known.definition, undefined), definition);
}
function registeredAs(known) {
    return known && { revision: known.arn, inactive: !known.active, definition: known.definition };
}
/** One of `candidates`, or the family's latest, if it holds the definition already. */
async function reuseRevision(session, request, definition, candidates, on) {
    refuseIfIncomplete(session, definition, request);
    // A service can be forced on a deregistered revision that it already runs. Nothing else can use one.
    const mayBeInactive = on?.controller.planner.keepsRevision && !request.task && (0,model_service/* revisionOf */.DT)(on.service);
    const { value: latest } = await findRevision(session, definition.family ?? '');
    const identical = [...candidates, latest].find((known) => known && (known.active || known.arn === mayBeInactive) && holds(known, definition));
    return registeredAs(identical) ?? { definition };
}
/** Turns the "revision" input into something that ECS can look up. */
function referenceFor(revision, service) {
    const running = service && (0,model_service/* revisionOf */.DT)(service);
    if (!running)
        return revision;
    if (revision === 'running')
        return running;
    if (revision === 'latest')
        return (0,common_names/* familyOf */.Ap)(running);
    return /^\d+$/.test(revision) ? `${(0,common_names/* familyOf */.Ap)(running)}:${revision}` : revision;
}
function refuseIfIncomplete(session, definition, { file, skipChecks }) {
    const unfilled = file && !skipChecks.includes('placeholders') ? stillUnfilled(definition, file.unfilled) : [];
    const messages = unfilled.map(({ message }) => message);
    const problems = validateDefinition(definition, file ? `task-definition: ${file.path}` : 'task-definition-overrides');
    if (problems.length > 0 || unfilled.some(({ fatal }) => fatal))
        throw new model_errors/* Refusal */.P_(...problems, ...messages);
    for (const message of messages)
        session.note('warning', message);
}

;// CONCATENATED MODULE: ./src/release/plan/mixed-services.ts








function repositoryChanges({ running, target, }) {
    return repositoriesOf(running, target).filter(({ before, after }) => before !== after);
}
function repositoriesOf(running, { definition }) {
    return (definition?.containerDefinitions ?? []).flatMap(({ name, image }) => {
        const old = running?.containerDefinitions?.find((container) => container.name === name);
        return old ? { name, before: (0,common_names/* repositoryOf */._M)(old.image), after: (0,common_names/* repositoryOf */._M)(image) } : [];
    });
}
/** The parts of a container that tell a web server from a worker on the same image. */
function commandsOf({ containerDefinitions = [] }) {
    const named = containerDefinitions.filter(({ command, entryPoint }) => command?.length || entryPoint?.length);
    return named
        .map(({ name, command = [], entryPoint = [] }) => JSON.stringify([name, entryPoint, command]))
        .sort()
        .join();
}
/** The services whose command or another trait differs today, and would be the same after the release. */
function converging(traits) {
    return [...(0,fields/* groupBy */.$z)(traits, ({ after }) => after).values()].filter((same) => same.some((one) => same.some((other) => other.service !== one.service && other.before !== one.before)));
}
/** An input that several services share must not turn one of them into a copy of another. */
function checkMixedServices(request, services) {
    const sharing = (...inputs) => services.filter(({ name, action }) => action === 'deploy' && !(0,model_request/* requestFor */.pU)(request, name).own.some((input) => inputs.includes(input)));
    const onOneSource = request.file?.containersOnly === false || !['running', 'previous'].includes(request.revision)
        ? sharing('task-definition', 'revision')
        : [];
    const families = onOneSource.map(({ name, service, target }) => ({
        service: name,
        before: (0,common_names/* familyOf */.Ap)((0,model_service/* revisionOf */.DT)(service)),
        after: familyOfTarget(target),
    }));
    const commands = onOneSource.flatMap(({ name, running, target: { definition } }) => running && definition
        ? {
            service: name,
            before: commandsOf(running),
            after: `${definition.family ?? ''} ${commandsOf(definition)}`,
        }
        : []);
    // The last part of a repository's name survives a move to another registry.
    const repositories = sharing('image', 'image-tag').flatMap(({ name, running, target }) => repositoriesOf(running, target).flatMap(({ name: container = '', before, after }) => target.images?.has(container) ? { service: name, before: (0,common_names/* shortName */.EU)(before), after } : []));
    const names = (same) => (0,common_words/* series */.Ul)([...new Set(same.map(({ service }) => service))]);
    const befores = (same) => (0,common_words/* quoted */.TL)([...new Set(same.map(({ before }) => before))]);
    const byFamily = converging(families).map((same) => `${names(same)} run the families ${befores(same)}, and would all run "${same[0]?.after ?? ''}". Give each its own "task-definition" or "revision" in "per-service".`);
    const byCommand = converging(commands).map((same) => `${names(same)} run different commands, and would all get those of one revision. Give each its own "revision" in "per-service", or start from the running ones.`);
    const byImage = converging(repositories).map((same) => `${names(same)} run images of the repositories ${befores(same)}, and would all run ${same[0]?.after ?? ''}. Use "image-tag", or give each its own "image" in "per-service".`);
    const problems = [byFamily, byCommand, byImage].find((found) => found.length > 0) ?? [];
    const outcomes = problems.length > 0 ? problems.map(failed) : [mixedVersions(request, onOneSource)];
    return outcomes.flatMap((outcome) => named({ 'mixed-services': outcome }));
}
/** Each family counts its revisions for itself, so one number, or "latest", can be another version in each. */
function mixedVersions({ revision }, services) {
    const versions = services.flatMap(({ name, service, running, target }) => {
        const [before, after] = [running, target.definition].map((known) => applicationContainers(known, service)[0]?.image);
        return after ? { name, before, after, tag: after.slice((0,common_names/* parseImage */.zZ)(after).repository.length) } : [];
    });
    // Services on images of their own may well have latest revisions with tags of their own.
    const groups = /^\d+$/.test(revision)
        ? [versions]
        : [...(0,fields/* groupBy */.$z)(versions, ({ before = '' }) => before).values()];
    const mixed = groups.find((group) => new Set(group.map(({ tag }) => tag)).size > 1);
    if (!mixed || !/^(\d+|latest)$/.test(revision))
        return undefined;
    const runs = [...(0,fields/* groupBy */.$z)(mixed, ({ after }) => after)].map(([image, same]) => `${(0,common_words/* series */.Ul)(same.map(({ name }) => name))} would run ${image}`);
    return warned(`"revision: ${revision}" is another version in each family: ${runs.join(', and ')}. If they belong together, give each its own "revision" in "per-service", or set "image-tag".`);
}

;// CONCATENATED MODULE: ./src/release/plan/warnings.ts









/** Warns of what is allowed, and is seldom what the user meant. */
function warnOfSurprises(session, request, services, targets) {
    for (const { definition, keepsRunning } of targets) {
        const pinned = definition && pinWarning(definition);
        if (pinned)
            session.note('warning', pinned);
        const byDigest = keepsRunning && !pinned && definition && digestNote(definition);
        if (byDigest)
            session.note('info', byDigest);
    }
    warnOnceEach(session, services.flatMap((plan) => [...surprisesOf(plan, request)].map((text) => ({ name: plan.name, text }))));
}
/** Services that get the same warning share it. */
function warnOnceEach(session, warnings) {
    for (const [text, same] of (0,fields/* groupBy */.$z)(warnings, (warning) => warning.text)) {
        session.note('warning', `${(0,common_words/* series */.Ul)(same.map(({ name }) => name))}: ${text}`);
    }
}
function* surprisesOf(plan, shared) {
    const { edits, revision } = (0,model_request/* requestFor */.pU)(shared, plan.name);
    const { running, target, startsDeployment, changed } = plan;
    const containers = target.definition?.containerDefinitions ?? [];
    const [from, to] = [(0,common_names/* familyOf */.Ap)((0,model_service/* revisionOf */.DT)(plan.service)), familyOfTarget(target)];
    if (from !== to)
        yield `this changes its family from "${from}" to "${to}".`;
    for (const { name = '', before, after } of from === to ? repositoryChanges(plan) : []) {
        yield `container "${name}" moves from the repository ${before} to ${after}.`;
    }
    if (from === to &&
        revision === 'latest' &&
        running &&
        target.definition &&
        commandsOf(running) !== commandsOf(target.definition)) {
        yield `the family's latest revision has another command or other containers. Check that it was registered for this service.`;
    }
    const reached = containers.filter(({ name = '' }) => target.images?.has(name));
    const others = containers.filter((container) => !reached.includes(container));
    if ((0,model_request/* namesImage */.Gc)(edits) && containers.length > 0 && reached.length === 0) {
        yield `no "image" pair names its ${(0,common_words/* quoted */.TL)(namesOfContainers(containers), 'or')}, so it keeps the image that it has.`;
    }
    const behind = others.filter(({ image }) => reached.some((other) => (0,common_names/* repositoryOf */._M)(other.image) === (0,common_names/* repositoryOf */._M)(image) && other.image !== image));
    if (behind.length > 0) {
        yield `container ${(0,common_words/* quoted */.TL)(behind.map(({ name = '' }) => name))} is on the same repository, and keeps its old image. To choose only the one-off task's container, use "run-task-container".`;
    }
    const displaced = !edits.image && !edits.imageTag;
    const application = applicationContainers(target.definition, plan.service);
    const isMissed = (one) => shared.edits.imageTag
        ? application.includes(one) && !application.some((other) => reached.includes(other))
        : (0,common_names/* repositoryOf */._M)(one.image) === (0,common_names/* repositoryOf */._M)(shared.edits.image);
    const missed = displaced && reached.length > 0 ? others.filter(isMissed) : [];
    if (missed.length > 0) {
        yield `its own "image" replaces the shared one, so container ${(0,common_words/* quoted */.TL)(missed.map(({ name = '' }) => name))} keeps its old image. Add a pair for it.`;
    }
    if (!startsDeployment &&
        !changed &&
        !target.keepsRunning &&
        containers.some(({ image = '' }) => !(0,common_names/* parseImage */.zZ)(image).digest)) {
        yield 'nothing differs and "force-new-deployment" is false, so nothing is deployed, even if a tag now points to a new image. Remove that input to deploy on every run.';
    }
}

;// CONCATENATED MODULE: ./src/release/plan/past-versions.ts















/** Services that run one revision have mostly had the same releases, so a few of their histories stand for all. */
const MOST_OF_A_REVISION = 10;
/** Warns when a run brings back what was rolled back, or is older than what runs. It costs two calls a service at most. */
async function warnOfPastVersions(session, request, all, digests) {
    const sampled = new Set([...(0,fields/* groupBy */.$z)(all, ({ service }) => (0,model_service/* revisionOf */.DT)(service)).values()].flatMap((same) => same.slice(0, MOST_OF_A_REVISION)));
    const warnings = await Promise.all(all.map(async (one) => {
        const name = one.service.serviceName ?? '';
        if ((0,model_request/* requestFor */.pU)(request, name).revision === 'previous')
            return [];
        await noteNewerRevision(session, request, one);
        if (!isWorthAsking(one) || !(sampled.has(one) || lastEventAt(one.service, 'rolling-back')))
            return [];
        const history = await recentHistory(session, one, one.running);
        const texts = pastImages(one, history, digests);
        return (texts.length > 0 ? texts : pastBase(one, history)).map((text) => ({ name, text }));
    }));
    warnOnceEach(session, warnings.flat());
}
/** Says when the family's latest revision has changes, such as Terraform's, that the run leaves out. */
async function noteNewerRevision(session, request, one) {
    const { service, running, target } = one;
    const runningArn = (0,model_service/* revisionOf */.DT)(service) ?? '';
    if (!running || !target.basedOn || familyOfTarget(target) !== (0,common_names/* familyOf */.Ap)(runningArn))
        return;
    const { value: latest } = await findRevision(session, (0,common_names/* familyOf */.Ap)(runningArn));
    const numberOf = (arn) => Number((0,common_names/* revisionNumber */.P7)(arn));
    if (!latest ||
        numberOf(latest.arn) <= Math.max(numberOf(originOf(runningArn, running)), numberOf(target.basedOn.arn))) {
        return;
    }
    // A revision that differs in its images alone is a release that did not go out, as after a failed migration.
    const hasNews = (other = running) => diff(withPins(other, []), withPins(latest.definition, [])).some(({ path }) => !path.endsWith('.image'));
    if (!hasNews() || !hasNews(target.definition))
        return;
    const { deployments, incomplete } = await readRecent(session, one);
    if (deployments.some(({ revisionArn }) => revisionArn === latest.arn) || (incomplete && isCopy(running))) {
        return;
    }
    const name = (0,common_names/* shortName */.EU)(latest.arn);
    const { edits } = (0,model_request/* requestFor */.pU)(request, service.serviceName);
    const inputs = `"revision: ${name}"${(0,model_request/* namesImage */.Gc)(edits) ? '' : ' and "image: running"'}`;
    const where = request.services.length > 1 || request.services[0]?.includes('*')
        ? ' for this service in "per-service"'
        : '';
    const hidden = target.revision
        ? ''
        : ' It registers a later revision, so "revision: latest" will no longer find them.';
    session.note(hidden ? 'warning' : 'info', `${name} is newer than ${(0,common_names/* shortName */.EU)(target.basedOn.arn)}, which this run starts from, and has changes that were never deployed, such as Terraform's.${hidden} To deploy them, set ${inputs}${where}.`);
}
/** CodeDeploy records no images, and a restart brings nothing back unless something was rolled back. */
function isWorthAsking({ service, controller, running, target }) {
    const runningArn = (0,model_service/* revisionOf */.DT)(service);
    if (controller.name === 'codedeploy') {
        return target.basedOn !== undefined && target.basedOn.arn !== runningArn;
    }
    return (target.revision !== runningArn || lastEventAt(service, 'rolling-back') > 0 || pinsOf(running).length > 0);
}
async function recentHistory(session, on, running) {
    const { deployments } = await readRecent(session, on);
    const { revisionArn: arn, revision } = (0,model_history/* deployedVersion */.Zy)((0,model_service/* revisionOf */.DT)(on.service) ?? '', running, []);
    return historyOf(on.service, deployments.map((past) => (past.revisionArn === arn ? { ...past, revision } : past)), session.clock.now());
}
function pastImages({ service, target }, history, digests) {
    return applicationContainers(target.definition, service).flatMap(({ name: container = '', image = '' }) => {
        const wanted = {
            container,
            image,
            digest: (0,common_names/* parseImage */.zZ)(image).digest ?? digests.get(image),
            canMove: (0,common_names/* hasMovingTag */.hx)(image),
        };
        const has = ({ images }) => images.some((other) => sameImage(wanted, other));
        const step = history.steps.findLast(({ deployment }) => has(deployment));
        if (!step || [history.current, history.live].some((version) => version && has(version)))
            return [];
        const what = wanted.canMove && wanted.digest ? `${image} points to ${(0,common_names/* shortDigest */.VK)(wanted.digest)}, which` : image;
        const earlier = history.lineage.findLast(has);
        return `${what} ${earlier?.served === 'yes' ? `is older than what runs: it was replaced on ${endOf(step, history)}` : fateOf(step, history)}. This run brings it back.`;
    });
}
/** For a run that starts from another revision, and so takes over more of it than the image. */
function pastBase({ running, target: { basedOn, images } }, history) {
    const step = history.steps.findLast(({ deployment }) => deployment.revisionArn === basedOn?.arn);
    if (!step || !basedOn || !running || step.version === history.current)
        return [];
    if (history.lineage.includes(step.version) && step.version.served === 'yes')
        return [];
    const changes = diff(withPins(running, []), basedOn.definition).filter(({ path }) => !(images?.size && path.endsWith('.image')));
    return changes.length > 0
        ? [
            `${(0,common_names/* shortName */.EU)(basedOn.arn)} ${fateOf(step, history)}. This run starts from it, and so brings its changes back.`,
        ]
        : [];
}
function fateOf(step, history) {
    const fate = history.lineage.includes(step.version)
        ? 'was replaced before it completed,'
        : 'was rolled back';
    return `${fate} on ${endOf(step, history)}`;
}
function endOf(step, { steps }) {
    const { deployment } = step;
    const next = (0,model_history/* isBackedOut */.JA)(deployment) ? undefined : steps[steps.indexOf(step) + 1]?.deployment;
    const at = new Date(next?.startedAt ?? deployment.endedAt ?? deployment.startedAt);
    return `${at.toISOString().slice(0, 16).replace('T', ' at ')} UTC`;
}

;// CONCATENATED MODULE: ./src/release/plan/plan-id.ts








const plan_id_sorted = (items) => items.map((item) => JSON.stringify(item)).sort();
const hash = (value, length) => (0,external_node_crypto_.createHash)('sha256').update(JSON.stringify(value)).digest('hex').slice(0, length);
/** The digests get a separate part of the id, so that a plan made before its image was pushed can still be compared in all else. */
function planId(plan, request) {
    const { operation, region, cluster, services, targets, task, schedules, digests } = plan;
    const changes = [
        [operation, region, cluster],
        plan_id_sorted(services.map((service) => ofService(service, (0,model_request/* requestFor */.pU)(request, service.name)))),
        plan_id_sorted(targets.map(ofTarget)),
        task && ofTask(task),
        plan_id_sorted(schedules.map(({ task: scheduled, leftBecause }) => (0,model_schedules/* scheduleReport */.iZ)(scheduled, leftBecause ? 'left' : 'behind'))),
    ];
    return [hash(changes, 20), ...(digests.size > 0 ? [hash(plan_id_sorted([...digests]), 12)] : [])].join('-');
}
/** A definition counts by its content and not by its number, since a run that failed half way has registered it already. */
function ofTarget({ definition, revision }) {
    return definition ? normalize(definition) : (0,common_names/* shortName */.EU)(revision);
}
function ofService(plan, { settings }) {
    const { action, service, target, startsDeployment, through, inputs } = plan;
    // Auto scaling moves the count, so what matters is the one that was asked for.
    const changed = (0,fields/* pickFields */.$3)(onlyChanged(service, plan.settings), (key) => key !== 'desiredCount');
    const before = (0,fields/* pickFields */.$3)((0,model_service/* liveSettings */.kY)(service), (key) => key in changed);
    return [
        [service.serviceArn, (0,model_service/* revisionOf */.DT)(service), action, startsDeployment, through, inputs],
        ofTarget(target),
        [Object.keys(changed).sort(), normalize(before), normalize(changed), settings.desiredCount],
        plan.action === 'rollback'
            ? [plan_id_sorted(plan.before?.images ?? []), plan_id_sorted(plan.restoreTo.images)]
            : undefined,
    ];
}
function ofTask({ target, container, request }) {
    const { containerOverrides = [], ...overrides } = request.overrides ?? {};
    // startedBy often holds the id of the workflow run, so it is left out.
    const rest = normalize({ ...request, overrides: undefined, startedBy: undefined });
    return [ofTarget(target), container, rest, normalize(overrides), plan_id_sorted(containerOverrides.map(normalize))];
}
/** Undefined when the plan is the one that was expected. */
function whyNotExpected(id, expected) {
    const [changes, digests] = id.split('-');
    if (expected === id || expected === changes)
        return undefined;
    if (expected.split('-')[0] !== changes)
        return 'The inputs, or what they start from, have changed since.';
    return digests
        ? 'The changes are the same, but the digests of the images are not: a tag has been pushed to since.'
        : 'The changes are the same, but this run has not read the digests of the images, which takes ecr:BatchGetImage and the "image" check.';
}

;// CONCATENATED MODULE: ./src/release/one-off-task/access.ts

/** IAM decides before ECS looks for the task, so one that does not exist shows whether the role may ask. */
const NO_TASK = '0'.repeat(32);
/** A migration that nobody can watch would leave the release neither done nor safe to run again. */
async function checkTaskAccess(session, parts) {
    const cluster = parts.task?.wait.enabled && (await clusterArnOf(session, parts));
    if (!cluster)
        return [];
    // IAM sees a bare id without its cluster, which a policy for the cluster's tasks would not allow.
    const { error } = await session.ask((aws) => aws.tasks([`${cluster.replace(':cluster/', ':task/')}/${NO_TASK}`]));
    if (error?.fault !== 'denied')
        return [];
    const message = `The one-off task is not started, since the run could not see how it ends. ${error.message}`;
    return [{ name: 'task-access', status: 'failed', message }];
}

;// CONCATENATED MODULE: ./src/release/plan/short-images.ts



/** Names that can only be meant as a tag, since Docker Hub has no official image that is called so. */
const BARE_VERSION = /^(v?\d+([._-][\w.-]+)?|latest|sha-[0-9a-f]{7,40})$/;
/** ECS takes an image without a registry for one on Docker Hub, so a short name deploys someone else's image. */
async function checkShortImages(session, { name, target, running }) {
    const current = (running?.containerDefinitions ?? []).map(({ image = '' }) => image);
    async function problemWith(image) {
        if (current.some((other) => (0,common_names/* repositoryOf */._M)(other) === (0,common_names/* repositoryOf */._M)(image)))
            return undefined;
        if (BARE_VERSION.test(image)) {
            return `"${image}" is a tag with no repository, which ECS would look for on Docker Hub. Write "image-tag: ${image}".`;
        }
        const { repository, tag, digest } = (0,common_names/* parseImage */.zZ)(image);
        const own = current.find((other) => {
            const path = (0,common_names/* parseEcrImage */.TI)(other)?.repositoryName;
            return repository === path || repository === (0,common_names/* shortName */.EU)(path);
        });
        if (!own || !(tag ?? digest))
            return undefined;
        const meant = (0,common_names/* parseImage */.zZ)(own).repository + image.slice(repository.length);
        const inEcr = (0,common_names/* parseEcrImage */.TI)(meant);
        if (!inEcr || !(await session.ask((aws) => aws.image(inEcr))).value)
            return undefined;
        const fix = tag && !digest ? `"image-tag: ${tag}"` : 'that in full';
        return `"${image}" is an image on Docker Hub, but the service's own repository has it too, as ${meant}. Write ${fix}, or "docker.io/${image}" if Docker Hub's is meant.`;
    }
    const images = new Set(target.definition?.containerDefinitions?.map(({ image = '' }) => image));
    const problems = await Promise.all([...images].map(problemWith));
    return problems.flatMap((problem) => (problem ? named({ image: failed(problem) }, name) : []));
}

;// CONCATENATED MODULE: ./src/release/plan/preflight.ts













/** Runs all the checks at once. None of them writes. */
async function preflight(session, request, parts, schedules = []) {
    const { services, task } = parts;
    const [first] = parts.targets;
    const digests = new Map();
    const readInto = (found) => request.skipChecks.includes('image') ? () => undefined : manifestsFor(session, found);
    const manifests = readInto(digests);
    // A plan's id covers the images that the run itself starts, and not those of scheduled tasks.
    const forSchedules = readInto(new Map());
    const moving = schedules.filter(willMove);
    async function checkOne(plan, index) {
        const { service } = plan;
        const runsTask = task?.ownTarget === false && index === 0;
        const scheduled = moving.some(({ follows }) => follows.service === plan.name);
        const deployed = plan.startsDeployment || runsTask;
        const startsTasks = runsTask || scheduled || settingsAfter(service, plan.settings).desiredCount !== 0;
        // A service is often made at a count of 0 before its first image, and a restart of it names no image.
        const isNamed = ({ name = '', image }) => (plan.target.images?.has(name) === true && !(0,model_request/* keepsRunningImage */.f3)((0,model_request/* requestFor */.pU)(request, plan.name).edits)) ||
            !plan.running?.containerDefinitions?.some((other) => other.image === image);
        const ofTarget = deployed || scheduled
            ? await checkTarget(plan.target, deployed ? manifests : forSchedules, (0,model_service/* isOnFargate */.c)(service, plan.settings), (container) => startsTasks || isNamed(container))
            : {};
        // Express Mode can override the definition's runtimePlatform.
        if ((0,model_service/* isExpress */.Ty)(service) && ofTarget.architecture?.status === 'failed') {
            ofTarget.architecture = warned(ofTarget.architecture.message ?? '');
        }
        return [...named(ofTarget, plan.name), ...checkService(plan)];
    }
    const results = [
        ...(await Promise.all(services.map(checkOne))).flat(),
        ...moving.flatMap(checkOverrides),
        ...checkSplitByPin(services),
        ...checkMixedServices(request, services),
    ];
    const unchecked = [
        ...(services.length === 0 && first && !task ? [first] : []),
        ...(task && (task.ownTarget || services.length === 0) ? [task.target] : []),
    ];
    for (const target of unchecked) {
        const onFargate = task ? (0,model_service/* isOnFargate */.c)({ launchType: task.request.launchType }, task.request) : false;
        results.push(...named(await checkTarget(target, manifests, onFargate, () => true)));
    }
    if (!request.skipChecks.includes('image')) {
        const deployed = [...services, ...unchecked.map((target) => ({ target }))];
        results.push(...(await Promise.all(deployed.map((one) => checkShortImages(session, one)))).flat());
    }
    // A plan is often made with a narrower role than the run that follows it.
    if (!request.dryRun)
        results.push(...(await checkTaskAccess(session, parts)));
    if (task && !results.some(({ name, status }) => name === 'revision' && status === 'failed')) {
        results.push(...named({ revision: checkActive(task.target) }));
    }
    if (services.length === 0 && first && !task && schedules.length > 0) {
        results.push(...named({ revision: checkActive(first) }));
    }
    return { checks: withSkipped(request, results), digests };
}
function withSkipped({ skipChecks }, results) {
    return results.map((result) => skipChecks.includes(result.name)
        ? { ...result, status: 'skipped', message: 'named in "skip-checks"' }
        : result);
}
/** Asks ECR about each image once, in the image's own account and region, and keeps its digest. */
function manifestsFor(session, digests) {
    const known = new Map();
    return (image) => {
        const inEcr = (0,common_names/* parseEcrImage */.TI)(image);
        if (!inEcr || known.has(image))
            return known.get(image);
        const read = (0,model_errors/* attempt */.CD)(session.ask((aws) => aws.image(inEcr))).then(({ value, error }) => {
            const answer = value ?? { error };
            if (answer.value?.digest)
                digests.set(image, answer.value.digest);
            return answer;
        });
        known.set(image, read);
        return read;
    };
}
async function checkTarget({ definition, revision }, manifests, onFargate, mustExist) {
    if (!definition)
        return { image: UNREADABLE };
    const platform = platformOf(definition, onFargate);
    const outcomes = await Promise.all((definition.containerDefinitions ?? []).map(async (container) => {
        const { image, architecture } = await checkImage(container, manifests, platform);
        const judged = (outcome) => outcome?.status === 'failed' && !mustExist(container) ? warned(outcome.message ?? '') : outcome;
        return { image: judged(image), architecture: judged(architecture) };
    }));
    return {
        image: worst(outcomes.map(({ image }) => image)),
        architecture: worst(outcomes.map(({ architecture }) => architecture)),
        'fargate-size': revision ? undefined : checkFargateSize(definition),
    };
}
async function checkImage({ name = '', image = '' }, manifests, platform) {
    const answer = await manifests(image);
    if (!answer)
        return {};
    if (answer.error && !answer.error.isAnswer)
        return { image: failed(answer.error.message) };
    if (answer.error) {
        return { image: { status: 'skipped', message: answer.error.summary } };
    }
    if (!answer.value) {
        return {
            image: failed(`ECR does not have ${image}, the image of container "${name}". Check the tag, and that the push has finished.`),
        };
    }
    const { platforms, unpullable } = answer.value;
    if (unpullable) {
        return { image: failed(`${image}, the image of container "${name}", cannot be pulled. ${unpullable}`) };
    }
    if (!platforms || !platform)
        return { image: PASSED };
    const mismatch = `${image} is built for ${(0,common_words/* series */.Ul)(platforms)}, but the task runs on ${platform}. Build it for that too, or set "runtime-platform".`;
    return { image: PASSED, architecture: platforms.includes(platform) ? PASSED : failed(mismatch) };
}
function worst(outcomes) {
    const failures = outcomes.flatMap((outcome) => outcome?.status === 'failed' ? (outcome.message ?? '') : []);
    if (failures.length > 0)
        return failed(failures.join(' '));
    return outcomes.find((outcome) => outcome && outcome.status !== 'passed') ?? outcomes.find(Boolean);
}

;// CONCATENATED MODULE: ./src/release/versions/questions.ts






/** What a run says when it cannot know what to undo. Each choice is one line, with the input that takes it. */
/** Such as "v3 on web and worker (2 minutes ago)". */
function describeRelease(release, now) {
    const steps = [...release.values()];
    const byChange = (0,fields/* groupBy */.$z)(steps, (step) => {
        const { brought, replaced } = imageChanges(step);
        const sharesTag = ({ image }) => replaced.some((other) => other.image === image);
        return (0,model_history/* describeImages */.Sx)(brought, sharesTag) || `the change to ${(0,common_names/* shortName */.EU)(step.deployment.revisionArn)}`;
    });
    const parts = [...byChange].map(([change, same]) => `${change} on ${(0,common_words/* someOf */.yU)(same.map(releases_nameOf))}`);
    return `${(0,common_words/* someOf */.yU)(parts)} (${(0,common_words/* age */.KW)(now - Math.max(...steps.map(startOf)))} ago)`;
}
/** The last release alone, and then with each change in doubt added to those before it. */
function choicesToUndo(where, releases, { release, maybe }) {
    return [release, ...maybe].map((added, index) => {
        const id = idOf(releases.inOrder(release, ...maybe.slice(0, index)), where);
        const what = describeRelease(added, releases.now);
        const amount = index > 0 ? `${index > 1 ? 'all of that' : 'that'} and ` : maybe.length > 0 ? 'only ' : '';
        return `To undo ${amount}${what}, run the rollback with "release-id: ${id}".`;
    });
}
function whyUnsure({ release, maybe }) {
    const others = maybe.flatMap((one) => [...one.keys()]);
    if (others.length === 0)
        return undefined;
    return `${(0,common_words/* someOf */.yU)(others)} changed within an hour of ${(0,common_words/* someOf */.yU)([...release.keys()])}, and nothing shows whether that was one release.`;
}
function question(why, choices) {
    return new model_errors/* Refusal */.P_(`It is not clear what to roll back. ${why}`, ...choices);
}

;// CONCATENATED MODULE: ./src/release/versions/restore-plan.ts








const byTag = ({ image = '' }) => !(0,common_names/* parseImage */.zZ)(image).digest;
/** How to get from one version back to another. The dry run shows this, and every rollback carries it out. */
function planRestore(to, leaving, tags, service) {
    const old = unpinned(to).containerDefinitions ?? [];
    const application = applicationContainers({ ...to.revision?.definition, containerDefinitions: old }, service);
    const tagOf = ({ name }) => tags.now.find(({ container }) => container === name)?.digest;
    const mayHaveMoved = (container) => byTag(container) && (!tagOf(container) || tagOf(container) !== digestOf(to, container.name));
    // ECS's own rollback reuses the digests that it pinned. A container that opts out pulls its tag again.
    const optedOut = application.filter((one) => one.versionConsistency === 'disabled' && mayHaveMoved(one) && ((0,common_names/* hasMovingTag */.hx)(one.image) || tagOf(one)));
    if (leaving.stoppable && to.native && !optedOut.some(({ name }) => digestOf(to, name))) {
        const keptTasks = (0,model_service/* taskGroupsOf */.jb)(service).some((group) => group.taskDefinition === to.revisionArn && group.runningCount);
        if (tags.deleted.length === 0 || keptTasks)
            return { how: 'native', unknownDigests: namesOf(optedOut) };
    }
    if (tags.deleted.length > 0)
        return withoutDeleted(to, leaving, tags, service);
    // The images that the deployment being undone has pulled, or will pull.
    const pulled = {
        ...leaving,
        images: mergeImages(leaving.images, sameDefinition(to, leaving) ? tags.now : []),
    };
    const isSame = sameVersion(to, pulled, service) === true && !leaving.changedSettings;
    const sidecars = old.filter((one) => !application.includes(one) && byTag(one) && digestOf(to, one.name));
    const movedSidecars = isSame
        ? sidecars.filter(({ name }) => digestOf(pulled, name) !== digestOf(to, name))
        : [];
    if (isSame && movedSidecars.length === 0)
        return { how: 'nothing' };
    const unknownDigests = withoutDigests(to, leaving, application);
    if (unknownDigests &&
        sameDefinition(to, leaving) &&
        !leaving.changedSettings &&
        !hasOtherDigest(pulled, to.images)) {
        return { how: 'impossible', why: 'A redeploy would pull the same tag again.', unknownDigests };
    }
    if (!to.revision)
        return { how: 'redeploy', unknownDigests };
    // A new deployment resolves tags again, so each image is pinned unless its tag is known to point to the old digest.
    const earlier = pinsOf(to.revision.definition);
    const wasPinned = ({ name }) => earlier.some(({ container }) => container === name);
    const isPinned = (one) => movedSidecars.includes(one) || wasPinned(one) || isStockServer(one);
    const pins = [...application, ...sidecars.filter(isPinned)]
        .filter(mayHaveMoved)
        .flatMap(({ name: container = '', image = '' }) => {
        const digest = digestOf(to, container);
        const rejected = [
            ...earlier.flatMap((pin) => (pin.container === container ? pin.rejected : [])),
            ...[...to.rejected, ...pulled.images].flatMap((other) => other.container === container ? other.digest : []),
        ];
        const others = rejected.filter((other) => other !== digest);
        // If the rejected build never ran, it is what the tag points to now. Without a digest, no later push could lift the pin.
        const now = tags.now.flatMap((one) => one.container === container && one.digest !== digest ? one.digest : []);
        const known = others.length > 0 ? others : now;
        // Where the version that is undone ran the same build, none is rejected, and the next deploy may drop the pin.
        const temporary = known.length === 0 && !wasPinned({ name: container }) && digestOf(pulled, container) === digest;
        return digest ? [{ container, image, digest, rejected: known, temporary }] : [];
    });
    const wanted = withPins(to.revision.definition, pins);
    const asItIs = to.revision.active && equivalent(wanted, markCopy(to.revision.definition, undefined));
    return {
        how: 'redeploy',
        copy: asItIs ? undefined : markCopy(wanted, originOfVersion(to)),
        unknownDigests,
    };
}
/** Restores the rest of a version where only a helper's old build is gone. The helper runs what its tag points to now. */
function withoutDeleted(to, leaving, tags, service) {
    const { now, deleted, expired } = tags;
    const isExpired = ({ container }) => expired.includes(container);
    const rest = { ...to, native: false, images: mergeImages(now.filter(isExpired), to.images) };
    const isWorthIt = expired.length === deleted.length && !applicationImages(to, service).every(isExpired);
    const way = isWorthIt && planRestore(rest, leaving, { now, deleted: [], expired: [] }, service);
    return way && way.how === 'redeploy'
        ? { ...way, expired }
        : { how: 'impossible', why: `ECR no longer has ${(0,common_words/* series */.Ul)(deleted)}.` };
}
function namesOf(containers) {
    return containers.length > 0 ? containers.map(({ name }) => name ?? '') : undefined;
}
/** The application containers whose old image may not be the one that comes back. Empty if not even their names are known. */
function withoutDigests(to, leaving, application) {
    const left = leaving.revision && unpinned(leaving).containerDefinitions;
    // Without the old definition nothing can be pinned, and the new one is the best guess at how images are named.
    if (!to.revision)
        return left ? namesOf(left.filter(({ image }) => (0,common_names/* hasMovingTag */.hx)(image))) : [];
    // If the release kept every image name, any tag but a commit may have moved. Otherwise only the names that it changed matter.
    const isIn = (containers, { image }) => containers?.some((other) => other.image === image);
    const namedAnother = left?.some((container) => !isIn(unpinned(to).containerDefinitions, container));
    const inDoubt = (one) => namedAnother ? (0,common_names/* hasMovingTag */.hx)(one.image) && !isIn(left, one) : !(0,common_names/* commitOf */.D3)(one.image ?? '');
    return namesOf(application.filter((one) => byTag(one) && !digestOf(to, one.name) && inDoubt(one)));
}

;// CONCATENATED MODULE: ./src/release/plan/previous.ts

















/**
 * Where "revision: previous" leads each of these services. A shared one takes back one release, and so only the
 * services which that changed.
 */
function choosePreviousOf(session, request, asking) {
    const releases = new Releases(asking);
    const last = releaseOfCurrent(releases);
    const isShared = (name) => !(0,model_request/* requestFor */.pU)(request, name).own.includes('revision');
    // A release-id has said which services are meant.
    const maybe = last.maybe.filter((one) => !request.deploymentIds && [...one.keys()].some(isShared));
    const why = whyUnsure({ ...last, maybe });
    if (why) {
        const isLast = ({ history }) => history.steps.findLast(changesVersion)?.version === history.current;
        throw question(why, [
            ...(asking.every(isLast) ? choicesToUndo(session, releases, last) : []),
            `To take back only ${describeRelease(last.release, releases.now)}, set "service: ${[...last.release.keys()].join()}".`,
            'To take back several services, give each its own "revision: previous" in "per-service".',
        ]);
    }
    const release = request.deploymentIds ? releases.inOrder(last.release, ...last.maybe) : last.release;
    const choices = asking.map((one) => {
        const { history } = one;
        const stays = isShared(releases_nameOf(history)) && release.size > 0 && !release.has(releases_nameOf(history));
        return {
            ...one,
            choice: stays ? UNCHANGED_BY_RELEASE : choosePrevious(history, versionBefore(history, history.current)),
        };
    });
    return followOthers(choices, release, releases);
}
/** For a deploy, or a one-off task. It is the version that a rollback would return to, with the same images. */
async function resolvePrevious(session, request, all) {
    const asking = await Promise.all(all
        .filter(({ service }) => (0,model_request/* requestFor */.pU)(request, service.serviceName).revision === 'previous')
        .map(async (on) => ({
        name: on.service.serviceName ?? '',
        history: await readHistory(session, on, TO_GO_BACK),
    })));
    const choices = choosePreviousOf(session, request, sharingMovedTags(asking));
    const anyGoesBack = choices.some(({ choice }) => choice.action === 'rollback');
    warnOfSplit(session, choices);
    const entries = choices.map(async ({ name, history, choice }) => {
        if (choice.action === 'rollback')
            return [name, await asPrevious(session, history, choice.to)];
        if (choice.action === 'refuse' || (choice.action === 'nowhere' && !anyGoesBack)) {
            throw new model_errors/* Refusal */.P_(`revision: "${name}" has no previous version: ${choice.explanation} Name the revision by its number instead.`);
        }
        session.note('warning', `"revision: previous" leaves ${name} on its version: ${choice.explanation}`);
        return [name, { revision: 'running' }];
    });
    return new Map(await (0,model_errors/* allOrRefuse */.XF)(entries));
}
/** For a service that stays on an image which the run takes off another, as when it got that image days earlier. */
function warnOfSplit(session, choices) {
    const moves = choices.map(({ history, choice }) => {
        const imagesOf = (version) => version ? applicationImages(version, history.service) : [];
        const after = imagesOf(choice.action === 'rollback' ? choice.to : history.current);
        const takenOff = imagesOf(history.current).filter((image) => after.every((other) => sameImage(image, other) === false));
        return { name: releases_nameOf(history), after, takenOff };
    });
    for (const { name, after } of moves) {
        for (const kept of after) {
            const others = moves.filter(({ takenOff }) => shareAny(takenOff, [kept])).map((move) => move.name);
            if (others.length === 0)
                continue;
            session.note('warning', `${name} stays on ${kept.image}, the image that this run takes off ${(0,common_words/* series */.Ul)(others)}.`);
        }
    }
}
async function asPrevious(session, history, version) {
    const { service, current = version } = history;
    const to = await withDefinition(session, restorePoint(history, version));
    const tags = await readTags(session, to, current.images);
    // A deploy's role may not be allowed to register, so an image is pinned only where its tag is known to have moved.
    const now = mergeImages(tags.now, to.images.filter(({ image }) => !(0,common_names/* parseImage */.zZ)(image).digest));
    const isUnsure = applicationImages(to, service).some(({ container, canMove }) => canMove && !tags.now.some((known) => known.container === container));
    // Deleted images are left to the image check, which names them.
    const restore = planRestore(to, { ...current, stoppable: false, changedSettings: true }, { now, deleted: [], expired: [] }, service);
    if (restore.unknownDigests ?? (isUnsure && pinsOf(to.revision?.definition).length === 0)) {
        session.note('warning', `"revision: previous" deploys ${(0,common_names/* shortName */.EU)(to.revisionArn)} by its tags, which may not bring back the image that it ran. "operation: rollback" pins it, where its digest is on record.`);
    }
    const copy = restore.how === 'redeploy' ? restore.copy : undefined;
    return { revision: to.revisionArn, copy, furtherBack: furtherBack(history, version) };
}

;// CONCATENATED MODULE: ./src/release/plan/service-plan.ts









/** What the run would do to one service. `known` holds the parts that need not be worked out again. */
async function planService(session, shared, { service: described, controller }, known) {
    const request = (0,model_request/* requestFor */.pU)(shared, described.serviceName);
    const service = await completed(session, request, described);
    const named = { ...(await controller.planner.settings()), ...resolveSettings(request.settings, service) };
    const mayRollBack = request.rollbackOn.length > 0;
    const changedSettings = onlyChanged(service, named);
    refuseOtherController(service, changedSettings);
    const runningArn = (0,model_service/* revisionOf */.DT)(service);
    const choosing = Promise.resolve(known.target ?? resolveTarget(session, request, { service, controller }, known.previous));
    const [target, { before, restoreTo, neverRan }, running, fromController] = await Promise.all([
        choosing,
        known.start ?? // Without "rollback-on", the version that runs is only shown.
            readStartingPoint(mayRollBack ? session : session.hurried, { service, controller }, mayRollBack, choosing),
        runningArn ? session.revision(runningArn) : undefined,
        controller.planner.plan(session, service, named),
    ]);
    const newRevision = !target.keepsRunning &&
        (!target.revision || ![runningArn, (0,common_names/* shortName */.EU)(runningArn)].includes(target.revision));
    const sides = { service, target, before, running: running?.value?.definition };
    const definitionChanges = failsOverAnother(sides)
        ? changesSinceServing(session, request, sides)
        : newRevision
            ? changesFrom(sides.running, target)
            : [];
    // ECS refuses a change of capacity that is not forced.
    const force = request.force || 'capacityProviderStrategy' in changedSettings;
    // Unforced, a setting that is sent again unchanged could start a deployment, or be refused because it starts none.
    const settings = force ? named : changedSettings;
    return {
        ...fromController,
        name: service.serviceName ?? '',
        action: 'deploy',
        mayRollBack,
        controller,
        wait: request.wait,
        ...sides,
        restoreTo,
        neverRan,
        furtherBack: known.previous?.furtherBack ?? known.furtherBack,
        definitionChanges,
        settings,
        settingChanges: settingChanges(service, settings),
        namesCount: 'desiredCount' in named,
        changed: definitionChanges?.length !== 0 || !isEmpty(changedSettings),
        force,
        startsDeployment: force || newRevision || !isEmpty(redeploySettings(changedSettings)),
    };
}
function changesFrom(from, { definition }) {
    return from && definition && diff(from, definition);
}
/** Whether the run edits or replaces a revision whose deployment is failing while another revision serves. */
function failsOverAnother({ service, target, before }) {
    if (target.keepsRunning || before?.revisionArn === (0,model_service/* revisionOf */.DT)(service))
        return false;
    const { rolloutState, failedTasks = 0 } = (0,model_service/* primaryOf */.Os)(service) ?? {};
    return (rolloutState === 'FAILED' || (rolloutState === 'IN_PROGRESS' && failedTasks >= breakerThreshold(service)));
}
/** Compares with the revision that serves. Users do not have the failed one, so showing only the edit would hide most of the change. */
function changesSinceServing(session, request, { service, target, before }) {
    const startsFromRunning = request.revision === 'running' && request.file?.containersOnly !== false;
    if (startsFromRunning && target.revision !== before?.revisionArn) {
        session.note('warning', `${service.serviceName ?? ''}: this edit starts from ${(0,common_names/* shortName */.EU)((0,model_service/* revisionOf */.DT)(service))}, whose deployment has failed, and so deploys its changes again. The plan compares with ${(0,common_names/* shortName */.EU)(before?.revisionArn) || 'nothing'}, which serves. To start from that, set "revision: previous".`);
    }
    return changesFrom(before?.revision?.definition, target);
}
/** Adds the settings that only the service revision shows, if the run names one. */
async function completed(session, { settings }, service) {
    const id = (0,model_service/* primaryOf */.Os)(service)?.id;
    if (!id || !needsServiceRevision(settings))
        return service;
    const { value } = await session.ask((aws) => aws.serviceRevision((0,model_service/* serviceRevisionArn */.uY)(service, id)));
    return value ? withRevisionSettings(service, value) : service;
}
function refuseOtherController(service, changed) {
    const name = service.serviceName ?? '';
    if (changed.deploymentController && changed.deploymentController.type !== (0,model_service/* controllerOf */.Oo)(service)) {
        throw new model_errors/* Refusal */.P_(`service-overrides: a rollout cannot be followed across a change of deploymentController. Change that of "${name}" on its own first.`);
    }
}

// EXTERNAL MODULE: ./node_modules/shlex/shlex.js
var shlex = __webpack_require__(5637);
;// CONCATENATED MODULE: ./src/release/one-off-task/entry-point.ts


const SHELL = /(^|\/)(a|ba|da|k|z)?sh$/;
const SCRIPT_FLAG = /^-[a-zA-Z]*c[a-zA-Z]*$/;
const FIRST_ARGUMENT = /\$\{?0/;
const FURTHER_ARGUMENTS = /\$\{?[@*1-9]/;
/**
 * The command to send, so that all of it runs. ECS puts a command after the entry point, and "sh -c" takes one item
 * as its script. The items after that are only the script's $0, $1 and so on.
 */
function commandAfterEntryPoint(input, words, { name = '', entryPoint = [] } = {}) {
    const shell = entryPoint.findIndex((item) => SHELL.test(item));
    const options = shell < 0 ? [] : entryPoint.slice(shell + 1);
    // Options end at the first item that is neither one nor the value of "-o".
    const end = options.findIndex((item, index) => !/^[-+]/.test(item) && !/^[-+]\w*o$/.test(options[index - 1] ?? ''));
    if (!options.slice(0, end < 0 ? undefined : end).some((item) => SCRIPT_FLAG.test(item)))
        return words;
    const [script, ...parameters] = end < 0 ? [] : options.slice(end);
    if (script === undefined) {
        const isScript = words.length === 1 || FURTHER_ARGUMENTS.test(words[0] ?? '');
        return isScript ? words : [(0,shlex/* join */.fj)(words)];
    }
    const firstIsLost = parameters.length === 0 && !FIRST_ARGUMENT.test(script);
    const restIsLost = !FURTHER_ARGUMENTS.test(script) || parameters.length + words.length < 2;
    if (restIsLost && (firstIsLost || parameters.length > 0)) {
        throw new model_errors/* Refusal */.P_(`${input}: the entryPoint of container "${name}" holds a shell script that would ignore this command. ` +
            'Move that script to the container\'s "command", or give the task a definition without it in "run-task-definition".');
    }
    return words;
}

;// CONCATENATED MODULE: ./src/release/one-off-task/plan.ts








const LONGEST_OVERRIDES = 8192;
function planTask(task, { timeoutMs }, target, source) {
    const { command, given } = task;
    const settings = source ? settingsAfter(source.service, source.settings) : {};
    const container = chooseContainer(task, target, source?.service);
    const containerOverrides = withCommand(given.overrides?.containerOverrides ?? [], container, command?.words).map((override) => {
        const input = command && override.name === container ? 'run-task-command' : 'run-task-container-overrides';
        const declared = target.definition?.containerDefinitions?.find(({ name }) => name === override.name);
        return override.command
            ? { ...override, command: commandAfterEntryPoint(input, override.command, declared) }
            : override;
    });
    const overrides = (0,fields/* withoutUndefined */.r$)({
        ...given.overrides,
        containerOverrides: containerOverrides.length > 0 ? containerOverrides : undefined,
    });
    if (JSON.stringify(overrides).length > LONGEST_OVERRIDES) {
        throw new model_errors/* Refusal */.P_(`run-task-container-overrides: with "run-task-command" and "run-task-overrides", this is over the ${LONGEST_OVERRIDES} characters that ECS takes. Shorten them.`);
    }
    const ownCapacity = task.onClusterDefault || Boolean(given.launchType ?? given.capacityProviderStrategy);
    const onFargate = ownCapacity
        ? (0,model_service/* isOnFargate */.c)({ launchType: given.launchType }, given)
        : source && (0,model_service/* isOnFargate */.c)(source.service, settings);
    const request = (0,fields/* withoutUndefined */.r$)({
        ...(ownCapacity ? {} : inheritedCapacity(source?.service, settings)),
        volumeConfigurations: inheritedVolumes(target, settings),
        ...given,
        platformVersion: onFargate ? settings.platformVersion : undefined,
        networkConfiguration: networkOf(task, target, settings),
        overrides: Object.keys(overrides).length > 0 ? overrides : undefined,
    });
    return {
        target,
        ownTarget: task.own !== undefined,
        container,
        command,
        request,
        wait: { enabled: task.wait, timeoutMs },
    };
}
/** Never Fargate Spot, which can interrupt a migration half way. */
function inheritedCapacity(service, { capacityProviderStrategy = [] }) {
    const onSpot = capacityProviderStrategy.some(({ capacityProvider }) => capacityProvider === 'FARGATE_SPOT');
    if (!service || onSpot)
        return { launchType: 'FARGATE' };
    return capacityProviderStrategy.length > 0
        ? { capacityProviderStrategy }
        : { launchType: service.launchType };
}
/** RunTask refuses a definition whose volume is configured at launch, unless it is given the settings. */
function inheritedVolumes({ definition }, { volumeConfigurations = [] }) {
    const volumes = volumeConfigurations
        .filter(({ name }) => !definition ||
        definition.volumes?.some((volume) => volume.name === name && volume.configuredAtLaunch))
        .map(({ name, managedEBSVolume: volume }) => {
        // A task has no service to take tags from.
        const tagSpecifications = volume?.tagSpecifications?.map((tags) => tags.propagateTags === 'SERVICE' ? { ...tags, propagateTags: undefined } : tags);
        return { name, managedEBSVolume: volume && (0,fields/* withoutUndefined */.r$)({ ...volume, tagSpecifications }) };
    });
    return volumes.length > 0 ? volumes : undefined;
}
/** The one container that runs the command, and whose exit code decides. */
function chooseContainer({ command, container, given, wait }, { definition, editedContainers }, service) {
    const overrides = given.overrides?.containerOverrides ?? [];
    const overridden = overrides.map(({ name }) => name ?? '');
    const all = definition ? containerNames(definition) : [];
    const unknown = definition ? overridden.filter((name) => !all.includes(name)) : [];
    if (unknown.length > 0) {
        throw new model_errors/* Refusal */.P_(`run-task-container-overrides: there is no container ${(0,common_words/* quoted */.TL)(unknown, 'or')}. Choose from ${(0,common_words/* quoted */.TL)(all)}.`);
    }
    if (container && definition && !all.includes(container)) {
        throw new model_errors/* Refusal */.P_(`run-task-container: there is no container "${container}". Choose from ${(0,common_words/* quoted */.TL)(all)}.`);
    }
    if (container)
        return container;
    const withOwnCommand = overrides.filter((override) => override.command).map(({ name }) => name ?? '');
    const main = all.filter((name) => !isSidecar(name, definition, service));
    // Nothing is judged where nothing is waited for, so any container will do.
    const candidates = command
        ? [editedContainers, main, overridden]
        : [withOwnCommand, editedContainers, overridden, main, wait ? [] : all.slice(0, 1)];
    const [chosen] = candidates.find((names) => new Set(names).size === 1) ?? [];
    if (chosen)
        return chosen;
    const choices = definition
        ? `Choose one of ${(0,common_words/* quoted */.TL)(all)}.`
        : 'The task definition could not be read (ecs:DescribeTaskDefinition).';
    throw new model_errors/* Refusal */.P_(`run-task-container: name the one container that does the one-off task's work. ${choices}`);
}
function withCommand(overrides, name, command) {
    if (!command)
        return overrides;
    const existing = overrides.find((override) => override.name === name);
    if (existing?.command) {
        throw new model_errors/* Refusal */.P_(`run-task-command: "run-task-container-overrides" also gives container "${name}" a command. Keep one.`);
    }
    return [...overrides.filter((override) => override !== existing), { ...existing, name, command }];
}
function networkOf({ network }, { definition }, settings) {
    const merged = { subnets: undefined, ...settings.networkConfiguration?.awsvpcConfiguration, ...network };
    if (definition && definition.networkMode !== 'awsvpc') {
        if (!network.subnets && !network.securityGroups)
            return undefined;
        throw new model_errors/* Refusal */.P_('run-task-subnets: ECS takes subnets and security groups only for networkMode awsvpc. Leave them out.');
    }
    if (merged.subnets?.length)
        return { awsvpcConfiguration: merged };
    if (!definition)
        return undefined;
    throw new model_errors/* Refusal */.P_('run-task-subnets: a task with networkMode awsvpc needs subnets, and there is no service to take them from. List them.');
}

;// CONCATENATED MODULE: ./src/release/plan/task-definition.ts








/** `borrowed` is the first service's new definition. The task runs that, unless it has one of its own. */
async function planOneOffTask(session, request, borrowed, source) {
    const { task, wait } = request;
    const target = task?.own ? await ownTarget(session, request, task.own, borrowed) : borrowed;
    return task && target && planTask(task, wait, target, source);
}
/** "image" applies to containers that are on its repository already. In a deploy, the other edits are the services'. */
async function ownTarget(session, request, { file, revision }, lender) {
    const input = 'run-task-definition';
    if (file?.containersOnly) {
        throw new model_errors/* Refusal */.P_(`${input}: ${file.path} is a bare list of containers. Put it under "containerDefinitions", and add "family".`);
    }
    const found = file ? undefined : await findRevision(session, revision);
    if (found && !found.value && !found.error) {
        throw new model_errors/* Refusal */.P_(`${input}: there is no file ${revision}, and ECS has no such task definition in ${session.region}. Check the name.`);
    }
    const own = file?.fields ?? found?.value?.definition;
    if (!own && (0,model_request/* namesImage */.Gc)(request.edits)) {
        throw new model_errors/* Refusal */.P_(`${input}: to apply "image" to it, the run must read it first. ${found?.error?.message ?? ''}`);
    }
    const images = imagesOfRun(request.edits, lender, own);
    const unfilled = (uri = '') => file?.unfilled.some(({ key, value }) => key === 'image' && value === uri);
    const pairs = (own?.containerDefinitions ?? []).flatMap(({ name = '', image }) => {
        // A placeholder stands for the new image, if there is only one.
        const uri = (!image || unfilled(image)) && images.length === 1 ? images[0] : undefined;
        const chosen = images.find((other) => (0,common_names/* repositoryOf */._M)(other) === (0,common_names/* repositoryOf */._M)(image)) ?? uri;
        return chosen ? [[name, chosen]] : [];
    });
    if (images.length > 0 && pairs.length === 0) {
        session.note('warning', `"${request.edits.imageTag ? 'image-tag' : 'image'}" reaches no container of the one-off task, since none in "${input}" is on its repository.`);
    }
    const others = { ...request.edits, image: undefined, imageTag: undefined, imagesByContainer: new Map() };
    const alone = request.operation === 'run-task';
    if (!alone && !lender && (0,model_request/* hasEdits */.sF)(others)) {
        session.note('warning', `In a deploy, only the image applies to "${input}", and there is no service for the other changes. To apply them to the task, set "operation: run-task".`);
    }
    const edits = { ...(alone ? others : model_request/* NO_EDITS */.qG), imagesByContainer: new Map(pairs) };
    return resolveTarget(session, { ...request, file, revision, edits });
}
/** The images that the run names, as URIs. A tag, or "running", means what it came to for the service. */
function imagesOfRun(edits, lender, own) {
    if (!(0,model_request/* needsRunning */.Pl)(edits))
        return [...new Set((0,model_request/* imageEntries */.Io)(edits))];
    if (!lender)
        return own ? [...new Set(reachOf(own, edits, {}).images.values())] : [];
    const containers = lender.definition?.containerDefinitions ?? [];
    return distinctImages(containers.filter(({ name = '' }) => lender.images?.has(name)));
}

;// CONCATENATED MODULE: ./src/release/plan/plan.ts





















/** Works out everything that the run would do, shows it, and refuses if a check fails. */
async function planDeploy(session, request) {
    const plan = await session.timeline.during({ label: 'plan' }, async () => {
        const found = await findServices(session, request);
        const edited = found.length > 1 ? forSeveral(request) : request;
        const controlled = found.map((service) => ({
            service,
            controller: controllerFor(session.cluster, service, request),
        }));
        const previous = await resolvePrevious(session, request, controlled);
        const planning = controlled.map((on) => planService(session, edited, on, { previous: previous.get(releases_nameOf(on)) }));
        const services = keepWhatWasSet(await (0,model_errors/* allOrRefuse */.XF)(planning));
        const [first] = services;
        const alone = first || (request.task?.own && !request.file && request.revision === 'running')
            ? []
            : [await resolveTarget(session, request)];
        const main = [...services.map(({ target }) => target), ...alone];
        const source = first && { service: first.service, settings: first.settings };
        // The one-off task belongs to the whole release, so it gets the shared time limit and not the first service's.
        const ofTask = { ...(0,model_request/* requestFor */.pU)(request, first?.name), wait: request.wait };
        const task = await planOneOffTask(session, ofTask, main[0], source);
        const targets = task?.ownTarget ? [...main, task.target] : main;
        await refuseUnusedInputs(request, services, targets);
        warnOfSurprises(session, request, services, main);
        const schedules = await planSchedules(session, request, { services, targets });
        const checked = await preflight(session, request, { services, targets, task }, schedules);
        const deploying = services.filter(({ startsDeployment }) => startsDeployment);
        await Promise.all([
            warnOfPastVersions(session.hurried, request, deploying, checked.digests),
            ...deploying.map((service) => warnIfNoWayBack(session.hurried, service)),
        ]);
        return { services, targets, task, schedules, ...checked };
    });
    return showPlan(session, request, plan);
}
/** For "operation: run-task", where the service only lends its definition, network and capacity. */
async function planTaskAlone(session, shared) {
    const [service] = await findServices(session, shared);
    const request = { ...(0,model_request/* requestFor */.pU)(shared, service?.serviceName), force: false };
    const on = service && { service, controller: controllerFor(session.cluster, service, request) };
    const previous = (await resolvePrevious(session, request, on ? [on] : [])).get(service?.serviceName ?? '');
    // A task with a definition of its own needs the service's only to work out a tag, or "running".
    const lends = !request.task?.own || (on && (0,model_request/* needsRunning */.Pl)(request.edits));
    const edits = request.task?.own
        ? { ...(0,model_request/* onlyImages */.PT)(request.edits), containerNames: request.edits.containerNames }
        : request.edits;
    const borrowed = lends ? await resolveTarget(session, { ...request, edits }, on, previous) : undefined;
    const task = await planOneOffTask(session, request, borrowed, service && { service, settings: {} });
    const targets = task ? [task.target] : [];
    await refuseUnusedInputs(request, [], targets);
    warnOfSurprises(session, request, [], []);
    const checked = await preflight(session, request, { services: [], targets, task });
    await warnOfPastVersions(session.hurried, request, on && task ? [{ ...on, target: task.target }] : [], checked.digests);
    return showPlan(session, request, { services: [], targets, task, ...checked });
}
/** Shows the plan, and refuses if a check has failed or another plan was expected. */
function showPlan(session, request, { digests = new Map(), checks = [], schedules = [], ...parts }) {
    const { operation, revision, expectedPlan } = request;
    const deploysHead = (operation === 'deploy' || operation === 'run-task') && !/^(previous|\d+)$/.test(revision);
    const where = { region: session.region, cluster: (0,common_names/* shortName */.EU)(session.cluster) };
    const made = { ...parts, ...where, checks, schedules, digests, operation, deploysHead };
    const plan = { ...made, id: planId(made, request) };
    session.shown.plan = plan;
    session.emit({ type: 'plan', plan });
    enforceChecks(session, checks);
    const mismatch = expectedPlan && whyNotExpected(plan.id, expectedPlan);
    if (mismatch) {
        throw new model_errors/* Refusal */.P_(`expect-plan: this run's plan is ${plan.id}, not ${expectedPlan}. ${mismatch} Review this plan, and run again with its id.`);
    }
    return plan;
}
function enforceChecks(session, checks) {
    const describe = (status) => [
        ...(0,fields/* groupBy */.$z)(checks.filter((check) => check.status === status), ({ message }) => message ?? ''),
    ].map(([message, same]) => {
        const services = [...new Set(same.flatMap(({ service }) => service ?? []))];
        const text = services.length > 0 ? `${(0,common_words/* series */.Ul)(services)}: ${message}` : message;
        return status === 'failed'
            ? `${text} (If this check is wrong, set "skip-checks: ${same[0].name}".)`
            : text;
    });
    for (const warning of describe('warned'))
        session.note('warning', warning);
    const problems = describe('failed');
    if (problems.length > 0)
        throw new model_errors/* Refusal */.P_(...problems);
}
async function warnIfNoWayBack(session, { name, mayRollBack, restoreTo }) {
    const { deleted } = mayRollBack && restoreTo ? await readTags(session, restoreTo, []) : { deleted: [] };
    if (deleted.length === 0)
        return;
    session.note('warning', `${name}: ECR no longer has ${(0,common_words/* series */.Ul)(deleted)}, so "rollback-on" cannot start new tasks of the version that runs now.`);
}
function forSeveral(request) {
    const mark = (inputs) => ({
        ...inputs,
        edits: { ...inputs.edits, existingContainersOnly: true },
    });
    const perService = [...request.perService].map(([name, inputs]) => [name, inputs.own.includes('task-definition-overrides') ? inputs : mark(inputs)]);
    return { ...mark(request), perService: new Map(perService) };
}
/** A shared input must have an effect on some service, and a service's own input on that service. */
async function refuseUnusedInputs(request, services, targets) {
    const unmatched = (edits, among) => among.every(({ definition }) => definition)
        ? unmatchedContainers(edits, among.flatMap(({ definition }) => definition ?? []))
        : [];
    const problems = [
        ...unmatched(request.edits, targets),
        ...(await misusedCodeDeployInputs(request, services)),
    ];
    for (const { name, target } of services) {
        const { edits, own } = (0,model_request/* requestFor */.pU)(request, name);
        const imagesByContainer = new Map([...edits.imagesByContainer].filter(([container]) => !request.edits.imagesByContainer.has(container)));
        const containerNames = own.includes('container-name') ? edits.containerNames : [];
        const found = unmatched({ ...edits, imagesByContainer, containerNames, overrides: undefined }, [target]);
        problems.push(...found.map((problem) => `per-service: ${name}: ${problem}`));
    }
    if (problems.length > 0)
        throw new model_errors/* Refusal */.P_(...problems);
}

;// CONCATENATED MODULE: ./src/release/plan/existing.ts











/** A record appears about 1.6 s after an update. The service itself can lag for longer, and AWS gives no bound. */
const existing_RECORD_LAG_MS = 2500;
const CONFIRM_WITHOUT_RECORDS_MS = 10_000;
const LONGEST_LAG_MS = 30_000;
async function findExisting(session, request, readingFor) {
    const services = await findServices(session, request);
    const found = await (0,model_errors/* allOrRefuse */.XF)(services.map(async (first) => {
        const name = first.serviceName ?? '';
        const id = request.deploymentIds?.get(name);
        const controller = controllerFor(session.cluster, first, request);
        const reading = await readingFor(first);
        const { service, recorded } = await upToDate(session, { service: first, controller }, reading.depth, id);
        const finds = (history) => (!id || history.steps.some(({ deployment }) => deployment.id === id)) &&
            reading.finds?.(history) !== false;
        const history = await readHistory(session, { service, controller }, { ...reading, recorded, finds });
        return { name, service, controller, history };
    }));
    return (0,model_errors/* allOrRefuse */.XF)(sharingMovedTags(found).map((one) => withStep(one, request.deploymentIds?.get(one.name))));
}
function withStep(found, id) {
    const { name, history: { steps, incomplete }, } = found;
    const step = id ? steps.find(({ deployment }) => deployment.id === id) : steps.at(-1);
    const problem = id
        ? `release-id: "${name}" has no deployment ${id} that can be found. ${incomplete ?? 'Check the account, or use "service" instead.'}`
        : `service: "${name}" has no deployment that can be found. ${incomplete ?? ''}`;
    return step ? Promise.resolve({ ...found, step }) : Promise.reject(new model_errors/* Refusal */.P_(problem));
}
/** A step that runs just after an update can read the state before it, and would then act on the wrong deployment. */
async function upToDate(session, { service: first, controller: { observer } }, depth, id) {
    let service = first;
    let recorded;
    const newestOf = (seen) => Math.max(...(0,model_service/* taskGroupsOf */.jb)(seen).map(({ createdAt, updatedAt }) => Number(updatedAt ?? createdAt)));
    const result = await poll(session, { intervalMs: existing_RECORD_LAG_MS, timeoutMs: LONGEST_LAG_MS }, async ({ read, patient }, waitedMs) => {
        const fresh = await read.service(first.serviceName ?? '');
        if (fresh && newestOf(fresh) >= newestOf(service))
            service = fresh;
        recorded = await observer.deployments(patient, service, depth);
        const { deployments, incomplete } = recorded;
        const newest = deployments.at(-1);
        if (!newest || (id && !deployments.some((past) => past.id === id))) {
            return waitedMs >= CONFIRM_WITHOUT_RECORDS_MS * 1.5 ? { done: true } : undefined;
        }
        const lagging = (0,model_service/* primaryOf */.Os)(service) &&
            !(0,model_history/* isBackedOut */.JA)(newest) &&
            !service.deployments?.some((entry) => entry.id === newest.id);
        const isConfirmed = waitedMs >= (incomplete ? CONFIRM_WITHOUT_RECORDS_MS : existing_RECORD_LAG_MS);
        return !lagging && isConfirmed ? { done: true } : undefined;
    });
    if (result.state === 'cancelled')
        throw new model_errors/* Cancelled */.cJ();
    return { service, recorded };
}
async function toFollow(session, { service, controller }, { steps }, { deployment }) {
    const { id, startedAt, revisionArn } = deployment;
    const current = await controller.observer.current(session, service);
    if (current?.ref.id === id && current.ref.kind === 'restored')
        return current;
    const earlierIds = steps.flatMap(({ deployment: other }) => other.startedAt < startedAt || (0,model_history/* isBackedOut */.JA)(other) ? other.id : []);
    return {
        ref: { kind: 'deploying', id, since: new Date(startedAt), earlierIds },
        service,
        revision: revisionArn,
    };
}
/** What is common to the plans of all operations but a deploy. It changes nothing. */
async function unchanged(session, request, { name, service, controller, history }) {
    const before = history.current;
    const running = (await session.revision((0,model_service/* revisionOf */.DT)(service) ?? '')).value?.definition;
    return {
        ...(await controller.planner.plan(session, service, {})),
        ...{
            name,
            service,
            controller,
            before,
            running,
            settings: {},
            settingChanges: [],
            definitionChanges: [],
        },
        ...{ changed: false, startsDeployment: false, mayRollBack: false },
        wait: (0,model_request/* requestFor */.pU)(request, name).wait,
        target: { revision: (0,model_service/* revisionOf */.DT)(service), definition: running, keepsRunning: true, editedContainers: [] },
    };
}
async function planToStay(session, request, one, explanation) {
    return { ...(await unchanged(session, request, one)), action: 'stay', explanation };
}
/** Once someone else has deployed another version to any service of a release, none is touched. Undefined if nobody has. */
async function planSuperseded(session, request, existing, by) {
    if (!existing.some(by))
        return undefined;
    const services = existing.map(async (one) => {
        const later = by(one)?.deployment;
        const supersededBy = later && `deployment ${later.id} of ${(0,common_names/* shortName */.EU)(later.revisionArn) || 'another revision'}`;
        const explanation = supersededBy
            ? `someone has since started ${supersededBy}.`
            : 'another service of the release has been deployed since.';
        return { ...(await planToStay(session, request, one, explanation)), supersededBy };
    });
    return showPlan(session, request, withTargets(await (0,model_errors/* allOrRefuse */.XF)(services)));
}
function withTargets(services) {
    return { services, targets: services.map(({ target }) => target) };
}

;// CONCATENATED MODULE: ./src/release/plan/plan-wait.ts












/** For "wait" and "continue". */
async function planWait(session, request) {
    const reading = request.rollbackOn.length > 0 ? TO_GO_BACK : { depth: 'recent' };
    const existing = await findExisting(session, request, () => reading);
    const superseded = await planSuperseded(session, request, existing, plan_wait_replacedBy);
    if (superseded)
        return superseded;
    const steps = new Set(existing.map(({ step }) => step));
    const newest = newestOf([...steps]);
    const release = newest && new Releases(existing).around(newest, (step) => steps.has(step));
    const services = keepWhatWasSet(await (0,model_errors/* allOrRefuse */.XF)(existing.map((one) => planOne(session, request, one, release?.has(one.name) ?? false))));
    const schedules = await planSchedules(session, request, withTargets(services));
    return showPlan(session, request, { ...withTargets(services), schedules });
}
/** The step that has put another version in place. A deployment that was rolled back is reported as failed, and not as replaced. */
function plan_wait_replacedBy({ history: { steps, current }, step }) {
    return step.version === current || (0,model_history/* isBackedOut */.JA)(step.deployment)
        ? undefined
        : steps.findLast(({ version }) => version === current);
}
async function planOne(session, request, one, inNewestRelease) {
    const { operation, rollbackOn, deploymentIds } = request;
    const { name, service, history, step } = one;
    const { deployment } = step;
    const ageMs = session.clock.now() - (deployment.endedAt ?? deployment.startedAt);
    const endedOverADayAgo = !deploymentIds && !(0,model_history/* isUnfinished */.ui)(deployment) && ageMs > releases_DAY_MS;
    const hasFailed = (0,model_history/* isBackedOut */.JA)(deployment) || deployment.status === 'failed';
    if (endedOverADayAgo && hasFailed && history.live && (service.runningCount || !service.desiredCount)) {
        const serves = `${(0,common_names/* shortName */.EU)(history.live.revisionArn)} serves`;
        session.note('warning', `The last deployment of ${name} failed ${(0,common_words/* age */.KW)(ageMs)} ago, and ${serves}.`);
        return planToStay(session, request, one, `${serves}, and nothing has been deployed for ${(0,common_words/* age */.KW)(ageMs)}.`);
    }
    // If a restart or a change of settings replaced this deployment before it finished, the run waits for that one.
    const later = history.steps.slice(history.steps.indexOf(step) + 1);
    const latest = (0,model_history/* isBackedOut */.JA)(deployment)
        ? step
        : (later.findLast((other) => !(0,model_history/* isBackedOut */.JA)(other.deployment)) ?? step);
    if (deployment.status === 'completed' && latest.deployment.status !== 'completed') {
        return planToStay(session, request, one, 'its deployment has completed. A later one of the same version is no part of this release.');
    }
    const found = endedOverADayAgo && (0,model_history/* isBackedOut */.JA)(deployment)
        ? completedDeployment(service)
        : await toFollow(session, one, history, latest);
    const inRelease = deploymentIds !== undefined ||
        (inNewestRelease && !endedOverADayAgo) ||
        ((0,model_history/* isUnfinished */.ui)(deployment) && ageMs <= releases_DAY_MS);
    const isRollback = step.kind === 'rollback' || found.ref.kind === 'restored';
    // Undoing a rollback would deploy the version that was backed out of.
    const { before, ...wayBack } = await startingPointOf(session, one);
    const definition = latest.deployment.revision?.definition;
    return {
        ...(await unchanged(session, request, one)),
        ...{ found, definition, before, deployedSettings: latest.deployment.settings },
        action: operation === 'continue' ? 'continue' : 'follow',
        explanation: isRollback ? 'it is a rollback.' : undefined,
        target: { revision: found.revision, definition, keepsRunning: true, editedContainers: [] },
        ofEarlierRelease: !inRelease,
        ...(isRollback ? {} : wayBack),
        mayRollBack: rollbackOn.length > 0 && inRelease && !isRollback,
    };
}
/** What the service had before the deployment that the run is about. */
async function startingPointOf(session, { history, step }) {
    const { service, steps, now } = history;
    const earlier = steps.slice(0, steps.indexOf(step)).map(({ deployment }) => deployment);
    return withWayBack(session, startingPoint({ ...historyOf(service, earlier, now), steps }, step.version));
}

;// CONCATENATED MODULE: ./src/release/diagnosis/evidence.ts





function stopReason(task, container) {
    const reasons = new Set([task.stoppedReason, container?.reason].filter(Boolean));
    return [...reasons].join(': ') || NO_REASON;
}
/** Whether the container can have written a log. */
function evidence_hasRun(task, container) {
    if (neverStarted(container?.reason ?? ''))
        return false;
    return task.stopCode !== 'TaskFailedToStart' || container?.exitCode !== undefined;
}
function evidenceOf(task, container, definition) {
    const others = container ? essentialExits(task, definition).filter((other) => other !== container) : [];
    return {
        tasks: 1,
        taskId: (0,common_names/* shortName */.EU)(task.taskArn),
        otherExits: others.map(({ name = '', exitCode = 0 }) => ({ name, exitCode })),
        isUnproven: suspectsOf(task, container, definition).length > 1,
        container: container?.name,
        exitCode: container?.exitCode,
        reason: stopReason(task, container),
    };
}
/** One example of each way in which tasks failed, the commonest first. The earliest has the fullest log. */
function distinctFailures(tasks, definition, service) {
    const finished = tasks.some(hasStopDetails) ? tasks.filter(hasStopDetails) : tasks;
    const failures = finished.map((task) => ({ task, container: containerAtFault(task, definition, service) }));
    const groups = (0,fields/* groupBy */.$z)(failures, ({ task, container }) => {
        // Request ids, addresses and retry counts differ between otherwise identical failures.
        const wording = stopReason(task, container).replace(/[0-9a-f-]{8,}|\d+/g, '#');
        return `${container?.name ?? ''} ${task.stopCode === 'EssentialContainerExited' ? String(container?.exitCode) : ''} ${wording}`;
    });
    return [...groups.values()]
        .map((group) => ({ ...group[0], tasks: group.length }))
        .sort((a, b) => b.tasks - a.tasks);
}
/** Where a container's log is, or why that cannot be known. */
function logStreamOf(task, name, definition, region) {
    if (!definition)
        return { why: 'the task definition, which names the log group, could not be read' };
    const { logDriver, options = {} } = definition.containerDefinitions?.find((c) => c.name === name)?.logConfiguration ?? {};
    if (logDriver !== 'awslogs') {
        return { why: logDriver ? `it logs through ${logDriver}, not awslogs` : 'it has no logConfiguration' };
    }
    const prefix = options['awslogs-stream-prefix'];
    const stream = prefix
        ? `${prefix}/${name}/${(0,common_names/* shortName */.EU)(task.taskArn)}`
        : task.containers?.find((c) => c.name === name)?.runtimeId;
    const group = options['awslogs-group'];
    if (!group || !stream) {
        return { why: 'its logConfiguration names no awslogs-group or awslogs-stream-prefix' };
    }
    const named = options['awslogs-region'] ?? '';
    return { stream: { region: /^[a-z0-9-]+$/.test(named) ? named : region, group, stream } };
}

// EXTERNAL MODULE: external "node:querystring"
var external_node_querystring_ = __webpack_require__(1792);
;// CONCATENATED MODULE: ./src/release/diagnosis/log-secrets.ts



/** Hides secrets in a container's log. Other values stay, since a hidden host name would hide the cause. */
const HIDDEN = '***';
/** Shorter values, such as "true" or "60", would match by chance. They are still hidden after their names. */
const SHORTEST_VALUE = 5;
/** More than any output shows of one line. */
const LONGEST_LINE = 8000;
const URL_PASSWORD = /(:\/\/[^\s:/@"]*:)(?!\d+[/?])([^\s"]+)@/g;
/** A name and what parts it from a value, as in A=b, A: b and "A" => "b". An ARN has colons, and is passed over. */
const ASSIGNMENT = /\barn:\S+|(?<![\w.-])([\w.-]+)\\?["']?\]?\s*(?:=>|[=:])\s*/g;
const QUOTED = /^(\\?["']).*?(?:(?<!\\)\1|$)/;
const ONE_WORD = /^(?:(?:Bearer|Basic) )?\S+/;
const UP_TO_NEXT_NAME = /^.*?(?=\s+[\w.-]+=|$)/;
function suggestsSecret(name) {
    // The last part alone, so that "secrets.py:12" stays, and "KeyError: 'PORT'" is a cause and no variable.
    const last = name.slice(name.lastIndexOf('.') + 1);
    const words = last.replace(/([a-z])([A-Z])/g, '$1_$2').toLowerCase();
    return (/passw(or)?d|passphrase|secret|token(?!i)|credential|authorization|(api|access|private)key|(^|[_-])(keys?|pass|pwd|salt)(?![a-z])|[_-]auth$/.test(words) && !/(error|exception)$/.test(words));
}
/** `variables` are those of the task's definition and of its overrides. `secrets` are the names of its secrets. */
function secretHider(variables, secrets) {
    const values = variables
        .flatMap(({ name = '', value = '' }) => [
        ...(suggestsSecret(name.replaceAll('.', '_')) ? value.split(/\r?\n/) : []),
        ...[...value.matchAll(URL_PASSWORD)].map(([, , password = '']) => password),
    ])
        .filter((value) => value.length >= SHORTEST_VALUE && value !== 'false')
        .flatMap((value) => [value, JSON.stringify(value).slice(1, -1), (0,external_node_querystring_.escape)(value)]);
    const longestFirst = [...new Set(values)].sort((a, b) => b.length - a.length);
    /** How much of the text after a name is its value. A declared secret may have spaces, and nothing says where it ends. */
    function valueLength(name, rest) {
        const isDeclared = secrets.some((secret) => name === secret || name.endsWith(`.${secret}`));
        if (!isDeclared && !suggestsSecret(name))
            return 0;
        return (QUOTED.exec(rest) ?? (isDeclared ? UP_TO_NEXT_NAME : ONE_WORD).exec(rest))?.[0].length ?? 0;
    }
    return (raw) => {
        // A colour code between a name and its value would hide that they belong together.
        const plain = (0,external_node_util_.stripVTControlCharacters)(raw);
        const known = longestFirst.reduce((text, value) => text.replaceAll(value, HIDDEN), plain);
        const line = (0,common_words/* cut */.Jj)(known, LONGEST_LINE).replace(URL_PASSWORD, `$1${HIDDEN}@`);
        let [shown, from] = ['', 0];
        for (const { 0: whole, 1: name, index } of line.matchAll(ASSIGNMENT)) {
            const start = index + whole.length;
            const length = name && index >= from ? valueLength(name, line.slice(start)) : 0;
            if (length > 0)
                [shown, from] = [shown + line.slice(from, start) + HIDDEN, start + length];
        }
        return shown + line.slice(from);
    };
}

;// CONCATENATED MODULE: ./src/release/monitor/container-log.ts





const LOG_LINES = 25;
const LONGEST_KEPT_LINE = 500;
/** The one place where a container's log enters the run. No line leaves it with a secret, or against "container-logs". */
class ContainerLog {
    session;
    url;
    /** Why the log is not shown, or not to its end. */
    problem;
    stream;
    hide;
    last = [];
    token;
    denied = false;
    constructor(session, task, container, definition) {
        this.session = session;
        ({ stream: this.stream, why: this.problem } = logStreamOf(task, container, definition, session.region));
        this.url = this.stream && logStreamUrl(this.stream);
        const declared = definition?.containerDefinitions ?? [];
        this.hide = secretHider([...declared, ...(task.overrides?.containerOverrides ?? [])].flatMap(({ environment = [] }) => environment), declared.flatMap(({ secrets = [] }) => secrets.map(({ name = '' }) => name)));
    }
    get isReadable() {
        return this.stream !== undefined && !this.denied;
    }
    /** What the lines that have been read add to a report. The cause is found in them even where they are not shown. */
    get evidence() {
        const log = this.session.containerLogs && this.isReadable ? this.last : undefined;
        return { log, logUrl: this.url, formatError: formatErrorIn(this.last.join('\n')) };
    }
    async readLastLines() {
        const lines = await this.read(this.session.hurried, (aws, stream) => aws.lastLogLines(stream, LOG_LINES));
        if (lines?.length === 0)
            this.problem = 'it is empty so far';
        this.admit(lines ?? []);
    }
    /** The lines of the next page that may be printed. Undefined when there is no further page yet. */
    async readPage() {
        const page = await this.read(this.session.polling, (aws, stream) => aws.logPage(stream, this.token));
        if (!page || (page.lines.length === 0 && (!page.token || page.token === this.token)))
            return undefined;
        this.token = page.token;
        return this.admit(page.lines);
    }
    async read(session, call) {
        const { stream } = this;
        if (!stream || this.denied)
            return undefined;
        const { value, error } = await session.ask((aws) => call(aws, stream));
        this.problem = error?.code === 'ResourceNotFoundException' ? 'it has no log stream' : error?.summary;
        this.denied = error?.fault === 'denied';
        return value;
    }
    admit(raw) {
        const { session } = this;
        const lines = (session.containerLogs ? raw : raw.slice(-LOG_LINES)).map(this.hide);
        this.last.push(...lines.slice(-LOG_LINES).map((line) => (0,common_words/* cut */.Jj)(line, LONGEST_KEPT_LINE)));
        this.last.splice(0, this.last.length - LOG_LINES);
        if (session.containerLogs || lines.length === 0)
            return lines;
        session.note('info', 'Containers\' log lines are left out, as is the default in a public repository. To print them, set "container-logs: true".');
        return [];
    }
}

;// CONCATENATED MODULE: ./src/release/monitor/collect-evidence.ts




const MOST_KINDS = 3;
/** A container's last lines reach CloudWatch a little after its task has stopped. */
const LOG_LAG_MS = 2000;
const NO_EVIDENCE = { evidence: [], missing: [] };
/** The failed tasks with their logs. What cannot be read is named, and hides nothing else. */
async function collectEvidence({ hurried: session }, monitor) {
    const { stopped } = monitor;
    await (0,model_errors/* unlessCancelled */.MS)(monitor.scan(session));
    const tasks = tellingTasks(monitor);
    const arn = tasks[0]?.taskDefinitionArn;
    if (arn)
        monitor.definition ??= (await (0,model_errors/* unlessCancelled */.MS)(session.revision(arn)))?.value?.definition;
    const { evidence, missing } = await evidenceFrom(session, tasks, monitor, stopped);
    return {
        evidence,
        missing: [...(stopped.error ? [`Stopped tasks: ${stopped.error.summary}`] : []), ...missing],
    };
}
/** `stopped` says when each task was first seen, where they have only just stopped. */
async function evidenceFrom(session, tasks, { definition, service }, stopped) {
    const items = await Promise.all(distinctFailures(tasks, definition, service)
        .slice(0, MOST_KINDS)
        // Where the exit codes blame no container, each essential one gets its own evidence and log.
        .flatMap((failure) => suspectsOf(failure.task, failure.container, definition).map((container) => ({
        ...failure,
        container,
    })))
        .map(async ({ task, container, tasks: alike }) => {
        const evidence = { ...evidenceOf(task, container, definition), tasks: alike };
        if (!container || !evidence_hasRun(task, container))
            return { evidence, missing: [] };
        const { name = '' } = container;
        const age = session.clock.now() - (stopped?.failures.get(task.taskArn ?? '')?.seenAt ?? 0);
        const log = new ContainerLog(session, task, name, definition);
        if (log.isReadable)
            await (0,model_errors/* unlessCancelled */.MS)(readLog(session, log, age));
        return {
            evidence: { ...evidence, ...log.evidence },
            missing: log.problem ? [`The log of container "${name}": ${log.problem}`] : [],
        };
    }));
    return {
        evidence: items.map(({ evidence }) => evidence),
        missing: items.flatMap(({ missing }) => missing),
    };
}
/** The stopped tasks that say most about why the deployment has not completed. */
function tellingTasks({ stopped, gaveUp }) {
    const lacksRoom = !gaveUp && stopped.ofKind('failed', 'no-capacity').at(-1)?.kind === 'no-capacity';
    const stops = lacksRoom ? stopped.ofKind('no-capacity') : stopped.ofKind('failed', 'failed-late');
    return stops.map(({ task }) => task);
}
async function readLog(session, log, ageMs) {
    if (ageMs < LOG_LAG_MS)
        await session.clock.sleep(LOG_LAG_MS - ageMs, session.signal);
    await log.readLastLines();
}

;// CONCATENATED MODULE: ./src/release/diagnosis/verification.ts

const PASSES_NEEDED = 3;
const MOST_BODY_MIB = 16;
const MOST_BODY_BYTES = MOST_BODY_MIB * 2 ** 20;
const SHOWN_BODY = 300;
/** Without the query and the credentials, which may hold a token. */
function shownUrl({ origin, pathname }) {
    return origin + pathname;
}
/** What is wrong with one answer and what to do about it, in words that are safe to print. */
function judgePage(page, { url, text = '' }) {
    if (page.error !== undefined) {
        return { answer: `no answer (${excerpt(page.error)})`, next: adviceOnError(page.error) };
    }
    const { status } = page;
    // A page can quote its address in any encoding, so no masking could find every copy of a token.
    const body = url.search || url.username || url.password ? undefined : excerpt(page.body);
    const miss = (detail, next) => ({ answer: `HTTP ${status}${detail}`, body, next });
    if (status >= 200 && status < 300) {
        if (page.body.includes(text))
            return undefined;
        return miss(` without ${shownText(text)}${page.partial ? ` in its first ${MOST_BODY_MIB} MiB` : ''}`, 'Check that the image is the one that you meant, and that no cache answers for it.');
    }
    if (status >= 300 && status < 400) {
        return miss(', a redirect, which is not followed', 'Set "verify-url" to the address that it redirects to, which often differs by https or a closing "/".');
    }
    if ([401, 403, 404, 405].includes(status)) {
        return miss('', 'Check the path and the credentials in "verify-url", and that this machine may ask for it.');
    }
    return miss('', 'Read the log of the new tasks. If they only need longer, raise "verify-minutes".');
}
function adviceOnError(error) {
    if (/does not match certificate/i.test(error)) {
        return 'Set "verify-url" to a host name that the certificate is for.';
    }
    if (/certificate has expired/i.test(error))
        return 'Renew the certificate of that address.';
    return /certificate/i.test(error)
        ? "If the certificate is from a private CA, set NODE_EXTRA_CA_CERTS to a PEM file with that CA's certificate."
        : 'Check that this machine can reach the address, and the proxy settings.';
}
/** Whole or not at all, since the runner would not recognise a secret in a cut copy. */
function shownText(text) {
    return text.length <= 100 ? `"${text}"` : 'the text of "verify-text"';
}
function excerpt(text) {
    return (0,common_words/* cut */.Jj)(text.replace(/\s+/g, ' ').trim(), SHOWN_BODY);
}
function diagnoseVerification({ url, waitedMs, answer, body, next, passes, tries }, revision) {
    const parts = [
        `The last request to ${url} got ${(0,common_words/* sentence */.em)(answer)}`,
        passes > 0 && `${passes} of ${tries} requests passed, but never ${PASSES_NEEDED} in a row.`,
        body && `The body began: ${body}`,
    ];
    return {
        code: 'verification',
        what: `${revision} did not pass verification in ${(0,common_words/* duration */.p0)(waitedMs)}.`,
        why: parts.filter(Boolean).join(' '),
        next,
    };
}

;// CONCATENATED MODULE: ./src/release/rollout/endings.ts



const deploying = ({ platform, revision }) => `${platform} goes on deploying ${revision}.`;
const mayHaveStarted = ({ revision }) => `A deployment of ${revision} may have started as well.`;
const breaker = ({ breakerAt }) => breakerAt
    ? ` Its circuit breaker will roll back once it has counted ${(0,common_words/* count */.U9)(breakerAt, 'failed task')}, and can take five minutes to act.`
    : '';
// prettier-ignore
const ENDINGS = {
    succeeded: (_ending, { revision }) => ({
        outcome: 'succeeded', next: [], trigger: undefined, reads: 'images', diagnose: undefined,
        milestone: `${revision} is live`,
        goesOn: `${revision} has since completed.`,
    }),
    serving: (_ending, { revision, platform }) => ({
        outcome: 'succeeded', next: [], trigger: undefined, reads: 'images', diagnose: undefined,
        milestone: `${revision} is serving; only draining or bake time is left`,
        goesOn: `${platform} goes on draining or baking, and can still roll back.`,
    }),
    paused: () => ({
        outcome: 'paused', next: ['continue', 'rollback'], trigger: undefined, reads: undefined, diagnose: undefined, milestone: undefined, goesOn: undefined,
    }),
    'not-awaited': (_ending, names) => ({
        outcome: 'started', next: ['wait'], trigger: undefined, reads: undefined, diagnose: undefined, milestone: undefined,
        goesOn: deploying(names),
    }),
    failed: (failure, { revision, platform }) => ({
        outcome: 'failed', trigger: 'failure', reads: 'evidence',
        next: failure.kind !== 'service-deleted' && ['none', 'failed'].includes(failure.rollback) ? ['rollback'] : [],
        milestone: `${failure.kind === 'tasks' ? `giving up on ${revision}:` : `${revision} failed:`} ${failure.reason.replace(/\.$/, '')}` +
            (failure.rollback === 'in-progress' || failure.rollback === 'done' ? `; ${platform} is rolling back` : ''),
        goesOn: {
            tasks: `${platform} is still trying to start ${revision}.${breaker(failure)}`,
            deployment: failure.rollback === 'none' ? `${platform} has given up, and the service still names ${revision}.` : undefined,
            'service-deleted': undefined,
        }[failure.kind],
        diagnose: (evidence, context) => diagnoseFailure(failure, revision, evidence, context),
    }),
    unverified: (failure, { revision, platform }) => ({
        outcome: 'failed', next: ['rollback'], trigger: 'failure', reads: 'images',
        milestone: `${revision} failed verification`,
        goesOn: `${revision} has the traffic, and ${platform} ${failure.completed ? 'counts it as deployed' : 'goes on to complete it'}.`,
        diagnose: () => diagnoseVerification(failure, revision),
    }),
    'timed-out': (timeout, names) => ({
        // Without an answer from AWS, the deployment may have completed.
        outcome: 'timed-out', trigger: timeout.unanswered ? undefined : 'timeout', reads: 'evidence',
        next: [...(timeout.stage === 'paused' ? ['continue'] : []), 'wait', 'rollback'],
        milestone: `time ran out while waiting for ${timeout.waitingFor}`,
        goesOn: deploying(names) + breaker(timeout),
        diagnose: (evidence, context) => diagnoseTimeout(timeout, names.revision, evidence, context),
    }),
    halted: ({ by }, names) => ({
        outcome: 'failed', next: ['wait', 'rollback'], trigger: undefined, reads: 'evidence', milestone: undefined,
        goesOn: deploying(names),
        diagnose: ([first], context) => ({ ...stoppedWithRelease(names.revision, by), ...(first && explainTask(first, context)) }),
    }),
    'not-started': ({ message, mayHaveLanded }, names) => ({
        outcome: 'failed', next: [], trigger: 'failure', reads: undefined, milestone: undefined,
        goesOn: mayHaveLanded ? mayHaveStarted(names) : undefined,
        diagnose: () => ({
            code: 'not-started',
            what: `The deployment of ${names.revision} ${mayHaveLanded ? 'could not be confirmed' : 'was not started'}.`,
            why: message,
            next: mayHaveLanded ? 'It may have started. Look at the service in the console before you run again.' : 'Fix that and run again.',
        }),
    }),
    'not-continued': ({ message }, { revision }) => ({
        outcome: 'failed', next: ['wait', 'rollback'], trigger: undefined, reads: undefined, milestone: undefined,
        goesOn: `${revision} is still paused.`,
        diagnose: () => ({ code: 'not-started', what: `${revision} was not continued.`, why: message, next: 'Fix that and run again.' }),
    }),
    cancelled: ({ mayHaveLanded }, names) => ({
        outcome: 'cancelled', next: ['wait', 'rollback'], trigger: 'cancel', reads: undefined, milestone: undefined,
        goesOn: mayHaveLanded === undefined ? deploying(names) : mayHaveLanded ? mayHaveStarted(names) : undefined,
        diagnose: () => ({
            code: 'cancelled',
            what: `The run was cancelled before ${names.revision} was live.`,
            why: 'It was stopped from outside: by a cancel, Ctrl-C or a time limit.',
            next: '"operation: status" shows where the service ends up.',
        }),
    }),
    // Neither of these two is a sign that the release is bad, so neither rolls it back.
    superseded: ({ by }, { revision, platform }) => ({
        outcome: 'superseded', next: [], trigger: undefined, reads: undefined,
        milestone: `${revision} was superseded by ${by}`,
        goesOn: `${platform} has moved on to ${by}.`,
        diagnose: () => ({
            code: 'superseded',
            what: `${revision} has been superseded.`,
            why: `Someone else started ${by}.`,
            next: '"operation: wait" follows that deployment. To keep runs from overlapping, give the workflow a "concurrency" group.',
        }),
    }),
    'lost-sight': ({ message }, names) => ({
        outcome: 'failed', next: ['wait', 'rollback'], trigger: undefined, reads: undefined, milestone: undefined,
        goesOn: deploying(names),
        diagnose: () => ({
            code: 'lost-sight',
            what: `The rollout of ${names.revision} could not be followed to its end, and may yet succeed.`,
            why: message,
            next: 'Fix the access, then wait for the deployment again.',
        }),
    }),
};
function rulesFor(ending, names) {
    return ENDINGS[ending.state](ending, names);
}

;// CONCATENATED MODULE: ./src/release/monitor/failure-warning.ts






function failedTasksOf({ stopped, mostFailedByEcs }) {
    return stopped.error && stopped.count === 0 ? mostFailedByEcs : stopped.count + stopped.lateFailures;
}
/** For a deployment that ends well although some of its tasks did not. */
async function warnOfFailures(session, name, tracker) {
    const { service, stopped, definition } = tracker;
    // With no task wanted ECS completes a deployment at once, whatever became of its tasks.
    const scaledToZero = service.desiredCount === 0;
    if (scaledToZero)
        await (0,model_errors/* unlessCancelled */.MS)(tracker.scan(session.hurried));
    const failed = failedTasksOf(tracker);
    if (failed === 0)
        return;
    const task = stopped.ofKind('failed', 'failed-late').at(-1)?.task;
    const reason = task && (0,model_report/* reasonWithExitCode */.Q$)(evidenceOf(task, containerAtFault(task, definition, service), definition));
    const parts = [
        `${name}: ${(0,common_words/* count */.U9)(failed, 'task')} of ${(0,common_names/* shortName */.EU)(tracker.revision)} failed during the rollout.`,
        scaledToZero && 'The desired count is now 0, so its completion does not show that the revision can run.',
        reason && (0,common_words/* sentence */.em)(`The last: ${reason}`),
    ];
    session.note('warning', parts.filter(Boolean).join(' '));
}

;// CONCATENATED MODULE: ./src/release/session/bounded-set.ts
/** Remembers the latest keys only, so that a wait of hours holds memory flat. */
class BoundedSet {
    capacity;
    keys = new Set();
    constructor(capacity) {
        this.capacity = capacity;
    }
    has(key) {
        return this.keys.has(key);
    }
    /** Whether the key is new. */
    add(key) {
        if (this.keys.has(key))
            return false;
        this.keys.add(key);
        for (const oldest of this.keys) {
            if (this.keys.size <= this.capacity)
                break;
            this.keys.delete(oldest);
        }
        return true;
    }
}

;// CONCATENATED MODULE: ./src/release/session/progress-log.ts



const EVENTS_KEPT = 50;
/** ECS says this of every deployment, as it does the events of a known kind. The log has lines of its own for all of it. */
const ROUTINE = /^(\([^)]*\) )*((de)?registered \d+|has begun draining)/;
/** Passes on each change once, and what is being waited for. */
class ProgressLog {
    session;
    subject;
    /** The latest events, oldest first. */
    events = [];
    printed = new BoundedSet(500);
    complaints = new BoundedSet(100);
    lastStatus = '';
    constructor(session, subject) {
        this.session = session;
        this.subject = subject;
    }
    print(step) {
        this.session.emit({ ...step, subject: this.subject, elapsedMs: this.session.elapsed() });
    }
    milestone(text) {
        this.print({ type: 'milestone', text });
    }
    status(status) {
        const key = JSON.stringify(status);
        if (key !== this.lastStatus)
            this.print({ type: 'status', ...status });
        this.lastStatus = key;
    }
    serviceEvents(events) {
        for (const { id, message, kind: known } of events) {
            if (!this.printed.add(id))
                continue;
            // ECS repeats a complaint for as long as it holds, each time with another task or instance.
            const kind = message.replace(/\((task|instance|container-instance|port) [^)]*\)/g, '');
            if (!known && !ROUTINE.test(message) && this.complaints.add(kind)) {
                this.print({ type: 'service-event', message });
            }
            if (this.events.push((0,common_words/* cut */.Jj)(message, 1000)) > EVENTS_KEPT)
                this.events.shift();
        }
    }
    /** They are history, and would read as if they had just happened. */
    skipEvents(events = []) {
        for (const { id = '' } of events)
            this.printed.add(id);
    }
    /** The commands name the whole release. A rollback is itself not offered for rolling back. */
    pause(pause, ofRollback = false) {
        if (!this.printed.add([pause.deploymentId, ...pause.answers].join()))
            return;
        const { region, cluster, shown } = this.session;
        const deployments = new Map([...shown.deployments, [this.subject, pause.deploymentId]]);
        this.print({
            type: 'paused',
            releaseId: (0,release_id/* formatReleaseId */._b)({ region, cluster, deployments }),
            ofRollback,
            ...pause,
        });
    }
    heartbeat(waitingFor) {
        this.print({ type: 'heartbeat', waitingFor });
    }
}

;// CONCATENATED MODULE: ./src/release/session/timeline.ts
/** A crash loop can go back and forth between two stages for hours. */
const MOST_SPANS = 24;
const ROLLING_BACK = { label: 'rolling back', rollback: true };
const VERIFYING = { label: 'verifying' };
/** Where the time went, in milliseconds since the run began. */
class Timeline {
    elapsed;
    spans = [];
    open;
    constructor(elapsed) {
        this.elapsed = elapsed;
    }
    enter(stage) {
        if (this.open && (this.open.label === stage.label || this.spans.length >= MOST_SPANS)) {
            this.open.endMs = this.elapsed();
            return;
        }
        this.close();
        this.open = { ...stage, startMs: this.elapsed(), endMs: this.elapsed() };
        this.spans.push(this.open);
    }
    close() {
        if (this.open)
            this.open.endMs = this.elapsed();
        this.open = undefined;
    }
    async during(stage, work) {
        this.enter(stage);
        try {
            return await work();
        }
        finally {
            this.close();
        }
    }
}

;// CONCATENATED MODULE: ./src/release/rollout/shared-url.ts


/**
 * Services that share a URL do not each answer it, so it is asked once: when the last of those that can answer is
 * live. Where some have a load balancer, those without one cannot.
 */
function turnsToVerify(session, services) {
    const verified = services.filter(({ wait }) => wait.verify);
    const byUrl = (0,fields/* groupBy */.$z)(verified, ({ wait }) => JSON.stringify([wait.verify?.url, wait.verify?.text]));
    return new Map([...byUrl.values()].flatMap((sharing) => {
        const balanced = sharing.filter(({ loadBalancers }) => loadBalancers.length > 0);
        const answering = (balanced.length > 0 ? balanced : sharing).filter(({ service, settings }) => settingsAfter(service, settings).desiredCount !== 0);
        if (answering.length === 0) {
            session.note('warning', `"verify-url" is not asked, since ${(balanced[0] ?? sharing[0]).name} has a desired count of 0.`);
        }
        const pending = new Set(answering.map(({ name }) => name));
        return answering.map(({ name }) => [
            name,
            () => {
                pending.delete(name);
                return pending.size === 0;
            },
        ]);
    }));
}

;// CONCATENATED MODULE: ./src/release/rollout/rollout.ts




/** Half of ECS's refill rate for task reads, shared by all the services of a run. */
const SCANS_A_SECOND = 10;
function contextsFor(session, services) {
    const costs = services.map(({ controller, service, settings }) => controller.observer.pollCost(settingsAfter(service, settings)));
    const shared = costs.reduce((sum, { perServiceMs }) => sum + perServiceMs, 0);
    const turns = turnsToVerify(session, services);
    return services.map((plan) => ({
        plan,
        turnToVerify: turns.get(plan.name),
        log: new ProgressLog(session, plan.name),
        timeline: new Timeline(session.elapsed),
        pollEveryMs: Math.max(shared, ...costs.map(({ intervalMs }) => intervalMs)),
        scanEveryMs: (services.length * 1000) / SCANS_A_SECOND,
    }));
}
function lastSeen({ monitor, updated, plan }) {
    return monitor?.service ?? updated ?? plan.service;
}

;// CONCATENATED MODULE: ./src/release/rollout/verify.ts





const REQUEST_TIMEOUT_MS = 10_000;
function isLive(ending) {
    return ending.state === 'succeeded' || ending.state === 'serving';
}
/**
 * Asks the URL until it has passed or its time is up. The deployment, where there is one, stays watched: its own
 * failure says more than the URL does, and once someone else has deployed the answers are not about this release.
 */
async function verify(session, { plan, log, timeline, pollEveryMs, monitor }, check, { from, halt }) {
    const url = shownUrl(check.url);
    const tally = { tries: 0, passes: 0, inARow: 0, lastAnswer: '' };
    const time = { askedMs: 0, untilMs: 0 };
    let latest = from;
    log.milestone(`verifying ${url}`);
    const options = { intervalMs: pollEveryMs, timeoutMs: Infinity, immediately: true, log, halt };
    const result = await timeline.during(VERIFYING, () => poll(session, options, async (polling, waitedMs) => {
        const page = await request(session, check.url);
        const miss = judgePage(page, check);
        // Without a deployment to watch, AWS is asked only to learn whether this machine is online.
        const reading = monitor?.check(polling) ??
            (page.error ? polling.read.service(plan.name).then(() => undefined) : undefined);
        const { value, error } = await (0,model_errors/* attempt */.CD)(Promise.resolve(reading));
        if (error && !error.transient)
            throw error;
        if (error)
            session.poller.slowDown(error);
        // A machine that reaches neither the URL nor AWS has learnt nothing about the release, so that time does not count.
        const isOffline = page.error !== undefined && error !== undefined && error.fault !== 'throttled';
        time.askedMs += isOffline ? 0 : waitedMs - time.untilMs;
        time.untilMs = waitedMs;
        if (isOffline)
            return offline(url, error, waitedMs >= plan.wait.timeoutMs + check.timeoutMs);
        tally.tries++;
        tally.passes += miss ? 0 : 1;
        tally.inARow = miss ? 0 : tally.inARow + 1;
        if (miss && miss.answer !== tally.lastAnswer)
            log.milestone(`${url}: ${miss.answer}`);
        tally.lastAnswer = miss?.answer ?? tally.lastAnswer;
        if (value && value.state !== 'progressing')
            latest = value;
        const ending = interruption(latest);
        if (ending)
            return { done: ending };
        if (tally.inARow >= PASSES_NEEDED) {
            log.milestone(`${url} passed ${PASSES_NEEDED} times in a row`);
            session.shown.verified.push(url);
            return { done: latest };
        }
        // Only a miss ends it, so that a run of good answers is never cut short by the deadline.
        if (miss && time.askedMs >= check.timeoutMs) {
            const { tries, passes } = tally;
            const completed = latest.state === 'succeeded';
            return { done: { state: 'unverified', url, waitedMs, tries, passes, completed, ...miss } };
        }
        return { waitingFor: `${url} to pass verification`, unhurried: miss !== undefined };
    }));
    return result.state === 'done' ? result.value : result;
}
function offline(url, { message }, isOutOfTime) {
    if (!isOutOfTime)
        return { waitingFor: `AWS and ${url} to answer` };
    return {
        done: { state: 'lost-sight', message: `This machine reached neither ${url} nor AWS. ${message}` },
    };
}
/** How the release ended, if the URL's answers no longer matter. */
function interruption(latest) {
    if (!isLive(latest))
        return latest;
    const by = latest.state === 'succeeded' ? latest.overtakenBy : undefined;
    return by ? { state: 'superseded', by } : undefined;
}
async function request({ clock, signal, readPage }, url) {
    const finished = new AbortController();
    const stop = () => finished.abort();
    signal.addEventListener('abort', stop);
    if (signal.aborted)
        stop();
    try {
        return await Promise.race([
            clock
                .sleep(REQUEST_TIMEOUT_MS, finished.signal)
                .then(() => ({ error: `nothing came within ${(0,common_words/* duration */.p0)(REQUEST_TIMEOUT_MS)}` })),
            readPage(url, { signal: finished.signal, maxBytes: MOST_BODY_BYTES }),
        ]);
    }
    finally {
        signal.removeEventListener('abort', stop);
        stop();
    }
}

;// CONCATENATED MODULE: ./src/release/rollout/watch.ts







/** Follows one deployment until it has a verdict, or the run has a reason to stop waiting. */
async function watch(session, context, monitor, options) {
    const { wait, halt } = options;
    const began = session.clock.now();
    const endsAtServing = wait.until === 'serving' || Boolean(wait.verify && context.turnToVerify);
    let ending = await pollDeployment(session, context, monitor, { ...options, endsAtServing });
    const spentMs = session.clock.now() - began;
    if (wait.verify && isLive(ending) && context.turnToVerify?.()) {
        warnIfOldTasksAnswer(session, monitor, wait.verify);
        ending = await verify(session, { ...context, monitor }, wait.verify, { from: ending, halt });
    }
    if (isLive(ending) && (monitor.inDoubt || (ending.state === 'serving' && wait.until !== 'serving'))) {
        ending = await pollDeployment(session, context, monitor, {
            ...options,
            endsAtServing: wait.until === 'serving',
            spentMs,
        });
    }
    if (isLive(ending))
        await warnOfFailures(session, context.plan.name, monitor);
    if (ending.state === 'timed-out' || (ending.state === 'failed' && ending.kind === 'tasks')) {
        return { ...ending, breakerAt: breakerRollsBackAt(monitor.service, monitor.ref.id) };
    }
    return ending;
}
async function pollDeployment(session, context, monitor, phase) {
    const { plan, log, timeline, pollEveryMs } = context;
    const { wait, halt, rollback, spentMs } = phase;
    const timeoutMs = wait.timeoutMs + plan.extraWaitMs;
    const options = { intervalMs: pollEveryMs, timeoutMs, spentMs, log, halt };
    const result = await timeline.during(rollback ? ROLLING_BACK : { label: monitor.label, stage: monitor.stage }, () => poll(session, options, async (polling) => {
        // To know that it is serving, the running tasks are listed and then described.
        const verdict = await monitor.check(polling, phase.endsAtServing ? 2 * (monitor.service.runningCount ?? 0) : 0);
        if (verdict.state !== 'progressing')
            return { done: verdict };
        if (verdict.stale)
            return undefined;
        const { stage, label, status, pause, waitingFor } = verdict;
        log.status({ revision: (0,common_names/* shortName */.EU)(monitor.revision), label, status });
        if (!rollback)
            timeline.enter({ label, stage });
        if (pause)
            log.pause(pause, rollback);
        const done = await endsEarly(polling, context, monitor, verdict, phase);
        return done ? { done } : { waitingFor, stage, unhurried: !monitor.mayEndSoon };
    }));
    return result.state === 'done' ? result.value : result;
}
/** Any reason not to wait for the deployment's own end. */
async function endsEarly(session, { plan, scanEveryMs }, monitor, { pause, serving, stage }, { wait, endsAtServing }) {
    const { ref, service, stopped, definition } = monitor;
    if (wait.until === 'paused' && pause)
        return { state: 'paused', pause };
    const { observer } = plan.controller;
    await observer.targets?.warn(session, { ref, service }, endsAtServing || monitor.isStuckInChecks);
    if (!endsAtServing || monitor.inDoubt)
        return undefined;
    const facts = {
        ...{ ref, service, definition, stage, scanEveryMs },
        hadTasks: Boolean(plan.service.runningCount),
        lastScaledInAt: stopped.lastScaledInAt,
        tasksDenied: stopped.denied ? stopped.error?.summary : undefined,
        scanned: monitor.hasJustScanned,
    };
    return serving || (await observer.isServing(session, facts)) ? { state: 'serving' } : undefined;
}
/** With early success and DEFERRED clean-up, ECS completes a deployment and leaves the old tasks in service. */
function warnIfOldTasksAnswer(session, { service, taskGroup }, { text }) {
    const old = (service.deployments ?? []).filter(({ id, desiredCount, runningCount }) => id !== taskGroup && desiredCount && runningCount);
    if (text || old.length === 0 || !(0,model_service/* completesEarly */.AU)(service))
        return;
    session.note('warning', `${service.serviceName ?? ''} still has old tasks in service, so "verify-url" can pass on those. Set "verify-text" to something that only the new version says.`);
}

;// CONCATENATED MODULE: ./src/release/rollout/follow.ts












function releaseSignals(rollbackOn) {
    return { rollbackOn, failure: new AbortController(), halt: new AbortController() };
}
/** The value of "rollback-on" that a service's ending answers to. An earlier release's failure is not this one's. */
function triggerOf(launch, ending) {
    return isOfEarlierRelease(launch.plan) ? undefined : rulesFor(ending, follow_namesOf(launch)).trigger;
}
/** Waits for a service's verdict, and gathers the evidence for a bad one before anything is rolled back. */
async function follow_follow(session, launch, options = {}) {
    const { plan, monitor } = launch;
    const { release } = options;
    const ending = await endingOf(session, launch, options);
    const rules = rulesFor(ending, follow_namesOf(launch));
    const isIdle = ending.state === 'succeeded' && monitor?.service.desiredCount === 0;
    if (monitor)
        announce(session, launch, ending, isIdle ? 'it has a desired count of 0' : rules.milestone);
    const trigger = triggerOf(launch, ending);
    if (!(0,model_report/* isSuccess */.oJ)(rules.outcome))
        release?.failure.abort(plan.name);
    // A cancel ends every wait by itself.
    if (trigger && trigger !== 'cancel' && release?.rollbackOn.includes(trigger))
        release.halt.abort(plan.name);
    const collected = monitor && rules.reads === 'evidence' ? await collectEvidence(session, monitor) : NO_EVIDENCE;
    const fromEcs = rules.diagnose?.(collected.evidence, monitor?.context ?? { service: lastSeen(launch), events: [] });
    const diagnosis = fromEcs && (await lookFurther(session, launch, ending, fromEcs));
    const images = monitor && rules.reads === 'images' ? await (0,model_errors/* unlessCancelled */.MS)(monitor.images(session.hurried)) : [];
    return { ...launch, ending, cause: diagnosis && { ...diagnosis, ...collected }, images: images ?? [] };
}
async function endingOf(session, launch, options) {
    const { plan, monitor, ending } = launch;
    const { release, wait = plan.wait, rollback } = options;
    const halt = release?.halt.signal;
    // With nothing to deploy it is verified too, or running a failed step again would make it pass.
    if (!monitor && ending.state === 'succeeded' && wait.verify && launch.turnToVerify?.()) {
        return verify(session, launch, wait.verify, { from: ending, halt });
    }
    if (ending)
        return ending;
    return monitor && wait.enabled
        ? watch(session, launch, monitor, { wait, rollback, halt })
        : { state: 'not-awaited' };
}
/** For what ECS's events and stopped tasks do not show. */
async function lookFurther(session, { plan, monitor }, ending, diagnosis) {
    const blocked = monitor?.holdUp.blocked;
    if (blocked && ['timeout', ...VAGUE].includes(diagnosis.code))
        return { ...diagnosis, ...blocked };
    const { targets } = plan.controller.observer;
    if (!monitor || !targets || !targetsMayExplain(diagnosis, ending))
        return diagnosis;
    return withTargetProblem(diagnosis, await (0,model_errors/* unlessCancelled */.MS)(targets.problem(session.hurried, monitor)));
}
function follow_namesOf({ revision, plan }) {
    return { revision: (0,common_names/* shortName */.EU)(revision) || 'the new version', platform: plan.controller.title };
}
function announce(session, launch, ending, milestone) {
    const { log, plan, revision } = launch;
    if (milestone)
        log.milestone(milestone);
    if (ending.state !== 'succeeded')
        return;
    if (ending.overtakenBy)
        warnOfOvertaking(session, plan.name, ending.overtakenBy);
    const { monitor } = launch;
    if (monitor?.service.desiredCount === 0 &&
        monitor.ref.kind === 'deploying' &&
        !launch.joined &&
        !failedTasksOf(monitor)) {
        session.note('info', `${plan.name} has a desired count of 0, so no task has tried ${(0,common_names/* shortName */.EU)(revision)}.`);
    }
}
function warnOfOvertaking(session, service, by) {
    session.note('warning', `${service} completed, but someone else has since started ${by}.`);
}

;// CONCATENATED MODULE: ./src/release/monitor/failure-limit.ts


/** While no task has started, the running ones are read this often. */
const LOOK_EVERY_MS = 5000;
/** Decides when so many of a deployment's tasks have failed that the run gives up on it. */
class FailureLimit {
    tracker;
    stopped;
    maxFailedTasks;
    lastReported = 0;
    /** When the oldest running task will have outlived the crashes. */
    nextLookAt = 0;
    constructor(tracker, stopped, maxFailedTasks) {
        this.tracker = tracker;
        this.stopped = stopped;
        this.maxFailedTasks = maxFailedTasks;
    }
    get limit() {
        return (this.maxFailedTasks ?? breakerThreshold(this.tracker.service)) || Infinity;
    }
    /** The service can be ahead of the scans, and the log should show the tasks before the verdict. */
    isNewlyReached() {
        const before = this.lastReported;
        this.lastReported = Math.max(this.fromService(), failedByEcs(this.tracker.service, this.tracker.taskGroup));
        return this.lastReported >= this.limit && before < this.limit;
    }
    async check(session) {
        const { service, taskGroup, group, ref } = this.tracker;
        const { streak, count } = this.stopped;
        const mayBeOver = Boolean(group?.runningCount) && session.clock.now() - Number(ref.since) >= streak.provingMs;
        const isSure = streak.length < this.limit ||
            !mayBeOver ||
            (await this.readRunning(session, () => streak.length >= this.limit));
        const failures = Math.max(isSure ? streak.length : 0, countsInARow(service) ? 0 : count, this.fromService());
        return failures >= this.limit ? givenUp(service, taskGroup, failures) : undefined;
    }
    /** Looks for a task that has outlived the crashes, once one can have. */
    async findSurvivor(session) {
        const { streak } = this.stopped;
        const now = session.clock.now();
        if (now < this.nextLookAt)
            return;
        let oldest = now;
        await this.readRunning(session, (tasks) => {
            oldest = tasks.reduce((first, { startedAt }) => Math.min(first, Number(startedAt ?? first)), oldest);
            return streak.unprovenMs !== undefined;
        });
        this.nextLookAt = oldest < now ? oldest + (streak.unprovenMs ?? 0) : now + LOOK_EVERY_MS;
    }
    /** Reads running tasks a call at a time, while `needsMore` says so. False when AWS gave no answer. */
    async readRunning(session, needsMore) {
        const { service, taskGroup } = this.tracker;
        const { error } = await session.ask(async (aws) => {
            const arns = await aws.taskArns(service.serviceName ?? '', 'RUNNING');
            for (let more = true; more && arns.length > 0;) {
                const tasks = await aws.tasks(arns.splice(0, TASKS_PER_CALL));
                const ours = tasks.filter((task) => task.startedBy === taskGroup && task.desiredStatus === 'RUNNING');
                this.stopped.streak.addSurvivors(ours, session.clock.now());
                more = needsMore(ours);
            }
        });
        if (error && !error.isAnswer)
            session.poller.slowDown(error);
        return error?.isAnswer ?? true;
    }
    fromService() {
        const { service, taskGroup: id, ref, sharedEvents } = this.tracker;
        const { stopped } = this;
        return reportedFailures(service, {
            id,
            since: ref.since,
            sharedEvents: sharedEvents || stopped.othersFailedToStart,
            tasksAreRead: !stopped.denied,
            inDoubt: stopped.error?.isAnswer === false ||
                stopped.ofKind('no-capacity', 'recycled', 'failed-late').length > 0,
        });
    }
}

;// CONCATENATED MODULE: ./src/release/diagnosis/dependencies.ts

/** ECS neither starts nor stops a task whose container waits for an unhealthy one, and logs no event about it. */
function explainBlockedTask(tasks, definition) {
    const unhealthy = tasks
        .filter(({ lastStatus }) => lastStatus === 'PENDING')
        .flatMap(({ containers = [] }) => containers)
        .find(({ name, healthStatus }) => healthStatus === 'UNHEALTHY' && (!definition || waiterFor(name, definition)));
    if (!unhealthy)
        return undefined;
    const { name = '' } = unhealthy;
    const waiter = definition && waiterFor(name, definition)?.name;
    return {
        code: 'dependency-unhealthy',
        why: `The new tasks stay PENDING, because ${waiter ? `container "${waiter}"` : 'another container'} waits for container "${name}", whose health check fails.`,
        next: `Read the log of "${name}", and run its healthCheck.command inside its image. If it starts slowly, raise its startPeriod.`,
    };
}
function waiterFor(name, { containerDefinitions = [] }) {
    return containerDefinitions.find(({ dependsOn }) => dependsOn?.some(({ containerName, condition }) => containerName === name && condition === 'HEALTHY'));
}
function waitsForHealth(definition) {
    return containerNames(definition).some((name) => waiterFor(name, definition));
}

;// CONCATENATED MODULE: ./src/release/monitor/hold-up.ts





const hold_up_LOOK_EVERY_MS = 60_000;
/** A container that is only slow to start has turned healthy by then. */
const LONGEST_BLOCKED_MS = 5 * 60_000;
/** Names what keeps a deployment from going on, while there is still time to put it right. */
class HoldUp {
    tracker;
    stopped;
    maxFailedTasks;
    /** Set while the new tasks wait for an unhealthy container. */
    blocked;
    progress = { state: '', since: 0 };
    blockedSince;
    warned = new Set();
    constructor(tracker, stopped, maxFailedTasks) {
        this.tracker = tracker;
        this.stopped = stopped;
        this.maxFailedTasks = maxFailedTasks;
    }
    /** Capacity may come, so that is only a warning. Tasks that stay blocked are a failure, which ECS never reports. */
    async check(session) {
        const { tracker } = this;
        const now = session.clock.now();
        const state = `${tracker.stage} ${tracker.group?.runningCount ?? 0}`;
        if (state !== this.progress.state) {
            this.progress = { state, since: now };
            this.blockedSince = this.blocked = undefined;
        }
        if (now - this.progress.since < hold_up_LOOK_EVERY_MS)
            return undefined;
        this.progress.since = now;
        this.blocked = await this.findBlocked(session.hurried);
        this.blockedSince = this.blocked && (this.blockedSince ?? now);
        const cause = this.blocked ?? this.standingCause();
        if (cause && !this.warned.has(cause.code)) {
            this.warned.add(cause.code);
            session.note('warning', `${tracker.service.serviceName ?? ''} is held up. ${cause.why} ${cause.next}`);
        }
        if (now - (this.blockedSince ?? now) < LONGEST_BLOCKED_MS || this.maxFailedTasks === 0)
            return undefined;
        const reason = `its tasks have been blocked for ${(0,common_words/* duration */.p0)(LONGEST_BLOCKED_MS)}`;
        return { state: 'failed', kind: 'tasks', reason, rollback: 'none' };
    }
    async findBlocked(session) {
        const { service, definition, group } = this.tracker;
        if (!group?.pendingCount || this.stopped.denied || (definition && !waitsForHealth(definition))) {
            return undefined;
        }
        const tasks = await sampleTasks(session, service.serviceName ?? '', 'RUNNING');
        return explainBlockedTask(tasks.filter(({ startedBy }) => startedBy === group.id), definition);
    }
    /** Failing tasks are the failure limit's business, and a target group has a warning of its own. */
    standingCause() {
        const { stopped } = this;
        const { stage, context } = this.tracker;
        const unplaced = stage === 'starting' ? stopped.ofKind('no-capacity').at(-1)?.task : undefined;
        const text = unplaced?.stoppedReason ?? standingComplaints(context.events, stage).at(-1);
        const isCounted = stopped.count > 0 || isFailedLaunch(text ?? '');
        return text && !isCounted && !/target.group/.test(text) ? explainText(text, context) : undefined;
    }
}

;// CONCATENATED MODULE: ./src/release/monitor/probation.ts







function stayingUp({ group, service }, waitingFor) {
    const status = (0,model_service/* taskCounts */.MV)(group ?? {}, service.desiredCount);
    return { state: 'progressing', stage: 'health-checks', label: 'staying up', waitingFor, status };
}
/** Decides when a deployment that the platform has completed has its tasks, and they have been up for long enough. */
class Probation {
    tracker;
    stopped;
    log;
    /** When the run found it well, if it had completed before the run looked. What stopped before then is history. */
    healthyAt = 0;
    /** Set once it has been seen with no task, or losing tasks. It then has to reach its count, as a scale-up has. */
    inDoubt = false;
    lossesAtStart = 0;
    failures = 0;
    allUpAt;
    constructor(tracker, stopped, log) {
        this.tracker = tracker;
        this.stopped = stopped;
        this.log = log;
    }
    /** Called when the platform first reports completion. True if the stopped tasks must be read. */
    async begin(session) {
        const { tracker } = this;
        if (!tracker.service.desiredCount)
            return false;
        this.lossesAtStart = tracker.losses.seen;
        this.failures = this.failuresSoFar();
        this.allUpAt = tracker.allUpAt;
        if (!tracker.sawTasksStart || !tracker.isOfRelease)
            await this.lookBack(session);
        if (this.isUnchecked() && session.clock.now() - (this.allUpAt ?? Infinity) < UNCHECKED_MS) {
            this.log.milestone(`it has no health check, so the run waits until its tasks have been up for ${UNCHECKED_MS / 1000} s`);
        }
        return this.inDoubt;
    }
    /** Undefined once it is live. */
    pending(session) {
        const { tracker } = this;
        const { desiredCount = 0 } = tracker.service;
        const { runningCount = 0 } = tracker.group ?? {};
        if (desiredCount === 0)
            return undefined;
        this.inDoubt ||= runningCount === 0 || tracker.losses.seen > this.lossesAtStart;
        if (this.failuresSoFar() > this.failures || runningCount === 0)
            this.allUpAt = undefined;
        this.failures = this.failuresSoFar();
        if (runningCount < desiredCount && this.inDoubt) {
            const waitingFor = `${(0,common_words/* count */.U9)(desiredCount - runningCount, 'task')} to start`;
            return { ...stayingUp(tracker, waitingFor), stage: STALE.stage, label: STALE.label };
        }
        if (runningCount < desiredCount) {
            warnIfShort(session, tracker.service, runningCount);
            return undefined;
        }
        this.allUpAt ??= session.clock.now();
        const isSteady = eventsOf(tracker.service)[0]?.kind === 'steady';
        const mustStayUp = this.isUnchecked() || (this.inDoubt && (!isSteady || this.stopped.count > 0));
        if (!mustStayUp || session.clock.now() - this.allUpAt >= UNCHECKED_MS)
            return undefined;
        return stayingUp(tracker, `the tasks to stay up for ${(0,common_words/* duration */.p0)(UNCHECKED_MS)}`);
    }
    failuresSoFar() {
        return this.stopped.denied ? this.tracker.losses.seen : this.stopped.count;
    }
    /** Whether nothing has checked the tasks: no health check, and not ECS before it stopped the old ones. */
    isUnchecked() {
        const { service, definition, oldTasksOutlastedChecks } = this.tracker;
        const isChecked = (0,model_service/* hasTrafficChecks */.lu)(service) || (0,model_service/* hasContainerChecks */.t7)(definition);
        return !isChecked && !oldTasksOutlastedChecks && !(0,model_service/* completesEarly */.AU)(service);
    }
    /** For a deployment that had tasks before the run looked. */
    async lookBack(session) {
        const { service, taskGroup } = this.tracker;
        const now = session.clock.now();
        if (!isAtRest(service, now) || this.isUnchecked()) {
            const tasks = (await readTasks(session, service))?.filter(({ startedBy }) => startedBy === taskGroup) ?? [];
            const running = tasks.filter(({ desiredStatus, startedAt }) => desiredStatus === 'RUNNING' && startedAt);
            // Without the tasks, ECS's last start of one has to do. A task is up within minutes of that.
            const upAt = running.length > 0
                ? Math.max(...running.map(({ startedAt }) => Number(startedAt)))
                : lastEventAt(service, 'tasks-started') + 5 * 60_000;
            this.allUpAt &&= Math.min(this.allUpAt, upAt);
            this.inDoubt = keepsCrashing(service, tasks, now) || keepsFailingByEcs(service, taskGroup);
        }
        if (!this.inDoubt && !this.tracker.sawTasksStart)
            this.healthyAt = now;
    }
}
function warnIfShort(session, service, running) {
    if ((0,model_service/* completesEarly */.AU)(service))
        return;
    const { serviceName = '', desiredCount = 0 } = service;
    session.note('warning', `${serviceName} is live, but only ${running} of its ${desiredCount} tasks are running.`);
}

;// CONCATENATED MODULE: ./src/release/monitor/stopped-tasks.ts






const KEPT_OF_EACH_KIND = 20;
/** A list that changes between its pages can skip a task, which must not count again when it is back. */
const FORGET_AFTER_MS = 600_000;
/** Finds, prints and counts the stopped tasks of one deployment. */
class StoppedTasks {
    log;
    streak = new Streak();
    /** The latest of each kind. */
    failures = new Map();
    /** Tasks that failed as they started or soon after, and those that had been up for minutes. */
    count = 0;
    lateFailures = 0;
    lastScaledInAt = 0;
    /** Whether a task of another deployment has failed to start meanwhile, so that an event may be about that one. */
    othersFailedToStart = false;
    /** How many stopped tasks the service had at the last scan. */
    listed = 0;
    /** Why the last scan did not see everything. */
    error;
    /** As large as ECS's list, which holds a task for about an hour, so that none is described twice. */
    known = new Map();
    constructor(log) {
        this.log = log;
    }
    get denied() {
        return this.error?.fault === 'denied';
    }
    ofKind(...kinds) {
        return [...this.failures.values()].filter(({ kind }) => kinds.includes(kind));
    }
    async scan(session, owner) {
        if (this.denied)
            return;
        const tasks = [];
        const describeNew = async (read) => {
            const arns = this.unfinished(await read.taskArns(owner.service.serviceName ?? '', 'STOPPED'), session.clock.now());
            // A call at a time, so that one that is throttled does not cost what the others found.
            while (arns.length > 0)
                tasks.push(...(await read.tasks(arns.splice(0, TASKS_PER_CALL))));
        };
        this.error = (await session.ask(describeNew)).error;
        const now = session.clock.now();
        const survivors = [];
        for (const task of tasks.sort((a, b) => Number(a.createdAt) - Number(b.createdAt))) {
            // An id is live again after a rollback, so it alone does not make a task ours.
            if (task.startedBy !== owner.id || stoppingTime(task) < Number(owner.since)) {
                this.addOther(task, owner, now);
            }
            else if (!isCrash(this.addOwn(task, owner, now)) && hasStopDetails(task))
                survivors.push(task);
        }
        this.streak.addSurvivors(survivors, now);
    }
    unfinished(arns, listedAt) {
        this.listed = arns.length;
        for (const arn of arns)
            this.known.set(arn, { finished: false, ...this.known.get(arn), listedAt });
        for (const [arn, entry] of this.known) {
            if (listedAt - entry.listedAt < FORGET_AFTER_MS)
                continue;
            this.known.delete(arn);
            this.streak.forget(arn);
        }
        return [...new Set(arns)].filter((arn) => !this.known.get(arn)?.finished);
    }
    addOther(task, { since }, now) {
        this.othersFailedToStart ||= task.stopCode === 'TaskFailedToStart' && stoppingTime(task) >= Number(since);
        if (wasScaledIn(task))
            this.lastScaledInAt = Math.max(this.lastScaledInAt, Number(task.stoppingAt ?? 0));
        if (task.stoppedReason ?? task.stoppedAt) {
            this.known.set(task.taskArn ?? '', { listedAt: now, finished: true });
        }
    }
    addOwn(task, { service, definition, wasHealthy }, seenAt) {
        const arn = task.taskArn ?? '';
        const atFault = containerAtFault(task, definition, service);
        const kind = this.failures.get(arn)?.kind ?? kindOfStop(task, atFault, service, wasHealthy);
        if (isCrash(kind) && !this.failures.has(arn)) {
            this.streak.addFailure(task, kind);
            this[kind === 'failed' ? 'count' : 'lateFailures']++;
        }
        if (kind) {
            this.failures.set(arn, { task, kind, seenAt });
            const [oldest, ...others] = this.ofKind(kind);
            if (others.length >= KEPT_OF_EACH_KIND)
                this.failures.delete(oldest?.task.taskArn ?? '');
        }
        if (!hasStopDetails(task))
            return kind;
        this.known.set(arn, { listedAt: seenAt, finished: true });
        const evidence = evidenceOf(task, kind && atFault, definition);
        this.log.print({ type: 'task-stopped', taskId: evidence.taskId, reason: (0,model_report/* reasonWithExitCode */.Q$)(evidence) });
        return kind;
    }
}

;// CONCATENATED MODULE: ./src/release/monitor/tracker.ts





/** Two intervals of a default target group. */
const CHECKS_WITHIN_MS = 60_000;
const OUTDATED_MS = 3000;
/** ECS completes a deployment a few seconds after its counts match. After longer, it waits for something else. */
const COMPLETES_WITHIN_MS = 10_000;
/** One reply that lacks the service does not show that it has been deleted. */
const GONE_FOR_MS = 5000;
/** What the platform has shown of one deployment. The same for a release, a rollback and someone else's deployment. */
class Tracker {
    following;
    definition;
    ref;
    revision;
    /** The latest read that was not stale. */
    service;
    seenAt;
    /** Whether another deployment has been seen to start tasks, so that an event may be about one of those. */
    sharedEvents = false;
    /** The highest that ECS's own count of failed tasks has been. */
    mostFailedByEcs = 0;
    /** The stage, as it is shown, at the latest read. */
    label = STALE.label;
    stage = STALE.stage;
    /** Since when it has had all its tasks, and whether the run saw it before that. */
    allUpAt;
    sawTasksStart = false;
    /** Whether ECS had old tasks to keep until it had found the new ones healthy. */
    oldTasksOutlastedChecks;
    /** Whether ECS has found all its tasks healthy. */
    wasHealthy = false;
    /** How often the deployment has been seen with fewer tasks than before. */
    losses = { tasks: 0, seen: 0 };
    observer;
    goneSince;
    steady = { state: '', since: 0 };
    constructor({ clock, shown }, following, found, definition) {
        this.following = following;
        this.definition = definition;
        ({ ref: this.ref, revision: this.revision, service: this.service } = found);
        this.observer = following.plan.controller.observer;
        const old = (0,model_service/* taskGroupsOf */.jb)(this.service).filter(({ id }) => id !== this.taskGroup);
        this.oldTasksOutlastedChecks =
            this.ref.kind !== 'restored' &&
                ((0,model_service/* scaleInProvesHealth */.Vh)(this.service) || !(0,model_service/* isRolling */.m$)(this.service)) &&
                old.some((group) => !group.failedTasks && (group.runningCount ?? 0) >= (this.service.desiredCount ?? 0));
        this.seenAt = clock.now();
        if (this.isOfRelease)
            shown.deployments.set(following.plan.name, this.ref.id);
        this.remember(found.service);
    }
    /** Not so for a deployment that is only being scaled, or that ended before the release began. Undoing that would undo an older release. */
    get isOfRelease() {
        return ['deploying', 'restored'].includes(this.ref.kind) && !isOfEarlierRelease(this.following.plan);
    }
    get taskGroup() {
        return this.observer.taskGroup(this.ref, this.service);
    }
    get group() {
        return (0,model_service/* taskGroupsOf */.jb)(this.service).find(({ id }) => id === this.taskGroup);
    }
    get context() {
        const { definition, service, sharedEvents, ref } = this;
        return { definition, service, sharedEvents, events: messagesSince(service, ref.since) };
    }
    /** Other services may have kept the run waiting since this one was last read. */
    isOutdated({ clock, signal }) {
        return clock.now() - this.seenAt > OUTDATED_MS && !signal.aborted;
    }
    get isStuckInChecks() {
        return this.stage === 'health-checks' && this.seenAt - this.steady.since > CHECKS_WITHIN_MS;
    }
    get mayEndSoon() {
        return this.stage === 'completing' && this.seenAt - this.steady.since < COMPLETES_WITHIN_MS;
    }
    async poll(session) {
        const service = await session.read.service(this.following.plan.name);
        const now = session.clock.now();
        this.goneSince = service?.status === 'ACTIVE' ? undefined : (this.goneSince ?? now);
        if (now - (this.goneSince ?? -Infinity) < GONE_FOR_MS)
            return STALE;
        const state = (0,model_service/* activityOf */.nx)(service);
        if (state !== this.steady.state)
            this.steady = { state, since: now };
        const verdict = await this.observer.observe(session, this.ref, {
            service,
            steadyForMs: now - this.steady.since,
        });
        if (service && !isStale(verdict)) {
            this.service = service;
            this.seenAt = now;
            this.remember(service, verdict);
            this.following.log.serviceEvents(eventsSince(service, this.ref.since));
        }
        return verdict;
    }
    /** What a later read may no longer show. */
    remember(service, verdict) {
        this.sharedEvents ||= othersAreLaunching(service, this.taskGroup);
        this.mostFailedByEcs = Math.max(this.mostFailedByEcs, failedByEcs(service, this.ref.id));
        if (verdict?.state === 'progressing')
            ({ stage: this.stage, label: this.label } = verdict);
        const { runningCount = 0, pendingCount = 0 } = this.group ?? {};
        const allUp = runningCount >= (service.desiredCount ?? 0);
        this.sawTasksStart ||= !allUp && verdict?.state === 'progressing';
        this.allUpAt = allUp ? (this.allUpAt ?? this.seenAt) : undefined;
        const tasks = runningCount + pendingCount;
        this.losses = { tasks, seen: this.losses.seen + Number(tasks < this.losses.tasks) };
        const pastChecks = verdict?.state === 'progressing' && ['draining', 'baking'].includes(verdict.stage);
        // Below a minimumHealthyPercent of 100, the old tasks go before the new ones are healthy.
        this.wasHealthy ||= pastChecks && (!(0,model_service/* isRolling */.m$)(service) || (0,model_service/* scaleInProvesHealth */.Vh)(service));
    }
    images(session) {
        return this.observer.images(session, this.service, this.taskGroup);
    }
    /** A failed task shows as a count that ECS keeps, as one task fewer, or as one more start. This changes with each. */
    get failureSigns() {
        const starts = eventsSince(this.service, this.ref.since).filter(({ tasksStarted }) => tasksStarted);
        // By its id, since the list of events has a fixed length.
        return [failedByEcs(this.service, this.ref.id), this.losses.seen, starts.slice(1).at(-1)?.id].join();
    }
    /** Whether the service itself shows that a task of the deployment has gone. */
    get hasLostTasks() {
        const started = eventsSince(this.service, this.ref.since).reduce((sum, event) => sum + event.tasksStarted, 0);
        return this.mostFailedByEcs + this.losses.seen > 0 || started > (this.service.desiredCount ?? 0);
    }
}

;// CONCATENATED MODULE: ./src/release/monitor/monitor.ts







/** The least time between scans: after a sign of a failed task, while tasks start, and once they are all up. */
const SCAN_EVERY_MS = { prompted: 2000, starting: 4500, settled: 15_000 };
const SETTLED = ['draining', 'baking', 'completing'];
/** Half of ECS's refill rate for task reads. */
const CALL_EVERY_MS = 100;
/** Judges a deployment by its tasks as well as by the platform's word. Every wait asks `check`, and none adds a rule. */
class Monitor extends Tracker {
    stopped;
    /** Whether the platform has completed the deployment. */
    hasCompleted = false;
    /** Whether the latest verdict holds green back, although the deployment may have completed or be serving. */
    inDoubt = false;
    /** Whether the run has given up on the deployment for its failed tasks. */
    gaveUp = false;
    /** Whether the latest check read the stopped tasks. */
    hasJustScanned = false;
    holdUp;
    limit;
    probation;
    scanned;
    constructor(session, watched, found, definition) {
        super(session, watched, found, definition);
        const { maxFailedTasks } = watched.plan.wait;
        this.stopped = new StoppedTasks(watched.log);
        this.limit = new FailureLimit(this, this.stopped, maxFailedTasks);
        this.holdUp = new HoldUp(this, this.stopped, maxFailedTasks);
        this.probation = new Probation(this, this.stopped, watched.log);
        // A random start spreads the scans of many services over time.
        const spreadMs = Math.max(watched.scanEveryMs - SCAN_EVERY_MS.prompted, 0);
        this.scanned = { at: this.seenAt - session.clock.random() * spreadMs };
    }
    /** One read, and what it means. `alsoRead` is how many more tasks the caller reads after each scan. */
    async check(session, alsoRead = 0) {
        const reported = await this.poll(session);
        const progress = reported.state === 'progressing' ? reported : undefined;
        const completed = reported.state === 'succeeded' && !reported.overtakenBy;
        if (!completed && (!progress || progress.stale))
            return reported;
        const needsScan = completed && !this.hasCompleted && (await this.probation.begin(session.patient));
        this.hasCompleted ||= completed;
        this.hasJustScanned = needsScan || this.isScanDue(session, alsoRead, completed);
        if (this.hasJustScanned)
            await this.scan(session);
        const { error } = this.stopped;
        if (error && !error.isAnswer && this.hasJustScanned) {
            // Green must not rest on a read that failed, where the service shows that a task has gone.
            if (completed && this.mayHaveCrashed)
                throw error;
            session.poller.slowDown(error);
        }
        const pending = (completed ? this.probation.pending(session) : undefined) ?? (await this.unproven(session));
        this.inDoubt = pending !== undefined;
        const verdict = progress ?? pending;
        if (!verdict)
            return reported;
        const failure = await this.limit.check(session);
        this.gaveUp = failure !== undefined;
        return failure ?? (await this.holdUp.check(session)) ?? verdict;
    }
    async scan(session) {
        const { taskGroup: id, service, ref, definition, wasHealthy, failureSigns } = this;
        const since = new Date(Math.max(Number(ref.since), this.probation.healthyAt));
        if (id)
            await this.stopped.scan(session, { id, service, since, definition, wasHealthy });
        const isRead = this.stopped.error?.isAnswer ?? true;
        this.scanned = { at: session.clock.now(), signs: isRead ? failureSigns : undefined };
    }
    /** Whether a task has gone since the stopped tasks were last read. */
    get mayHaveCrashed() {
        return this.scanned.signs !== this.failureSigns && !this.stopped.denied && this.hasLostTasks;
    }
    /** It is this service's turn, or there are signs of a failed task. Long lists are read less often. */
    isScanDue({ clock }, alsoRead, completed) {
        if (completed && !this.inDoubt)
            return this.mayHaveCrashed;
        if (this.limit.isNewlyReached() || (completed && this.mayHaveCrashed))
            return true;
        const calls = Math.max(Math.ceil((this.stopped.listed + alsoRead) / TASKS_PER_CALL), 1);
        const prompted = this.scanned.signs !== this.failureSigns && !this.stopped.error;
        const turn = calls * (prompted ? CALL_EVERY_MS : this.following.scanEveryMs);
        const settled = SETTLED.includes(this.stage) && alsoRead === 0 && !this.stopped.error;
        const least = SCAN_EVERY_MS[prompted ? 'prompted' : settled ? 'settled' : 'starting'];
        return clock.now() - this.scanned.at >= Math.max(turn, least);
    }
    /** The one rule for crashes: once a new task has crashed, green waits until another has outlived it. */
    async unproven(session) {
        const { streak } = this.stopped;
        if (!this.service.desiredCount || streak.unprovenMs === undefined)
            return undefined;
        if (this.hasCompleted || this.allUpAt)
            await this.limit.findSurvivor(session);
        const neededMs = streak.unprovenMs;
        if (neededMs === undefined)
            return undefined;
        return stayingUp(this, `a task to stay up for ${(0,common_words/* duration */.p0)(neededMs)}, longer than any that crashed`);
    }
}

;// CONCATENATED MODULE: ./src/release/rollback/result.ts


function takenOver(verdict) {
    if (verdict.state === 'failed')
        return verdict.rollback === 'taken-over';
    return (verdict.state === 'superseded' || (verdict.state === 'succeeded' && verdict.overtakenBy !== undefined));
}
/** After a failure, a rollback gets at least ten minutes. It returns at a pause, since nobody is there to continue it. */
function rollbackWait({ wait: given, action }) {
    // After a failure, "verify-text" describes the failed release. "operation: rollback" verifies at its end.
    const wait = { ...given, verify: undefined };
    return action === 'rollback'
        ? wait
        : { ...wait, until: 'paused', timeoutMs: Math.max(wait.timeoutMs, 10 * 60_000) };
}
function ended(status, detail, skipped) {
    return { rollback: { by: 'ecs-rollout', status, detail, skipped } };
}
const TAKEN_OVER = ended('skipped', "Another deployment has taken over, and a rollback would undo someone else's work.", 'taken-over');
/** A rollback that leaves anything in doubt is not a completed one. */
function withCaveat(result, caveat) {
    if (!caveat)
        return result;
    const { status, detail } = result.rollback;
    return {
        ...result,
        rollback: {
            ...result.rollback,
            status: status === 'completed' ? 'partial' : status,
            detail: `${detail} ${caveat}`,
        },
    };
}
/** The application containers that run another image than they did. */
function movedImages({ restoreTo, service }, images) {
    const moved = (restoreTo ? applicationImages(restoreTo, service) : []).filter(({ container, digest }) => images.some((now) => now.container === container && digest && now.digest !== digest));
    return moved.length > 0
        ? `${(0,common_words/* quoted */.TL)(moved.map(({ container }) => container))} does not run the image that it ran before.`
        : undefined;
}
function notRestorable(containers) {
    return `ECR no longer has the old image of ${(0,common_words/* quoted */.TL)(containers)}, which runs what its tag points to now.`;
}
/** A permission is named only where a read that could have given the digest was denied. */
function whyNoDigest({ doneWithout }, to, containers) {
    const optedOut = to.revision?.definition.containerDefinitions?.some(({ name = '', versionConsistency }) => containers.includes(name) && versionConsistency === 'disabled');
    const denied = [...doneWithout].filter((action) => /^ecs:(DescribeTask|ListTasks|DescribeServiceRevisions)/.test(action));
    const why = optedOut
        ? ', since it has versionConsistency: disabled'
        : denied.length > 0
            ? `, and reading it takes ${(0,common_words/* series */.Ul)(denied)}`
            : '';
    return `${containers.length > 0 ? `The old digest of ${(0,common_words/* quoted */.TL)(containers)}` : 'The old digest'} is not on record${why}.`;
}
function imageMayNotBeBack(session, to, containers) {
    return `${whyNoDigest(session, to, containers)} Its tag may have moved, so new tasks may not get the old image.`;
}
function whyImpossible(session, to, { why, unknownDigests }) {
    return unknownDigests ? `${whyNoDigest(session, to, unknownDigests)} ${why}` : why;
}

;// CONCATENATED MODULE: ./src/release/rollback/native.ts









/** ECS usually takes up to 50 s from the last failed task to its verdict. */
const LONGEST_EXPECTED_MS = 90_000;
/** Follows a rollback that ECS or CodeDeploy carries out, to its end. Undefined when none came after all. */
async function followNativeRollback(session, undo, by, hasBegun) {
    const { plan, log, monitor } = undo;
    const as = (status, detail) => ({ rollback: { by, status, detail } });
    if (!plan.wait.enabled)
        return { ...as('started', 'It was not waited for.'), isFinal: true };
    let begun = hasBegun;
    let restored;
    /** The deployment that ECS returns to has to start tasks like any other, and can fail like any other. */
    async function findRestored() {
        const found = await plan.controller.observer.current(session, monitor.service);
        if (found?.ref.kind !== 'restored')
            return undefined;
        return new Monitor(session, undo, found, (await session.revision(found.revision)).value?.definition);
    }
    async function checkRestored(polling) {
        restored ??= await findRestored();
        const own = await restored?.check(polling);
        if (restored && own?.state === 'progressing' && !own.stale) {
            log.status({ revision: (0,common_names/* shortName */.EU)(restored.revision), label: ROLLING_BACK.label, status: own.status });
        }
        return own;
    }
    async function explain(ending) {
        if (!restored)
            return undefined;
        return (await follow_follow(session, { ...undo, monitor: restored, revision: restored.revision, ending })).cause;
    }
    async function failed(failure) {
        const cause = await explain(failure);
        const pulled = await imagesAmong(session.hurried, restored?.stopped.ofKind('failed', 'failed-late').map(({ task }) => task) ?? []);
        const isOldVersion = cause !== undefined && plan.restoreTo?.native === true && !movedImages(plan, pulled);
        return {
            ...as('failed', `The rollback failed: ${cause?.why ?? failure.rollbackReason ?? failure.reason}`),
            cause,
            isFinal: isOldVersion,
        };
    }
    async function check(polling, waitedMs) {
        // The two monitors poll together, so that they share one read of the service.
        const [verdict, early] = await Promise.all([monitor.poll(polling), restored && checkRestored(polling)]);
        if (takenOver(verdict))
            return { done: { ...TAKEN_OVER, isFinal: true } };
        // A request to roll back can lose the race with the deployment's own success.
        if (verdict.state === 'succeeded')
            return { done: undefined };
        const state = verdict.state === 'failed' ? verdict.rollback : undefined;
        if (verdict.state === 'failed' && (state === 'failed' || verdict.kind === 'service-deleted')) {
            return { done: await failed(verdict) };
        }
        if (state === 'in-progress' && !begun)
            log.milestone(`${plan.controller.title} is rolling back`);
        begun ||= state === 'in-progress' || state === 'done';
        const own = early ?? (begun ? await checkRestored(polling) : undefined);
        if (own?.state === 'failed' && own.kind === 'tasks')
            return { done: await failed(own) };
        if (state === 'not-needed' || (state === 'done' && own?.state !== 'progressing')) {
            return { done: await native_confirm(session, undo, by, waitedMs) };
        }
        if (waitedMs >= LONGEST_EXPECTED_MS && (!begun || state === 'none' || state === 'expected')) {
            return { done: undefined };
        }
        return { waitingFor: begun ? 'the rollback to finish' : 'AWS to start its rollback' };
    }
    const options = { intervalMs: undo.pollEveryMs, timeoutMs: rollbackWait(plan).timeoutMs, log };
    const result = await undo.timeline.during(ROLLING_BACK, () => poll(session, options, check));
    if (result.state === 'done')
        return result.value;
    const detail = result.state === 'lost-sight'
        ? `The rollback could not be followed. ${result.message}`
        : result.state === 'timed-out'
            ? `The rollback had not finished after ${(0,common_words/* duration */.p0)(result.waitedMs)}, and goes on.`
            : 'The run was cancelled, and AWS carries on with the rollback.';
    const cause = result.state === 'timed-out' ? await explain(result) : undefined;
    return { ...as('started', detail), cause: cause?.code === 'timeout' ? undefined : cause, isFinal: true };
}
/** AWS's documentation only implies that its own rollback restores the old digests, so they are checked. */
async function native_confirm(session, { plan, log, monitor: { service } }, by, waitedMs) {
    const { restoreTo, controller, mayRollBack, action } = plan;
    const revision = (0,common_names/* shortName */.EU)((0,model_service/* revisionOf */.DT)(service));
    const images = await imagesOfTasks(session, service, (0,model_service/* primaryGroupOf */.Hl)(service)?.id);
    const moved = movedImages(plan, images);
    const as = (status, detail) => ({ images, rollback: { by, status, detail } });
    if (restoreTo && !restoreTo.native && (moved ?? (0,model_service/* revisionOf */.DT)(service) !== restoreTo.revisionArn)) {
        const detail = `${controller.title}'s own rollback went to ${revision}, the last version that completed, and not to ${restoreTo.name}.`;
        if (action !== 'rollback')
            session.note('warning', `${plan.name}: ${detail}`);
        return as(mayRollBack || action === 'rollback' ? 'partial' : 'completed', detail);
    }
    if (!restoreTo && mayRollBack) {
        return as('partial', `${controller.title}'s own rollback went to ${revision}, which had never served.`);
    }
    if (moved)
        return as('partial', `The service is on ${revision} again, but ${moved}`);
    // After a restart, the old and the new deployment have the same revision, so the text names the deployment.
    const restarted = action === 'deploy' && revision === (0,common_names/* shortName */.EU)(plan.target.revision);
    const back = `${restarted ? 'The earlier deployment of ' : ''}${revision} is back`;
    log.milestone(back.replace(/^The /, 'the '));
    return as('completed', `${back}, after ${(0,common_words/* duration */.p0)(waitedMs)}.`);
}

;// CONCATENATED MODULE: ./src/release/definition/revisions.ts

function revisionFor({ revision, definition }, revisions) {
    return revision ?? revisions.find((known) => definition && equivalent(known.definition, definition))?.arn;
}

;// CONCATENATED MODULE: ./src/release/rollout/register.ts





async function register(session, definition) {
    const known = revisionFor({ definition }, session.journal.registered);
    if (known)
        return known;
    return session.write.register(definition, async () => {
        const { value: latest } = await (0,model_errors/* attempt */.CD)(session.read.revision(definition.family ?? ''));
        return { found: latest && equivalent(latest.definition, definition) ? latest.arn : undefined };
    });
}
/** Registers each distinct definition once, before any service is touched. */
async function registerRevisions(session, { targets }) {
    const unregistered = targets.flatMap(({ revision, definition }) => (revision ? [] : (definition ?? [])));
    const distinct = (0,fields/* groupBy */.$z)(unregistered, (definition) => JSON.stringify(normalize(definition)));
    const [first, ...rest] = [...distinct.values()].map(([definition]) => definition);
    if (!first)
        return [];
    // ECS refuses concurrent registrations within a family.
    async function registerInTurn(definitions) {
        for (const definition of definitions)
            await register(session, definition);
    }
    await session.timeline.during({ label: 'register' }, async () => {
        // One alone first: a missing permission should not take a hundred paced calls to show.
        await register(session, first);
        await (0,model_errors/* allOrRefuse */.XF)([...(0,fields/* groupBy */.$z)(rest, ({ family = '' }) => family).values()].map(registerInTurn));
    });
    return [...session.journal.registered];
}

;// CONCATENATED MODULE: ./src/release/plan/replan.ts













/** Past this age, a plan is made again from a fresh read. */
const FRESH_MS = 5000;
/** Before the first service is touched. A migration or a reviewed plan ties the run to the images that it planned with. */
async function replanAfterTask(session, request, plan) {
    const tie = plan.task ? 'the one-off task has run on' : request.expectedPlan && 'the reviewed plan has';
    if (!plan.task && session.elapsed() < FRESH_MS)
        return plan;
    const current = await replan(session, request, plan);
    const changes = tie ? await changedImages(session, plan, current) : [];
    if (tie && changes.length > 0) {
        throw new model_errors/* Refusal */.P_(...changes.map((change) => `Since the plan was made, ${change}, so the services would not get the image that ${tie}. Run again.`));
    }
    return current;
}
async function changedImages(session, planned, current) {
    const images = current.services
        .filter(({ startsDeployment }) => startsDeployment)
        .flatMap(({ target, service }) => distinctImages(applicationContainers(target.definition, service)));
    const pushed = await Promise.all([...new Set(images)].map(async (image) => {
        const then = planned.digests.get(image);
        const now = then && (await askEcr(session, image))?.manifest?.digest;
        return now && now !== then ? `${image} has moved from ${(0,common_names/* shortDigest */.VK)(then)} to ${(0,common_names/* shortDigest */.VK)(now)}` : [];
    }));
    return pushed.flat();
}
/** For a plan that has waited, as for a migration or for its turn. */
async function replan(session, request, plan) {
    const services = await (0,model_errors/* allOrRefuse */.XF)(plan.services.map((service) => replanService(session, request, service)));
    // The images have been checked, and the deployments in progress warned of, but the services may have changed.
    const checks = withSkipped(request, services.flatMap(checkService));
    enforceChecks(session, checks.filter(({ status }) => status === 'failed'));
    return { ...plan, services };
}
/** Plans a service again from a fresh read, since its settings may have changed, and a rollback must return to what runs now. */
async function replanService(session, request, plan) {
    const { name, service: earlier } = plan;
    const service = await session.read.service(name);
    if (!service)
        return plan;
    // ECS has gone back from a deployment that was failing when the plan was made. That is nobody's new work, so the plan stands.
    const hasFailed = isUndone(plan, service) && (0,model_service/* primaryOf */.Os)(earlier)?.failedTasks;
    if (!hasFailed || request.expectedPlan)
        await refuseIfDeployedSince(session, request, plan, service);
    const target = hasFailed ? { ...plan.target, keepsRunning: false } : plan.target;
    const deploymentIds = (seen) => (0,model_service/* taskGroupsOf */.jb)(seen)
        .map(({ id }) => id)
        .join();
    const start = deploymentIds(service) === deploymentIds(earlier) && isAtRest(earlier, session.clock.now())
        ? plan
        : undefined;
    return planService(session, request, { service, controller: controllerFor(session.cluster, service, request) }, { target, start, furtherBack: plan.furtherBack });
}
/** Whether a service that the run is to deploy has since been rolled back to another revision. */
function isUndone({ service, startsDeployment }, now) {
    const isOlder = Number((0,model_service/* primaryOf */.Os)(now)?.createdAt) < Number((0,model_service/* primaryOf */.Os)(service)?.createdAt);
    return startsDeployment && isOlder && (0,model_service/* revisionOf */.DT)(now) !== (0,model_service/* revisionOf */.DT)(service);
}
/** A restart or scaling loses nothing to this run. Another definition would be overwritten, or meet a migration that was not made for it. */
async function refuseIfDeployedSince(session, { expectedPlan, task }, plan, now) {
    const { name, service, target, running } = plan;
    const arn = (0,model_service/* revisionOf */.DT)(now) ?? '';
    if (arn === (0,model_service/* revisionOf */.DT)(service))
        return;
    const isRestored = isUndone(plan, now);
    const deployed = isRestored
        ? `${name} has been rolled back to ${(0,common_names/* shortName */.EU)(arn)}`
        : `someone else has deployed ${(0,common_names/* shortName */.EU)(arn)} to ${name}`;
    if (expectedPlan) {
        throw new model_errors/* Refusal */.P_(`expect-plan: since the plan was made, ${deployed}. Make a new plan, and review it.`);
    }
    const theirs = (await session.revision(arn)).value?.definition;
    const lasting = (one) => withPins(one, pinsOf(one).filter(({ temporary }) => !temporary));
    const isKnown = [running, target.definition].some((known) => known && theirs && equivalent(lasting(known), lasting(theirs)));
    // A run that names no revision goes on with the one that someone else has deployed, if that has the images which the one-off task ran on.
    const imagesOf = (one) => distinctImages(applicationContainers(one, service)).join();
    const suits = target.keepsRunning &&
        !isRestored &&
        (!task || (theirs && imagesOf(theirs) === imagesOf(target.definition)));
    if (isKnown || suits)
        return;
    throw new model_errors/* Refusal */.P_(`Since the plan was made, ${deployed}, so ${name} is left as it is. Run again, to start from that revision.`);
}

;// CONCATENATED MODULE: ./src/release/rollout/slow-release.ts







const SLOW_PHASE_MS = 60_000;
const MOST_LINES = 2;
/** The time in each stage, longest first. */
function totals(spans) {
    return [...(0,fields/* groupBy */.$z)(spans, ({ stage = '' }) => stage).values()]
        .map((same) => ({ ...same[0], ms: same.reduce((sum, { startMs, endMs }) => sum + endMs - startMs, 0) }))
        .sort((a, b) => b.ms - a.ms);
}
const lengthOf = ({ timeline }) => totals(timeline.spans).reduce((sum, { ms }) => sum + ms, 0);
/** Says where the time of a slow, successful release went. Only its slowest service is read: that one set the time. */
async function explainIfSlow(session, rollouts) {
    const [slowest] = rollouts.toSorted((a, b) => lengthOf(b) - lengthOf(a));
    if (!slowest?.monitor || !rollouts.every(({ ending }) => isLive(ending)))
        return;
    const { service } = slowest.monitor;
    // The other strategies have stages of their own, which the timeline shows in AWS's words.
    if ((0,model_service/* controllerOf */.Oo)(service) === 'ECS' && (0,model_service/* isRolling */.m$)(service))
        await (0,model_errors/* unlessCancelled */.MS)(slow_release_explain(session, slowest));
}
async function slow_release_explain(session, rollout) {
    const { plan, timeline } = rollout;
    const slow = totals(timeline.spans).filter(({ ms }) => ms > SLOW_PHASE_MS);
    const lines = await Promise.all(slow.map(async ({ stage, label, ms }) => {
        const advice = await adviceFor(session, rollout, stage);
        return advice
            ? [
                `${plan.name}: ${(0,common_words/* capitalized */.l2)(label)} took ${(0,common_words/* duration */.p0)(ms)} of ${(0,common_words/* duration */.p0)(lengthOf(rollout))}. ${advice}`,
            ]
            : [];
    }));
    session.shown.slowPhases = lines.flat().slice(0, MOST_LINES);
}
function startingAdvice(service) {
    if ((0,model_service/* taskBounds */.$t)(service).ceiling < 2 * (service.desiredCount ?? 0)) {
        return 'There is no room for all the new tasks beside the old ones, so some wait for those to stop.';
    }
    const help = (0,model_service/* isOnFargate */.c)(service, {}) ? 'a SOCI index' : "the instances' cache";
    return `That includes finding capacity, and the pull, which a smaller image or ${help} speeds up.`;
}
async function adviceFor(session, rollout, stage) {
    const service = lastSeen(rollout);
    if (stage === 'starting')
        return startingAdvice(service);
    const groups = targetGroupsOf(service);
    if (groups.length === 0)
        return undefined;
    const longest = async (setting) => {
        const reads = await Promise.all(groups.map((arn) => session.polling.ask((aws) => aws[setting](arn))));
        const seconds = reads.flatMap(({ value }) => value ?? []);
        return seconds.length > 0 ? Math.max(...seconds) : undefined;
    };
    if (stage === 'health-checks') {
        const interval = await longest('healthCheckInterval');
        return interval === undefined ? undefined : `The target group checks every ${interval} s.`;
    }
    if (stage !== 'draining')
        return undefined;
    const delay = await longest('deregistrationDelay');
    const parts = [
        delay !== undefined && `The target group's deregistration delay is ${delay} s.`,
        rollout.plan.wait.until !== 'serving' &&
            '"wait-until: serving" does not wait for the last tasks to drain.',
    ];
    return parts.filter(Boolean).join(' ');
}

;// CONCATENATED MODULE: ./src/release/rollout/await-release.ts





/**
 * Waits for every service of a release. One that is serving can still fail or be rolled back, so it stays
 * watched until the last wait has ended.
 */
async function awaitRelease(session, waits, options) {
    const allEnded = new AbortController();
    let open = waits.length;
    const rollouts = await Promise.all(waits.map(async (wait) => {
        const rollout = await wait.finally(() => {
            if (--open === 0)
                allEnded.abort();
        });
        const watched = rollout.ending.state === 'serving' && open > 0;
        return watched ? watchServing(session, rollout, allEnded.signal, options) : rollout;
    }));
    const checked = await Promise.all(rollouts.map((rollout) => checkStillLive(session, rollout, options)));
    await explainIfSlow(session, checked);
    return checked;
}
/** A service that was live long before the others may have been deployed again since, or have lost a task. */
async function checkStillLive(session, rollout, options) {
    const { monitor, ending, plan } = rollout;
    if (!monitor || !isLive(ending))
        return rollout;
    const isDue = ending.state === 'succeeded' && monitor.isOutdated(session);
    const verdict = isDue ? (await (0,model_errors/* unlessCancelled */.MS)((0,model_errors/* attempt */.CD)(monitor.check(session.hurried))))?.value : undefined;
    // A release that has failed already need not wait to learn whether this part of it recovers.
    if (!options.release?.failure.signal.aborted && (monitor.inDoubt || monitor.gaveUp)) {
        return follow_follow(session, { ...rollout, ending: undefined, turnToVerify: undefined }, options);
    }
    const overtakenBy = verdict?.state === 'succeeded' ? verdict.overtakenBy : verdict?.state === 'superseded' && verdict.by;
    if (!overtakenBy)
        return rollout;
    warnOfOvertaking(session, plan.name, overtakenBy);
    return { ...rollout, ending: { state: 'succeeded', overtakenBy } };
}
async function watchServing(session, rollout, halt, options) {
    const { monitor, plan, pollEveryMs } = rollout;
    if (!monitor)
        return rollout;
    const result = await poll(session, { intervalMs: pollEveryMs, timeoutMs: Infinity, halt }, async (polling) => {
        const done = await monitor.check(polling);
        return done.state !== 'progressing' ? { done } : { waitingFor: 'the other services', unhurried: true };
    });
    if (result.state === 'lost-sight') {
        session.note('warning', `${plan.name} was serving, but could not be watched after that. ${result.message}`);
    }
    return result.state === 'done' ? follow_follow(session, { ...rollout, ending: result.value }, options) : rollout;
}

;// CONCATENATED MODULE: ./src/release/rollout/start.ts












/** Starts and follows every service's deployment. One that cannot start is a result, not an error. */
function rollOut(session, request, plan, revisions) {
    const { rollbackOn, maxParallel = Infinity } = request;
    const release = releaseSignals(rollbackOn);
    const inTurn = (0,p_limit/* default */.A)(maxParallel);
    async function rollOutOne(planned, queued) {
        const revision = (planned.plan.target.keepsRunning
            ? (0,model_service/* revisionOf */.DT)(planned.plan.service)
            : revisionFor(planned.plan.target, revisions)) ?? '';
        const by = release.failure.signal.aborted && String(release.failure.signal.reason);
        if (queued && by) {
            return { ...planned, revision, ending: { state: 'halted', by }, images: [], skippedFor: by };
        }
        const current = queued
            ? await replanQueued(session, request, { ...plan, services: [planned.plan] })
            : planned.plan;
        if ('state' in current)
            return follow_follow(session, { ...planned, revision, ending: current }, { release });
        const { service, target, settings, force, startsDeployment } = current;
        const running = (0,model_service/* revisionOf */.DT)(service);
        // Named even when it seems to be running already, in case that read was stale.
        const nameRevision = startsDeployment && !target.keepsRunning && !(target.inactive && revision === running);
        const spec = {
            before: service,
            revision: (target.keepsRunning && running) || revision,
            nameRevision,
            settings,
            force,
            startsDeployment,
        };
        return follow_follow(session, await launch(session, { ...planned, plan: current }, spec, target.definition), {
            release,
        });
    }
    const waits = contextsFor(session, plan.services).map((context, index) => inTurn(() => rollOutOne(context, index >= maxParallel)));
    return awaitRelease(session, waits, { release });
}
/** A service that has waited its turn may have changed meanwhile. */
async function replanQueued(session, request, plan) {
    try {
        const [service] = (await replan(session, request, plan)).services;
        return service ?? { state: 'succeeded' };
    }
    catch (error) {
        if (error instanceof model_errors/* Cancelled */.cJ)
            return { state: 'cancelled', mayHaveLanded: false };
        if (error instanceof model_errors/* Refusal */.P_) {
            return { state: 'not-started', message: error.message, mayHaveLanded: false };
        }
        throw error;
    }
}
async function launch(session, context, spec, definition) {
    const { plan, log } = context;
    const result = await start(session, plan.controller, spec);
    const base = { ...context, revision: spec.revision, updated: session.journal.updated.get(plan.name) };
    if (result.state === 'no-deployment') {
        const joined = await (0,model_errors/* unlessCancelled */.MS)(join(session, context, base.updated ?? spec.before));
        return { ...base, ...(joined ?? { ending: { state: 'cancelled' } }) };
    }
    if (result.state !== 'started')
        return { ...base, ending: result };
    const what = `deployment ${result.ref.id} of ${(0,common_names/* shortName */.EU)(result.revision)}`;
    log.print({ type: 'started', what, url: plan.controller.observer.url(session, result.ref) });
    return { ...base, revision: result.revision, monitor: new Monitor(session, context, result, definition) };
}
async function start(session, { driver }, spec) {
    const result = await (0,model_errors/* unlessCancelled */.MS)((0,model_errors/* attempt */.CD)(driver.start(session, spec)));
    if (result?.value)
        return result.value;
    // After a cancel, a write in flight gets 5 s to return.
    const mayHaveLanded = result ? result.error.fault === 'reply-lost' : session.gracePeriod.signal.aborted;
    if (!result || session.signal.aborted)
        return { state: 'cancelled', mayHaveLanded };
    return { state: 'not-started', message: result.error.message, mayHaveLanded };
}
/** Success means live even with no deployment of our own, so one in progress, or a new count, is followed to its end. */
async function join(session, context, service) {
    const { controller, service: before, settings, target } = context.plan;
    const namesCount = context.plan.action === 'deploy' && context.plan.namesCount;
    const { observer } = controller;
    const current = await observer.current(session, service);
    const verdict = current && (await (0,model_errors/* attempt */.CD)(observer.observe(session.hurried, current.ref, { service }))).value;
    const isShort = (service.runningCount ?? 0) < (service.desiredCount ?? 0);
    const rescaled = settings.desiredCount !== undefined && settings.desiredCount !== before.desiredCount;
    // A scale-up that has failed changes nothing when it is run again, and must not pass for that.
    const scaled = rescaled || (namesCount && isShort);
    const scaling = scaled ? observer.scaling(service, rescaled ? before.desiredCount : undefined) : undefined;
    const restless = scaled || isAtRest(service, session.clock.now()) ? undefined : completedDeployment(service);
    const found = current && verdict?.state !== 'succeeded' ? current : (scaling ?? restless);
    if (!found)
        return { ending: { state: scaled ? 'not-awaited' : 'succeeded' } };
    if (found.ref.kind === 'restored') {
        session.note('warning', `${context.plan.name} is being rolled back to ${(0,common_names/* shortName */.EU)(found.revision)} by ${controller.title}, after a deployment that failed.`);
    }
    else if (context.plan.mayRollBack && found.ref.kind === 'deploying') {
        session.note('warning', `"rollback-on" does not apply to the deployment of ${context.plan.name}, which this run did not start. It does with "operation: wait".`);
    }
    context.log.skipEvents(service.events);
    context.log.milestone(`no new deployment is needed; following deployment ${found.ref.id} of ${(0,common_names/* shortName */.EU)(found.revision)}`);
    return {
        monitor: new Monitor(session, context, found, target.definition),
        revision: found.revision,
        joined: true,
    };
}

;// CONCATENATED MODULE: ./src/release/rollback/guard.ts




const LONGEST_STALE_MS = 30_000;
const LONGEST_STALE_AFTER_CANCEL_MS = 3000;
/** Why the old version must not be deployed now. ECS has no conditional update, so two sources are read just before the write. */
async function findObstacle(session, { plan, monitor }, { yieldsToPlatform }) {
    const { observer } = plan.controller;
    const grace = session.gracePeriod;
    if (await observer.hasNewer(grace, monitor.ref))
        return 'taken-over';
    // The service is read last, since that read may be retried for a while and must still be fresh at the write.
    const fresh = await poll(grace, { intervalMs: 750, timeoutMs: LONGEST_STALE_MS, immediately: true }, async (_polling, waitedMs) => {
        const verdict = await monitor.poll(grace);
        const outOfTime = session.signal.aborted && waitedMs >= LONGEST_STALE_AFTER_CANCEL_MS;
        return !isStale(verdict) || outOfTime ? { done: verdict } : undefined;
    });
    if (fresh.state !== 'done')
        return 'stale';
    const verdict = fresh.value;
    // If ECS gives its rollback a new id, that looks like another run's deployment, so the run must not deploy over it.
    if (takenOver(verdict) || observer.showsUnknownDeployment(monitor.ref, monitor.service)) {
        return 'taken-over';
    }
    if (isStale(verdict))
        return 'stale';
    const rollsBack = verdict.state === 'failed' && verdict.rollback === 'in-progress';
    return rollsBack && yieldsToPlatform && plan.restoreTo?.native ? 'rolling-back' : undefined;
}
/** How the rollback ends if the old version must not be deployed now. Undefined if it may be. */
async function guardAgainstTakeover(session, undo, options) {
    switch (await findObstacle(session, undo, options)) {
        case undefined:
            return undefined;
        case 'taken-over':
            return TAKEN_OVER;
        case 'stale':
            return ended('failed', 'No up-to-date read of the service could be had, so it was not safe to deploy over it.');
        case 'rolling-back':
            return followNativeRollback(session, undo, undo.plan.controller.name, true);
    }
}

;// CONCATENATED MODULE: ./src/release/rollback/settings.ts





/** The update that would undo what this run set. */
function settingsToUndo({ plan, monitor, updated }) {
    const now = monitor?.service ?? updated ?? plan.service;
    return undoSettings(plan.settings, { before: plan.service, applied: updated ?? now, now });
}
/** Restores the settings that need no deployment. Returns the problem, if there is one. */
async function restoreSettings(session, rollout) {
    const { undo, caveat } = settingsToUndo(rollout);
    const update = inPlaceSettings(undo);
    if (isEmpty(update))
        return caveat;
    const names = (0,common_words/* series */.Ul)(Object.keys(update));
    const { error } = await (0,model_errors/* attempt */.CD)(session.write.updateService({ service: rollout.plan.name, ...update }));
    if (error)
        return `${names} could not be set back. ${error.message}`;
    rollout.log.milestone(`set ${names} back`);
    return caveat;
}
/** For a rollback that deploys. `leaving` are the settings of the deployment that it undoes. */
function warnOfKeptSettings(session, { name, restoreTo, settings }, leaving) {
    const kept = changedSettings(restoreTo?.settings, leaving).filter((field) => !(field in settings));
    if (kept.length === 0)
        return;
    session.note('warning', `${name} keeps its ${(0,common_words/* series */.Ul)(kept)}, which changed since ${(0,common_names/* shortName */.EU)(restoreTo?.revisionArn)} ran. A rollback restores only the settings that its own run changed.`);
}

;// CONCATENATED MODULE: ./src/release/rollback/redeploy.ts











/** Rolls back by deploying the old version. For when the platform's own rollback is denied, too late, or leads elsewhere. */
async function redeploy(session, undo, to, { copy, unknownDigests, expired }, options) {
    const guard = () => guardAgainstTakeover(session, undo, options);
    // The guard is also asked before registering, so that a rollback which stands aside leaves no revision behind.
    const instead = copy && (await guard());
    if (instead)
        return instead;
    const { value: revision = to.revisionArn, error } = copy
        ? await (0,model_errors/* attempt */.CD)(register(session.gracePeriod, copy))
        : {};
    // A role that may not register can still name the old revision, which is better than staying on the failed one.
    const byName = error?.fault === 'denied' && to.revision?.active && to.revisionArn !== undo.monitor.revision;
    if (error && !byName)
        return notRestored(error.message);
    const { caveat } = settingsToUndo(undo);
    const result = (await guard()) ??
        (await deployAndFollow(session, undo, { revision, copy: error ? undefined : copy }, options));
    const { rollback, redeployed, images = [] } = result;
    if (!redeployed || rollback.skipped)
        return result;
    const unpinned = error &&
        `It was pulled by its tags, which may have moved, since no pinned copy could be registered (${error.summary}).`;
    const caveats = [
        expired ? notRestorable(expired) : movedImages(undo.plan, images),
        to.caveat,
        unknownDigests && imageMayNotBeBack(session, to, unknownDigests),
        images.length === 0 ? unpinned : undefined,
        caveat,
    ];
    const byTag = rollback.status === 'completed' && to.images.length === 0 && !unknownDigests;
    const detail = [
        rollback.detail,
        byTag && 'Its digests were not recorded, so it was pulled by its tags.',
        images.length > 0 && unpinned,
    ]
        .filter(Boolean)
        .join(' ');
    return caveats.reduce(withCaveat, {
        ...result,
        rollback: { ...rollback, detail, taskDefinitionArn: revision },
    });
}
async function deployAndFollow(session, undo, { revision, copy }, options) {
    const { plan, log, timeline, pollEveryMs, scanEveryMs, monitor } = undo;
    const { restoreTo } = plan;
    const pinned = copy && pinWarning(copy, plan.service);
    const origin = copy
        ? `, a copy of ${(0,common_names/* shortName */.EU)(restoreTo?.revisionArn)}${pinned ? ' pinned to the old digest' : ''}`
        : '';
    log.milestone(`rolling back to ${(0,common_names/* shortName */.EU)(revision)}${origin}`);
    const spec = {
        ...{
            before: monitor.service,
            revision,
            settings: settingsToUndo(undo).undo,
            force: true,
            startsDeployment: true,
        },
        nameRevision: revision !== (0,model_service/* revisionOf */.DT)(monitor.service),
        restoring: plan.service,
        retryIf: async () => !(await findObstacle(session, undo, options)),
    };
    const context = { plan, log, timeline, pollEveryMs, scanEveryMs };
    const launched = await launch(session.gracePeriod, context, spec, copy ?? restoreTo?.revision?.definition);
    if (!launched.monitor) {
        return ((await guardAgainstTakeover(session, undo, options)) ?? notRestored(whyUnfinished(launched.ending)));
    }
    if (pinned)
        session.note('warning', pinned);
    warnOfKeptSettings(session, plan, 'deployedSettings' in plan ? plan.deployedSettings : undefined);
    const redeployed = await follow_follow(session, launched, { wait: rollbackWait(plan), rollback: true });
    const what = `${(0,common_names/* shortName */.EU)(redeployed.revision)}${origin && `${origin},`}`;
    return {
        ...resultOf(redeployed, what),
        redeployed,
        images: redeployed.images,
        cause: redeployed.cause,
    };
}
function resultOf({ ending, cause, monitor }, what) {
    if (ending.state === 'superseded')
        return TAKEN_OVER;
    if (ending.state === 'failed')
        return ended('failed', `${what} failed too. ${cause?.why ?? ending.reason}`);
    if (!isLive(ending))
        return ended('started', `${what} is being deployed. ${whyUnfinished(ending)}`);
    return ended('completed', `${what} is ${monitor?.service.desiredCount ? 'running' : 'back, at a desired count of 0'}.`);
}
function notRestored(why) {
    return ended('failed', `The old version could not be brought back. ${why}`);
}
function whyUnfinished(ending) {
    if (ending.state === 'paused')
        return 'It waits at a pause. "operation: continue" lets it go on.';
    if (ending.state === 'not-awaited')
        return 'It was not waited for.';
    if (ending.state === 'timed-out')
        return `Time ran out while waiting for ${ending.waitingFor}.`;
    return 'message' in ending ? ending.message : 'The run was cancelled, so it was not followed.';
}

;// CONCATENATED MODULE: ./src/release/rollback/restore.ts










const ROLLS_BACK_BY_ITSELF = ['expected', 'in-progress', 'done', 'not-needed'];
async function planWayBack(session, service, to, leaving) {
    // Only a deploy has just resolved its tags. After an earlier one, a moving tag may have left the build that both versions share.
    const mayHaveLeft = ({ digest }) => session.operation !== 'deploy' &&
        applicationImages(to, service).some((image) => image.canMove && image.digest === digest);
    const pulled = leaving.images.filter((image) => !mayHaveLeft(image));
    return planRestore(to, leaving, await readTags(session, to, pulled), service);
}
function platformState(verdict) {
    if (verdict.state === 'progressing')
        return verdict.stage === 'stopping' ? 'stopping' : 'deploying';
    if (verdict.state !== 'failed' || !ROLLS_BACK_BY_ITSELF.includes(verdict.rollback))
        return 'finished';
    return verdict.rollback === 'in-progress' ? 'rolling-back' : 'about-to-roll-back';
}
/** Rolls one service back, whoever asked. `planned` is followed for as long as it still can be. */
async function restore(session, undo, planned) {
    const { monitor, plan } = undo;
    const grace = session.gracePeriod;
    // A stale read will do here: the platform's own rollback can only ever stop the deployment that is named.
    const verdict = await monitor.poll(grace);
    if (takenOver(verdict))
        return TAKEN_OVER;
    if (verdict.state === 'failed' && verdict.kind === 'service-deleted')
        return undefined;
    const state = platformState(verdict);
    const stoppable = state !== 'finished';
    const first = planned && (planned.how !== 'native' || stoppable) ? planned : await restore_replan(session, undo, stoppable);
    const { followed, native } = await tryPlatform(session, undo, first, state);
    if (native?.isFinal)
        return native;
    if (plan.action === 'rollback' && plan.stopsSettings && !native) {
        return ended('failed', 'The change of settings could not be stopped. To undo it, deploy the earlier settings.');
    }
    const way = first.how === 'native' || followed ? await restore_replan(session, undo, false, followed) : first;
    const yieldsToPlatform = !followed && (first.how === 'native' || !stoppable);
    const result = await carryOut(session, undo, way, { yieldsToPlatform });
    // A rollback's deployment restores the settings too. Where there was none, those that need no deployment are restored here.
    if (result.redeployed || result.rollback.skipped === 'taken-over')
        return result;
    return withCaveat(result, await restoreSettings(grace, undo));
}
/** Asks for the platform's own rollback where that helps, and follows it. A result that `isFinal` needs no deployment. */
async function tryPlatform(session, undo, way, state) {
    const { monitor, log, plan } = undo;
    const { controller, restoreTo } = plan;
    // Under CodeDeploy nothing can be deployed until the deployment in progress has gone.
    const needsRoom = way.how === 'redeploy' && !controller.driver.canSupersede;
    if (state === 'finished' || (way.how === 'redeploy' && !needsRoom))
        return { followed: false };
    if (state === 'deploying') {
        const helps = way.how === 'native' || needsRoom;
        if (!helps || !(await controller.driver.stop(session.gracePeriod, monitor.ref))) {
            return { followed: false };
        }
        log.milestone(`asked ${controller.title} to roll ${(0,common_names/* shortName */.EU)(monitor.revision)} back`);
    }
    // A service revision holds no count, placement or deployment configuration, so those do not come back with it.
    const caveat = await restoreSettings(session.gracePeriod, undo);
    const by = state === 'deploying' || state === 'stopping' ? 'ecs-rollout' : controller.name;
    const native = await followNativeRollback(session, undo, by, state !== 'about-to-roll-back');
    if (!native)
        return { followed: true };
    const isBack = native.rollback.status === 'completed' && isEmpty(redeploySettings(settingsToUndo(undo).undo));
    const doubt = restoreTo && way.unknownDigests && imageMayNotBeBack(session, restoreTo, way.unknownDigests);
    const isFinal = isBack || native.isFinal || !restoreTo;
    return {
        followed: true,
        native: { ...[doubt, caveat, restoreTo?.caveat].reduce(withCaveat, native), isFinal },
    };
}
/** Plans the way back from what runs now. `mustDeploy` is set once the platform's own rollback has failed to bring the version back. */
async function restore_replan(session, undo, stoppable, mustDeploy = false) {
    const { plan, monitor } = undo;
    if (!plan.restoreTo)
        return { how: 'impossible', why: 'No earlier version of this service has served.' };
    // After a cancel there is time for one write, and none for the registry.
    if (session.signal.aborted && stoppable && plan.restoreTo.native)
        return { how: 'native' };
    const grace = session.gracePeriod;
    const leaving = {
        ...(0,model_history/* deployedVersion */.Zy)(monitor.revision, monitor.definition, await monitor.images(grace)),
        stoppable,
        changedSettings: mustDeploy || !isEmpty(redeploySettings(settingsToUndo(undo).undo)),
    };
    return planWayBack(grace, monitor.service, plan.restoreTo, leaving);
}
async function carryOut(session, undo, way, options) {
    const { restoreTo } = undo.plan;
    if (way.how === 'impossible') {
        return ended('impossible', restoreTo ? `The old image cannot be brought back: ${whyImpossible(session, restoreTo, way)}` : way.why);
    }
    if (way.how === 'redeploy' && restoreTo)
        return redeploy(session, undo, restoreTo, way, options);
    return ended('skipped', 'The revision and its images are those that ran before, so there is nothing to roll back.', 'nothing-differs');
}

;// CONCATENATED MODULE: ./src/release/rollback/after-failure.ts













const WORTH_FOLLOWING = ['expected', 'in-progress', 'done', 'failed'];
/** Rolls the release back if that was asked for, and otherwise follows any rollback that AWS began by itself. */
async function afterFailure(reading, rollouts, rollbackOn, allowWrites) {
    const triggering = rollouts.find((rollout) => rollbackOn.some((trigger) => trigger === triggerOf(rollout, rollout.ending)));
    if (!triggering)
        return Promise.all(rollouts.map((rollout) => observeRollback(reading, rollout)));
    const session = allowWrites();
    const failedService = triggering.ending.state === 'cancelled' ? undefined : triggering.plan.name;
    return Promise.all(rollouts.map(async (rollout) => {
        if (isOfEarlierRelease(rollout.plan))
            return observeRollback(session, rollout);
        const undone = await rollBack(session, rollout);
        // This service's deployment changed nothing and goes on, so the run keeps watching it.
        if (undone?.rollback.skipped === 'nothing-differs' &&
            rollout.monitor &&
            rollout.ending.state === 'halted') {
            return { ...(await follow_follow(session, { ...rollout, ending: undefined })), undone };
        }
        const stopped = { ...stoppedWithRelease((0,common_names/* shortName */.EU)(rollout.revision), failedService), ...NO_EVIDENCE };
        return {
            ...rollout,
            undone,
            cause: rollout.cause ?? (undone && !undone.rollback.skipped ? stopped : undefined),
        };
    }));
}
async function rollBack(session, rollout) {
    const { monitor, ending } = rollout;
    if ('mayHaveLanded' in ending && ending.mayHaveLanded) {
        return ended('impossible', 'It is not known which deployment, if any, this run started.');
    }
    if (monitor && ending.state === 'superseded')
        return TAKEN_OVER;
    if (monitor && !rollout.joined)
        return restoreUnlessCancelled(session, { ...rollout, monitor });
    // The service got no deployment from this run.
    if (!rollout.updated || isEmpty(inPlaceSettings(settingsToUndo(rollout).undo)))
        return undefined;
    const settings = await (0,model_errors/* unlessCancelled */.MS)(restoreSettings(session.gracePeriod, rollout).then((problem) => ({ problem })));
    const problem = settings ? settings.problem : UNCONFIRMED;
    const result = problem
        ? ended('failed', problem)
        : ended('completed', 'Its settings are back as they were.');
    return withCaveat(result, monitor?.isOfRelease ? "The deployment is not this run's, and was left alone." : undefined);
}
const UNCONFIRMED = 'The run was cancelled before a rollback could be confirmed.';
async function restoreUnlessCancelled(...args) {
    const tried = await (0,model_errors/* unlessCancelled */.MS)((0,model_errors/* attempt */.CD)(restore(...args)));
    if (!tried)
        return ended('failed', UNCONFIRMED);
    return tried.error
        ? ended('failed', `A read that the rollback needs failed. ${tried.error.message}`)
        : tried.value;
}
/** Without "rollback-on", the run only follows any rollback by AWS, so as to report what runs now. */
async function observeRollback(session, rollout) {
    return { ...rollout, ...(await (0,model_errors/* unlessCancelled */.MS)(observe(session, rollout))) };
}
async function observe(session, rollout) {
    const { monitor, ending, plan } = rollout;
    if (!monitor || !rulesFor(ending, follow_namesOf(rollout)).trigger)
        return {};
    const verdict = monitor.isOutdated(session)
        ? (await (0,model_errors/* attempt */.CD)(monitor.poll(session.hurried))).value
        : undefined;
    const latest = verdict?.state === 'progressing' || monitor.hasCompleted ? undefined : verdict;
    const failure = [latest, ending].find((known) => known?.state === 'failed');
    if (!failure || !WORTH_FOLLOWING.includes(failure.rollback))
        return { latest };
    const undone = await followNativeRollback(session, { ...rollout, monitor }, plan.controller.name, failure.rollback === 'in-progress');
    const kept = Object.keys(inPlaceSettings(settingsToUndo(rollout).undo));
    if (undone && kept.length > 0) {
        session.note('warning', `${plan.name} keeps this run's ${(0,common_words/* series */.Ul)(kept)}. Only "rollback-on" restores settings too.`);
    }
    return { undone, latest };
}

;// CONCATENATED MODULE: ./src/release/rollout/existing.ts






/** How long reads may go on showing a pause that has been answered. */
const CONFIRM_ANSWER_MS = 12_000;
/** Takes up a deployment that the run did not start. */
function attach(session, context) {
    const plan = context.plan;
    const base = { ...context, revision: plan.target.revision ?? '', joined: !plan.mayRollBack };
    if (plan.action === 'stay') {
        return {
            ...base,
            ending: plan.supersededBy ? { state: 'superseded', by: plan.supersededBy } : { state: 'succeeded' },
        };
    }
    context.log.skipEvents(plan.service.events);
    return {
        ...base,
        revision: plan.found.revision,
        monitor: new Monitor(session, context, plan.found, plan.definition),
    };
}
function attachAll(session, { services }) {
    return contextsFor(session, services).map((context) => attach(session, context));
}
function followAll(session, launches, rollbackOn) {
    const release = releaseSignals(rollbackOn);
    return awaitRelease(session, launches.map((launch) => follow_follow(session, launch, { release })), { release });
}
/** Answers the pause that the deployment is at now, and no later one. */
async function answerPause(session, launch) {
    const { monitor, plan, log } = launch;
    if (!monitor)
        return launch;
    const { driver, observer } = plan.controller;
    const pauseNow = async (reading) => {
        const verdict = await monitor.poll(reading);
        return verdict.state === 'progressing' ? (verdict.pause ?? verdict.skippable) : undefined;
    };
    const read = await (0,model_errors/* unlessCancelled */.MS)((0,model_errors/* attempt */.CD)(pauseNow(session)));
    if (!read)
        return { ...launch, ending: { state: 'cancelled' } };
    if (read.error)
        return { ...launch, ending: { state: 'not-continued', message: read.error.message } };
    const pause = read.value;
    if (!pause)
        session.note('info', `${plan.name} shows no pause, so there is nothing to continue.`);
    for (const answer of pause?.answers ?? []) {
        const sent = await (0,model_errors/* unlessCancelled */.MS)((0,model_errors/* attempt */.CD)(driver.continue(session, monitor.ref, answer)));
        if (!sent)
            return { ...launch, ending: { state: 'cancelled' } };
        const { error } = sent;
        // A repeat after a lost reply is refused, and so is an answer that someone else gave first.
        const confirmed = !error ||
            (error.fault !== 'denied' &&
                (await poll(session, { intervalMs: 1500, timeoutMs: CONFIRM_ANSWER_MS }, async (polling) => (await pauseNow(polling))?.answers.includes(answer) ? undefined : { done: true })).state === 'done');
        if (!confirmed)
            return { ...launch, ending: { state: 'not-continued', message: error.message } };
        observer.ignorePause(answer);
    }
    if (pause)
        log.milestone(`continued at ${pause.at}`);
    return launch;
}

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(8474);
;// CONCATENATED MODULE: ./src/release/session/poller.ts
const SLOWEST_MS = 10_000;
/** How long the delay takes to halve. A lost reply is soon over, but those who share a rate limit stay for minutes. */
const RECOVERY_MS = { unanswered: 7000, throttled: 60_000 };
/** Wakes everything that waits on shared ticks, so that its reads are batched. */
class Poller {
    clock;
    signal;
    maxDelayMs;
    ticks = new Map();
    backoff = { delayMs: 0, since: -Infinity, recoveryMs: RECOVERY_MS.unanswered };
    constructor(clock, signal, maxDelayMs = Infinity) {
        this.clock = clock;
        this.signal = signal;
        this.maxDelayMs = maxDelayMs;
    }
    tick(intervalMs) {
        const now = this.clock.now();
        const delay = Math.min(Math.max(intervalMs, this.backoffMs()), this.maxDelayMs);
        for (const [at, tick] of this.ticks)
            if (at > now + delay / 2 && at <= now + delay)
                return tick;
        const tick = this.clock.sleep(delay, this.signal).finally(() => this.ticks.delete(now + delay));
        this.ticks.set(now + delay, tick);
        return tick;
    }
    /** A poll was throttled or got no answer. The failures of one tick count once. */
    slowDown(error) {
        if (this.clock.now() - this.backoff.since < 500)
            return;
        const throttled = error.fault === 'throttled';
        const delayMs = Math.min(Math.max(this.backoffMs(), throttled ? 2400 : 1000) * 2.5, SLOWEST_MS);
        const recoveryMs = throttled ? RECOVERY_MS.throttled : RECOVERY_MS.unanswered;
        this.backoff = {
            delayMs: delayMs * (0.75 + this.clock.random() / 4),
            since: this.clock.now(),
            recoveryMs,
        };
    }
    backoffMs() {
        const { delayMs, since, recoveryMs } = this.backoff;
        return delayMs / 2 ** Math.floor((this.clock.now() - since) / recoveryMs);
    }
}

;// CONCATENATED MODULE: ./src/release/session/session.ts




/** The runner kills 7.5 s after a cancel at the earliest. The rest is for the outputs, the summary and GitHub. */
const GRACE_PERIOD_MS = 5000;
function openSession(request, ports) {
    const { clock, cancel } = ports;
    const run = startRun(request, ports);
    const grace = new AbortController();
    cancel.addEventListener('abort', () => void clock.sleep(GRACE_PERIOD_MS).then(() => grace.abort()));
    const onThrottled = (action) => run.note('info', `AWS is throttling ${action}. The run waits that out.`);
    const onGivenUp = ({ action }) => run.note('info', `AWS does not answer ${action}, so the run goes on without it.`);
    const revisions = new Map();
    function open(signal, afterCancel) {
        // Each waiting service listens for the signal.
        (0,external_node_events_.setMaxListeners)(0, signal);
        const poller = new Poller(clock, signal, request.maxPollDelayMs);
        const form = (policy, isTolerant) => ({
            ...run,
            signal,
            poller,
            ...reads(run, ports.reader({ signal, ...policy }), revisions, isTolerant),
        });
        const forms = {
            patient: form({ onThrottled }, false),
            hurried: form({ timeoutMs: 4000, giveUp: { afterMs: 7000, onGivenUp } }, true),
            polling: form({ attempts: 1 }, true),
        };
        for (const one of Object.values(forms)) {
            Object.assign(one, forms, { gracePeriod: afterCancel ?? forms.patient });
        }
        return forms.patient;
    }
    const session = open(cancel, open(grace.signal));
    let writing;
    const allowWrites = () => {
        if (writing)
            return writing;
        if (run.shown.plan)
            ports.emit({ type: 'writing', plan: run.shown.plan });
        const writer = (signal) => ports.writer({ signal, abandon: grace.signal, onThrottled }, run.journal);
        const gracePeriod = { ...session.gracePeriod, write: writer(grace.signal) };
        gracePeriod.gracePeriod = gracePeriod;
        return (writing = { ...session, write: writer(cancel), gracePeriod });
    };
    return { session, allowWrites };
}
function startRun({ operation, cluster, containerLogs, skipChecks }, ports) {
    const { clock, region, readPage } = ports;
    const began = clock.now();
    const elapsed = () => clock.now() - began;
    const notes = [];
    return {
        ...{ operation, cluster, containerLogs, skipChecks, region, readPage, elapsed },
        clock: ports.awsClock,
        journal: { writes: [], registered: [], updated: new Map() },
        shown: { notes, verified: [], deployments: new Map() },
        timeline: new Timeline(elapsed),
        emit: (progress) => ports.emit(progress),
        background: [],
        doneWithout: new Set(),
        note(level, text) {
            if (notes.some((note) => note.text === text))
                return;
            notes.push({ level, text });
            ports.emit({ type: 'note', note: { level, text } });
        },
    };
}
function reads({ doneWithout }, read, answers, isTolerant) {
    const ask = async (call) => {
        const result = await (0,model_errors/* attempt */.CD)(call(read));
        if (result.error && !result.error.isAnswer && !isTolerant)
            throw result.error;
        if (result.error?.fault === 'denied')
            doneWithout.add(result.error.action);
        return result;
    };
    const underWay = new Map();
    async function revision(reference) {
        const reading = answers.get(reference) ?? underWay.get(reference) ?? ask((aws) => aws.revision(reference));
        underWay.set(reference, Promise.resolve(reading));
        const result = await Promise.resolve(reading).finally(() => underWay.delete(reference));
        if (!result.error || result.error.isAnswer)
            answers.set(reference, result);
        return result;
    }
    return { read, ask, revision };
}
/** The line between the outcomes "refused" and "failed". A write whose reply was lost counts as made. */
function wroteAnything({ journal }) {
    return journal.writes.some(({ state }) => state !== 'rejected');
}

;// CONCATENATED MODULE: ./src/release/rollout/report.ts















function reportUntouched(session, plan, outcome, revision) {
    const { service } = plan;
    const { definition } = plan.target;
    const toRestore = plan.restoreTo ? applicationImages(plan.restoreTo, service) : [];
    const pins = [...toRestore, ...pinsOf(plan.running), ...pinsOf(definition)];
    return {
        service: plan.name,
        outcome,
        changed: plan.changed,
        goesBack: session.operation === 'rollback',
        changes: [...(plan.definitionChanges ?? []), ...plan.settingChanges],
        taskDefinitionArn: revision,
        previousTaskDefinitionArn: (0,model_service/* revisionOf */.DT)(service),
        images: [],
        sidecars: sidecarsOf(definition, service),
        unpinned: new Map(pins.flatMap(({ image, digest }) => (digest ? [[(0,common_names/* atDigest */.CU)(image, digest), image]] : []))),
        image: imageInput(plan.before, service, plan.target.editedContainers),
        explanation: plan.action === 'stay' ? plan.explanation : undefined,
        nextOperations: [],
        seconds: 0,
        runningNow: `${tasksRunning(service)}. The service was not touched.`,
        consoleUrl: serviceUrl(session.region, session.cluster, plan.name),
        events: [],
        timeline: [],
    };
}
/** What is said in the same way of a release and of a rollback. */
function reportFollowed(session, { plan, monitor, revision, log, timeline: { spans }, }) {
    const untouched = reportUntouched(session, plan, 'unchanged', revision);
    return {
        ...untouched,
        deploymentId: monitor?.ref.id,
        outsideRelease: monitor?.isOfRelease === false,
        codeDeployDeploymentId: plan.controller.name === 'codedeploy' ? monitor?.ref.id : undefined,
        seconds: Math.round(((spans.at(-1)?.endMs ?? 0) - (spans[0]?.startMs ?? 0)) / 1000),
        consoleUrl: monitor ? plan.controller.observer.url(session, monitor.ref) : untouched.consoleUrl,
        events: log.events,
        timeline: spans,
    };
}
function reportRollout(session, finished) {
    const { plan, monitor, undone, ending, skippedFor } = finished;
    const { rollback, redeployed } = undone ?? {};
    const service = lastSeen(redeployed ?? finished);
    const rules = rulesFor(ending, follow_namesOf(finished));
    const outcome = outcomeOf(session, finished, rules.outcome);
    const goesOn = changedNothing(rollback) &&
        ending.state !== 'succeeded' &&
        rulesFor(finished.latest ?? ending, follow_namesOf(finished)).goesOn;
    const images = undone?.images ?? finished.images;
    const followed = reportFollowed(session, finished);
    const hasFailed = !(0,model_report/* isSuccess */.oJ)(outcome) && (ending.state === 'failed' || rollback?.status === 'failed');
    const report = {
        ...followed,
        outcome,
        rollbackDeploymentId: redeployed?.monitor?.ref.id,
        tasks: tasksOf(finished, service),
        images: compareImages(plan.before?.images ?? [], images),
        image: imageLeftOn(finished, service, rules.reads === 'images') ?? followed.image,
        previousTaskDefinitionArn: plan.action === 'deploy' || plan.action === 'stay'
            ? followed.previousTaskDefinitionArn
            : plan.before?.revisionArn,
        nextOperations: nextOperations(session, finished, rules.next),
        runningNow: [`${tasksRunning(service, monitor?.taskGroup)}.`, goesOn].filter(Boolean).join(' '),
        wayBack: hasFailed && !isBack(rollback) ? plan.furtherBack : undefined,
        pause: ending.state === 'paused' && !rollback ? ending.pause : undefined,
        cause: finished.cause,
        rollback,
    };
    return {
        plan,
        report,
        skippedFor,
        overtaken: ending.state === 'succeeded' && ending.overtakenBy !== undefined,
    };
}
function tasksOf({ plan, monitor }, { desiredCount = 0 }) {
    if (!monitor || !plan.wait.enabled)
        return undefined;
    return { running: monitor.group?.runningCount ?? 0, desired: desiredCount };
}
/** The "image" output, or undefined if the service is left on what it had. */
function imageLeftOn(finished, service, wentLive) {
    const { plan, monitor, undone, revision: arn } = finished;
    const images = undone?.images ?? finished.images;
    if (isBack(undone?.rollback))
        return imageAfterRollback(plan, images);
    if (!monitor || !wentLive || !changedNothing(undone?.rollback))
        return undefined;
    return imageInput((0,model_history/* deployedVersion */.Zy)(arn, monitor.definition, images), service, plan.target.editedContainers);
}
/** "rolled-back" only once the old version is really back. */
function outcomeOf(session, { plan, monitor, joined, updated, undone, ending }, own) {
    if ((ending.state === 'not-started' || ending.state === 'not-continued') && !wroteAnything(session)) {
        return 'refused';
    }
    if (own === 'cancelled' || own === 'superseded')
        return own;
    if (undone?.rollback.status === 'completed')
        return 'rolled-back';
    if (!(0,model_report/* isSuccess */.oJ)(own))
        return own;
    if (undone && undone.rollback.status !== 'skipped')
        return 'failed';
    const wasAskedToWait = plan.action === 'stay' ? session.operation !== 'rollback' : plan.action !== 'deploy';
    const wrote = (monitor !== undefined && !joined) || updated !== undefined;
    return wrote || wasAskedToWait || ending.state === 'paused' ? own : 'unchanged';
}
function changedNothing(rollback) {
    return !rollback || rollback.status === 'impossible' || rollback.skipped === 'nothing-differs';
}
function isBack(rollback) {
    return rollback?.status === 'completed' || rollback?.status === 'partial';
}
/** `images` are those that its tasks were seen with afterwards. */
function imageAfterRollback({ restoreTo, service, target }, images) {
    const version = { revisionArn: '', ...restoreTo, images: mergeImages(images, restoreTo?.images ?? []) };
    return imageInput(version, service, target.editedContainers);
}
function nextOperations(session, { plan, monitor, undone, latest, ending }, next) {
    const { state } = latest ?? ending;
    if (undone?.redeployed?.ending.state === 'paused')
        return ['continue'];
    if (!monitor?.isOfRelease || state === 'succeeded' || state === 'superseded')
        return [];
    // Waiting for a rollback is running it again.
    if (session.operation === 'rollback')
        return next.filter((operation) => operation === 'continue');
    if (undone && !changedNothing(undone.rollback)) {
        return undone.rollback.status === 'started' ? ['rollback'] : [];
    }
    // A rollback that was not possible or not needed would end in the same way again, and one after "revision: previous" would only wait.
    const canUndo = !undone && plan.restoreTo && !plan.furtherBack;
    return next.filter((operation) => operation !== 'rollback' || canUndo);
}
/** Such as "web:41 (2 tasks) and web:42 (1 task)". */
function tasksRunning(service, newId) {
    const busy = (0,model_service/* taskGroupsOf */.jb)(service).filter(({ runningCount }) => runningCount);
    const revisions = (0,fields/* groupBy */.$z)(busy, ({ taskDefinition }) => (0,common_names/* shortName */.EU)(taskDefinition));
    const parts = [...revisions].map(([revision, groups]) => {
        const tasks = groups.reduce((sum, { runningCount = 0 }) => sum + runningCount, 0);
        // After a plain redeploy both sides have one revision, and only the deployment tells them apart.
        const fresh = groups.length > 1 ? groups.find(({ id }) => id === newId)?.runningCount : undefined;
        return `${revision} (${(0,common_words/* count */.U9)(tasks, 'task')}${fresh ? `, ${fresh} of them new` : ''})`;
    });
    return (0,common_words/* series */.Ul)(parts) || 'no tasks';
}

;// CONCATENATED MODULE: ./src/release/outcome/leftovers.ts





function noteLeftovers(session, task, services) {
    if (task?.taskArn && services.some(({ rollback }) => rollback && !rollback.skipped)) {
        session.note('warning', 'The rollback does not undo the one-off task. Whatever it changed, such as a database schema, stays changed.');
    }
    noteMixedImages(session, task, services);
    const release = services.filter(({ outsideRelease }) => !outsideRelease);
    const ahead = release.some(({ outcome, rollback }) => outcome === 'succeeded' && !rollback);
    if (ahead && release.some(({ outcome }) => outcome === 'rolled-back')) {
        session.note('warning', 'Only some services were rolled back, so they run different versions. "rollback-on: failure" rolls a release back as a whole.');
    }
}
/** Each deployment resolves a tag for itself, so a push in mid-release gives the later ones another image. */
function noteMixedImages(session, task, services) {
    const deployed = services.flatMap(({ service, outcome, image: main, images }) => outcome === 'succeeded' && session.operation === 'deploy'
        ? images.flatMap(({ image, digest }) => main && (0,common_names/* repositoryOf */._M)(image) === (0,common_names/* repositoryOf */._M)(main) ? { service, image, digest } : [])
        : []);
    const migrated = task?.image ? [{ service: 'the one-off task', ...task.image }] : [];
    for (const [image, sharing] of (0,fields/* groupBy */.$z)([...migrated, ...deployed], (one) => one.image)) {
        const runs = [...(0,fields/* groupBy */.$z)(sharing, ({ digest }) => digest)].map(([digest, same]) => `${(0,common_words/* series */.Ul)([...new Set(same.map(({ service }) => service))])} got ${(0,common_names/* shortDigest */.VK)(digest)}`);
        if (runs.length < 2)
            continue;
        session.note('warning', `${image} was pushed to during this release: ${(0,common_words/* series */.Ul)(runs)}. Run again to put them on one image.`);
    }
}
/** The family's latest revision is now the one that failed, or that was rolled back. */
function noteSchedulesOnLatest(session, outcome, schedules) {
    const registered = session.journal.registered.length > 0;
    const abandoned = session.operation === 'rollback'
        ? outcome === 'succeeded' && !registered
        : registered && !(0,model_report/* isSuccess */.oJ)(outcome);
    const following = schedules.find(({ taskDefinitionArn }) => (0,common_names/* isFamily */.JS)(taskDefinitionArn));
    if (!abandoned || !following || schedules.some(({ state }) => state === 'failed'))
        return;
    session.note('warning', `The ${(0,model_schedules/* describeSchedule */.Bg)(following)} names no revision, so it runs the one that this ${session.operation === 'rollback' ? 'rollback has left' : 'release has registered'}. Give it a revision number, or deregister that revision.`);
}

;// CONCATENATED MODULE: ./src/release/outcome/schedule-report.ts








/** The revision of each service, if every one of them is live. One that someone else has deployed since has none. */
function liveRevisions({ task, services = [], }) {
    if (task && !(0,model_report/* isSuccess */.oJ)(task.outcome))
        return undefined;
    const live = new Map();
    for (const { plan, report, overtaken } of services) {
        const { outcome, rollback, taskDefinitionArn } = report;
        // A version that is back stays back, even if it then fails verification.
        const isRestored = plan.action === 'rollback' && rollback?.status === 'completed';
        if (!isRestored && outcome !== 'succeeded' && outcome !== 'unchanged')
            return undefined;
        live.set(plan.name, {
            revision: overtaken ? undefined : taskDefinitionArn,
            replaced: [(0,model_service/* revisionOf */.DT)(plan.service), plan.before?.revisionArn],
        });
    }
    return live;
}
/** For a run that did not get as far as moving them. */
function unmovedSchedules(plan, results) {
    return (plan?.schedules ?? []).map(({ task, follows, leftBecause }) => {
        if (leftBecause)
            return (0,model_schedules/* scheduleReport */.iZ)(task, 'left', leftBecause);
        if ((0,common_names/* shortName */.EU)(task.revision) !== (0,common_names/* shortName */.EU)(follows.target.revision)) {
            return (0,model_schedules/* scheduleReport */.iZ)(task, 'behind');
        }
        const { report, plan: service } = results.find((result) => result.plan.name === follows.service) ?? {};
        const rollback = report?.rollback;
        const restored = rollback?.status === 'completed' && (rollback.taskDefinitionArn ?? service?.restoreTo?.revisionArn);
        return restored && restored !== follows.target.revision
            ? (0,model_schedules/* scheduleReport */.iZ)(task, 'left', 'that version has been rolled back. "operation: rollback" with "schedules" moves it too.')
            : (0,model_schedules/* scheduleReport */.iZ)(task, 'current');
    });
}
/** For "operation: status", where a problem with them must not hide the services. */
async function readScheduleStatus(session, patterns, services) {
    const clusterArn = services[0]?.clusterArn;
    if (patterns.length === 0 || !clusterArn)
        return [];
    const running = services.map((service) => (0,common_names/* shortName */.EU)((0,model_service/* revisionOf */.DT)(service)));
    const tasks = await findSchedules(session, patterns, clusterArn).catch((error) => {
        if (!(error instanceof model_errors/* Refusal */.P_))
            throw error;
        for (const problem of error.problems)
            session.note('warning', problem);
        return [];
    });
    return tasks
        .filter(({ revision }) => running.some((other) => (0,common_names/* familyOf */.Ap)(other) === (0,common_names/* familyOf */.Ap)(revision)))
        .map((task) => {
        if ((0,common_names/* isFamily */.JS)(task.revision))
            return (0,model_schedules/* scheduleReport */.iZ)(task, 'left', FOLLOWS_LATEST);
        if (running.includes((0,common_names/* shortName */.EU)(task.revision)))
            return (0,model_schedules/* scheduleReport */.iZ)(task, 'current');
        const update = task.kind === 'schedule' ? safeUpdate(task.timing, session.clock.now()) : undefined;
        const spent = update?.action === 'leave' && update.why === SPENT;
        return spent ? (0,model_schedules/* scheduleReport */.iZ)(task, 'left', SPENT) : (0,model_schedules/* scheduleReport */.iZ)(task, 'behind');
    });
}

;// CONCATENATED MODULE: ./src/release/outcome/release-report.ts









function releaseReport(session, { plan, task, services: results = [], schedules = unmovedSchedules(plan, results) }, ended) {
    const { registered } = session.journal;
    const rolledOut = results.flatMap(({ report, skippedFor }) => (skippedFor ? [] : report));
    const outcome = ended?.outcome ?? withSchedules(session, overallOutcome(rolledOut, task, registered), schedules);
    const untouched = (service) => reportUntouched(session, service, outcome, revisionFor(service.target, registered));
    const finished = ({ plan: service, report, skippedFor }) => skippedFor
        ? { ...untouched(service), explanation: `it was never started, because ${skippedFor} did not deploy.` }
        : { ...report, wayBack: report.wayBack ?? wayBack(session, report, rolledOut) };
    const services = results.length > 0 ? results.map(finished) : (plan?.services.map(untouched) ?? []);
    const first = plan?.targets[0];
    noteLeftovers(session, task, rolledOut);
    noteSchedulesOnLatest(session, outcome, schedules);
    return {
        outcome,
        operation: session.operation,
        region: session.region,
        cluster: (0,common_names/* shortName */.EU)(session.cluster),
        plan,
        problems: ended?.problems ?? [],
        notes: session.shown.notes,
        taskDefinitionArn: services[0]?.taskDefinitionArn ?? (first && revisionFor(first, registered)),
        registered: registered.map(({ arn }) => arn),
        changed: services.length > 0 ? services.some(({ changed }) => changed) : first !== undefined && !first.revision,
        seconds: Math.round(session.elapsed() / 1000),
        services,
        task,
        schedules,
        verified: session.shown.verified,
        slowPhases: session.shown.slowPhases,
        timeline: session.timeline.spans,
    };
}
/** A release-id needs no other input, and makes a rollback pass over those of the deploy. */
function wayBack(session, { outcome, nextOperations }, services) {
    if ((0,model_report/* isSuccess */.oJ)(outcome) || !nextOperations.includes('rollback'))
        return undefined;
    // Every service that failed repeats this, and the id grows with their number.
    const id = services.length > 10
        ? 'the "release-id" output of this run'
        : `"release-id: ${(0,release_id/* releaseIdFor */.kK)(session, services)}"`;
    return `Run again with "operation: rollback" and ${id}.`;
}
/** For a run that a refusal, an AWS error or a cancel ended before its rollouts began. Any other error is a bug. */
function interruptedReport(session, error) {
    if (error instanceof model_errors/* Cancelled */.cJ) {
        const problems = ['The run was cancelled before any service was touched.'];
        return releaseReport(session, session.shown, { outcome: 'cancelled', problems });
    }
    if (!(error instanceof model_errors/* Refusal */.P_ || error instanceof model_errors/* AwsError */.Gy))
        throw error;
    const problems = error instanceof model_errors/* Refusal */.P_ ? error.problems : [error.message];
    return releaseReport(session, session.shown, {
        outcome: wroteAnything(session) ? 'failed' : 'refused',
        problems,
    });
}
function overallOutcome(services, task, registered) {
    // A task that nobody waits for does not make a finished rollout any less finished.
    const parts = task && (services.length === 0 || task.outcome !== 'started') ? [...services, task] : services;
    if (parts.length > 0)
        return (0,model_report/* worstOf */.hm)(parts.map(({ outcome }) => outcome));
    return registered.length > 0 ? 'registered' : 'unchanged';
}
function withSchedules({ signal }, outcome, schedules) {
    const any = (state) => schedules.some((schedule) => schedule.state === state);
    if (any('failed'))
        return signal.aborted ? 'cancelled' : 'failed';
    return any('moved') ? (0,model_report/* worstOf */.hm)([outcome, 'succeeded']) : outcome;
}

;// CONCATENATED MODULE: ./src/release/schedules/move.ts







const CONFLICT = /ConcurrentModification|Conflict/;
const move_MOST_TRIES = 5;
const PAUSE_MS = 1000;
/** CloudFormation ends a name that it makes up with 12 or 13 random characters, and CDK has fixed words for these roles. */
const GENERATED_NAME = /-(?=\w*[A-Z]\w*[A-Z])[A-Za-z0-9]{12,13}$|EventsRole|SchedulerRoleForTarget/;
/** Moves nothing until the whole release is live: `live` has the revision of each service only then. */
async function moveSchedules(session, { schedules }, live) {
    if (!live || schedules.length === 0)
        return undefined;
    const inTurn = slotsByKind();
    const reports = await session.timeline.during({ label: 'scheduled tasks' }, () => Promise.all(schedules.map((plan) => inTurn[plan.task.kind](() => moveOne(session, plan, live)))));
    const isGenerated = ({ name, roleArn = '' }) => GENERATED_NAME.test(name) || GENERATED_NAME.test(roleArn);
    if (schedules.some(({ task }, index) => reports[index]?.state === 'moved' && isGenerated(task))) {
        session.note('info', "A scheduled task's own role needs ecs:RunTask on the new revision. If it allows one revision only, as CDK writes it, later runs are denied.");
    }
    return reports;
}
async function moveOne(session, { task, follows, leftBecause }, live) {
    if (leftBecause)
        return (0,model_schedules/* scheduleReport */.iZ)(task, 'left', leftBecause);
    const ofService = live.get(follows.service ?? '');
    const to = (0,common_names/* shortName */.EU)(ofService ? ofService.revision : revisionFor(follows.target, session.journal.registered));
    if (!to)
        return leftAlone(session, task, `someone else has since deployed ${follows.service ?? ''}.`);
    if ((0,common_names/* familyOf */.Ap)(to) !== (0,common_names/* familyOf */.Ap)(task.revision)) {
        return leftAlone(session, task, `${follows.service ?? ''} now runs ${to}, which is in another family.`);
    }
    // A release that overlapped this one may have moved it since the plan, to the revision that is now replaced.
    const from = [task.revision, ...(ofService?.replaced ?? [])].map(common_names/* shortName */.EU).filter(Boolean);
    if (from.every((revision) => revision === to))
        return (0,model_schedules/* scheduleReport */.iZ)(task, 'current');
    const moving = async () => {
        for (let tries = 1;; tries++) {
            const { value, error } = await (0,model_errors/* attempt */.CD)(rewrite(session, task, from, to));
            if (value && 'state' in value)
                return value;
            if ((error && !CONFLICT.test(error.code)) || tries === move_MOST_TRIES) {
                return (0,model_schedules/* scheduleReport */.iZ)(task, 'failed', error?.message ?? 'AWS took no update between two of its runs.');
            }
            await session.clock.sleep(value?.waitMs ?? tries * PAUSE_MS, session.signal);
        }
    };
    return (await (0,model_errors/* unlessCancelled */.MS)(moving())) ?? (0,model_schedules/* scheduleReport */.iZ)(task, 'failed', 'The run was cancelled first.');
}
/** Neither service has a conditional write, so the target is read again just before it is sent back. */
async function rewrite(session, task, from, to) {
    const { revision: now, write } = await readAgain(session, task);
    const asRead = { ...task, revision: now ?? task.revision };
    if ((0,common_names/* shortName */.EU)(now) === to)
        return (0,model_schedules/* scheduleReport */.iZ)(asRead, 'current');
    if (!now || !from.includes((0,common_names/* shortName */.EU)(now))) {
        return leftAlone(session, asRead, 'someone has deleted it, or changed its revision, since the plan was made.');
    }
    const revision = now.replace(/[^/]*$/, to);
    const unwritten = await write(revision);
    if (!unwritten) {
        return { ...(0,model_schedules/* scheduleReport */.iZ)({ ...task, revision }, 'moved'), previousTaskDefinitionArn: now };
    }
    return 'why' in unwritten ? leftAlone(session, asRead, unwritten.why) : unwritten;
}
function leftAlone(session, task, why) {
    const report = (0,model_schedules/* scheduleReport */.iZ)(task, 'left', why);
    if (why !== SPENT)
        session.note('warning', `The ${(0,model_schedules/* describeSchedule */.Bg)(report)} was not moved: ${why}`);
    return report;
}
async function readAgain(session, task) {
    if (task.kind === 'rule') {
        const target = (await session.read.ruleTargets(task.name)).find(({ Id }) => Id === task.targetId);
        return {
            revision: revisionRunBy(target, task.clusterArn),
            async write(revision) {
                if (target)
                    await session.write.putRuleTarget(task.name, withRevision(target, revision));
                return undefined;
            },
        };
    }
    const { Target, ...schedule } = (await session.read.schedule(task.group, task.name)) ?? {};
    return {
        revision: revisionRunBy(Target, task.clusterArn),
        write: async (revision) => Target && updateSafely(session, { ...schedule, Target: withRevision(Target, revision) }),
    };
}
async function updateSafely({ write, clock }, schedule) {
    const update = safeUpdate(schedule, clock.now());
    if (update.action === 'leave')
        return { why: update.why };
    if (update.action === 'wait')
        return { waitMs: update.milliseconds };
    const inTime = () => clock.now() < update.before;
    const { error } = await (0,model_errors/* attempt */.CD)(write.updateSchedule(asUpdate({ ...schedule, ...update.dates }), () => Promise.resolve(inTime())));
    if (error?.transient && !inTime())
        return { waitMs: 0 };
    if (error)
        throw error;
    return undefined;
}

;// CONCATENATED MODULE: ./src/operations/run.ts



/** What every operation but "status" does, in this order. */
function operation(steps) {
    return async (session, request, allowWrites) => {
        const plan = await steps.plan(session, request);
        if (request.dryRun)
            return releaseReport(session, { plan }, { outcome: 'planned', problems: [] });
        const done = await steps.act(plan, { session, request, allowWrites });
        const live = plan.schedules.length > 0 && liveRevisions(done);
        const schedules = live ? await moveSchedules(allowWrites(), plan, live) : undefined;
        return releaseReport(session, { ...done, plan, schedules });
    };
}

;// CONCATENATED MODULE: ./src/operations/continue.ts





const continueDeployment = operation({
    plan: planWait,
    async act(plan, { request, allowWrites }) {
        const session = allowWrites();
        const continued = await Promise.all(attachAll(session, plan).map((launch) => answerPause(session, launch)));
        const rollouts = await followAll(session, continued, request.rollbackOn);
        const finished = await afterFailure(session, rollouts, request.rollbackOn, allowWrites);
        return { services: finished.map((rollout) => reportRollout(session, rollout)) };
    },
});

;// CONCATENATED MODULE: ./src/release/one-off-task/earlier-task.ts





/** Whether the container that does a one-off task's work has finished. */
function hasEnded({ lastStatus, containers = [] }, container) {
    const exited = containers.some(({ name, exitCode }) => name === container && exitCode !== undefined);
    return exited || lastStatus === 'STOPPED';
}
/** For a command of the AWS CLI. */
function whereFlags({ cluster, region }) {
    return `--cluster ${(0,common_names/* shortName */.EU)(cluster)} --region ${region}`;
}
function earlier_task_commandsOf({ containerOverrides = [] } = {}) {
    return JSON.stringify(containerOverrides.flatMap(({ command }) => (command?.length ? [command] : [])).sort());
}
/** A run that was cancelled or killed leaves its migration running, and two at once can corrupt a database. */
async function awaitEarlierTask(session, { task: plan }, { skipChecks }) {
    if (!plan || skipChecks.includes('in-progress'))
        return;
    const family = familyOfTarget(plan.target);
    const isTwin = ({ group = '', overrides }) => !group.startsWith('service:') && earlier_task_commandsOf(overrides) === earlier_task_commandsOf(plan.request.overrides);
    const log = new ProgressLog(session, 'task');
    const seen = new Set();
    let twins = [];
    // The list is read again each time, since another run may be waiting for the same task.
    async function look() {
        const { value: listed = [] } = await session.ask((aws) => aws.taskArnsOfFamily(family));
        const fresh = listed.filter((arn) => !seen.has(arn));
        const { value: tasks = [] } = await session.ask((aws) => aws.tasks([...twins, ...fresh]));
        twins = tasks.flatMap((task) => (isTwin(task) && !hasEnded(task, plan?.container ?? '') && task.taskArn) || []);
        for (const arn of twins.filter((arn) => !seen.has(arn))) {
            session.note('info', `Task ${(0,common_names/* shortName */.EU)(arn)} of ${family} is still running the same command. This run waits for it to end, and then runs its own.`);
        }
        for (const { taskArn = '' } of tasks)
            seen.add(taskArn);
        return twins.length > 0 ? { waitingFor: 'the earlier task to end', unhurried: true } : { done: true };
    }
    const result = await poll(session, { intervalMs: 1000, timeoutMs: plan.wait.timeoutMs, immediately: true, log }, look);
    if (result.state === 'done')
        return;
    if (result.state === 'cancelled')
        throw new model_errors/* Cancelled */.cJ();
    throw new model_errors/* Refusal */.P_(twins[0]
        ? `An earlier task is still running the same command, so this run has not started its own. Run again when it has ended, or stop it with: aws ecs stop-task --task ${twins[0]} ${whereFlags(session)}`
        : `It is not known whether an earlier task is still running the same command. ${'message' in result ? result.message : 'AWS did not answer ecs:ListTasks.'}`);
}

;// CONCATENATED MODULE: ./src/release/one-off-task/log-tail.ts


/** A busy stream may never report its end, and must not keep the run from looking at the task. */
const MOST_PAGES_AT_ONCE = 50;
/** The log driver sends its batches five seconds apart, so the last lines come after the exit code. */
const QUIET_MS = 6000;
const LONGEST_TRAIL_MS = 120_000;
/** Prints a container's log as it is written. */
class LogTail {
    session;
    log;
    plan;
    /** Absent until the task has started. */
    source;
    constructor(session, log, plan) {
        this.session = session;
        this.log = log;
        this.plan = plan;
    }
    /** Whether any lines came. */
    async catchUp(task) {
        const { session, plan } = this;
        if (['PROVISIONING', 'PENDING'].includes(task.lastStatus ?? ''))
            return false;
        // A stream that is named after the Docker container is known only once that has run.
        if (!this.source?.url) {
            this.source = new ContainerLog(session, task, plan.container, plan.target.definition);
            if (this.source.url)
                this.log.print({ type: 'log-link', url: this.source.url });
        }
        let pages = 0;
        for (let lines; pages < MOST_PAGES_AT_ONCE && (lines = await this.source.readPage()); pages++) {
            for (const line of lines)
                this.log.print({ type: 'log', line });
        }
        return pages > 0;
    }
    /** For a task that has succeeded: its last lines decide nothing, so the release does not wait for them. */
    finishInBackground(task) {
        const { session } = this;
        const reading = this.readToEnd(task).then(() => {
            const problem = this.source?.problem;
            if (problem)
                session.note('info', `The one-off task's log is not shown in full: ${problem}`);
        });
        // An error is thrown where the run awaits this, and must not end the process in mid-rollout.
        reading.catch(() => undefined);
        session.background.push(reading);
    }
    async readToEnd(task) {
        if (!this.source?.isReadable)
            return;
        let quietSince = 0;
        await poll(this.session, { intervalMs: 1000, timeoutMs: LONGEST_TRAIL_MS }, async (_polling, waitedMs) => {
            if (await this.catchUp(task))
                quietSince = waitedMs;
            return waitedMs - quietSince >= QUIET_MS ? { done: true } : undefined;
        });
    }
}

;// CONCATENATED MODULE: ./src/release/one-off-task/run.ts













/** How long AWS says that a fresh task may take to show. */
const LONGEST_MISSING_MS = 5 * 60_000;
async function runOneOffTask(session, { task: plan, services }, revisions) {
    if (!plan)
        return undefined;
    if (session.signal.aborted)
        throw new model_errors/* Cancelled */.cJ();
    const began = session.clock.now();
    const log = new ProgressLog(session, 'task');
    const tail = new LogTail(session, log, plan);
    const context = { definition: plan.target.definition, service: services[0]?.service, events: [] };
    const task = { plan, revision: revisionFor(plan.target, revisions) ?? '', context, log, tail };
    const result = await session.timeline.during({ label: 'one-off task' }, () => startAndWait(session, task));
    const seconds = Math.round((session.clock.now() - began) / 1000);
    const { log: lines = [], logUrl } = tail.source?.evidence ?? {};
    return (session.shown.task = { ...result, container: plan.container, seconds, log: lines, logUrl });
}
async function startAndWait(session, task) {
    const { plan, revision, log } = task;
    const sent = await (0,model_errors/* unlessCancelled */.MS)((0,model_errors/* attempt */.CD)(session.write.runTask({ ...plan.request, taskDefinition: revision })));
    if (!sent)
        return unfinished(session, plan, undefined, { state: 'cancelled' });
    const { value: reply, error } = sent;
    if (error?.fault === 'reply-lost') {
        return unfinished(session, plan, undefined, {
            state: 'not-started',
            message: error.message,
            mayHaveLanded: true,
        });
    }
    const taskArn = reply?.tasks?.[0]?.taskArn;
    if (!taskArn) {
        // A task that cannot be placed is an HTTP 200 with a list of failures.
        const failures = reply?.failures?.map(({ reason, detail }) => [reason, detail].filter(Boolean).join(': '));
        const said = error?.message ?? `ECS said: ${failures?.join('; ') ?? 'nothing'}`;
        const known = explainText(said, task.context);
        const words = known
            ? { ...known, why: `${known.why} ${said}` }
            : { code: 'not-started', why: said, next: 'Fix that and run again.' };
        return {
            outcome: 'failed',
            cause: { ...words, what: 'The one-off task did not start.', evidence: [], missing: [] },
        };
    }
    const consoleUrl = taskUrl(session.region, session.cluster, taskArn);
    log.print({
        type: 'started',
        what: `task ${(0,common_names/* shortName */.EU)(taskArn)} of ${(0,common_names/* shortName */.EU)(revision)}`,
        url: consoleUrl,
    });
    const result = plan.wait.enabled ? await wait(session, task, taskArn) : { outcome: 'started' };
    return { ...result, taskArn, consoleUrl };
}
async function wait(session, task, arn) {
    const { plan, log, tail } = task;
    let seenAt = 0;
    const options = { intervalMs: 1000, timeoutMs: plan.wait.timeoutMs, log };
    const result = await poll(session, options, async ({ read }, waitedMs) => {
        const [seen] = await read.tasks([arn]);
        if (!seen && waitedMs - seenAt > LONGEST_MISSING_MS)
            return { done: undefined };
        if (seen) {
            seenAt = waitedMs;
            log.status({ revision: (0,common_names/* shortName */.EU)(task.revision), label: seen.lastStatus ?? '', status: '' });
            await tail.catchUp(seen);
            if (hasEnded(seen, plan.container))
                return { done: seen };
        }
        return { waitingFor: `container "${plan.container}" to exit` };
    });
    if (result.state !== 'done')
        return unfinished(session, plan, arn, result);
    if (result.value)
        return judge(session, task, result.value);
    return unfinished(session, plan, arn, {
        state: 'lost-sight',
        message: 'ECS has reported it as MISSING for five minutes.',
    });
}
/** By the container that ran the command: ECS kills the sidecars. No exit code is not 0. */
async function judge(session, { plan, context, log, tail }, task) {
    const { definition } = context;
    const own = task.containers?.find(({ name }) => name === plan.container);
    const exitCode = own?.exitCode;
    const exited = exitCode !== undefined;
    const others = essentialExits(task, definition).filter((other) => other !== own);
    // A process that handles SIGTERM exits with 0 when AWS, a person or the end of a sidecar stops it half way.
    const interrupted = (task.stopCode !== undefined && task.stopCode !== 'EssentialContainerExited') ||
        others.some(({ reason }) => /OutOfMemory/i.test(reason ?? ''));
    if (exitCode === 0 && !interrupted) {
        for (const other of others.filter(endedByItself)) {
            session.note('warning', `The one-off task's essential container "${other.name ?? ''}" exited with code ${other.exitCode ?? 0}. If it ended first, ECS stopped the command before it had finished.`);
        }
        tail.finishInBackground(task);
        const codes = others.map((other) => `, and "${other.name ?? ''}" with ${other.exitCode ?? 0}`);
        log.milestone(`container "${plan.container}" exited with code 0${codes.join('')}`);
        const images = await imagesAmong(session.hurried, [task]);
        return {
            outcome: 'succeeded',
            exitCode,
            image: images.find(({ container }) => container === plan.container),
        };
    }
    if (exited)
        await tail.readToEnd(task);
    const isOwnFault = own && exited && (endedByItself(own) || !others.some(endedByItself));
    const evidence = {
        ...evidenceOf(task, isOwnFault ? own : containerAtFault(task, definition), definition),
        ...(evidence_hasRun(task, own) && tail.source?.evidence),
    };
    const explanation = explainTask(evidence, context);
    const next = explanation.code === 'container-exited' && (!exited || interrupted)
        ? 'The task stopped before the command finished. Start with its log.'
        : explanation.next;
    const what = exitCode === 0
        ? 'The one-off task was stopped before it finished.'
        : exited
            ? 'The one-off task failed.'
            : 'The one-off task stopped without an exit code.';
    const problem = exited && tail.source?.problem;
    const missing = problem ? [`The log of the one-off task's container "${plan.container}": ${problem}`] : [];
    return {
        outcome: 'failed',
        exitCode,
        cause: { ...explanation, next, what, evidence: [evidence], missing },
    };
}
/** The task is never stopped for the user: half a migration is worse than a slow one. */
function unfinished(session, plan, arn, ending) {
    const where = whereFlags(session);
    const next = arn
        ? `Let it finish before you run again, or stop it with: aws ecs stop-task --task ${arn} ${where}`
        : `Before you run again, look for it with: aws ecs list-tasks --started-by ${plan.request.startedBy ?? ''} ${where}`;
    const runningNow = arn
        ? `Task ${(0,common_names/* shortName */.EU)(arn)} was not stopped, and is still running as far as is known.`
        : 'The task may have started.';
    const as = (outcome, code, what, why) => ({
        outcome,
        runningNow,
        cause: { code, what, why, next, evidence: [], missing: [] },
    });
    switch (ending.state) {
        case 'not-started':
            return as('failed', 'not-started', 'The one-off task could not be confirmed.', ending.message);
        case 'lost-sight':
            return as('failed', 'lost-sight', 'The one-off task could not be followed.', ending.message);
        case 'timed-out': {
            const what = `The one-off task had not finished after ${(0,common_words/* duration */.p0)(plan.wait.timeoutMs)}.`;
            return as('timed-out', 'timeout', what, 'It needs longer than "wait-for-minutes", or it is stuck.');
        }
        case 'cancelled':
        case 'halted':
            return as('cancelled', 'cancelled', 'The run was cancelled during the one-off task.', 'The step was told to stop.');
    }
}

;// CONCATENATED MODULE: ./src/operations/deploy.ts










const deploy = operation({
    plan: planDeploy,
    async act(plan, { session: reading, request, allowWrites }) {
        await awaitEarlierTask(reading, plan, request);
        const session = allowWrites();
        const revisions = await registerRevisions(session, plan);
        const task = await runOneOffTask(session, plan, revisions);
        if (task && !(0,model_report/* isSuccess */.oJ)(task.outcome))
            return { task };
        const current = await replanAfterTask(session, request, plan);
        const rollouts = await rollOut(session, request, current, revisions);
        const finished = await afterFailure(session, rollouts, request.rollbackOn, allowWrites);
        return { task, services: finished.map((rollout) => reportRollout(session, rollout)) };
    },
});

;// CONCATENATED MODULE: ./src/release/versions/named.ts






/** Which version a tag or a revision that the user names stands for. */
const MOST_TAGS = 10;
/** The steps that a user can name by their tag. A service at a count of 0 need not have run them. */
function nameableSteps({ service, steps }) {
    return steps.filter(({ deployment }) => (0,model_history/* servedBy */.nV)(deployment) !== 'no' || (!service.desiredCount && (0,model_history/* neverRan */.mZ)(deployment)));
}
/** The last version that served a tag. One that keeps crashing is taken only if there is no other. */
function versionWithTag(history, tag) {
    const versions = nameableSteps(history)
        .filter(({ deployment }) => hasTag(deployment, history.service, tag))
        .map(({ version }) => version);
    return versions.findLast(({ crashes }) => !crashes) ?? versions.at(-1);
}
function chooseTag(history, tag) {
    const { service, current, incomplete, now } = history;
    const to = versionWithTag(history, tag);
    if (to && current && (to === current || sameVersion(to, current, service))) {
        return alreadyThere(history, 'it is set to run that already.');
    }
    if (to)
        return { action: 'rollback', to };
    if (incomplete)
        return cannotRead(incomplete);
    const served = nameableSteps(history)
        .toReversed()
        .flatMap((step) => applicationImages(step.deployment, service).map(({ image }) => [(0,common_names/* parseImage */.zZ)(image).tag, step]));
    const tags = [...(0,fields/* groupBy */.$z)(served, ([one]) => one)].flatMap(([one, [[, step]]]) => one ? `${one} (${(0,common_words/* age */.KW)(now - step.version.first.startedAt)} ago)` : []);
    const others = tags.length > 0 ? ` Set "image-tag" to one that did: ${(0,common_words/* series */.Ul)(tags.slice(0, MOST_TAGS), 'or')}.` : '';
    return { action: 'refuse', explanation: `the tag ${tag} is not on record as having served.${others}` };
}
/** The version that a revision last served as. */
function versionOfRevision({ steps }, revision) {
    const origin = originOfVersion({ revisionArn: revision.arn, revision, images: [] });
    return steps.findLast(({ deployment }) => (0,model_history/* servedBy */.nV)(deployment) !== 'no' &&
        (deployment.revisionArn === revision.arn || originOfVersion(deployment) === origin))?.version;
}
/** For a rollback to a named revision, on the images that it last ran with. */
function chooseRevision(history, revision) {
    const { current, service } = history;
    const named = { revisionArn: revision.arn, revision, images: [] };
    const to = versionOfRevision(history, revision);
    if (to && to !== current) {
        return { action: 'rollback', to, explanation: 'that is the image which the revision last ran with.' };
    }
    if (to ?? (current && sameVersion(named, current, service) !== false)) {
        return alreadyThere(history, 'it is set to run that already.');
    }
    const first = { ...named, id: '', startedAt: Infinity, status: 'completed' };
    return {
        action: 'rollback',
        to: { ...named, first, served: 'no', crashes: false },
        explanation: 'there is no record that it ever served, so its images are pulled by their tags.',
    };
}

;// CONCATENATED MODULE: ./src/release/rollback/migration.ts










/** Signs that a release stopped at its migration. Someone who then asks for a rollback may think that it went out. */
/** A cluster that has more stopped tasks than this is searched by the services' families. */
const MOST_OF_CLUSTER = 500;
const SCHEDULERS = /^(events-rule|chronos-schedule)\//;
/** What shows that a migration has failed since the last release, and within the hour. */
async function findFailedMigration(session, existing) {
    const steps = existing.flatMap(({ history }) => history.steps);
    const newest = newestOf(steps.filter(({ kind }) => kind !== 'restart'));
    const since = newest ? startOf(newest) : 0;
    const deployed = new Set(steps.flatMap(({ deployment, service }) => applicationImages(deployment, service).map(({ image }) => tagOrName(image))));
    const signs = await Promise.all([
        findFailedTask(session, existing, since),
        ...existing.map((one) => findUndeployed(session, one, deployed, since)),
    ]);
    const sign = signs.find(Boolean);
    return sign && `${sign} A rollback does not undo a migration.`;
}
const tagOrName = (image) => (0,common_names/* parseImage */.zZ)(image).tag ?? image;
function migration_repositoriesOf({ service, history: { current } }) {
    return current ? applicationImages(current, service).map(({ image }) => (0,common_names/* repositoryOf */._M)(image)) : [];
}
async function findFailedTask(session, existing, since) {
    const ofServices = new Set(existing.flatMap(({ history }) => history.tasks ?? []).map(({ taskArn }) => taskArn));
    const families = [...new Set(existing.map(({ service }) => (0,common_names/* familyOf */.Ap)((0,model_service/* revisionOf */.DT)(service))))];
    const { value: tasks = [] } = await session.ask(async (aws) => {
        const some = await aws.stoppedTaskArns(undefined, MOST_OF_CLUSTER);
        const more = some.length < MOST_OF_CLUSTER ? [] : await Promise.all(families.map((one) => aws.stoppedTaskArns(one)));
        return aws.tasks([...new Set([...some, ...more.flat()])].filter((arn) => !ofServices.has(arn)));
    });
    const repositories = new Set(existing.flatMap(migration_repositoriesOf));
    const now = session.clock.now();
    const failed = tasks.find((task) => Number(task.createdAt) > since &&
        now - stoppingTime(task) < UNCLEAR_FOR_MS &&
        hasFailed(task, families, repositories));
    return (failed &&
        `${(0,common_words/* age */.KW)(now - stoppingTime(failed))} ago, the one-off task ${(0,common_names/* shortName */.EU)(failed.taskArn)} of ${(0,common_names/* shortName */.EU)(failed.taskDefinitionArn)} failed, and no release has followed.`);
}
/** Whether it is a one-off task of the application whose work did not end with 0. ECS kills the other containers. */
function hasFailed({ group = '', startedBy = '', overrides, containers = [], taskDefinitionArn }, families, repositories) {
    if (group.startsWith('service:') || SCHEDULERS.test(startedBy))
        return false;
    const own = containers.filter(({ image }) => repositories.has((0,common_names/* repositoryOf */._M)(image)));
    const commanded = containers.filter(({ name }) => overrides?.containerOverrides?.some((override) => override.name === name && override.command?.length));
    const isOfApplication = own.length > 0 || (commanded.length > 0 && families.includes((0,common_names/* familyOf */.Ap)(taskDefinitionArn)));
    return isOfApplication && (commanded.length > 0 ? commanded : own).every(({ exitCode }) => exitCode !== 0);
}
/** A revision with a new tag that was registered lately and never deployed. It shows a migration that could not even start. */
async function findUndeployed(session, one, deployed, since) {
    const { service } = one;
    const now = session.clock.now();
    // Terraform registers its revisions with a tag that was deployed long ago, or with one such as "latest".
    const isNew = ({ image = '' }) => !(0,common_names/* hasMovingTag */.hx)(image) &&
        migration_repositoriesOf(one).includes((0,common_names/* repositoryOf */._M)(image)) &&
        !deployed.has(tagOrName(image));
    for await (const { arn, definition, registeredAt = 0 } of revisionsOf(session, (0,common_names/* familyOf */.Ap)((0,model_service/* revisionOf */.DT)(service)))) {
        if (registeredAt <= Math.max(since, now - UNCLEAR_FOR_MS))
            break;
        const image = applicationContainers(withPins(definition, []), service).find(isNew)?.image;
        if (image) {
            return `${(0,common_words/* age */.KW)(now - registeredAt)} ago, ${(0,common_names/* shortName */.EU)(arn)} was registered with ${image} and never deployed, as happens when a migration fails.`;
        }
    }
    return undefined;
}

;// CONCATENATED MODULE: ./src/release/rollback/meaning.ts











/** The step that each service is to undo, for a rollback that names no version. It asks where that cannot be known. With a `caveat`, undoing them is right but may not be all that was meant. */
async function whatToUndo(session, { deploymentIds }, existing, releases) {
    const meaning = whatIsMeant(releases);
    const undo = deploymentIds
        ? new Map(existing.map(({ name, step }) => [name, step]))
        : meaning.undo;
    if (!deploymentIds)
        await askIfUnclear(session, existing, releases, meaning);
    // A service at a count of 0 only follows the others, where there are any.
    const withTasks = [...undo.values()].filter(({ service }) => service.desiredCount);
    const steps = withTasks.length > 0 ? withTasks : [...undo.values()];
    const release = releaseThatStays(releases, undo, steps, meaning.release);
    if (release && canBeUndone(releases, release, undo)) {
        const what = steps.some(changesVersion)
            ? 'may be only a restart, since its image is not known'
            : 'brought no new version';
        const offer = choicesToUndo(session, releases, { release, maybe: [] }).join();
        const doubt = `The last deployment of ${(0,common_words/* series */.Ul)([...undo.keys()])} ${what}, so the release before it stays. ${offer}`;
        session.note('warning', doubt);
        // A deployment whose tasks fail is what someone would roll back, whatever it is.
        const looksWell = ({ kind, deployment, service }) => kind === 'unclear' && !deployment.crashes && !(0,model_service/* primaryOf */.Os)(service)?.failedTasks;
        if (!deploymentIds && steps.every(looksWell))
            return { undo, caveat: doubt };
    }
    return { undo };
}
async function askIfUnclear(session, existing, releases, meaning) {
    const { release, undo, since } = meaning;
    const choices = () => choicesToUndo(session, releases, meaning);
    const unsure = undo === release ? whyUnsure(meaning) : undefined;
    if (canBeUndone(releases, release)) {
        const why = since ? whatHappened(releases, since) : await findFailedMigration(session, existing);
        if (why) {
            throw question(why, [...choices(), ...(since ? choicesAtZero(session, releases, since, release) : [])]);
        }
        if (undo === release)
            askIfRerun(releases, release, choices);
        askIfMaybeRestart(releases, undo);
    }
    if (unsure)
        throw question(unsure, choices());
}
/** For a deployment at a count of 0 that may have been a release: to undo it alone, or with the release before it. */
function choicesAtZero(session, releases, step, last) {
    const release = new Map([[releases_nameOf(step), step]]);
    return isUnpulledMovingTag(step) && canBeUndone(releases, release)
        ? choicesToUndo(session, releases, { release, maybe: last.has(releases_nameOf(step)) ? [] : [last] })
        : [];
}
function whatHappened({ now }, step) {
    const when = `${(0,common_words/* age */.KW)(now - startOf(step))} ago`;
    if (step.kind === 'unclear') {
        return `${when}, ${releases_nameOf(step)} was deployed at a count of 0 on a tag that can move, and no record says whether that brought a new image.`;
    }
    if (step.kind === 'restart') {
        return `A restart of ${releases_nameOf(step)} from ${when} has been rolled back. If that is what you meant, there is nothing left to undo.`;
    }
    return `${when}, ${releases_nameOf(step)} was deployed with other settings (${(0,common_words/* series */.Ul)(step.changedSettings)}) and the same version. A rollback does not undo that: deploy the earlier settings.`;
}
/** Undoing a release that went back to an older version would bring back what someone may have just fled from. */
function askIfRerun({ histories }, release, choices) {
    for (const [name, history] of histories) {
        const { version, from } = release.get(name) ?? {};
        if (!version?.repeats || version !== history.current || !from)
            continue;
        const further = version.isRerun && versionBefore(history, version);
        const [left, now] = [
            describeVersion(from, history.service, version),
            describeAged(history, version, from),
        ];
        throw question(`${name} went back from ${left} to ${now}, as when an old workflow is run again. That was a rollback by other means, and undoing it would return to ${left}.`, [
            ...(further
                ? [
                    `To go further back, to ${describeAged(history, further)}, run the rollback with "revision: previous".`,
                ]
                : []),
            ...choices(),
        ]);
    }
}
/** A finished deployment of a moving tag whose digest nothing has recorded may have been a release or a restart. */
function askIfMaybeRestart({ histories }, undo) {
    const isInDoubt = ({ service, kind, deployment }) => {
        const hasDigests = (version) => version && applicationImages(version, service).every(({ digest }) => digest);
        const { previous } = histories.get(releases_nameOf({ service })) ?? {};
        return (kind === 'unclear' &&
            deployment.status === 'completed' &&
            !hasDigests(deployment) &&
            hasDigests(previous));
    };
    if (![...undo.values()].every(isInDoubt))
        return;
    throw question(`${(0,common_words/* series */.Ul)([...undo.keys()])} was last deployed on a tag that can move, and no record says whether that brought a new image.`, ['To return to the image before it, run the rollback with "revision: previous".']);
}
/** The last release, where a rollback only stops something that came after it. */
function releaseThatStays(releases, undo, steps, last) {
    if (steps.length === 0)
        return undefined;
    if (steps.every(repeatsVersion))
        return last;
    const isStopped = ({ kind, deployment, from }) => kind === 'unclear' &&
        from?.served === 'yes' &&
        (deployment.status === 'in-progress' || deployment.stoppedByUser);
    if (!steps.every(isStopped))
        return undefined;
    const isEarlier = (step) => changesVersion(step) && undo.get(releases_nameOf(step)) !== step && !(0,model_history/* isBackedOut */.JA)(step.deployment);
    const earlier = [...releases.histories.values()].map((history) => history.steps.findLast(isEarlier));
    const newest = newestOf(earlier);
    return newest && releases.around(newest, (step) => earlier.includes(step));
}

;// CONCATENATED MODULE: ./src/release/rollback/wishes.ts














function wishOf(request, service) {
    const { revision, edits } = (0,model_request/* requestFor */.pU)(request, service.serviceName);
    if (edits.imageTag)
        return { to: 'tag', tag: edits.imageTag };
    if ((0,model_request/* keepsRunningImage */.f3)(edits))
        return { to: 'stay' };
    if (revision === 'running' || revision === 'previous') {
        return { to: revision === 'running' ? 'last' : revision };
    }
    return { to: 'revision', reference: referenceFor(revision, service) };
}
/** Beside a release-id, the "revision" that the release itself deployed is left over from that step. */
function wishOfExisting(request, { service, step }) {
    const wish = wishOf(request, service);
    if (wish.to !== 'revision' || !request.deploymentIds || step.kind === 'rollback')
        return wish;
    const name = (0,common_names/* shortName */.EU)(wish.reference);
    return (0,common_names/* isFamily */.JS)(name) || name === (0,common_names/* shortName */.EU)(step.deployment.revisionArn) ? { to: 'last' } : wish;
}
/** How far back a service's history has to be read. */
async function readingFor(session, request, service) {
    const wish = wishOf(request, service);
    if (wish.to === 'tag') {
        return { ...TO_GO_BACK, finds: (history) => versionWithTag(history, wish.tag) !== undefined };
    }
    const { value: named } = wish.to === 'revision' ? await findRevision(session, wish.reference) : {};
    if (!named)
        return TO_GO_BACK;
    // No deployment from before a revision was registered can have run it.
    const isReached = ({ steps: [oldest] }) => oldest !== undefined && startOf(oldest) < (named.registeredAt ?? 0);
    const finds = (history) => versionOfRevision(history, named) !== undefined || isReached(history);
    return { ...TO_GO_BACK, finds: (history) => finds(history) && TO_GO_BACK.finds(history) };
}
async function chooseAll(session, request, existing) {
    const wishes = new Map(existing.map((one) => [one, wishOfExisting(request, one)]));
    const wishing = (to) => existing.filter((one) => wishes.get(one)?.to === to);
    refuseSharedNumber(request, wishing('revision'));
    const releases = new Releases(existing);
    const { undo = new Map(), caveat } = wishing('last').length > 0 ? await whatToUndo(session, request, existing, releases) : {};
    const previous = choosePreviousOf(session, request, wishing('previous'));
    async function choose({ name, history }, wish) {
        if (wish.to === 'tag')
            return chooseTag(history, wish.tag);
        if (wish.to === 'revision')
            return chooseRevision(history, await revisionNamed(session, wish.reference));
        if (wish.to === 'stay')
            return { action: 'stay', explanation: 'its "image-tag" is unchanged.' };
        if (wish.to === 'previous')
            return previous.find((one) => one.name === name)?.choice ?? NOWHERE;
        if (undo.size === 0)
            return choosePrevious(history, undefined);
        const others = existing.flatMap((other) => (other.name === name ? [] : other.name));
        const choice = chooseForStep(history, undo.get(name), others);
        if (choice.action !== 'rollback')
            return choice;
        const untried = untriedBefore(history, choice.to, undo);
        return untried ? askIfServed(history, untried, others) : { ...choice, caveat };
    }
    const choices = await (0,model_errors/* allOrRefuse */.XF)([...wishes].map(async ([one, wish]) => ({ ...one, wish, choice: await choose(one, wish) })));
    return { choices: followOthers(choices, undo, releases, ({ wish }) => wish.to === 'last'), undo };
}
async function revisionNamed(session, reference) {
    const { value, error } = await findRevision(session, reference);
    if (value)
        return value;
    throw new model_errors/* Refusal */.P_(`revision: ${error?.message ?? `ECS has no task definition ${(0,common_names/* shortName */.EU)(reference)} in ${session.region}. "operation: status" lists the versions.`}`);
}
/** Each family counts its own revisions, so one number is a different release in each. */
function refuseSharedNumber(request, naming) {
    const sharing = naming.filter(({ name }) => !(0,model_request/* requestFor */.pU)(request, name).own.includes('revision'));
    const families = new Set(sharing.map(({ service }) => (0,common_names/* familyOf */.Ap)((0,model_service/* revisionOf */.DT)(service))));
    if (!/^\d+$/.test(request.revision) || families.size < 2 || request.skipChecks.includes('mixed-services')) {
        return;
    }
    throw new model_errors/* Refusal */.P_(`revision: ${request.revision} is a different release in each of the families ${(0,common_words/* quoted */.TL)([...families])}. ` +
        'Name the release with "image-tag", name one service, or give each its own "revision" in "per-service".');
}

;// CONCATENATED MODULE: ./src/release/rollback/plan.ts





















/** Decides for each service which version it returns to, if any, and how. */
async function planRollback(session, request) {
    const existing = await session.timeline.during({ label: 'plan' }, () => findExisting(session, request, (service) => readingFor(session, request, service)));
    const supersededBy = ({ history, step }) => supersedingStep(history, step);
    const superseded = await planSuperseded(session, request, existing, supersededBy);
    if (superseded)
        return superseded;
    const { choices, undo } = await chooseAll(session, request, existing);
    // A service with no earlier version stays, unless it is all that there is to roll back.
    const concerned = choices.filter(({ name, choice }) => choice.action !== 'stay' || undo.has(name));
    const goesNowhere = concerned.every(({ choice }) => choice.action === 'nowhere');
    const refused = choices.filter(({ choice }) => choice.action === 'refuse' || (goesNowhere && choice.action === 'nowhere'));
    if (refused.length > 0) {
        throw new model_errors/* Refusal */.P_(...refused.map(({ name, choice }) => cannotRollBack(name, choice.explanation ?? '')));
    }
    warnOfSplit(session, choices);
    const services = await (0,model_errors/* allOrRefuse */.XF)(choices.map((one) => plan_planOne(session, request, one, one.choice, undo.get(one.name))));
    const checked = await preflight(session, request, { services, targets: [] });
    const schedules = await planSchedules(session, request, withTargets(services));
    return showPlan(session, request, { ...withTargets(services), ...checked, schedules });
}
function cannotRollBack(name, why) {
    const advice = /"(revision|image|codedeploy|per-service)/.test(why)
        ? ''
        : ' To name the revision yourself, set "revision".';
    return `service: "${name}" cannot be rolled back: ${why}${advice}`;
}
async function plan_planOne(session, request, one, choice, undone) {
    const { name, service, controller, history } = one;
    if (choice.action !== 'rollback' && choice.action !== 'follow') {
        if (choice.action === 'nowhere') {
            session.note('warning', `${name} is not rolled back: ${choice.explanation}`);
        }
        return planToStay(session, request, one, choice.explanation);
    }
    // What is joined or undone is always the newest deployment, which may be an earlier rollback of the named one.
    const newest = history.steps.at(-1) ?? one.step;
    const { deployment } = newest;
    const common = {
        ...(await unchanged(session, request, one)),
        found: choice.action === 'follow' && !(0,model_history/* isUnfinished */.ui)(deployment)
            ? completedDeployment(service)
            : await toFollow(session, one, history, newest),
        definition: deployment.revision?.definition,
        furtherBack: furtherBack(history, choice.action === 'rollback' ? choice.to : history.current),
    };
    if (choice.action !== 'rollback') {
        const left = (0,model_history/* isUnfinished */.ui)(deployment) && newest.kind === 'rollback' ? newest.from : undefined;
        return { ...common, before: left ?? common.before, action: 'follow', explanation: choice.explanation };
    }
    const { to, restore } = await wayTo(session, history, choice, deployment);
    if (restore.how === 'impossible') {
        const further = restore.unknownDigests
            ? 'Deploy the old digest with "image".'
            : (common.furtherBack ?? 'Deploy an image that exists with "image".');
        throw new model_errors/* Refusal */.P_(cannotRollBack(name, `${whyImpossible(session, to, restore).replace(/^The /, 'the ')} ${further}`));
    }
    if (restore.how === 'nothing')
        return planToStay(session, request, one, 'it runs that version already.');
    const copy = restore.how === 'redeploy' ? restore.copy : undefined;
    const definition = copy ?? to.revision?.definition;
    const changesRevision = copy !== undefined || to.revisionArn !== (0,model_service/* revisionOf */.DT)(service);
    const plan = {
        ...common,
        ...{
            action: 'rollback',
            restoreTo: to,
            restore,
            stopsSettings: undone?.kind === 'settings' && restore.how === 'native',
            changed: true,
            startsDeployment: restore.how === 'redeploy',
        },
        undoes: history.current && history.current !== choice.to
            ? describeAged(history, history.current, choice.to)
            : undefined,
        explanation: [
            choice.explanation,
            restore.how === 'native' && `${controller.title}'s own rollback does it.`,
        ]
            .filter(Boolean)
            .join(' '),
        target: {
            revision: copy ? undefined : to.revisionArn,
            definition,
            keepsRunning: false,
            editedContainers: [],
        },
        definitionChanges: changesRevision
            ? common.running && definition && diff(common.running, definition)
            : [],
    };
    warnOfLimits(session, plan, deployment.settings);
    if (undone)
        warnIfOld(session, undone);
    return plan;
}
/** How a service gets from its newest deployment to the chosen version. */
async function wayTo(session, history, choice, newest) {
    const { service, current = newest, lastCompleted } = history;
    const point = restorePoint(history, await withDefinition(session, choice.to));
    // The platform's own rollback pins nothing, and at a count of 0 there is no task that has the old build.
    const needsPin = !service.desiredCount &&
        applicationImages(point, service).some(({ canMove, digest }) => canMove && digest);
    const to = { ...point, caveat: choice.caveat, native: choice.to === lastCompleted && !needsPin };
    const leaving = {
        ...((0,model_history/* isBackedOut */.JA)(newest) ? current : newest),
        stoppable: (0,model_history/* isUnfinished */.ui)(newest),
        changedSettings: newest.status === 'failed',
    };
    return { to, restore: await planWayBack(session, service, to, leaving) };
}
function warnIfOld(session, step) {
    const ageMs = session.clock.now() - startOf(step);
    if (ageMs > releases_DAY_MS && !(0,model_history/* isBackedOut */.JA)(step.deployment)) {
        session.note('warning', `The release that this rollback undoes on ${releases_nameOf(step)} is ${(0,common_words/* age */.KW)(ageMs)} old.`);
    }
}
function warnOfLimits(session, plan, settings) {
    const { name, restore, restoreTo, pauses } = plan;
    if (restore.unknownDigests) {
        session.note('warning', `${name}: ${imageMayNotBeBack(session, restoreTo, restore.unknownDigests)}`);
    }
    if (restore.how !== 'redeploy')
        return;
    if (restore.expired)
        session.note('warning', `${name}: ${notRestorable(restore.expired)}`);
    if (restoreTo.caveat)
        session.note('warning', restoreTo.caveat);
    warnOfKeptSettings(session, plan, settings);
    if (pauses) {
        session.note('warning', `The rollback of ${name} is a new deployment, and stops at the service's own pause until "operation: continue" is run.`);
    }
}

;// CONCATENATED MODULE: ./src/release/rollback/report.ts













/** For "operation: rollback": carries out one service's plan. The old version coming back is the success. */
async function rollBackAsPlanned(session, context, plan) {
    context.log.skipEvents(plan.service.events);
    const undo = { ...context, monitor: new Monitor(session, context, plan.found, plan.definition) };
    const result = session.signal.aborted
        ? ended('failed', 'The run was cancelled before the rollback began.')
        : ((await restoreUnlessCancelled(session, undo, plan.restore)) ??
            ended('failed', 'The service has been deleted.'));
    const revision = result.rollback.taskDefinitionArn ?? plan.restoreTo.revisionArn;
    // "verify-url" is about the old version, by whichever way that came back.
    const check = result.rollback.status === 'completed' && context.turnToVerify?.() ? plan.wait.verify : undefined;
    const verified = check && (await verify(session, context, check, { from: { state: 'succeeded' } }));
    const rules = verified && !isLive(verified) ? rulesFor(verified, follow_namesOf({ plan, revision })) : undefined;
    const diagnosis = rules?.diagnose?.([], { events: [] });
    const outcome = rules?.outcome ?? report_outcomeOf(session, plan, result);
    const cause = diagnosis
        ? { ...diagnosis, ...NO_EVIDENCE }
        : (0,model_report/* isSuccess */.oJ)(outcome)
            ? undefined
            : causeOf(plan, result, outcome);
    return {
        plan,
        report: {
            ...reportOf(session, undo, result, revision),
            outcome,
            cause,
            wayBack: result.rollback.status === 'failed' && result.cause ? plan.furtherBack : undefined,
        },
    };
}
function report_outcomeOf(session, { wait }, { rollback, redeployed }) {
    if (rollback.status === 'completed')
        return 'succeeded';
    if (rollback.skipped === 'taken-over')
        return 'superseded';
    if (session.signal.aborted)
        return 'cancelled';
    if (rollback.status !== 'started') {
        return wroteAnything(session) ||
            rollback.by !== 'ecs-rollout' ||
            !['failed', 'impossible'].includes(rollback.status)
            ? 'failed'
            : 'refused';
    }
    if (redeployed)
        return rulesFor(redeployed.ending, follow_namesOf(redeployed)).outcome;
    return wait.enabled ? 'timed-out' : 'started';
}
function causeOf({ restoreTo }, { rollback, cause }, outcome) {
    const again = 'Run the rollback again. It joins this one, and finishes whatever is left.';
    if (cause) {
        return ['timeout', 'cancelled', 'lost-sight'].includes(cause.code) ? { ...cause, next: again } : cause;
    }
    return {
        code: outcome === 'timed-out'
            ? 'timeout'
            : outcome === 'cancelled' || outcome === 'superseded'
                ? outcome
                : 'rollback-failed',
        what: `${(0,common_names/* shortName */.EU)(restoreTo.revisionArn)} is not confirmed to be back.`,
        why: rollback.detail,
        next: rollback.status === 'started' || outcome === 'cancelled'
            ? again
            : '"operation: status" shows what runs, and the versions to choose from.',
        ...NO_EVIDENCE,
    };
}
function reportOf(session, undo, { rollback, redeployed, images = [] }, revision) {
    const { plan } = undo;
    // The platform's own rollback is part of the deployment that it undoes.
    const monitor = redeployed?.monitor ?? undo.monitor;
    const { service } = monitor;
    const running = (redeployed ? monitor.group : (0,model_service/* primaryGroupOf */.Hl)(service))?.runningCount ?? 0;
    const followed = reportFollowed(session, { ...undo, monitor, revision });
    const pause = redeployed?.ending.state === 'paused' ? redeployed.ending.pause : undefined;
    return {
        ...followed,
        previousTaskDefinitionArn: plan.before?.revisionArn,
        tasks: plan.wait.enabled ? { running, desired: service.desiredCount ?? 0 } : undefined,
        images: compareImages(plan.before?.images ?? [], images),
        image: isBack(rollback) ? imageAfterRollback(plan, images) : followed.image,
        runningNow: `${tasksRunning(service, redeployed && monitor.taskGroup)}.`,
        nextOperations: pause || (monitor.stage === 'paused' && redeployed?.ending.state === 'timed-out') ? ['continue'] : [],
        pause,
        rollback,
    };
}

;// CONCATENATED MODULE: ./src/operations/rollback.ts







const rollback = operation({
    plan: planRollback,
    async act({ services }, { allowWrites }) {
        const session = allowWrites();
        const results = contextsFor(session, services).map(async (context) => {
            const { plan } = context;
            if (plan.action === 'rollback')
                return rollBackAsPlanned(session, context, plan);
            return reportRollout(session, await follow_follow(session, attach(session, context)));
        });
        return { services: await Promise.all(results) };
    },
});

;// CONCATENATED MODULE: ./src/operations/run-task.ts




const runTask = operation({
    plan: planTaskAlone,
    async act(plan, { allowWrites }) {
        const session = allowWrites();
        const revisions = await registerRevisions(session, plan);
        return { task: await runOneOffTask(session, plan, revisions) };
    },
});

;// CONCATENATED MODULE: ./src/release/outcome/status-report.ts




























const VERSIONS_SHOWN = 10;
/** The evidence is a recent failure, but not one so recent that its log has yet to reach CloudWatch. */
const LOG_ARRIVED_MS = 20_000;
async function readStatus(session, request, services) {
    const reading = {
        ...TO_GO_BACK,
        // A status of many services prints few versions of each, and ECS describes only 20 definitions a second.
        definitions: services.length <= 10 ? 15 : undefined,
        finds: ({ steps }) => new Set(steps.map(({ version }) => version)).size >= VERSIONS_SHOWN,
    };
    const read = await (0,model_errors/* allOrRefuse */.XF)(services.map(async (service) => {
        const on = { service, controller: controllerFor(session.cluster, service, request) };
        return { ...on, name: service.serviceName ?? '', history: await readHistory(session, on, reading) };
    }));
    const found = sharingMovedTags(read);
    const ids = releaseIdsOf(session, new Releases(found));
    return (0,model_errors/* allOrRefuse */.XF)(found.map((one) => reportStatus(session, one, ids)));
}
/** The id of each step's release, and the one that a rollback can use. A release that is in doubt has none. */
function releaseIdsOf(session, releases) {
    const { release, maybe } = whatIsMeant(releases);
    const inDoubt = new Set(maybe.length > 0 ? [release, ...maybe].flatMap((one) => [...one.values()]) : []);
    const texts = new Map();
    const textOf = (one) => texts.set(one, texts.get(one) ?? idOf(one, session)).get(one) ?? '';
    const isUsable = maybe.length === 0 && canBeUndone(releases, release);
    const last = isUsable
        ? { what: describeRelease(release, releases.now), releaseId: textOf(release) }
        : undefined;
    return {
        lastOf: (name) => (release.has(name) ? last : undefined),
        of(step) {
            const isOfLast = release.get(releases_nameOf(step))?.version === step.version;
            return inDoubt.has(step) ? undefined : textOf(isOfLast ? release : releases.of(step));
        },
    };
}
async function reportStatus(session, one, ids) {
    const { name, service, controller, history } = one;
    const newest = history.steps.at(-1);
    const unfinished = newest && (0,model_history/* isUnfinished */.ui)(newest.deployment) ? newest.deployment : undefined;
    const found = newest && unfinished && (await toFollow(session, one, history, newest));
    const verdict = found && (await session.ask(() => controller.observer.observe(session, found.ref, { service }))).value;
    const progress = verdict?.state === 'progressing' ? verdict : undefined;
    const live = servingVersion(history);
    const isRollback = newest && (newest.kind === 'rollback' || (0,model_history/* isBackedOut */.JA)(newest.deployment));
    return {
        ...{
            service: name,
            outcome: 'reported',
            changed: false,
            changes: [],
            seconds: 0,
            events: [],
            timeline: [],
        },
        taskDefinitionArn: (0,model_service/* revisionOf */.DT)(service),
        deploymentId: newest?.deployment.id || undefined,
        tasks: { running: service.runningCount ?? 0, desired: service.desiredCount ?? 0 },
        images: live?.images ?? [],
        image: imageInput(live, service),
        runningNow: `${tasksRunning(service, unfinished?.id)}.`,
        pause: progress?.pause,
        nextOperations: unfinished
            ? [
                ...((progress?.pause ?? progress?.skippable) ? ['continue'] : []),
                ...(isRollback ? [] : ['wait']),
                'rollback',
            ]
            : [],
        consoleUrl: serviceUrl(session.region, session.cluster, name),
        status: {
            state: service.status ?? 'ACTIVE',
            deployment: unfinished && {
                id: unfinished.id,
                taskDefinitionArn: unfinished.revisionArn,
                stage: unfinished.status === 'rolling-back' ? ROLLING_BACK.label : (progress?.label ?? 'in progress'),
                progress: progress?.status ?? '',
            },
            ...(await recentFailures(session, one, progress?.stage)),
            versions: versionsOf(history, ids),
            lastRelease: ids.lastOf(name),
            incomplete: history.incomplete,
        },
    };
}
/** Of the deployment that the service is set to run, or is changing to, and else of those that still have tasks. */
async function recentFailures(session, one, stage) {
    const { service, history: { steps, tasks }, } = one;
    const hasTasks = (step) => (0,model_service/* taskGroupsOf */.jb)(service).some(({ id }) => id === groupOf(one, step.deployment));
    for (const { deployment } of steps.filter(hasTasks).toReversed()) {
        const definition = deployment.revision?.definition;
        const group = groupOf(one, deployment);
        const own = tasks?.filter(({ startedBy }) => startedBy === group) ?? [];
        const failed = own.filter((task) => ![undefined, 'recycled'].includes(kindOfStop(task, containerAtFault(task, definition, service), service, true)));
        const events = messagesSince(service, deployment.startedAt);
        const context = { definition, service, events };
        const distance = (task) => Math.abs(session.clock.now() - LOG_ARRIVED_MS - stoppingTime(task));
        const tellingFirst = failed.toSorted((a, b) => distance(a) - distance(b));
        const collected = await evidenceFrom(session, tellingFirst, context);
        const isShort = !isAtRest(service, session.clock.now());
        const complaint = isShort ? standingComplaints(events, stage).at(-1) : undefined;
        const [evidence] = collected.evidence;
        const explanation = evidence
            ? explainTask(evidence, context)
            : (explainBlockedTask(own, definition) ?? (complaint ? explainEvent(complaint, context) : undefined));
        const failedTasks = Math.max(failed.length, failedByEcs(service, group));
        const revision = (0,common_names/* shortName */.EU)(deployment.revisionArn);
        const what = failedTasks > 0
            ? `${(0,common_words/* count */.U9)(failedTasks, 'task')} of ${revision} failed within the last hour.`
            : `${revision} is held up.`;
        if (explanation ?? failedTasks > 0) {
            return { failedTasks, cause: explanation && { what, ...explanation, ...collected } };
        }
    }
    return { failedTasks: tasks && 0 };
}
function versionsOf(history, ids) {
    const { service, steps, lineage, current, live, now } = history;
    const alone = whatIsMeant(new Releases([{ history }]));
    const choice = chooseForStep(history, alone.undo.get(releases_nameOf(history)));
    const stateOf = (version, { status }) => {
        if (version === live)
            return 'live';
        if (!lineage.includes(version))
            return 'rolled-back';
        if (version === current && status === 'in-progress')
            return 'deploying';
        if (version.served === 'yes')
            return 'earlier';
        if (status === 'failed' || version.crashes)
            return 'failed';
        return status === 'completed' ? 'never-ran' : 'never-completed';
    };
    return [...new Set(steps.toReversed().map(({ version }) => version))]
        .slice(0, VERSIONS_SHOWN)
        .map((version) => {
        const own = steps.filter((step) => step.version === version);
        const repeats = own.filter(repeatsVersion);
        const { id, startedAt } = own.findLast((step) => !repeats.includes(step))?.deployment ?? version.first;
        const change = own.findLast(changesVersion) ?? own[0];
        return {
            taskDefinitionArn: version.revisionArn,
            images: version.images,
            application: applicationImages(version, service),
            state: stateOf(version, own.at(-1)?.deployment ?? version.first),
            deploymentId: id,
            releaseId: change && version.first.id ? ids.of(change) : undefined,
            deployedAt: new Date(startedAt).toISOString(),
            ageMs: now - startedAt,
            restarts: repeats.length,
            rollbackTarget: choice.action === 'rollback' && choice.to === version,
        };
    });
}

;// CONCATENATED MODULE: ./src/operations/status.ts




async function status_status(session, request) {
    const found = await findServices(session, request);
    const services = await readStatus(session.hurried, request, found);
    const schedules = await readScheduleStatus(session.hurried, request.schedules, found);
    const report = releaseReport(session, { schedules }, { outcome: 'reported', problems: [] });
    return { ...report, services, taskDefinitionArn: services[0]?.taskDefinitionArn };
}

;// CONCATENATED MODULE: ./src/operations/wait.ts





const wait_wait = operation({
    plan: planWait,
    async act(plan, { session, request, allowWrites }) {
        const rollouts = await followAll(session, attachAll(session, plan), request.rollbackOn);
        const finished = await afterFailure(session, rollouts, request.rollbackOn, allowWrites);
        return { services: finished.map((rollout) => reportRollout(session, rollout)) };
    },
});

// EXTERNAL MODULE: ./src/options/parse.ts + 6 modules
var parse = __webpack_require__(4663);
;// CONCATENATED MODULE: ./src/report/permissions.ts



/** The log cuts a line at 2,000 characters, and a command that is cut would not run. */
const LONGEST_COMMAND = 1400;
/** What AWS denied, said once. `optional` are the calls that the run tried to do without. */
function denialNotes(report, denied, optional, flags) {
    const lacking = [...denied].flatMap(([call, { permission }]) => permission ? [[call, permission]] : []);
    const ofOthers = [...denied]
        .filter(([call, { permission }]) => !permission && optional.has(call))
        .map(([call, { message }]) => ({ level: 'info', text: `The run did without ${call}. ${message}` }));
    return [
        ...ofOthers,
        ...(lacking.length > 0 ? [permissionsNote(report, new Map(lacking), optional, flags)] : []),
    ];
}
/** Each denial names one permission, so the note leads to the whole policy. */
function permissionsNote({ outcome, problems, region }, lacking, optional, flags) {
    const stoppedTheRun = (call) => !(0,model_report/* isSuccess */.oJ)(outcome) && (!optional.has(call) || problems.some((problem) => problem.includes(call)));
    const permissions = (required) => [
        ...new Set([...lacking].flatMap(([call, name]) => (stoppedTheRun(call) === required ? name : []))),
    ].sort();
    const [required, others] = [permissions(true), permissions(false)];
    const amount = others.length === 1 ? '1 optional permission is' : `${others.length} optional permissions are`;
    const command = (0,shlex/* join */.fj)([
        'ecs-rollout',
        ...flags,
        ...(region ? ['--region', region] : []),
        '--print-iam-policy',
    ]);
    const sentences = [
        required.length > 0 && `AWS denied ${(0,common_words/* series */.Ul)(required)}.`,
        others.length > 0 && `${amount} missing: ${(0,common_words/* series */.Ul)(others)}.`,
        command.length > LONGEST_COMMAND
            ? 'To print the whole policy, run ecs-rollout with the same inputs as flags, and add --print-iam-policy.'
            : `To print the whole policy, run: ${command}`,
    ];
    return { level: required.length > 0 ? 'warning' : 'info', text: sentences.filter(Boolean).join(' ') };
}

// EXTERNAL MODULE: ./src/report/printer.ts
var report_printer = __webpack_require__(7158);
// EXTERNAL MODULE: ./src/report/plan.ts
var report_plan = __webpack_require__(1307);
;// CONCATENATED MODULE: ./src/report/progress.ts



/** How long a wait stays silent: at first, and once it has said what it waits for. */
const progress_QUIET_MS = { first: 60_000, again: 120_000 };
/** The lines before and after them say as much. One that lasts, as with a slow hook, gets a line of waiting. */
const PLAIN_STAGES = new RegExp(`^(${STALE.label}|completing|(PRE|POST)_\\w+|Created|InProgress|(DE)?PROVISIONING|PENDING|STOPPED)$`);
/** Decides which of the things that happen are worth a line. */
class ProgressPrinter {
    printer;
    dryRun;
    large = false;
    nameWidth = 0;
    /** The stages and stop reasons of each service that have had their line. */
    said = new Map();
    printedAt = new Map();
    /** By what is waited for, so that services in the same wait share a line. */
    remindedAt = new Map();
    counts = new Map();
    waits = new Map();
    constructor(printer, dryRun) {
        this.printer = printer;
        this.dryRun = dryRun;
    }
    print(progress) {
        const { printer } = this;
        if (progress.type === 'plan') {
            const { plan } = progress;
            this.large = (0,report_printer/* isLarge */.s)(plan.services);
            this.nameWidth = Math.max(plan.task ? 'task'.length : 0, ...plan.services.map(({ name }) => name.length));
            const to = (this.dryRun && printer.answers) || printer;
            to.group((0,report_plan/* planTitle */.KS)(plan), (0,report_plan/* planLines */.HN)(plan, { advice: (text) => printer.advice(text), narrow: to.width !== undefined }));
        }
        else if (progress.type === 'note') {
            const { level, text } = progress.note;
            if (level === 'warning')
                printer.warning(text);
            else
                printer.line(`Note: ${printer.advice(text)}`, { hang: 2 });
        }
        else if ('subject' in progress) {
            this.printStep(progress);
        }
    }
    printStep(step) {
        const { printer, waits, counts } = this;
        const { subject, elapsedMs } = step;
        const prefix = `${`[${subject}]`.padEnd(this.nameWidth + 2)} ${clockTime(elapsedMs)}  `;
        if (step.type === 'status')
            counts.set(subject, step.status);
        if (step.type === 'milestone')
            counts.delete(subject);
        const count = counts.get(subject);
        const wait = step.type === 'heartbeat' ? `waiting for ${step.waitingFor}${count ? ` (${count})` : ''}` : '';
        if (printer.live && (wait || step.type === 'milestone')) {
            // The counts lead, since a narrow terminal cuts the line.
            if (step.type === 'heartbeat') {
                waits.set(subject, `${prefix}${count ? `${count}; ` : ''}waiting for ${step.waitingFor}`);
            }
            else
                waits.delete(subject);
            printer.live([...waits.values()]);
        }
        if (!this.isNews(step))
            return;
        this.printedAt.set(subject, elapsedMs);
        const lines = wait ? [`still ${wait}`] : stepLines(step, printer.invocation, !this.large);
        for (const line of lines)
            printer.line(prefix + line, lookOf(step, prefix.length));
    }
    isNews(step) {
        const { subject, elapsedMs } = step;
        if (!this.printedAt.has(subject))
            this.printedAt.set(subject, elapsedMs);
        switch (step.type) {
            case 'heartbeat': {
                const kind = step.waitingFor.replace(/^\d+/, '');
                const silent = elapsedMs - (this.printedAt.get(subject) ?? 0) >= progress_QUIET_MS.first;
                const due = elapsedMs - (this.remindedAt.get(kind) ?? -Infinity) >= progress_QUIET_MS.again;
                if (this.printer.live || !silent || !due)
                    return false;
                this.remindedAt.set(kind, elapsedMs);
                return true;
            }
            case 'status': {
                // Task counts change all the time, but each step of a traffic shift is news.
                const shift = step.status.match(/\d+%/g)?.join() ?? '';
                const entered = this.isFirst(subject, `${step.revision} ${step.label} ${shift}`);
                if (entered)
                    this.printedAt.set(subject, elapsedMs);
                return entered && !this.large && !PLAIN_STAGES.test(step.label);
            }
            case 'task-stopped':
                return this.isFirst(subject, step.reason);
            default:
                return true;
        }
    }
    isFirst(subject, text) {
        const said = this.said.get(subject) ?? new Set();
        this.said.set(subject, said);
        return said.size < said.add(text).size;
    }
}
function clockTime(milliseconds) {
    const seconds = Math.floor(milliseconds / 1000);
    return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`.padStart(5);
}
function lookOf({ type }, hang) {
    return type === 'log' || type === 'paused'
        ? {}
        : { hang, tone: type === 'task-stopped' ? 'bad' : undefined };
}
function stepLines(step, invocation, withUrl) {
    switch (step.type) {
        case 'started':
            return [`started ${step.what}${withUrl && step.url ? `: ${step.url}` : ''}`];
        case 'status':
            return [`${step.revision} ${step.label}${step.status && `: ${step.status}`}`];
        case 'heartbeat':
            return [];
        case 'service-event':
            return [`ECS: ${step.message.replace(/^\(service [\w-]+\) /, '')}`];
        case 'task-stopped':
            return [`task ${step.taskId.slice(0, 8)} stopped: ${step.reason}`];
        case 'log':
            return [`| ${step.line}`];
        case 'log-link':
            return [`full log: ${step.url}`];
        case 'paused':
            return [
                `paused at ${step.at}`,
                `to continue:  ${invocation('continue', { 'release-id': step.releaseId })}`,
                ...(step.ofRollback
                    ? []
                    : [`to roll back: ${invocation('rollback', { 'release-id': step.releaseId })}`]),
            ];
        case 'milestone':
            return [step.text];
    }
}

// EXTERNAL MODULE: ./src/report/text.ts
var report_text = __webpack_require__(5655);
;// CONCATENATED MODULE: ./src/app.ts

















const BY_NAME = {
    deploy: deploy,
    status: status_status,
    wait: wait_wait,
    continue: continueDeployment,
    rollback: rollback,
    'run-task': runTask,
};
/** From inputs as they were typed to a printed report. It never throws, so that outputs are always set. */
async function execute(raw, host) {
    const printer = (0,report_printer/* asText */.e)(host.printer);
    const report = await run(raw, host, printer).catch((error) => {
        if (error instanceof model_errors/* Refusal */.P_)
            return (0,model_report/* emptyReport */._O)('refused', error.problems);
        const trace = error instanceof Error ? (error.stack ?? error.message) : String(error);
        printer.group('Stack trace', trace.split('\n'));
        return (0,model_report/* emptyReport */._O)('failed', [BUG]);
    });
    (0,report_text/* printReport */.Y)(printer, report);
    return report;
}
const BUG = 'ecs-rollout met an error of its own. Please report it with the stack trace. A deployment may be in progress, ' +
    'so look at the service before you run again.';
async function run(raw, host, printer) {
    const { request, inputs, policyFlags } = await (0,parse/* parseInputs */.T)(raw, host.readFile, host.workflow);
    const log = new ProgressPrinter(printer, request.dryRun);
    const denied = new Map();
    const transport = recordingDenials(host.transport(request.region), denied);
    const { session, allowWrites } = openSession(request, {
        ...connect(transport, host.clock, request),
        region: await transport.region(),
        clock: host.clock,
        cancel: host.cancel,
        readPage: host.readPage,
        emit(progress) {
            log.print(progress);
            host.onProgress?.(progress, inputs);
        },
    });
    for (const warning of request.warnings)
        session.note('warning', warning);
    const operation = BY_NAME[request.operation];
    const report = await operation(session, request, allowWrites)
        .catch((error) => interruptedReport(session, error))
        .finally(() => Promise.all(session.background));
    for (const { level, text } of denialNotes(report, denied, session.doneWithout, policyFlags)) {
        session.note(level, text);
    }
    return { ...report, notes: session.shown.notes };
}


/***/ }),

/***/ 9378:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ni: () => (/* binding */ explainAwsError),
/* harmony export */   Pe: () => (/* binding */ lackingPermission),
/* harmony export */   SN: () => (/* binding */ isRolesFault),
/* harmony export */   cN: () => (/* binding */ sdkHasCorrected)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7206);
/* harmony import */ var _common_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3596);
/* harmony import */ var _replies_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2541);



const THROTTLED = /Throttl|TooManyRequests|RequestLimitExceeded/;
const BAD_CREDENTIALS = /UnrecognizedClient|InvalidClientTokenId|InvalidSignature|SignatureDoesNotMatch/;
const NEVER_SENT = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|ENETUNREACH|EHOSTUNREACH)$/;
const EXPIRED = /ExpiredToken|RequestExpired/;
const BAD_ADDRESS = /ERR_INVALID_URL|ERR_INVALID_CHAR/;
const BAD_CERTIFICATE = /CERT|SELF_SIGNED|UNABLE_TO_VERIFY/;
const UNTRUSTED_WORDS = /self.signed certificate|unable to (get|verify) .*certificate/;
const TRUST_ADVICE = 'If a proxy inspects TLS, set AWS_CA_BUNDLE or NODE_EXTRA_CA_CERTS to a PEM file with its CA certificate.';
/** AWS turned the request away for a wrong clock or an expired token, and the SDK has since put that right. */
function sdkHasCorrected(thrown) {
    const { name = '', $metadata } = (thrown ?? {});
    // The SDK reports a corrected clock on any error, even a 500 for a write that landed.
    const turnedAway = EXPIRED.test(name) || BAD_CREDENTIALS.test(name) || /Skewed|InTheFuture/.test(name);
    return turnedAway && Boolean($metadata?.clockSkewCorrected ?? $metadata?.credentialsInvalidated);
}
/** Says what a failed call means for a retry, and what a person can do about it. */
function explainAwsError(action, thrown) {
    const error = (typeof thrown === 'object' && thrown ? thrown : new Error(String(thrown)));
    const { name, code = '' } = error;
    const status = error.$metadata?.httpStatusCode;
    const said = (0,_common_words_js__WEBPACK_IMPORTED_MODULE_1__/* .sentence */ .em)((0,_common_words_js__WEBPACK_IMPORTED_MODULE_1__/* .cut */ .Jj)(error.message || code || name, 1000));
    const as = (fault, message) => new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .AwsError */ .Gy(message, action, fault, name);
    const fromProvider = /CredentialsProviderError|TokenProviderError/.test(name);
    // A credential provider keeps only the words of the error that it met.
    if (BAD_CERTIFICATE.test(code) || (fromProvider && UNTRUSTED_WORDS.test(said))) {
        return as('unreachable', `Could not reach AWS for ${action}: ${said} ${TRUST_ADVICE}`);
    }
    if (fromProvider && !said.includes('ForeignReply')) {
        return as('credentials', 'No AWS credentials were found. In a workflow, run aws-actions/configure-aws-credentials before this ' +
            `step (OIDC needs "permissions: id-token: write"); elsewhere, set AWS_PROFILE or sign in. ${said}`);
    }
    if (EXPIRED.test(name)) {
        return as('credentials', 'The AWS credentials have expired. Get new ones that outlast the rollout, for example with a ' +
            'longer "role-duration-seconds" on aws-actions/configure-aws-credentials.');
    }
    if (BAD_CREDENTIALS.test(name)) {
        return as('credentials', `AWS does not accept the credentials: ${said} Check the key, its session token and the region.`);
    }
    // No IAM policy is at fault, though the type is that of a denial.
    if (/AccessDenied/.test(name) && /access the specified platform/i.test(said)) {
        return as('rejected', `AWS refused ${action}: ${said} That Fargate platform version has been withdrawn. Deploy with "platform-version: LATEST".`);
    }
    if (/AccessDenied|Unauthorized/.test(name)) {
        return as('denied', `Permission denied: ${remedyForDenial(action, error.message)} AWS said: ${said}`);
    }
    if (THROTTLED.test(name) || status === 429 || /Too many concurrent attempts/i.test(said)) {
        return as('throttled', `AWS kept throttling ${action}: ${said}`);
    }
    // A proxy that asks for a password has passed nothing on.
    const neverSent = NEVER_SENT.test(code) || (error instanceof _replies_js__WEBPACK_IMPORTED_MODULE_2__/* .ForeignReply */ .F && error.status === 407);
    if (neverSent || BAD_ADDRESS.test(code)) {
        return as(neverSent ? 'unreachable' : 'rejected', `Could not reach AWS for ${action}: ${said} Check the region, the network and HTTPS_PROXY.`);
    }
    if (status !== undefined && status >= 300 && status < 500 && status !== 408) {
        return as('rejected', `AWS refused ${action}: ${said}`);
    }
    return as('reply-lost', `AWS gave no usable answer to ${action}: ${said} Check the network and any proxy, and run again.`);
}
/** A write also needs iam:PassRole or ecs:TagResource, and AWS names the one that is lacking. */
function lackingPermission(action, said) {
    return /perform:? ([\w-]+:\w+)/.exec(said)?.[1] ?? action;
}
const ROLE_REMEDY = "to the role's IAM policy.";
/** Whether a grant to the run's own role would end the denial. */
function isRolesFault({ message }) {
    return message.includes(ROLE_REMEDY);
}
/** A grant to the role helps only where that is what lacks. AWS says which kind of policy decided. */
function remedyForDenial(action, said) {
    const lacking = lackingPermission(action, said);
    if (said.includes('explicit deny')) {
        const policy = /explicit deny in (an? [\w -]+? (?:policy|boundary))/.exec(said)?.[1] ?? 'a policy';
        return `${policy} explicitly denies ${lacking}, and no grant overrides that. Change the Deny statement, or use a role that it does not cover.`;
    }
    const policy = /because no ([\w -]+?) allows/.exec(said)?.[1] ?? 'identity-based policy';
    if (policy === 'resource-based policy') {
        return `the resource's own policy, such as that of another account's ECR repository, must allow ${lacking}. Ask its owner.`;
    }
    if (policy !== 'identity-based policy') {
        return `the ${policy} must allow ${lacking}. The role's own IAM policy is not enough.`;
    }
    return /not authorized/i.test(said)
        ? `add ${lacking} ${ROLE_REMEDY}`
        : `AWS does not say that a policy is at fault for ${action}, so start with its reason.`;
}


/***/ }),

/***/ 1373:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ proxyFor),
/* harmony export */   t: () => (/* binding */ proxyAwareHandler)
/* harmony export */ });
/* harmony import */ var _smithy_node_http_handler__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1279);
/* harmony import */ var proxy_from_env__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8182);


/** The SDK ignores HTTPS_PROXY and NO_PROXY. The choice is made per request, as each API has its own host. */
function proxyAwareHandler(trusted) {
    const routes = new Map();
    return {
        async handle(request, options) {
            const proxy = proxyFor(request);
            const route = routes.get(proxy) ?? trusted().then((ca) => handlerFor(proxy, ca));
            routes.set(proxy, route);
            return (await route).handle(request, options);
        },
    };
}
/** The library's choice, with the two rules in which the AWS CLI differs from it. */
function proxyFor(target) {
    const { protocol, hostname, port } = target;
    const lookUp = (host) => (0,proxy_from_env__WEBPACK_IMPORTED_MODULE_0__/* .getProxyForUrl */ .T)(`${protocol}//${host}${port ? `:${port}` : ''}`);
    // A domain in NO_PROXY covers its subdomains, with or without a leading dot.
    const domains = hostname.split('.').map((_label, index, labels) => labels.slice(index).join('.'));
    if (!domains.every(lookUp))
        return undefined;
    // A proxy without a scheme speaks http. The library gives it the scheme of the request.
    const proxy = lookUp(hostname);
    const { https_proxy, HTTPS_PROXY, all_proxy, ALL_PROXY } = process.env;
    const asWritten = [https_proxy, HTTPS_PROXY, all_proxy, ALL_PROXY].includes(proxy);
    return protocol === 'https:' && !asWritten ? proxy.replace('https:', 'http:') : proxy;
}
async function handlerFor(proxy, ca) {
    if (!proxy)
        return new _smithy_node_http_handler__WEBPACK_IMPORTED_MODULE_1__.NodeHttpHandler({ httpsAgent: { ca } });
    const { HttpsProxyAgent } = await __webpack_require__.e(/* import() */ 659).then(__webpack_require__.bind(__webpack_require__, 7659));
    const agent = new HttpsProxyAgent(proxy, { keepAlive: true, ca });
    // The constructor's options apply to the connection to the proxy, and these to the one inside the tunnel.
    agent.options.ca = ca;
    return new _smithy_node_http_handler__WEBPACK_IMPORTED_MODULE_1__.NodeHttpHandler({ httpAgent: agent, httpsAgent: agent });
}


/***/ }),

/***/ 2541:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ ForeignReply),
/* harmony export */   i: () => (/* binding */ onlyAwsReplies)
/* harmony export */ });
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8321);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_stream_consumers__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _common_fields_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1840);


/** Something between here and AWS answered. Its words are left out: they are not AWS's, and may echo the request. */
class ForeignReply extends Error {
    status;
    name = 'ForeignReply';
    constructor(status) {
        super(`an HTTP ${status} reply came that is not one of AWS's`);
        this.status = status;
    }
}
/** The one call of ours whose success has no body. */
const WITHOUT_OUTPUT = 'CodeDeploy_20141006.ContinueDeployment';
/** The SDK takes an empty 200 for a reply with no fields, and a proxy's error page for AWS's refusal. */
function onlyAwsReplies(handler, onDate) {
    return {
        async handle(request, options) {
            const { response } = await handler.handle(request, options);
            const { statusCode, headers } = response;
            const type = headers['content-type'] ?? '';
            const fromAws = 'x-amzn-requestid' in headers || type.includes('x-amz-json');
            const body = await (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_0__.buffer)(response.body);
            response.body = body;
            const api = /\/([\w-]+)\/aws4_request/.exec(request.headers.authorization ?? '')?.[1];
            if (!('x-amz-target' in request.headers) && api !== 'scheduler') {
                // The calls for credentials speak several protocols, so only a web page is known not to be their reply.
                const foreign = api === 'elasticloadbalancing' ? !type.includes('xml') : type.includes('html');
                if (!fromAws && foreign)
                    throw new ForeignReply(statusCode);
                return { response };
            }
            const fields = (0,_common_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .parseFields */ .L5)(body.toString());
            const noOutput = request.headers['x-amz-target'] === WITHOUT_OUTPUT && 'x-amzn-requestid' in headers;
            const rightlyEmpty = body.length === 0 && (statusCode >= 400 || noOutput);
            if (!fromAws || !(fields || rightlyEmpty))
                throw new ForeignReply(statusCode);
            onDate(Date.parse(headers.date ?? ''));
            return { response: Object.assign(response, { fields }) };
        },
    };
}


/***/ }),

/***/ 7563:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  E: () => (/* binding */ sdkTransport)
});

// EXTERNAL MODULE: ./node_modules/@aws-sdk/client-ecs/dist-cjs/index.js
var dist_cjs = __webpack_require__(212);
var dist_cjs_namespaceObject = /*#__PURE__*/__webpack_require__.t(dist_cjs, 2);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(7206);
// EXTERNAL MODULE: ./node_modules/@smithy/core/dist-cjs/submodules/config/index.js
var config = __webpack_require__(7291);
;// CONCATENATED MODULE: ./src/aws/environment.ts


// The settings that the AWS CLI reads and the SDK does not, or not in the same way.
/** A workflow sets a variable to nothing when its expression is empty, so that counts as unset. */
function firstSet(...names) {
    return (env) => names.map((name) => env[name]).find(Boolean);
}
function defaultRegion(profile) {
    return (0,config.loadConfig)({
        ...config.NODE_REGION_CONFIG_OPTIONS,
        environmentVariableSelector: firstSet('AWS_REGION', 'AWS_DEFAULT_REGION'),
    }, { ...config.NODE_REGION_CONFIG_FILE_OPTIONS, profile });
}
/** Given a mistyped profile, the SDK would go on to the machine's own role, which may be in another account. */
async function requireProfile(profile) {
    if (!Object.hasOwn(await (0,config.parseKnownFiles)({ profile }), profile)) {
        throw new errors/* Refusal */.P_(`There is no AWS profile "${profile}". "aws configure list-profiles" shows the names.`);
    }
}
/** The certificates to trust in place of Node's own, if any are named. */
async function caBundle(profile) {
    const path = await (0,config.loadConfig)({
        environmentVariableSelector: firstSet('AWS_CA_BUNDLE'),
        configFileSelector: (section) => section.ca_bundle,
        default: '',
    }, { profile })();
    if (!path)
        return undefined;
    const refuse = (problem) => {
        throw new errors/* Refusal */.P_(`The CA bundle ${path} ${problem}. Set AWS_CA_BUNDLE, or the profile's ca_bundle, to a PEM file.`);
    };
    const pem = await (0,config.readFile)(path).catch((error) => refuse(`cannot be read (${error.code ?? 'unknown error'})`));
    return pem.includes('CERTIFICATE-----') ? pem : refuse('holds no certificate');
}

// EXTERNAL MODULE: ./src/aws/errors.ts
var aws_errors = __webpack_require__(9378);
// EXTERNAL MODULE: ./src/aws/proxy.ts
var proxy = __webpack_require__(1373);
// EXTERNAL MODULE: ./src/aws/replies.ts
var replies = __webpack_require__(2541);
// EXTERNAL MODULE: ./src/common/fields.ts
var fields = __webpack_require__(1840);
;// CONCATENATED MODULE: ./src/aws/unknown-fields.ts

// prettier-ignore
const SENT_VERBATIM = [
    'RegisterTaskDefinitionCommand', 'UpdateServiceCommand', 'RunTaskCommand', 'PutTargetsCommand', 'UpdateScheduleCommand',
];
// prettier-ignore
const READ_VERBATIM = [
    'DescribeTaskDefinitionCommand', 'DescribeServicesCommand', 'UpdateServiceCommand', 'ListTargetsByRuleCommand',
    'GetScheduleCommand',
];
const TIMESTAMPS = new Set([
    'createdAt',
    'updatedAt',
    'registeredAt',
    'stabilityStatusAt',
    'StartDate',
    'EndDate',
    'LastModificationDate',
]);
/**
 * The SDK drops fields that are newer than itself, in both directions. A revision, a settings block or a
 * schedule that is read, edited and sent back would lose them.
 */
function keepUnknownFields(client) {
    client.middlewareStack.add((next, context) => (args) => {
        if (SENT_VERBATIM.includes(context.commandName ?? '')) {
            args.request.body = toBody(args.input);
        }
        return next(args);
    }, 
    // Before the content length and the signature are worked out.
    { step: 'build', priority: 'high' });
    // These replies are taken as they were parsed, and the SDK is handed an empty one, which keeps large polls light.
    const replies = new WeakMap();
    client.middlewareStack.add((next, context) => async (args) => {
        const result = await next(args);
        const response = result.response;
        if (response.statusCode === 200 && READ_VERBATIM.includes(context.commandName ?? '')) {
            replies.set(response, toSdkForm(response.fields));
            response.body = Buffer.from('{}');
        }
        return result;
    }, { step: 'deserialize', priority: 'low' });
    client.middlewareStack.add((next) => async (args) => {
        const result = await next(args);
        Object.assign(result.output, replies.get(result.response));
        return result;
    }, { step: 'initialize' });
    return client;
}
/** Only a schedule has a Name, which goes in the path. */
function toBody(input) {
    return JSON.stringify({ ...input, Name: undefined }, function (key, value) {
        const field = this[key];
        return field instanceof Date ? field.getTime() / 1000 : value;
    });
}
/** Drops nulls and turns epoch seconds into dates, in place. A hook's details are the user's own, and stay. */
function toSdkForm(reply) {
    if ((0,fields/* isList */.Lv)(reply))
        reply.forEach(toSdkForm);
    if (!(0,fields/* isFields */.Ce)(reply))
        return reply;
    for (const key in reply) {
        const value = reply[key];
        if (value === null)
            Reflect.deleteProperty(reply, key);
        else if (TIMESTAMPS.has(key) && typeof value === 'number') {
            reply[key] = new Date(Math.round(value * 1000));
        }
        else if (key !== 'hookDetails')
            toSdkForm(value);
    }
    return reply;
}

;// CONCATENATED MODULE: ./src/aws/sdk.ts







// Most runs need ECS alone, so the others stay out of the start-up path.
const SECONDARY = {
    async ecr(config) {
        const commands = await __webpack_require__.e(/* import() */ 249).then(__webpack_require__.t.bind(__webpack_require__, 8249, 19));
        return { commands, client: new commands.ECRClient(config) };
    },
    async elasticloadbalancing(config) {
        const commands = await __webpack_require__.e(/* import() */ 586).then(__webpack_require__.t.bind(__webpack_require__, 586, 19));
        return { commands, client: new commands.ElasticLoadBalancingV2Client(config) };
    },
    async logs(config) {
        const commands = await __webpack_require__.e(/* import() */ 303).then(__webpack_require__.t.bind(__webpack_require__, 2684, 19));
        return { commands, client: new commands.CloudWatchLogsClient(config) };
    },
    async codedeploy(config) {
        const commands = await __webpack_require__.e(/* import() */ 507).then(__webpack_require__.t.bind(__webpack_require__, 7507, 19));
        return { commands, client: new commands.CodeDeployClient(config) };
    },
    async events(config) {
        const commands = await __webpack_require__.e(/* import() */ 612).then(__webpack_require__.t.bind(__webpack_require__, 1850, 19));
        return { commands, client: keepUnknownFields(new commands.EventBridgeClient(config)) };
    },
    async scheduler(config) {
        const commands = await __webpack_require__.e(/* import() */ 768).then(__webpack_require__.t.bind(__webpack_require__, 768, 19));
        return { commands, client: keepUnknownFields(new commands.SchedulerClient(config)) };
    },
};
function sdkTransport(given) {
    // The bundled SDK is fixed, so its notice about what later SDKs will need is noise to our users.
    process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= 'true';
    const { profile, region = defaultRegion(profile) } = given;
    let repliedAt;
    const requestHandler = (0,replies/* onlyAwsReplies */.i)((0,proxy/* proxyAwareHandler */.t)(() => caBundle(profile)), (time) => (repliedAt = time));
    const shared = {
        ...given,
        requestHandler,
        // One attempt: the SDK would repeat an UpdateService that landed, and so supersede our own deployment.
        maxAttempts: 1,
        // The credential providers are handed this whole object, and make their SSO and STS clients from this field.
        clientConfig: { requestHandler },
    };
    const client = keepUnknownFields(new dist_cjs.ECSClient({ ...shared, region }));
    const secondary = new Map();
    function apiFor(prefix, inRegion) {
        const load = SECONDARY[prefix];
        if (!load)
            return { commands: dist_cjs_namespaceObject, client };
        const key = `${prefix} ${inRegion ?? ''}`;
        const { credentials, region: home } = client.config;
        const api = secondary.get(key) ?? load({ ...shared, credentials, region: inRegion ?? home });
        secondary.set(key, api);
        return api;
    }
    return {
        repliedAt: () => repliedAt,
        async region() {
            // This comes before any call, so a bad setting is refused as itself and not as a failed request.
            if (profile !== undefined)
                await requireProfile(profile);
            await caBundle(profile);
            try {
                return await client.config.region();
            }
            catch {
                throw new errors/* Refusal */.P_('No usable AWS region is set. Set "aws-region" or the AWS_REGION variable to one such as eu-west-1.');
            }
        },
        async send(action, input, options) {
            const [prefix = '', operation = ''] = action.split(':');
            const api = await apiFor(prefix, options.region);
            const Command = Reflect.get(api.commands, `${operation}Command`);
            const send = () => api.client.send(new Command(input), { abortSignal: options.signal });
            // Repeated here and not with the other retries, so that a poll, which gets one attempt, survives it too.
            return (await send().catch((error) => {
                if ((0,aws_errors/* sdkHasCorrected */.cN)(error))
                    return send();
                throw error;
            }));
        },
    };
}


/***/ }),

/***/ 1746:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AE: () => (/* binding */ blamesAlarm),
/* harmony export */   Fw: () => (/* binding */ withoutNames),
/* harmony export */   _$: () => (/* binding */ blamesHook)
/* harmony export */ });
const NAMES = [
    /\((service|task|taskSet|target-group|container-instance|instance|elb) [^)]*\)/g,
    /\barn:[^\s'")]+/g,
    // An image, a path or a URL.
    /[^\s'"(]*\/[^\s'")]*/g,
    /(?<=json key )\S+/g,
    /(?<=invalid (ssm )?parameters: ?)\S+/gi,
    /(?<=exec: \\*")[^"]+/g,
];
/** AWS's own words in a message. A name that the user chose could hold any word that a cause is known by. */
function withoutNames(text) {
    return NAMES.reduce((rest, name) => rest.replace(name, '_'), text);
}
/** Whether the reason for a failed deployment has the word on its own, and not as a name or part of one. */
function hasWord(reason, word) {
    const text = withoutNames(reason).replace(/\b(container|name[d:]?) \S+|"[^"]*"|'[\w-]*'/gi, '_');
    return new RegExp(`^${word}_[A-Z_]+:|(?<![\\w-])${word}s?(?![\\w-])`, 'i').test(text);
}
const blamesAlarm = (reason) => hasWord(reason, 'alarm');
const blamesHook = (reason) => hasWord(reason, 'hook');


/***/ }),

/***/ 8856:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ parseBoolean)
/* harmony export */ });
/** Undefined for anything else: a mistyped "dry-run" read as false would be a real deployment. */
function parseBoolean(text) {
    if (/^(true|yes|on|1)$/i.test(text.trim()))
        return true;
    if (/^(false|no|off|0)$/i.test(text.trim()))
        return false;
    return undefined;
}


/***/ }),

/***/ 1840:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $3: () => (/* binding */ pickFields),
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   Ce: () => (/* binding */ isFields),
/* harmony export */   L5: () => (/* binding */ parseFields),
/* harmony export */   Lv: () => (/* binding */ isList),
/* harmony export */   ZV: () => (/* binding */ own),
/* harmony export */   r$: () => (/* binding */ withoutUndefined)
/* harmony export */ });
function isFields(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof Date);
}
function isList(value) {
    return Array.isArray(value);
}
function withoutUndefined(fields) {
    return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));
}
function pickFields(fields, keep) {
    return Object.fromEntries(Object.entries(fields).filter(([key]) => keep(key)));
}
/** Reads a key that came from outside, which may be "constructor" or "__proto__". */
function own(record, key) {
    return Object.hasOwn(record, key) ? record[key] : undefined;
}
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        const group = groups.get(key);
        if (group)
            group.push(item);
        else
            groups.set(key, [item]);
    }
    return groups;
}
/** Undefined for text that is not a JSON object. */
function parseFields(text) {
    try {
        const value = JSON.parse(text);
        return isFields(value) ? value : undefined;
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 3117:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ap: () => (/* binding */ familyOf),
/* harmony export */   CU: () => (/* binding */ atDigest),
/* harmony export */   D3: () => (/* binding */ commitOf),
/* harmony export */   EU: () => (/* binding */ shortName),
/* harmony export */   IL: () => (/* binding */ PINNED_FROM),
/* harmony export */   JS: () => (/* binding */ isFamily),
/* harmony export */   MT: () => (/* binding */ matchesPattern),
/* harmony export */   P7: () => (/* binding */ revisionNumber),
/* harmony export */   TI: () => (/* binding */ parseEcrImage),
/* harmony export */   VK: () => (/* binding */ shortDigest),
/* harmony export */   XP: () => (/* binding */ accountOf),
/* harmony export */   _M: () => (/* binding */ repositoryOf),
/* harmony export */   b2: () => (/* binding */ regionOfArn),
/* harmony export */   hx: () => (/* binding */ hasMovingTag),
/* harmony export */   zZ: () => (/* binding */ parseImage)
/* harmony export */ });
/** The name in an ARN: "web" for a service, "web:41" for a revision. A plain name is returned as it is. */
function shortName(arn) {
    return arn?.slice(arn.lastIndexOf('/') + 1) ?? '';
}
function familyOf(revision) {
    return shortName(revision).replace(/:\d+$/, '');
}
/** Whether a reference to a task definition has no revision number, and so means the family's latest. */
function isFamily(reference) {
    return !/:\d+$/.test(reference);
}
function regionOfArn(arn) {
    return /^arn:[^:]+:ecs:([a-z0-9-]+):/.exec(arn)?.[1];
}
function parseImage(image) {
    const [name = '', digest] = image.split('@');
    const colon = name.lastIndexOf(':');
    // A colon before the last slash belongs to a registry's port.
    return colon > name.lastIndexOf('/')
        ? { repository: name.slice(0, colon), tag: name.slice(colon + 1), digest }
        : { repository: name, digest };
}
/** A version or a commit has a digit in it. "latest", "prod" and "main" are made to move. */
function hasMovingTag(image = '') {
    const { tag = 'latest', digest } = parseImage(image);
    return !digest && !/\d/.test(tag);
}
function shortDigest(digest) {
    return digest.slice(0, 'sha256:'.length + 12);
}
const ECR_REPOSITORY = /^(\d{12})\.dkr[.-]ecr(?:-fips)?\.([a-z0-9-]+)\.([^/]+)\/(.+)$/;
/** The IPv4 and the dual-stack domain of each partition. A test holds them to the SDK's partition data. */
const ECR_DOMAINS = [
    ['amazonaws.com', 'on.aws'],
    ['amazonaws.com.cn', 'on.amazonwebservices.com.cn'],
    ['amazonaws.eu', 'on.amazonwebservices.eu'],
    ['c2s.ic.gov', 'on.aws.ic.gov'],
    ['sc2s.sgov.gov', 'on.aws.scloud'],
    ['cloud.adc-e.uk', 'on.cloud-aws.adc-e.uk'],
    ['csp.hci.ic.gov', 'on.aws.hci.ic.gov'],
].flat();
function parseEcrImage(image) {
    const { repository, tag, digest } = parseImage(image);
    const [, account, region, domain = '', repositoryName] = ECR_REPOSITORY.exec(repository) ?? [];
    if (!ECR_DOMAINS.includes(domain))
        return undefined;
    return account && region && repositoryName ? { account, region, repositoryName, tag, digest } : undefined;
}
function accountOf(arn = '') {
    return arn.split(':')[4];
}
function revisionNumber(revision) {
    return revision.slice(revision.lastIndexOf(':') + 1);
}
/** The Docker label that holds the image, by tag, which a rollback replaced with a digest. */
const PINNED_FROM = 'ecs-rollout.pinned-from';
function atDigest(image, digest) {
    return `${parseImage(image).repository}@${digest}`;
}
/** In a pattern, "*" stands for any run of characters. */
function matchesPattern(pattern, name) {
    return new RegExp(`^${pattern.replaceAll('.', '\\.').replace(/\*+/g, '.*')}$`).test(name);
}
function repositoryOf(image = '') {
    return parseImage(image).repository.replace(/^docker\.io\/(library\/)?/, '');
}
/** A whole commit id, or a short one that cannot be a date or a build number, as a part of a tag. git describe puts a "g" before it. */
const COMMIT_IN_TAG = /(?:^|[-_.]g?)([0-9a-f]{40}|(?=\d*[a-f])(?=[a-f]*\d)[0-9a-f]{7,12})(?:$|[-_.])/;
function commitOf(image) {
    return COMMIT_IN_TAG.exec(parseImage(image).tag ?? '')?.[1];
}


/***/ }),

/***/ 3596:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $i: () => (/* binding */ isPlain),
/* harmony export */   AB: () => (/* binding */ closeMatch),
/* harmony export */   Jj: () => (/* binding */ cut),
/* harmony export */   KW: () => (/* binding */ age),
/* harmony export */   TL: () => (/* binding */ quoted),
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   Ul: () => (/* binding */ series),
/* harmony export */   em: () => (/* binding */ sentence),
/* harmony export */   l2: () => (/* binding */ capitalized),
/* harmony export */   nJ: () => (/* binding */ MOST_NAMES),
/* harmony export */   p0: () => (/* binding */ duration),
/* harmony export */   pA: () => (/* binding */ nearest),
/* harmony export */   yU: () => (/* binding */ someOf)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1916);

function count(amount, noun) {
    return `${amount} ${noun}${amount === 1 ? '' : 's'}`;
}
/** "a, b and c" */
function series(words, conjunction = 'and') {
    if (words.length < 2)
        return words.join('');
    return `${words.slice(0, -1).join(', ')} ${conjunction} ${words.at(-1) ?? ''}`;
}
const MOST_NAMES = 3;
/** "web and worker", or "web, worker, mail and 27 more". */
function someOf(names, most = MOST_NAMES) {
    const more = names.length - most;
    return series(more > 1 ? [...names.slice(0, most), `${more} more`] : names);
}
function quoted(words, conjunction) {
    return series(words.map((word) => `"${word}"`), conjunction);
}
/**
 * Whether an input's value is safe to quote, even in a pull request comment, where nothing is masked. JSON, YAML,
 * NAME=value and a URL's credentials are not.
 */
function isPlain(value) {
    return /^[\w.,:*/\\ -]{1,200}$/.test(value) && !/: |:\/\//.test(value);
}
function duration(milliseconds) {
    const seconds = Math.round(milliseconds / 1000);
    if (seconds < 60)
        return `${seconds}s`;
    const minutes = Math.floor(seconds / 60);
    if (minutes < 60)
        return seconds % 60 ? `${minutes}m ${seconds % 60}s` : `${minutes}m`;
    return `${Math.floor(minutes / 60)}h ${minutes % 60}m`;
}
/** Such as "12 minutes" or "20 days". */
function age(milliseconds) {
    const minutes = Math.max(Math.round(milliseconds / 60_000), 1);
    if (minutes < 120)
        return count(minutes, 'minute');
    return minutes < 48 * 60
        ? count(Math.round(minutes / 60), 'hour')
        : count(Math.round(minutes / (24 * 60)), 'day');
}
function cut(text, length) {
    return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}
function capitalized(text) {
    return text.charAt(0).toUpperCase() + text.slice(1);
}
function sentence(text) {
    const trimmed = text.trim();
    return /[.!?…]$/.test(trimmed) ? trimmed : `${trimmed}.`;
}
/** The candidates, most alike first. */
function nearest(word, candidates, most = 1) {
    const sought = word.slice(0, 100).toLowerCase();
    const scored = [...candidates].map((candidate) => {
        const lower = candidate.toLowerCase();
        const edits = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(sought, lower) / Math.max(sought.length, lower.length);
        const contained = lower.includes(sought) || sought.includes(lower);
        return { candidate, score: contained ? Math.min(edits, 0.3 + edits / 10) : edits };
    });
    return scored
        .sort((a, b) => a.score - b.score)
        .slice(0, most)
        .map(({ candidate }) => candidate);
}
/** The candidate that `word` is a typo of, if there is one. Case, "-" and "_" do not count. */
function closeMatch(word, candidates) {
    const letters = (text) => text.toLowerCase().replace(/[_-]/g, '');
    const sorted = (text) => text.split('').sort().join('');
    const sought = letters(word.slice(0, 100));
    let best;
    let limit = Math.min(2, Math.floor(sought.length / 3));
    for (const candidate of candidates) {
        const other = letters(candidate);
        const edits = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(sought, other);
        // Two swapped letters are one slip, but two edits.
        const slips = edits === 2 && sorted(sought) === sorted(other) ? 1 : edits;
        if (slips <= limit)
            [best, limit] = [candidate, slips - 1];
    }
    return best;
}


/***/ }),

/***/ 9539:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JC: () => (/* binding */ imageProblem),
/* harmony export */   KL: () => (/* binding */ isVariableName),
/* harmony export */   pO: () => (/* binding */ valueFromProblem)
/* harmony export */ });
// What can be an image, a variable's name or a secret's source. No answer here quotes the text.
// The grammar of github.com/distribution/reference.
const LABEL = '[a-zA-Z0-9](?:[a-zA-Z0-9-]*[a-zA-Z0-9])?';
const HOST = `(?:${LABEL}(?:\\.${LABEL})*|\\[[a-fA-F0-9:]+\\])(?::\\d+)?`;
const COMPONENT = '[a-z0-9]+(?:(?:[._]|__|-+)[a-z0-9]+)*';
const REPOSITORY = `(?:${HOST}/)?${COMPONENT}(?:/${COMPONENT})*`;
const DIGEST = 'sha256:[0-9a-f]{64}|sha384:[0-9a-f]{96}|sha512:[0-9a-f]{128}';
const REFERENCE = new RegExp(`^${REPOSITORY}(?::\\w[\\w.-]{0,127})?(?:@(?:${DIGEST}))?$`);
const BAD_TAG = new RegExp(`^${REPOSITORY}:(?!//)[^@:$<{]+(?:@|$)`);
const MAX_REFERENCE = 600;
/** Why `text` is no image, with the fix, as the end of a sentence. */
function imageProblem(text) {
    // The grammar takes the next two for repositories on Docker Hub.
    if (/^@?sha256:[0-9a-f]+$|^[0-9a-f]{64}$/i.test(text)) {
        return 'is a digest with no repository. Write registry/app@sha256:….';
    }
    if (/^[0-9a-f]{7,40}$/i.test(text))
        return 'is a commit id with no repository. Write registry/app:COMMIT.';
    if (text.length > MAX_REFERENCE)
        return 'is too long for an image. Write registry/app:tag.';
    if (REFERENCE.test(text))
        return undefined;
    if (REFERENCE.test(text.toLowerCase()))
        return 'has capitals outside its tag. Write those in lower case.';
    if (/^https?:\/\//.test(text))
        return 'is a URL. Leave out the scheme, as in registry/app:tag.';
    const [name = '', digest] = text.split('@');
    if (digest !== undefined && REFERENCE.test(name)) {
        return 'has an incomplete digest. After "@", write "sha256:" and 64 hex digits.';
    }
    if (BAD_TAG.test(text)) {
        return ('has a tag that no registry takes. A tag is up to 128 letters, digits, "_", "." and "-", and starts ' +
            'with neither of the last two. Use the tag that was pushed, which for a branch often has "-" for "/".');
    }
    return 'is not an image such as registry/app:tag. Check that no part of it is empty or unfilled.';
}
/** Wider than a shell's rule: Spring, .NET and npm read names such as a.b[0], A:B and npm_config_@a:registry. */
function isVariableName(text) {
    const isAddress = /:\/\/|^[^:]*:[^@]*@/.test(text);
    return /^[\p{L}\p{N}_.][\p{L}\p{M}\p{N}_.:@/[\]()-]*$/u.test(text) && !isAddress;
}
/** Why `text` cannot be a secret's valueFrom, with the fix, as the end of a sentence. */
function valueFromProblem(text) {
    // ECS registers any other number of fields, and then no task can start.
    const afterSecret = /^arn:aws[\w-]*:secretsmanager:/.test(text) ? text.split(':').slice(7) : [];
    if (afterSecret.length > 0 && afterSecret.length !== 3) {
        return 'must have three fields after the secret\'s name, or none. For a JSON key, end the ARN in ":key::", with both closing colons.';
    }
    return /^(arn:aws[\w-]*:.+|\/aws\/reference\/\S+|[\w./-]+(:[\w.-]+)?)$/.test(text)
        ? undefined
        : 'is neither an ARN nor the name of an SSM parameter. Give where the secret is stored, not the secret.';
}


/***/ }),

/***/ 8528:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DG: () => (/* binding */ descendants),
/* harmony export */   DI: () => (/* binding */ tooDeep),
/* harmony export */   Mi: () => (/* binding */ DocumentError),
/* harmony export */   Ul: () => (/* binding */ toPlain),
/* harmony export */   b1: () => (/* binding */ LIMITS),
/* harmony export */   jf: () => (/* binding */ child),
/* harmony export */   l5: () => (/* binding */ normalizeKey)
/* harmony export */ });
/** ECS takes 64 KiB, so no real definition comes near these. */
const LIMITS = { bytes: 1024 * 1024, depth: 64, values: 100_000 };
/** Something wrong with a document as a whole. The message never quotes the document. */
class DocumentError extends Error {
    line;
    constructor(message, line) {
        super(message);
        this.line = line;
    }
}
function tooDeep(line) {
    return new DocumentError(`it is nested more than ${LIMITS.depth} levels deep. Check that it is the right file.`, line);
}
/** "runtime_platform", "RuntimePlatform" and "runtimePlatform" are one key. */
function normalizeKey(key) {
    return key.replace(/[_-]/g, '').toLowerCase();
}
function child(tree, key) {
    if (tree?.kind !== 'mapping')
        return undefined;
    return tree.entries.find((entry) => normalizeKey(entry.key) === normalizeKey(key))?.value;
}
function* descendants(tree) {
    yield tree;
    if (tree.kind === 'list')
        for (const item of tree.items)
            yield* descendants(item);
    if (tree.kind === 'mapping')
        for (const { value } of tree.entries)
            yield* descendants(value);
}
function toPlain(tree) {
    if (tree.kind === 'scalar')
        return tree.value;
    if (tree.kind === 'list')
        return tree.items.map(toPlain);
    return Object.fromEntries(tree.entries.map(({ key, value }) => [key, toPlain(value)]));
}


/***/ }),

/***/ 5015:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ thisWorkflow),
/* harmony export */   v: () => (/* binding */ workflowCommit)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _common_fields_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1840);


function event() {
    const path = process.env.GITHUB_EVENT_PATH;
    return (path && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) && (0,_common_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .parseFields */ .L5)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path, 'utf8'))) || {};
}
function thisWorkflow() {
    return {
        isManual: process.env.GITHUB_EVENT_NAME === 'workflow_dispatch',
        isPublic: event().repository?.private === false,
    };
}
/** Under workflow_run, GITHUB_SHA is the newest commit of the default branch, whichever commit was built. */
function workflowCommit() {
    const { GITHUB_EVENT_NAME, GITHUB_SHA } = process.env;
    return GITHUB_EVENT_NAME === 'workflow_run' ? event().workflow_run?.head_sha : GITHUB_SHA;
}


/***/ }),

/***/ 1415:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O6: () => (/* binding */ READ_ONLY_FIELDS),
/* harmony export */   S0: () => (/* binding */ OS_FAMILIES),
/* harmony export */   Yr: () => (/* binding */ FIELD_NAMES),
/* harmony export */   my: () => (/* binding */ ENUM_FIELDS)
/* harmony export */ });
// Made from the SDK's schemas and types by "npm run generate". Do not edit.
/** Fields that DescribeTaskDefinition returns and RegisterTaskDefinition does not take. */
const READ_ONLY_FIELDS = new Set([
    'taskDefinitionArn',
    'revision',
    'status',
    'requiresAttributes',
    'compatibilities',
    'registeredAt',
    'deregisteredAt',
    'deleteRequestedAt',
    'registeredBy',
]);
const OS_FAMILIES = [
    'LINUX',
    'WINDOWS_SERVER_2004_CORE',
    'WINDOWS_SERVER_2016_FULL',
    'WINDOWS_SERVER_2019_CORE',
    'WINDOWS_SERVER_2019_FULL',
    'WINDOWS_SERVER_2022_CORE',
    'WINDOWS_SERVER_2022_FULL',
    'WINDOWS_SERVER_2025_CORE',
    'WINDOWS_SERVER_2025_FULL',
    'WINDOWS_SERVER_20H2_CORE',
];
/** The SDK export that lists the values of each enum field. */
const ENUM_FIELDS = {
    'RegisterTaskDefinitionRequest.networkMode': 'NetworkMode',
    'RegisterTaskDefinitionRequest.requiresCompatibilities': 'Compatibility',
    'RegisterTaskDefinitionRequest.pidMode': 'PidMode',
    'RegisterTaskDefinitionRequest.ipcMode': 'IpcMode',
    'UpdateServiceRequest.availabilityZoneRebalancing': 'AvailabilityZoneRebalancing',
    'UpdateServiceRequest.propagateTags': 'PropagateTags',
    'RunTaskRequest.launchType': 'LaunchType',
    'RunTaskRequest.propagateTags': 'PropagateTags',
    'ProxyConfiguration.type': 'ProxyConfigurationType',
    'RuntimePlatform.cpuArchitecture': 'CPUArchitecture',
    'RuntimePlatform.operatingSystemFamily': 'OSFamily',
    'TrustedExecutionConfiguration.isolationMode': 'IsolationMode',
    'DeploymentConfiguration.strategy': 'DeploymentStrategy',
    'DeploymentController.type': 'DeploymentControllerType',
    'ContainerDefinition.versionConsistency': 'VersionConsistency',
    'TaskDefinitionPlacementConstraint.type': 'TaskDefinitionPlacementConstraintType',
    'DeploymentEarlySuccessCriteria.sourceServiceRevisionCleanup': 'ServiceRevisionCleanup',
    'AwsVpcConfiguration.assignPublicIp': 'AssignPublicIp',
    'PlacementConstraint.type': 'PlacementConstraintType',
    'PlacementStrategy.type': 'PlacementStrategyType',
    'LogConfiguration.logDriver': 'LogDriver',
    'ServiceConnectAccessLogConfiguration.format': 'ServiceConnectAccessLoggingFormat',
    'ServiceConnectAccessLogConfiguration.includeQueryParameters': 'ServiceConnectIncludeQueryParameters',
    'FirelensConfiguration.type': 'FirelensConfigurationType',
    'DockerVolumeConfiguration.scope': 'Scope',
    'EFSVolumeConfiguration.transitEncryption': 'EFSTransitEncryption',
    'ThresholdConfiguration.type': 'ThresholdType',
    'DeploymentLifecycleHook.targetType': 'DeploymentLifecycleHookTargetType',
    'DeploymentLifecycleHook.lifecycleStages': 'DeploymentLifecycleHookStage',
    'ServiceConnectContainerConfiguration.logLevel': 'ServiceConnectContainerLogLevel',
    'ServiceManagedEBSVolumeConfiguration.filesystemType': 'TaskFilesystemType',
    'GatewayConnectorHealthCheck.healthCheckProtocol': 'GatewayConnectorHealthCheckProtocol',
    'GatewayConnectorFilters.accessTypes': 'AccessType',
    'TaskManagedEBSVolumeConfiguration.filesystemType': 'TaskFilesystemType',
    'PortMapping.protocol': 'TransportProtocol',
    'PortMapping.appProtocol': 'ApplicationProtocol',
    'EnvironmentFile.type': 'EnvironmentFileType',
    'ContainerDependency.condition': 'ContainerCondition',
    'Ulimit.name': 'UlimitName',
    'ResourceRequirement.type': 'ResourceType',
    'EFSAuthorizationConfig.iam': 'EFSAuthorizationConfigIAM',
    'DeploymentLifecycleHookTimeoutConfiguration.action': 'DeploymentLifecycleHookAction',
    'Device.permissions': 'DeviceCgroupPermission',
    'EBSTagSpecification.resourceType': 'EBSResourceType',
    'EBSTagSpecification.propagateTags': 'PropagateTags',
};
// prettier-ignore
const FIELD_NAMES = new Set([
    'accessLogConfiguration', 'accessPointArn', 'accessPointId', 'accessTypes', 'action', 'add',
    'advancedConfiguration', 'alarmNames', 'alarms', 'alternateTargetGroupArn', 'appProtocol',
    'assignPublicIp', 'attestationPolicy', 'authorizationConfig', 'autoprovision',
    'availabilityZoneRebalancing', 'awsPcaAuthorityArn', 'awsvpcConfiguration', 'bakeTimeInMinutes', 'base',
    'canaryBakeTimeInMinutes', 'canaryConfiguration', 'canaryPercent', 'capabilities', 'capacityProvider',
    'capacityProviderStrategy', 'clientAliases', 'clientToken', 'cluster', 'command', 'condition',
    'configuredAtLaunch', 'containerConfigurations', 'containerDefinitions', 'containerName',
    'containerOverrides', 'containerPath', 'containerPort', 'containerPortRange', 'count', 'cpu',
    'cpuArchitecture', 'credentialSpecs', 'credentialsParameter', 'deleteOnTermination', 'dependsOn',
    'deploymentCircuitBreaker', 'deploymentConfiguration', 'deploymentController', 'deregistrationDelay',
    'desiredCount', 'deviceName', 'deviceType', 'devices', 'disableNetworking', 'discoveryName', 'dnsName',
    'dnsSearchDomains', 'dnsServers', 'dockerLabels', 'dockerSecurityOptions', 'dockerVolumeConfiguration',
    'domain', 'driver', 'driverOpts', 'drop', 'earlySuccessCriteria', 'efsVolumeConfiguration', 'enable',
    'enableECSManagedTags', 'enableExecuteCommand', 'enableFaultInjection', 'enabled', 'encrypted',
    'entryPoint', 'environment', 'environmentFiles', 'ephemeralStorage', 'essential', 'exact',
    'executionRoleArn', 'expression', 'extraHosts', 'family', 'field', 'fileSystemArn', 'fileSystemId',
    'filesystemType', 'filters', 'firelensConfiguration', 'forceNewDeployment', 'format',
    'fsxWindowsFileServerVolumeConfiguration', 'gatewayConnectors', 'group', 'grpcCode', 'hardLimit',
    'header', 'healthCheck', 'healthCheckGracePeriodSeconds', 'healthCheckIntervalSeconds', 'healthCheckPath',
    'healthCheckPort', 'healthCheckProtocol', 'healthCheckTimeoutSeconds', 'healthyPercent',
    'healthyThresholdCount', 'hookDetails', 'hookTargetArn', 'host', 'hostPath', 'hostPort', 'hostname',
    'httpCode', 'iam', 'idleTimeoutSeconds', 'ignoredExitCodes', 'image', 'includeQueryParameters',
    'inferenceAcceleratorOverrides', 'inferenceAccelerators', 'ingressPortOverride', 'initProcessEnabled',
    'interactive', 'interval', 'iops', 'ipAddress', 'ipcMode', 'isolationMode', 'issuerCertificateAuthority',
    'key', 'kmsKey', 'kmsKeyId', 'labels', 'launchType', 'lifecycleHooks', 'lifecycleStages',
    'linearConfiguration', 'links', 'linuxParameters', 'loadBalancerName', 'loadBalancers',
    'logConfiguration', 'logDriver', 'logLevel', 'managedEBSVolume', 'matcher', 'maxComputePercent',
    'maxSwap', 'maximumPercent', 'memory', 'memoryReservation', 'metricConfigurations', 'metricNames',
    'minimumHealthyPercent', 'monitoring', 'mountOptions', 'mountPoints', 'name', 'namespace',
    'networkConfiguration', 'networkMode', 'nvidiaMps', 'operatingSystemFamily', 'options', 'overrides',
    'perRequestTimeoutSeconds', 'permissions', 'pidMode', 'placementConstraints', 'placementStrategy',
    'platformVersion', 'port', 'portMappings', 'portName', 'privileged', 'productionListenerRule',
    'propagateTags', 'properties', 'protocol', 'proxyConfiguration', 'pseudoTerminal', 'readOnly',
    'readonlyRootFilesystem', 'referenceId', 'registryArn', 'repositoryCredentials',
    'requiresCompatibilities', 'resetOnHealthyTask', 'resolutionSeconds', 'resourceRequirements',
    'resourceType', 'restartAttemptPeriod', 'restartPolicy', 'retries', 'roleArn', 'rollback',
    'rootDirectory', 'runtimePlatform', 's3filesVolumeConfiguration', 'scope', 'secretOptions', 'secrets',
    'securityGroups', 'service', 'serviceConnectConfiguration', 'serviceRegistries', 'services',
    'sharedMemorySize', 'sharingStrategy', 'size', 'sizeInGiB', 'snapshotId', 'softLimit', 'sourceContainer',
    'sourcePath', 'sourceServiceRevisionCleanup', 'sourceVolume', 'startPeriod', 'startTimeout', 'startedBy',
    'stepBakeTimeInMinutes', 'stepPercent', 'stopTimeout', 'strategy', 'subnets', 'swappiness',
    'systemControls', 'tagSpecifications', 'tags', 'targetGroupArn', 'targetType', 'taskDefinition',
    'taskRoleArn', 'terminationPolicy', 'testListenerRule', 'testTrafficRules', 'thresholdConfiguration',
    'throughput', 'timeout', 'timeoutConfiguration', 'timeoutInMinutes', 'timeoutSeconds', 'tls', 'tmpfs',
    'transitEncryption', 'transitEncryptionPort', 'trustedExecutionConfiguration', 'type', 'ulimits',
    'unhealthyThresholdCount', 'user', 'value', 'valueFrom', 'versionConsistency', 'volumeConfigurations',
    'volumeInitializationRate', 'volumeType', 'volumes', 'volumesFrom', 'vpcLatticeConfigurations', 'weight',
    'workingDirectory',
]);


/***/ }),

/***/ 7206:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CD: () => (/* binding */ attempt),
/* harmony export */   Gy: () => (/* binding */ AwsError),
/* harmony export */   MS: () => (/* binding */ unlessCancelled),
/* harmony export */   P_: () => (/* binding */ Refusal),
/* harmony export */   XF: () => (/* binding */ allOrRefuse),
/* harmony export */   cJ: () => (/* binding */ Cancelled)
/* harmony export */ });
/** The run cannot go ahead as asked. Each problem names the input, the place and the fix. */
class Refusal extends Error {
    problems;
    constructor(...problems) {
        super(problems.join('\n'));
        this.problems = [...new Set(problems)];
    }
}
class Cancelled extends Error {
}
class AwsError extends Error {
    action;
    fault;
    code;
    constructor(message, action, fault, code) {
        super(message);
        this.action = action;
        this.fault = fault;
        this.code = code;
    }
    /** For an optional read, where a denial is explained once, at the end of the run. */
    get summary() {
        return this.fault === 'denied' ? `${this.action} is denied` : this.message;
    }
    /** Whether AWS itself has said no. Any other error says nothing about what was asked. */
    get isAnswer() {
        return this.fault === 'denied' || (this.fault === 'rejected' && this.code !== 'ForeignReply');
    }
    get transient() {
        return this.fault === 'throttled' || this.fault === 'unreachable' || this.fault === 'reply-lost';
    }
}
/** Returns an AWS error as a value. Cancellation and bugs still throw. */
async function attempt(call) {
    try {
        return { value: await call };
    }
    catch (error) {
        if (error instanceof AwsError)
            return { error };
        throw error;
    }
}
/** Resolves to undefined when the run is cancelled, so that the caller can still report. */
async function unlessCancelled(work) {
    try {
        return await work;
    }
    catch (error) {
        if (error instanceof Cancelled)
            return undefined;
        throw error;
    }
}
/** Like Promise.all, but one Refusal carries the problems of every part. */
async function allOrRefuse(parts) {
    const values = [];
    const problems = [];
    for (const result of await Promise.allSettled(parts)) {
        if (result.status === 'fulfilled')
            values.push(result.value);
        else if (result.reason instanceof Refusal)
            problems.push(...result.reason.problems);
        else if (result.reason instanceof AwsError)
            problems.push(result.reason.message);
        else
            throw result.reason;
    }
    if (problems.length > 0)
        throw new Refusal(...problems);
    return values;
}


/***/ }),

/***/ 8585:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JA: () => (/* binding */ isBackedOut),
/* harmony export */   Sx: () => (/* binding */ describeImages),
/* harmony export */   Zy: () => (/* binding */ deployedVersion),
/* harmony export */   mZ: () => (/* binding */ neverRan),
/* harmony export */   nV: () => (/* binding */ servedBy),
/* harmony export */   ui: () => (/* binding */ isUnfinished)
/* harmony export */ });
/* harmony import */ var _common_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3117);

/** For a revision that a service is known to run, which is why it counts as active. */
function deployedVersion(arn, definition, images) {
    return { revisionArn: arn, revision: definition && { arn, active: true, definition }, images };
}
function servedBy({ served, status }) {
    return served ?? (status === 'completed' ? 'yes' : 'no');
}
const isBackedOut = ({ status }) => status === 'rolled-back' || status === 'rolling-back';
const isUnfinished = ({ status }) => status === 'in-progress' || status === 'rolling-back';
/** It completed at a count of 0, and there is no sign that a task of it ever ran. */
const neverRan = ({ status, served, crashes }) => status === 'completed' && served === 'no' && !crashes;
/** The tags, whole so that "image-tag" takes them. A digest follows where `needsDigest` says that a tag alone would mislead. */
function describeImages(images, needsDigest = ({ canMove }) => canMove) {
    const texts = images.map((one) => {
        const { tag, digest: named } = (0,_common_names_js__WEBPACK_IMPORTED_MODULE_0__/* .parseImage */ .zZ)(one.image);
        const digest = named ?? one.digest;
        if (named && !tag)
            return [one.container, (0,_common_names_js__WEBPACK_IMPORTED_MODULE_0__/* .shortDigest */ .VK)(named)];
        return [
            one.container,
            `${tag ?? 'latest'}${digest && needsDigest(one) ? ` at ${(0,_common_names_js__WEBPACK_IMPORTED_MODULE_0__/* .shortDigest */ .VK)(digest)}` : ''}`,
        ];
    });
    const distinct = new Set(texts.map(([, text]) => text));
    return distinct.size > 1 ? texts.map((pair) => pair.join(': ')).join(', ') : [...distinct].join();
}


/***/ }),

/***/ 4068:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _b: () => (/* binding */ formatReleaseId),
/* harmony export */   kK: () => (/* binding */ releaseIdFor),
/* harmony export */   y_: () => (/* binding */ parseReleaseId)
/* harmony export */ });
/* harmony import */ var _common_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3117);

const FORM = /^release:([a-z0-9-]*):([\w-]*):((?:[\w-]+=(?:\d+|d-[A-Z0-9]+),?)*)$/;
/** It holds no account id, because GitHub drops a job's output that contains a masked value. */
function formatReleaseId({ region = '', cluster = '', deployments }) {
    const pairs = [...deployments].map(([service, id]) => `${service}=${(0,_common_names_js__WEBPACK_IMPORTED_MODULE_0__/* .shortName */ .EU)(id)}`);
    return `release:${region}:${(0,_common_names_js__WEBPACK_IMPORTED_MODULE_0__/* .shortName */ .EU)(cluster)}:${pairs.join(',')}`;
}
/** Names the deployments that these services' reports are about. */
function releaseIdFor({ region, cluster }, services) {
    const deployments = services.flatMap(({ service, deploymentId, outsideRelease }) => deploymentId && !outsideRelease ? [[service, deploymentId]] : []);
    return formatReleaseId({ region, cluster, deployments: new Map(deployments) });
}
function parseReleaseId(text) {
    const [whole, region, cluster, pairs = ''] = FORM.exec(text) ?? [];
    if (!whole)
        return undefined;
    const deployments = [...pairs.matchAll(/([\w-]+)=([\w-]+)/g)].map(([, service = '', id = '']) => [service, id.startsWith('d-') ? id : `ecs-svc/${id}`]);
    return { region: region || undefined, cluster: cluster || undefined, deployments: new Map(deployments) };
}


/***/ }),

/***/ 5235:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ij: () => (/* binding */ exitCodesOf),
/* harmony export */   Q$: () => (/* binding */ reasonWithExitCode),
/* harmony export */   _O: () => (/* binding */ emptyReport),
/* harmony export */   hm: () => (/* binding */ worstOf),
/* harmony export */   im: () => (/* binding */ OUTCOMES),
/* harmony export */   oJ: () => (/* binding */ isSuccess)
/* harmony export */ });
const SUCCESSES = [
    'planned',
    'reported',
    'registered',
    'unchanged',
    'succeeded',
    'started',
    'paused',
];
const FAILURES = ['superseded', 'rolled-back', 'cancelled', 'timed-out', 'refused', 'failed'];
/** From best to worst. */
const OUTCOMES = [...SUCCESSES, ...FAILURES];
function isSuccess(outcome) {
    return OUTCOMES.indexOf(outcome) < SUCCESSES.length;
}
function worstOf(outcomes) {
    return outcomes.reduce((a, b) => (OUTCOMES.indexOf(b) > OUTCOMES.indexOf(a) ? b : a));
}
/** Such as: container "app", exit code 0; container "router", exit code 137 */
function exitCodesOf({ container = '', exitCode = 0, otherExits }) {
    return [{ name: container, exitCode }, ...otherExits]
        .map((one) => `container "${one.name}", exit code ${one.exitCode}`)
        .join('; ');
}
function reasonWithExitCode(evidence) {
    return evidence.exitCode === undefined ? evidence.reason : `${evidence.reason} (${exitCodesOf(evidence)})`;
}
/** The report of a run that stopped before it had a plan. */
function emptyReport(outcome, problems) {
    return {
        outcome,
        problems,
        notes: [],
        registered: [],
        changed: false,
        seconds: 0,
        services: [],
        schedules: [],
        timeline: [],
    };
}


/***/ }),

/***/ 6968:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fj: () => (/* binding */ WAIT_GOALS),
/* harmony export */   Gc: () => (/* binding */ namesImage),
/* harmony export */   Io: () => (/* binding */ imageEntries),
/* harmony export */   OR: () => (/* binding */ RUNNING_IMAGE),
/* harmony export */   PT: () => (/* binding */ onlyImages),
/* harmony export */   Pl: () => (/* binding */ needsRunning),
/* harmony export */   VP: () => (/* binding */ ROLLBACK_TRIGGERS),
/* harmony export */   _T: () => (/* binding */ withOwnTags),
/* harmony export */   cj: () => (/* binding */ CHECK_NAMES),
/* harmony export */   f3: () => (/* binding */ keepsRunningImage),
/* harmony export */   nI: () => (/* binding */ editsVariables),
/* harmony export */   pU: () => (/* binding */ requestFor),
/* harmony export */   qG: () => (/* binding */ NO_EDITS),
/* harmony export */   sF: () => (/* binding */ hasEdits),
/* harmony export */   xb: () => (/* binding */ OPERATIONS)
/* harmony export */ });
/* harmony import */ var _common_fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1840);

const CHECK_NAMES = [
    'image',
    'architecture',
    'load-balancer',
    'placement',
    'percentages',
    'revision',
    'fargate-size',
    'in-progress',
    'placeholders',
    'unknown-keys',
    'mixed-services',
    'task-access',
    'settings',
];
const OPERATIONS = ['deploy', 'status', 'wait', 'continue', 'rollback', 'run-task'];
const ROLLBACK_TRIGGERS = ['failure', 'timeout', 'cancel'];
const WAIT_GOALS = ['completed', 'serving', 'paused'];
/** In the place of an image: the one that the service's running definition has. */
const RUNNING_IMAGE = 'running';
const NO_EDITS = {
    imagesByContainer: new Map(),
    containerNames: [],
    environment: new Map(),
    secrets: new Map(),
    removeVariables: [],
};
/** The entries of "image", without their containers. */
function imageEntries({ image, imagesByContainer }) {
    return [...(image ? [image] : []), ...imagesByContainer.values()];
}
function namesImage(edits) {
    return imageEntries(edits).length > 0 || edits.imageTag !== undefined;
}
function keepsRunningImage(edits) {
    return imageEntries(edits).includes(RUNNING_IMAGE);
}
/** Whether an image depends on the one that the service runs. */
function needsRunning(edits) {
    return edits.imageTag !== undefined || keepsRunningImage(edits);
}
function onlyImages({ image, imagesByContainer, imageTag }) {
    return { ...NO_EDITS, image, imagesByContainer, imageTag };
}
function hasEdits(edits) {
    return (namesImage(edits) ||
        editsVariables(edits) ||
        edits.runtimePlatform !== undefined ||
        edits.overrides !== undefined);
}
function editsVariables({ environment, secrets, removeVariables }) {
    return environment.size + secrets.size + removeVariables.length > 0;
}
/** The request as it applies to one service. */
function requestFor(request, service) {
    return { ...request, ...request.perService.get(service ?? ''), perService: new Map() };
}
/** ECS refuses both an empty list of tags and the reserved "aws:" prefix. */
function withOwnTags(definition) {
    const tags = definition.tags?.filter(({ key }) => !/^aws:/i.test(key ?? ''));
    return (0,_common_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutUndefined */ .r$)({ ...definition, tags: tags?.length ? tags : undefined });
}


/***/ }),

/***/ 4483:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bg: () => (/* binding */ describeSchedule),
/* harmony export */   V5: () => (/* binding */ scheduleName),
/* harmony export */   iZ: () => (/* binding */ scheduleReport)
/* harmony export */ });
function scheduleName(task) {
    return task.kind === 'rule' ? task.name : `${task.group}/${task.name}`;
}
/** Such as "rule nightly (target report)" or "schedule default/nightly". */
function describeSchedule({ kind, name, targetId, }) {
    return `${kind} ${name}${targetId ? ` (target ${targetId})` : ''}`;
}
function scheduleReport(task, state, explanation) {
    const targetId = task.kind === 'rule' ? task.targetId : undefined;
    return {
        kind: task.kind,
        name: scheduleName(task),
        targetId,
        state,
        taskDefinitionArn: task.revision,
        explanation,
    };
}


/***/ }),

/***/ 6225:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ mayBeSecret)
/* harmony export */ });
/* harmony import */ var _api_fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1415);

/** Blocks of free text, where people put passwords and tokens. */
const FREE_TEXT = new Set([
    'environment',
    'secrets',
    'secretOptions',
    'options',
    'dockerLabels',
    'driverOpts',
    'labels',
    'properties',
    'hookDetails',
    'testTrafficRules',
    'command',
    'entryPoint',
]);
/** Whether the value at the end of these keys is never to be printed. An unknown field might hold anything. */
function mayBeSecret(keys) {
    return keys.some((key) => FREE_TEXT.has(key) || !_api_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .FIELD_NAMES */ .Yr.has(key));
}


/***/ }),

/***/ 1674:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ taskBounds),
/* harmony export */   AU: () => (/* binding */ completesEarly),
/* harmony export */   DT: () => (/* binding */ revisionOf),
/* harmony export */   DZ: () => (/* binding */ desiredCountOf),
/* harmony export */   Dn: () => (/* binding */ taskSetSettings),
/* harmony export */   Hl: () => (/* binding */ primaryGroupOf),
/* harmony export */   MV: () => (/* binding */ taskCounts),
/* harmony export */   Oo: () => (/* binding */ controllerOf),
/* harmony export */   Os: () => (/* binding */ primaryOf),
/* harmony export */   Ty: () => (/* binding */ isExpress),
/* harmony export */   VG: () => (/* binding */ willRollBack),
/* harmony export */   Vh: () => (/* binding */ scaleInProvesHealth),
/* harmony export */   _p: () => (/* binding */ usesVpcLattice),
/* harmony export */   c: () => (/* binding */ isOnFargate),
/* harmony export */   fr: () => (/* binding */ primaryTaskSetOf),
/* harmony export */   jb: () => (/* binding */ taskGroupsOf),
/* harmony export */   kY: () => (/* binding */ liveSettings),
/* harmony export */   lu: () => (/* binding */ hasTrafficChecks),
/* harmony export */   m$: () => (/* binding */ isRolling),
/* harmony export */   nx: () => (/* binding */ activityOf),
/* harmony export */   t7: () => (/* binding */ hasContainerChecks),
/* harmony export */   uY: () => (/* binding */ serviceRevisionArn)
/* harmony export */ });
/* harmony import */ var _common_aws_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1746);
/* harmony import */ var _common_fields_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1840);
/* harmony import */ var _common_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3117);



function primaryOf(service) {
    return service?.deployments?.find(({ status }) => status === 'PRIMARY');
}
function primaryTaskSetOf(service) {
    return service?.taskSets?.find(({ status }) => status === 'PRIMARY');
}
/** The deployment or task set that the service is set to run. */
function primaryGroupOf(service) {
    return primaryTaskSetOf(service) ?? primaryOf(service);
}
function controllerOf(service) {
    return service.deploymentController?.type ?? 'ECS';
}
function isExpress({ resourceManagementType }) {
    return resourceManagementType === 'ECS';
}
/** The revision that the service is set to run. An Express Mode service names it only on its deployment. */
function revisionOf(service) {
    return (primaryTaskSetOf(service)?.taskDefinition ?? service.taskDefinition ?? primaryOf(service)?.taskDefinition);
}
/** A service revision's ARN ends in the number of its deployment. */
function serviceRevisionArn({ clusterArn = '', serviceName = '' }, deploymentId) {
    return `${clusterArn.replace(':cluster/', ':service-revision/')}/${serviceName}/${(0,_common_names_js__WEBPACK_IMPORTED_MODULE_0__/* .shortName */ .EU)(deploymentId)}`;
}
/** Deployments or task sets, whichever the service's controller reports. */
function taskGroupsOf(service) {
    return (controllerOf(service) === 'ECS' ? service.deployments : service.taskSets) ?? [];
}
function desiredCountOf(group) {
    return group.desiredCount ?? group.computedDesiredCount ?? 0;
}
const ON_TASK_SET = ['networkConfiguration', 'platformVersion', 'capacityProviderStrategy'];
/** Under CodeDeploy these belong to the task set, and change only through the AppSpec. */
function taskSetSettings(settings) {
    return (0,_common_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .pickFields */ .$3)(settings, (key) => ON_TASK_SET.includes(key));
}
/** The service's settings as UpdateService names them. ECS reports some only on the deployment or task set. */
function liveSettings(service) {
    const primary = primaryOf(service);
    const taskSet = primaryTaskSetOf(service) ?? {};
    return {
        ...service,
        ...(0,_common_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutUndefined */ .r$)({
            serviceConnectConfiguration: primary?.serviceConnectConfiguration,
            volumeConfigurations: primary?.volumeConfigurations,
            vpcLatticeConfigurations: primary?.vpcLatticeConfigurations,
            ...taskSetSettings(taskSet),
        }),
    };
}
function isOnFargate(service, settings) {
    const providers = settings.capacityProviderStrategy ?? service.capacityProviderStrategy ?? [];
    if (providers.length === 0)
        return service.launchType === 'FARGATE';
    return providers.some(({ capacityProvider = '' }) => /^FARGATE(_SPOT)?$/.test(capacityProvider));
}
/** Changes whenever a task starts or stops, or ECS logs an event. */
function activityOf(service) {
    return [service?.runningCount, service?.pendingCount, service?.events?.[0]?.id].join();
}
function usesVpcLattice({ deployments = [] }) {
    return deployments.some(({ vpcLatticeConfigurations }) => vpcLatticeConfigurations?.length);
}
function hasTrafficChecks(service) {
    return Boolean(service.loadBalancers?.length) || usesVpcLattice(service);
}
/** ECS counts essential containers alone. */
function hasContainerChecks(definition) {
    return (definition?.containerDefinitions ?? []).some(({ healthCheck, essential }) => healthCheck && essential !== false);
}
/** ECS then stops an old task only after a new one has passed every check, the load balancer's included. */
function scaleInProvesHealth(service) {
    return service.schedulingStrategy !== 'DAEMON' && taskBounds(service).floor >= (service.desiredCount ?? 0);
}
function completesEarly({ deploymentConfiguration }) {
    return deploymentConfiguration?.earlySuccessCriteria?.enable === true;
}
function isRolling({ deploymentConfiguration }) {
    return (deploymentConfiguration?.strategy ?? 'ROLLING') === 'ROLLING';
}
/** How few tasks may be healthy, and how many may exist, while a rolling deployment replaces them. */
function taskBounds({ desiredCount = 0, deploymentConfiguration: configuration }) {
    return {
        floor: Math.ceil((desiredCount * (configuration?.minimumHealthyPercent ?? 100)) / 100),
        ceiling: Math.floor((desiredCount * (configuration?.maximumPercent ?? 200)) / 100),
    };
}
function taskCounts({ runningCount = 0, pendingCount = 0 }, desired = 0) {
    return `${runningCount} of ${desired} running${pendingCount > 0 ? `, ${pendingCount} pending` : ''}`;
}
/** Whether the breaker or the alarm, whichever the reason names, is set to roll back and has a target. */
function willRollBack(service, reason = '') {
    const { alarms, deploymentCircuitBreaker: breaker } = service.deploymentConfiguration ?? {};
    const monitor = (0,_common_aws_text_js__WEBPACK_IMPORTED_MODULE_2__/* .blamesAlarm */ .AE)(reason) ? alarms : breaker;
    const hasTarget = service.deployments?.some(({ status, rolloutState }) => status !== 'PRIMARY' && rolloutState === 'COMPLETED');
    return Boolean(monitor?.enable && monitor.rollback && hasTarget);
}


/***/ }),

/***/ 4649:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $G: () => (/* binding */ clusterOfArn),
/* harmony export */   Fs: () => (/* binding */ SETTING_INPUTS),
/* harmony export */   Nk: () => (/* binding */ findConflicts),
/* harmony export */   gS: () => (/* binding */ runsTask),
/* harmony export */   hw: () => (/* binding */ conflictingArns),
/* harmony export */   jv: () => (/* binding */ hasFile),
/* harmony export */   oU: () => (/* binding */ withoutEffect)
/* harmony export */ });
/* harmony import */ var _common_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3117);
/* harmony import */ var _common_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3596);
/* harmony import */ var _model_request_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6968);
/* harmony import */ var _table_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3296);




/** UpdateService fields that have an input of their own. */
const SETTING_INPUTS = {
    desiredCount: 'desired-count',
    platformVersion: 'platform-version',
    placementStrategy: 'placement-strategy',
    placementConstraints: 'placement-constraints',
    capacityProviderStrategy: 'capacity-provider-strategy',
    enableECSManagedTags: 'enable-ecs-managed-tags',
    propagateTags: 'propagate-tags',
    volumeConfigurations: 'service-managed-ebs-volume',
};
const NEVER_OVERRIDDEN = {
    service: 'service',
    cluster: 'cluster',
    taskDefinition: 'revision',
    forceNewDeployment: 'force-new-deployment',
};
/** Inputs that contradict each other. */
function findConflicts(inputs, given) {
    return [...aboutTheSource(inputs, given), ...contradictions(inputs, given)];
}
function runsTask(inputs, given) {
    return given('run-task-command') || inputs['run-task'] === true || inputs.operation === 'run-task';
}
function* withoutEffect(inputs, given) {
    function* needs(what, met, ...names) {
        for (const name of met ? [] : names.filter(given)) {
            yield `${name}: this has no effect without ${what}. Add that, or remove this.`;
        }
    }
    const task = runsTask(inputs, given);
    const settings = (0,_table_js__WEBPACK_IMPORTED_MODULE_3__/* .namesIn */ .wX)('Changes to the service').filter((name) => name !== 'force-new-deployment' && !(task && name === 'enable-ecs-managed-tags'));
    const waiting = ['wait-until', 'max-failed-tasks', 'max-parallel', 'verify-url'];
    if (inputs['rollback-on']?.some((trigger) => trigger !== 'none'))
        waiting.push('rollback-on');
    const usesContainer = ['image', 'image-tag', 'environment-variables', 'secrets', 'remove-variables'].some(given);
    yield* needs('"service"', given('service') || given('release-id'), ...settings, ...waiting, ...(0,_table_js__WEBPACK_IMPORTED_MODULE_3__/* .namesIn */ .wX)('CodeDeploy'));
    yield* needs('"wait-for-service-stability: true"', inputs['wait-for-service-stability'] !== false, ...waiting, ...(given('service') || given('release-id') ? ['schedules'] : []));
    // "run-task: false" beside its settings is a switch that a workflow flips, not a mistake.
    yield* needs('"run-task" or "run-task-command"', task || given('run-task'), ...(0,_table_js__WEBPACK_IMPORTED_MODULE_3__/* .namesIn */ .wX)('One-off task').filter((name) => name !== 'wait-for-task-stopped'));
    yield* needs('"image", a variable or a one-off task', usesContainer || task || given('run-task'), 'container-name');
    yield* needs('"verify-url"', given('verify-url'), 'verify-text', 'verify-minutes');
    yield* needs('"github-environment"', given('github-environment'), 'environment-url');
    for (const volume of ['service-managed-ebs-volume', 'run-task-managed-ebs-volume']) {
        // AWS's action spells "no volume" as {}, which reads as no value.
        const described = given(volume) && !(volume in inputs && inputs[volume] === undefined);
        yield* needs(`"${volume}"`, described, `${volume}-name`);
        yield* needs(`"${volume}-name"`, !described || given(`${volume}-name`), volume);
    }
}
function hasFile(inputs) {
    return inputs['task-definition']?.startsWith('arn:') === false;
}
function* aboutTheSource({ operation, revision }, given) {
    if (given('release-id'))
        return;
    if (operation && operation !== 'deploy' && operation !== 'run-task') {
        const alternative = operation === 'status' ? '' : ', or give the "release-id" of a step that has run';
        if (!given('service'))
            yield `service: name the services for "operation: ${operation}"${alternative}.`;
        if (given('image-tag') && given('revision') && revision !== 'running') {
            yield 'revision: "image-tag" already says which version to return to. Keep one of the two.';
        }
    }
    else if (given('task-definition') && given('revision')) {
        yield 'revision: "task-definition" already says which definition to use. Keep one of the two.';
    }
    else if (!given('service') && !given('task-definition') && !given('run-task-definition')) {
        if (!given('revision')) {
            yield 'service: name a service to deploy, or give "task-definition" or "revision" to only register or run a task.';
        }
        else if (revision && /^(running|latest|previous|\d+)$/i.test(revision)) {
            yield `revision: "${revision}" is relative to a service. Add "service", or give a family, family:number or an ARN.`;
        }
    }
}
function* contradictions(inputs, given) {
    if (inputs['run-task'] === false && given('run-task-command')) {
        yield 'run-task-command: "run-task" is false, so this would not run. Remove one of the two.';
    }
    const { service: services = [], operation, image } = inputs;
    if (given('image') && given('image-tag')) {
        yield 'image-tag: "image" already says which image to use. Keep one of the two.';
    }
    if (!given('service') && [image?.bare, ...(image?.byContainer.values() ?? [])].includes(_model_request_js__WEBPACK_IMPORTED_MODULE_2__/* .RUNNING_IMAGE */ .OR)) {
        yield 'image: "running" is relative to a service. Add "service", or give a URI.';
    }
    if (operation === 'run-task' && (services.length > 1 || services.some((name) => name.includes('*')))) {
        yield 'service: "operation: run-task" takes its settings from one service. Name only that one.';
    }
    for (const name of ['task-definition', 'revision'].filter(given)) {
        if (operation !== 'run-task' || !given('run-task-definition'))
            continue;
        yield `${name}: "run-task-definition" already says which definition the task runs. Keep one of the two.`;
    }
    if (inputs['run-task-overrides']?.containerOverrides) {
        yield 'run-task-overrides: containerOverrides cannot be given here. Use the input "run-task-container-overrides".';
    }
    const variables = [...(inputs['environment-variables']?.keys() ?? [])];
    const secrets = [...(inputs.secrets?.keys() ?? [])];
    const both = secrets.filter((name) => variables.includes(name));
    if (both.length > 0)
        yield `secrets: ${(0,_common_words_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(both)} is also in "environment-variables". Keep it in one.`;
    const blank = secrets.filter((name) => !inputs.secrets?.get(name)?.trim());
    if (blank.length > 0) {
        yield `secrets: ${(0,_common_words_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(blank)} has no value. Give the ARN or name of the secret or parameter.`;
    }
    const removed = inputs['remove-variables']?.filter((name) => variables.includes(name) || secrets.includes(name));
    if (removed?.length)
        yield `remove-variables: ${(0,_common_words_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(removed)} is also being set. Do one or the other.`;
    const overrides = inputs['service-overrides'] ?? {};
    for (const [field, input] of Object.entries(NEVER_OVERRIDDEN)) {
        if (field in overrides) {
            yield `service-overrides: ${field} cannot be given here. Use the input "${input}".`;
        }
    }
    for (const [field, input] of Object.entries(SETTING_INPUTS)) {
        if (field in overrides && given(input)) {
            yield `service-overrides: ${field} is also set by "${input}". Keep one.`;
        }
    }
}
/** The cluster that a service's ARN names. ARNs of the old format name none. */
function clusterOfArn(service) {
    return /:service\/([^/]+)\/[^/]+$/.exec(service)?.[1];
}
/** A run acts on one cluster in one region. */
function* conflictingArns(inputs, given) {
    const { cluster = '', service: services = [] } = inputs;
    const distinct = (values) => [...new Set(values.flatMap((value) => value || []))];
    const clusters = distinct([
        given('cluster') ? (0,_common_names_js__WEBPACK_IMPORTED_MODULE_0__/* .shortName */ .EU)(cluster) : undefined,
        ...services.map(clusterOfArn),
        inputs['release-id']?.cluster,
    ]);
    if (clusters.length > 1) {
        yield `service: the inputs name the clusters ${(0,_common_words_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(clusters)}. Use one step for each cluster.`;
    }
    const regions = distinct([
        inputs['aws-region'],
        inputs['release-id']?.region,
        ...[cluster, ...services].map(_common_names_js__WEBPACK_IMPORTED_MODULE_0__/* .regionOfArn */ .b2),
    ]);
    if (regions.length > 1) {
        yield `aws-region: the inputs name the regions ${(0,_common_words_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(regions)}. Use one step for each region.`;
    }
}


/***/ }),

/***/ 2690:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GS: () => (/* binding */ isNeutral),
/* harmony export */   MJ: () => (/* binding */ INPUTS_OF),
/* harmony export */   _P: () => (/* binding */ unusable),
/* harmony export */   d7: () => (/* binding */ isPerService)
/* harmony export */ });
/* harmony import */ var _common_booleans_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8856);
/* harmony import */ var _model_request_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6968);
/* harmony import */ var _common_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3596);
/* harmony import */ var _table_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3296);




const COMMON = [
    'operation',
    'cluster',
    'service',
    'per-service',
    'aws-region',
    'max-retries',
    'container-logs',
    ...(0,_table_js__WEBPACK_IMPORTED_MODULE_2__/* .namesIn */ .wX)('GitHub'),
];
const GROUP = ['codedeploy-application', 'codedeploy-deployment-group'];
// prettier-ignore
const FOLLOWING = [
    ...COMMON, ...GROUP, 'release-id', 'wait-until', 'wait-for-minutes', 'wait-max-delay-seconds', 'max-failed-tasks',
    'dry-run', 'codedeploy-appspec', 'placeholders', 'verify-url', 'verify-text', 'verify-minutes',
];
/** The inputs that each operation can use. */
const INPUTS_OF = {
    deploy: _table_js__WEBPACK_IMPORTED_MODULE_2__/* .OPTION_NAMES */ .TM.filter((name) => name !== 'release-id'),
    status: [...COMMON, ...GROUP, 'schedules'],
    wait: [...FOLLOWING, 'rollback-on'],
    continue: [...FOLLOWING, 'rollback-on', 'wait-for-service-stability', 'schedules'],
    'run-task': [
        ...COMMON,
        ...(0,_table_js__WEBPACK_IMPORTED_MODULE_2__/* .namesIn */ .wX)('Which task definition'),
        ...(0,_table_js__WEBPACK_IMPORTED_MODULE_2__/* .namesIn */ .wX)('Changes to the task definition'),
        ...(0,_table_js__WEBPACK_IMPORTED_MODULE_2__/* .namesIn */ .wX)('One-off task'),
        ...(0,_table_js__WEBPACK_IMPORTED_MODULE_2__/* .namesIn */ .wX)('Reviewing a plan'),
        ...['enable-ecs-managed-tags', 'wait-for-minutes', 'wait-max-delay-seconds'],
    ],
    rollback: [
        ...FOLLOWING,
        'revision',
        'image-tag',
        'wait-for-service-stability',
        'skip-checks',
        'expect-plan',
        'schedules',
    ],
};
/** Values that ask for nothing, though the input has no default. A dispatch form needs them as its own defaults. */
const NEUTRAL = {
    revision: /^running$/i,
    'rollback-on': /^none$/i,
    'run-task': /^(false|no|off|0)$/i,
};
/** Whether an operation may ignore a value that it cannot use. */
function isNeutral(name, text) {
    const { kind, default: fallback } = _table_js__WEBPACK_IMPORTED_MODULE_2__/* .OPTIONS */ .lw[name];
    if (kind.label === 'boolean' && fallback)
        return (0,_common_booleans_js__WEBPACK_IMPORTED_MODULE_3__/* .parseBoolean */ .y)(text) === (0,_common_booleans_js__WEBPACK_IMPORTED_MODULE_3__/* .parseBoolean */ .y)(fallback);
    return text.trim().toLowerCase() === fallback?.toLowerCase() || NEUTRAL[name]?.test(text.trim()) === true;
}
function unusable(name, operation) {
    const users = _model_request_js__WEBPACK_IMPORTED_MODULE_0__/* .OPERATIONS */ .xb.filter((other) => INPUTS_OF[other].includes(name));
    return `${name}: "operation: ${operation}" cannot use this. It is for ${(0,_common_words_js__WEBPACK_IMPORTED_MODULE_1__/* .series */ .Ul)(users)}. Remove it, or change the operation.`;
}
const OF_THE_RUN = ['wait-max-delay-seconds', 'max-retries', 'rollback-on'];
/** Whether "per-service" can give the input to one service. */
function isPerService(name) {
    const groups = [
        'Which task definition',
        'Changes to the task definition',
        'Changes to the service',
        'Waiting and rolling back',
        'CodeDeploy',
    ];
    return groups.some((group) => (0,_table_js__WEBPACK_IMPORTED_MODULE_2__/* .namesIn */ .wX)(group).includes(name)) && !OF_THE_RUN.includes(name);
}


/***/ }),

/***/ 4663:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  T: () => (/* binding */ parseInputs)
});

// EXTERNAL MODULE: ./src/common/words.ts
var words = __webpack_require__(3596);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(7206);
// EXTERNAL MODULE: ./src/model/request.ts
var model_request = __webpack_require__(6968);
// EXTERNAL MODULE: ./src/options/conflicts.ts
var conflicts = __webpack_require__(4649);
// EXTERNAL MODULE: ./src/documents/tree.ts
var documents_tree = __webpack_require__(8528);
;// CONCATENATED MODULE: ./src/options/files.ts




const DEFAULT_APPSPEC = 'appspec.yaml';
const documents = () => Promise.all(/* import() */[__webpack_require__.e(973), __webpack_require__.e(78)]).then(__webpack_require__.bind(__webpack_require__, 9078));
function fileOptions(inputs, warn) {
    return {
        warn,
        placeholders: inputs.placeholders ?? new Map(),
        allowUnknown: inputs['skip-checks']?.includes('unknown-keys') ?? false,
    };
}
function replacesImage(key, given) {
    return key === 'image' && (given('image') || given('image-tag'));
}
function noSuchFile(input, path, alternative = '') {
    return new errors/* Refusal */.P_(`${input}: there is no file ${(0,words/* isPlain */.$i)(path) ? path : 'of that name'}. Check the path, which is relative to the workspace, and that the ` +
        `repository is checked out.${alternative}`);
}
async function loadDefinitionFile(inputs, given, { readFile, allowUnfilled }, warn) {
    const path = inputs['task-definition'];
    if (!path || !(0,conflicts/* hasFile */.jv)(inputs))
        return undefined;
    const bytes = await readFile(path, documents_tree/* LIMITS */.b1.bytes);
    const isOverridden = (key) => given('task-definition-overrides') ||
        inputs['skip-checks']?.includes('placeholders') === true ||
        replacesImage(key, given) ||
        (key === 'valueFrom' &&
            (given('secrets') || given('remove-variables') || given('environment-variables')));
    if (bytes) {
        return (await documents()).readTaskDefinition(path, bytes, {
            ...fileOptions(inputs, warn),
            isOverridden,
            allowUnfilled,
        });
    }
    const registered = /^[\w-]{1,255}(:\d+)?$/.test(path)
        ? ` For a registered revision, use "revision: ${path}".`
        : '';
    throw noSuchFile('task-definition', path, registered);
}
/** A file if there is one of that name, and otherwise a revision. */
async function loadTaskDefinition(inputs, given, { readFile, allowUnfilled }, warn) {
    const input = 'run-task-definition';
    const path = inputs[input];
    if (!path)
        return undefined;
    const bytes = path.startsWith('arn:') ? undefined : await readFile(path, documents_tree/* LIMITS */.b1.bytes);
    if (!bytes && /^(arn:[\w:-]+\/)?[\w-]{1,255}(:\d+)?$/.test(path))
        return { revision: path };
    if (!bytes)
        throw noSuchFile(input, path);
    const isOverridden = (key) => replacesImage(key, given);
    const file = (await documents()).readTaskDefinition(path, bytes, {
        ...fileOptions(inputs, warn),
        isOverridden,
        allowUnfilled,
        input,
    });
    return { file, revision: 'running' };
}
async function refuseIdlePlaceholders(inputs, readFile) {
    if ((0,conflicts/* hasFile */.jv)(inputs) ||
        inputs['codedeploy-appspec'] ||
        inputs['run-task-definition'] ||
        (await readFile(DEFAULT_APPSPEC, 0))) {
        return;
    }
    throw new errors/* Refusal */.P_('placeholders: this has no effect without a file in "task-definition", or an AppSpec. Add that, or remove this.');
}
/** The names in "placeholders" that none of the files holds. For inputs whose files have been read without a problem. */
async function unusedPlaceholders(sets, readFile) {
    const filling = sets.filter(({ placeholders }) => placeholders?.size);
    const names = new Set(filling.flatMap(({ placeholders = [] }) => [...placeholders].map(([name]) => name)));
    const paths = filling.flatMap((inputs) => [
        inputs['task-definition'],
        inputs['run-task-definition'],
        inputs['codedeploy-appspec'] ?? DEFAULT_APPSPEC,
    ]);
    for (const path of new Set(paths)) {
        const bytes = path && !path.startsWith('arn:') ? await readFile(path, documents_tree/* LIMITS */.b1.bytes) : undefined;
        for (const name of bytes ? (await documents()).placeholderNames(bytes) : [])
            names.delete(name);
    }
    return [...names];
}
async function loadAppSpec(inputs, readFile) {
    const named = inputs['codedeploy-appspec'];
    const path = named ?? DEFAULT_APPSPEC;
    const bytes = await readFile(path, documents_tree/* LIMITS */.b1.bytes);
    if (!bytes && named)
        throw noSuchFile('codedeploy-appspec', path);
    return bytes && { ...(await documents()).readAppSpec(path, bytes, fileOptions(inputs)), path };
}

// EXTERNAL MODULE: ./src/common/names.ts
var common_names = __webpack_require__(3117);
// EXTERNAL MODULE: ./src/documents/grammar.ts
var grammar = __webpack_require__(9539);
;// CONCATENATED MODULE: ./src/documents/input-text.ts


/** The text that the shared input would be given for the same value. */
function asInputText(tree, nesting) {
    if (tree.kind === 'scalar')
        return tree.value === null ? '' : tree.text;
    if (nesting === 'structure')
        return asJson(tree);
    if (nesting === 'pairs' && tree.kind === 'mapping')
        return tree.entries.map(asPair).join('\n');
    if (nesting && tree.kind === 'list')
        return tree.items.map((item) => asLine(item, nesting)).join('\n');
    throw new documents_tree/* DocumentError */.Mi(`YAML reads this as a ${tree.kind === 'list' ? 'list' : 'map'}. If it is text, put it in quotes.`, tree.line);
}
function asJson(tree) {
    if (tree.kind === 'list')
        return `[${tree.items.map(asJson).join(', ')}]`;
    if (tree.kind === 'mapping') {
        return `{${tree.entries.map(({ key, value }) => `${JSON.stringify(key)}: ${asJson(value)}`).join(', ')}}`;
    }
    if (tree.blank) {
        throw new documents_tree/* DocumentError */.Mi('a key has no value. Give it one, or write null to remove it.', tree.line);
    }
    // A number keeps its spelling, so that 1.10 stays 1.10.
    return tree.value === null
        ? 'null'
        : JSON.stringify(String(tree.value) === tree.text ? tree.value : tree.text);
}
function asLine(item, nesting) {
    if (item.kind === 'scalar')
        return item.text;
    const fix = nesting === 'pairs'
        ? 'Write "NAME: value" with no "-" before it, or put NAME=value in quotes.'
        : 'Put it in quotes.';
    throw new documents_tree/* DocumentError */.Mi(`an entry of the list is not text. ${fix}`, item.line);
}
function asPair({ key, value, line }) {
    if (!(0,grammar/* isVariableName */.KL)(key)) {
        throw new documents_tree/* DocumentError */.Mi('a key is not a name. Write "NAME: value", with the value in quotes.', line);
    }
    if (value.kind !== 'scalar' || value.commented) {
        throw new documents_tree/* DocumentError */.Mi(`YAML does not read the value of "${key}" as text. Put it in quotes.`, line);
    }
    return /[\r\n"']/.test(value.text) ? `${key}<<\0\n${value.text}\n\0` : `${key}=${value.text}`;
}

// EXTERNAL MODULE: ./src/options/operations.ts
var operations = __webpack_require__(2690);
// EXTERNAL MODULE: ./src/options/read-inputs.ts
var read_inputs = __webpack_require__(6272);
// EXTERNAL MODULE: ./src/options/table.ts + 1 modules
var table = __webpack_require__(3296);
;// CONCATENATED MODULE: ./src/options/per-service.ts








const PER_SERVICE = table/* OPTION_NAMES */.TM.filter(operations/* isPerService */.d7);
const MOST_NAMES = 10;
/** One service's entry of "per-service", as the text of each input. */
function textsOfEntry(entry, problems) {
    const raw = {};
    for (const [index, { key, value }] of entry.entries()) {
        const name = (0,table/* optionNamed */.b7)(key);
        if (!name) {
            const likely = (0,words/* closeMatch */.AB)(key, PER_SERVICE);
            problems.push(`key ${index + 1} is not an input.${likely ? ` Did you mean "${likely}"?` : ' See the reference.'}`);
        }
        else if (!PER_SERVICE.includes(name)) {
            problems.push(`${name}: this is for the whole run. Move it out of "per-service".`);
        }
        else {
            try {
                raw[key] = asInputText(value, table/* OPTIONS */.lw[name].kind.nesting);
            }
            catch (error) {
                if (!(error instanceof documents_tree/* DocumentError */.Mi))
                    throw error;
                problems.push(`${name}, line ${error.line ?? value.line}: ${error.message}`);
            }
        }
    }
    return (0,read_inputs/* bySpelling */.Cx)(raw, problems);
}
/** A problem if "per-service" has entries for services that "service" does not name. */
function strayEntries({ service = [], 'per-service': entries }) {
    const names = new Set(service.map(common_names/* shortName */.EU));
    const patterns = service.filter((name) => name.includes('*'));
    const strays = [...(entries?.keys() ?? [])].filter((name) => !names.has(name) && !patterns.some((pattern) => (0,common_names/* matchesPattern */.MT)(pattern, name)));
    if (strays.length === 0)
        return [];
    const more = strays.length > MOST_NAMES ? `, nor ${strays.length - MOST_NAMES} more` : '';
    return [
        `per-service: "service" does not name ${(0,words/* quoted */.TL)(strays.slice(0, MOST_NAMES), 'or')}${more}. Add it there, or remove it here.`,
    ];
}
/** Each two name the same thing, so a service's own value for either replaces the shared one of both. */
const TWINS = {
    revision: 'task-definition',
    'task-definition': 'revision',
    image: 'image-tag',
    'image-tag': 'image',
};
/** A service's own value replaces the shared one, and pairs merge by name. "unchanged" and "none" switch it off. */
function overlayInputs(shared, own, texts) {
    const [base, mine] = [shared.values, own.values];
    const given = new Set([...shared.given, ...own.given]);
    const values = { ...base, ...mine };
    const switchedOff = [...texts].flatMap(([name, text]) => text.trim() === table/* OPTIONS */.lw[name].whenAbsent ? name : []);
    const replaced = [...switchedOff, ...[...switchedOff, ...own.given].flatMap((name) => TWINS[name] ?? [])];
    // In a rollback, a tag and a revision both name the version.
    if (base.operation === 'rollback' && (mine.revision ?? mine['image-tag'])) {
        replaced.push('revision', 'image-tag');
    }
    for (const name of replaced.filter((name) => !own.given.has(name))) {
        Object.assign(values, { [name]: undefined });
        given.delete(name);
    }
    // A shared file or revision holds a stand-in, which only the shared image would have replaced.
    const losesImage = (base.image ?? base['image-tag']) && !values.image && !values['image-tag'];
    if (losesImage && !mine['task-definition'] && !mine.revision) {
        values.image = mine.image = { bare: model_request/* RUNNING_IMAGE */.OR, byContainer: new Map() };
    }
    const named = [
        ...(mine['environment-variables']?.keys() ?? []),
        ...(mine.secrets?.keys() ?? []),
        ...(mine['remove-variables'] ?? []),
    ];
    for (const input of ['environment-variables', 'secrets', 'placeholders']) {
        const kept = [...(base[input] ?? [])].filter(([name]) => input === 'placeholders' || !named.includes(name));
        values[input] = new Map([...kept, ...(mine[input] ?? [])]);
    }
    if (!mine['remove-variables']) {
        values['remove-variables'] = base['remove-variables']?.filter((name) => !named.includes(name));
    }
    if (mine.image && !mine.image.bare) {
        values.image = { byContainer: new Map([...(base.image?.byContainer ?? []), ...mine.image.byContainer]) };
    }
    const empty = [...new Set([...shared.empty.filter((name) => !own.given.has(name)), ...own.empty])];
    return { values, given, empty, problems: own.problems, warnings: own.warnings };
}

// EXTERNAL MODULE: ./src/common/fields.ts
var fields = __webpack_require__(1840);
// EXTERNAL MODULE: ./src/model/release-id.ts
var release_id = __webpack_require__(4068);
// EXTERNAL MODULE: ./src/model/secrecy.ts
var secrecy = __webpack_require__(6225);
;// CONCATENATED MODULE: ./src/options/policy-flags.ts





/** The inputs on which the IAM policy depends, and that hold only names. */
// prettier-ignore
const NAMES = [
    'cluster', 'service', 'task-definition', 'revision', 'image-tag', 'force-new-deployment', 'wait-until', 'rollback-on',
    'dry-run', 'skip-checks', 'schedules', 'run-task-definition', 'service-managed-ebs-volume-name',
    'run-task-managed-ebs-volume-name', 'codedeploy-application', 'codedeploy-deployment-group', 'codedeploy-deployment-config',
];
/** Those that may name a role or a family, beside free text. */
// prettier-ignore
const STRUCTURES = [
    'task-definition-overrides', 'service-overrides', 'service-managed-ebs-volume', 'run-task-overrides', 'run-task-tags',
    'run-task-managed-ebs-volume',
];
/** For these it only matters that the definition changes. */
const OTHER_EDITS = ['environment-variables', 'secrets', 'remove-variables', 'runtime-platform'];
function withoutFreeText(value) {
    if ((0,fields/* isList */.Lv)(value))
        return value.map(withoutFreeText);
    if (!(0,fields/* isFields */.Ce)(value))
        return value;
    const kept = Object.entries(value).filter(([key]) => !(0,secrecy/* mayBeSecret */.l)([key]));
    return Object.fromEntries(kept.map(([key, field]) => [key, withoutFreeText(field)]));
}
function textsOf(values, isSet) {
    const has = (name) => isSet(name) && values[name] !== undefined;
    const { image, 'release-id': release } = values;
    const texts = {};
    for (const name of NAMES.filter(has))
        texts[name] = String(values[name]);
    for (const name of STRUCTURES.filter(has))
        texts[name] = JSON.stringify(withoutFreeText(values[name]));
    if (release)
        texts['release-id'] = (0,release_id/* formatReleaseId */._b)(release);
    if (image) {
        texts.image = [image.bare ?? [], [...image.byContainer].map((pair) => pair.join('='))].flat().join();
    }
    else if (!texts['image-tag'] && OTHER_EDITS.some(has))
        texts['environment-variables'] = 'NAME=value';
    return texts;
}
/** A command line that needs the same IAM policy as these inputs, and holds none of their secrets. */
function policyFlags({ values, given }, perService) {
    const task = (0,conflicts/* runsTask */.gS)(values, (name) => given.has(name));
    const texts = textsOf(values, (name) => given.has(name) && (task || !(0,table/* namesIn */.wX)('One-off task').includes(name)));
    if (task && values.operation === 'deploy')
        texts['run-task'] = 'true';
    const entries = [...perService]
        .map(([service, own]) => [service, textsOf(own, () => true)])
        .filter(([, own]) => Object.keys(own).length > 0);
    if (entries.length > 0)
        texts['per-service'] = JSON.stringify(Object.fromEntries(entries));
    const flags = Object.entries(texts).flatMap(([name, text]) => text.startsWith('-') ? `--${name}=${text}` : [`--${name}`, text]);
    return [values.operation ?? 'deploy', ...flags];
}

;// CONCATENATED MODULE: ./src/options/request.ts





const LONGEST_DESCRIPTION = 512;
/** From inputs that are known to be valid, to what holds for the whole run. */
function toRequest(inputs, given, taskDefinition) {
    // A service may be named twice, once by its ARN. The ARN is kept, since it also says which account.
    const services = [...(0,fields/* groupBy */.$z)(inputs.service ?? [], common_names/* shortName */.EU).values()].map((names) => names.find((name) => name.startsWith('arn:')) ?? names[0]);
    const maxDelay = inputs['wait-max-delay-seconds'];
    const retries = inputs['max-retries'];
    const release = inputs['release-id'];
    return {
        operation: inputs.operation,
        region: inputs['aws-region'] ?? release?.region ?? [inputs.cluster, ...services].map(common_names/* regionOfArn */.b2).find(Boolean),
        cluster: given('cluster')
            ? inputs.cluster
            : (release?.cluster ?? services.map(conflicts/* clusterOfArn */.$G).find(Boolean) ?? inputs.cluster),
        services: release ? narrowed(release, services) : services,
        deploymentIds: release?.deployments,
        maxParallel: inputs['max-parallel'],
        maxPollDelayMs: maxDelay && maxDelay * 1000,
        maxAttempts: retries === undefined ? undefined : Math.max(retries, 1),
        rollbackOn: inputs['rollback-on']?.filter((trigger) => trigger !== 'none') ?? [],
        dryRun: inputs['dry-run'],
        schedules: inputs.schedules ?? [],
        expectedPlan: inputs['expect-plan'],
        skipChecks: inputs['skip-checks'] ?? [],
        task: (0,conflicts/* runsTask */.gS)(inputs, given) ? taskOf(inputs, taskDefinition) : undefined,
    };
}
/** Beside a release-id, "service" picks among the services of that release. */
function narrowed({ deployments }, services = []) {
    const isNamed = (name) => services.some((pattern) => (0,common_names/* matchesPattern */.MT)((0,common_names/* shortName */.EU)(pattern), name));
    return [...deployments.keys()].filter((name) => services.length === 0 || isNamed(name));
}
function toServiceInputs(inputs, given, file, appSpec) {
    const revision = (file ? undefined : inputs['task-definition']) ?? inputs.revision ?? 'running';
    const description = inputs['codedeploy-deployment-description'];
    return {
        file,
        revision: /^(running|latest|previous)$/i.test(revision) ? revision.toLowerCase() : revision,
        edits: editsOf(inputs),
        settings: settingsOf(inputs),
        force: inputs['force-new-deployment'],
        wait: {
            enabled: inputs['wait-for-service-stability'],
            until: inputs['wait-until'],
            timeoutMs: inputs['wait-for-minutes'] * 60_000,
            maxFailedTasks: inputs['max-failed-tasks'],
            verify: inputs['verify-url'] && {
                url: inputs['verify-url'],
                text: inputs['verify-text'],
                timeoutMs: inputs['verify-minutes'] * 60_000,
            },
        },
        codeDeploy: {
            application: inputs['codedeploy-application'],
            group: inputs['codedeploy-deployment-group'],
            description: description && (0,words/* cut */.Jj)(description, LONGEST_DESCRIPTION),
            config: inputs['codedeploy-deployment-config'],
            inputsGiven: (0,table/* namesIn */.wX)('CodeDeploy').filter(given),
            appSpec,
        },
    };
}
function editsOf(inputs) {
    return {
        image: inputs.image?.bare,
        imagesByContainer: inputs.image?.byContainer ?? new Map(),
        imageTag: inputs['image-tag'],
        containerNames: inputs['container-name'] ?? [],
        environment: inputs['environment-variables'] ?? new Map(),
        secrets: new Map([...(inputs.secrets ?? [])].map(([name, valueFrom]) => [name, valueFrom.trim()])),
        removeVariables: inputs['remove-variables'] ?? [],
        runtimePlatform: inputs['runtime-platform'],
        overrides: inputs['task-definition-overrides'],
    };
}
function settingsOf(inputs) {
    const named = (0,fields/* withoutUndefined */.r$)({
        ...Object.fromEntries(Object.entries(conflicts/* SETTING_INPUTS */.Fs).map(([field, input]) => [field, inputs[input]])),
        platformVersion: inputs['platform-version']?.toUpperCase(),
        volumeConfigurations: volumes(inputs['service-managed-ebs-volume-name'], inputs['service-managed-ebs-volume']),
    });
    return { ...inputs['service-overrides'], ...named };
}
function volumes(name, managedEBSVolume) {
    return name && managedEBSVolume ? [{ name, managedEBSVolume }] : undefined;
}
function taskOf(inputs, own) {
    const unlessEmpty = (list) => (list?.length ? list : undefined);
    const containerOverrides = unlessEmpty(inputs['run-task-container-overrides']);
    const capacityProviderStrategy = unlessEmpty(inputs['run-task-capacity-provider-strategy']);
    return {
        command: inputs['run-task-command'],
        container: inputs['run-task-container'],
        own,
        onClusterDefault: inputs['run-task-capacity-provider-strategy']?.length === 0 && !inputs['run-task-launch-type'],
        wait: inputs['wait-for-task-stopped'],
        network: (0,fields/* withoutUndefined */.r$)({
            subnets: inputs['run-task-subnets'],
            securityGroups: inputs['run-task-security-groups'],
            assignPublicIp: inputs['run-task-assign-public-IP'],
        }),
        given: (0,fields/* withoutUndefined */.r$)({
            startedBy: inputs['run-task-started-by'],
            overrides: { ...inputs['run-task-overrides'], containerOverrides },
            capacityProviderStrategy,
            launchType: capacityProviderStrategy ? undefined : inputs['run-task-launch-type'],
            tags: unlessEmpty(inputs['run-task-tags']),
            enableECSManagedTags: inputs['enable-ecs-managed-tags'],
            volumeConfigurations: volumes(inputs['run-task-managed-ebs-volume-name'], inputs['run-task-managed-ebs-volume']),
        }),
    };
}

;// CONCATENATED MODULE: ./src/options/slips.ts



/** Inputs that were mistyped, or whose expression came out empty. */
/** The runner passes an unknown input on with only a warning, and "dry-rum: true" would then deploy. */
function nearMisses(raw) {
    return Object.keys(raw).flatMap((spelling) => {
        const likely = (0,table/* optionNamed */.b7)(spelling) ? undefined : (0,words/* closeMatch */.AB)(spelling, table/* OPTION_NAMES */.TM);
        return likely ? `"${spelling}" is not an input. Did you mean "${likely}"?` : [];
    });
}
/** Without its value, each of these would put something else live than was meant. */
const NEVER_EMPTY = ['image', 'image-tag', 'task-definition', 'expect-plan'];
function emptyProblems(names) {
    return names
        .filter((name) => NEVER_EMPTY.includes(name))
        .map((name) => `${name}: this is written, but came out empty. GitHub empties a job's output that holds a masked value, such as the account id. ` +
        `Where it may be left out, end its expression with || '${table/* OPTIONS */.lw[name].whenAbsent ?? ''}'.`);
}
/** Whether a manual form that is sent with blank fields can only mean one thing: a restart, at any count, or a plain rollback. */
function blanksArePlain(request, empty) {
    if (request.operation === 'rollback')
        return !empty.includes('expect-plan');
    const changesNothing = ({ file, revision, edits, settings }) => !file &&
        revision === 'running' &&
        !(0,model_request/* hasEdits */.sF)(edits) &&
        Object.keys(settings).every((field) => field === 'desiredCount');
    return !request.task && [request, ...request.perService.values()].every(changesNothing);
}
/** What it means for the run that an input came out empty. Undefined where it makes no difference. */
function effectOfEmpty(name, { values }) {
    switch (name) {
        case 'verify-url':
            return values['verify-url'] ? 'so the shared one is used.' : 'so the release is not verified.';
        case 'verify-text':
            if (values['verify-text'])
                return 'so the shared one is used.';
            return values['verify-url'] && 'so any 2xx answer of "verify-url" passes.';
        case 'run-task-command':
            if (values['run-task'] === false)
                return undefined;
            return values['run-task'] || values.operation === 'run-task'
                ? "so the one-off task runs its container's own command, which may be a server that never exits."
                : 'so no one-off task runs.';
        default:
            return values.operation === 'rollback' ? undefined : 'so the run only restarts the running version.';
    }
}
function emptyWarnings(names, set) {
    return names.flatMap((name) => {
        const effect = effectOfEmpty(name, set);
        const fix = `Where that is meant, write "${table/* OPTIONS */.lw[name].whenAbsent ?? ''}".`;
        return effect ? `"${name}" is written, but came out empty, ${effect} ${fix}` : [];
    });
}

;// CONCATENATED MODULE: ./src/options/parse.ts










/** Reads every input and file, and refuses with all of their problems at once. */
async function parseInputs(raw, readFile, { allowUnfilled = false, isManual = false, isPublic = false } = {}) {
    const problems = [];
    const texts = (0,read_inputs/* bySpelling */.Cx)(raw, problems);
    const operation = model_request/* OPERATIONS */.xb.find((name) => name === (texts.get('operation')?.trim().toLowerCase() || 'deploy'));
    const options = {
        operation,
        allowUnknown: /unknown-keys/i.test(texts.get('skip-checks') ?? ''),
        wasDeploy: (0,read_inputs/* keepsDeployInputs */.$O)(texts, operation),
    };
    const shared = await (0,read_inputs/* readInputSet */.hU)(texts, { ...options, defaults: true });
    const inputs = shared.values;
    const given = (name) => shared.given.has(name);
    const files = { readFile, allowUnfilled };
    const main = await resolve(shared, {}, files);
    const perService = new Map();
    for (const [service, entry] of inputs['per-service'] ?? []) {
        perService.set(service, await resolveEntry(entry, shared, options, files));
    }
    const entries = [...perService.values()];
    // A shared input has an effect if it has one for any service.
    const holdsForAll = (problem) => entries.every((other) => other.ineffective.includes(problem));
    const ofServices = (kind) => {
        const ofAll = new Set(main[kind]);
        return [...perService].flatMap(([service, resolved]) => (resolved[kind] ?? [])
            .filter((text) => !ofAll.has(text))
            .map((text) => `per-service: ${service}: ${text}`));
    };
    const warnings = [...emptyWarnings(shared.empty, shared), ...main.warnings];
    const blanks = [...emptyProblems(shared.empty), ...ofServices('blanks')];
    problems.push(...nearMisses(raw), ...(isManual ? [] : blanks), ...main.problems.filter((problem) => !main.ineffective.includes(problem) || holdsForAll(problem)), ...(0,conflicts/* conflictingArns */.hw)(inputs, given), ...(given('release-id') ? [] : strayEntries(inputs)), ...ofServices('problems'));
    const taskDefinition = await (0,read_inputs/* collect */.Fo)(problems, 'run-task-definition', () => loadTaskDefinition(inputs, given, files, (text) => warnings.push(text)));
    const release = inputs['release-id'];
    const left = [...(release?.deployments.keys() ?? [])].filter((name) => release && !narrowed(release, inputs.service).includes(name));
    if (left.length > 0) {
        const text = `release-id: this release also has ${(0,words/* quoted */.TL)(left)}, which "service" leaves out. Empty "service" to act on all of it.`;
        (left.length === release?.deployments.size ? problems : warnings).push(text);
    }
    if (problems.length > 0)
        throw new errors/* Refusal */.P_(...problems);
    const unused = await unusedPlaceholders([inputs, ...entries.map(({ values }) => values)], readFile);
    if (unused.length > 0) {
        warnings.push(`placeholders: no file holds ${(0,words/* quoted */.TL)(unused, 'or')}. Check the name.`);
    }
    const request = {
        ...toRequest(inputs, given, taskDefinition?.value),
        ...main.inputs(),
        perService: new Map([...perService].map(([service, resolved]) => [service, resolved.inputs()])),
        containerLogs: inputs['container-logs'] ?? !isPublic,
        warnings: [...warnings, ...ofServices('warnings')],
    };
    if (blanks.length > 0 && !blanksArePlain(request, shared.empty))
        throw new errors/* Refusal */.P_(...blanks);
    return {
        request,
        inputs,
        policyFlags: policyFlags(shared, new Map([...perService].map(([service, { own }]) => [service, own]))),
    };
}
/** One service's entry of "per-service", laid over the shared inputs. */
async function resolveEntry(entry, shared, options, files) {
    const problems = [];
    const texts = textsOfEntry(entry, problems);
    const own = await (0,read_inputs/* readInputSet */.hU)(texts, { ...options, defaults: false });
    const set = overlayInputs(shared, own, texts);
    // An empty shared text matters only beside an address, and that may be the service's own.
    const empty = set.empty.filter((name) => own.empty.includes(name) || (name === 'verify-text' && !shared.values['verify-url']));
    const resolved = await resolve({
        ...set,
        problems: [...problems, ...own.problems],
        warnings: [...own.warnings, ...emptyWarnings(empty, set)],
    }, own.values, files);
    // A shared input need not have an effect on every service.
    const isOfShared = (problem) => resolved.ineffective.includes(problem) && ![...own.given].some((name) => problem.startsWith(`${name}:`));
    const ownProblems = resolved.problems.filter((problem) => !isOfShared(problem));
    return { ...resolved, problems: ownProblems, blanks: emptyProblems(own.empty) };
}
/** Checks a set of inputs against each other, and reads the files that it names. */
async function resolve(set, own, files) {
    const { readFile } = files;
    const { values } = set;
    const given = (name) => set.given.has(name);
    const ineffective = [...(0,conflicts/* withoutEffect */.oU)(values, given)];
    if (given('placeholders')) {
        await (0,read_inputs/* collect */.Fo)(ineffective, 'placeholders', () => refuseIdlePlaceholders(values, readFile));
    }
    const problems = [...set.problems, ...ineffective, ...(0,conflicts/* findConflicts */.Nk)(values, given)];
    const warnings = [...set.warnings];
    const file = await (0,read_inputs/* collect */.Fo)(problems, 'task-definition', () => loadDefinitionFile(values, given, files, (text) => warnings.push(text)));
    let loaded;
    const appSpec = () => (loaded ??= loadAppSpec(values, readFile));
    if (given('codedeploy-appspec'))
        await (0,read_inputs/* collect */.Fo)(problems, 'codedeploy-appspec', appSpec);
    return {
        values,
        own,
        problems,
        ineffective,
        warnings,
        inputs: () => ({
            ...toServiceInputs(values, given, file?.value, appSpec),
            own: Object.keys(own),
        }),
    };
}


/***/ }),

/***/ 6272:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $O: () => (/* binding */ keepsDeployInputs),
/* harmony export */   Cx: () => (/* binding */ bySpelling),
/* harmony export */   Fo: () => (/* binding */ collect),
/* harmony export */   hU: () => (/* binding */ readInputSet)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7206);
/* harmony import */ var _operations_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2690);
/* harmony import */ var _table_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3296);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7342);




/** Adds the problems of a read to the list, so that they can all be reported at once. */
async function collect(problems, input, read) {
    try {
        return { value: await read() };
    }
    catch (error) {
        if (error instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_)
            problems.push(...error.problems);
        else if (error instanceof _values_js__WEBPACK_IMPORTED_MODULE_3__/* .ValueError */ .Qp)
            problems.push(`${input}: ${error.message}`);
        else
            throw error;
        return undefined;
    }
}
function isWritten(name, text) {
    // "${{ inputs.a }}, ${{ inputs.b }}" on a push is a list of nothing.
    return ((_table_js__WEBPACK_IMPORTED_MODULE_2__/* .OPTIONS */ .lw[name].kind.label === 'list' ? /[^\s,]/ : /\S/).test(text) &&
        text.trim() !== _table_js__WEBPACK_IMPORTED_MODULE_2__/* .OPTIONS */ .lw[name].whenAbsent);
}
// The runner fills in action.yml's defaults, so a default cannot be told from an input that was left out.
const isGiven = (name, text) => isWritten(name, text) && text.trim() !== _table_js__WEBPACK_IMPORTED_MODULE_2__/* .OPTIONS */ .lw[name].default;
/** By each input's own name. Another spelling of it takes the place of its default. */
function bySpelling(raw, problems) {
    const texts = new Map();
    for (const [spelling, text = ''] of Object.entries(raw)) {
        const name = (0,_table_js__WEBPACK_IMPORTED_MODULE_2__/* .optionNamed */ .b7)(spelling);
        if (!name || raw[spelling] === undefined)
            continue;
        const earlier = texts.get(name);
        if (earlier === undefined ||
            (!isGiven(name, earlier) && (isGiven(name, text) || spelling.toLowerCase() !== name.toLowerCase()))) {
            texts.set(name, text);
        }
        else if (isGiven(name, text) && text.trim() !== earlier.trim()) {
            problems.push(`${name}: this is given twice, in two spellings. Keep one.`);
        }
    }
    return texts;
}
function asksForSomething(name, text) {
    return isGiven(name, text) && !(0,_operations_js__WEBPACK_IMPORTED_MODULE_1__/* .isNeutral */ .GS)(name, text);
}
/** A release-id says exactly what is meant, so beside it a deploy's inputs cannot mislead. */
function keepsDeployInputs(texts, operation) {
    if (!operation || !_operations_js__WEBPACK_IMPORTED_MODULE_1__/* .INPUTS_OF */ .MJ[operation].includes('release-id') || !texts.get('release-id')?.trim()) {
        return false;
    }
    const isOfDeploy = (name) => name === 'service' || name === 'image-tag' || !_operations_js__WEBPACK_IMPORTED_MODULE_1__/* .INPUTS_OF */ .MJ[operation].includes(name);
    return [...texts].some(([name, text]) => isOfDeploy(name) && asksForSomething(name, text));
}
async function readInputSet(texts, { operation, allowUnknown, defaults, wasDeploy }) {
    const set = { values: {}, given: new Set(), empty: [], problems: [], warnings: [] };
    const warn = (message) => void set.warnings.push(message);
    for (const input of _table_js__WEBPACK_IMPORTED_MODULE_2__/* .OPTION_NAMES */ .TM) {
        const { kind, default: fallback, whenAbsent } = _table_js__WEBPACK_IMPORTED_MODULE_2__/* .OPTIONS */ .lw[input];
        let text = texts.get(input);
        const isUnusable = operation && !_operations_js__WEBPACK_IMPORTED_MODULE_1__/* .INPUTS_OF */ .MJ[operation].includes(input);
        const isAboutTheRelease = wasDeploy && operation === 'rollback' && ['image-tag', 'verify-text', 'expect-plan'].includes(input);
        if (text !== undefined && operation && (isUnusable || isAboutTheRelease)) {
            if (asksForSomething(input, text)) {
                if (wasDeploy) {
                    warn(`${input}: this belongs to the deploy, so "operation: ${operation}" leaves it out.`);
                }
                else
                    set.problems.push((0,_operations_js__WEBPACK_IMPORTED_MODULE_1__/* .unusable */ ._P)(input, operation));
            }
            text = undefined;
        }
        if (whenAbsent && text?.trim() === '')
            set.empty.push(input);
        if (text !== undefined && isGiven(input, text))
            set.given.add(input);
        const chosen = text !== undefined && isWritten(input, text) ? text : defaults ? fallback : undefined;
        if (chosen === undefined)
            continue;
        const read = await collect(set.problems, input, () => kind.read(chosen, { input, allowUnknown, warn }));
        if (read)
            Object.assign(set.values, { [input]: read.value });
    }
    return set;
}


/***/ }),

/***/ 3296:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  fd: () => (/* binding */ GROUPS),
  lw: () => (/* binding */ OPTIONS),
  TM: () => (/* binding */ OPTION_NAMES),
  wX: () => (/* binding */ namesIn),
  b7: () => (/* binding */ optionNamed)
});

// EXTERNAL MODULE: ./src/documents/tree.ts
var tree = __webpack_require__(8528);
// EXTERNAL MODULE: ./src/model/release-id.ts
var release_id = __webpack_require__(4068);
// EXTERNAL MODULE: ./src/model/request.ts
var request = __webpack_require__(6968);
// EXTERNAL MODULE: ./node_modules/shlex/shlex.js
var shlex = __webpack_require__(5637);
// EXTERNAL MODULE: ./src/common/fields.ts
var fields = __webpack_require__(1840);
// EXTERNAL MODULE: ./src/options/values.ts + 1 modules
var values = __webpack_require__(7342);
;// CONCATENATED MODULE: ./src/options/command.ts



const command = {
    label: 'command',
    read(value) {
        const json = /^\s*\[\s*["'\]]/.test(value);
        let words;
        try {
            words = json ? JSON.parse(value) : (0,shlex/* split */.lD)(value.replace(/\\\r?\n/g, ''));
        }
        catch {
            throw new values/* ValueError */.Qp(json ? 'the JSON list is broken. Write it as ["a", "b"].' : 'a quote is not closed. Close it.');
        }
        if (!(0,fields/* isList */.Lv)(words) || words.length === 0 || words.some((word) => typeof word === 'object')) {
            throw new values/* ValueError */.Qp('give the command as words, or as a JSON list of strings.');
        }
        // ECS starts no shell, so a second command would become arguments of the first and never run.
        const unquoted = json ? '' : value.trim().replace(/\\\r?[^]|'[^']*'|"(?:[^"\\]|\\[^])*"/g, '');
        const operator = /[;&|<>]+|\n/.exec(unquoted)?.[0];
        if (operator) {
            const what = operator === '\n' ? 'a second line' : `"${operator}"`;
            throw new values/* ValueError */.Qp(`${what} needs a shell. Write sh -c '…', quote it, or continue a line with a backslash.`);
        }
        return { words: words.map(String), text: value.trim() };
    },
};

;// CONCATENATED MODULE: ./src/options/table.ts





function table_option(kind, about, fallback) {
    return { kind, about, default: fallback };
}
const aws = (declared) => ({ ...declared, aws: true });
const unlessEmpty = (declared, whenAbsent = 'unchanged') => ({
    ...declared,
    whenAbsent,
});
const serviceName = (0,values/* matching */.wC)('name', /^(arn:[\w:/-]+\/[\w-]{1,255}|[\w*-]{1,255})$/, 'a name, a pattern or an ARN. Separate names with commas');
const table_name = (0,values/* matching */.wC)('name', /^(arn:[\w:/-]+\/)?[\w-]{1,255}$/, 'a name or an ARN. Separate names with commas');
const word = (0,values/* matching */.wC)('text', /^[\w-]+$/, 'one word. Separate entries with commas');
const codeDeployName = (0,values/* matching */.wC)('text', /^[\w+=,.@-]{1,100}$/, 'a name that CodeDeploy takes');
const imageTag = (0,values/* matching */.wC)('tag', /^\w[\w.-]{0,127}$/, 'a tag, which is up to 128 letters, digits, "_", "." and "-". A whole URI or a digest goes in "image"');
const releaseId = {
    label: 'text',
    read: (value) => (0,release_id/* parseReleaseId */.y_)(value.trim()) ?? (0,values/* refuse */.TR)(value.trim(), 'the "release-id" output of an earlier step'),
};
const capacity = (0,values/* structure */.QK)('capacityProviderStrategy');
/** Every option, once. action.yml, the flags, --help and docs/reference.md are made from this. */
// prettier-ignore
const GROUPS = {
    Where: {
        operation: table_option((0,values/* oneOf */.yL)(request/* OPERATIONS */.xb), 'deploy; status shows what runs and the last versions; wait follows the newest deployment; continue answers a pause; rollback undoes the last release; run-task runs the one-off task alone.', 'deploy'),
        cluster: aws(table_option(table_name, 'Name or ARN of the cluster.', 'default')),
        service: aws(table_option((0,values/* listOf */.c3)(serviceName), 'Names or ARNs of the services. A name may hold *. Without any, the run only registers a revision or only runs the one-off task.')),
        'per-service': table_option(values/* perService */.jk, "A YAML map from a service's name to its own inputs. A value replaces the shared one, and pairs merge by name."),
        'max-parallel': table_option(values/* positiveWholeNumber */.Q$, 'How many services roll out at once, in the order given. After a failure no further one starts. Default: all.'),
        'release-id': table_option(releaseId, 'For wait, continue and rollback: the output of an earlier step, to act on exactly its deployments. With service, only on those of the named services.'),
        'aws-region': table_option((0,values/* matching */.wC)('region', /^[a-z]+(-[a-z]+)+-\d+$/, 'a region such as eu-west-1'), 'The region. Default: that of an ARN given as cluster or service, else from the environment.'),
        'container-logs': table_option(values/* boolean */.zM, "Print containers' log lines, with passwords and keys hidden. Default: true, except in a public repository."),
    },
    'Which task definition': {
        'task-definition': aws(unlessEmpty(table_option(values/* path */.Ae, 'A JSON or YAML file, relative to the workspace. An ARN here means the same as revision.'))),
        revision: table_option((0,values/* matching */.wC)('revision', /^(arn:[\w:-]+\/)?[\w-]{1,255}(:\d+)?$/, 'running, latest, previous, a number, a family, family:number or an ARN'), 'running (the default), latest, previous, a number, a family, family:number or an ARN. With rollback: the revision to return to.'),
    },
    'Changes to the task definition': {
        image: unlessEmpty(table_option(values/* images */.zC, 'An image URI, or container=URI pairs. A bare URI goes to container-name, else to the only container, else to those on its repository. running keeps the builds that serve now.')),
        'image-tag': unlessEmpty(table_option(imageTag, 'A new tag on the repository that each service already has: for container-name, else for the application. With rollback: the tag to return to.')),
        'container-name': table_option((0,values/* listOf */.c3)(word), 'The containers that image, image-tag, the variables and the one-off command apply to. The run asks for it where the images do not settle that.'),
        'environment-variables': table_option(values/* pairs */.AS, 'NAME=value pairs, merged into the environment by name.'),
        secrets: table_option(values/* secretPairs */.EW, 'NAME=valueFrom pairs, merged into the secrets by name.'),
        'remove-variables': table_option(values/* variableNames */.zo, 'Names to drop from the environment and the secrets.'),
        'runtime-platform': table_option(values/* runtimePlatform */.ue, 'OS/ARCH, such as linux/arm64 or WINDOWS_SERVER_2022_CORE/X86_64.'),
        'task-definition-overrides': table_option((0,values/* structure */.QK)('taskDefinition'), 'A structure laid over the definition. Named lists merge by name, and null removes.'),
        placeholders: table_option(values/* pairs */.AS, 'NAME=value pairs that fill ${NAME}, $NAME, <NAME> and {{NAME}} in the task definition file and the AppSpec.'),
        'keep-null-value-keys': aws(table_option((0,values/* listOf */.c3)(values/* text */.Qq), 'Accepted and not needed: empty values that mean something are always kept.')),
    },
    'Changes to the service': {
        'force-new-deployment': aws(table_option(values/* boolean */.zM, 'Start a deployment on every run, whether or not anything changed.', 'true')),
        'desired-count': aws(table_option(values/* wholeNumber */.rD, 'The number of tasks to run.')),
        'platform-version': table_option((0,values/* matching */.wC)('version', /^(\d+\.\d+\.\d+|LATEST)$/i, 'LATEST or a version such as 1.4.0'), 'The Fargate platform version.'),
        'placement-strategy': table_option((0,values/* structure */.QK)('placementStrategy'), 'A structure, or one shorthand a line (type=spread,field=instanceId). Order is kept, and [] clears.'),
        'placement-constraints': table_option((0,values/* structure */.QK)('placementConstraints'), 'A structure, or one shorthand a line (type=distinctInstance). [] clears.'),
        'capacity-provider-strategy': table_option(capacity, 'A structure, or one shorthand a line (capacityProvider=FARGATE_SPOT,weight=1). A change forces a deployment.'),
        'service-overrides': table_option((0,values/* structure */.QK)('service'), 'Any other UpdateService fields. A nested block is merged over the live one.'),
        'enable-ecs-managed-tags': aws(table_option(values/* boolean */.zM, 'Whether ECS tags new tasks with their cluster and service. Applies to the one-off task too.')),
        'propagate-tags': aws(table_option((0,values/* oneOf */.yL)(['SERVICE', 'TASK_DEFINITION', 'NONE']), 'Where new tasks take their tags from.')),
        'service-managed-ebs-volume-name': aws(table_option(word, 'The volume of the task definition that service-managed-ebs-volume configures.')),
        'service-managed-ebs-volume': aws(table_option((0,values/* structure */.QK)('serviceVolume'), 'The managedEBSVolume settings of the service.')),
    },
    'Waiting and rolling back': {
        'wait-for-service-stability': aws(table_option(values/* boolean */.zM, 'Wait for the deployment that this run started.', 'true')),
        'wait-until': table_option((0,values/* oneOf */.yL)(request/* WAIT_GOALS */.Fj), 'serving returns once the new tasks are healthy and have the traffic. paused waits like completed, but also returns at a pause hook or when CodeDeploy is Ready.', 'completed'),
        'wait-for-minutes': aws(table_option(values/* positiveNumber */.Ly, 'How long to wait, for the one-off task and for the rollout each. Configured bake and traffic-shift times are added.', '30')),
        'wait-max-delay-seconds': aws(table_option(values/* positiveNumber */.Ly, 'Upper bound on the time between polls, which is 1 to 2.3 s and grows to 10 s under throttling.')),
        'max-retries': aws(table_option(values/* wholeNumber */.rD, 'Attempts per AWS call. By default, an outage is waited out for two minutes, and throttling until the deadline.')),
        'max-failed-tasks': table_option(values/* wholeNumber */.rD, "Give up once this many of the new tasks have failed in a row; 0 never does. Default: the circuit breaker's threshold, or ECS's default for the service's size."),
        'verify-url': unlessEmpty(table_option(values/* webAddress */.Dy, 'An address that must answer 2xx three times in a row once the new version has the traffic. If not, the release has failed.'), 'none'),
        // In brackets, since a page may well have to say "none".
        'verify-text': unlessEmpty(table_option(values/* text */.Qq, 'Text that the answer of verify-url must hold, such as the commit.'), '(none)'),
        'verify-minutes': table_option(values/* positiveNumber */.Ly, 'How long to keep trying verify-url.', '2'),
        'rollback-on': table_option((0,values/* listOf */.c3)((0,values/* oneOf */.yL)([...request/* ROLLBACK_TRIGGERS */.VP, 'none'])), 'Any of failure, timeout and cancel. The whole release is rolled back, and the step still fails.'),
    },
    'Reviewing a plan': {
        'dry-run': table_option(values/* boolean */.zM, 'Check everything, show the plan and write nothing.', 'false'),
        'expect-plan': unlessEmpty(table_option((0,values/* matching */.wC)('text', /^[0-9a-f]{20}(-[0-9a-f]{12})?$/, 'the "plan-id" output of an earlier run'), "A plan-id. If this run's differs, the run shows its own plan and is refused."), 'none'),
        'skip-checks': table_option((0,values/* listOf */.c3)((0,values/* oneOf */.yL)(request/* CHECK_NAMES */.cj)), `Checks to leave out: ${request/* CHECK_NAMES */.cj.join(', ')}.`),
    },
    'Scheduled tasks': {
        schedules: table_option((0,values/* listOf */.c3)((0,values/* matching */.wC)('name', /^([\w.*-]{1,64}\/)?[\w.*-]{1,64}$/, 'the name of a rule or a schedule, GROUP/NAME, or a pattern with *')), 'Names or * patterns of EventBridge rules and Scheduler schedules (GROUP/NAME narrows it to a group). Those that run a family of this release in this cluster move to its revision once the services are live.'),
    },
    'One-off task': {
        'run-task-command': unlessEmpty(table_option(command, 'A command to run on the new revision before any service changes, quoted as in a shell or as a JSON list. Implies run-task.'), 'none'),
        'run-task': aws(table_option(values/* boolean */.zM, 'Run a one-off task before any service changes.')),
        'run-task-container': table_option(word, 'The container that runs the command and is judged. It does not narrow image.'),
        'run-task-definition': table_option(values/* path */.Ae, 'A file or a revision for the task alone. image applies to its containers on that repository.'),
        'run-task-overrides': table_option((0,values/* structure */.QK)('taskOverrides'), "The other fields of RunTask's overrides, such as taskRoleArn, cpu and memory. Nothing of it is registered."),
        'wait-for-task-stopped': aws(table_option(values/* boolean */.zM, 'Wait for the task, show its log, and stop the release if it fails.', 'true')),
        'run-task-container-overrides': aws(table_option((0,values/* structure */.QK)('containerOverrides'), 'A list of container overrides.')),
        'run-task-subnets': aws(table_option((0,values/* listOf */.c3)(word), 'Subnets. Default: those of the first service.')),
        'run-task-security-groups': aws(table_option((0,values/* listOf */.c3)(word), 'Security groups. Default: those of the first service.')),
        'run-task-assign-public-IP': aws(table_option((0,values/* oneOf */.yL)(['ENABLED', 'DISABLED']), 'Whether the task gets a public address. Default: as the first service.')),
        'run-task-launch-type': aws(table_option((0,values/* oneOf */.yL)(['FARGATE', 'EC2', 'EXTERNAL', 'MANAGED_INSTANCES']), 'Default: as the first service, or FARGATE without one.')),
        'run-task-capacity-provider-strategy': aws(table_option(capacity, 'A list of capacity providers. Takes the place of the launch type, and [] means the default of the cluster.')),
        'run-task-started-by': aws(table_option((0,values/* matching */.wC)('text', /^[\w/-]{1,128}$/, 'up to 128 letters, digits, "-", "_" and "/"'), 'The startedBy label of the task.', 'GitHub-Actions')),
        'run-task-tags': aws(table_option((0,values/* structure */.QK)('tags'), 'A list of tags, each with key and value.')),
        'run-task-managed-ebs-volume-name': aws(table_option(word, 'The volume of the task definition that run-task-managed-ebs-volume configures.')),
        'run-task-managed-ebs-volume': aws(table_option((0,values/* structure */.QK)('taskVolume'), 'The managedEBSVolume settings of the task.')),
    },
    CodeDeploy: {
        'codedeploy-appspec': aws(table_option(values/* path */.Ae, 'The AppSpec file. Default: appspec.yaml if it exists, else one made from the service.')),
        'codedeploy-application': aws(table_option(codeDeployName, 'Default: AppECS-{cluster}-{service}.')),
        'codedeploy-deployment-group': aws(table_option(codeDeployName, 'Default: DgpECS-{cluster}-{service}.')),
        'codedeploy-deployment-description': aws(table_option(values/* text */.Qq, 'A description of the deployment, cut to 512 characters.')),
        'codedeploy-deployment-config': aws(table_option(codeDeployName, "A deployment configuration to use in place of the group's.")),
    },
    GitHub: {
        'github-environment': table_option(values/* text */.Qq, 'Record the rollout as a GitHub Deployment to this environment. Needs the deployments: write permission.'),
        'environment-url': table_option((0,values/* matching */.wC)('url', /^https?:\/\/\S+$/, 'an http or https address'), 'The address that the GitHub Deployment links to.'),
        'pull-request-comment': table_option(values/* boolean */.zM, 'Put the plan or the outcome on the pull request, in one comment that later runs edit. Needs the pull-requests: write permission.', 'false'),
        'github-token': table_option(values/* text */.Qq, 'The token for the GitHub Deployment and the comment.', '${{ github.token }}'),
        'job-summary': table_option(values/* boolean */.zM, 'Write the job summary.', 'true'),
    },
};
const OPTIONS = Object.assign({}, ...Object.values(GROUPS));
const OPTION_NAMES = Object.keys(OPTIONS);
function namesIn(group) {
    return Object.keys(GROUPS[group]);
}
const BY_LETTERS = new Map(OPTION_NAMES.map((name) => [(0,tree/* normalizeKey */.l5)(name), name]));
/** "dry_run", "dryrun" and "Dry-Run" are "dry-run". */
function optionNamed(spelling) {
    return BY_LETTERS.get((0,tree/* normalizeKey */.l5)(spelling));
}


/***/ }),

/***/ 7342:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Qp: () => (/* binding */ ValueError),
  zM: () => (/* binding */ values_boolean),
  zC: () => (/* binding */ values_images),
  c3: () => (/* binding */ listOf),
  wC: () => (/* binding */ matching),
  yL: () => (/* binding */ oneOf),
  AS: () => (/* binding */ pairs),
  Ae: () => (/* binding */ path),
  jk: () => (/* binding */ perService),
  Ly: () => (/* binding */ positiveNumber),
  Q$: () => (/* binding */ positiveWholeNumber),
  TR: () => (/* binding */ refuse),
  ue: () => (/* binding */ runtimePlatform),
  EW: () => (/* binding */ secretPairs),
  QK: () => (/* binding */ structure),
  Qq: () => (/* binding */ values_text),
  zo: () => (/* binding */ variableNames),
  Dy: () => (/* binding */ webAddress),
  rD: () => (/* binding */ wholeNumber)
});

// EXTERNAL MODULE: ./src/common/booleans.ts
var booleans = __webpack_require__(8856);
// EXTERNAL MODULE: ./src/common/words.ts
var words = __webpack_require__(3596);
// EXTERNAL MODULE: ./src/documents/grammar.ts
var grammar = __webpack_require__(9539);
// EXTERNAL MODULE: ./src/model/api-fields.ts
var api_fields = __webpack_require__(1415);
;// CONCATENATED MODULE: ./src/options/pairs.ts

const NOT_A_PAIR = 'is not NAME=value. Keep a value on the line of its name, or write NAME<<END … END for several lines.';
const NEVER_ENDS = 'opens a value with << that never ends. Repeat the word after << on a line of its own.';
/** Reads NAME=value lines and NAME<<END blocks, up to the first line that is neither. */
function* parsePairs(text) {
    const lines = text.split(text.includes('\n') ? /\r?\n/ : '\r');
    for (let index = 0; index < lines.length; index++) {
        const written = lines[index]?.trimStart() ?? '';
        if (!written || written.startsWith('#'))
            continue;
        const line = index + 1;
        const at = written.search(/=|<</);
        const name = written.slice(0, Math.max(at, 0)).trim();
        if (!(0,grammar/* isVariableName */.KL)(name) || isBase64Tail(written.trimEnd(), lines[index - 1]?.trim() ?? '')) {
            yield { line, problem: NOT_A_PAIR };
            return;
        }
        if (written[at] === '=') {
            const value = written.slice(at + 1);
            yield { line, name, value, quoted: /^("[^"]*"|'[^']*')$/.test(value) };
            continue;
        }
        const marker = written.slice(at + 2).trim();
        const end = marker
            ? lines.findIndex((other, position) => position > index && other.trim() === marker)
            : -1;
        if (end < 0) {
            yield { line, problem: NEVER_ENDS };
            return;
        }
        yield { line, name, value: lines.slice(index + 1, end).join('\n') };
        index = end;
    }
}
/** The last line of wrapped base64 ends in "=", as a name with an empty value does, and would be printed as one. */
function isBase64Tail(line, previous) {
    if (!/^[A-Za-z\d+/]+={1,2}$/.test(line))
        return false;
    const isBase64 = Buffer.from(line, 'base64').toString('base64') === line;
    // Encoders wrap at 60, 64 or 76 characters.
    const fullLine = /(?:^|=)([A-Za-z\d+/]{60,76})$/.exec(previous)?.[1] ?? '';
    if (isBase64 && isMixedCase(fullLine) && /[a-z]|==/.test(line))
        return true;
    if (line.length <= 10 || !isMixedCase(line) || (line.length < 20 && !/[\d+/]/.test(line)))
        return false;
    return line.endsWith('==') || ((isBase64 || line.length > 32) && !isWords(line));
}
function isMixedCase(text) {
    return /[a-z]/.test(text) && /[A-Z]/.test(text);
}
/** Whether it is mostly syllables, as "S3BucketPrefix" is and random letters are not. */
function isWords(line) {
    const words = line.match(/[A-Z][a-z]+|^[a-z]{2,}/g) ?? [];
    const spoken = words.filter((word) => /[aeiouy]/i.test(word) && !/[^aeiouy]{5}/i.test(word));
    const letters = spoken.join('').length;
    return !line.includes('/') && letters >= 0.55 * (line.length - 1) && letters >= 3.5 * spoken.length;
}

;// CONCATENATED MODULE: ./src/options/values.ts





/** What is wrong with one input's value. The parser adds the input's name. */
class ValueError extends Error {
}
/** Names an input's value, or one entry of it. The runner masks a secret only where it finds it whole. */
function describe(value, position) {
    const whole = (0,words/* isPlain */.$i)(value) ? `"${value}"` : undefined;
    if (position === undefined)
        return whole ?? 'the value';
    return whole ? `entry ${position} of ${whole}` : `entry ${position}`;
}
function refuse(value, expected, entry) {
    throw new ValueError(`${describe(entry?.list ?? value, entry?.position)} is not ${expected}.`);
}
const values_text = { label: 'text', read: (value) => value.trim() };
function matching(label, pattern, expected) {
    return {
        label,
        read: (value, { entry }) => (pattern.test(value.trim()) ? value.trim() : refuse(value, expected, entry)),
    };
}
const path = {
    label: 'path',
    read(value) {
        if (!/^[[{]|\p{Cc}|: /u.test(value.trim()))
            return value.trim();
        throw new ValueError('give the path of a file, and not its content. Inline fields go in "task-definition-overrides".');
    },
};
/** Its query or credentials may hold a token, so a wrong one is not quoted. */
const webAddress = {
    label: 'url',
    read(value) {
        if (/^https?:\/\/[^\s/]\S*$/i.test(value.trim()) && URL.canParse(value))
            return new URL(value);
        throw new ValueError('the value is not an http or https address, such as https://example.com/version.');
    },
};
const values_boolean = {
    label: 'boolean',
    read: (value) => (0,booleans/* parseBoolean */.y)(value) ?? refuse(value, 'a boolean. Use true or false (or yes/no, on/off, 1/0)'),
};
const MAX_INT32 = 2 ** 31 - 1;
const wholeNumber = {
    label: 'number',
    read: (value) => /^\d+$/.test(value.trim()) && Number(value) <= MAX_INT32
        ? Number(value)
        : refuse(value, 'a whole number of 0 or more, such as 3'),
};
const positiveWholeNumber = {
    label: 'number',
    read: (value) => /^[1-9]\d{0,8}$/.test(value.trim())
        ? Number(value)
        : refuse(value, 'a whole number of 1 or more, such as 3'),
};
const positiveNumber = {
    label: 'number',
    read: (value) => /^(\d+\.?\d*|\.\d+)$/.test(value.trim()) && Number(value) > 0 && Number(value) <= MAX_INT32
        ? Number(value)
        : refuse(value, 'a number above 0, such as 10 or 0.5'),
};
function oneOf(choices) {
    return {
        label: choices.join('|'),
        read: (value, { entry }) => choices.find((choice) => choice.toLowerCase() === value.trim().toLowerCase()) ??
            // A short word in a list of keywords is a mistaken keyword, and is the clearest thing to show.
            refuse(value, `one of ${(0,words/* quoted */.TL)(choices, 'or')}`, /^[a-z]{1,7}$/.test(value) ? undefined : entry),
    };
}
function splitList(value) {
    return value
        .split(/[,\r\n]/)
        .map((entry) => entry.trim())
        .filter(Boolean);
}
function listOf(item) {
    return {
        label: 'list',
        repeats: true,
        nesting: 'list',
        async read(value, context) {
            const items = await Promise.all(splitList(value).map(async (text, index) => item.read(text, text === value ? context : { ...context, entry: { list: value, position: index + 1 } })));
            return [...new Set(items)];
        },
    };
}
/** An entry may be a whole NAME=value, so none is quoted. Odd names pass, so that they can be removed. */
const variableNames = {
    label: 'list',
    repeats: true,
    nesting: 'list',
    read(value) {
        const names = splitList(value);
        const wrong = names.findIndex((name) => /[\s=]/.test(name));
        if (wrong < 0)
            return [...new Set(names)];
        throw new ValueError(`entry ${wrong + 1} is not a name. Give names alone, separated by commas.`);
    },
};
/** `check` says what is wrong with one value. No message quotes a line, since it may be a variable's value. */
function pairsOf(check) {
    return {
        label: 'pairs',
        repeats: true,
        nesting: 'pairs',
        read(lines, { input, warn }) {
            const found = new Map();
            for (const pair of parsePairs(lines)) {
                if ('problem' in pair)
                    throw new ValueError(`line ${pair.line} ${pair.problem}`);
                const problem = check?.(pair.value);
                if (problem)
                    throw new ValueError(`the value on line ${pair.line} ${problem}`);
                if ((found.get(pair.name) ?? pair.value) !== pair.value) {
                    warn(`${input}: line ${pair.line} sets "${pair.name}" again, so its earlier value is not used.`);
                }
                if (pair.quoted) {
                    warn(`${input}: the quotes on line ${pair.line} are part of the value of "${pair.name}". Remove them, or write ${pair.name}<<END … END if they are meant.`);
                }
                found.set(pair.name, pair.value);
            }
            return found;
        },
    };
}
const pairs = pairsOf();
// An empty one is reported with the conflicts, by name.
const secretPairs = pairsOf((value) => (value.trim() ? (0,grammar/* valueFromProblem */.pO)(value.trim()) : undefined));
const values_images = {
    label: 'image',
    repeats: true,
    nesting: 'pairs',
    read(value) {
        const bare = [];
        const byContainer = new Map();
        const entries = splitList(value.replace(/^[ \t]*#.*$/gm, ''));
        for (const [index, entry] of entries.entries()) {
            // What is no image may be a registry's password, so it is never quoted.
            const subject = entries.length > 1 ? `entry ${index + 1}` : 'the value';
            const at = entry.indexOf('=');
            const uri = entry.slice(at + 1).trim();
            const container = entry.slice(0, Math.max(at, 0)).trim();
            if (at >= 0 && !/^[\w-]+$/.test(container)) {
                throw new ValueError(`${subject} names no container before its "=". Write container=image.`);
            }
            const problem = (0,grammar/* imageProblem */.JC)(uri);
            if (problem)
                throw new ValueError(`${at > 0 ? 'the image in ' : ''}${subject} ${problem}`);
            if ((byContainer.get(container) ?? uri) !== uri) {
                throw new ValueError(`${subject} gives a container its second image. Keep one.`);
            }
            if (container)
                byContainer.set(container, uri);
            else
                bare.push(uri);
        }
        if (new Set(bare).size > 1) {
            throw new ValueError('several images have no container. Write each as container=image.');
        }
        return { bare: bare[0], byContainer };
    },
};
const runtimePlatform = {
    label: 'os/arch',
    read(value) {
        const [os = '', architecture = '', ...rest] = value.trim().toUpperCase().split('/');
        const operatingSystemFamily = api_fields/* OS_FAMILIES */.S0.find((family) => family === os);
        const x86 = /^(AMD64|X86[_-]64)$/.test(architecture);
        if (!operatingSystemFamily ||
            !(x86 || /^(ARM64|AARCH64)$/.test(architecture)) ||
            rest.some((v) => v !== 'V8')) {
            refuse(value, 'OS/ARCH, such as linux/arm64, linux/amd64 or WINDOWS_SERVER_2022_CORE/X86_64');
        }
        return { operatingSystemFamily, cpuArchitecture: x86 ? 'X86_64' : 'ARM64' };
    },
};
function structure(name) {
    return {
        label: 'structure',
        repeats: true,
        nesting: 'structure',
        async read(value, context) {
            const { readStructure } = await Promise.all(/* import() */[__webpack_require__.e(973), __webpack_require__.e(78)]).then(__webpack_require__.bind(__webpack_require__, 9078));
            return readStructure(context.input, name, value, context);
        },
    };
}
/** Only as far as each service's keys. The table's own kinds read their values. */
const perService = {
    label: 'map',
    repeats: true,
    read: async (value, { input }) => (await Promise.all(/* import() */[__webpack_require__.e(973), __webpack_require__.e(78)]).then(__webpack_require__.bind(__webpack_require__, 9078))).readPerService(input, value),
};


/***/ }),

/***/ 304:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ causeInWords)
/* harmony export */ });
/* harmony import */ var _common_fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1840);

/** Each follows "because". Codes that the outcome says as well, such as "timeout", have none. */
const IN_WORDS = {
    'image-missing': 'the registry lacks the image',
    'pull-denied': 'the registry refused the pull',
    'pull-rate-limit': 'the registry limits pulls',
    'ecr-permission': 'the task may not sign in to ECR',
    'no-route-to-ecr': 'the task cannot reach ECR',
    'no-route-to-registry': 'the task cannot reach the registry',
    'no-route-to-secrets': 'the task cannot reach the secret store',
    'no-route-to-logs': 'the log driver cannot reach its destination',
    'secret-missing': 'a secret or its key does not exist',
    'secret-unreadable': 'a secret could not be read',
    'role-not-assumable': "ECS cannot assume the task's role",
    'log-setup': 'the log driver did not start',
    'environment-file': 'an environment file cannot be read',
    'explicit-deny': 'a policy denies a call that the task needs',
    'init-container-failed': 'an init container failed',
    'dependency-unhealthy': 'a container that others depend on is not healthy',
    'efs-mount': 'an EFS volume did not mount',
    'network-interface': 'the task got no network interface',
    'disk-full': 'the image does not fit on the disk',
    'bad-command': 'a container could not be started',
    'tasks-not-starting': 'tasks do not start',
    'container-exited': 'a container exited',
    'out-of-memory': 'a container ran out of memory',
    'wrong-architecture': 'the image is built for another processor',
    'exec-format': 'the entry script cannot be executed',
    'zone-not-enabled': "the load balancer does not cover the task's zone",
    'load-balancer-health-check': "the load balancer's health check failed",
    'container-health-check': "a container's health check failed",
    interrupted: 'the task was interrupted',
    'no-capacity': 'there is no capacity for new tasks',
    'host-port-taken': 'a host port is in use',
    quota: 'the account is at a quota',
    'target-registration': 'ECS cannot register the tasks as targets',
    'target-group-missing': 'the target group has been deleted',
    'target-group-unused': 'the target group gets no traffic',
    'no-room-to-replace': 'ECS may neither stop a task nor start one',
    'protected-tasks': 'old tasks have scale-in protection',
    'scheduler-throttled': 'AWS throttles ECS',
    alarm: 'a CloudWatch alarm fired',
    verification: 'the URL did not pass verification',
    'lifecycle-hook': 'a lifecycle hook failed',
    'stopped-by-user': 'someone stopped the deployment',
    'service-deleted': 'the service was deleted',
    'lost-sight': 'the run lost its access to AWS',
};
/** Unlike `why`, it quotes nothing that a container or AWS said, so it may go where no secret is masked. */
function causeInWords(cause) {
    return cause && (0,_common_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .own */ .ZV)(IN_WORDS, cause.code);
}


/***/ }),

/***/ 4031:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BP: () => (/* binding */ logLine),
/* harmony export */   CS: () => (/* binding */ prose),
/* harmony export */   EC: () => (/* binding */ preformatted),
/* harmony export */   _b: () => (/* binding */ mermaidLabel),
/* harmony export */   nf: () => (/* binding */ link),
/* harmony export */   wD: () => (/* binding */ markdown)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _common_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3596);


const LONGEST_LINE = 2000;
/** One line of visible characters. The runner ends a line at a lone CR, and compares past invisible ones. */
function visible(text, length = LONGEST_LINE) {
    const start = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(text.slice(0, length * 2));
    const flat = start.replace(/\p{Cf}/gu, '').replace(/[^\P{Cc}\t]|[\u2028\u2029]/gu, ' ');
    return (0,_common_words_js__WEBPACK_IMPORTED_MODULE_1__/* .cut */ .Jj)(text.length > length * 2 ? `${flat}…` : flat, length);
}
/** A line that the runner cannot take for a command. It reads "::" after any indentation, and "##[" anywhere. */
function logLine(text) {
    return visible(text)
        .replaceAll('##[', '## [')
        .replace(/^(\s*):(?=:)/, '$1: ');
}
function entities(text) {
    return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}
/** For names, labels and table cells. */
function markdown(text) {
    const marks = /[\\`*[\]|~$@]|(?<![a-z0-9])_|_(?![a-z0-9])|:(?=\/\/)|(?<=www)\.|^[#+=-]|(?<=^\d+)[.)]/gi;
    return entities(visible(text).trim()).replace(marks, (mark) => `&#${mark.charCodeAt(0)};`);
}
function fenceFor(text, shortest) {
    return '`'.repeat(Math.max(shortest - 1, ...(text.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
}
/** For a message. The runner masks a secret only where it finds it unchanged, so text that would need escapes becomes code. */
function prose(text) {
    const plain = visible(text).trim();
    const fence = fenceFor(plain, 1);
    return markdown(plain) === plain ? plain : `${fence} ${plain} ${fence}`;
}
function preformatted(lines, length = LONGEST_LINE, language = '') {
    const text = lines.map((line) => visible(line, length)).join('\n');
    const fence = fenceFor(text, 3);
    return `${fence}${language}\n${text}\n${fence}`;
}
function link(label, url) {
    const safe = url.replace(/[^\w:/?&=#%$.~+-]/g, (character) => character < '\x80' ? `%${character.charCodeAt(0).toString(16).padStart(2, '0')}` : '');
    return /^https?:\/\//.test(safe) ? `[${markdown(label)}](${safe})` : markdown(label);
}
/** Mermaid has no escapes that hold everywhere, so only plain characters are let through. */
function mermaidLabel(text) {
    return ((0,_common_words_js__WEBPACK_IMPORTED_MODULE_1__/* .cut */ .Jj)(text, 60)
        .replace(/[^\w-]+/g, ' ')
        .trim() || 'unnamed');
}


/***/ }),

/***/ 7999:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OF: () => (/* binding */ evidenceLine),
/* harmony export */   RI: () => (/* binding */ culprits),
/* harmony export */   b$: () => (/* binding */ WHY),
/* harmony export */   oQ: () => (/* binding */ answered),
/* harmony export */   zv: () => (/* binding */ failureViews)
/* harmony export */ });
/* harmony import */ var _common_fields_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1840);
/* harmony import */ var _common_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3117);
/* harmony import */ var _model_report_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5235);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5594);




/** It is often AWS's own sentence, so a terminal leaves it as it is. */
const WHY = 'Why';
const ROLLBACK_WORDS = {
    completed: 'Done',
    started: 'Not finished',
    partial: 'Incomplete',
    failed: 'Failed',
    impossible: 'Not possible',
    skipped: 'Not done',
};
const ROLLED_BACK_BY = { ecs: ' by ECS', codedeploy: ' by CodeDeploy', 'ecs-rollout': '' };
function rollbackText({ by, status, detail }) {
    return `${ROLLBACK_WORDS[status]}${status === 'completed' ? ROLLED_BACK_BY[by] : ''}. ${detail}`;
}
const hasCause = (service) => service.cause !== undefined;
/** The services that failed by themselves, and not only because the release is rolled back as a whole. */
function culprits({ services }) {
    const failed = services.filter(hasCause);
    const own = failed.filter(_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .isOwnFailure */ .PQ);
    return own.length > 0 ? own : failed;
}
/** Names, ids and times differ between services that failed alike. */
function signature({ service, cause, rollback }) {
    const lastLines = cause.evidence.map(({ log }) => log?.at(-1)?.replace(/\d+/g, ''));
    const why = cause.why.replaceAll(`(service ${service})`, '');
    return JSON.stringify([cause.code, cause.code === 'superseded' || why, lastLines, rollback?.status]);
}
function failureViews(report) {
    const { services, task } = report;
    const guilty = culprits(report);
    const stranded = services
        .filter(hasCause)
        .filter((service) => !guilty.includes(service) && service.rollback && service.rollback.status !== 'completed');
    const ofServices = [...(0,_common_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)([...guilty, ...stranded], signature).values()].map(servicesView);
    if (!task?.cause)
        return ofServices;
    const [first] = services;
    const untouched = first && `${first.service} is still on ${(0,_common_names_js__WEBPACK_IMPORTED_MODULE_0__/* .shortName */ .EU)(first.previousTaskDefinitionArn)}.`;
    const runningNow = [task.runningNow, untouched].filter(Boolean).join(' ');
    return [failureView('The one-off task', task.cause.what, task.cause, { runningNow }), ...ofServices];
}
function servicesView(alike) {
    const [first, ...others] = alike;
    const { service, cause } = first;
    // A revision such as "web:2" names the service already.
    const title = ` ${cause.what}`.includes(` ${service}:`) ? cause.what : `${service}: ${cause.what}`;
    const view = failureView((0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .nameAll */ .B_)(alike), title, cause, first);
    if (others.length > 0)
        view.answers.push(['Same cause', `${(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .nameAll */ .B_)(others)}.`]);
    return view;
}
function failureView(subject, title, { code, why, next, evidence, missing }, { runningNow, rollback, wayBack, nextOperations }) {
    // The title of a plain time-out names what was waited for.
    const inTitle = code === 'timeout' && title.includes('still waiting for');
    const answers = [
        [WHY, !inTitle && !rollback?.detail.includes(why) && why],
        ['Running now', runningNow],
        ['Rollback', rollback && rollbackText(rollback).replace(inTitle ? ` ${why}` : '', '')],
        ['Next step', next],
        // A way back by release-id is printed once, below all the failures.
        ['Or', !nextOperations?.includes('rollback') && wayBack],
    ];
    return { subject, title, answers: answered(answers), evidence, missing };
}
function answered(answers) {
    return answers.filter((answer) => Boolean(answer[1]));
}
function evidenceLine(evidence) {
    const { tasks, taskId } = evidence;
    return `${tasks > 1 ? `${tasks} tasks, such as` : 'Task'} ${taskId.slice(0, 8)}: ${(0,_model_report_js__WEBPACK_IMPORTED_MODULE_1__/* .reasonWithExitCode */ .Q$)(evidence)}`;
}


/***/ }),

/***/ 4512:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ headline)
/* harmony export */ });
/* harmony import */ var _common_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3117);
/* harmony import */ var _common_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3596);
/* harmony import */ var _model_report_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5235);
/* harmony import */ var _causes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(304);
/* harmony import */ var _failures_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7999);
/* harmony import */ var _images_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6498);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1307);
/* harmony import */ var _schedules_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(9956);
/* harmony import */ var _status_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(6934);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(5594);










/** The verdict in one line. It quotes nothing that a container or AWS said, since it also goes where no secret is masked. */
function headline(report) {
    return `${_wording_js__WEBPACK_IMPORTED_MODULE_9__/* .OUTCOME_WORDS */ .nx[report.outcome]}: ${description(report)}`;
}
function who(services, among = services) {
    if (services.length <= _common_words_js__WEBPACK_IMPORTED_MODULE_1__/* .MOST_NAMES */ .nJ)
        return (0,_common_words_js__WEBPACK_IMPORTED_MODULE_1__/* .series */ .Ul)(services.map(({ service }) => service));
    return `${services.length < among.length ? `${services.length} of ` : ''}${among.length} services`;
}
const is = (services) => (services.length > 1 ? 'are' : 'is');
const has = (services) => (services.length > 1 ? 'have' : 'has');
function because(causes) {
    const [words, ...others] = new Set(causes.map(_causes_js__WEBPACK_IMPORTED_MODULE_3__/* .causeInWords */ .s));
    return words && others.length === 0 ? `, because ${words}` : '';
}
function description(report) {
    const { outcome, cluster, services, task, problems } = report;
    if (outcome === 'reported')
        return health(report);
    if (outcome === 'planned')
        return intent(report);
    if (outcome === 'refused')
        return 'nothing was changed';
    if (problems.length > 0)
        return cluster ? 'no service was touched' : 'the run ended unexpectedly';
    if (task && !(0,_model_report_js__WEBPACK_IMPORTED_MODULE_2__/* .isSuccess */ .oJ)(task.outcome)) {
        const words = (0,_causes_js__WEBPACK_IMPORTED_MODULE_3__/* .causeInWords */ .s)(task.cause);
        return `the one-off task did not succeed${words ? ` (${words})` : ''}${services.length > 0 ? ', so no service was touched' : ''}`;
    }
    if (services.some((service) => !(0,_model_report_js__WEBPACK_IMPORTED_MODULE_2__/* .isSuccess */ .oJ)(service.outcome)))
        return failure(report);
    const stuck = (0,_schedules_js__WEBPACK_IMPORTED_MODULE_7__/* .failedSchedules */ .su)(report).length;
    if (stuck === 0)
        return success(report);
    const live = services.length > 0 ? `${who(services)} ${is(services)} live, but ` : '';
    return `${live}${(0,_common_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(stuck, 'scheduled task')} could not be moved`;
}
function health({ services }) {
    const worst = _status_js__WEBPACK_IMPORTED_MODULE_8__/* .UNWELL */ .UU.find((state) => services.some((service) => (0,_status_js__WEBPACK_IMPORTED_MODULE_8__/* .healthOf */ .Wr)(service) === state));
    if (!worst)
        return unlessScaledToZero(services, () => 'running');
    const named = services.filter((service) => (0,_status_js__WEBPACK_IMPORTED_MODULE_8__/* .healthOf */ .Wr)(service) === worst);
    return `${who(named, services)} ${is(named)} ${worst}${because(named.map(({ status }) => status?.cause))}`;
}
function intent({ plan, services }) {
    const doing = (...actions) => services.filter((_, index) => actions.includes(plan?.services[index]?.action ?? ''));
    const deployed = services.filter((service, index) => service.changed || plan?.services[index]?.startsDeployment);
    const changes = plan && (0,_plan_js__WEBPACK_IMPORTED_MODULE_6__/* .changeCount */ .YR)(plan);
    if (doing('rollback').length > 0)
        return `this would roll back ${who(doing('rollback'))}`;
    if (doing('continue').length > 0)
        return `this would continue the deployment of ${who(doing('continue'))}`;
    if (doing('follow').length > 0)
        return `this would wait for ${who(doing('follow'))}`;
    if (doing('deploy').length > 0 && deployed.length > 0) {
        return changes
            ? `this would make ${(0,_common_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(changes, 'change')} to ${who(deployed)}`
            : `this would ${deployed.some(({ changed }) => changed) ? 'deploy' : 'restart'} ${who(deployed)}`;
    }
    return plan?.task ? 'this would run the one-off task' : 'this would update no service';
}
function failure(report) {
    const { services, operation, plan } = report;
    const guilty = (0,_failures_js__WEBPACK_IMPORTED_MODULE_4__/* .culprits */ .RI)(report);
    const failed = guilty.length > 0 ? guilty : services.filter(({ outcome }) => !(0,_model_report_js__WEBPACK_IMPORTED_MODULE_2__/* .isSuccess */ .oJ)(outcome));
    const names = who(failed, services);
    const why = because(failed.map(({ cause }) => cause));
    const all = (operation) => failed.every(({ nextOperations }) => nextOperations.includes(operation));
    if (all('continue') && !why)
        return `${names} ${is(failed)} still waiting to be continued`;
    // A run that stopped waiting has not seen the deployment fail.
    if (all('wait'))
        return `AWS is still deploying ${names}${why && `, and is held up${why.slice(1)}`}`;
    if (operation !== 'deploy' && failed.every(({ outcome }) => outcome === 'superseded')) {
        return `${names} ${has(failed)} been deployed again since`;
    }
    if (operation === 'rollback')
        return `${names} ${is(failed)} not confirmed to be rolled back${why}`;
    if (failed.every(({ cause, rollback }) => cause?.code === 'verification' && !rollback)) {
        return `the new version of ${names} has the traffic, but the URL did not pass verification`;
    }
    const restart = plan?.operation === 'deploy' && failed.every(({ changed }) => !changed);
    return `${names} did not ${restart ? 'redeploy' : 'deploy'}${why}`;
}
function success(report) {
    const { outcome, operation, services, task, taskDefinitionArn, schedules } = report;
    const moved = schedules.filter(({ state }) => state === 'moved').length;
    const concerned = services.filter((service) => service.outcome === outcome);
    if (moved > 0 && services.every((service) => service.outcome === 'unchanged')) {
        return `${(0,_common_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(moved, 'scheduled task')} moved, and no service was updated`;
    }
    if (operation === 'rollback' && outcome === 'unchanged')
        return 'there is nothing left to undo';
    if (operation === 'rollback' && outcome === 'succeeded') {
        const to = (0,_images_js__WEBPACK_IMPORTED_MODULE_5__/* .restoredImage */ .aI)(concerned) ?? (concerned.length === 1 && (0,_common_names_js__WEBPACK_IMPORTED_MODULE_0__/* .shortName */ .EU)(concerned[0]?.taskDefinitionArn));
        return `${who(concerned)} ${is(concerned)} ${to ? `back on ${to}` : 'rolled back'}`;
    }
    if (services.length === 0) {
        if (!task && !taskDefinitionArn)
            return '"release-id" names no deployment';
        if (task) {
            return `the one-off task ${outcome === 'started' ? 'was not waited for' : 'finished'}, and no service was updated`;
        }
        return `${(0,_common_names_js__WEBPACK_IMPORTED_MODULE_0__/* .shortName */ .EU)(taskDefinitionArn)}${outcome === 'unchanged' ? ' holds this definition already' : ''}, and no service was named`;
    }
    if (outcome === 'unchanged')
        return 'nothing differs, and no deployment was forced';
    if (outcome === 'started') {
        return `AWS is ${operation === 'rollback' ? 'rolling back' : 'deploying'} ${who(concerned)}, and this run did not wait`;
    }
    if (outcome === 'paused')
        return `${who(concerned)} ${is(concerned)} waiting to be continued`;
    return unlessScaledToZero(services, (live) => {
        const scaled = scaledTo(live);
        if (scaled)
            return `scaled to ${scaled}`;
        const image = (0,_images_js__WEBPACK_IMPORTED_MODULE_5__/* .liveImage */ .ac)(live);
        return image ? `live with ${image}` : 'live';
    });
}
/** The new count, if that is all that the run changed and it is the same for all. */
function scaledTo(services) {
    const [first, ...others] = new Set(services.map(({ changes: [change, ...more], images }) => change?.path === 'desiredCount' && more.length === 0 && !images.some(({ changed }) => changed)
        ? change.after
        : undefined));
    return others.length === 0 ? first : undefined;
}
function unlessScaledToZero(services, state) {
    const idle = services.filter(({ tasks }) => tasks?.desired === 0);
    const others = services.filter((service) => !idle.includes(service));
    const parts = [
        others.length > 0 && `${who(others, services)} ${is(others)} ${state(others)}`,
        idle.length > 0 && `${who(idle, services)} ${is(idle)} scaled to 0`,
    ];
    return parts.filter(Boolean).join(', and ');
}


/***/ }),

/***/ 6498:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R0: () => (/* binding */ commitRange),
/* harmony export */   aI: () => (/* binding */ restoredImage),
/* harmony export */   ac: () => (/* binding */ liveImage),
/* harmony export */   f1: () => (/* binding */ imageText)
/* harmony export */ });
/* harmony import */ var _common_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3117);

/**
 * The application's images that changed, or all of them where none did. The plan knows the names, and ECS the digests.
 * A sidecar counts only where the run gave it another image.
 */
function imageMoves({ changes, images, sidecars = [], unpinned }) {
    const byTag = (image) => image && (unpinned?.get(image) ?? image);
    const planned = changes.flatMap(({ path, before, after }) => {
        const container = /^containerDefinitions\[([^\]]+)\]\.image$/.exec(path)?.[1];
        const restored = byTag(images.find((image) => image.container === container && image.changed)?.image);
        const [from, to] = [byTag(before), byTag(after)];
        return container && to && to !== from ? [{ container, from, to, restored }] : [];
    });
    const seen = images
        .filter(({ container }) => !sidecars.includes(container) && !planned.some((move) => move.container === container))
        .map(({ container, image, previousImage, changed }) => ({
        container,
        from: byTag(previousImage),
        to: byTag(image) ?? image,
        changed,
    }));
    const moved = [...planned, ...seen.filter(({ from, to, changed }) => changed ?? (from && from !== to))];
    return moved.length > 0 ? moved : seen;
}
function tagOf(image) {
    const { tag, digest } = (0,_common_names_js__WEBPACK_IMPORTED_MODULE_0__/* .parseImage */ .zZ)(image);
    return digest ? (0,_common_names_js__WEBPACK_IMPORTED_MODULE_0__/* .shortDigest */ .VK)(digest) : (tag ?? 'latest');
}
/** As git shows it, a whole commit id is cut to seven characters. */
function shortTag(image) {
    return tagOf(image).replace(/[0-9a-f]{40}$/, (commit) => commit.slice(0, 7));
}
function withRepository(image) {
    return `${(0,_common_names_js__WEBPACK_IMPORTED_MODULE_0__/* .shortName */ .EU)((0,_common_names_js__WEBPACK_IMPORTED_MODULE_0__/* .repositoryOf */ ._M)(image))}${(0,_common_names_js__WEBPACK_IMPORTED_MODULE_0__/* .parseImage */ .zZ)(image).digest ? '@' : ':'}${shortTag(image)}`;
}
function isRenamed(move) {
    return move.from !== undefined && move.from !== move.to && move.changed !== false;
}
/** Such as "v1 -> v2", or "latest (same image as before)". Services on different repositories can share it. */
function moveText(move, arrow, direction) {
    if (!isRenamed(move)) {
        const other = direction === 'forward' ? 'new image' : 'earlier image';
        const restored = direction === 'there and back' && move.changed === false;
        const remark = restored || move.changed === undefined ? '' : ` (${move.changed ? other : 'same image as before'})`;
        return shortTag(move.to) + remark;
    }
    const elsewhere = (0,_common_names_js__WEBPACK_IMPORTED_MODULE_0__/* .repositoryOf */ ._M)(move.from) !== (0,_common_names_js__WEBPACK_IMPORTED_MODULE_0__/* .repositoryOf */ ._M)(move.to);
    const path = [move.from, move.to, ...(direction === 'there and back' ? [move.restored ?? move.from] : [])];
    return path.map((image) => (elsewhere ? withRepository(image) : shortTag(image))).join(arrow);
}
function imageText(service, arrow) {
    const isRestored = service.rollback?.status === 'completed';
    const direction = service.goesBack ? 'back' : isRestored ? 'there and back' : 'forward';
    const moves = imageMoves(service).map((move) => [move.container, moveText(move, arrow, direction)]);
    const texts = [...new Set(moves.map(([, text]) => text))];
    return texts.length > 1 ? moves.map((move) => move.join(': ')).join(', ') : (texts[0] ?? '');
}
/** The two commits that a service went between, older first. */
function commitRange(service) {
    const [commits] = imageMoves(service)
        .filter(isRenamed)
        .map(({ from, to }) => [(0,_common_names_js__WEBPACK_IMPORTED_MODULE_0__/* .commitOf */ .D3)(from), (0,_common_names_js__WEBPACK_IMPORTED_MODULE_0__/* .commitOf */ .D3)(to)])
        .filter(([from, to]) => from && to && from !== to);
    return (service.goesBack ? commits?.toReversed() : commits)?.join('...');
}
/** Undefined unless one answer holds for every service. */
function sharedImage(services, ofSameTag) {
    const answers = services.map((service) => imageMoves(service)
        .filter(({ container }) => !service.sidecars?.includes(container))
        .map((move) => (isRenamed(move) ? `image ${shortTag(move.to)}` : ofSameTag(move))));
    const distinct = new Set(answers.flatMap((answer) => (answer.length > 0 ? answer : [undefined])));
    return distinct.size === 1 ? [...distinct][0] : undefined;
}
/** How a headline goes on after "web is live with". */
function liveImage(services) {
    return sharedImage(services, ({ to, changed }) => {
        if (changed === undefined)
            return undefined;
        return changed ? `a new image of ${shortTag(to)}` : 'the same image as before';
    });
}
/** How a headline goes on after "web is back on". */
function restoredImage(services) {
    return sharedImage(services, ({ to, changed }) => changed ? `the earlier image of ${shortTag(to)}` : undefined);
}


/***/ }),

/***/ 5587:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AU: () => (/* binding */ asCommand),
/* harmony export */   Co: () => (/* binding */ asInputs),
/* harmony export */   MQ: () => (/* binding */ releaseIdOf),
/* harmony export */   Zn: () => (/* binding */ nextSteps)
/* harmony export */ });
/* harmony import */ var _model_release_id_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4068);
/* harmony import */ var _status_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6934);


const LABELS = { continue: 'To continue', wait: 'To wait', rollback: 'To roll back' };
const OFFERED = ['continue', 'wait', 'rollback'];
const asInputs = (operation, inputs) => `with: { ${[`operation: ${operation}`, ...Object.entries(inputs).map(([name, value]) => `${name}: '${value}'`)].join(', ')} }`;
const asCommand = (operation, inputs) => ['ecs-rollout', operation, ...Object.entries(inputs).map(([name, value]) => `--${name} ${value}`)].join(' ');
/** "status" looks at deployments, but follows none. */
function releaseIdOf(report) {
    return (0,_model_release_id_js__WEBPACK_IMPORTED_MODULE_0__/* .releaseIdFor */ .kK)(report, report.operation === 'status' ? [] : report.services);
}
/** What can be done next about deployments that have not ended well, or not yet. */
function nextSteps(report, invocation) {
    if (report.operation === 'status')
        return afterStatus(report, invocation);
    const open = report.services.filter(({ nextOperations }) => nextOperations.length > 0);
    const rollingBack = open
        .filter(({ rollbackDeploymentId, nextOperations }) => rollbackDeploymentId && nextOperations.includes('continue'))
        .map((service) => ({ ...service, deploymentId: service.rollbackDeploymentId }));
    const releaseId = (0,_model_release_id_js__WEBPACK_IMPORTED_MODULE_0__/* .releaseIdFor */ .kK)(report, rollingBack.length > 0 ? rollingBack : report.services);
    return offer(open.flatMap(({ nextOperations }) => nextOperations), releaseId, invocation);
}
/** Only the last release's id is offered, since a rollback with an older one would end as "superseded". */
function afterStatus(report, invocation) {
    const failing = (service) => (0,_status_js__WEBPACK_IMPORTED_MODULE_1__/* .healthOf */ .Wr)(service) === 'failing';
    const open = report.services.filter(({ nextOperations }) => nextOperations.length > 0);
    if (open.length > 0) {
        const operations = open
            .flatMap(({ nextOperations }) => nextOperations)
            .filter((operation) => operation !== 'wait' || !open.every(failing));
        return offer(operations, (0,_model_release_id_js__WEBPACK_IMPORTED_MODULE_0__/* .releaseIdFor */ .kK)(report, open), invocation);
    }
    const { cluster = '', region = '', services } = report;
    const last = services.find(({ status }) => status?.lastRelease)?.status?.lastRelease;
    const earlier = (0,_status_js__WEBPACK_IMPORTED_MODULE_1__/* .earlierTagInputs */ .iM)(services);
    const steps = [
        [`To undo ${last?.what ?? ''}`, last && { 'release-id': last.releaseId }],
        ['To return to an earlier tag', earlier && { 'aws-region': region, cluster, ...earlier }],
    ];
    return steps.flatMap(([label, inputs]) => (inputs ? [[label, invocation('rollback', inputs)]] : []));
}
function offer(operations, releaseId, invocation) {
    return OFFERED.filter((operation) => operations.includes(operation)).map((operation) => [
        LABELS[operation],
        invocation(operation, { 'release-id': releaseId }),
    ]);
}


/***/ }),

/***/ 1307:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HN: () => (/* binding */ planLines),
/* harmony export */   KS: () => (/* binding */ planTitle),
/* harmony export */   YR: () => (/* binding */ changeCount)
/* harmony export */ });
/* harmony import */ var _common_fields_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1840);
/* harmony import */ var _common_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3117);
/* harmony import */ var _common_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3596);
/* harmony import */ var _model_service_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1674);
/* harmony import */ var _printer_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7158);
/* harmony import */ var _schedules_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9956);
/* harmony import */ var _wrap_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8748);







const WIDTH = 120;
const SIGNS = { added: '+', removed: '-', changed: '~' };
const ECR_HOST = /^\d{12}\.dkr[.-][^/]+/;
function changeLines({ kind, path, before, after }, { diff, narrow }) {
    const host = narrow ? ECR_HOST.exec(before ?? '')?.[0] : undefined;
    const shorten = (value) => host && after?.startsWith(`${host}/`) ? value.replace(host, '…') : value;
    const values = [before, after].flatMap((value) => value === undefined ? [] : value.length > 300 ? '(a long value)' : shorten(value));
    const line = (sign, ...shown) => {
        const text = `${path}${shown.length > 0 ? `: ${shown.join(' -> ')}` : ''}`;
        return diff ? `${sign.replace('~', '!')} ${text}` : `  ${sign} ${text}`;
    };
    const whole = line(SIGNS[kind], ...values);
    // Two ECR addresses on one line would push the new tag off the screen.
    const split = values.length === 2 && (diff || whole.length > WIDTH);
    return split ? values.map((value, index) => line(index === 0 ? '-' : '+', value)) : [whole];
}
function changesOf({ definitionChanges, settingChanges }) {
    const settings = settingChanges.map((change) => ({ ...change, path: `service.${change.path}` }));
    return [...(definitionChanges ?? []), ...settings];
}
const changesKey = (plan) => JSON.stringify(changesOf(plan));
/** Services with the same changes share one list of them. Undefined where the plan compares nothing. */
function changeCount({ services }) {
    const counted = services.some(({ action }) => action === 'deploy' || action === 'rollback') &&
        services.every(({ definitionChanges }) => definitionChanges);
    return counted
        ? [...(0,_common_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$z)(services, changesKey).values()].flatMap(([first]) => changesOf(first)).length
        : undefined;
}
function nameOf({ revision, definition }) {
    return revision ? (0,_common_names_js__WEBPACK_IMPORTED_MODULE_0__/* .shortName */ .EU)(revision) : `a new revision of ${definition?.family ?? ''}`;
}
function deployIntent({ target, service, definitionChanges, startsDeployment, changed, through: controller, }) {
    if (!startsDeployment) {
        return changed ? 'change settings, with no new deployment' : 'nothing to change, and not forced';
    }
    const through = controller ? ` through ${controller}` : '';
    const running = (0,_common_names_js__WEBPACK_IMPORTED_MODULE_0__/* .shortName */ .EU)((0,_model_service_js__WEBPACK_IMPORTED_MODULE_2__/* .revisionOf */ .DT)(service));
    if (definitionChanges?.length === 0 && nameOf(target) === running) {
        return `${changed ? 'redeploy' : 'force a new deployment of'} ${running}${through}`;
    }
    return `deploy ${nameOf(target)} in place of ${running}${through}`;
}
function intent(plan) {
    const { action, target, restoreTo, explanation } = plan;
    const deployment = `the deployment${target.revision ? ` of ${(0,_common_names_js__WEBPACK_IMPORTED_MODULE_0__/* .shortName */ .EU)(target.revision)}` : ''}`;
    const undoes = action === 'rollback' && plan.undoes ? `from ${plan.undoes} ` : '';
    const words = {
        deploy: deployIntent(plan),
        follow: `wait for ${deployment}`,
        continue: `continue ${deployment}, and wait for it`,
        rollback: `roll back ${undoes}to ${restoreTo?.name ?? ''}${target.revision ? '' : ', as a copy'}`,
        stay: 'leave as it is',
    }[action];
    return explanation ? `${words}: ${explanation}` : words;
}
function remarks(plan) {
    const { restoreTo, definitionChanges, extraWaitMs, startsDeployment, mayRollBack, remark } = plan;
    const rollbackTarget = restoreTo
        ? `"rollback-on" would return to ${restoreTo.name}`
        : '"rollback-on" has no earlier version to return to';
    return [
        ...(definitionChanges ? [] : ['(the task definitions could not be read, so they are not compared)']),
        ...(extraWaitMs > 0 && startsDeployment
            ? [`${(0,_common_words_js__WEBPACK_IMPORTED_MODULE_1__/* .duration */ .p0)(extraWaitMs)} of bake and traffic-shift time is added to the deadline`]
            : []),
        ...(remark && startsDeployment && plan.action === 'deploy' ? [remark] : []),
        ...(mayRollBack ? [rollbackTarget] : []),
    ];
}
/** Deploys that differ only in the revision that each service starts from. */
function patternOf(plan) {
    if (plan.action !== 'deploy')
        return plan.name;
    const words = [intent(plan), ...remarks(plan)].join();
    const own = (0,_common_names_js__WEBPACK_IMPORTED_MODULE_0__/* .shortName */ .EU)((0,_model_service_js__WEBPACK_IMPORTED_MODULE_2__/* .revisionOf */ .DT)(plan.service));
    const ofFamily = `a new revision of ${(0,_common_names_js__WEBPACK_IMPORTED_MODULE_0__/* .familyOf */ .Ap)(own)} `;
    return (changesKey(plan) +
        words
            .replace(ofFamily, '')
            .replaceAll(own, '')
            .replace(/ at sha256:\w+/, ''));
}
function serviceLines(services, style) {
    const { advice = (text) => text } = style;
    const alike = (0,_common_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$z)(services, changesKey);
    const groups = (0,_common_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$z)(services, (0,_printer_js__WEBPACK_IMPORTED_MODULE_3__/* .isLarge */ .s)(services) ? patternOf : ({ name }) => name);
    return [...groups.values()].flatMap(([plan, ...others]) => {
        const changes = changesOf(plan);
        const first = alike.get(changesKey(plan))?.[0] ?? plan;
        const shared = first !== plan && changes.length > 0;
        const names = others.map(({ name }) => name);
        return [
            `${plan.name}${shared ? ` (changes as for ${first.name})` : ''}: ${advice(intent(plan))}`,
            ...(shared ? [] : changes.flatMap((change) => changeLines(change, style))),
            ...remarks(plan).map((remark) => `  ${advice(remark)}`),
            ...(names.length > 0
                ? (0,_wrap_js__WEBPACK_IMPORTED_MODULE_6__/* .wrap */ .L)(`  likewise, each from its own revision: ${names.join(', ')}`, style.narrow ? 76 : WIDTH, 4)
                : []),
        ];
    });
}
/** Of those that pass, only the checks that asked the registry tell something that the plan does not. */
function checkLines(checks) {
    const telling = checks.filter(({ name, status }) => status !== 'passed' || name === 'image' || name === 'architecture');
    return [
        ...(0,_common_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$z)(telling, ({ status, message }) => status === 'skipped' ? `skipped (${message ?? ''})` : status),
    ].map(([status, same]) => `Checks ${status}: ${[...new Set(same.map(({ name }) => name))].join(', ')}`);
}
/** Staging and production look alike but for these. */
function planTitle(plan) {
    const { services, targets, region, cluster } = plan;
    const changes = changeCount(plan);
    const account = (0,_common_names_js__WEBPACK_IMPORTED_MODULE_0__/* .accountOf */ .XP)(services[0]?.service.serviceArn ?? targets[0]?.revision ?? targets[0]?.definition?.executionRoleArn);
    const where = `cluster ${cluster} (${region}${account ? `, account ${account}` : ''})`;
    return `Plan: ${services.length > 0 ? (0,_common_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(services.length, 'service') : 'no service'} in ${where}${changes === undefined ? '' : `, ${(0,_common_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(changes, 'change')}`}`;
}
function planLines({ services, targets: [first], task, checks, schedules }, style = {}) {
    const { masked = true } = style;
    const alone = first && (first.revision ? `${nameOf(first)} is registered already` : `register ${nameOf(first)}`);
    const typed = task?.command?.text;
    // Whole or not at all, since the runner would not recognise a secret in a cut or rejoined copy.
    const command = typed
        ? masked && typed.length <= 300 && !/\p{C}/u.test(typed)
            ? `: ${typed}`
            : ', with "run-task-command"'
        : '';
    return [
        ...(services.length === 0 && alone && !task
            ? [`No service was named, so none is deployed: ${alone}`]
            : []),
        ...(task
            ? [
                `One-off task${services.length > 0 ? ' first' : ''}, in container "${task.container}" of ${nameOf(task.target)}${command}`,
            ]
            : []),
        ...serviceLines(services, style),
        ...schedules.map(_schedules_js__WEBPACK_IMPORTED_MODULE_4__/* .schedulePlanLine */ .ls),
        ...checkLines(checks),
    ];
}


/***/ }),

/***/ 7158:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ asText),
/* harmony export */   s: () => (/* binding */ isLarge)
/* harmony export */ });
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4031);

/** Everything is printed through this, so no caller has to know which of its text came from outside. */
function asText(printer) {
    const { live, answers } = printer;
    return {
        ...printer,
        line: (text, look) => printer.line((0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .logLine */ .BP)(text), look),
        group: (title, lines) => printer.group((0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .logLine */ .BP)(title), lines.map(_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .logLine */ .BP)),
        warning: (text) => printer.warning((0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .logLine */ .BP)(printer.advice(text))),
        error: (text) => printer.error((0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .logLine */ .BP)(printer.advice(text))),
        annotate: (title, lines) => printer.annotate((0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .logLine */ .BP)(title), lines.map(_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .logLine */ .BP)),
        live: live && ((lines) => live(lines.map(_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .logLine */ .BP))),
        answers: answers && asText(answers),
    };
}
/** A large release prints less about each service, since nobody could follow more. */
function isLarge(services) {
    return services.length > 10;
}


/***/ }),

/***/ 5781:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ resultJson),
/* harmony export */   z: () => (/* binding */ resultOutput)
/* harmony export */ });
/* harmony import */ var _headline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4512);
/* harmony import */ var _next_steps_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5587);
/* harmony import */ var _schedules_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9956);



/** An environment variable holds 128 KiB, and a later step may put the result in one. */
const MOST_BYTES = 98_000;
/** How many of each are kept, and how long a sentence may be. */
const SHORT = {
    logLines: 10,
    /** Of the services that failed, how many keep their log, and how many their evidence. */
    logs: 1,
    evidence: 3,
    changes: 1,
    versions: 1,
    /** Notes, checks and scheduled tasks. */
    items: 20,
    text: 200,
};
const WHOLE = Object.fromEntries(Object.keys(SHORT).map((key) => [key, Infinity]));
const SENTENCES = new Set([
    'why',
    'next',
    'detail',
    'reason',
    'explanation',
    'runningNow',
    'text',
    'message',
]);
/** Scripts depend on every field of the result, so each is named here, and no internal one gets in by accident. */
// prettier-ignore
const FIELDS = {
    report: ['operation', 'cluster', 'region', 'changed', 'taskDefinitionArn', 'registered', 'seconds', 'problems', 'slowPhases'],
    check: ['name', 'status', 'service', 'message'],
    task: ['outcome', 'taskArn', 'container', 'exitCode', 'seconds', 'runningNow', 'consoleUrl'],
    service: ['service', 'outcome', 'changed', 'taskDefinitionArn', 'previousTaskDefinitionArn', 'deploymentId',
        'codeDeployDeploymentId', 'tasks', 'seconds', 'runningNow', 'wayBack', 'consoleUrl', 'image', 'explanation'],
    status: ['state', 'deployment', 'incomplete', 'failedTasks'],
    version: ['taskDefinitionArn', 'images', 'state', 'deploymentId', 'deployedAt', 'restarts', 'rollbackTarget'],
    schedule: ['kind', 'name', 'targetId', 'state', 'taskDefinitionArn', 'previousTaskDefinitionArn', 'explanation'],
    change: ['kind', 'path', 'before', 'after'],
    image: ['container', 'image', 'digest', 'previousDigest', 'changed'],
    pause: ['at', 'command'],
    rollback: ['by', 'status', 'detail', 'taskDefinitionArn'],
    cause: ['code', 'what', 'why', 'next', 'missing'],
    evidence: ['tasks', 'taskId', 'container', 'exitCode', 'reason', 'logUrl'],
};
function pick(from, fields) {
    return from ? Object.fromEntries(fields.map((field) => [field, from[field]])) : undefined;
}
/** The "result" output. Where it does not fit, lists and sentences are shortened, and no field is dropped. */
function resultOutput(report) {
    const whole = resultJson(report);
    return Buffer.byteLength(whole) <= MOST_BYTES ? whole : resultJson(report, undefined, SHORT);
}
function resultJson(report, indent, detail = WHOLE) {
    const { outcome, plan, services, task, notes, schedules } = report;
    const failed = services.filter(({ cause, status }) => (cause ?? status?.cause)?.evidence.length);
    const result = {
        outcome,
        headline: (0,_headline_js__WEBPACK_IMPORTED_MODULE_0__/* .headline */ .P)(report),
        releaseId: (0,_next_steps_js__WEBPACK_IMPORTED_MODULE_1__/* .releaseIdOf */ .MQ)(report),
        planId: plan?.id,
        ...pick(report, FIELDS.report),
        shortened: detail === WHOLE ? undefined : true,
        notes: notes.slice(0, detail.items),
        checks: plan?.checks
            .filter(({ status }) => status !== 'passed')
            .sort((a, b) => Number(b.status === 'failed') - Number(a.status === 'failed'))
            .slice(0, detail.items)
            .map((check) => pick(check, FIELDS.check)),
        services: services.map((service, index) => serviceResult(service, detail, index, failed.indexOf(service))),
        task: task && {
            ...pick(task, FIELDS.task),
            log: task.log.slice(-detail.logLines),
            cause: causeResult(task.cause, detail, 0),
        },
        schedules: schedules.length > 0
            ? (0,_schedules_js__WEBPACK_IMPORTED_MODULE_2__/* .byUrgency */ .td)(schedules)
                .slice(0, detail.items)
                .map((schedule) => pick(schedule, FIELDS.schedule))
            : undefined,
    };
    const shorten = (key, value) => typeof value === 'string' && SENTENCES.has(key) ? wholeWords(value, detail.text) : value;
    // The same JSON, but harmless when a later step echoes it into the runner's log.
    return JSON.stringify(result, shorten, indent).replaceAll('##[', '#\\u0023[');
}
/** The runner would not recognise half of a secret. */
function wholeWords(text, length) {
    return text.length <= length ? text : `${text.slice(0, length).replace(/\S*$/, '')}…`;
}
/** `rank` is the service's place among those that failed with evidence. */
function serviceResult(service, detail, index, rank) {
    return {
        ...pick(service, FIELDS.service),
        changes: service.changes.slice(0, detail.changes).map((change) => pick(change, FIELDS.change)),
        images: service.images.map((image) => pick(image, FIELDS.image)),
        status: service.status && {
            ...pick(service.status, FIELDS.status),
            cause: causeResult(service.status.cause, detail, rank),
            versions: service.status.versions.slice(0, detail.versions).map((version) => ({
                ...pick(version, FIELDS.version),
                // An id grows with the number of services, and each of them would repeat it.
                releaseId: detail === WHOLE || index === 0 ? version.releaseId : version.releaseId && null,
            })),
        },
        pause: pick(service.pause, FIELDS.pause),
        cause: causeResult(service.cause, detail, rank),
        rollback: pick(service.rollback, FIELDS.rollback),
    };
}
function causeResult(cause, detail, rank) {
    const evidence = (rank < detail.evidence ? cause?.evidence : [])?.map((item) => ({
        ...pick(item, FIELDS.evidence),
        log: item.log && (rank < detail.logs ? item.log.slice(-detail.logLines) : []),
    }));
    return cause && { ...pick(cause, FIELDS.cause), evidence };
}


/***/ }),

/***/ 9956:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $G: () => (/* binding */ scheduleLines),
/* harmony export */   eb: () => (/* binding */ scheduleLine),
/* harmony export */   ls: () => (/* binding */ schedulePlanLine),
/* harmony export */   su: () => (/* binding */ failedSchedules),
/* harmony export */   td: () => (/* binding */ byUrgency)
/* harmony export */ });
/* harmony import */ var _common_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3117);
/* harmony import */ var _model_schedules_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4483);
/* harmony import */ var _common_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3596);



const MOST_LINES = 20;
const ORDER = ['failed', 'behind', 'left', 'moved', 'current'];
function schedulePlanLine({ task, follows: { target }, leftBecause }) {
    const [name, from] = [(0,_model_schedules_js__WEBPACK_IMPORTED_MODULE_2__/* .describeSchedule */ .Bg)((0,_model_schedules_js__WEBPACK_IMPORTED_MODULE_2__/* .scheduleReport */ .iZ)(task, 'behind')), (0,_common_names_js__WEBPACK_IMPORTED_MODULE_0__/* .shortName */ .EU)(task.revision)];
    if (leftBecause)
        return `${name}: leave on ${from}: ${leftBecause}`;
    const to = (0,_common_names_js__WEBPACK_IMPORTED_MODULE_0__/* .shortName */ .EU)(target.revision);
    return to === from
        ? `${name}: runs ${from} already`
        : `${name}: move from ${from} to ${to || 'the new revision'}`;
}
/** Those that need a person come first. */
function byUrgency(schedules) {
    return schedules.toSorted((a, b) => ORDER.indexOf(a.state) - ORDER.indexOf(b.state));
}
function failedSchedules({ schedules }) {
    return schedules.filter(({ state }) => state === 'failed');
}
function scheduleLine(schedule, { operation }) {
    const { state, taskDefinitionArn, previousTaskDefinitionArn, explanation = '' } = schedule;
    const now = (0,_common_names_js__WEBPACK_IMPORTED_MODULE_0__/* .shortName */ .EU)(taskDefinitionArn);
    const words = {
        moved: `moved from ${(0,_common_names_js__WEBPACK_IMPORTED_MODULE_0__/* .shortName */ .EU)(previousTaskDefinitionArn)} to ${now}`,
        current: `runs ${now}`,
        behind: operation === 'status'
            ? `runs ${now}, and the service runs another revision`
            : `not moved, and runs ${now}`,
        left: `${operation === 'status' ? 'runs' : 'left on'} ${now}: ${explanation}`,
        failed: `could not be moved from ${now}. ${explanation}`,
    }[state];
    return `${(0,_model_schedules_js__WEBPACK_IMPORTED_MODULE_2__/* .describeSchedule */ .Bg)(schedule)}: ${words}`;
}
/** For the end of the log and the summary. Every one that failed is named, however many there are. */
function scheduleLines(report) {
    if (report.outcome === 'planned' || report.outcome === 'refused')
        return [];
    const { schedules, operation } = report;
    const failed = failedSchedules(report).length;
    const shown = byUrgency(schedules).slice(0, Math.max(MOST_LINES, failed));
    const rest = schedules.length - shown.length;
    const waiting = operation !== 'status' && schedules.some(({ state }) => state === 'behind');
    return [
        ...shown.map((schedule) => scheduleLine(schedule, report)),
        ...(rest > 0 ? [`and ${(0,_common_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(rest, 'more scheduled task')}`] : []),
        ...(failed > 0 ? [operation === 'rollback' ? RETRY_ROLLBACK : RETRY] : []),
        ...(waiting ? [howToMove(report)] : []),
    ];
}
function howToMove({ operation, outcome, services }) {
    if (operation === 'rollback')
        return outcome === 'failed' ? ONCE_LIVE : ONCE_BACK;
    if (outcome === 'paused')
        return ONCE_CONTINUED;
    // After "rollback-on" has acted, a deploy would bring the rejected release back.
    const rolledBack = services.some(({ rollback }) => rollback && !rollback.skipped);
    const unfinished = services.some(({ nextOperations }) => nextOperations.includes('wait'));
    return unfinished && !rolledBack ? ONCE_FINISHED : ONCE_LIVE;
}
const RETRY = 'Fix that and run again. With "force-new-deployment: false", a deploy restarts no service that has its revision already.';
const RETRY_ROLLBACK = 'Fix that and run the rollback again. It restarts no service that is back already.';
const ONCE_LIVE = 'Scheduled tasks move only once every service is live.';
const ONCE_FINISHED = `${ONCE_LIVE} "operation: wait" does not move them. A deploy with "force-new-deployment: false" waits, and does.`;
const ONCE_BACK = 'Scheduled tasks move only once every service is back. Run the rollback again: it waits, and moves them.';
const ONCE_CONTINUED = `${ONCE_LIVE} Give "schedules" to "operation: continue" too.`;


/***/ }),

/***/ 6934:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jz: () => (/* binding */ VERSION_COLUMNS),
/* harmony export */   O7: () => (/* binding */ statusFacts),
/* harmony export */   SY: () => (/* binding */ versionCells),
/* harmony export */   UU: () => (/* binding */ UNWELL),
/* harmony export */   Wr: () => (/* binding */ healthOf),
/* harmony export */   YX: () => (/* binding */ SERVICE_COLUMNS),
/* harmony export */   bM: () => (/* binding */ statuses),
/* harmony export */   f5: () => (/* binding */ isWell),
/* harmony export */   iM: () => (/* binding */ earlierTagInputs),
/* harmony export */   p2: () => (/* binding */ serviceCells)
/* harmony export */ });
/* harmony import */ var _common_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3117);
/* harmony import */ var _common_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3596);
/* harmony import */ var _model_history_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8585);
/* harmony import */ var _failures_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7999);




const VERSION_COLUMNS = ['Revision', 'State', 'Age', 'Image tag'];
/** The worst first. */
const UNWELL = [
    'failing',
    'deleted',
    'short of tasks',
    'running with recent failures',
    'paused',
    'deploying',
];
function healthOf({ status, tasks, pause }) {
    if (status?.state !== 'ACTIVE')
        return 'deleted';
    const isShort = tasks !== undefined && tasks.running < tasks.desired;
    if (status.cause ?? status.failedTasks) {
        const hasRecovered = !status.deployment && !isShort && status.versions.some(({ state }) => state === 'live');
        return hasRecovered ? 'running with recent failures' : 'failing';
    }
    if (status.deployment)
        return pause ? 'paused' : 'deploying';
    if (!tasks?.desired)
        return 'scaled to 0';
    return isShort ? 'short of tasks' : 'running';
}
function isWell(service) {
    return ['running', 'scaled to 0'].includes(healthOf(service));
}
/** Those that need a person come first. */
function statuses({ services }) {
    return services
        .toSorted((a, b) => Number(isWell(a)) - Number(isWell(b)))
        .flatMap((service) => (service.status ? [[service, service.status]] : []));
}
/** What is known of the service beside its versions. */
function statusFacts({ runningNow, tasks, pause }, { state, deployment, incomplete, failedTasks, cause }) {
    const stage = `${pause ? 'paused at ' : ''}${[deployment?.stage, deployment?.progress].filter(Boolean).join(': ')}`;
    return (0,_failures_js__WEBPACK_IMPORTED_MODULE_3__/* .answered */ .oQ)([
        ['State', state !== 'ACTIVE' && `${state}: it has been deleted.`],
        ['Running now', `${runningNow} The desired count is ${tasks?.desired ?? 0}.`],
        ['Deploying', deployment && `${(0,_common_names_js__WEBPACK_IMPORTED_MODULE_0__/* .shortName */ .EU)(deployment.taskDefinitionArn)}, ${stage}.`],
        ['Failures', failedTasks ? (cause?.what ?? `${(0,_common_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(failedTasks, 'task')} failed.`) : undefined],
        [_failures_js__WEBPACK_IMPORTED_MODULE_3__/* .WHY */ .b$, cause?.why],
        ['Next step', cause?.next],
        ['History', incomplete && `Incomplete. ${incomplete}`],
    ]);
}
function stateOf({ state, restarts, rollbackTarget }) {
    const facts = [
        (state !== 'earlier' || !rollbackTarget) && state.replace('-', ' '),
        restarts > 0 && (0,_common_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(restarts, 'restart'),
        rollbackTarget && 'rollback target',
    ];
    return facts.filter(Boolean).join(', ');
}
function age(milliseconds) {
    const minutes = Math.max(Math.floor(milliseconds / 60_000), 0);
    if (minutes < 120)
        return `${minutes}m`;
    return minutes < 48 * 60 ? `${Math.floor(minutes / 60)}h` : `${Math.floor(minutes / (24 * 60))}d`;
}
function versionCells(version) {
    const { taskDefinitionArn, ageMs } = version;
    return [
        (0,_common_names_js__WEBPACK_IMPORTED_MODULE_0__/* .shortName */ .EU)(taskDefinitionArn) || 'unknown',
        stateOf(version),
        ageMs === undefined ? '' : age(ageMs),
        (0,_model_history_js__WEBPACK_IMPORTED_MODULE_2__/* .describeImages */ .Sx)(version.application) || 'not known',
    ];
}
/** The inputs of a rollback to an earlier tag: one that all the services have served, or else one of the first that has any. */
function earlierTagInputs(services) {
    const tagOf = ({ application: [first] }) => first && !first.canMove ? (0,_common_names_js__WEBPACK_IMPORTED_MODULE_0__/* .parseImage */ .zZ)(first.image).tag : undefined;
    const earlierTags = ({ status, tasks }) => {
        const versions = status?.versions ?? [];
        const later = versions.filter(({ state }, index) => index === 0 || state === 'live').map(tagOf);
        const canReturn = ({ state }) => state === 'earlier' || (state === 'never-ran' && !tasks?.desired);
        return versions
            .flatMap((version) => (canReturn(version) && tagOf(version)) || [])
            .filter((tag) => !later.includes(tag));
    };
    const one = services.find((service) => earlierTags(service).length > 0);
    const tags = one ? earlierTags(one) : [];
    const shared = tags.find((tag) => services.every((service) => earlierTags(service).includes(tag)));
    const named = shared ? services : [one];
    return tags[0]
        ? { service: named.map((each) => each?.service).join(), 'image-tag': shared ?? tags[0] }
        : undefined;
}
const SERVICE_COLUMNS = ['Service', 'Tasks', 'Revision', 'Age', 'Image tag'];
/** A service that is well, in one row. */
function serviceCells({ service, tasks, status }) {
    const live = status?.versions.find(({ state }) => state === 'live') ?? status?.versions[0];
    const [revision = '', , ...others] = live ? versionCells(live) : ['', '', '', ''];
    return [service, `${tasks?.running ?? 0} of ${tasks?.desired ?? 0}`, revision, ...others];
}


/***/ }),

/***/ 5655:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ printReport)
/* harmony export */ });
/* harmony import */ var _common_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3117);
/* harmony import */ var _common_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3596);
/* harmony import */ var _model_report_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5235);
/* harmony import */ var _failures_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7999);
/* harmony import */ var _headline_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4512);
/* harmony import */ var _images_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6498);
/* harmony import */ var _next_steps_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5587);
/* harmony import */ var _printer_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7158);
/* harmony import */ var _schedules_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(9956);
/* harmony import */ var _status_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(6934);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(5594);











/** The runner cuts an annotation at 4,096 characters. */
const ANNOTATED_LOG_LINES = 5;
/** It shows no more than this for a step. */
const MOST_ANNOTATIONS = 10;
const LABEL_WIDTH = 13;
/** The closing lines of the log. */
function printReport(progress, report) {
    const { outcome, services, problems, registered } = report;
    const printer = ((outcome === 'planned' || outcome === 'reported') && progress.answers) || progress;
    const print = (lines) => lines.forEach(([text, look]) => printer.line(text, look));
    const advise = (text) => [printer.advice(text), { hang: 2 }];
    const failures = (0,_failures_js__WEBPACK_IMPORTED_MODULE_3__/* .failureViews */ .zv)(report);
    const good = (0,_model_report_js__WEBPACK_IMPORTED_MODULE_2__/* .isSuccess */ .oJ)(outcome) && (outcome !== 'reported' || services.every(_status_js__WEBPACK_IMPORTED_MODULE_9__/* .isWell */ .f5));
    progress.live?.([]);
    if (report.plan)
        printer.line('');
    for (const problem of problems)
        printer.error(problem);
    // The last screen of a large release is for the verdict and the first cause.
    const later = (0,_printer_js__WEBPACK_IMPORTED_MODULE_7__/* .isLarge */ .s)(services) ? failures.slice(1) : [];
    if (later.length > 0) {
        printer.group('Other failures', later.flatMap((failure) => failureLines(printer, failure).map(([text]) => text)));
    }
    printer.line(printer.advice((0,_headline_js__WEBPACK_IMPORTED_MODULE_4__/* .headline */ .P)(report)), { tone: good ? 'good' : 'bad', hang: 2 });
    if (outcome === 'planned') {
        printer.line(`Plan id: ${report.plan?.id ?? ''}`);
        return;
    }
    if (problems.length > 0 && registered.length > 0) {
        printer.line(`Registered: ${(0,_common_words_js__WEBPACK_IMPORTED_MODULE_1__/* .series */ .Ul)(registered.map(_common_names_js__WEBPACK_IMPORTED_MODULE_0__/* .shortName */ .EU))}`);
    }
    print(failures
        .filter((failure) => !later.includes(failure))
        .flatMap((failure) => failureLines(printer, failure)));
    if (outcome === 'reported')
        print(statusLines(printer, report));
    else
        print((0,_wording_js__WEBPACK_IMPORTED_MODULE_10__/* .groupAlike */ .Mr)(report).flatMap((alike) => serviceLines(printer, alike, report)));
    const closing = [
        ...(0,_schedules_js__WEBPACK_IMPORTED_MODULE_8__/* .scheduleLines */ .$G)(report).map(advise),
        ...(0,_next_steps_js__WEBPACK_IMPORTED_MODULE_6__/* .nextSteps */ .Zn)(report, printer.invocation).flatMap(([label, text]) => label.length < 14
            ? [[`${`${label}:`.padEnd(15)}${text}`]]
            : [[`${label}:`, { hang: 2 }], [`  ${text}`]]),
        ...(report.slowPhases ?? []).map(advise),
    ];
    print(outcome === 'reported' && closing.length > 0 ? [[''], ...closing] : closing);
    const stuck = (0,_schedules_js__WEBPACK_IMPORTED_MODULE_8__/* .failedSchedules */ .su)(report).map((schedule) => (0,_schedules_js__WEBPACK_IMPORTED_MODULE_8__/* .scheduleLine */ .eb)(schedule, report));
    if (stuck.length > 0)
        printer.annotate('Scheduled tasks could not be moved', stuck);
    for (const failure of failures.slice(0, MOST_ANNOTATIONS)) {
        const lines = failureLines(printer, failure, ANNOTATED_LOG_LINES).map(([text]) => text.replace(/^ {2}/, ''));
        printer.annotate(`${failure.subject} did not succeed`, lines);
    }
}
function serviceLines(printer, alike, { outcome }) {
    const [first] = alike;
    const touched = !(0,_wording_js__WEBPACK_IMPORTED_MODULE_10__/* .isUntouched */ .O2)(first);
    // The failure's own lines, or the headline, have said it all.
    if (touched ? alike.length === 1 && (0,_wording_js__WEBPACK_IMPORTED_MODULE_10__/* .isOwnFailure */ .PQ)(first) : !first.explanation)
        return [];
    const tasks = (0,_wording_js__WEBPACK_IMPORTED_MODULE_10__/* .taskCount */ .nc)(alike);
    const facts = [
        (0,_wording_js__WEBPACK_IMPORTED_MODULE_10__/* .resultOf */ .Bg)(first).toLowerCase(),
        ...(touched && alike.length <= _common_words_js__WEBPACK_IMPORTED_MODULE_1__/* .MOST_NAMES */ .nJ ? alike.map((service) => (0,_wording_js__WEBPACK_IMPORTED_MODULE_10__/* .revisions */ .ZW)(service).join(' -> ')) : []),
        tasks && `${tasks} tasks`,
        (0,_wording_js__WEBPACK_IMPORTED_MODULE_10__/* .timeTaken */ .HG)(alike),
    ];
    const image = touched && (0,_images_js__WEBPACK_IMPORTED_MODULE_5__/* .imageText */ .f1)(first, ' -> ');
    // Where nothing happened, the plan just above has the reason.
    const remark = outcome !== 'unchanged' && (0,_wording_js__WEBPACK_IMPORTED_MODULE_10__/* .remarkOn */ .yY)(first);
    return [
        `${(0,_wording_js__WEBPACK_IMPORTED_MODULE_10__/* .nameAll */ .B_)(alike)}: ${facts.filter(Boolean).join(', ')}`,
        ...(image ? [`  Image: ${image}`] : []),
        ...(remark ? [`  ${printer.advice(remark)}`] : []),
    ].map((text) => [text, { hang: 4 }]);
}
function labelled(name, text) {
    return [`  ${`${name}:`.padEnd(LABEL_WIDTH)}${text}`, { hang: LABEL_WIDTH + 2 }];
}
function answerLines(printer, answers) {
    return answers.map(([name, text]) => labelled(name, name === _failures_js__WEBPACK_IMPORTED_MODULE_3__/* .WHY */ .b$ ? text : printer.advice(text)));
}
function failureLines(printer, failure, logLines = Infinity) {
    return [
        [failure.title, { tone: 'strong', hang: 2 }],
        ...answerLines(printer, failure.answers),
        ...failure.evidence.flatMap((evidence) => evidenceLines(evidence, logLines)),
        ...failure.missing.map((text) => labelled('Not read', text)),
    ];
}
function evidenceLines(evidence, logLines) {
    const log = evidence.log?.slice(-logLines) ?? [];
    const title = `  Log of container "${evidence.container ?? ''}", last ${(0,_common_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(log.length, 'line')}:`;
    return [
        labelled('Evidence', (0,_failures_js__WEBPACK_IMPORTED_MODULE_3__/* .evidenceLine */ .OF)(evidence)),
        ...(log.length > 0 ? [title, ...log.map((line) => `  | ${line}`)] : []).map((text) => [text]),
        ...(evidence.logUrl ? [labelled('Full log', evidence.logUrl)] : []),
    ];
}
/** Among many services, one that is well gets a row, so that the others stay in sight. */
function statusLines(printer, report) {
    const brief = (0,_printer_js__WEBPACK_IMPORTED_MODULE_7__/* .isLarge */ .s)(report.services) ? report.services.filter(_status_js__WEBPACK_IMPORTED_MODULE_9__/* .isWell */ .f5) : [];
    const whole = (0,_status_js__WEBPACK_IMPORTED_MODULE_9__/* .statuses */ .bM)(report).filter(([service]) => !brief.includes(service));
    const rows = [_status_js__WEBPACK_IMPORTED_MODULE_9__/* .SERVICE_COLUMNS */ .YX, ...brief.map(_status_js__WEBPACK_IMPORTED_MODULE_9__/* .serviceCells */ .p2)].map(([name = '', ...cells]) => [
        `  ${name}`,
        ...cells,
    ]);
    const table = [
        [''],
        ['Without failures (name fewer services to see their versions):', { tone: 'strong', hang: 2 }],
        ...aligned(rows, printer.width)
            .flat()
            .map((text) => [text]),
    ];
    return [
        ...whole.flatMap(([service, status]) => serviceStatus(printer, report, service, status)),
        ...(brief.length > 0 ? table : []),
    ];
}
function serviceStatus(printer, { cluster = '', region = '' }, service, status) {
    const { versions, cause } = status;
    const marked = ([name = '', ...cells], live = false) => [`${live ? '*' : ' '} ${name}`, ...cells];
    const rows = versions.map((version) => marked((0,_status_js__WEBPACK_IMPORTED_MODULE_9__/* .versionCells */ .SY)(version), version.state === 'live'));
    const table = rows.length > 0 ? aligned([marked(_status_js__WEBPACK_IMPORTED_MODULE_9__/* .VERSION_COLUMNS */ .Jz), ...rows], printer.width) : [];
    return [
        [''],
        [
            `${service.service} in ${cluster} (${region}): ${(0,_status_js__WEBPACK_IMPORTED_MODULE_9__/* .healthOf */ .Wr)(service)}`,
            { tone: (0,_status_js__WEBPACK_IMPORTED_MODULE_9__/* .isWell */ .f5)(service) ? 'strong' : 'bad' },
        ],
        ...answerLines(printer, (0,_status_js__WEBPACK_IMPORTED_MODULE_9__/* .statusFacts */ .O7)(service, status)),
        ...(cause?.evidence ?? []).flatMap((evidence) => evidenceLines(evidence, ANNOTATED_LOG_LINES)),
        ...(cause?.missing ?? []).map((text) => labelled('Not read', text)),
        ...(table.length > 0 ? [['']] : []),
        ...table.flatMap((lines, row) => {
            const tone = row === 0 ? 'quiet' : versions[row - 1]?.state === 'live' ? 'good' : undefined;
            return lines.map((text) => [text, { tone }]);
        }),
    ];
}
/** The lines of each row. The last cell is for copying, so where the table is too wide it gets a line of its own. */
function aligned(rows, width = Infinity) {
    const widths = rows[0]?.map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
    const pad = (cell, column) => cell.padEnd(widths?.[column] ?? 0);
    const join = (cells) => cells.map(pad).join('  ').trimEnd();
    const fits = rows.every((row) => join(row).length <= width);
    return rows.map((row) => (fits ? [join(row)] : [join(row.slice(0, -1)), `    ${row.at(-1) ?? ''}`]));
}


/***/ }),

/***/ 5594:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B_: () => (/* binding */ nameAll),
/* harmony export */   Bg: () => (/* binding */ resultOf),
/* harmony export */   HG: () => (/* binding */ timeTaken),
/* harmony export */   Mr: () => (/* binding */ groupAlike),
/* harmony export */   O2: () => (/* binding */ isUntouched),
/* harmony export */   PQ: () => (/* binding */ isOwnFailure),
/* harmony export */   ZW: () => (/* binding */ revisions),
/* harmony export */   gb: () => (/* binding */ hasRun),
/* harmony export */   nc: () => (/* binding */ taskCount),
/* harmony export */   nx: () => (/* binding */ OUTCOME_WORDS),
/* harmony export */   xM: () => (/* binding */ slowestOf),
/* harmony export */   yY: () => (/* binding */ remarkOn)
/* harmony export */ });
/* harmony import */ var _common_fields_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1840);
/* harmony import */ var _common_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3117);
/* harmony import */ var _common_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3596);
/* harmony import */ var _model_report_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5235);
/* harmony import */ var _images_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6498);





/** The wording that the log, the annotations and the summary share. */
const OUTCOME_WORDS = {
    planned: 'Dry run',
    reported: 'Status',
    registered: 'Registered',
    unchanged: 'Unchanged',
    succeeded: 'Succeeded',
    started: 'Started',
    paused: 'Paused',
    superseded: 'Superseded',
    'rolled-back': 'Rolled back',
    cancelled: 'Cancelled',
    'timed-out': 'Timed out',
    refused: 'Refused',
    failed: 'Failed',
};
function hasRun({ outcome }) {
    return outcome !== 'planned' && outcome !== 'refused' && outcome !== 'reported';
}
function nameAll(services) {
    return (0,_common_words_js__WEBPACK_IMPORTED_MODULE_1__/* .someOf */ .yU)(services.map(({ service }) => service));
}
/** The worst come first, and among them those that failed by themselves. */
function groupAlike({ services }) {
    const rank = (service) => isUntouched(service)
        ? 0
        : _model_report_js__WEBPACK_IMPORTED_MODULE_2__/* .OUTCOMES */ .im.indexOf(service.outcome) + (isOwnFailure(service) ? _model_report_js__WEBPACK_IMPORTED_MODULE_2__/* .OUTCOMES */ .im.length : 0);
    const key = (service) => JSON.stringify([resultOf(service), service.cause?.code, (0,_images_js__WEBPACK_IMPORTED_MODULE_3__/* .imageText */ .f1)(service, ' '), remarkOn(service)]);
    return [
        ...(0,_common_fields_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(services.toSorted((a, b) => rank(b) - rank(a)), key).values(),
    ];
}
function isOwnFailure({ cause }) {
    return cause !== undefined && cause.code !== 'release-failed';
}
function isUntouched({ outcome, cause }) {
    return !(0,_model_report_js__WEBPACK_IMPORTED_MODULE_2__/* .isSuccess */ .oJ)(outcome) && !cause;
}
function resultOf(service) {
    const { outcome, explanation, rollback } = service;
    if (isUntouched(service))
        return explanation ? 'Not started' : 'Not touched';
    if (outcome === 'rolled-back' && isOwnFailure(service))
        return 'Failed, and rolled back';
    return OUTCOME_WORDS[outcome === 'succeeded' && rollback?.status === 'completed' ? 'rolled-back' : outcome];
}
function remarkOn({ explanation, pause }) {
    return pause ? `Paused at ${pause.at}.` : explanation && `Left as it is: ${explanation}`;
}
function revisions(service) {
    const { previousTaskDefinitionArn, taskDefinitionArn, changed, outcome, rollback } = service;
    const [before, after] = [(0,_common_names_js__WEBPACK_IMPORTED_MODULE_0__/* .shortName */ .EU)(previousTaskDefinitionArn), (0,_common_names_js__WEBPACK_IMPORTED_MODULE_0__/* .shortName */ .EU)(taskDefinitionArn)];
    if (isUntouched(service))
        return [before];
    const back = rollback?.status === 'completed' && outcome !== 'succeeded'
        ? [(0,_common_names_js__WEBPACK_IMPORTED_MODULE_0__/* .shortName */ .EU)(rollback.taskDefinitionArn) || before]
        : [];
    const path = [before, after || (changed ? 'new revision' : before), ...back];
    return path.filter((name, index) => name && name !== path[index - 1]);
}
/** The new tasks, which a rollback has stopped. */
function taskCount(services) {
    const counted = services.flatMap(({ tasks, outcome }) => (outcome === 'rolled-back' ? [] : (tasks ?? [])));
    const sum = (field) => counted.reduce((total, tasks) => total + tasks[field], 0);
    return counted.length > 0 ? `${sum('running')} of ${sum('desired')}` : undefined;
}
function slowestOf(services) {
    return services.reduce((a, b) => (b.seconds > a.seconds ? b : a));
}
function timeTaken(services) {
    const { seconds, timeline } = slowestOf(services);
    return timeline.length > 0 ? (0,_common_words_js__WEBPACK_IMPORTED_MODULE_1__/* .duration */ .p0)(seconds * 1000) : undefined;
}


/***/ }),

/***/ 8748:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ wrap)
/* harmony export */ });
/** Breaks at spaces only, so a long word such as a URL stays whole. Later lines are indented by `hang`. */
function wrap(text, width, hang = 0) {
    const lines = [];
    for (const word of text.match(/\s*\S+/g) ?? ['']) {
        const last = lines.pop();
        if (last === undefined)
            lines.push(word);
        else if (last.length + word.length <= width || last.length < hang)
            lines.push(last + word);
        else
            lines.push(last, ' '.repeat(hang) + word.trimStart());
    }
    return lines;
}


/***/ }),

/***/ 3347:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ systemClock)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7206);


const systemClock = {
    // Monotonic, so that a step in the runner's wall clock cannot move a deadline.
    now: () => performance.timeOrigin + performance.now(),
    random: () => Math.random(),
    sleep: (milliseconds, signal) => (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(milliseconds, undefined, { signal }).catch(() => Promise.reject(new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Cancelled */ .cJ())),
};


/***/ }),

/***/ 1650:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ filesIn)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8321);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_stream_consumers__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7206);




function filesIn(folder) {
    return async (path, maxBytes) => {
        try {
            return await (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_2__.buffer)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(folder, path), { end: maxBytes }));
        }
        catch (error) {
            const { code } = error;
            if (code === 'ENOENT' || code === 'ENOTDIR' || code === 'ENAMETOOLONG')
                return undefined;
            const reason = code === 'EISDIR' ? 'it is a folder' : (code ?? 'unknown error');
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .Refusal */ .P_(`${path} cannot be read (${reason}). Give the path of a readable file.`);
        }
    };
}


/***/ }),

/***/ 3498:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ pagesThrough)
/* harmony export */ });
/** Most runs verify nothing, so the client loads with the first request. */
function pagesThrough(proxyFor) {
    return async (url, options) => (await __webpack_require__.e(/* import() */ 757).then(__webpack_require__.bind(__webpack_require__, 3757))).get(url, options, proxyFor);
}


/***/ }),

/***/ 7848:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bj: () => (/* binding */ cancelSignal),
/* harmony export */   MJ: () => (/* binding */ ignoreClosedPipes),
/* harmony export */   NS: () => (/* binding */ exit),
/* harmony export */   RZ: () => (/* binding */ checkedOutput)
/* harmony export */ });
/** npx passes a Ctrl-C on to a process that the terminal has sent it to already. */
const SAME_PRESS_MS = 100;
/** Fires on SIGINT or SIGTERM. The runner sends the first, the second 7.5 s later, and kills 2.5 s after that. */
function cancelSignal() {
    const controller = new AbortController();
    for (const name of ['SIGINT', 'SIGTERM', 'SIGBREAK'])
        process.on(name, () => controller.abort());
    // With no listener, the next Ctrl-C ends the process. process.exit would wait for a read from a pipe.
    process.once('SIGINT', () => setTimeout(() => process.removeAllListeners('SIGINT'), SAME_PRESS_MS).unref());
    return controller.signal;
}
/** Ends the process once its output is out, without waiting for an abandoned request's socket. */
async function exit(code) {
    const flushed = (stream) => new Promise((resolve) => stream.write('', resolve));
    await Promise.all([flushed(process.stdout), flushed(process.stderr)]);
    process.exit(code);
}
/** A reader that has gone away, as in `ecs-rollout … | head`, must not end a run that may have to roll back. */
function ignoreClosedPipes() {
    for (const stream of [process.stdout, process.stderr])
        stream.on('error', () => undefined);
}
/** `failure` waits for the writes, and gives the first error, such as a full disk. A closed pipe is none. */
function checkedOutput(stream) {
    const writes = [];
    return {
        write: (text) => void writes.push(new Promise((resolve) => stream.write(text, resolve))),
        failure: async () => {
            const error = (await Promise.all(writes)).find(Boolean);
            return error?.code === 'EPIPE' ? undefined : error;
        },
    };
}


/***/ })

};
