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
  },
});
