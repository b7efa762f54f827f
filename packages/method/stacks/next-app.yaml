summary: A Next.js web application in TypeScript
type: web-app
stack:
  language: TypeScript
  framework: Next.js
  database: PostgreSQL
  testing: Vitest
  additional: [React, Tailwind CSS]
codeDir: ./src
rules:
  - Use server components unless a component needs state, effects or the browser.
  - Validate the input of every server action and route handler, and check authorisation there, not only in the page.
  - Keep secrets out of variables that start with NEXT_PUBLIC_.
