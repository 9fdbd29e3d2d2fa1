/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/fl-i18n.h"

#include <glib/gi18n.h>
#include <locale.h>

#include "base/fl-folder.h"
#include "config.h"

void
fl_i18n_init (void)
{
  g_autofree char *folder = fl_data_find_folder ("po", LOCALE_FOLDER);

  (void) setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, folder);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
