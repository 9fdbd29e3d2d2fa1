# SPDX-License-Identifier: GPL-3.0-or-later

saboteur = shared_module(
  'saboteur',
  'saboteur.c',
  dependencies: dependency('dl'),
  override_options: ['b_sanitize=none'],
)
