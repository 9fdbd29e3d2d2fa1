# SPDX-License-Identifier: GPL-3.0-or-later

core_sources += files(
  'fl-axis.c',
  'fl-cairo-canvas.c',
  'fl-canvas.c',
  'fl-labels.c',
  'fl-marker.c',
  'fl-page-setup.c',
  'fl-restyling.c',
  'fl-series.c',
  'fl-squarify.c',
  'fl-svg-canvas.c',
  'fl-theme.c',
  'fl-time-scale.c',
  'fl-typesetter.c',
)
