extends:
  - recommended

apis:
  quickening:
    root: openapi/openapi.json

telemetry: off
