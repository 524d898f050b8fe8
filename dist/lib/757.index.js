export const id = 757;
export const ids = [757];
export const modules = {

/***/ 2621:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ VERSION)
/* harmony export */ });
// Made from package.json by "npm run generate". Do not edit.
const VERSION = '1.3.0';


/***/ }),

/***/ 3757:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   get: () => (/* binding */ get)
/* harmony export */ });
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7067);
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_http__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_https__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4708);
/* harmony import */ var node_https__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_https__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1792);
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_querystring__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _model_version_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2621);





const HEADERS = {
    'user-agent': `ecs-rollout/${_model_version_js__WEBPACK_IMPORTED_MODULE_4__/* .VERSION */ .x}`,
    accept: '*/*',
    'accept-encoding': 'gzip, deflate, br',
    'cache-control': 'no-cache',
};
/** Node is stricter than curl and browsers, and a page that they show must not fail a release. */
const LENIENT = { insecureHTTPParser: true, maxHeaderSize: 300 * 1024 };
/** Follows no redirect, since a sign-in page would answer 200. */
async function get(url, { signal, maxBytes }, proxyFor) {
    try {
        const agent = await agentFor(url, proxyFor, signal);
        // Node would throw on a "%" in the credentials that starts no escape.
        const auth = url.username || url.password ? (0,node_querystring__WEBPACK_IMPORTED_MODULE_2__.unescape)(`${url.username}:${url.password}`) : undefined;
        const address = url.origin + url.pathname + url.search;
        const response = await new Promise((resolve, reject) => {
            const send = url.protocol === 'https:' ? node_https__WEBPACK_IMPORTED_MODULE_1__.get : node_http__WEBPACK_IMPORTED_MODULE_0__.get;
            send(address, { ...LENIENT, agent, signal, headers: HEADERS, auth }, resolve).on('error', reject);
        });
        const status = response.statusCode ?? 0;
        let bytes = await readUpTo(response, maxBytes);
        let partial = bytes.length > maxBytes;
        for (const encoding of response.headers['content-encoding']?.split(',').reverse() ?? []) {
            const decoder = decoderFor(encoding.trim().toLowerCase(), bytes);
            if (decoder)
                bytes = await readUpTo(decoder.end(bytes), maxBytes);
            partial ||= bytes.length > maxBytes;
        }
        return { status, body: bytes.toString('utf8', 0, maxBytes), partial };
    }
    catch (error) {
        const { message, code } = error;
        // Where a name has several addresses and all fail, Node gives a code and no message.
        return { error: message || (code ?? 'the request failed') };
    }
}
/** Stops at the first chunk past `maxBytes`. */
async function readUpTo(stream, maxBytes) {
    const chunks = [];
    let size = 0;
    for await (const chunk of stream) {
        chunks.push(chunk);
        size += chunk.length;
        if (size > maxBytes)
            break;
    }
    return Buffer.concat(chunks);
}
/** Each takes a body that is empty or was cut short. */
function decoderFor(encoding, [first = 0]) {
    const options = { finishFlush: (node_zlib__WEBPACK_IMPORTED_MODULE_3___default().constants).Z_SYNC_FLUSH };
    switch (encoding) {
        case 'gzip':
        case 'x-gzip':
            return node_zlib__WEBPACK_IMPORTED_MODULE_3___default().createGunzip(options);
        case 'deflate':
            // Servers send it with zlib's header, which starts with the method 8, and without.
            return first % 16 === 8 ? node_zlib__WEBPACK_IMPORTED_MODULE_3___default().createInflate(options) : node_zlib__WEBPACK_IMPORTED_MODULE_3___default().createInflateRaw(options);
        case 'br':
            return node_zlib__WEBPACK_IMPORTED_MODULE_3___default().createBrotliDecompress({ finishFlush: (node_zlib__WEBPACK_IMPORTED_MODULE_3___default().constants).BROTLI_OPERATION_FLUSH });
        case 'zstd':
            // Node has it from 22.15 on.
            return node_zlib__WEBPACK_IMPORTED_MODULE_3___default().createZstdDecompress?.();
        default:
            return undefined;
    }
}
/** A new connection each time, so that a load balancer that routes by connection may pick another task. */
async function agentFor(url, proxyFor, signal) {
    const { protocol, hostname, port } = url;
    const proxy = proxyFor({ protocol, hostname, port: Number(port) || undefined });
    if (!proxy)
        return false;
    const { HttpsProxyAgent } = await __webpack_require__.e(/* import() */ 659).then(__webpack_require__.bind(__webpack_require__, 7659));
    return new HttpsProxyAgent(proxy, { signal });
}


/***/ })

};
