core_resources = gnome.compile_resources('core-resources', 'core.gresource.xml', c_name: 'fl_core')
resources = gnome.compile_resources('resources', 'window.gresource.xml', c_name: 'fl_window')
