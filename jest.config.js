const typescript = {
  extensionsToTreatAsEsm: ['.ts'],
  transform: { '\\.ts$': ['ts-jest', { useESM: true }] },
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
};

export default {
  testTimeout: 120_000,
  maxWorkers: '100%',
  projects: [
    {
      ...typescript,
      displayName: 'node-only',
      testMatch: ['<rootDir>/__tests__/**/*.test.ts'],
      testPathIgnorePatterns: ['/__tests__/outside/'],
    },
    { ...typescript, displayName: 'outside', testMatch: ['<rootDir>/__tests__/outside/*.test.ts'] },
  ],
};
