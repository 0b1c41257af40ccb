"""Real Caddy and nginx on the recipes in deploy/. Only addresses and certificates are changed."""

import os
import re
import shutil
import ssl
import subprocess
from contextlib import asynccontextmanager, suppress

import httpx

from tests.hosting.support import eventually, succeed
from tests.support.postgres import free_port
from tests.support.server import PROJECT

_NGINX = """
daemon off; master_process off; pid nginx.pid; error_log stderr;
events {}
http {
    access_log off;
    client_body_temp_path body; proxy_temp_path proxy; fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi; scgi_temp_path scgi;
    %s
}
"""

NGINX_DEFAULTS = (r".*(proxy_http_version|proxy_set_header|client_max_body_size).*", "")
"""No sockets and a rewritten Host, with each answer held back until it has ended."""


class Proxy:
    """Stands where a Server would, for the guests and sockets of tests.support.client."""

    def __init__(self, recipe, folder, *mistakes, tls=True):
        """Each mistake is a pattern in the recipe, and what to put in its place."""
        self._text = (PROJECT / "deploy" / recipe).read_text()
        for pattern, wrong in (*mistakes, *([] if tls else [(r" ssl http2|.*ssl_cert.*", "")])):
            self._text, found = re.subn(pattern, wrong, self._text)
            assert found, pattern
        self._is_caddy = recipe.endswith("Caddyfile")
        self._folder = folder
        self._port = free_port()
        self.origin = f"{'https' if tls else 'http'}://localhost:{self._port}"
        self.root = "/games" if recipe.startswith("sub-path") else ""
        self.url = self.origin + self.root

    @asynccontextmanager
    async def before(self, *servers):
        await succeed(
            *("openssl", "req", "-x509", "-nodes", "-newkey", "ec", "-subj", "/CN=localhost"),
            *("-pkeyopt", "ec_paramgen_curve:P-256", "-addext", "subjectAltName=DNS:localhost"),
            *("-keyout", "privkey.pem", "-out", "fullchain.pem"),
            cwd=self._folder,
        )
        self.tls = ssl.create_default_context(cafile=self._folder / "fullchain.pem")
        upstreams = " ".join(f"127.0.0.1:{server.port}" for server in servers)
        text = self._text.replace("127.0.0.1:8000", upstreams)
        command = self._caddy(text, upstreams) if self._is_caddy else self._nginx(text)
        homes = dict.fromkeys(("XDG_CONFIG_HOME", "XDG_DATA_HOME"), str(self._folder))
        self.http = httpx.AsyncClient(
            base_url=self.url, verify=self.tls, timeout=60, trust_env=False
        )
        with subprocess.Popen(command, cwd=self._folder, env=os.environ | homes) as process:

            async def answers():
                assert process.poll() is None, "The proxy did not start."
                with suppress(httpx.TransportError):
                    return (await self.http.get("/healthz")).is_success

            try:
                async with self.http:
                    await eventually(answers)
                    yield self
            finally:
                process.kill()

    def _caddy(self, text, upstreams):
        site = f"{self.origin} {{\nbind 127.0.0.1\ntls fullchain.pem privkey.pem"
        text = re.sub(r"^\S+ \{$", site, text, flags=re.MULTILINE)
        # Under compose, Docker's DNS lists the replicas.
        text = re.sub(r"dynamic a replica 8000 \{.*?\}", f"to {upstreams}", text, flags=re.DOTALL)
        (self._folder / "Caddyfile").write_text("{\nadmin off\nauto_https off\n}\n" + text)
        return ["caddy", "run", "--config", "Caddyfile"]

    def _nginx(self, text):
        text = text.replace("listen 443", f"listen 127.0.0.1:{self._port}")
        text = re.sub(r"/etc/letsencrypt/live/[\w.]+/", "", text)
        (self._folder / "nginx.conf").write_text(_NGINX % text)
        nginx = shutil.which("nginx") or "/usr/sbin/nginx"
        return [nginx, "-e", "stderr", "-p", self._folder, "-c", "nginx.conf"]
