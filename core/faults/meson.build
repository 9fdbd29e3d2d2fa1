# SPDX-License-Identifier: GPL-3.0-or-later

core_sources += files(
  'fl-alignment.c',
  'fl-candidates.c',
  'fl-code-match.c',
  'fl-fault-sites.c',
  'fl-fix-faults.c',
  'fl-follower.c',
  'fl-side-by-side.c',
  'fl-similarity.c',
  'fl-source-tree.c',
)
