export const id = 318;
export const ids = [318];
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

/***/ 7318:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   commentOnPullRequest: () => (/* binding */ commentOnPullRequest)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _actions_github__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8972);
/* harmony import */ var _common_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3117);
/* harmony import */ var _model_release_id_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4068);
/* harmony import */ var _options_conflicts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4649);
/* harmony import */ var _report_comment_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4231);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6584);
/* harmony import */ var _event_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5015);
/* harmony import */ var _origin_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4893);
/* harmony import */ var _runner_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(1742);










const TIMEOUT_MS = 20_000;
/** Never rejects: a comment says nothing about the rollout. */
async function commentOnPullRequest(report, texts) {
    try {
        const deadline = AbortSignal.timeout(TIMEOUT_MS);
        const octokit = (0,_client_js__WEBPACK_IMPORTED_MODULE_6__/* .githubClient */ .$f)(texts.get('github-token')?.trim() ?? '', () => deadline);
        const number = await pullRequestOf(octokit, report);
        if (!number) {
            _runner_js__WEBPACK_IMPORTED_MODULE_9__/* .runnerPrinter */ .TF.line('Note: No comment is made, since this run belongs to no pull request.');
            return;
        }
        const marker = markerFor(report, texts);
        const body = `${marker}\n${(0,_report_comment_js__WEBPACK_IMPORTED_MODULE_5__/* .renderComment */ .w)(report, (0,_origin_js__WEBPACK_IMPORTED_MODULE_8__/* .origin */ .T)(report.plan))}`;
        const { issues } = octokit.rest;
        const on = { ..._actions_github__WEBPACK_IMPORTED_MODULE_1__/* .context */ ._.repo, issue_number: number };
        const comments = await octokit.paginate(issues.listComments, { ...on, per_page: 100 });
        const marked = comments.filter((comment) => comment.body?.startsWith(marker));
        // Anyone can paste the marker, and could then edit what a reviewer takes for the plan.
        const login = marked.length > 0 ? await ownLogin(octokit) : undefined;
        const own = marked.findLast(({ user }) => (login ? user?.login === login : user?.type === 'Bot'));
        await (own
            ? issues.updateComment({ ..._actions_github__WEBPACK_IMPORTED_MODULE_1__/* .context */ ._.repo, comment_id: own.id, body })
            : issues.createComment({ ...on, body }));
    }
    catch (error) {
        const status = (0,_client_js__WEBPACK_IMPORTED_MODULE_6__/* .statusOf */ .c2)(error);
        const fix = status === 403 || status === 404
            ? ' (the job needs "permissions: pull-requests: write", which a fork or Dependabot never gets)'
            : '';
        (0,_runner_js__WEBPACK_IMPORTED_MODULE_9__/* .warn */ .R8)(`The pull request comment could not be written${fix}`, error);
    }
}
/** After a merge, the deployed commit leads back to its pull request. */
async function pullRequestOf(octokit, { plan }) {
    const { pull_request: pullRequest, issue } = _actions_github__WEBPACK_IMPORTED_MODULE_1__/* .context */ ._.payload;
    const known = pullRequest ?? (issue?.pull_request ? issue : undefined);
    if (known)
        return known.number;
    const own = (0,_event_js__WEBPACK_IMPORTED_MODULE_7__/* .workflowCommit */ .v)() ?? _actions_github__WEBPACK_IMPORTED_MODULE_1__/* .context */ ._.sha;
    // A rollback is news for the pull request that it undoes, and not for the one that it restores.
    const deployed = plan?.operation === 'rollback' ? undefined : (0,_origin_js__WEBPACK_IMPORTED_MODULE_8__/* .origin */ .T)(plan).commit?.sha;
    const { data } = await (0,_client_js__WEBPACK_IMPORTED_MODULE_6__/* .withKnownCommit */ .$F)(deployed ?? own, own, (sha) => octokit.rest.repos.listPullRequestsAssociatedWithCommit({ ..._actions_github__WEBPACK_IMPORTED_MODULE_1__/* .context */ ._.repo, commit_sha: sha }));
    return data[0]?.number;
}
/** Undefined for the workflow's token or an app's, which may not ask, and which write as a bot. */
function ownLogin(octokit) {
    return octokit.rest.users.getAuthenticated().then(({ data }) => data.login, () => undefined);
}
function markerFor({ region }, texts) {
    const text = (name) => texts.get(name)?.trim() ?? '';
    const release = (0,_model_release_id_js__WEBPACK_IMPORTED_MODULE_3__/* .parseReleaseId */ .y_)(text('release-id'));
    const named = text('service')
        .split(/[\s,]+/)
        .filter(Boolean);
    const services = [...new Set(release?.deployments.keys() ?? named.map(_common_names_js__WEBPACK_IMPORTED_MODULE_2__/* .shortName */ .EU))].sort();
    const subject = [
        region ?? (text('aws-region') || process.env.AWS_REGION),
        release?.cluster ?? named.map(_options_conflicts_js__WEBPACK_IMPORTED_MODULE_4__/* .clusterOfArn */ .$G).find(Boolean) ?? text('cluster'),
        // It changes nothing, so it must not replace a plan.
        text('operation').toLowerCase() === 'status',
        services.length > 0 ? services : [text('task-definition'), (0,_common_names_js__WEBPACK_IMPORTED_MODULE_2__/* .familyOf */ .Ap)(text('revision'))],
    ];
    return `<!-- ecs-rollout ${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(JSON.stringify(subject)).digest('hex').slice(0, 16)} -->`;
}


/***/ })

};
