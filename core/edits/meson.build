# SPDX-License-Identifier: GPL-3.0-or-later

core_sources += files(
  'fl-add.c',
  'fl-attach.c',
  'fl-bug-edits.c',
  'fl-chosen-faults.c',
  'fl-example.c',
  'fl-labelling.c',
  'fl-mine.c',
  'fl-report-dates.c',
  'fl-spectrum-study.c',
  'fl-trigger-search.c',
  'fl-undo.c',
)
