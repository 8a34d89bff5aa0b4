# The server shape, for a reverse proxy on the same computer. See docs/operators/operating.md.
name: skatwerk

x-skatwerk: &skatwerk
  build: .
  env_file: .env
  environment:
    DATABASE_URL: postgres://skatwerk:${POSTGRES_PASSWORD:?set it in .env}@postgres/skatwerk
    REDIS_URL: redis://redis:6379/0
    SECRET_KEY: ${SECRET_KEY:?set it in .env}
    SKATWERK_PUBLIC_URL: ${SKATWERK_PUBLIC_URL:?set it in .env}
    # The proxy's requests arrive from this network's gateway.
    FORWARDED_ALLOW_IPS: &subnet 172.30.64.0/24
  restart: unless-stopped
  depends_on:
    migrate: { condition: service_completed_successfully }
    redis: { condition: service_started }

services:
  web:
    <<: *skatwerk
    ports: ["127.0.0.1:8000:8000"]
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
      start_period: 60s

  worker:
    <<: *skatwerk
    command: [worker]

  migrate:
    <<: *skatwerk
    command: [migrate]
    restart: "no"
    depends_on:
      postgres: { condition: service_healthy }

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: skatwerk
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes: [database:/var/lib/postgresql/data]
    healthcheck:
      # Over TCP, which stays closed while the database is first being created.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, skatwerk]
      interval: 3s
      retries: 20
    restart: unless-stopped

  redis:
    image: redis:7
    command: [redis-server, --save, ""]
    restart: unless-stopped

volumes:
  database:

networks:
  default:
    ipam:
      config: [{ subnet: *subnet }]
