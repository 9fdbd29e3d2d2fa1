# SPDX-License-Identifier: GPL-3.0-or-later
"""Finding a fault in a working tree, with no study."""

import pathlib

import scenario
import tap
from driver import Faultline

SOURCE = f'calc/{scenario.SOURCE}'

SLOW_TEST = '''package org.demo;
public class SlowTest {
  @org.junit.Test public void waits() throws Exception { Thread.sleep(%d * 1000); }
}
'''


def make_project():
    scenario.write(SOURCE, scenario.source(scenario.PARENT_LINE))
    scenario.write(f'calc/{scenario.TEST}', scenario.test_source(
        '  }\n  public void testMore() {\n' + scenario.NEW_ASSERTION + '\n'))


def test_a_fault_is_found_mended_and_run_again():
    make_project()
    home = pathlib.Path.home()
    scenario.write('.config/glib-2.0/settings/keyfile', (
        '[io/github/faultline/Faultline]\n'
        'editor="sed -i \'{line}s/return a/return b/\' {file}"\n'))
    with Faultline(home / 'calc') as app:
        app.see('1 of 3 tests fails', without=['Go to Fault'])
        app.expect_line(5)
        app.activate('Open in Editor')
        app.until(lambda: scenario.FIXED_LINE in (home / SOURCE).read_text(), 'the editor')
        app.activate('Run Again')
        app.see('All 3 tests pass', scenario.FIXED_LINE)
    assert sorted(path.name for path in (home / 'calc').iterdir()) == ['src']


def test_a_second_run_shows_the_time_left_and_can_be_cancelled():
    make_project()
    scenario.write('calc/src/test/java/org/demo/SlowTest.java', SLOW_TEST % 5)
    with Faultline(pathlib.Path.home() / 'calc') as app:
        app.see('1 of 4 tests fails')
        scenario.write('calc/src/test/java/org/demo/SlowTest.java', SLOW_TEST % 500)
        app.activate('Run Again')
        app.see('Running, about ')
        app.activate('Cancel the Job')
        app.see('1 of 4 tests fails', without=['Running'])


def test_a_project_is_run_from_the_first_page():
    make_project()
    with Faultline() as app:
        app.click('Run a Project’s Tests', 'label')
        app.wait_for_dialog()
        app.fill('Folder of the Project', '~/calc')
        app.activate('Run')
        app.see('1 of 3 tests fails')


tap.main(globals())
