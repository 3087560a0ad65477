# Two servers, PostgreSQL, Redis and a TLS proxy. Put SITE_HOST, POSTGRES_PASSWORD and SMTP_URL in deploy/.env.
name: dorak

# Compose would take a $ in a password for the start of a variable, so the file is passed on as it is written.
x-settings: &settings
  - { path: .env, format: raw }

x-server: &server
  build: ..
  restart: unless-stopped
  environment:
    PUBLIC_URL: https://${SITE_HOST:?the site's host name}
    DATABASE_URL: postgres://dorak@postgres/dorak
    REDIS_URL: redis://redis
    TRUST_PROXY: 1
    METRICS_HOST: 0.0.0.0
    METRICS_PORT: 9464
  env_file: *settings
  # Scheduled backups go here, whichever server makes them.
  volumes: [data:/data]
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_started }

services:
  one: *server
  two: *server

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: dorak
    env_file: *settings
    # The servers ignore spaces and quotes around a setting, so PostgreSQL has to as well.
    entrypoint:
      - bash
      - -c
      - |
        POSTGRES_PASSWORD=$$(sed -E "s/^\s+|\s+$$//g; s/^(['\"])(.*)\1$$/\2/" <<< "$$POSTGRES_PASSWORD")
        exec docker-entrypoint.sh postgres
    volumes: [postgres:/var/lib/postgresql/data]
    healthcheck:
      test: pg_isready -h 127.0.0.1 -U dorak
      interval: 2s
      retries: 30

  # It holds nothing that has to survive a restart.
  redis:
    image: valkey/valkey:8
    restart: unless-stopped
    command: [valkey-server, --save, '']

  proxy:
    image: caddy:2
    restart: unless-stopped
    ports: ['80:80', '443:443']
    networks: [default, public]
    environment:
      SITE_HOST: ${SITE_HOST}
      DORAK_SERVERS: one:3000 two:3000
    volumes: [./Caddyfile:/etc/caddy/Caddyfile:ro, certificates:/data]

networks:
  # Without IPv6 here, Docker relays every IPv6 visitor from one address, and they all share one throttle.
  public:
    enable_ipv6: true

volumes:
  data:
  postgres:
  certificates:
