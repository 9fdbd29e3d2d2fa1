# SPDX-License-Identifier: GPL-3.0-or-later

translations = i18n.gettext('faultline', preset: 'glib')[0]
