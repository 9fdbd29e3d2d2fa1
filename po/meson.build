translations = i18n.gettext('faultline', preset: 'glib')[0]
