# A realm in cluster mode, behind TLS. docs/sysop/hosting.md says what goes in .env.
name: doorkeep

x-doorkeep: &doorkeep
  image: doorkeep
  pull_policy: never
  init: true
  restart: unless-stopped
  stop_grace_period: 30s
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  volumes: ["data:/data"]
  logging: &logging
    driver: local
  environment:
    DOORKEEP_URL: &url ${DOORKEEP_URL:?put the public address in .env, such as https://board.example.org}
    DOORKEEP_PROXY: "1"
    DATABASE_URL: postgres://doorkeep@postgres:5432/doorkeep
    PGPASSWORD: &password ${POSTGRES_PASSWORD:?put a long random password in .env}
    REDIS_URL: redis://redis:6379/0
    EMAIL_URL: ${EMAIL_URL:-}
    DOORKEEP_MAIL_FROM: ${DOORKEEP_MAIL_FROM:-}
    DOORKEEP_LIVE_MATCHES: ${DOORKEEP_LIVE_MATCHES:-}
  depends_on:
    migrate: {condition: service_completed_successfully}
    redis: {condition: service_healthy}

x-web: &web
  <<: *doorkeep
  command: [serve, --host, 0.0.0.0, --port, "8000"]
  healthcheck:
    test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz', timeout=5)"]
    interval: 10s
    timeout: 10s
    start_period: 2m

services:
  migrate:
    <<: *doorkeep
    build: .
    pull_policy: build
    command: [migrate, --no-input]
    restart: "no"
    depends_on:
      postgres: {condition: service_healthy}

  # For a third, add it here and to UPSTREAMS.
  web1: *web
  web2: *web

  worker:
    <<: *doorkeep
    command: [worker]
    healthcheck: &pulse
      test: [CMD, doorkeep, doctor, --pulse, worker]
      interval: 1m
      timeout: 30s
      start_period: 2m

  beat:
    <<: *doorkeep
    command: [beat]
    healthcheck:
      <<: *pulse
      test: [CMD, doorkeep, doctor, --pulse, beat]

  caddy:
    image: caddy:2-alpine
    restart: unless-stopped
    logging: *logging
    ports: ["80:80", "443:443"]
    environment:
      DOORKEEP_URL: *url
      UPSTREAMS: web1:8000 web2:8000
    volumes: ["./deploy/Caddyfile:/etc/caddy/Caddyfile:ro", "certificates:/data"]
    healthcheck:
      test: [CMD, nc, -z, 127.0.0.1, "443"]
      interval: 30s
    depends_on:
      web1: {condition: service_healthy}
      web2: {condition: service_healthy}

  postgres:
    image: postgres:17-alpine
    restart: unless-stopped
    logging: *logging
    environment:
      POSTGRES_USER: doorkeep
      POSTGRES_PASSWORD: *password
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      # Over TCP, which a new server opens only once it is set up.
      test: [CMD, pg_isready, --host, 127.0.0.1, --port, "5432", --username, doorkeep]
      interval: 5s
      start_period: 1m

  redis:
    image: redis:7-alpine
    restart: unless-stopped
    logging: *logging
    command: [redis-server, --save, ""]  # it holds nothing that must be kept
    healthcheck:
      test: [CMD, redis-cli, -p, "6379", ping]
      interval: 5s

volumes:
  data:  # the session key, overrides and backups
  database:
  certificates:
