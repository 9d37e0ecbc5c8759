extends:
  - recommended

apis:
  quickening:
    root: openapi/openapi.json
    x-openapi-ts:
      output: examples/api.d.ts

telemetry: off
