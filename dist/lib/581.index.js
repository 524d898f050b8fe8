export const id = 581;
export const ids = [581];
export const modules = {

/***/ 5581:
/***/ ((module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.a(module, async (__webpack_handle_async_dependencies__, __webpack_async_result__) => { try {
__webpack_require__.r(__webpack_exports__);
/* harmony import */ var _app_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(290);
/* harmony import */ var _aws_proxy_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(1373);
/* harmony import */ var _aws_sdk_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7563);
/* harmony import */ var _github_event_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5015);
/* harmony import */ var _model_report_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5235);
/* harmony import */ var _model_version_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(2621);
/* harmony import */ var _report_printer_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7158);
/* harmony import */ var _report_result_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5781);
/* harmony import */ var _report_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5655);
/* harmony import */ var _system_clock_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3347);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1650);
/* harmony import */ var _system_pages_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(3498);
/* harmony import */ var _system_process_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(7848);
/* harmony import */ var _terminal_flags_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(6559);
/* harmony import */ var _terminal_help_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(2397);
/* harmony import */ var _terminal_printer_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(6344);
















(0,_system_process_js__WEBPACK_IMPORTED_MODULE_12__/* .ignoreClosedPipes */ .MJ)();
const args = process.argv.slice(2);
const { raw, switches, profile, problems } = (0,_terminal_flags_js__WEBPACK_IMPORTED_MODULE_9__/* .parseFlags */ .b)(args);
const stdout = (0,_system_process_js__WEBPACK_IMPORTED_MODULE_12__/* .checkedOutput */ .RZ)(process.stdout);
const printer = (0,_terminal_printer_js__WEBPACK_IMPORTED_MODULE_11__/* .terminalPrinter */ .N)((text) => process.stderr.write(text), (0,_terminal_printer_js__WEBPACK_IMPORTED_MODULE_11__/* .screenOf */ .S)(process.stderr));
if (!switches.has('json'))
    printer.answers = (0,_terminal_printer_js__WEBPACK_IMPORTED_MODULE_11__/* .terminalPrinter */ .N)(stdout.write, (0,_terminal_printer_js__WEBPACK_IMPORTED_MODULE_11__/* .screenOf */ .S)(process.stdout));
async function finish(code) {
    const failure = await stdout.failure();
    if (failure)
        printer.error(`The output could not be written: ${failure.message}`);
    return (0,_system_process_js__WEBPACK_IMPORTED_MODULE_12__/* .exit */ .NS)(failure && code === 0 ? 1 : code);
}
const help = switches.has('help') || args.length === 0;
if (help || switches.has('version')) {
    stdout.write(`${help ? (0,_terminal_help_js__WEBPACK_IMPORTED_MODULE_10__/* .helpText */ .B)(raw.operation) : _model_version_js__WEBPACK_IMPORTED_MODULE_13__/* .VERSION */ .x}\n`);
    await finish(args.length === 0 ? 2 : 0);
}
let report = (0,_model_report_js__WEBPACK_IMPORTED_MODULE_3__/* .emptyReport */ ._O)('refused', problems);
if (problems.length > 0) {
    (0,_report_text_js__WEBPACK_IMPORTED_MODULE_6__/* .printReport */ .Y)((0,_report_printer_js__WEBPACK_IMPORTED_MODULE_4__/* .asText */ .e)(printer), report);
}
else if (switches.has('print-iam-policy')) {
    const { printPolicy } = await __webpack_require__.e(/* import() */ 125).then(__webpack_require__.bind(__webpack_require__, 4125));
    const printed = await printPolicy(raw, (0,_system_files_js__WEBPACK_IMPORTED_MODULE_8__/* .filesIn */ .n)(process.cwd()), (0,_report_printer_js__WEBPACK_IMPORTED_MODULE_4__/* .asText */ .e)(printer), stdout.write);
    await finish(printed ? 0 : 2);
}
else {
    report = await (0,_app_js__WEBPACK_IMPORTED_MODULE_0__/* .execute */ .g)(raw, {
        readFile: (0,_system_files_js__WEBPACK_IMPORTED_MODULE_8__/* .filesIn */ .n)(process.cwd()),
        readPage: (0,_system_pages_js__WEBPACK_IMPORTED_MODULE_14__/* .pagesThrough */ .Q)(_aws_proxy_js__WEBPACK_IMPORTED_MODULE_15__/* .proxyFor */ .i),
        transport: (region) => (0,_aws_sdk_js__WEBPACK_IMPORTED_MODULE_1__/* .sdkTransport */ .E)({ region, profile }),
        clock: _system_clock_js__WEBPACK_IMPORTED_MODULE_7__/* .systemClock */ .m,
        cancel: (0,_system_process_js__WEBPACK_IMPORTED_MODULE_12__/* .cancelSignal */ .Bj)(),
        // The command prints to the same log when it is a step of a workflow, but its flags are no form's fields.
        workflow: { isPublic: (0,_github_event_js__WEBPACK_IMPORTED_MODULE_2__/* .thisWorkflow */ .m)().isPublic },
        printer,
    });
}
if (switches.has('json'))
    stdout.write(`${(0,_report_result_js__WEBPACK_IMPORTED_MODULE_5__/* .resultJson */ .y)(report, 2)}\n`);
await finish((0,_model_report_js__WEBPACK_IMPORTED_MODULE_3__/* .isSuccess */ .oJ)(report.outcome) ? 0 : report.outcome === 'refused' ? 2 : 1);

__webpack_async_result__();
} catch(e) { __webpack_async_result__(e); } }, 1);

/***/ }),

/***/ 2621:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ VERSION)
/* harmony export */ });
// Made from package.json by "npm run generate". Do not edit.
const VERSION = '1.3.0';


/***/ }),

/***/ 6786:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ withFlags)
/* harmony export */ });
/* harmony import */ var shlex__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5637);
/* harmony import */ var _options_table_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3296);


/** Such as "wait-until: serving" or "release-id", with the words that stand around it. */
const QUOTED = /(?<=(\w+ |^|\W))"([a-z][\w-]*)(?:: ([^"]+))?"(?! is not )/g;
/** A container may well be called "service" or "image", so one word is an input only where advice points at it. */
const POINTS_AT_INPUT = /^(with|as|in|give|use|set|apply|and|if|but) $/i;
function isFlag(name) {
    const option = (0,_options_table_js__WEBPACK_IMPORTED_MODULE_1__/* .optionNamed */ .b7)(name);
    return option !== undefined && !(0,_options_table_js__WEBPACK_IMPORTED_MODULE_1__/* .namesIn */ .wX)('GitHub').includes(option);
}
/** Turns advice that is written with inputs into flags, so that no message needs two forms. */
function withFlags(text) {
    return text
        .replace(/^([a-z][\w-]*): /, (whole, name) => isFlag(name) && name !== 'operation' ? `--${whole}` : whole)
        .replace(QUOTED, (whole, before, name, value) => {
        if (!isFlag(name) || before === 'container ')
            return whole;
        if (value === undefined) {
            return name.includes('-') || POINTS_AT_INPUT.test(before) ? `--${name}` : whole;
        }
        return name === 'operation' ? `"ecs-rollout ${value}"` : `--${name} ${(0,shlex__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(value)}`;
    });
}


/***/ }),

/***/ 6559:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ SWITCHES),
/* harmony export */   b: () => (/* binding */ parseFlags)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _common_booleans_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8856);
/* harmony import */ var _model_request_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6968);
/* harmony import */ var _common_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3596);
/* harmony import */ var _options_table_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3296);





const SWITCHES = {
    json: 'Print the result as JSON on stdout, and all else on stderr.',
    'print-iam-policy': 'Print an IAM policy for this command line on stdout, and call nothing.',
    help: 'Show this text.',
    version: 'Show the version.',
};
const isBoolean = (name) => _options_table_js__WEBPACK_IMPORTED_MODULE_3__/* .OPTIONS */ .lw[name].kind.label === 'boolean';
const isOperation = (word) => _model_request_js__WEBPACK_IMPORTED_MODULE_1__/* .OPERATIONS */ .xb.some((name) => name === word);
function parseFlags(args) {
    const { tokens } = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.parseArgs)({
        args,
        strict: false,
        tokens: true,
        options: { help: { type: 'boolean', short: 'h' } },
    });
    const flags = { raw: {}, switches: new Set(), problems: [] };
    let taken;
    let lastOption;
    tokens.forEach((token, index) => {
        if (token === taken || token.kind === 'option-terminator')
            return;
        if (token.kind === 'positional') {
            if (token.value === 'help')
                flags.switches.add('help');
            else if (isOperation(token.value) && !flags.raw.operation)
                flags.raw.operation = token.value;
            else
                flags.problems.push(strayWord(token.value, token.index, lastOption));
            return;
        }
        lastOption = (0,_options_table_js__WEBPACK_IMPORTED_MODULE_3__/* .optionNamed */ .b7)(token.name);
        if (Object.hasOwn(SWITCHES, token.name)) {
            flags.switches.add(token.name);
            return;
        }
        const next = tokens[index + 1];
        const word = token.value === undefined && next?.kind === 'positional' ? next.value : undefined;
        const isSwitch = lastOption ? isBoolean(lastOption) : token.name.startsWith('no-');
        const following = isSwitch && (word === 'help' || isOperation(word)) ? undefined : word;
        const value = token.value ?? following;
        if (following !== undefined)
            taken = next;
        const profile = token.name === 'profile' && value;
        if (profile)
            flags.profile = profile;
        const problem = profile
            ? undefined
            : assign(flags.raw, token.name === 'region' ? 'aws-region' : token.name, value);
        if (problem)
            flags.problems.push(`${(0,_common_words_js__WEBPACK_IMPORTED_MODULE_2__/* .cut */ .Jj)(token.rawName, 60)}: ${problem}`);
    });
    return flags;
}
/** The word is not quoted back: it may be the second half of a variable's value. */
function strayWord(word, index, after) {
    const place = `Argument ${index + 1}`;
    if (isOperation(word))
        return `${place} is a second operation. Keep one.`;
    if (word === 'restart' || word === 'redeploy') {
        return `${place}, ${word}, is not an operation. Type "deploy --image running" to restart the same builds, or "deploy" to pull each tag again.`;
    }
    const likely = (0,_common_words_js__WEBPACK_IMPORTED_MODULE_2__/* .closeMatch */ .AB)(word, _model_request_js__WEBPACK_IMPORTED_MODULE_1__/* .OPERATIONS */ .xb);
    if (likely || !after || isBoolean(after)) {
        return `${place} is not an operation: ${(0,_common_words_js__WEBPACK_IMPORTED_MODULE_2__/* .series */ .Ul)(_model_request_js__WEBPACK_IMPORTED_MODULE_1__/* .OPERATIONS */ .xb, 'or')}.${likely ? ` Did you mean ${likely}?` : ''} See --help.`;
    }
    const { label } = _options_table_js__WEBPACK_IMPORTED_MODULE_3__/* .OPTIONS */ .lw[after].kind;
    const fix = ['list', 'image'].includes(label)
        ? 'To give several values, separate them with commas.'
        : ['command', 'pairs', 'structure', 'map'].includes(label)
            ? 'If it is part of that value, quote the whole value.'
            : 'Remove it.';
    return `${place} is left over after the value of --${after}. ${fix}`;
}
function unknownFlag(flag) {
    const negated = flag.startsWith('no-');
    const word = negated ? flag.slice(3) : flag;
    const booleans = _options_table_js__WEBPACK_IMPORTED_MODULE_3__/* .OPTION_NAMES */ .TM.filter(isBoolean);
    const known = negated ? booleans : [..._options_table_js__WEBPACK_IMPORTED_MODULE_3__/* .OPTION_NAMES */ .TM, ...Object.keys(SWITCHES), 'profile', 'region'];
    // People shorten "wait-for-service-stability" to "wait", and "force-new-deployment" to "force".
    const likely = (0,_common_words_js__WEBPACK_IMPORTED_MODULE_2__/* .closeMatch */ .AB)(word, known) ?? booleans.find((name) => name.startsWith(`${word}-`));
    const operation = negated || flag === 'wait' ? undefined : (0,_common_words_js__WEBPACK_IMPORTED_MODULE_2__/* .closeMatch */ .AB)(flag, _model_request_js__WEBPACK_IMPORTED_MODULE_1__/* .OPERATIONS */ .xb);
    if (operation)
        return `there is no such flag. An operation has no dashes: ecs-rollout ${operation} …`;
    return `there is no such flag.${likely ? ` Did you mean --${negated ? 'no-' : ''}${likely}?` : ''} See --help.`;
}
function assign(raw, flag, given) {
    const negated = flag.startsWith('no-') && given === undefined ? (0,_options_table_js__WEBPACK_IMPORTED_MODULE_3__/* .optionNamed */ .b7)(flag.slice(3)) : undefined;
    const name = negated && isBoolean(negated) ? negated : (0,_options_table_js__WEBPACK_IMPORTED_MODULE_3__/* .optionNamed */ .b7)(flag);
    if (!name)
        return flag === 'profile' ? 'this needs a value.' : unknownFlag(flag);
    const value = given ?? (isBoolean(name) ? String(name !== negated) : undefined);
    if (value === undefined)
        return `this needs a value. Write --${name}=VALUE if the value starts with "-".`;
    const switchedOff = isBoolean(name) && (0,_common_booleans_js__WEBPACK_IMPORTED_MODULE_4__/* .parseBoolean */ .y)(value) === false;
    if ((0,_options_table_js__WEBPACK_IMPORTED_MODULE_3__/* .namesIn */ .wX)('GitHub').includes(name) && value && !switchedOff) {
        return 'this works only in the GitHub Action. Remove it.';
    }
    const earlier = raw[name];
    if (earlier !== undefined && !_options_table_js__WEBPACK_IMPORTED_MODULE_3__/* .OPTIONS */ .lw[name].kind.repeats)
        return 'this is given twice. Keep one.';
    raw[name] = earlier === undefined ? value : `${earlier}\n${value}`;
    return undefined;
}


/***/ }),

/***/ 2397:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ helpText)
/* harmony export */ });
/* harmony import */ var _common_fields_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1840);
/* harmony import */ var _model_request_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6968);
/* harmony import */ var _options_operations_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2690);
/* harmony import */ var _options_table_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3296);
/* harmony import */ var _report_wrap_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8748);
/* harmony import */ var _advice_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6786);
/* harmony import */ var _flags_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6559);







const WIDTH = 80;
function entry(flag, about) {
    return [`  ${flag}`, ...(0,_report_wrap_js__WEBPACK_IMPORTED_MODULE_5__/* .wrap */ .L)(`      ${(0,_advice_js__WEBPACK_IMPORTED_MODULE_3__/* .withFlags */ .W)(about)}`, WIDTH, 6)];
}
function optionEntry([name, { kind, about, default: fallback }]) {
    const value = kind.label === 'boolean' ? '[true|false]' : `<${kind.label}>`;
    return entry(`--${name} ${value}`, fallback ? `${about} Default: ${fallback}.` : about);
}
const ABOUT = {
    deploy: [
        'Start a new deployment and wait for it. The default',
        '--cluster prod --service web --image-tag v2',
    ],
    status: [
        'Show what runs, whether it is failing, and the last ten versions',
        'status --cluster prod --service web',
    ],
    wait: ['Follow the newest deployment, whoever started it', 'wait --cluster prod --service web'],
    continue: ['Answer the pause that a deployment is at, then wait', 'continue --cluster prod --service web'],
    rollback: ['Undo the last release. Safe to run twice', 'rollback --cluster prod --service web,worker'],
    'run-task': [
        'Run a one-off task, and update no service',
        'run-task --cluster prod --service web --run-task-command migrate',
    ],
};
/** For the operations that start from a deployment, and not from a task definition. */
const FOR_EXISTING = {
    service: 'Names or ARNs of the services. A name may hold *.',
    'image-tag': 'The tag to return to. Each service goes back to the last version that served it.',
    revision: 'The revision to return to: previous, a number, family:number or an ARN. Default: the version before the last release.',
};
const EXIT_STATUS = 'Exit status: 0 success, 1 failure, 2 refused (nothing was written).';
function overview() {
    return [
        'Deploy to Amazon ECS, wait for the deployment, and roll it back.',
        '',
        'Usage: ecs-rollout [OPERATION] [flags]',
        '',
        ...Object.entries(ABOUT).flatMap(([name, [about, example]]) => [
            `  ${name.padEnd(10)}${about}`,
            `    ecs-rollout ${example}`,
        ]),
        '',
        'Common flags: --region, --profile, --dry-run, --json, --version',
        'Every flag of an operation: ecs-rollout help OPERATION',
        EXIT_STATUS,
    ];
}
function details(operation) {
    const { GitHub, ...groups } = _options_table_js__WEBPACK_IMPORTED_MODULE_2__/* .GROUPS */ .fd;
    const existing = operation !== 'deploy' && operation !== 'run-task';
    const usable = ([name]) => name !== 'operation' && _options_operations_js__WEBPACK_IMPORTED_MODULE_1__/* .INPUTS_OF */ .MJ[operation].includes(name);
    return [
        `${ABOUT[operation][0]}.`,
        '',
        `Example: ecs-rollout ${ABOUT[operation][1]}`,
        ...Object.entries(groups).flatMap(([title, options]) => {
            const entries = Object.entries(options)
                .filter(usable)
                .flatMap(([name, option]) => optionEntry([name, { ...option, about: (existing && (0,_common_fields_js__WEBPACK_IMPORTED_MODULE_6__/* .own */ .ZV)(FOR_EXISTING, name)) || option.about }]));
            return entries.length > 0 ? ['', title, ...entries] : [];
        }),
        '',
        'Command line only',
        ...entry('--profile <name>', 'The AWS profile, as in the AWS CLI.'),
        ...entry('--region <region>', 'The same as --aws-region.'),
        ...Object.entries(_flags_js__WEBPACK_IMPORTED_MODULE_4__/* .SWITCHES */ .X).flatMap(([name, about]) => entry(`--${name}`, about)),
        '',
        'A flag that takes a list or pairs can be repeated, and --no-FLAG sets a boolean to false.',
        `Only in the GitHub Action: ${Object.keys(GitHub)
            .map((name) => `--${name}`)
            .join(', ')}.`,
        EXIT_STATUS,
    ];
}
function helpText(named) {
    const operation = _model_request_js__WEBPACK_IMPORTED_MODULE_0__/* .OPERATIONS */ .xb.find((name) => name === named);
    return (operation ? details(operation) : overview()).flatMap((line) => (0,_report_wrap_js__WEBPACK_IMPORTED_MODULE_5__/* .wrap */ .L)(line, WIDTH, 2)).join('\n');
}


/***/ }),

/***/ 6344:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ terminalPrinter),
/* harmony export */   S: () => (/* binding */ screenOf)
/* harmony export */ });
/* harmony import */ var _common_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3596);
/* harmony import */ var _report_next_steps_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5587);
/* harmony import */ var _report_wrap_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8748);
/* harmony import */ var _advice_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6786);




/** Node's styleText needs 20.12, and the command runs from 20.3. */
const COLOURS = { good: 32, bad: 31, warning: 33, strong: 1, quiet: 2 };
/** Wrapping would break it for whoever copies it. */
const COMMAND = /\b(aws [\w-]+ [\w-]+|ecs-rollout( [\w-]+)?) --/;
function screenOf(stream) {
    return stream.isTTY && stream.columns > 0 && process.env.TERM !== 'dumb' ? stream : undefined;
}
/** Without a screen, as in a pipe, it prints plain lines. */
function terminalPrinter(write, screen) {
    let live = [];
    const paint = (text, tone) => tone && text && screen?.hasColors() ? `\x1b[${COLOURS[tone]}m${text}\x1b[0m` : text;
    /** Erases the live lines, prints the lasting ones, and draws the live lines below them. */
    function draw(lasting, below = live) {
        const erase = live.length > 0 ? `\r\x1b[${live.length}A\x1b[J` : '';
        live = below;
        write(erase + [...lasting, ...live].map((text) => `${text}\n`).join(''));
    }
    function line(text, { tone, hang } = {}) {
        const lines = screen && hang !== undefined && !COMMAND.test(text) ? (0,_report_wrap_js__WEBPACK_IMPORTED_MODULE_3__/* .wrap */ .L)(text, screen.columns, hang) : [text];
        draw(lines.map((part) => paint(part, tone)));
    }
    /** A line that wrapped or scrolled away could not be erased. */
    function showLive({ columns, rows }, lines) {
        const room = Math.max(Math.floor(rows / 2), 1);
        const shown = lines.length > room ? [...lines.slice(0, room - 1), `… and ${lines.length - room + 1} more`] : lines;
        draw([], shown.map((text) => paint((0,_common_words_js__WEBPACK_IMPORTED_MODULE_0__/* .cut */ .Jj)(text, columns - 1), 'quiet')));
    }
    return {
        invocation: _report_next_steps_js__WEBPACK_IMPORTED_MODULE_1__/* .asCommand */ .AU,
        advice: _advice_js__WEBPACK_IMPORTED_MODULE_2__/* .withFlags */ .W,
        width: screen?.columns,
        live: screen && ((lines) => showLive(screen, lines)),
        line,
        group(title, lines) {
            line(title, { tone: 'strong', hang: 2 });
            for (const text of lines) {
                const sign = /^ +([+~-]) /.exec(text)?.[1];
                line(`  ${text}`, { tone: sign === '+' ? 'good' : sign === '-' ? 'bad' : undefined, hang: 6 });
            }
        },
        warning: (text) => line(`Warning: ${text}`, { tone: 'warning', hang: 2 }),
        error: (text) => line(`Error: ${text}`, { tone: 'bad', hang: 2 }),
        annotate: () => undefined,
    };
}


/***/ })

};
