# SPDX-License-Identifier: GPL-3.0-or-later
"""The window under a German locale."""

import contextlib
import gettext
import json
import os
import pathlib
import re
import subprocess
import time
import xml.etree.ElementTree

import scenario
import tap
from driver import PATIENCE_SECONDS, POLL_SECONDS, Faultline

BUILD = pathlib.Path(os.environ['G_TEST_BUILDDIR'])
TEMPLATES = pathlib.Path(os.environ['G_TEST_SRCDIR']).parent / 'resources/ui'
CATALOG = gettext.translation('faultline', BUILD.parent / 'po', ['de'])
ENGLISH_WORD = re.compile(r'(?<![\w-])(the|and|of|with|is|are|not|for|to|by|this)(?![\w-])', re.I)

# An action, what shows that it has done its work, and how many choices its drop-downs have.
VIEWS = [
    ('view::overview', 'Ein Verhältnis bezieht sich', 0),
    ('view::story', 'Die Meldung', 0),
    ('view::timeline', '6 Tage nach der Meldung. Das zählt', 0),
    ('view::source', 'im Gleichstand', 4),
    ('view::compare', 'Kein Test schlug fehl', 4),
    ('view::tests', 'Er führte', 0),
    ('view::checklist', 'Nachweislich reproduziert: 7 von 7', 0),
    ('view::label', 'Wer bewertet?', 0),
    ('view::agreement', 'zwei Bewerter', 0),
    ('view::regressions', 'Fall 4', 2),
    ('view::scores', 'Der SBFL-Score dieser Suite', 2),
    ('view::assertions', 'Wenn fehlschlagende Tests weiterlaufen', 4),
    # It comes last, because it leaves other versions chosen for the views above.
    ('view::tables', 'Gemessene Bugs', 38),
]
DIALOGS = [
    ('add::', 'Bug hinzufügen', 0),
    ('import::', 'Checkout von', 9),
    ('dates::', 'GitHub-Token', 3),
    ('mine::', 'Historie analysieren', 0),
    ('collect::', 'Sekunden je Test', 3),
    ('reproduce::', 'Bugs reproduzieren', 0),
    ('restore::', 'Spektrum wiederherstellen', 0),
    ('settings::', 'Java mit JUnit', 3),
    ('report::', 'Bericht schreiben', 6),
    ('figures::', 'Gespeicherte Abbildungen', 0),
    ('run::', 'Ordner des Projekts', 0),
    ('check-out::Pantry-2', 'Version auschecken', 0),
    ('isolate::', 'Guter Commit', 2),
    ('score::', 'Java-Quelltext', 0),
    ('soften::', 'Die Tests sind schon weich', 0),
    ('assertions::', 'Weiche Assertions suchen', 0),
    ('expression::', 'Name oder Ausdruck', 0),
    ('files::', 'Dateien der Rangliste', 0),
    ('export', 'Zwischenablage', 7),
    ('jobs', 'Keine Aufträge', 0),
    ('preferences', 'Ihr Name als Bewerter', 3),
    ('shortcuts', 'Fenster schließen', 0),
]


def enter_german():
    """Also writes the example. Returns what is not translated, such as commits and fonts."""
    scenario.run('localedef', '-i', 'de_DE', '-f', 'UTF-8', os.path.abspath('de_DE.UTF-8'))
    os.environ.update(LOCPATH=os.getcwd(), LC_ALL='de_DE.UTF-8')
    scenario.cli('example study')
    log = scenario.run('git', '-C', 'study/pantry.git', 'log', '--all', '--format=%s')
    fonts = re.split('[,\n]', scenario.run('fc-list', '--format', '%{family}\n'))
    reports = [json.loads(path.read_text())[part] for part in ('title', 'text')
               for path in pathlib.Path('study/stories').glob('*.report.json')]
    return [*log.splitlines(), *reports, *fonts, 'Fixed']


def is_english(text, data):
    if text in data or text == '':
        return False
    return CATALOG.gettext(text) != text or bool(ENGLISH_WORD.search(re.sub('».*?«', '', text)))


class Reader:
    """Talks to read-window, and notes each label that is cut short or in English."""

    def __init__(self, process, data):
        self.process = process
        self.data = data
        self.faults = set()

    def send(self, command):
        print(command, file=self.process.stdin, flush=True)
        labels = []
        while (line := self.process.stdout.readline()) != '\n':
            assert line, f'The window ended at {command}'
            state, text = line.rstrip('\n').split('\t', 1)
            labels.append(text)
            # Paths and the names of tests give way by design.
            if state == 'cut' and ' ' in text and '/' not in text and text not in self.data:
                self.faults.add(f'cut: {text}')
            if is_english(text, self.data):
                self.faults.add(f'English: {text}')
        return labels

    def visit(self, command, sign, n_choices):
        deadline = time.monotonic() + PATIENCE_SECONDS
        labels = self.send(command)
        while not any(sign in label for label in labels):
            assert time.monotonic() < deadline, f'Waited in vain for {sign!r}: {labels}'
            time.sleep(POLL_SECONDS)
            labels = self.send('look')
        for _ in range(n_choices):
            self.send('next')
            time.sleep(POLL_SECONDS)
            self.send('look')


@contextlib.contextmanager
def read_window(data, *arguments):
    with subprocess.Popen([BUILD / 'read-window', *arguments], stdin=subprocess.PIPE,
                          stdout=subprocess.PIPE, encoding='utf-8') as process:
        try:
            reader = Reader(process, data)
            yield reader
            assert not reader.faults, '\n'.join(sorted(reader.faults))
        finally:
            process.kill()


def test_the_window_is_german_to_a_screen_reader():
    data = enter_german()
    titles = re.compile('|'.join(f', {re.escape(text)}(?=, |$)' for text in data if text))
    with Faultline('study', '--bug', 'Pantry-2', '--view', 'source') as app:
        app.see('readsMixedNumbers wurde 6 Tage nach der Meldung geschrieben.', 'Rang 1.5 von 105')
        app.find('Nächste verdächtige Stelle')
        english = [widget.name for widget in app.walk()
                   if is_english(titles.sub('', widget.name), data)]
        assert not english, english


def test_no_view_is_in_english_or_cut_short():
    data = enter_german()
    with read_window(data) as window:
        window.visit('look', 'Loslegen', 0)
    with read_window(data, 'study', '--bug', 'Pantry-2') as window:
        window.visit('look', 'Tage nach der Meldung', 0)
        for view in VIEWS:
            window.visit(*view)


def test_no_dialog_is_in_english_or_cut_short():
    with read_window(enter_german(), 'study', '--bug', 'Pantry-2', '--view', 'timeline') as window:
        window.visit('look', 'Tage nach der Meldung. Das zählt', 0)
        for dialog in DIALOGS:
            window.visit(*dialog)
            window.visit('close', 'Zeitleiste', 0)


def test_each_item_of_a_menu_has_its_own_mnemonic():
    menus = [menu for path in TEMPLATES.glob('*.ui')
             for menu in xml.etree.ElementTree.parse(path).iter('menu')]
    assert len(menus) >= 5
    for menu in menus:
        labels = [CATALOG.gettext(label.text) for label in menu.iterfind('.//*[@name="label"]')]
        keys = re.findall(r'_(\w)', ' '.join(labels).lower())
        assert len(keys) == len(set(keys)), labels


tap.main(globals())
