resources = gnome.compile_resources('resources', 'faultline.gresource.xml', c_name: 'fl')
