# SPDX-License-Identifier: GPL-3.0-or-later
"""The window runs the same commands as faultline-cli does."""

import filecmp
import os
import pathlib
import shlex
import subprocess

import scenario
import tap
from driver import Faultline, xdotool


def refusal(arguments):
    """Returns why faultline-cli refuses a command line, without the program's name."""
    done = subprocess.run([os.environ['FAULTLINE_CLI'], *shlex.split(arguments)], text=True,
                          capture_output=True)
    assert done.returncode == 2, done.stderr
    return done.stderr.splitlines()[0].partition(': ')[2]


def as_shown_at_field(option, message):
    """Below the option's own field, the window leaves out the option's name."""
    assert message.startswith(f'{option}: '), message
    sentence = message.removeprefix(f'{option}: ')
    return sentence[0].upper() + sentence[1:]


def test_options_that_do_not_go_together_are_refused_alike():
    scenario.make_study()
    with Faultline('study', '--view', 'overview') as app:
        app.choose('Add to the Study', 'Fetch Report Dates…')
        app.click('Times', 'combo box')
        app.see('Forget the Fetched')
        app.press('End', 'Return')
        app.flip('Ask Again')
        app.activate('Start')
        app.see(refusal('dates study --forget --refresh'))
        app.activate('Cancel')


def test_wrong_values_are_refused_alike():
    scenario.make_study()
    score = 'score study --source repo --tests repo'
    with Faultline('study', '--view', 'scores') as app:
        app.activate('Score…')
        app.fill('Java Source', os.path.abspath('repo'))
        app.fill('Tests', os.path.abspath('repo'))
        app.fill('Settings, as NAME=VALUE', 'jave=11')
        app.activate('Score')
        app.see(as_shown_at_field('--set', refusal(f'{score} --set jave=11')))
        app.fill('Settings, as NAME=VALUE', '')
        app.fill('Name in the Study', 'a/b')
        app.activate('Score')
        app.see(as_shown_at_field('--name', refusal(f'{score} --name a/b')))
        app.activate('Cancel')


def test_a_report_is_the_same_from_both():
    scenario.make_study()
    scenario.cli('report study -o expected --version vd4j --version vbuggy')
    with Faultline('study', '--view', 'overview') as app:
        app.choose('Main Menu', 'Write a Report…')
        app.activate('Write')
        app.see('The report is written')
    assert filecmp.cmp('expected/SHA256SUMS', pathlib.Path.home() / 'Report/SHA256SUMS', False)


def test_an_option_without_a_field_of_its_own_is_offered():
    scenario.make_three_bugs()
    with Faultline('study', '--view', 'overview') as app:
        app.choose('Main Menu', 'Write a Report…')
        app.wait_for_dialog()
        app.focus_window()
        xdotool('mousemove', 8, 400, 'click', '--repeat', 20, '--delay', 10, 5)
        app.click('More Options', 'label')
        app.fill('--code-font', 'No Such Font')
        app.activate('Write')
        app.see('“No Such Font” is not installed')
        app.press('Escape')


tap.main(globals())
