# SPDX-License-Identifier: GPL-3.0-or-later

core_sources += files(
  'fl-bar-chart.c',
  'fl-box-chart.c',
  'fl-code-block.c',
  'fl-figure.c',
  'fl-heat-legend.c',
  'fl-heat.c',
  'fl-rank-sets.c',
  'fl-render.c',
  'fl-slope-figure.c',
)
