/* SPDX-License-Identifier: GPL-3.0-or-later */

/* libFuzzer's entry. FAULTLINE_TARGET names the target. */

#include <stdlib.h>

#include "targets.h"

int LLVMFuzzerInitialize (int *argc, char ***argv);
int LLVMFuzzerTestOneInput (const guint8 *data, gsize size);

static const Target *target = targets;

/* GLib would raise SIGTRAP, on which libFuzzer does not save the input. */
static void
abort_on_warning (const char *domain, GLogLevelFlags level, const char *message, gpointer data)
{
  g_log_default_handler (domain, level, message, data);
  if (level & (G_LOG_LEVEL_ERROR | G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING))
    abort ();
}

int
LLVMFuzzerInitialize (int *argc, char ***argv)
{
  while (target->name != NULL && g_strcmp0 (target->name, g_getenv ("FAULTLINE_TARGET")) != 0)
    target++;
  if (target->name == NULL)
    g_error ("FAULTLINE_TARGET names no target");

  g_log_set_default_handler (abort_on_warning, NULL);

  return 0;
}

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  g_autoptr (GBytes) input = g_bytes_new (data, size);

  target->try (input);

  return 0;
}
