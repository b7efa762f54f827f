import type { Preset } from "./preset.js";

export const redis: Preset = {
  title: "Redis",
  programs: ["redis-server", "valkey-server"],
  folders: ["/usr/bin", "/opt/homebrew/bin", "/usr/local/bin", "/opt/homebrew/opt/redis*/bin"],
  install: { linux: "sudo apt-get install redis-server", alpine: "apk add redis", darwin: "brew install redis" },
  start: `exec "$0" --bind 127.0.0.1 --port "$BMAD_PORT" --dir "$BMAD_DATA" --save ''`,
  ready: /ready to accept connections/i,
  stopSignal: "TERM",
  env: { REDIS_URL: "redis://127.0.0.1:$BMAD_PORT" },
};
