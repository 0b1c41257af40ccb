ARG BASE=python:3.11-slim

FROM ${BASE} AS build
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1
WORKDIR /source
COPY requirements/run.txt .
RUN python -m venv --without-pip /opt/glovebox \
 && python -m pip --python /opt/glovebox install --require-hashes -r run.txt
COPY . .
RUN python -m pip --python /opt/glovebox install --no-deps .

FROM ${BASE}
RUN useradd --uid 10001 --home-dir /data --create-home --skel /dev/null glovebox
COPY --from=build /opt/glovebox /opt/glovebox
# A container's own address is of no use to a phone, so links must not be given it.
ENV PATH=/opt/glovebox/bin:$PATH GLOVEBOX_FIND_LAN_ADDRESS=off
USER 10001
# Without GLOVEBOX_DATABASE_URL, the games are kept here in SQLite.
WORKDIR /data
EXPOSE 8000
HEALTHCHECK --interval=15s --timeout=10s --start-period=60s \
  CMD ["python", "-c", "import http.client as h, os; c = h.HTTPConnection('127.0.0.1', int(os.getenv('GLOVEBOX_PORT') or 8000)); c.request('GET', '/healthz'); exit(c.getresponse().status != 200)"]
CMD ["glovebox", "serve"]
