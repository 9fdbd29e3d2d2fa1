# SPDX-License-Identifier: GPL-3.0-or-later

core_resources = gnome.compile_resources('core-resources', 'core.gresource.xml', c_name: 'fl_core')
resources = gnome.compile_resources('resources', 'window.gresource.xml', c_name: 'fl_window')
manual_resources = gnome.compile_resources(
  'manual-resources',
  'manual.gresource.xml',
  source_dir: '../docs',
  c_name: 'fl_manual',
)

datadir = get_option('datadir')

schemas = gnome.compile_schemas(build_by_default: true, depend_files: app_id + '.gschema.xml')
install_data(app_id + '.gschema.xml', install_dir: datadir / 'glib-2.0' / 'schemas')

desktop_file = i18n.merge_file(
  input: app_id + '.desktop.in',
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'applications',
)
metainfo = i18n.merge_file(
  input: app_id + '.metainfo.xml.in',
  output: app_id + '.metainfo.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'metainfo',
)
mime_types = i18n.merge_file(
  input: app_id + '.mime.xml.in',
  output: app_id + '.xml',
  po_dir: '../po',
  data_dirs: '../po',
  install: true,
  install_dir: datadir / 'mime' / 'packages',
)

install_data('completion.bash', rename: 'faultline-cli', install_dir: datadir / 'bash-completion' / 'completions')
install_symlink('faultline', pointing_to: 'faultline-cli', install_dir: datadir / 'bash-completion' / 'completions')

install_data(
  'icons/scalable/apps' / app_id + '.svg',
  install_dir: datadir / 'icons' / 'hicolor' / 'scalable' / 'apps',
)
install_data(
  'icons/scalable/apps' / app_id + '-symbolic.svg',
  install_dir: datadir / 'icons' / 'hicolor' / 'symbolic' / 'apps',
)

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: find_program('gtk4-update-icon-cache', required: false).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
