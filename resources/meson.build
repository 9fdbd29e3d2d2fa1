core_resources = gnome.compile_resources('core-resources', 'core.gresource.xml', c_name: 'fl_core')
resources = gnome.compile_resources('resources', 'window.gresource.xml', c_name: 'fl_window')

datadir = get_option('datadir')

schemas = gnome.compile_schemas(build_by_default: true, depend_files: app_id + '.gschema.xml')
install_data(app_id + '.gschema.xml', install_dir: datadir / 'glib-2.0' / 'schemas')

install_data(
  app_id + '.desktop.in',
  rename: app_id + '.desktop',
  install_dir: datadir / 'applications',
)
install_data(app_id + '.mime.xml', rename: app_id + '.xml', install_dir: datadir / 'mime' / 'packages')
install_data(
  'icons/scalable/apps' / app_id + '.svg',
  install_dir: datadir / 'icons' / 'hicolor' / 'scalable' / 'apps',
)
install_data(
  'icons/scalable/apps' / app_id + '-symbolic.svg',
  install_dir: datadir / 'icons' / 'hicolor' / 'symbolic' / 'apps',
)

gnome.post_install(glib_compile_schemas: true)
