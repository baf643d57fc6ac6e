# The server on http://localhost:3000, with PostgreSQL, and its letters on http://localhost:8025.
# For a real club, set the variables below in .env; see docs/server.md.
services:
  server:
    build: .
    restart: unless-stopped
    ports:
      - 127.0.0.1:3000:3000
    environment:
      PUBLIC_URL: ${PUBLIC_URL:-http://localhost:3000}
      DATABASE_URL: postgres://gameblank:${POSTGRES_PASSWORD:-gameblank}@database/gameblank
      SMTP_URL: ${SMTP_URL:-smtp://mail:1025}
      MAIL_FROM: ${MAIL_FROM:-}
      MAIL_REPLY_ADDRESS: ${MAIL_REPLY_ADDRESS:-}
      IMAP_URL: ${IMAP_URL:-}
      MAIL_HOLD_MINUTES: ${MAIL_HOLD_MINUTES:-}
      ALARM_SMTP_URL: ${ALARM_SMTP_URL:-}
      TRUST_PROXY: ${TRUST_PROXY:-}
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
