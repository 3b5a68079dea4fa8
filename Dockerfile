FROM python:3.12-slim

COPY pyproject.toml README.md LICENSE /src/
COPY spstore /src/spstore
COPY cli /src/cli
COPY migrations /src/migrations
RUN pip install --no-cache-dir /src && rm -r /src && useradd --create-home --uid 10001 spstore

USER 10001
WORKDIR /home/spstore
ENTRYPOINT ["spstore"]
CMD ["serve"]
