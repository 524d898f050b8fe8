export const rounded = (value, digits = 2) => Number(value.toFixed(digits));
export const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** One way there and back, on the fake clock. */
export const LATENCY_MS = 50;

/** Arguments that make a Node process print its peak memory as it exits, and the way to read that. */
export const REPORT_MEMORY = [
  '--import',
  'data:text/javascript,process.on("exit",()=>console.error("peak",process.resourceUsage().maxRSS))',
];
export const peakMiB = (stderr) => rounded(Number(/peak (\d+)/.exec(stderr)[1]) / 1024, 0);
