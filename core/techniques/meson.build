# SPDX-License-Identifier: GPL-3.0-or-later

core_sources += files(
  'fl-bm25.c',
  'fl-evaluation.c',
  'fl-flitsr.c',
  'fl-mutant-counts.c',
  'fl-query.c',
  'fl-report-input.c',
  'fl-report-match.c',
  'fl-stack-trace.c',
  'fl-technique.c',
)

registries += {
  'kind': 'technique',
  'folder': 'techniques',
  'type': 'FlTechniqueKind',
  'header': 'techniques/fl-technique-kind.h',
  'entries': [
    'formula',
    'stack-trace',
    'report-text',
    'sbest',
    'metallaxis',
    'muse',
    'flitsr',
    'flitsr-star',
    'combined',
    'imported',
  ],
}
