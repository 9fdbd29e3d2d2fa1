# SPDX-License-Identifier: GPL-3.0-or-later

core_sources += files(
  'fl-bug-commits.c',
  'fl-bug-row.c',
  'fl-bug.c',
  'fl-defects4j-files.c',
  'fl-experiment.c',
  'fl-label.c',
  'fl-layout.c',
  'fl-path-pattern.c',
  'fl-recipe.c',
  'fl-settings.c',
  'fl-store.c',
  'fl-study-file.c',
  'fl-study-json.c',
  'fl-study.c',
  'fl-version.c',
)
