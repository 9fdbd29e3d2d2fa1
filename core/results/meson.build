# SPDX-License-Identifier: GPL-3.0-or-later

core_sources += files(
  'fl-bug-faults.c',
  'fl-bug-report.c',
  'fl-fault-lines.c',
  'fl-isolations.c',
  'fl-kept-figure.c',
  'fl-mining.c',
  'fl-mutant-results.c',
  'fl-reproduction.c',
  'fl-source-index.c',
  'fl-sources.c',
  'fl-spectra.c',
  'fl-spectrum-slot.c',
  'fl-staleness.c',
  'fl-stored-commits.c',
  'fl-stored-rankings.c',
)
