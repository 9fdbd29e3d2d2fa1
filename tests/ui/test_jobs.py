"""Collecting in the background, with the real JDK."""

import pathlib

import scenario
import tap
from driver import Faultline

# The build lasts until the test lets it go. What it prints is not in its text, which is shown too.
BUILD = 'echo "<b>$((6 * 7))&amp;"; while [ -d {home} -a ! -e {home}/go ]; do sleep 0.1; done'


def test_collecting_is_cancelled_retried_and_shown():
    build = BUILD.format(home=pathlib.Path.home())
    scenario.make_repository()
    scenario.cli('add study --bug Calc-1 --repo repo --fix HEAD --reported 2020-03-01T12:00 '
                 '--test CalcTest::testMax')
    scenario.cli(f"settings study --set 'build={build}'")
    with Faultline('study', '--bug', 'Calc-1', '--view', 'source') as app:
        app.see('No Spectrum Yet')
        app.choose('This Bug', 'Collect…')
        app.see(f'build={build}')
        app.activate('Collect')
        app.wait_for_dialogs_to_close()
        app.press('ctrl+j')
        app.see('<b>42&amp;')
        app.activate('Cancel')
        app.see('Cancelled', 'Retry')

        scenario.write('go', '')
        app.activate('Retry')
        app.see('Collecting Calc-1', without=['Cancelled'])
        app.press('Escape')
        # testMax alone runs lines 4, 5 and 6, so they tie. No test runs line 2, the constructor.
        app.see('Rank 2 of 7, in a tie over places 1 to 3. It is a fault.',
                'On the day of the report no test failed.')
        app.see('Collecting Calc-1\nDone')


tap.main(globals())
