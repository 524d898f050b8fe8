export const id = 125;
export const ids = [125];
export const modules = {

/***/ 4125:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  printPolicy: () => (/* binding */ printPolicy)
});

// EXTERNAL MODULE: ./src/common/words.ts
var words = __webpack_require__(3596);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(7206);
// EXTERNAL MODULE: ./src/model/report.ts
var report = __webpack_require__(5235);
// EXTERNAL MODULE: ./src/options/parse.ts + 6 modules
var parse = __webpack_require__(4663);
// EXTERNAL MODULE: ./src/report/text.ts
var report_text = __webpack_require__(5655);
// EXTERNAL MODULE: ./src/common/fields.ts
var common_fields = __webpack_require__(1840);
// EXTERNAL MODULE: ./src/common/names.ts
var names = __webpack_require__(3117);
// EXTERNAL MODULE: ./src/model/request.ts
var model_request = __webpack_require__(6968);
;// CONCATENATED MODULE: ./src/terminal/policy/uses.ts


/** Whether an operation works out a task definition from the inputs, and whether it follows a deployment. */
const TRAITS = {
    deploy: { builds: true, follows: true },
    'run-task': { builds: true, follows: false },
    status: { builds: false, follows: false },
    wait: { builds: false, follows: true },
    continue: { builds: false, follows: true },
    rollback: { builds: false, follows: true },
};
// prettier-ignore
const SETTINGS_WITH_ROLES = [
    'volumeConfigurations', 'deploymentConfiguration', 'loadBalancers', 'vpcLatticeConfigurations', 'serviceConnectConfiguration',
];
/** The inputs that a task definition can come from: the shared ones, each service's own and the one-off task's. */
function allInputs(request) {
    const own = request.task?.own;
    const edits = request.operation === 'run-task' ? request.edits : (0,model_request/* onlyImages */.PT)(request.edits);
    return [request, ...request.perService.values(), ...(own ? [{ ...request, ...own, edits }] : [])];
}
/** The blocks of the request that may carry an infrastructure role to ECS. */
function blocksWithRoles(request) {
    const ofServices = allInputs(request).flatMap(({ settings }) => Object.values((0,common_fields/* pickFields */.$3)(settings, (key) => SETTINGS_WITH_ROLES.includes(key))));
    return [...ofServices, request.task?.given.volumeConfigurations].filter((block) => (0,common_fields/* isFields */.Ce)(block) || (0,common_fields/* isList */.Lv)(block));
}
/** What a run of this request may do, whatever it then finds in AWS. */
function usesOf(request) {
    const { operation, services, dryRun, rollbackOn, task, deploymentIds, schedules } = request;
    const { builds, follows } = TRAITS[operation];
    const some = (test) => allInputs(request).some(test);
    const service = services.length > 0;
    const follow = service && follows && !dryRun;
    const deploy = follow && builds;
    const registers = builds && !dryRun;
    const undoes = operation === 'rollback' || rollbackOn.length > 0;
    const edited = ({ file, edits }) => file !== undefined || (0,model_request/* hasEdits */.sF)(edits);
    const chosen = ({ revision }) => revision !== 'running';
    const looksBack = operation === 'status' || deploymentIds !== undefined || some(({ revision }) => revision === 'previous');
    return {
        anyRun: true,
        service,
        pattern: services.some((name) => name.includes('*')),
        plan: builds || operation === 'rollback',
        baseRevision: some((inputs) => (0,model_request/* needsRunning */.Pl)(inputs.edits) || (inputs.file?.containersOnly ?? (edited(inputs) || chosen(inputs)))),
        history: service && (undoes || looksBack),
        pause: service && (operation === 'continue' || some(({ wait }) => wait.until === 'paused')),
        serving: follow && some(({ wait }) => wait.until === 'serving'),
        follow,
        deploy,
        newRevision: registers && some(edited),
        otherRevision: deploy && some(chosen),
        unpin: registers && some((inputs) => inputs.force || chosen(inputs)),
        roleSettings: !dryRun && blocksWithRoles(request).length > 0,
        rollback: follow && undoes,
        continue: follow && operation === 'continue',
        task: !dryRun && task !== undefined,
        schedules: schedules.length > 0,
        moveSchedules: schedules.length > 0 && !dryRun && operation !== 'status',
        taskTags: !dryRun && task?.given.tags !== undefined,
    };
}

;// CONCATENATED MODULE: ./src/terminal/policy/definitions.ts




/** Leaves out a placeholder that was never filled, which IAM would read as a policy variable. */
const isName = (value) => typeof value === 'string' && /^[\w+=,.@:/#-]+$/.test(value) && !/\bPLACEHOLDER_/.test(value);
const definitions_names = (values) => (values.every(isName) ? values : undefined);
/** IAM takes such a name, and no role has it. A "*" would let the deploy role run a task as any role. */
const ROLE_PLACEHOLDER = 'REPLACE_WITH_';
/** `isWhole` is whether a role that these fields lack is one that the task does not have. */
function rolesOf(fields, isWhole) {
    const roleOf = (role, placeholder) => isName(role) ? role : role === null || (isWhole && !role) ? [] : ROLE_PLACEHOLDER + placeholder;
    return [roleOf(fields.taskRoleArn, 'TASK_ROLE'), roleOf(fields.executionRoleArn, 'EXECUTION_ROLE')].flat();
}
function knownFrom(inputs) {
    const { file, revision, edits } = inputs;
    const overrides = edits.overrides ?? {};
    if (file?.containersOnly !== false) {
        const named = /^(running|latest|previous|\d+)$/.test(revision) ? undefined : (0,names/* familyOf */.Ap)(revision);
        return {
            families: definitions_names([overrides.family ?? named]),
            roles: rolesOf(overrides, false),
            mayHaveTags: true,
        };
    }
    const { family, tags, ...fields } = { ...file.fields, ...overrides };
    const known = {
        families: definitions_names([family]),
        roles: rolesOf(fields, true),
        mayHaveTags: (0,common_fields/* isList */.Lv)(tags) && tags.length > 0,
    };
    if ('containerDefinitions' in overrides)
        return known;
    const { containerDefinitions: containers = [] } = file.fields;
    const images = [...containers.map(({ image }) => image), ...(0,model_request/* imageEntries */.Io)(edits)];
    // "image" takes the place of an image that is still a placeholder.
    const knowsImages = !(0,model_request/* needsRunning */.Pl)(edits) && ((0,model_request/* namesImage */.Gc)(edits) || images.every(isName));
    const logGroups = containers.flatMap(({ logConfiguration }) => {
        const { 'awslogs-group': name, 'awslogs-region': region } = logConfiguration?.options ?? {};
        return name ? { name, region: isName(region) ? region : undefined } : [];
    });
    return {
        ...known,
        images: !knowsImages
            ? undefined
            : images.flatMap((image) => (isName(image) ? ((0,names/* parseEcrImage */.TI)(image) ?? []) : [])),
        logGroups: definitions_names(logGroups.map(({ name }) => name)) && logGroups,
    };
}
function joined(lists) {
    return lists.every((list) => list !== undefined) ? lists.flat() : undefined;
}
function knownDefinitions(request) {
    const all = allInputs(request).map(knownFrom);
    return {
        families: joined(all.map(({ families }) => families)),
        roles: [...all.flatMap(({ roles }) => roles), ...rolesOf(request.task?.given.overrides ?? {}, true)],
        images: joined(all.map(({ images }) => images)),
        logGroups: joined(all.map(({ logGroups }) => logGroups)),
        mayHaveTags: all.some(({ mayHaveTags }) => mayHaveTags),
    };
}
function roleArnsIn(value) {
    if ((0,common_fields/* isList */.Lv)(value))
        return value.flatMap(roleArnsIn);
    return (0,common_fields/* isFields */.Ce)(value) ? [value.roleArn ?? [], ...Object.values(value).map(roleArnsIn)].flat() : [];
}
/** A block, or an item with a name, is completed from the service, which may add a role of its own. */
function isComplete(block) {
    return ((0,common_fields/* isList */.Lv)(block) && block.every((item) => !((0,common_fields/* isFields */.Ce)(item) && item.name) || roleArnsIn(item).length > 0));
}
function infrastructureRoles(request) {
    const blocks = blocksWithRoles(request);
    const given = blocks.flatMap(roleArnsIn);
    const isWhole = blocks.every(isComplete) && given.every(isName);
    return [...given.filter(isName), ...(isWhole ? [] : [`${ROLE_PLACEHOLDER}INFRASTRUCTURE_ROLE`])];
}

;// CONCATENATED MODULE: ./src/model/iam.ts
const TASKS = 'stopped tasks with their reasons, an early verdict on crashes, and "wait-until: serving"';
const RULES = 'the scheduled tasks in EventBridge rules';
const SCHEDULES = 'the scheduled tasks in EventBridge Scheduler';
const CODEDEPLOY_HISTORY = 'the history of versions under CodeDeploy';
/** Every call, and the actions that AWS checks on behalf of a call. docs/iam.md and --print-iam-policy come from this. */
// prettier-ignore
const PERMISSIONS = {
    'ecs:DescribeServices': {
        on: 'services', required: ['service'],
        adds: 'the state of a service, and the verdict',
    },
    'ecs:UpdateService': {
        on: 'services', required: ['deploy', 'rollback'],
        adds: 'new deployments and changes to settings',
    },
    'ecs:ListServices': {
        on: 'cluster', required: ['pattern'], optional: ['service'],
        adds: 'the nearest names when a service is not found',
    },
    'ecs:ListClusters': {
        on: 'anything', optional: ['service'],
        adds: 'the nearest names when a cluster is not found',
    },
    'ecs:DescribeTaskDefinition': {
        on: 'anything', required: ['baseRevision', 'history', 'task', 'schedules'], optional: ['anyRun'],
        adds: 'a plan of changes, the preflight checks, reuse of an identical revision, and logs',
    },
    'ecs:RegisterTaskDefinition': {
        on: 'families', required: ['newRevision', 'rollback'], optional: ['unpin'],
        adds: "new revisions, such as a rollback's copy that is pinned to the old digest",
    },
    'ecs:TagResource': {
        on: 'familyTags', required: ['newRevision', 'rollback'], optional: ['unpin'],
        also: [{ on: 'taskTags', required: ['taskTags'] }],
        adds: 'tags on a new revision or on the one-off task',
    },
    'iam:PassRole': {
        on: 'taskRoles', required: ['newRevision', 'otherRevision', 'rollback', 'task'], optional: ['unpin'],
        also: [{ on: 'infrastructureRoles', required: ['roleSettings'] }, { on: 'scheduleRoles', required: ['moveSchedules'] }],
        adds: 'the use of a revision, a setting or a scheduled task that names a role',
    },
    'ecs:RunTask': {
        on: 'familiesToRun', required: ['task'],
        adds: 'the one-off task',
    },
    'ecs:ListTasks': {
        on: 'cluster', required: ['serving', 'rollback'], optional: ['service', 'task'],
        adds: `${TASKS}. Also the wait for an earlier one-off task`,
    },
    'ecs:DescribeTasks': {
        on: 'tasks', required: ['serving', 'rollback', 'task'], optional: ['service'],
        adds: TASKS,
    },
    'ecs:ListServiceDeployments': {
        on: 'services', required: ['history', 'pause'], optional: ['service'],
        adds: "ECS's own rollback, blue/green stages and pauses, and the history of versions",
    },
    'ecs:DescribeServiceDeployments': {
        on: 'deployments', required: ['history', 'pause'], optional: ['service'],
        adds: 'blue/green stages and pauses, and the names of the alarms that fired',
    },
    'ecs:DescribeServiceRevisions': {
        on: 'serviceRevisions', required: ['history'], optional: ['service'],
        adds: 'image digests without reading tasks, and the history of versions',
    },
    'ecs:StopServiceDeployment': {
        on: 'deployments', required: ['rollback'],
        adds: "ECS's own rollback, which is faster and pins nothing",
    },
    'ecs:ContinueServiceDeployment': {
        on: 'deployments', required: ['continue'],
        adds: 'the answer to a pause',
    },
    'ecs:DescribeContainerInstances': {
        on: 'instances', optional: ['follow'],
        adds: 'target health for tasks in bridge or host mode',
    },
    'elasticloadbalancing:DescribeTargetHealth': {
        on: 'anything', optional: ['follow'],
        adds: "the moment when the new tasks have the traffic, and the load balancer's reason for a failed check",
    },
    'elasticloadbalancing:DescribeTargetGroups': {
        on: 'anything', optional: ['follow'],
        adds: 'the health check interval when a rollout is slow',
    },
    'elasticloadbalancing:DescribeTargetGroupAttributes': {
        on: 'anything', optional: ['follow'],
        adds: 'the deregistration delay when a rollout is slow',
    },
    'ecr:BatchGetImage': {
        on: 'repositories', optional: ['plan', 'service'],
        adds: 'a check that the image exists and fits the architecture, and where a tag points',
    },
    'logs:GetLogEvents': {
        on: 'logs', optional: ['follow', 'task'],
        adds: 'the log of a failing container and of the one-off task',
    },
    'events:ListRuleNamesByTarget': { on: 'anything', required: ['schedules'], adds: RULES },
    'events:ListTargetsByRule': { on: 'rules', required: ['schedules'], adds: RULES },
    'events:PutTargets': { on: 'rules', required: ['moveSchedules'], adds: "moving a rule's target" },
    'scheduler:ListSchedules': { on: 'anything', required: ['schedules'], adds: SCHEDULES },
    'scheduler:GetSchedule': { on: 'schedules', required: ['schedules'], adds: SCHEDULES },
    'scheduler:UpdateSchedule': { on: 'schedules', required: ['moveSchedules'], adds: 'moving a schedule' },
    'codedeploy:CreateDeployment': {
        on: 'groups', required: ['deploy', 'rollback'],
        adds: 'new deployments',
    },
    'codedeploy:RegisterApplicationRevision': {
        on: 'applications', required: ['deploy', 'rollback'],
        adds: 'the AppSpec of a new deployment',
    },
    'codedeploy:GetApplicationRevision': {
        on: 'applications', required: ['deploy', 'history'], optional: ['service'],
        adds: CODEDEPLOY_HISTORY,
    },
    'codedeploy:GetDeploymentConfig': {
        on: 'configs', required: ['deploy', 'rollback'], optional: ['service'],
        adds: 'the traffic-shift time of a custom configuration in the deadline',
    },
    'codedeploy:GetDeployment': {
        on: 'groups', required: ['follow', 'history'], optional: ['service'],
        adds: 'the state of a deployment, and the verdict',
    },
    'codedeploy:GetDeploymentGroup': {
        on: 'groups', required: ['follow', 'history'], optional: ['service'],
        adds: "a check for an active deployment, and the group's wait times in the deadline",
    },
    'codedeploy:GetDeploymentTarget': {
        on: 'anything', required: ['serving'], optional: ['service'],
        adds: 'lifecycle events and the share of traffic',
    },
    'codedeploy:ListDeployments': {
        on: 'groups', required: ['history'], optional: ['plan'],
        adds: CODEDEPLOY_HISTORY,
    },
    'codedeploy:BatchGetDeployments': {
        on: 'groups', required: ['history'], optional: ['plan'],
        adds: CODEDEPLOY_HISTORY,
    },
    'codedeploy:StopDeployment': {
        on: 'anything', required: ['rollback'],
        adds: 'rolling back a CodeDeploy deployment that is in progress',
    },
    'codedeploy:ContinueDeployment': {
        on: 'anything', required: ['continue'],
        adds: 'the answer to a pause',
    },
};

;// CONCATENATED MODULE: ./src/terminal/policy/resources.ts



/** The AWS CLI cuts each part of CodeDeploy's default names to this length. */
const NAME_PART = 46;
const PARTITIONS = [
    [/^cn-/, 'aws-cn'],
    [/^us-gov-/, 'aws-us-gov'],
    [/^[a-z]{2}-[a-z]+-\d+$/, 'aws'],
];
/** Each kind of resource, as narrowly as the request alone can name it. */
function scopesOf(request, uses) {
    const { services, schedules, region = '*' } = request;
    const given = [request.cluster, ...services].find((name) => name.startsWith('arn:'));
    const partition = given?.split(':')[1] ?? PARTITIONS.find(([form]) => form.test(region))?.[1] ?? '*';
    const account = (0,names/* accountOf */.XP)(given) ?? '*';
    const cluster = (0,names/* shortName */.EU)(request.cluster);
    const arn = (service, resource, where = `${region}:${account}`) => `arn:${partition}:${service}:${where}:${resource}`;
    // An ARN is kept as it was given, since that of a service from before 2021 may lack the cluster.
    const serviceArns = services.flatMap((name) => [
        ...(name.startsWith('arn:') ? [name] : []),
        arn('ecs', `service/${cluster}/${(0,names/* shortName */.EU)(name)}`),
    ]);
    const underServices = (kind) => [
        ...serviceArns,
        ...services.map((name) => arn('ecs', `${kind}/${cluster}/${(0,names/* shortName */.EU)(name)}/*`)),
    ];
    const inCluster = { ArnLike: { 'ecs:cluster': arn('ecs', `cluster/${cluster}`) } };
    const tasks = [arn('ecs', `task/${cluster}/*`)];
    const deployed = knownDefinitions(request);
    // A rollback returns to whatever ran before, of which the inputs say nothing.
    const known = uses.rollback || request.operation === 'rollback' ? { mayHaveTags: true } : deployed;
    const namesAllRoles = !deployed.roles.some((role) => role.startsWith(ROLE_PLACEHOLDER));
    const earlierRoles = uses.rollback && request.file && namesAllRoles ? [`${ROLE_PLACEHOLDER}ROLE_OF_AN_EARLIER_REVISION`] : [];
    const families = ({ families: names = ['*'] }) => names.map((family) => arn('ecs', `task-definition/${family}:*`));
    const roles = (names, passedTo) => ({
        Resource: names.flatMap((name) => name.startsWith('arn:')
            ? name
            : // A role's name does not show its path.
                (name.startsWith(ROLE_PLACEHOLDER) ? [name] : [name, `*/${name}`]).map((path) => arn('iam', `role/${path}`, `:${account}`))),
        Condition: { StringEquals: { 'iam:PassedToService': passedTo } },
    });
    const onCreation = (action) => ({ StringEquals: { 'ecs:CreateAction': action } });
    const codeDeploy = [...services, ...request.perService.keys()].map((name) => {
        const { application, group, config } = (0,model_request/* requestFor */.pU)(request, (0,names/* shortName */.EU)(name)).codeDeploy;
        const suffix = `${cluster.slice(0, NAME_PART)}-${namePart((0,names/* shortName */.EU)(name))}`;
        return { application: application ?? `AppECS-${suffix}`, group: group ?? `DgpECS-${suffix}`, config };
    });
    return {
        anything: { Resource: ['*'] },
        cluster: { Resource: ['*'], Condition: inCluster },
        services: { Resource: serviceArns },
        deployments: { Resource: underServices('service-deployment') },
        serviceRevisions: { Resource: underServices('service-revision') },
        tasks: { Resource: tasks },
        instances: { Resource: [arn('ecs', `container-instance/${cluster}/*`)] },
        rules: {
            Resource: schedules.flatMap((name) => (name.includes('/') ? [] : arn('events', `rule/${name}`))),
        },
        schedules: {
            Resource: schedules.map((name) => arn('scheduler', `schedule/${name.includes('/') ? name : `*/${name}`}`)),
        },
        scheduleRoles: roles([`${ROLE_PLACEHOLDER}SCHEDULE_ROLE`], ['events.amazonaws.com', 'scheduler.amazonaws.com']),
        families: { Resource: families(known) },
        familiesToRun: { Resource: families(deployed), Condition: inCluster },
        familyTags: {
            Resource: known.mayHaveTags ? families(known) : [],
            Condition: onCreation('RegisterTaskDefinition'),
        },
        taskTags: { Resource: tasks, Condition: onCreation('RunTask') },
        taskRoles: roles([...deployed.roles, ...earlierRoles], 'ecs-tasks.amazonaws.com'),
        infrastructureRoles: roles(infrastructureRoles(request), 'ecs.amazonaws.com'),
        repositories: {
            Resource: known.images?.map((image) => arn('ecr', `repository/${image.repositoryName}`, `${image.region}:${image.account}`)) ?? [arn('ecr', 'repository/*', '*:*')],
        },
        logs: {
            Resource: (known.logGroups ?? [{ name: '*', region: '*' }]).map((group) => arn('logs', `log-group:${group.name}:log-stream:*`, `${group.region ?? region}:${account}`)),
        },
        applications: {
            Resource: codeDeploy.map(({ application }) => arn('codedeploy', `application:${application}`)),
        },
        groups: {
            Resource: codeDeploy.map(({ application, group }) => arn('codedeploy', `deploymentgroup:${application}/${group}`)),
        },
        configs: {
            Resource: codeDeploy.map(({ config = '*' }) => arn('codedeploy', `deploymentconfig:${uses.rollback ? '*' : config}`)),
        },
    };
}
/** What follows a "*" may be cut from a long name, so it cannot be matched. */
function namePart(service) {
    const [start = '', ...rest] = service.split('*');
    return `${start.slice(0, NAME_PART)}${rest.length > 0 ? '*' : ''}`;
}

;// CONCATENATED MODULE: ./src/terminal/policy/policy.ts





const NEEDS = ['required', 'optional'];
/** Every call that a run of the request can make. A Sid says whether its statement is required, and whether it is CodeDeploy's. */
function policyFor(request) {
    const uses = usesOf(request);
    const scopes = scopesOf(request, uses);
    const needOf = (grant) => NEEDS.find((need) => grant[need]?.some((use) => uses[use]));
    const grants = Object.entries(PERMISSIONS).flatMap(([action, permission]) => [permission, permission.also ?? []].flat().map((grant) => ({
        action,
        on: grant.on,
        need: needOf(grant),
        prefix: action.startsWith('codedeploy:') ? 'CodeDeploy' : '',
    })));
    const ordered = ['', 'CodeDeploy'].flatMap((prefix) => NEEDS.flatMap((need) => grants
        .filter((grant) => grant.prefix === prefix && grant.need === need)
        .map((grant) => ({ ...grant, Sid: prefix + (0,words/* capitalized */.l2)(need) + (0,words/* capitalized */.l2)(grant.on) }))));
    const statements = [...(0,common_fields/* groupBy */.$z)(ordered, ({ Sid }) => Sid)].map(([Sid, same]) => {
        const { Resource, Condition } = scopes[same[0].on];
        const Action = same.map(({ action }) => action);
        return { Sid, Effect: 'Allow', Action, Resource: [...new Set(Resource)], Condition };
    });
    return { Version: '2012-10-17', Statement: statements.filter(({ Resource }) => Resource.length > 0) };
}

;// CONCATENATED MODULE: ./src/terminal/policy/print.ts







/** IAM's limits, in characters other than white space. */
const MANAGED_POLICY = 6144;
const INLINE_POLICIES = 10_240;
/** For --print-iam-policy. Returns false, and writes nothing, if the inputs are refused. */
async function printPolicy(raw, readFile, printer, write) {
    try {
        const policy = policyFor((await (0,parse/* parseInputs */.T)(raw, readFile, { allowUnfilled: true })).request);
        write(`${JSON.stringify(policy, undefined, 2)}\n`);
        const text = JSON.stringify(policy);
        const placeholders = [...new Set(text.match(new RegExp(`${ROLE_PLACEHOLDER}\\w+`, 'g')))];
        if (placeholders.length > 0) {
            printer.line(`The inputs do not name every role that is passed to ECS, so iam:PassRole has ${(0,words/* series */.Ul)(placeholders)}. ` +
                "Put each role's name in its place, or remove the line if there is no such role.");
        }
        const { length } = text;
        if (length > MANAGED_POLICY) {
            printer.line(`This policy has ${length} characters. IAM takes ${MANAGED_POLICY} in a managed policy and ${INLINE_POLICIES} inline. ` +
                'To shorten it, remove the statements that you do not need, or name the services with a "*".');
        }
        return true;
    }
    catch (error) {
        if (!(error instanceof errors/* Refusal */.P_))
            throw error;
        (0,report_text/* printReport */.Y)(printer, (0,report/* emptyReport */._O)('refused', error.problems));
        return false;
    }
}


/***/ })

};
