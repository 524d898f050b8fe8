export const id = 349;
export const ids = [349];
export const modules = {

/***/ 4893:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  T: () => (/* binding */ origin)
});

// EXTERNAL MODULE: ./src/common/names.ts
var names = __webpack_require__(3117);
;// CONCATENATED MODULE: ./src/report/commit.ts

/**
 * The commit that a run puts live: the one in the tags of its images. Where no tag has one it is the workflow's own,
 * `head`, but never for a rollback, which runs on the very commit that it removes.
 */
function deployedCommit(plan, head) {
    if (!plan)
        return undefined;
    const deployed = plan.services.filter(({ action }) => action !== 'stay');
    const targets = plan.services.length > 0 ? deployed.map(({ target }) => target) : plan.targets;
    // What the inputs name says more than a proxy beside it, whose tag may have a commit too.
    const named = targets.flatMap(({ images }) => [...(images?.values() ?? [])]);
    const all = targets.flatMap(({ definition }) => (definition ? withTags(definition) : []));
    const byTag = named.filter((image) => (0,names/* parseImage */.zZ)(image).tag);
    const commits = (byTag.length > 0 ? byTag : all).flatMap((image) => (0,names/* commitOf */.D3)(image) ?? []);
    if (commits.length === 0)
        return plan.deploysHead ? head : undefined;
    if (plan.deploysHead && commits.some((commit) => head?.startsWith(commit)))
        return head;
    return new Set(commits).size === 1 ? commits[0] : undefined;
}
function withTags({ containerDefinitions = [] }) {
    return containerDefinitions.map(({ image = '', dockerLabels }) => dockerLabels?.[names/* PINNED_FROM */.IL] ?? image);
}

// EXTERNAL MODULE: ./src/github/event.ts
var github_event = __webpack_require__(5015);
;// CONCATENATED MODULE: ./src/github/origin.ts


/** The commit that the step deploys, where that is known, and the run that it belongs to. */
function origin(plan) {
    const { GITHUB_SERVER_URL = 'https://github.com', GITHUB_REPOSITORY, GITHUB_RUN_ID } = process.env;
    if (!GITHUB_REPOSITORY)
        return {};
    const repository = `${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}`;
    const sha = deployedCommit(plan, (0,github_event/* workflowCommit */.v)());
    return {
        commit: sha ? { sha, url: `${repository}/commit/${sha}` } : undefined,
        repositoryUrl: repository,
        runUrl: GITHUB_RUN_ID && `${repository}/actions/runs/${GITHUB_RUN_ID}`,
    };
}


/***/ }),

/***/ 1742:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  mk: () => (/* binding */ publish),
  Ko: () => (/* binding */ readInputs),
  TF: () => (/* binding */ runnerPrinter),
  R8: () => (/* binding */ warn)
});

// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 14 modules
var core = __webpack_require__(6421);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: ./src/common/booleans.ts
var booleans = __webpack_require__(8856);
// EXTERNAL MODULE: ./src/common/words.ts
var words = __webpack_require__(3596);
// EXTERNAL MODULE: ./src/options/read-inputs.ts
var read_inputs = __webpack_require__(6272);
// EXTERNAL MODULE: ./src/report/next-steps.ts
var next_steps = __webpack_require__(5587);
// EXTERNAL MODULE: ./src/model/report.ts
var report = __webpack_require__(5235);
// EXTERNAL MODULE: ./src/report/comment.ts
var comment = __webpack_require__(4231);
// EXTERNAL MODULE: ./src/report/result.ts
var result = __webpack_require__(5781);
;// CONCATENATED MODULE: ./src/report/outputs.ts




/** Every output, once. With several services, those that hold one value describe the first. */
const OUTPUTS = {
    outcome: {
        about: `The worst of the services' outcomes: ${report/* OUTCOMES */.im.join(', ')}. Those before superseded are successes.`,
        of: ({ outcome }) => outcome,
    },
    'task-definition-arn': {
        about: 'The revision that this run deployed or registered.',
        of: ({ taskDefinitionArn }) => taskDefinitionArn,
    },
    'previous-task-definition-arn': {
        about: 'The revision that the service had before.',
        of: ({ services }) => services[0]?.previousTaskDefinitionArn,
    },
    'deployment-id': {
        about: 'The id of the deployment that this run followed.',
        of: ({ services }) => services[0]?.deploymentId,
    },
    'release-id': {
        about: 'Names the deployments that this run started or followed, for the "release-id" input of a later step or job. Never empty.',
        of: next_steps/* releaseIdOf */.MQ,
    },
    image: {
        about: 'What the first service\'s application runs when the step ends, by digest where that is known. Several images are container=URI pairs. The "image" input takes it.',
        of: ({ services }) => services[0]?.image,
    },
    changed: {
        about: 'Whether the task definition or a service setting differs from what ran before.',
        of: ({ changed }) => String(changed),
    },
    plan: { about: 'The plan as Markdown.', of: ({ plan }) => plan && (0,comment/* planMarkdown */.X)(plan) },
    'plan-id': {
        about: 'Equal for two runs that would make the same changes to the same starting state. The "expect-plan" input takes it.',
        of: ({ plan }) => plan?.id,
    },
    result: { about: 'The whole report as JSON.', of: result/* resultOutput */.z },
    'run-task-arn': {
        about: "The one-off task's ARN, in a JSON list.",
        of: ({ task }) => task?.taskArn && JSON.stringify([task.taskArn]),
    },
    'codedeploy-deployment-id': {
        about: 'The id of the CodeDeploy deployment.',
        of: ({ services }) => services.find((service) => service.codeDeployDeploymentId)?.codeDeployDeploymentId,
    },
};

// EXTERNAL MODULE: ./src/report/printer.ts
var printer = __webpack_require__(7158);
// EXTERNAL MODULE: ./src/report/summary.ts + 1 modules
var summary = __webpack_require__(2360);
// EXTERNAL MODULE: ./src/github/origin.ts + 1 modules
var origin = __webpack_require__(4893);
;// CONCATENATED MODULE: ./src/github/runner.ts










const LONGEST_ANNOTATION = 4000;
function readInputs() {
    // The runner passes on inputs that action.yml lacks, such as "dry_run", with no more than a warning.
    const names = Object.keys(process.env).flatMap((key) => /^INPUT_(.+)/.exec(key)?.[1]?.toLowerCase() ?? []);
    // Untrimmed, since the last pair's value may end in spaces.
    return Object.fromEntries(names.map((name) => [name, core/* getInput */.V4(name, { trimWhitespace: false })]));
}
const runnerPrinter = {
    invocation: next_steps/* asInputs */.Co,
    advice: (text) => text,
    line: (text) => core/* info */.pq(text),
    warning: core/* warning */.$e,
    error: core/* error */.z3,
    annotate: (title, lines) => core/* error */.z3((0,words/* cut */.Jj)(lines.join('\n'), LONGEST_ANNOTATION), { title }),
    group(title, lines) {
        core/* startGroup */.Oh(title);
        lines.forEach((line) => core/* info */.pq(line));
        core/* endGroup */.N4();
    },
};
function warn(what, error) {
    (0,printer/* asText */.e)(runnerPrinter).warning(`${what}: ${error instanceof Error ? error.message : String(error)}`);
}
/** A problem here is only a warning. It says nothing about the rollout. */
async function publish(report, texts) {
    try {
        for (const [name, output] of Object.entries(OUTPUTS))
            core/* setOutput */.uH(name, output.of(report) ?? '');
    }
    catch (error) {
        warn('The outputs could not be set', error);
    }
    const file = process.env.GITHUB_STEP_SUMMARY;
    if (!file || (0,booleans/* parseBoolean */.y)(texts.get('job-summary') ?? '') === false)
        return;
    try {
        await (0,promises_.appendFile)(file, (0,summary/* renderSummary */.Br)(report, (0,origin/* origin */.T)(report.plan)));
    }
    catch (error) {
        warn('The job summary could not be written', error);
    }
}


/***/ }),

/***/ 1730:
/***/ ((module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.a(module, async (__webpack_handle_async_dependencies__, __webpack_async_result__) => { try {
__webpack_require__.r(__webpack_exports__);
/* harmony import */ var _app_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(290);
/* harmony import */ var _aws_proxy_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(1373);
/* harmony import */ var _aws_sdk_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7563);
/* harmony import */ var _common_booleans_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(8856);
/* harmony import */ var _github_event_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5015);
/* harmony import */ var _github_runner_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1742);
/* harmony import */ var _model_report_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5235);
/* harmony import */ var _options_read_inputs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6272);
/* harmony import */ var _system_clock_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3347);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1650);
/* harmony import */ var _system_pages_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(3498);
/* harmony import */ var _system_process_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(7848);












/** What is left of the runner's 7.5 s once a rollback has had its turn. */
const GITHUB_AFTER_CANCEL_MS = 6800;
(0,_system_process_js__WEBPACK_IMPORTED_MODULE_8__/* .ignoreClosedPipes */ .MJ)();
const cancel = (0,_system_process_js__WEBPACK_IMPORTED_MODULE_8__/* .cancelSignal */ .Bj)();
const outOfTime = new Promise((resolve) => {
    cancel.addEventListener('abort', () => setTimeout(resolve, GITHUB_AFTER_CANCEL_MS));
});
const raw = (0,_github_runner_js__WEBPACK_IMPORTED_MODULE_3__/* .readInputs */ .Ko)();
let deployment;
const report = await (0,_app_js__WEBPACK_IMPORTED_MODULE_0__/* .execute */ .g)(raw, {
    readFile: (0,_system_files_js__WEBPACK_IMPORTED_MODULE_7__/* .filesIn */ .n)(process.env.GITHUB_WORKSPACE ?? process.cwd()),
    readPage: (0,_system_pages_js__WEBPACK_IMPORTED_MODULE_9__/* .pagesThrough */ .Q)(_aws_proxy_js__WEBPACK_IMPORTED_MODULE_10__/* .proxyFor */ .i),
    transport: (region) => (0,_aws_sdk_js__WEBPACK_IMPORTED_MODULE_1__/* .sdkTransport */ .E)({ region }),
    clock: _system_clock_js__WEBPACK_IMPORTED_MODULE_6__/* .systemClock */ .m,
    cancel,
    printer: _github_runner_js__WEBPACK_IMPORTED_MODULE_3__/* .runnerPrinter */ .TF,
    workflow: (0,_github_event_js__WEBPACK_IMPORTED_MODULE_2__/* .thisWorkflow */ .m)(),
    onProgress(progress, inputs) {
        if (progress.type !== 'writing' || !inputs['github-environment'])
            return;
        deployment = Promise.all(/* import() */[__webpack_require__.e(972), __webpack_require__.e(808)]).then(__webpack_require__.bind(__webpack_require__, 9808)).then(({ openDeployment }) => openDeployment(inputs, progress.plan));
    },
});
const texts = (0,_options_read_inputs_js__WEBPACK_IMPORTED_MODULE_5__/* .bySpelling */ .Cx)(raw, []);
await (0,_github_runner_js__WEBPACK_IMPORTED_MODULE_3__/* .publish */ .mk)(report, texts);
const recorded = deployment
    ?.then((close) => close(report))
    .catch((error) => (0,_github_runner_js__WEBPACK_IMPORTED_MODULE_3__/* .warn */ .R8)('The GitHub Deployment could not be recorded', error));
const commented = (0,_common_booleans_js__WEBPACK_IMPORTED_MODULE_11__/* .parseBoolean */ .y)(texts.get('pull-request-comment') ?? '') &&
    Promise.all(/* import() */[__webpack_require__.e(972), __webpack_require__.e(318)]).then(__webpack_require__.bind(__webpack_require__, 7318)).then(({ commentOnPullRequest }) => commentOnPullRequest(report, texts));
await Promise.race([Promise.all([recorded, commented]), outOfTime]);
await (0,_system_process_js__WEBPACK_IMPORTED_MODULE_8__/* .exit */ .NS)((0,_model_report_js__WEBPACK_IMPORTED_MODULE_4__/* .isSuccess */ .oJ)(report.outcome) ? 0 : 1);

__webpack_async_result__();
} catch(e) { __webpack_async_result__(e); } }, 1);

/***/ }),

/***/ 4231:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ planMarkdown),
/* harmony export */   w: () => (/* binding */ renderComment)
/* harmony export */ });
/* harmony import */ var _common_fields_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(1840);
/* harmony import */ var _model_report_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5235);
/* harmony import */ var _model_schedules_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(4483);
/* harmony import */ var _causes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(304);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4031);
/* harmony import */ var _failures_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7999);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1307);
/* harmony import */ var _schedules_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9956);
/* harmony import */ var _summary_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2360);
/* harmony import */ var _tables_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6677);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(5594);











/** A comment holds 65,536 characters. These leave room for the headline, the table and the fences. */
const ROOM = { plan: 40_000, notes: 8000 };
const LONGEST_LINE = 600;
/** GitHub finds mentions and references everywhere but in code, so all that came from outside goes in a block. */
function block(lines, room, language) {
    let left = room;
    const kept = lines.filter((line) => (left -= Math.min(line.length, LONGEST_LINE) + 1) >= 0);
    const more = lines.length - kept.length;
    return (0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .preformatted */ .EC)(more > 0 ? [...kept, `… and ${more} more lines in the step's log`] : kept, LONGEST_LINE, language);
}
function planBody(plan) {
    const lines = (0,_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .planLines */ .HN)(plan, { masked: false, diff: true });
    return `${block(lines, ROOM.plan, 'diff')}\n\nPlan id: \`${plan.id}\``;
}
function planMarkdown(plan) {
    return `**${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .markdown */ .wD)((0,_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .planTitle */ .KS)(plan))}**\n\n${planBody(plan)}`;
}
/** The headline has the cause where there is only one. */
function causeLines(report) {
    const { task } = report;
    const groups = [...(0,_common_fields_js__WEBPACK_IMPORTED_MODULE_9__/* .groupBy */ .$z)((0,_failures_js__WEBPACK_IMPORTED_MODULE_3__/* .culprits */ .RI)(report), ({ cause }) => cause.code).values()];
    return [
        ...(task?.cause ? [task.cause.what] : []),
        ...groups.map((alike) => {
            const why = groups.length > 1 && (0,_causes_js__WEBPACK_IMPORTED_MODULE_1__/* .causeInWords */ .s)(alike[0].cause);
            return why ? `${(0,_wording_js__WEBPACK_IMPORTED_MODULE_8__/* .nameAll */ .B_)(alike)}: ${why}.` : alike[0].cause.what;
        }),
    ];
}
/**
 * The runner masks nothing in a comment, and anyone may read it. So it leaves out what a container, a URL or AWS
 * said of a failure, and the account id, which many workflows mask.
 */
function renderComment(report, { runUrl, repositoryUrl }) {
    const { outcome, plan, problems, notes, verified = [] } = report;
    const remarks = [
        ...problems.map((problem) => `Error: ${problem}`),
        ...causeLines(report),
        ...(0,_schedules_js__WEBPACK_IMPORTED_MODULE_5__/* .failedSchedules */ .su)(report).map((schedule) => `${(0,_model_schedules_js__WEBPACK_IMPORTED_MODULE_10__/* .describeSchedule */ .Bg)(schedule)} could not be moved.`),
        ...notes.flatMap(({ level, text }) => (level === 'warning' ? `Warning: ${text}` : [])),
    ];
    const blocks = [
        (0,_summary_js__WEBPACK_IMPORTED_MODULE_6__/* .heading */ .R_)('###', report),
        remarks.length > 0 && block(remarks, ROOM.notes),
        (0,_tables_js__WEBPACK_IMPORTED_MODULE_7__/* .serviceTable */ .oV)(report, repositoryUrl),
        (0,_model_report_js__WEBPACK_IMPORTED_MODULE_0__/* .isSuccess */ .oJ)(outcome) && verified.length > 0 && '✅ `verify-url` passed.',
        plan && ((0,_wording_js__WEBPACK_IMPORTED_MODULE_8__/* .hasRun */ .gb)(report) ? (0,_summary_js__WEBPACK_IMPORTED_MODULE_6__/* .details */ .zH)((0,_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .planTitle */ .KS)(plan), planBody(plan)) : planMarkdown(plan)),
    ];
    const text = blocks
        .filter(Boolean)
        .join('\n\n')
        .replace(/, account \d{12}/, '')
        .replace(/(?<=arn:[\w-]+:[\w-]+:[\w-]*:)\d{12}|\d{12}(?=\.dkr[.-])/g, 'ACCOUNT');
    return runUrl ? `${text}\n\n${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .link */ .nf)('The workflow run', runUrl)} has the details.` : text;
}


/***/ }),

/***/ 2360:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  zH: () => (/* binding */ details),
  R_: () => (/* binding */ heading),
  Br: () => (/* binding */ renderSummary)
});

// EXTERNAL MODULE: ./src/common/names.ts
var names = __webpack_require__(3117);
// EXTERNAL MODULE: ./src/common/words.ts
var words = __webpack_require__(3596);
// EXTERNAL MODULE: ./src/model/report.ts
var model_report = __webpack_require__(5235);
// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(4031);
// EXTERNAL MODULE: ./src/report/failures.ts
var failures = __webpack_require__(7999);
// EXTERNAL MODULE: ./src/report/headline.ts
var headline = __webpack_require__(4512);
// EXTERNAL MODULE: ./src/report/next-steps.ts
var next_steps = __webpack_require__(5587);
// EXTERNAL MODULE: ./src/report/plan.ts
var report_plan = __webpack_require__(1307);
// EXTERNAL MODULE: ./src/report/printer.ts
var printer = __webpack_require__(7158);
// EXTERNAL MODULE: ./src/report/schedules.ts
var report_schedules = __webpack_require__(9956);
// EXTERNAL MODULE: ./src/report/status.ts
var report_status = __webpack_require__(6934);
// EXTERNAL MODULE: ./src/report/tables.ts
var tables = __webpack_require__(6677);
// EXTERNAL MODULE: ./src/report/wording.ts
var wording = __webpack_require__(5594);
;// CONCATENATED MODULE: ./src/report/timeline.ts



const MOST_SECTIONS = 6;
const LEAST_SECONDS = 60;
const HOUR = 3_600_000;
/** A Mermaid chart of where the time went. The slowest service stands for those that did the same. */
function timelineChart(report) {
    const { timeline, seconds } = report;
    if (seconds < LEAST_SECONDS)
        return undefined;
    const slowest = (0,wording/* groupAlike */.Mr)(report).slice(0, MOST_SECTIONS).map(wording/* slowestOf */.xM);
    const sections = [
        { name: 'Release', spans: timeline },
        ...slowest.map(({ service, timeline: spans }) => ({ name: service, spans })),
    ]
        .map(({ name, spans }) => ({
        name,
        bars: spans.filter(({ startMs, endMs }) => endMs - startMs >= 500).map(bar),
    }))
        .filter(({ bars }) => bars.length > 0);
    if (sections.length === 0)
        return undefined;
    return [
        '```mermaid',
        'gantt',
        // Written as local times of one day, so that the axis reads from zero in every time zone.
        '  dateFormat YYYY-MM-DD HH:mm:ss',
        `  axisFormat ${seconds * 1000 >= HOUR ? '%H:%M' : '%M:%S'}`,
        '  todayMarker off',
        ...sections.flatMap(({ name, bars }) => [`  section ${(0,report_escape/* mermaidLabel */._b)(name)}`, ...bars]),
        '```',
    ].join('\n');
}
function bar({ label, rollback, startMs, endMs }) {
    const at = (milliseconds) => new Date(Date.UTC(2000, 0) + Math.round(milliseconds / 1000) * 1000)
        .toISOString()
        .slice(0, 19)
        .replace('T', ' ');
    // The time leads, because a line that began with a word such as "click" would be a Mermaid statement.
    return `  ${(0,words/* duration */.p0)(endMs - startMs)} ${(0,report_escape/* mermaidLabel */._b)(label)} :${rollback ? 'crit, done, ' : ''}${at(startMs)}, ${at(endMs)}`;
}

;// CONCATENATED MODULE: ./src/report/summary.ts














/** The runner drops a summary over 1 MiB whole. The margin is for masking, which can lengthen it. */
const MOST_BYTES = 900 * 1024;
const MOST_FOLDED_LINES = 500;
const LONGEST_ID = 20_000;
/** The job summary. What matters most comes first, so that what does not fit is what matters least. */
function renderSummary(report, origin) {
    const { outcome, services, problems, notes, verified = [] } = report;
    const schedules = (0,report_schedules/* scheduleLines */.$G)(report);
    const [firstFailure, ...otherFailures] = (0,failures/* failureViews */.zv)(report).map(failureBlock);
    const [firstStatus, ...otherStatuses] = (0,report_status/* statuses */.bM)(report).map((pair) => statusBlock(...pair, (0,printer/* isLarge */.s)(services), origin));
    const blocks = [
        heading('##', report),
        byline(report, origin),
        list(problems.map(report_escape/* prose */.CS)),
        firstFailure,
        firstStatus,
        ...(0,next_steps/* nextSteps */.Zn)(report, next_steps/* asInputs */.Co).map(([label, text]) => `**${(0,report_escape/* markdown */.wD)(label)}:**\n\n${(0,report_escape/* preformatted */.EC)([text], LONGEST_ID)}`),
        (0,tables/* serviceTable */.oV)(report, origin.repositoryUrl),
        list([
            ...((0,model_report/* isSuccess */.oJ)(outcome) ? verified.map((url) => `✅ Verified: ${(0,report_escape/* prose */.CS)(url)}`) : []),
            ...((0,wording/* hasRun */.gb)(report) ? (0,wording/* groupAlike */.Mr)(report) : []).flatMap((alike) => {
                const remark = (0,wording/* remarkOn */.yY)(alike[0]);
                return remark ? `**${(0,report_escape/* markdown */.wD)((0,wording/* nameAll */.B_)(alike))}:** ${(0,report_escape/* markdown */.wD)(remark)}` : [];
            }),
        ]),
        ...otherFailures,
        ...otherStatuses,
        schedules.length > 0 ? '### Scheduled tasks' : undefined,
        list(schedules.map(report_escape/* prose */.CS)),
        ...notes.map(({ level, text }) => `${level === 'warning' ? '⚠️' : 'ℹ️'} ${(0,report_escape/* prose */.CS)(text)}`),
        timelineChart(report),
        ...(report.slowPhases ?? []).map(report_escape/* prose */.CS),
        ...folds(report),
    ];
    return fit(blocks.filter((block) => Boolean(block)));
}
function folds(report) {
    const { outcome, plan, services, task } = report;
    const ran = (0,wording/* hasRun */.gb)(report);
    return [
        plan &&
            folded((0,report_plan/* planTitle */.KS)(plan), [...(0,report_plan/* planLines */.HN)(plan, { diff: true }), `Plan id: ${plan.id}`], {
                open: !ran,
                language: 'diff',
            }),
        folded('Revisions and image digests', ran || outcome === 'reported' ? services.flatMap(digestLines) : []),
        task && !task.cause?.evidence.length ? folded('Last lines of the one-off task', task.log) : undefined,
        ...(0,failures/* culprits */.RI)(report)
            .slice(0, words/* MOST_NAMES */.nJ)
            .map(({ service, events }) => folded(`Events of ${service}`, events)),
    ];
}
function heading(level, report) {
    const unwell = report.services.some(({ status }) => status?.cause ?? status?.failedTasks);
    return `${level} ${unwell ? '⚠️' : tables/* ICONS */.Ze[report.outcome]} ${(0,report_escape/* markdown */.wD)((0,headline/* headline */.P)(report))}`;
}
function fit(blocks) {
    let room = MOST_BYTES;
    const kept = blocks.filter((block) => {
        const size = Buffer.byteLength(block) + 2;
        if (size > room)
            return false;
        room -= size;
        return true;
    });
    if (kept.length < blocks.length) {
        kept.push("Some detail is left out to fit GitHub's limit. The step's log has all of it.");
    }
    return `${kept.join('\n\n')}\n`;
}
function byline({ cluster, region, seconds }, { commit, runUrl }) {
    return [
        cluster && `Cluster **${(0,report_escape/* markdown */.wD)(cluster)}**${region ? ` in ${(0,report_escape/* markdown */.wD)(region)}` : ''}`,
        commit && `commit ${(0,report_escape/* link */.nf)(commit.sha.slice(0, 7), commit.url)}`,
        runUrl && (0,report_escape/* link */.nf)('workflow run', runUrl),
        seconds > 0 && (0,words/* duration */.p0)(seconds * 1000),
    ]
        .filter(Boolean)
        .join(' · ');
}
function list(items) {
    return items.map((item) => `- ${item}`).join('\n');
}
function answerList(answers) {
    return list(answers.map(([label, text]) => `**${label}:** ${(0,report_escape/* prose */.CS)(text)}`));
}
function evidenceBlocks({ evidence, missing }) {
    return [
        ...evidence.flatMap((item) => [
            `**Evidence:** ${(0,report_escape/* prose */.CS)((0,failures/* evidenceLine */.OF)(item))}${item.logUrl ? ` · ${(0,report_escape/* link */.nf)('full log', item.logUrl)}` : ''}`,
            ...(item.log?.length ? [(0,report_escape/* preformatted */.EC)(item.log)] : []),
        ]),
        ...missing.map((text) => `**Not read:** ${(0,report_escape/* prose */.CS)(text)}`),
    ];
}
function failureBlock(failure) {
    return [`### ${(0,report_escape/* prose */.CS)(failure.title)}`, answerList(failure.answers), ...evidenceBlocks(failure)].join('\n\n');
}
function statusBlock(service, status, large, origin) {
    const body = [
        answerList((0,report_status/* statusFacts */.O7)(service, status)),
        ...(status.cause ? evidenceBlocks(status.cause) : []),
        (0,tables/* versionTable */.tm)(status.versions, origin.repositoryUrl),
    ].join('\n\n');
    return large && (0,report_status/* isWell */.f5)(service)
        ? details(`${service.service}: ${(0,report_status/* healthOf */.Wr)(service)}`, body)
        : `### ${(0,report_escape/* link */.nf)(service.service, service.consoleUrl)}: ${(0,report_status/* healthOf */.Wr)(service)}\n\n${body}`;
}
/** Whole, so that they can be pasted into "image". */
function digestLines(service) {
    const own = {
        name: `${(0,wording/* resultOf */.Bg)(service).toLowerCase()}, ${(0,wording/* revisions */.ZW)(service).join(' -> ')}`,
        images: service.images,
    };
    const versions = service.status?.versions.map(({ taskDefinitionArn, deployedAt, images }) => ({
        name: `${(0,names/* shortName */.EU)(taskDefinitionArn)}, deployed ${deployedAt.slice(0, 16).replace('T', ' ')} UTC`,
        images,
    }));
    return (versions ?? [own]).flatMap(({ name, images }) => [
        `${service.service}: ${name}`,
        ...images.map(({ container, image, digest }) => `  ${container}=${(0,names/* atDigest */.CU)(image, digest)}`),
    ]);
}
function details(title, body, open = false) {
    return `<details${open ? ' open' : ''}><summary>${(0,report_escape/* markdown */.wD)(title)}</summary>\n\n${body}\n\n</details>`;
}
function folded(title, lines, { open = false, language = '', length = 600 } = {}) {
    if (lines.length === 0)
        return undefined;
    const more = lines.length - MOST_FOLDED_LINES;
    const shown = more > 0 ? [...lines.slice(0, MOST_FOLDED_LINES), `… and ${more} more lines`] : lines;
    return details(title, (0,report_escape/* preformatted */.EC)(shown, length, language), open);
}


/***/ }),

/***/ 6677:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ze: () => (/* binding */ ICONS),
/* harmony export */   oV: () => (/* binding */ serviceTable),
/* harmony export */   tm: () => (/* binding */ versionTable)
/* harmony export */ });
/* harmony import */ var _common_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3117);
/* harmony import */ var _common_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3596);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4031);
/* harmony import */ var _images_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6498);
/* harmony import */ var _status_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6934);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5594);






/** The Markdown tables of the summary and the comment. */
const MOST_ROWS = 20;
const ICONS = {
    planned: '📝',
    reported: '🔎',
    registered: '✅',
    unchanged: '✅',
    succeeded: '✅',
    started: '🚀',
    paused: '⏸️',
    superseded: '⏭️',
    'rolled-back': '↩️',
    cancelled: '🛑',
    'timed-out': '⏱️',
    refused: '⛔',
    failed: '❌',
};
function markdownTable(header, rows) {
    if (rows.length === 0)
        return '';
    const inUse = (cells) => cells.filter((_, column) => rows.some((row) => row[column]));
    return [header, header.map(() => '---'), ...rows]
        .map((cells) => `| ${inUse(cells).join(' | ')} |`)
        .join('\n');
}
/** One row for the services that did the same. A run that did nothing has no table. */
function serviceTable(report, repositoryUrl) {
    const { task } = report;
    if (!(0,_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .hasRun */ .gb)(report))
        return '';
    const groups = (0,_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .groupAlike */ .Mr)(report);
    const rest = groups.slice(MOST_ROWS).flat().length;
    const rows = [
        ...(task ? [taskRow(task)] : []),
        ...groups.slice(0, MOST_ROWS).map((alike) => serviceRow(alike, repositoryUrl)),
        ...(rest > 0 ? [[`and ${rest} more`, '', '', '', '', '']] : []),
    ];
    return markdownTable(['Service', 'Result', 'Image', 'Revision', 'New tasks', 'Time'], rows);
}
function serviceRow(alike, repositoryUrl) {
    const [first] = alike;
    const touched = !(0,_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .isUntouched */ .O2)(first);
    const range = (0,_images_js__WEBPACK_IMPORTED_MODULE_3__/* .commitRange */ .R0)(first);
    const compare = repositoryUrl && range ? ` · ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .link */ .nf)('compare', `${repositoryUrl}/compare/${range}`)}` : '';
    return [
        (0,_common_words_js__WEBPACK_IMPORTED_MODULE_1__/* .someOf */ .yU)(alike.map(({ service, consoleUrl }) => (0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .link */ .nf)(service, consoleUrl))),
        `${touched ? `${ICONS[first.outcome]} ` : ''}${(0,_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .resultOf */ .Bg)(first)}`,
        touched ? (0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .markdown */ .wD)((0,_images_js__WEBPACK_IMPORTED_MODULE_3__/* .imageText */ .f1)(first, ' → ')) + compare : '',
        alike.length <= _common_words_js__WEBPACK_IMPORTED_MODULE_1__/* .MOST_NAMES */ .nJ
            ? alike.map((service) => (0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .markdown */ .wD)((0,_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .revisions */ .ZW)(service).join(' → '))).join('<br>')
            : '',
        (0,_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .taskCount */ .nc)(alike) ?? '',
        (0,_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .timeTaken */ .HG)(alike) ?? '',
    ];
}
function taskRow({ outcome, consoleUrl = '', logUrl, seconds }) {
    const result = `${ICONS[outcome]} ${_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .OUTCOME_WORDS */ .nx[outcome]}${logUrl ? ` · ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .link */ .nf)('log', logUrl)}` : ''}`;
    return [(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .link */ .nf)('One-off task', consoleUrl), result, '', '', '', (0,_common_words_js__WEBPACK_IMPORTED_MODULE_1__/* .duration */ .p0)(seconds * 1000)];
}
function versionTable(versions, repositoryUrl) {
    const rows = versions.map((version) => {
        const [revision = '', state = '', ...others] = (0,_status_js__WEBPACK_IMPORTED_MODULE_4__/* .versionCells */ .SY)(version).map(_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .markdown */ .wD);
        const commit = version.application.map(({ image }) => (0,_common_names_js__WEBPACK_IMPORTED_MODULE_0__/* .commitOf */ .D3)(image)).find(Boolean);
        const commitCell = commit
            ? (0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .link */ .nf)(commit.slice(0, 7), repositoryUrl ? `${repositoryUrl}/commit/${commit}` : '')
            : '';
        const named = version.state === 'live' ? [`**${revision}**`, `🟢 **${state}**`] : [revision, state];
        return [...named, ...others, commitCell];
    });
    return markdownTable([..._status_js__WEBPACK_IMPORTED_MODULE_4__/* .VERSION_COLUMNS */ .Jz, 'Commit'], rows);
}


/***/ })

};
