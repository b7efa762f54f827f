# This file makes the folder a workspace of its own, with its own lockfile.
allowBuilds:
  "@anthropic-ai/claude-code": true
  "@opencode/cli": true
  "@github/keytar": false
  node-pty: false
