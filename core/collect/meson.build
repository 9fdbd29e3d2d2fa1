# SPDX-License-Identifier: GPL-3.0-or-later

core_sources += files(
  'fl-collect-tree.c',
  'fl-collect.c',
  'fl-collection-status.c',
  'fl-collection.c',
  'fl-fix-runs.c',
  'fl-job-list.c',
  'fl-reproduce.c',
  'fl-target.c',
  'fl-tasks.c',
)
