# The server on http://localhost:3000, with PostgreSQL, and its letters on http://localhost:8025.
# For a real club, put the settings in .env; see docs/server.md. Write a value that holds a $ in
# single quotes, or Compose takes it for a variable.
services:
  server:
    build: .
    restart: unless-stopped
    ports:
      - 127.0.0.1:3000:3000
    env_file:
      - path: .env
        required: false
    environment:
      PUBLIC_URL: ${PUBLIC_URL:-http://localhost:3000}
      SMTP_URL: ${SMTP_URL:-smtp://mail:1025}
      # The password stands apart, since a / or a # in it would break the URL.
      DATABASE_URL: postgres://gameblank@database/gameblank
      PGPASSWORD: ${POSTGRES_PASSWORD:-gameblank}
      # The port and the volume depend on these, so .env cannot change them.
      HOST: 0.0.0.0
      PORT: 3000
      DATA_DIR: /data
      BACKUP_DIR: /data/backups
    volumes:
      - data:/data
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: gameblank
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-gameblank}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP: during its first set-up it listens on the socket alone.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=gameblank]
      interval: 2s
      retries: 30

  mail:
    image: axllent/mailpit:v1.27
    restart: unless-stopped
    ports:
      - 127.0.0.1:8025:8025

volumes:
  database:
  data:
