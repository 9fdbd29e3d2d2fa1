/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fl-terminal.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <unistd.h>

#include "base/fl-file.h"
#include "base/fl-time.h"

#define BAR_WIDTH 24
#define QUIET_MICROSECONDS (G_USEC_PER_SEC / 4)

static gboolean bar_is_shown;

static void
write_error (const char *text)
{
  (void) fputs (text, stderr);
}

static void
erase_bar (void)
{
  if (bar_is_shown)
    write_error ("\r\033[K");
  bar_is_shown = FALSE;
}

gboolean
fl_terminal_print (const char *text, GError **error)
{
  erase_bar ();

  return (fputs (text, stdout) >= 0 && fflush (stdout) == 0)
         || fl_fail_errno (error, _ ("standard output"));
}

void
fl_terminal_say (const char *format, ...)
{
  g_autoptr (GString) line = g_string_new (NULL);
  g_autofree char *message = NULL;
  g_autofree char *valid = NULL;
  va_list arguments;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  valid = g_utf8_make_valid (message, -1);
  for (const char *p = valid; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      g_string_append_unichar (line, g_unichar_iscntrl (c) && c != '\n' ? 0xfffd : c);
    }

  erase_bar ();
  write_error (g_string_append_c (line, '\n')->str);
}

static void
warn (const char *message, gpointer data)
{
  fl_terminal_say (_ ("warning: %s"), message);
}

static void
step (const char *activity, guint done, guint total, gpointer data)
{
  static gint64 started;
  g_autoptr (GString) bar = NULL;
  g_autofree char *left = NULL;
  gint64 elapsed;

  if (done == 0)
    started = g_get_monotonic_time ();
  elapsed = g_get_monotonic_time () - started;

  erase_bar ();
  if (done == 0 || done >= total || elapsed < QUIET_MICROSECONDS || !isatty (STDERR_FILENO))
    return;

  bar = g_string_new (activity);
  g_string_append_c (bar, ' ');
  for (guint64 i = 0; i < BAR_WIDTH; i++)
    g_string_append (bar, i * total < (guint64) done * BAR_WIDTH ? "█" : "░");

  left = fl_time_describe_span (elapsed / done * (total - done) / G_USEC_PER_SEC + 1);
  /* Translators: %s is a span of time, such as “3 minutes”. */
  g_string_append_printf (g_string_append_c (bar, ' '), _ ("%u of %u, %s left"), done, total, left);
  write_error (bar->str);
  bar_is_shown = TRUE;
}

static gboolean
cancel (gpointer cancellable)
{
  g_cancellable_cancel (cancellable);

  return G_SOURCE_REMOVE;
}

static gpointer
watch_signals (gpointer data)
{
  for (;;)
    g_main_context_iteration (NULL, TRUE);

  return NULL;
}

GCancellable *
fl_terminal_catch_interrupt (void)
{
  static GCancellable *interrupt;
  struct sigaction hangup;

  if (interrupt == NULL)
    {
      interrupt = g_cancellable_new ();
      g_unix_signal_add (SIGINT, cancel, interrupt);
      g_unix_signal_add (SIGTERM, cancel, interrupt);
      if (sigaction (SIGHUP, NULL, &hangup) == 0 && hangup.sa_handler != SIG_IGN) /* as by nohup */
        g_unix_signal_add (SIGHUP, cancel, interrupt);
      g_thread_unref (g_thread_new ("signals", watch_signals, NULL));
    }

  return interrupt;
}

const FlProgress *
fl_terminal_get_progress (void)
{
  static const FlProgress progress = { step, warn };

  return &progress;
}
