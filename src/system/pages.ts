import type { ReadPage } from '../model/ports.js';
import type { ProxyFor } from './http.js';

/** Most runs verify nothing, so the client loads with the first request. */
export function pagesThrough(proxyFor: ProxyFor): ReadPage {
  return async (url, options) => (await import('./http.js')).get(url, options, proxyFor);
}
