# SPDX-License-Identifier: GPL-3.0-or-later
"""Isolating a regression, and reading the result."""

import os
import pathlib

import scenario
import tap
from driver import Faultline


def test_the_example_shows_its_regressions():
    scenario.cli('example study')
    with Faultline('study', '--view', 'regressions') as app:
        app.see('Case 4: More must go than fails', 'They break ShoppingListTest#addsUpAnIngredient',
                'ShoppingList.java\n// in F and Q · score 1.000, rank 1',
                'Quantity.java\n// in Q\n', 'README\n// in neither set')
        assert 'Δ: 4 changes' in app.export('sets.svg').read_text(encoding='utf-8')
        names = [row['regression'] for row in scenario.table('regressions study --per-pair')]
        app.pick('Which Regression', names[1])
        app.see('Case 5', 'Let single items onto a shopping list', without=['README'])


def test_two_commits_are_isolated():
    scenario.make_study()
    scenario.commit('2021-01-01', 'Good', {'a': '', 'b': '', 'c': ''})
    scenario.commit('2021-01-02', 'Bad <i>', {'a': '1', 'b': '1', 'c': '1'})
    with Faultline('study', '--view', 'regressions') as app:
        app.see('No Regression Is Isolated')
        app.activate('Isolate…')
        app.fill('Repository', os.path.abspath('repo'))
        app.fill('Good Commit', 'HEAD~')
        app.fill('Bad Commit', 'HEAD')
        app.fill('Test Command', '! [ -s a -o -s b ]')
        app.activate('Isolate')
        app.wait_for_dialogs_to_close()
        app.see('Case 4', '“Bad <i>”', '// a\n// in F and Q', '// b\n// in Q\n')
        app.click_at(app.find('Pair', 'spin button'), 12, 16)
        app.press('Up')
        app.see('// b\n// in F and Q', '// a\n// in Q\n')


def test_a_scan_is_cancelled_and_retried():
    def state():
        return {path: path.read_bytes() for path in pathlib.Path('repo').rglob('*')
                if path.is_file()}

    home = pathlib.Path.home()
    scenario.make_study()
    scenario.commit('2021-01-01', 'Good', {'a': '', 'b': ''})
    scenario.commit('2021-01-02', 'Bad', {'a': '1', 'b': '1'})
    scenario.write('repo/a', 'unsaved')
    before = state()
    with Faultline('study', '--view', 'regressions') as app:
        app.activate('Isolate…')
        app.fill('Repository', os.path.abspath('repo'))
        app.fill('Good Commit', 'HEAD~')
        app.fill('Bad Commit', 'HEAD')
        app.fill('Build Command', f'touch {home}/began; [ -e {home}/go ] || sleep 600')
        app.fill('Test Command', '! [ -s a ]')
        app.click('Test Each Commit Between Them')
        app.activate('Isolate')
        app.wait_for_dialogs_to_close()
        app.until((home / 'began').exists, 'the build command')
        app.press('ctrl+j')
        app.activate('Cancel')
        app.see('Cancelled')
        assert state() == before

        (home / 'go').touch()
        app.activate('Retry')
        app.see('Regressions isolated: 1.')
        app.press('Escape')
        app.see('Case 2')
    assert state() == before


def test_a_bug_needs_no_commands():
    scenario.make_study()
    with Faultline('study', '--bug', 'Calc-1') as app:
        app.choose('This Bug', 'Isolate…')
        app.activate('Isolate')
        app.see('Case 5', 'The changes undo the fix. They break CalcTest#testMax.')


tap.main(globals())
