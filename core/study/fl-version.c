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
