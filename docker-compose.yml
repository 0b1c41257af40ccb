# `docker compose up` serves on port 8000. Settings go in a file called .env: see docs/hosting.md.
name: glovebox

x-database: &database
  GLOVEBOX_DATABASE_URL: postgresql://glovebox@db/glovebox
  PGPASSWORD: ${POSTGRES_PASSWORD:-glovebox}

x-service: &service
  restart: unless-stopped
  logging:
    driver: local # unlike the default, it rotates

x-node: &node
  <<: *service
  build: .
  init: true
  env_file:
    - path: .env
      required: false
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  depends_on:
    db:
      condition: service_healthy

services:
  app:
    <<: *node
    environment: *database
    ports: ["${PUBLISH:-8000}:8000"]
    volumes: ["backups:/data"] # the one folder that `docker compose cp` can fetch a backup from

  db:
    <<: *service
    image: postgres:17-alpine
    environment:
      POSTGRES_USER: glovebox
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-glovebox}
    volumes: ["games:/var/lib/postgresql/data"]
    healthcheck:
      # Over TCP, since the temporary server of a first start answers only on its socket.
      test: [CMD, pg_isready, -q, -h, 127.0.0.1, -U, glovebox]
      interval: 5s
      start_period: 60s

  replica:
    <<: *node
    profiles: [https]
    deploy:
      replicas: ${REPLICAS:-2}
    environment:
      <<: *database
      GLOVEBOX_PUBLIC_URL: https://${DOMAIN:-localhost}
      GLOVEBOX_TRUSTED_PROXIES: "*" # no port is published, so every visitor comes through Caddy

  caddy:
    <<: *service
    profiles: [https]
    image: caddy:2-alpine
    environment:
      DOMAIN: ${DOMAIN:-localhost}
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - ./deploy/replicas.Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on: [replica]

volumes:
  games:
  backups:
  certificates:
