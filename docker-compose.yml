services:
  db:
    image: postgres:17
    restart: unless-stopped
    shm_size: 256mb
    environment:
      POSTGRES_USER: spstore
      POSTGRES_PASSWORD: ${SPSTORE_PASSWORD:?set SPSTORE_PASSWORD in the environment or in .env}
    ports:
      - "127.0.0.1:${SPSTORE_PORT:-5432}:5432"
    volumes:
      - data:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, for the image's first start runs a passing server on the socket alone.
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=spstore"]
      interval: 5s
      retries: 12

  learner:
    build: .
    restart: unless-stopped
    command: ["serve", "--port", "9187", "--host", "0.0.0.0"]
    init: true
    ports:
      - "127.0.0.1:${SPSTORE_HTTP_PORT:-9187}:9187"
    stop_grace_period: 30s
    depends_on:
      db:
        condition: service_healthy
    environment:
      SPSTORE_DB: postgresql://spstore@db/spstore
      PGPASSWORD: ${SPSTORE_PASSWORD:?set SPSTORE_PASSWORD in the environment or in .env}
      SPSTORE_TOKEN: ${SPSTORE_TOKEN:-}
      SPSTORE_READ_TOKEN: ${SPSTORE_READ_TOKEN:-}
    healthcheck:
      test: ["CMD", "python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:9187/health')"]
      interval: 30s

volumes:
  data:
