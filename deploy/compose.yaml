# From this folder:  docker compose up -d
services:
  arcade:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    ports:
      - "2222:2222"
    environment:
      # Any key of arcade.toml may be set here.
      ARCADE_PUBLIC_HOST: localhost
      ARCADE_TIME_ZONE: UTC
    volumes:
      - data:/data
    healthcheck:
      test: ["CMD", "arcade", "admin", "status"]
      interval: 30s
      timeout: 10s
    restart: unless-stopped
    stop_grace_period: 20s
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    ulimits:
      nofile: 65536

volumes:
  data:
