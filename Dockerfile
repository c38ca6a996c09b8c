FROM python:3.11-slim-bookworm AS build
WORKDIR /source
COPY requirements/postgres.txt requirements/
RUN python -m venv /opt/doorkeep \
    && /opt/doorkeep/bin/pip install --no-cache-dir -r requirements/postgres.txt
COPY . .
RUN /opt/doorkeep/bin/pip install --no-cache-dir --no-deps .

FROM python:3.11-slim-bookworm
RUN useradd --uid 10001 --user-group --no-create-home --home-dir /data doorkeep \
    && install -d -m 700 -o doorkeep -g doorkeep /data
COPY --from=build /opt/doorkeep /opt/doorkeep
ENV PATH=/opt/doorkeep/bin:$PATH DOORKEEP_DATA=/data PYTHONUNBUFFERED=1
USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
ENTRYPOINT ["doorkeep"]
CMD ["serve", "--host", "0.0.0.0", "--port", "8000"]
