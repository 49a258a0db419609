FROM python:3.11-slim

COPY pyproject.toml README.md LICENSE /src/
COPY bot /src/bot
COPY cogs /src/cogs
COPY db /src/db
RUN pip install --no-cache-dir /src \
    && rm -r /src \
    && useradd --system --create-home --home-dir /data rumpus

USER rumpus
WORKDIR /data
VOLUME /data
ENV RUMPUS_DATABASE=/data/rumpus.db

ENTRYPOINT ["rumpus"]
CMD ["run"]
