# SPDX-License-Identifier: GPL-3.0-or-later
"""SBFL scores and soft assertions."""

import os

import scenario
import tap
from driver import Faultline


def test_the_example_shows_its_scores():
    scenario.cli('example study')
    today, earlier = (f"{float(row['sbfl_score']):.3f}" for row in scenario.table('scores study'))
    with Faultline('study', '--view', 'scores') as app:
        app.see(f'SBFL score is {today}', 'class Fraction')
        app.pick('Which Suite', 'in 2022')
        app.pick('Which Class', 'org.example.pantry.Wording')
        app.see(f'SBFL score is {earlier}', 'class Wording')
        assert 'Wording.java, under the suite “in 2022”' in app.export('map.svg').read_text('utf-8')
        app.activate('Charts')
        app.see('“today” against “in 2022”')
        app.pick('Grouping', 'By Depth')
        assert 'Depth 2' in app.export('depth.svg').read_text('utf-8')


def test_a_folder_is_scored():
    scenario.make_study()
    with Faultline('study', '--view', 'scores') as app:
        app.see('No Suite Is Scored')
        app.activate('Score…')
        app.fill('Java Source', os.path.abspath('repo'))
        app.activate('Score')
        app.see('This must be filled in.')
        app.fill('Tests', os.path.abspath('repo/src/test/java'))
        app.fill('Name in the Study', scenario.MARKUP)
        app.activate('Score')
        app.wait_for_dialogs_to_close()
        app.see('It kills 6 of 9 mutants', scenario.MARKUP, 'class Calc')


def test_compare_marks_the_pollution():
    scenario.cli('example study')
    with Faultline('study', '--bug', 'Pantry-3', '--view', 'compare') as app:
        app.pick('What to Compare', 'Hard and Soft')
        app.see('Rank 4 of', 'Rank 5 of', 'Wording.java: 2 polluted')
        assert 'Polluted lines: 2.' in app.export('pollution.svg').read_text('utf-8')
        app.pick('What to Compare', 'Cut and Uncut')
        app.see('Not Softened Yet')
        app.pick('What to Compare', 'Versions')
        app.see('vBuggy, the day of the report', without=['polluted'])


def test_bugs_are_softened():
    scenario.make_study()
    with Faultline('study', '--view', 'assertions') as app:
        app.see('No Bug Is Softened')
        app.activate('Soften…')
        app.activate('Soften')
        app.wait_for_dialogs_to_close()
        app.see('worse in 0 of 1 bug (0%), the same in 1')
        app.pick('Version', 'vBuggy')
        app.see('No Bug Is Softened')


def test_soft_assertions_are_found():
    scenario.make_study()
    scenario.write('projects/a/T.java', 'class T { SoftAssert a; }')
    scenario.write('projects/b/T.java', 'class T { }')
    with Faultline('study', '--view', 'assertions') as app:
        app.activate('Find in Projects…')
        app.fill('Folder', os.path.abspath('projects'))
        app.click('Each Folder in It Is a Project')
        app.activate('Find')
        app.activate('Places')
        app.see('Soft assertions are in 1 of 2 projects.')
        app.press('Escape')


tap.main(globals())
