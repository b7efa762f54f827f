summary: A command-line tool in Rust
type: cli
stack:
  language: Rust
  framework: clap
  testing: cargo test
codeDir: ./src
rules:
  - Keep the logic in the library crate, and main.rs to arguments and exit codes.
  - Return errors with context; unwrap and expect are for tests and broken invariants.
  - Leave no warning from cargo clippy.
