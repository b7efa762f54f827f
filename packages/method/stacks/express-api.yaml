summary: An Express REST API in TypeScript
type: api
stack:
  language: TypeScript
  framework: Express
  database: PostgreSQL
  testing: Vitest
  additional: [Supertest, Zod]
codeDir: ./src
rules:
  - Build the app in one module and listen in another, so that tests need no port.
  - Validate a request at the route, and answer every error through one error handler.
  - Pass values to SQL as parameters, never by building strings.
