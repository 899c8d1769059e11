"""HTTP by hand, as a browser on this computer would speak it."""

from contextlib import closing
from http.client import HTTPConnection

from tests.remote.clients import PATIENCE


def get(port, path="/", method="GET", **headers):
    with closing(HTTPConnection("127.0.0.1", port, PATIENCE)) as browser:
        return ask(browser, path, method, **headers)


def ask(browser, path="/", method="GET", **headers):
    browser.request(method, path, headers={name.replace("_", "-"): value for name, value in headers.items()})
    response = browser.getresponse()
    response.body = response.read()
    return response
