# SPDX-License-Identifier: GPL-3.0-or-later

core_sources += files(
  'fl-bug-problems.c',
  'fl-checklist-text.c',
  'fl-checklist.c',
  'fl-fault-table.c',
  'fl-problem.c',
)
