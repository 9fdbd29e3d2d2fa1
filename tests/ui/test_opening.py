# SPDX-License-Identifier: GPL-3.0-or-later
"""Opening things, and what is kept from one start to the next."""

import pathlib
import re

import scenario
import tap
from driver import Faultline, xdotool


def test_the_example_opens_and_a_bug_can_be_chosen():
    with Faultline() as app:
        app.click('Open the Example', 'label')
        app.expect_bugs(*(f'Pantry-{number}' for number in range(1, 8)))
        app.click(re.compile('^Pantry-3,'))
        # From the report on 17 May to the fix on 30 July.
        app.see(f'formatsDurations was changed in the fix, {14 + 30 + 30} days after the report.',
                'Write sixty minutes as an hour')
        app.press('ctrl+Next')
        app.see('addsUpAnIngredient', without=['formatsDurations'])


def test_the_last_study_and_formula_are_remembered():
    scenario.make_study(scenario.MARKUP)
    with Faultline(scenario.MARKUP, '--bug', 'Calc-1') as app:
        app.choose('Formula and Rules', 'Barinel')
        app.see('the fault ranks 3 of 6')
    with Faultline() as app:
        app.click(re.compile('^Calc-1,'))
        app.see(f'{scenario.MARKUP}\n', 'Barinel\n', 'the fault ranks 3 of 6')
    with Faultline('nowhere') as app:
        app.see('Cannot Open That')
        app.press('Escape')
        app.see('Recent\n', f'\n{scenario.MARKUP}\n')


def test_a_damaged_study_is_explained():
    scenario.write(f'{scenario.MARKUP}/study.faultline', '{"format": 1,\n')
    with Faultline(scenario.MARKUP) as app:
        app.see('Cannot Open That', f'{scenario.MARKUP}/study.faultline:2: ')
        app.press('Escape')
        app.see('Open a Study')


def test_a_strangers_study_is_shown_without_reading_or_running_what_it_names():
    scenario.make_study()
    secret = pathlib.Path('secret').absolute()
    scenario.cli(f"settings study --project Calc --set 'build=touch secret' --set jdk={secret}")
    pathlib.Path('repo').rename(secret)
    study = pathlib.Path('study/study.faultline')
    study.write_text(study.read_text().replace('/repo"', '/secret"'))

    # With -D the tracer stands aside, and the program is still the process that was started.
    with Faultline('study', '--bug', 'Calc-1', '--view', 'source',
                   through=['strace', '-Dfqq', '-o', 'trace', '-e', 'trace=%file']) as app:
        app.see(scenario.PATCHED_LINE)
        for key, text in (('1', scenario.FIX_MESSAGE), ('3', 'No test failed'), ('4', 'testBoth')):
            app.press(f'alt+{key}')
            app.see(text)
        assert app.export('tests.csv').exists()

    calls = pathlib.Path('trace').read_text()
    assert 'vd4j.flspec' in calls and 'secret' not in calls


def test_a_bare_spectrum_opens_in_source_and_asks_for_the_folder():
    scenario.write_spectrum('coverage', scenario.VD4J)
    with Faultline('coverage') as app:
        app.see('Calc.java:5', 'Rank 2 of 6', 'Choose the Source Folder…')
        app.activate('Choose the Source Folder…')
        app.expect(lambda: app.windows()[0].name, 'Choose the Folder of the Source')
        app.press('Escape')


def test_coverage_asks_for_results_and_test_code_can_be_ranked():
    scenario.write('c.info', 'TN:a\nSF:src/a.c\nDA:1,1\nend_of_record\n'
                             'SF:tests/run.c\nDA:5,1\nend_of_record\n'
                             'TN:b\nSF:src/a.c\nDA:1,1\nend_of_record\n')
    scenario.write('r.xml', '<testsuite><testcase name="a"><failure/></testcase>'
                            '<testcase name="b"/><testcase name="c"/></testsuite>')
    with Faultline('c.info') as app:
        app.see('Which Tests Failed?', 'r.xml')
        app.activate('Choose a File…')
        app.expect(lambda: app.windows()[0].name, 'Choose the Tests’ Results')
        app.press('Escape')
    with Faultline('c.info', '--results', 'r.xml') as app:
        app.see('1 file is test code, and is not ranked: tests/run.c.', '1 test has no coverage')
        app.choose('Formula and Rules', 'Files to Rank…')
        app.wait_for_dialog()
        app.press('shift+Tab')
        app.enter('*')
        app.wait_for_dialogs_to_close()
        app.see('Only files that match', 'run.c:5', without=['is test code'])


def test_an_empty_view_offers_the_next_step():
    scenario.make_inputs()
    scenario.cli('import replication study --from replication')
    scenario.cli('attach study --bug Calc-1 --version vd4j vd4j')
    with Faultline('study', '--bug', 'Calc-1', '--view', 'source') as app:
        app.see('Calc.java:5', 'Choose the Repository…')
        app.press('alt+1')
        app.see('Not Mined Yet')
        app.activate(re.compile('Mine'))
        app.fill('Git Repository', '~/repo')
        app.activate('Mine')
        app.see(scenario.NEW_ASSERTION)


def test_the_style_and_the_tie_rule_are_stored_by_name():
    scenario.make_study()
    settings = pathlib.Path('.config/glib-2.0/settings/keyfile')
    scenario.write(settings, "[io/github/faultline/Faultline]\nstyle='light'\nties='worst'\n")
    with Faultline('study', '--view', 'source') as app:
        app.see('Rank 3 of 6')
        app.choose('Formula and Rules', 'Rank of a Tie', 'Best')
        app.see('Rank 1 of 6')
        app.press('ctrl+comma')
        app.see('Light')
        app.click('Style', 'combo box')
        app.see('Follow the Desktop')
        xdotool('key', 'End', 'Return')
        app.see('Dark', without=['Light'])
        app.press('Escape')
    assert {"style='dark'", "ties='best'"} <= set(settings.read_text().splitlines())


tap.main(globals())
