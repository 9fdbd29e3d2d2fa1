/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "study/fl-version.h"

#include <glib/gi18n.h>

const char *const fl_version_names[] = { "fixed", "vd4j", "vbuggy", "vblind", NULL };

const char *
fl_version_get_title (FlVersion version)
{
  static const char *const titles[] = { "Fixed", "vD4J", "vBuggy", "vBlind" };

  return titles[version];
}

const char *
fl_version_describe (FlVersion version)
{
  static const char *const descriptions[] = {
    N_ ("the fix commit"),
    N_ ("the benchmark’s version"),
    N_ ("the day of the report"),
    N_ ("the benchmark’s source, the report’s tests"),
  };

  return _ (descriptions[version]);
}

const char *const fl_treatment_names[] = { "written", "soft", "cut", NULL };

static const struct
{
  const char *name;
  const char *title;
  const char *description;
} sides[][2] = {
  [FL_TREATMENT_SOFTEN] = { { "hard", N_ ("Hard"), N_ ("the tests as they are written") },
                            { "soft", N_ ("Soft"),
                              N_ ("failing tests go on past their assertions") } },
  [FL_TREATMENT_CUT] = { { "cut", N_ ("Cut"), N_ ("coverage ends at a test’s first failure") },
                         { "uncut", N_ ("Uncut"), N_ ("the tests as they are written") } },
};

const char *
fl_treatment_get_name (FlTreatment self, gboolean is_soft)
{
  return sides[self][is_soft].name;
}

const char *
fl_treatment_get_title (FlTreatment self, gboolean is_soft)
{
  return _ (sides[self][is_soft].title);
}

const char *
fl_treatment_describe (FlTreatment self, gboolean is_soft)
{
  return _ (sides[self][is_soft].description);
}
