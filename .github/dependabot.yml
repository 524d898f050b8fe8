version: 2
updates:
  - package-ecosystem: npm
    directory: /
    schedule:
      interval: monthly
    groups:
      aws-sdk:
        patterns: ['@aws-sdk/*', '@smithy/*']
      the-rest:
        patterns: ['*']
    ignore:
      # TypeScript 7 breaks ncc, ts-jest and typescript-eslint. fast-check 5 crashes on Node 20.
      - dependency-name: typescript
        update-types: [version-update:semver-major]
      - dependency-name: fast-check
        update-types: [version-update:semver-major]
      # The types are those of the oldest Node that the command runs on.
      - dependency-name: '@types/node'
        update-types: [version-update:semver-major]
  - package-ecosystem: github-actions
    directory: /
    schedule:
      interval: monthly
