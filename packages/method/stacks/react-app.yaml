summary: A single-page React application, built with Vite
type: web-app
stack:
  language: TypeScript
  framework: React
  testing: Vitest
  additional: [Vite, Testing Library]
codeDir: ./src
rules:
  - Test what a user sees and does, and find elements by role and label.
  - Derive values while rendering; use an effect only to talk to something outside React.
  - Give every view that loads data a loading, an empty and an error state.
