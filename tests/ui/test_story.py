# SPDX-License-Identifier: GPL-3.0-or-later
"""What the window tells of one bug: its story, and why its fault ranks as it does."""

import json

import scenario
import tap
from driver import Faultline

TITLE = f'max() gives {scenario.MARKUP} the lesser'
REPORT = 'Calc.max(1, 2) is 1.'


def import_report():
    scenario.write('reports/Calc-1.json', json.dumps({'title': TITLE, 'description': REPORT}))
    scenario.cli("import reports study --from 'reports/{bug}.json'")


def test_a_bug_opens_at_its_report_fix_tests_and_rank():
    scenario.make_study()
    import_report()
    with Faultline('study', '--bug', 'Calc-1') as app:
        app.see(REPORT, 'Reported on 2020-03-01', scenario.FIX_MESSAGE, scenario.FAILURE,
                'testMax was changed in the fix, 10 days after the report.',
                'No line scores higher than the fault. 2 other lines have the same score.')
        assert scenario.FIXED_LINE in app.find('What the fix changed', 'text').text
        assert scenario.NEW_ASSERTION in app.find('The test’s source', 'text').text
        assert TITLE in app.find('Bugs', 'list').labels()[0]


def test_a_missing_report_is_imported_from_the_story():
    scenario.make_study()
    scenario.write('reports/Calc-1.json', json.dumps({'title': TITLE, 'description': REPORT}))
    with Faultline('study', '--bug', 'Calc-1') as app:
        app.see('The study does not have the report’s text.')
        app.activate('Import Reports…')
        app.wait_for_dialog()
        app.enter('~/reports')
        app.wait_for_dialogs_to_close()
        app.see(REPORT, without=['The study does not have the report’s text.'])

        app.choose('Main Menu', 'Undo')
        app.see('The study does not have the report’s text.', without=[REPORT])


def test_the_window_notices_the_command_line():
    scenario.make_study()
    with Faultline('study', '--bug', 'Calc-1') as app:
        app.see('The study does not have the report’s text.')
        import_report()
        app.see(REPORT)


def test_two_lines_are_told_apart_by_their_tests():
    scenario.make_study()
    with Faultline('study', '--bug', 'Calc-1') as app:
        app.activate('Show the Tests That Decide It')
        app.see('Calc.java:4 ties with Calc.java:5 (the fault).',
                '1 failing test raises the score of Calc.java:5',
                '2 passing tests lower the score of Calc.java:5')
        app.find('The tests that tell two lines apart', 'image')
        text = scenario.run('pdftotext', app.export('why.pdf'), '-')
        assert all(name in text for name in ('testBoth', 'testLess', 'testMore')), text


def test_an_edit_is_undone():
    def list_faults():
        return sorted(row['line'] for row in scenario.table('faults study --version vd4j'))

    scenario.make_study()
    with Faultline('study', '--bug', 'Calc-1', '--view', 'source') as app:
        app.activate('Previous Suspect')
        app.expect_line(4)
        app.activate('Mark Line 4 as Faulty')
        app.see('You chose the faulty lines.')
        app.expect(list_faults, ['4', '5'])
        app.choose('Main Menu', 'Undo')
        app.see(without=['You chose the faulty lines.'])
        app.expect(list_faults, ['5'])


def test_every_view_folds_into_600_pixels():
    scenario.cli('example study')
    scenario.write('.config/glib-2.0/settings/keyfile',
                   '[io/github/faultline/Faultline]\nwindow-width=600\nwindow-height=700\n')
    with Faultline('study', '--bug', 'Pantry-4') as app:
        for key, sign in (('9', 'The Report'), ('1', 'Zoom In'), ('2', 'Next Suspect'),
                          ('3', 'Next Change'), ('4', 'Files That It Ran'),
                          ('0', 'Export the Chart'), ('5', 'Which Table'), ('7', 'Rater')):
            app.press(f'alt+{key}')
            app.find(sign)
            assert app.windows()[0].box.width <= 600, key
    for view, sign in (('checklist', 'reproduced'), ('agreement', 'Two Raters'),
                       ('regressions', 'Case 4'), ('scores', 'SBFL score is'),
                       ('assertions', 'Activate a bug')):
        with Faultline('study', '--view', view) as app:
            app.see(sign)
            assert app.windows()[0].box.width <= 600, view


def test_f1_opens_the_manual_at_the_view():
    scenario.cli('example study')
    with Faultline('study', '--bug', 'Pantry-4', '--view', 'timeline') as app:
        app.find('Zoom In')
        app.press('F1')
        app.see('The timeline has a lane for the report')
        app.activate('Contents')
        app.see('The Faultline manual', without=['has a lane'])
        app.activate('Back')
        app.see('The timeline has a lane for the report')
        app.press('Escape')
    with Faultline('study', '--view', 'scores') as app:
        app.see('SBFL score is')
        app.press('F1')
        app.see('Coverage says whether tests reach a line.')
        app.press('Escape')


tap.main(globals())
