# SPDX-License-Identifier: GPL-3.0-or-later
"""A pytest plugin that gives each shared fixture a context of its own in coverage.py."""

import coverage
import pytest

contexts = [""]
shared = {}


def enter(context):
    contexts.append(context)
    coverage.Coverage.current().switch_context(context)


def leave():
    contexts.pop()
    coverage.Coverage.current().switch_context(contexts[-1])


@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_protocol(item):
    enter(item.nodeid)
    yield
    leave()


@pytest.hookimpl(hookwrapper=True)
def pytest_fixture_setup(fixturedef, request):
    if request.scope == "function":
        yield
        return
    shared[fixturedef] = f"fixture {fixturedef.argname} of {contexts[1]}"
    enter(shared[fixturedef])
    yield
    leave()
    request.addfinalizer(lambda: enter(""))


def pytest_fixture_post_finalizer(fixturedef):
    if shared.pop(fixturedef, None):
        leave()


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_teardown(item):
    names = getattr(getattr(item, "_request", None), "fixturenames", ())
    item.user_properties += [("fixture", context) for fixture, context in shared.items()
                             if fixture.argname in names]
