summary: An HTTP service in Go, on the standard library
type: api
stack:
  language: Go
  framework: net/http
  database: PostgreSQL
  testing: go test
codeDir: ./internal
rules:
  - Pass a context to everything that waits, and wrap errors with what was being attempted.
  - Test handlers with httptest, in tables.
  - Keep main to wiring, and keep no state in package variables.
