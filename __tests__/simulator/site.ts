/** What stands behind "verify-url". `answer` gets the URL and returns a page, or nothing for silence. */
export class Site {
  requests = [];
  answer = () => ({ status: 200, body: 'ok' });

  constructor(readonly sim) {}

  readPage = (url) => {
    this.sim.advance();
    this.requests.push(this.sim.now);
    const page = this.answer(url);
    return page ? Promise.resolve(page) : new Promise(() => undefined);
  };
}
