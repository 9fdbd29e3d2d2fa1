# SPDX-License-Identifier: GPL-3.0-or-later

core_sources += files(
  'fl-code-tree.c',
  'fl-experiment-charts.c',
  'fl-lane-labels.c',
  'fl-timeline-axis.c',
  'fl-timeline-legend.c',
  'fl-timeline-marks.c',
  'fl-timeline-plot.c',
)

# In the order of `export --help` and of a report.
registries += {
  'kind': 'figure',
  'folder': 'figures',
  'type': 'FlExhibitKind',
  'header': 'exhibits/fl-exhibit.h',
  'entries': [
    'timeline',
    'heatmap',
    'compare',
    'contrast',
    'timelines',
    'patterns',
    'knowledge',
    'categories',
    'rank-change',
    'top-k',
    'ranks',
    'hindsight',
    'treemap',
    'regression',
    'regression-cases',
    'scores',
    'coverage',
    'score-map',
    'soft-ranks',
    'soft-changes',
    'pollution',
  ],
}
