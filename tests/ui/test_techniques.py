# SPDX-License-Identifier: GPL-3.0-or-later
"""Techniques other than formulas in the window, with a spectrum and without one."""

import json
import pathlib

import scenario
import tap
from driver import Faultline


def import_report():
    scenario.write('reports/Calc-1.json',
                   json.dumps({'title': 'Wrong result', 'description': 'Calc.max(1, 2) is 1.'}))
    scenario.cli("import reports study --from 'reports/{bug}.json'")


def import_ranking():
    scenario.write('lists/Calc-1.txt', 'org.demo.Gone@1\norg.demo.Calc@5\n')
    scenario.cli("import rankings study --technique Mine --version vd4j --from 'lists/{bug}.txt'")


def test_a_ranking_is_a_heatmap_without_a_spectrum():
    scenario.make_inputs()
    scenario.cli('import replication study --from replication')
    scenario.cli('import defects4j study --from defects4j --project Calc --repo repo')
    import_ranking()
    with Faultline('study', '--bug', 'Calc-1', '--view', 'source') as app:
        app.choose('Formula and Rules', 'Mine')
        app.see(scenario.PATCHED_LINE, 'Rank 2 of', 'It is a fault.', 'in row 2 of 2')


def test_the_overview_judges_a_ranking_of_one_version():
    scenario.make_inputs()
    scenario.cli('import replication study --from replication')
    scenario.cli('import defects4j study --from defects4j --project Calc --repo repo')
    scenario.cli('mine study')
    import_ranking()
    with Faultline('study', '--view', 'overview') as app:
        app.see('need no spectrum')
        app.choose('Formula and Rules', 'Mine')
        app.see('Techniques With and Without Hindsight', without=['nothing to compare', 'Barinel'])


def test_a_line_says_why_the_report_points_to_it():
    scenario.make_study()
    import_report()
    with Faultline('study', '--bug', 'Calc-1', '--view', 'source') as app:
        app.choose('Formula and Rules', 'Report Text')
        app.see('The report names max.')


def test_the_overview_shows_what_is_owed_to_hindsight():
    scenario.make_study()
    with Faultline('study', '--view', 'overview') as app:
        app.see('Techniques With and Without Hindsight')


def test_tasks_are_written():
    scenario.make_study()
    import_report()
    with Faultline('study') as app:
        app.choose('Add to the Study', 'Write Tasks…')
        app.wait_for_dialog()
        app.enter('~/out')
        app.see('The tasks are written')
    assert (pathlib.Path.home() / 'out/tasks/Calc-1/vbuggy/report.txt').exists()


def test_mutants_are_run():
    scenario.make_study()
    scenario.cli('collect study --version vd4j --force')
    with Faultline('study', '--bug', 'Calc-1', '--view', 'source') as app:
        app.choose('Formula and Rules', 'Metallaxis')
        app.see('the tests have not run on this version’s mutants')
        app.choose('This Bug', 'Run Mutants…')
        app.activate('Run')
        app.wait_for_dialogs_to_close()
        app.see(without=['the tests have not run on this version’s mutants'])
        app.see('Calc.java:4')


tap.main(globals())
