# SPDX-License-Identifier: GPL-3.0-or-later
"""The list of bugs, and changes to it."""

import os
import pathlib
import re

import scenario
import tap
from driver import Faultline


def expect_complaint(app, field, part):
    """The complaint must be in the row right below its field."""
    def is_below():
        box = app.find(field, 'text').box
        return 0 <= app.find(re.compile(part), 'label').box.y - (box.y + box.height) < box.height

    app.until(is_below, f'{part!r} to be below {field!r}')


def test_a_bug_is_added_from_a_repository_once_its_errors_are_mended():
    scenario.make_repository()
    with Faultline() as app:
        app.click('Add a Bug', 'label')
        app.fill('Folder for the New Study', '~/study')
        app.activate('Add')
        expect_complaint(app, 'Git Repository', 'This must be filled in')
        app.type('~/repo')
        app.see(scenario.FIX_MESSAGE, without=['This must be filled in'])
        app.fill('Name, as in Cli-8', 'Calc-1')
        app.click(scenario.FIX_MESSAGE, 'label')
        app.see('testMax')
        app.fill('Reported', '2020-03-01 12:00')
        app.fill('Resolved', '2020-02-01 12:00')
        app.activate('Add')
        expect_complaint(app, 'Resolved', 'This is before the report')
        app.fill('Resolved', '2020-03-11')
        app.activate('Add')
        app.see('testMax was changed in the fix, 10 days after the report.', scenario.NEW_ASSERTION)
        app.expect_bugs('Calc-1')
    # The fix came at noon on the day of the resolution, and nobody has confirmed its test.
    assert [(row['resolved'], row['patterns'], row['warnings'])
            for row in scenario.table('bugs study')] == [
        ('2020-03-11T23:59:59Z', '3', 'tests-proposed')]


def test_a_bug_is_added_though_its_fix_touches_no_test():
    scenario.make_repository()
    scenario.commit('2020-04-01', 'Mend it quietly', {scenario.SOURCE: 'class Calc {}'})
    with Faultline() as app:
        app.click('Add a Bug', 'label')
        app.fill('Folder for the New Study', '~/study')
        app.fill('Git Repository', '~/repo')
        app.click('Mend it quietly', 'label')
        app.see('If the fix touches none, collecting finds them.')
        app.fill('Reported', '2020-03-20')
        app.activate('Add')
        app.see('No triggering test is known.')
    assert [row['tests'] for row in scenario.table('bugs study')] == ['0']


def test_tests_in_javascript_and_python_are_picked_and_traced():
    def files(value):
        return {'test/max.js': "describe('max', () => {\n  it('takes the greater, too', () => {\n"
                               f'    assert.equal(max(1, 2), {value})\n  }})\n}})\n',
                'tests/test_max.py': f'def test_max():\n    assert max(1, 2) == {value}\n'}

    scenario.commit('2020-01-01', 'Add max', files(1))
    scenario.commit('2020-03-11', 'Mend max', files(2))
    with Faultline() as app:
        app.click('Add a Bug', 'label')
        app.fill('Folder for the New Study', '~/study')
        app.fill('Git Repository', '~/repo')
        app.fill('Name, as in Cli-8', 'Max-1')
        app.click('Mend max', 'label')
        app.see('max takes the greater, too', 'test/max.js', 'test_max')
        app.fill('Reported', '2020-03-01 12:00')
        app.activate('Add')
        app.see('Both triggering tests')
        app.press('alt+1')
        app.see('test_max changed', '+    assert max(1, 2) == 2')
    assert [(row['test'], row['category']) for row in scenario.table('patterns study')] == [
        ('test/max.js::max takes the greater, too', 'co-evolution'),
        ('tests/test_max.py::test_max', 'co-evolution')]


def test_the_list_is_searched_sorted_and_filtered():
    scenario.make_three_bugs()
    with Faultline('study') as app:
        app.expect_bugs('Calc-1', 'Calc-2', 'Calc-3')
        app.press('ctrl+k')
        app.type('testabs')
        app.expect_bugs('Calc-2', 'Calc-3')
        app.enter('calc-1')
        app.see('testMax was changed in the fix')
        app.fill('Search bugs', '')
        app.choose('Filter and Sort', 'Sort By', 'Pattern')
        app.expect_bugs('Calc-3', 'Calc-1', 'Calc-2')
        app.choose('Filter and Sort', 'Pattern', '4: Untouched')
        app.expect_bugs('Calc-2')


def test_a_search_leads_to_another_bug_of_the_real_data():
    corpus = os.environ.get('FAULTLINE_CORPUS')
    if not corpus:
        raise tap.Skip('FAULTLINE_CORPUS is not set')
    scenario.cli(f"import replication study --from '{corpus}/replication'")
    for bug, version in (('Cli-7', 'vd4j'), ('Cli-7', 'vbuggy'), ('Cli-8', 'vd4j')):
        scenario.cli(f'attach study --bug {bug} --version {version} '
                     f"'{corpus}/cli-spectra/{bug}/{version}'")
    with Faultline('study', '--bug', 'Cli-7', '--view', 'compare') as app:
        app.see('Rank 30.5 of 1896', 'Rank 32 of 1895')
        app.press('ctrl+k')
        app.enter('cli-8')
        app.see('Rank 7.5 of 871')


def test_a_click_on_a_bar_lists_its_bugs():
    scenario.make_three_bugs()
    with Faultline('study', '--view', 'overview') as app:
        app.expect_bugs('Calc-1', 'Calc-2', 'Calc-3')
        # The bar has two thirds of tests that knew of their bugs, and then the one that did not.
        chart = app.find('What They Knew of the Bug', 'image')
        app.click_along(chart, [(chart.box.width * 0.8, y) for y in range(0, chart.box.height, 15)],
                        lambda: len(app.rows('Bugs')) < 3, 'a bar')
        app.expect_bugs('Calc-2')
        app.activate('List All Bugs')
        app.expect_bugs('Calc-1', 'Calc-2', 'Calc-3')


def test_removing_a_bug_is_undone():
    scenario.make_three_bugs()
    with Faultline('study', '--bug', 'Calc-1') as app:
        app.choose('This Bug', 'Remove')
        app.expect_bugs('Calc-2', 'Calc-3')
        app.press('ctrl+z')
        app.expect_bugs('Calc-1', 'Calc-2', 'Calc-3')
        app.click(re.compile('^Calc-1,'))
        app.see(scenario.NEW_ASSERTION)


def test_vbuggy_is_chosen_in_the_form_and_taken_back():
    def read_choice():
        match = re.search(r'"chosen_vbuggy" *: *"(\w+)"',
                          pathlib.Path('study/study.faultline').read_text())
        return match and match[1]

    def switch_choice():
        app.choose('This Bug', 'Edit…')
        app.wait_for_dialog()
        app.flip('Choose the Commit Myself')

    scenario.commit('2019-06-01', 'Write the first words', {'README': 'Calc'})
    scenario.make_three_bugs()
    found = scenario.run('git', '-C', 'repo', 'rev-parse', 'HEAD~').strip()
    scenario.commit('2020-06-01', 'Go on after the fix', {'README': 'Calc 2'})
    with Faultline('study', '--bug', 'Calc-1') as app:
        switch_choice()
        app.see('Add Calc', 'Write the first words', without=['Go on after the fix'])
        app.activate('Save')
        app.wait_for_dialogs_to_close()
        # The last commit before the report was ticked from the start.
        assert read_choice() == found

        switch_choice()
        app.activate('Save')
        app.wait_for_dialogs_to_close()
        assert read_choice() is None


def test_a_chosen_vbuggy_is_not_called_the_day_of_the_report():
    scenario.make_study()
    scenario.cli('add study --bug Calc-1 --vbuggy HEAD~')
    with Faultline('study', '--bug', 'Calc-1', '--view', 'compare') as app:
        app.see('vBuggy, a chosen commit', 'In the commit chosen as vBuggy no test fails.',
                without=['vBuggy, the day of the report', 'On the day of the report'])


def test_an_edit_that_warns_is_announced_as_saving():
    scenario.make_three_bugs()
    scenario.cli('add study --bug Calc-1 --vbuggy HEAD')
    with Faultline('study', '--bug', 'Calc-1') as app:
        app.choose('This Bug', 'Edit…')
        app.wait_for_dialog()
        app.activate('Save')
        app.see('Saving Calc-1', without=['Adding a bug'])


def test_a_note_is_saved():
    note = f'Look at {scenario.MARKUP} again'
    scenario.make_three_bugs()
    with Faultline('study', '--bug', 'Calc-1') as app:
        app.activate('Note')
        app.find('Note on this bug')
        app.type(note)
        app.press('Escape')
        app.until(lambda: note in scenario.cli('bugs study'), 'the note to be in the study')
    with Faultline('study', '--bug', 'Calc-1') as app:
        app.see(note)


tap.main(globals())
