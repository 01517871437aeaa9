import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

export default defineConfig({
  // The compiler spares a key press the rendering of every field that it did not change.
  plugins: [react({ babel: { plugins: ["babel-plugin-react-compiler"] } })],
  clearScreen: false,
  // The texts of the engine's messages live beside the Rust that emits them.
  server: { port: 5173, strictPort: true, fs: { allow: [".", "../crates/core/messages"] } },
  build: {
    // The CSP refuses fonts given as data URLs.
    assetsInlineLimit: 0,
    // One sheet, so that its order does not depend on which screen is opened first.
    cssCodeSplit: false,
    // A feature's index then draws in only what is asked of it.
    rollupOptions: {
      treeshake: {
        moduleSideEffects: (id) => !/\/src\/.*\.tsx?$/.test(id) || id.endsWith("/setup.ts"),
      },
    },
    // Chunks are read from the binary, not downloaded.
    chunkSizeWarningLimit: 1000,
    reportCompressedSize: false,
  },
});
