summary: A command-line tool on Node.js
type: cli
stack:
  language: TypeScript
  testing: node:test
  additional: [Node.js]
codeDir: ./src
rules:
  - Write results to stdout and everything else to stderr, and exit with a code other than 0 on failure.
  - Keep parsing and printing apart from the logic, so that tests can call it directly.
  - Never prompt when there is no terminal.
