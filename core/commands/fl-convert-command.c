/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "base/fl-signals.h"
#include "dispatch/fl-command.h"
#include "dispatch/fl-spectrum-input.h"
#include "formats/fl-convert.h"
#include "formats/fl-formats.h"

typedef struct
{
  FlFormat format;
  const char *output;
  const char *faults;
} Options;

static const FlOption options[] = {
  { "to", 0, FL_CHOICE (Options, format, fl_format_names), N_ ("gzoltar, tcm or packed"),
    N_ ("FORMAT") },
  { "output", 'o', FL_TEXT (Options, output), N_ ("The file to write, or for gzoltar the folder"),
    N_ ("PATH") },
  { "faults", 0, FL_TEXT (Options, faults),
    N_ ("The faulty lines or methods; by default, the spectrum’s faults.csv"), N_ ("FILE"),
    FL_OPTION_ONCE },
  { NULL },
};

static const FlOptionRule rules[] = {
  { "root", .with = "bug" },
  { NULL },
};

static gboolean
is_same_file (const char *a, const char *b)
{
  GStatBuf one, other;

  return a != NULL && g_stat (a, &one) == 0 && g_stat (b, &other) == 0 && one.st_dev == other.st_dev
         && one.st_ino == other.st_ino;
}

static gboolean
would_overwrite_input (const FlInvocation *invocation, const Options *own)
{
  g_autofree char *elements = fl_formats_find_companion (invocation->arguments[0], "spectra.csv");
  g_autofree char *report = elements != NULL ? g_path_get_dirname (elements) : NULL;

  for (const char *const *path = invocation->read_options.results; path != NULL && *path != NULL;
       path++)
    if (is_same_file (*path, own->output))
      return TRUE;

  return is_same_file (invocation->arguments[0], own->output) || is_same_file (report, own->output)
         || is_same_file (own->faults, own->output);
}

static gboolean
check (FlInvocation *invocation, GError **error)
{
  Options *own = invocation->options;

  if (!fl_invocation_has (invocation, "to") || own->output == NULL)
    return fl_fail_usage (error, _ ("name the format with --to, and what to write with -o."));

  return !would_overwrite_input (invocation, own)
         || fl_fail_usage (error, _ ("-o: %s is what is being read. Name another place."),
                           own->output);
}

static gboolean
run (FlInvocation *invocation, GError **error)
{
  Options *own = invocation->options;
  g_autoptr (FlMeasurement) measurement = fl_invocation_read_with_faults (invocation, own->faults,
                                                                          error);
  gboolean converted;

  if (measurement == NULL)
    return FALSE;

  /* Ctrl+C must not leave some files of GZoltar's report new, and others old. */
  fl_signals_hold ();
  converted = fl_convert (measurement, &invocation->criteria.counting, own->format, own->output,
                          invocation->progress, error);
  fl_signals_release ();

  return converted;
}

const FlCommand fl_convert_command = {
  .name = "convert",
  .section = FL_SECTION_SPECTRUM,
  .arguments = N_ ("SPECTRUM"),
  .summary = N_ ("Write a spectrum as GZoltar’s report, as TCM or packed"),
  .options = options,
  .options_size = sizeof (Options),
  .takes = FL_TAKES_SPECTRUM | FL_TAKES_LEVEL | FL_TAKES_COUNTING,
  .rules = rules,
  .check = check,
  .run = run,
};
