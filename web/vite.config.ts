import { defineConfig } from "vitest/config";
import browsers from "./browsers.json" with { type: "json" };

// `npm run dev` serves the page, and leaves the rest to a `crabpot serve`.
const SERVER = "http://127.0.0.1:2722";

export default defineConfig({
  // Every URL is relative, so that a proxy can mount the game anywhere.
  base: "./",
  build: {
    outDir: "../src/crabpot/server/static",
    emptyOutDir: true,
    // The content security policy allows nothing inline.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    // Guests bring the phones and TVs that they have. public/too-old.js tells any older one.
    target: Object.entries(browsers).map((browser) => browser.join("")),
  },
  test: { setupFiles: "src/text/testing.ts" },
  server: {
    proxy: {
      "/api": { target: SERVER, changeOrigin: false },
      "/ws": { target: SERVER, changeOrigin: false, ws: true },
    },
  },
});
