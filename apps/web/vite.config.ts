import { defineConfig } from "vite";

export default defineConfig({
  logLevel: "warn",
  build: {
    // The first browsers with light-dark(), which the two themes are written in.
    target: ["chrome123", "firefox120", "safari17.5"],
    license: { fileName: "THIRD-PARTY-NOTICES.md" },
    // The server's content security policy allows no font in a data: URL.
    assetsInlineLimit: 0,
    // test/build.test.ts holds the limit that matters, which is on the compressed size.
    chunkSizeWarningLimit: 800,
    // Libraries mark their modules "use client", which means nothing without React on a server.
    rolldownOptions: { checks: { moduleLevelDirective: false } },
  },
});
