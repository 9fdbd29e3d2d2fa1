/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/fl-i18n.h"
#include "fl-application.h"

int
main (int argc, char **argv)
{
  g_autoptr (FlApplication) application = NULL;

  fl_i18n_init ();
  g_set_application_name ("Faultline");
  application = fl_application_new ();

  return g_application_run (G_APPLICATION (application), argc, argv);
}
