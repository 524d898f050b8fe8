export const id = 708;
export const ids = [708];
export const modules = {

/***/ 6708:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  get: () => (/* binding */ get)
});

// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(7067);
// EXTERNAL MODULE: external "node:https"
var external_node_https_ = __webpack_require__(4708);
;// CONCATENATED MODULE: ./src/model/version.ts
// Made from package.json by "npm run generate". Do not edit.
const VERSION = '1.1.0';

;// CONCATENATED MODULE: ./src/system/http.ts



const HEADERS = {
    'user-agent': `ecs-rollout/${VERSION}`,
    accept: '*/*',
    'accept-encoding': 'identity',
    'cache-control': 'no-cache',
};
/** Follows no redirect, since a sign-in page would answer 200. Node sends the URL's credentials as Basic. */
async function get(url, { signal, maxBytes }, proxyFor) {
    try {
        const agent = await agentFor(url, proxyFor, signal);
        const response = await new Promise((resolve, reject) => {
            const send = url.protocol === 'https:' ? external_node_https_.get : external_node_http_.get;
            send(url, { agent, signal, headers: HEADERS }, resolve).on('error', reject);
        });
        const chunks = [];
        let size = 0;
        for await (const chunk of response) {
            chunks.push(chunk);
            size += chunk.length;
            if (size > maxBytes)
                break;
        }
        const body = Buffer.concat(chunks).toString('utf8', 0, maxBytes);
        return { status: response.statusCode ?? 0, body, partial: size > maxBytes };
    }
    catch (error) {
        const { message, code } = error;
        // Where a name has several addresses and all fail, Node gives a code and no message.
        return { error: message || (code ?? 'the request failed') };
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
