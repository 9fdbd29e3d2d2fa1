# SPDX-License-Identifier: GPL-3.0-or-later
"""The export dialog, and reports."""

import pathlib
import shlex

import scenario
import tap
from driver import Faultline


def open_view(view):
    scenario.make_study()
    return Faultline('study', '--bug', 'Calc-1', '--view', view)


def test_the_preview_follows_the_size_and_the_file_has_it():
    with open_view('timeline') as app:
        app.see('10 days after the report')
        app.press('ctrl+e')
        app.see('178 × ')
        app.fill('Width', '3 feet')
        app.see('is not a length')
        app.fill('Width', '10cm')
        app.see('100 × ')
        app.press('Return')
        app.wait_for_dialogs_to_close()
        info = scenario.run('pdfinfo', pathlib.Path.home() / 'Calc-1-timeline.pdf')
        assert 'Page size:       283.465 x' in info, info


def test_a_file_is_replaced_only_by_consent():
    path = pathlib.Path.home() / 'ranking.csv'
    path.write_text('Mine')
    with open_view('source') as app:
        app.expect_line(5)
        app.press('ctrl+e')
        app.find('File', 'text')
        app.enter('~/ranking.csv')
        app.see('Replace the File?')
        assert path.read_text() == 'Mine'
        app.activate('Replace')
        app.wait_for_dialogs_to_close()
        assert path.read_text().startswith('rank,file,line,name,score'), path.read_text()


def test_a_figure_and_a_table_are_copied():
    with open_view('timeline') as app:
        app.see('10 days after the report')
        app.press('ctrl+e')
        app.activate('Copy to the Clipboard')
        app.wait_for_dialogs_to_close()
        targets = scenario.run('xclip', '-selection', 'clipboard', '-o', '-t', 'TARGETS')
        assert {'application/pdf', 'image/png'} <= set(targets.split()), targets

        app.press('alt+5')
        app.see('Triggering tests')
        app.press('ctrl+e')
        app.see('\\toprule')
        app.activate('Copy to the Clipboard')
        app.wait_for_dialogs_to_close()
        assert '\\label{tab:table-2}' in scenario.run('xclip', '-selection', 'clipboard', '-o')


def copy_command(app):
    """Returns the arguments of the command that the dialog copies."""
    app.activate('Copy as Command')
    app.see('The command is copied')
    return scenario.run('xclip', '-selection', 'clipboard', '-o').removeprefix('faultline-cli ')


def expect_the_same_from_the_command(app, path):
    """Exports, and then writes the same file with the command. Returns that command's words."""
    app.fill('File', str(path))
    command = copy_command(app)
    app.activate('Export')
    app.wait_for_dialogs_to_close()
    exported = path.read_bytes()
    path.unlink()
    scenario.cli(command)
    assert path.read_bytes() == exported, command
    return shlex.split(command)


def test_a_restyled_figure_is_made_again_by_its_command_and_by_the_study():
    path = pathlib.Path.home() / 'my timeline.svg'
    with open_view('timeline') as app:
        app.see('10 days after the report')
        app.press('ctrl+e')
        app.see('178 × ')
        app.fill('Your Own Title', 'It’s "mine" & $HOME')
        app.expand('Parts', 'Legend')
        app.expand('Labels', 'Project')
        app.fill('Project', 'Main line')
        app.flip('Legend')
        app.flip('Keep in the Study')
        words = expect_the_same_from_the_command(app, path)
        assert {'Project=Main line', 'legend', '--keep'} <= set(words), words
        svg = path.read_text()
        assert 'Main line' in svg and '$HOME' in svg and 'with hindsight' not in svg, svg

        path.unlink()
        app.choose('Main Menu', 'Kept Figures…')
        app.activate('Make All')
        app.see('The figures are made')
        assert path.read_text() == svg

        app.choose('Main Menu', 'Kept Figures…')
        app.activate('Edit my timeline.svg')
        app.see('178 × ')
        assert shlex.split(copy_command(app)) == words

        kept = scenario.table('figures study')
        app.fill('Your Own Title', 'Another')
        app.press('Return')
        app.activate('Replace')
        app.wait_for_dialogs_to_close()
        assert 'Another' in scenario.table('figures study')[0]['options']
        app.choose('Main Menu', 'Undo')
        app.expect(lambda: scenario.table('figures study'), kept)


def test_the_command_has_the_selected_lines_and_the_unticked_tests():
    path = pathlib.Path.home() / 'lines.svg'
    with open_view('tests') as app:
        app.click('CalcTest#testLess', 'check box')
        app.see('The fault ranks 1 of 6.')
        app.press('alt+2')
        app.click('Source', 'text')
        app.press('ctrl+Home', 'Down', 'Down', 'Down', 'shift+Down', 'shift+Down', 'ctrl+e')
        app.see('178 × ')
        words = expect_the_same_from_the_command(app, path)
        assert {'4-5', 'vd4j=org.demo.CalcTest#testLess'} <= set(words), words
        # Without testLess, line 5 scores 2 / sqrt(2 × 3).
        assert '0.816' in path.read_text() and 'abs' not in path.read_text()


def test_only_the_listed_bugs_are_exported():
    scenario.make_three_bugs()
    with Faultline('study', '--view', 'overview') as app:
        app.see('The study has 3 bugs.')
        app.press('ctrl+k')
        app.type('Calc-2')
        app.expect_bugs('Calc-2')
        app.press('alt+0', 'ctrl+e')
        app.flip('Only the Listed Bugs')
        path = pathlib.Path.home() / 'one.svg'
        assert 'Calc-2' in expect_the_same_from_the_command(app, path)
        assert '1 bug.' in path.read_text()


def test_a_report_is_written():
    with open_view('overview') as app:
        app.see('The study has 1 bug.')
        app.choose('Main Menu', 'Write a Report…')
        app.activate('Write')
        app.see('The report is written')
        assert (pathlib.Path.home() / 'Report/bugs/Calc-1/compare.svg').exists()


def expect_the_refusal_of_table_5(cause):
    study = pathlib.Path('study').resolve()
    message = scenario.refusal(f"export '{study}' table-5 -o table.csv")
    with Faultline(study, '--view', 'tables') as app:
        app.pick('Which Table', 'Ranks for Bugs of Pattern 3')
        app.until(lambda: message in app.text().splitlines(), repr(message))
        app.see(cause)
        app.press('ctrl+e')
        app.see('This view has nothing to export')


def test_a_table_without_spectra_is_refused_as_the_command_refuses_it():
    scenario.make_three_bugs()
    expect_the_refusal_of_table_5('No bug has a spectrum yet')


def test_a_table_of_a_damaged_spectrum_is_refused_as_the_command_refuses_it():
    scenario.make_study()
    path = next(pathlib.Path('study/spectra').rglob('vbuggy*'))
    path.write_text('This is no spectrum.')
    expect_the_refusal_of_table_5(path.name)


tap.main(globals())
