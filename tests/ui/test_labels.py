# SPDX-License-Identifier: GPL-3.0-or-later
"""Labelling the changes to tests."""

import threading
from concurrent.futures import ThreadPoolExecutor

import scenario
import tap
from driver import Faultline


def list_pressed(app):
    return [widget.name for widget in app.walk()
            if widget.role == 'push button' and widget.has_state('pressed')]


def become(app, rater):
    app.click('Rater', 'text')
    app.enter(rater)


def list_raters():
    return tuple(row['rater'] for row in scenario.table('labels study'))


def expect_stored(app, *raters):
    app.expect(list_raters, raters)


def test_a_label_is_given_and_undone():
    scenario.make_study()
    with Faultline('study', '--view', 'label') as app:
        become(app, 'ann')
        app.see('Change 1 of 1 · 0 labelled', scenario.NEW_ASSERTION, scenario.FIX_MESSAGE)
        app.press('2')
        app.see('1 labelled')
        expect_stored(app, 'ann')
        app.press('ctrl+z')
        app.see('0 labelled')
        expect_stored(app)


def test_raters_see_each_other_only_in_agreement():
    scenario.make_study()
    with Faultline('study', '--view', 'label') as app:
        become(app, 'first')
        app.press('2')
        expect_stored(app, 'first')
        app.expect(lambda: len(list_pressed(app)), 1)

        become(app, 'second')
        app.see('0 labelled', without=['first'])
        assert list_pressed(app) == []
        app.press('3')
        expect_stored(app, 'first', 'second')
        app.press('alt+8')
        app.see('Disagreements', 'first', 'second', 'Calc-1')


def test_the_window_and_two_commands_write_at_once_and_lose_nothing():
    def keep_labelling(prefix):
        while not done.is_set():
            name = f'{prefix}{len(given)}'
            scenario.cli(f'label study --bug Calc-1 --rater {name} --category new-test')
            given.append(name)

    scenario.make_study()
    given = []
    done = threading.Event()
    with Faultline('study', '--view', 'label') as app, ThreadPoolExecutor() as pool:
        app.see('Who Is Labelling?')
        writers = [pool.submit(keep_labelling, prefix) for prefix in 'ab']
        try:
            for rater in 'uvwx':
                become(app, rater)
                app.see('0 labelled')
                app.press('2')
                app.see('1 labelled')
                app.until(lambda: rater in list_raters(), f'the label of {rater}')
                given.append(rater)
        finally:
            done.set()
        for writer in writers:
            writer.result()

    assert {name[0] for name in given} == set('abuvwx')
    assert sorted(list_raters()) == sorted(given)


tap.main(globals())
