export const id = 808;
export const ids = [808];
export const modules = {

/***/ 6584:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $F: () => (/* binding */ withKnownCommit),
/* harmony export */   $f: () => (/* binding */ githubClient),
/* harmony export */   c2: () => (/* binding */ statusOf)
/* harmony export */ });
/* harmony import */ var _actions_github__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8972);

/** Every request ends with the signal that `deadline` gives it. A hook, since paginate drops a call's own signal. */
function githubClient(token, deadline) {
    const octokit = (0,_actions_github__WEBPACK_IMPORTED_MODULE_0__/* .getOctokit */ .Q)(token);
    octokit.hook.before('request', (options) => {
        options.request = { ...options.request, signal: deadline() };
    });
    return octokit;
}
function statusOf(error) {
    return error.status;
}
/** An image may have been built from another repository. This one then lacks its commit, and `fallback` is used. */
async function withKnownCommit(sha, fallback, use) {
    try {
        return await use(sha);
    }
    catch (error) {
        if (statusOf(error) !== 422 || !fallback || fallback === sha)
            throw error;
        return use(fallback);
    }
}


/***/ }),

/***/ 9808:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   openDeployment: () => (/* binding */ openDeployment)
/* harmony export */ });
/* harmony import */ var _actions_github__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8972);
/* harmony import */ var _common_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3596);
/* harmony import */ var _report_headline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4512);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6584);
/* harmony import */ var _event_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5015);
/* harmony import */ var _origin_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4893);
/* harmony import */ var _runner_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1742);







/** GitHub has no cancelled state. A rollout that nobody saw finish stays in progress. */
const STATES = {
    planned: 'inactive',
    reported: 'inactive',
    registered: 'success',
    unchanged: 'success',
    succeeded: 'success',
    started: 'in_progress',
    paused: 'in_progress',
    superseded: 'inactive',
    'rolled-back': 'failure',
    cancelled: 'error',
    'timed-out': 'failure',
    refused: 'error',
    failed: 'failure',
};
const TIMEOUT_MS = 10_000;
const LONGEST_DESCRIPTION = 140;
/** Records the rollout as in progress, and returns the way to record its end. Never rejects. */
async function openDeployment(inputs, plan) {
    const warnOf = (error) => {
        const status = (0,_client_js__WEBPACK_IMPORTED_MODULE_3__/* .statusOf */ .c2)(error);
        const fix = status === 403 || status === 404 ? ' (the job needs "permissions: deployments: write")' : '';
        (0,_runner_js__WEBPACK_IMPORTED_MODULE_6__/* .warn */ .R8)(`The GitHub Deployment could not be recorded${fix}`, error);
    };
    const { commit, runUrl } = (0,_origin_js__WEBPACK_IMPORTED_MODULE_5__/* .origin */ .T)(plan);
    if (!commit) {
        _runner_js__WEBPACK_IMPORTED_MODULE_6__/* .runnerPrinter */ .TF.line('Note: No GitHub Deployment is recorded, since no image tag says which commit this step puts live.');
        return () => Promise.resolve();
    }
    try {
        const { repos } = (0,_client_js__WEBPACK_IMPORTED_MODULE_3__/* .githubClient */ .$f)(inputs['github-token'], () => AbortSignal.timeout(TIMEOUT_MS)).rest;
        const create = async (sha) => repos.createDeployment({
            ..._actions_github__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._.repo,
            // A deployment takes only a whole commit id.
            ref: sha.length < 40 ? (await repos.getCommit({ ..._actions_github__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._.repo, ref: sha })).data.sha : sha,
            environment: inputs['github-environment'],
            description: (0,_common_words_js__WEBPACK_IMPORTED_MODULE_1__/* .cut */ .Jj)(`Amazon ECS: ${plan.services.map(({ name }) => name).join(', ') || inputs.cluster}`, LONGEST_DESCRIPTION),
            // By default GitHub would merge the default branch into the ref, and refuse while this very job is running.
            auto_merge: false,
            required_contexts: [],
        });
        const { data } = await (0,_client_js__WEBPACK_IMPORTED_MODULE_3__/* .withKnownCommit */ .$F)(commit.sha, plan.deploysHead ? (0,_event_js__WEBPACK_IMPORTED_MODULE_4__/* .workflowCommit */ .v)() : undefined, create);
        if (!('id' in data))
            throw new Error(data.message);
        const record = (state, description) => repos
            .createDeploymentStatus({
            ..._actions_github__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._.repo,
            deployment_id: data.id,
            state,
            description: (0,_common_words_js__WEBPACK_IMPORTED_MODULE_1__/* .cut */ .Jj)(description, LONGEST_DESCRIPTION),
            log_url: runUrl,
            environment_url: inputs['environment-url'],
        })
            .then(() => undefined, warnOf);
        await record('in_progress', 'Rolling out');
        return (report) => record(STATES[report.outcome], (0,_report_headline_js__WEBPACK_IMPORTED_MODULE_2__/* .headline */ .P)(report));
    }
    catch (error) {
        warnOf(error);
        return () => Promise.resolve();
    }
}


/***/ })

};
