# SPDX-License-Identifier: GPL-3.0-or-later

install_man('man/faultline.1')

manual_page = custom_target(
  input: 'man/faultline-cli.1.in',
  output: 'faultline-cli.1',
  command: [find_program('../build-aux/make-manual'), '@INPUT@', cli],
  capture: true,
  install: true,
  install_dir: get_option('mandir') / 'man1',
)

install_subdir(
  '.',
  install_dir: get_option('datadir') / 'doc' / 'faultline',
  strip_directory: true,
  exclude_directories: 'man',
  exclude_files: 'meson.build',
)
install_data('../COPYING', '../NEWS.md', install_dir: get_option('datadir') / 'doc' / 'faultline')
