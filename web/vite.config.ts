import { defineConfig } from 'vite';
import { compression } from 'vite-plugin-compression2';

export default defineConfig({
  // Addresses are relative to the page's <base>, since the service may be mounted at any path.
  base: './',
  plugins: [compression({ algorithms: ['gzip'], include: /\.(js|css|json|svg)$/ })],
  build: {
    outDir: '../dist/web',
    emptyOutDir: true,
    // The Content-Security-Policy allows no data: URL.
    assetsInlineLimit: 0,
    license: { fileName: 'licenses.md' },
    reportCompressedSize: false,
    // The budget is of compressed script, and a test in the browser holds each page to it.
    chunkSizeWarningLimit: 800,
    rolldownOptions: {
      onLog(level, log, print) {
        // Libraries start their files with "use client", which matters only to server rendering.
        if (log.code !== 'MODULE_LEVEL_DIRECTIVE') print(level, log);
      },
    },
  },
});
