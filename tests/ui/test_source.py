# SPDX-License-Identifier: GPL-3.0-or-later
"""The Source view. The scores are worked out in scenario.py."""

import re

import scenario
import tap
from driver import Faultline


def open_source():
    scenario.make_study()
    return Faultline('study', '--bug', 'Calc-1', '--view', 'source')


def expect_ranking(app, *rows):
    app.expect(lambda: tuple(' '.join(row[:3]) for row in app.rows('Ranking')), rows)


def test_the_rank_follows_formula_ties_level_and_version():
    with open_source() as app:
        app.see(scenario.PATCHED_LINE, 'Rank 2 of 6, in a tie over places 1 to 3. It is a fault.',
                '= 0.7071')
        app.choose('Formula and Rules', 'Barinel')
        app.see('Rank 3 of 6. It is a fault.', '= 0.5')
        app.choose('Formula and Rules', 'Rank of a Tie', 'Worst')
        expect_ranking(app, '2 Calc.java:4 1.000', '2 Calc.java:10 1.000', '3 Calc.java:5 0.500',
                       '4 Calc.java:9 0.333', '6 Calc.java:6 0.000', '6 Calc.java:11 0.000')
        app.expect_line(5)

        # Both failing tests run both methods; three passing ones run max, and two run abs.
        app.pick('What to Rank', 'Methods')
        app.see('Rank 2 of 2. It is a fault.', '= 0.4')

        app.click('vBuggy')
        app.see('A ranking needs a failing test.', without=['Rank 2 of'])


def test_a_click_or_f8_lands_on_a_suspect():
    with open_source() as app:
        app.expect_line(5)
        app.click(re.compile('Calc.java:10,'))
        app.expect_line(10)
        app.press('F8')
        app.expect_line(9)
        app.see('Rank 4 of 6', '= 0.4082')
        app.press('shift+F8')
        app.expect_line(10)
        app.activate('Go to Fault')
        app.expect_line(5)


def test_find_and_the_caret_choose_the_line_that_is_explained():
    with open_source() as app:
        app.expect_line(5)
        app.press('ctrl+f')
        app.find('Find in source', 'entry')
        app.type('return -a')
        app.expect_line(10)
        app.press('Escape', 'Up')
        app.see('Calc.java:9\nRank 4 of 6')


def test_the_map_leads_back_to_the_source():
    with open_source() as app:
        app.click(re.compile('Calc.java:9,'))
        app.expect_line(9)
        app.click('Map')
        app.see('Rank 4 of 6', without=[scenario.PATCHED_LINE])
        cells = app.find('Map of the program')
        app.click_at(cells, cells.box.width / 4, cells.box.height / 3)
        # Either method's cell leads to a line with the highest score.
        app.until(lambda: app.find('Source', 'text').caret_line in (4, 5, 10), 'a top line')


def test_a_line_is_marked_as_faulty_and_the_found_lines_come_back():
    def faults():
        return [row['line'] for row in scenario.table('faults study --version vd4j')]

    with open_source() as app:
        app.see('Rank 2 of 6', without=['You chose'])
        app.click(re.compile('Calc.java:9,'))
        app.activate('Mark Line 9 as Faulty')
        app.see('You chose the faulty lines.', 'Rank 4 of 6. It is a fault.')
        assert faults() == ['5', '9']

        app.click(re.compile('Calc.java:5,'))
        app.find('Unmark Line 5')
        app.press('F9')
        app.find('Mark Line 5 as Faulty')
        assert faults() == ['9']

        app.click(re.compile('Calc.java:9,'))
        app.activate('Unmark Line 9')
        app.see('No line of vD4J is marked as faulty.', without=['written'])

        app.activate('Use the Found Lines')
        app.see('Rank 4 of 6', without=['You chose'])
        app.click(re.compile('Calc.java:5,'))
        app.see('It is a fault.', without=['You chose'])
        assert faults() == ['5']


tap.main(globals())
