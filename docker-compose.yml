name: quickening

services:
  quickening:
    build: .
    init: true
    stop_grace_period: 30s
    restart: unless-stopped
    environment:
      DATABASE_URL: postgres://quickening:${POSTGRES_PASSWORD:-quickening}@postgres/quickening
      ADMIN_KEY: ${ADMIN_KEY:-}
      BASE_PATH: ${BASE_PATH:-}
      PUBLIC_ORIGIN: ${PUBLIC_ORIGIN:-}
      RATE_LIMIT: ${RATE_LIMIT:-}
      CACHE_MB: ${CACHE_MB:-}
      MAX_SIMULATIONS: ${MAX_SIMULATIONS:-}
      LOG_LEVEL: ${LOG_LEVEL:-info}
      TRUST_PROXY: ${TRUST_PROXY:-}
      CORS_ORIGINS: ${CORS_ORIGINS:-}
      WEBHOOK_ALLOW_PRIVATE: ${WEBHOOK_ALLOW_PRIVATE:-}
    ports:
      - 127.0.0.1:${PORT:-3000}:3000
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:15-bookworm
    restart: unless-stopped
    environment:
      POSTGRES_USER: quickening
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-quickening}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the server that sets up a new volume answers on the socket and then stops.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=quickening]
      interval: 2s
      timeout: 5s
      retries: 30

volumes:
  postgres:
