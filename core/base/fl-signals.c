/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/fl-signals.h"

#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

static atomic_int n_holders; /* threads */
static atomic_int held_signal;
static _Thread_local guint depth;

static void
raise_unless_held (void)
{
  if (held_signal != 0 && n_holders == 0)
    kill (getpid (), held_signal);
}

static void
note_signal (int number)
{
  held_signal = number;
  raise_unless_held ();
}

static gpointer
catch_signals (gpointer data)
{
  static const int numbers[] = { SIGHUP, SIGINT, SIGTERM };
  const struct sigaction action = { .sa_handler = note_signal,
                                    .sa_flags = (int) (SA_RESETHAND | SA_NODEFER | SA_RESTART) };
  struct sigaction former;

  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
    if (sigaction (numbers[i], NULL, &former) == 0 && former.sa_handler == SIG_DFL)
      sigaction (numbers[i], &action, NULL);

  return NULL;
}

void
fl_signals_hold (void)
{
  static GOnce once = G_ONCE_INIT;

  g_once (&once, catch_signals, NULL);
  if (depth++ > 0)
    return;

  /* No new work starts after a signal, or several threads could put it off for ever. */
  n_holders++;
  if (held_signal != 0)
    {
      fl_signals_release ();
      for (;;)
        pause ();
    }
}

void
fl_signals_release (void)
{
  if (--depth > 0)
    return;

  n_holders--;
  raise_unless_held ();
}
