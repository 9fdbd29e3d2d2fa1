# SPDX-License-Identifier: GPL-3.0-or-later
"""Every button must tell a screen reader what it is."""

import re

import scenario
import tap
from driver import BUTTONS, Faultline

# GTK falls back on the name of the widget's class, or of its icon's.
NO_NAME = re.compile(r'^$|^(Gtk|Adw|Fl)[A-Z]\w+$')


def list_nameless(app):
    """A menu button and a drop-down each wrap a button of GTK's own, so one name serves both."""
    nameless = []
    inner = set()
    for widget in app.walk():
        if widget.role in (*BUTTONS, 'combo box') and widget.accessible not in inner:
            parts = [part for part in widget.walk() if part.role in (*BUTTONS, 'combo box')]
            inner.update(part.accessible for part in parts)
            if all(NO_NAME.match(part.name) for part in parts):
                nameless.append(f'{widget.name} at {widget.box.x}, {widget.box.y}')
    return nameless


def test_every_button_has_a_name():
    nameless = {}
    scenario.make_study()
    with Faultline() as app:
        app.see('Open the Example')
        nameless['welcome'] = list_nameless(app)
    with Faultline('study', '--bug', 'Calc-1') as app:
        app.expect_bugs('Calc-1')
        for key, sign in (('alt+9', 'The Report'), ('alt+1', 'Zoom In'),
                          ('alt+2', 'Ranking'), ('ctrl+f', 'Next Match'),
                          ('alt+3', 'Key to the colours'), ('alt+4', 'Files That It Ran'),
                          ('alt+0', 'Export the Chart'), ('alt+5', 'Which Table'),
                          ('alt+7', 'Rater'), ('alt+8', 'Agreement Takes Two Raters')):
            app.press(key)
            app.find(sign)
            nameless[key] = list_nameless(app)
        app.press('alt+1')
        for key in ('ctrl+n', 'ctrl+i', 'ctrl+j', 'ctrl+e'):
            app.press(key)
            app.wait_for_dialog()
            app.focus_window()
            nameless[key] = list_nameless(app)
            app.press('Escape')
            app.wait_for_dialogs_to_close()
    assert not any(nameless.values()), nameless


tap.main(globals())
