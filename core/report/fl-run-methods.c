/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "report/fl-run-methods.h"

#include <glib/gi18n.h>

#include "base/fl-text.h"
#include "frameworks/fl-frameworks.h"
#include "harness/fl-confinement.h"
#include "jvm/fl-jdk.h"
#include "results/fl-spectra.h"
#include "study/fl-bug.h"

/* Returns (element-type FlMeasurement) only the provenance of each spectrum of @versions, which has
 * the bit 1 << version for each. */
static GPtrArray *
list_provenances (const FlComparison *self, guint versions)
{
  GPtrArray *list = g_ptr_array_new_with_free_func ((GDestroyNotify) fl_measurement_unref);

  for (guint i = 0; i < self->n_bugs; i++)
    for (FlVersion version = 0; version < FL_N_VERSIONS; version++)
      {
        const FlEvaluation *evaluation = self->bugs[i].evaluations[version];
        FlMeasurement *measurement = NULL;

        if (versions & 1U << version && evaluation != NULL && evaluation->has_spectrum)
          measurement = fl_spectra_peek (self->study, self->bugs[i].bug, version, NULL);
        if (measurement != NULL)
          g_ptr_array_add (list, measurement);
      }

  return list;
}

/* How many of @provenances have @value for @key, or any value if that is NULL. */
static guint
count (GPtrArray *provenances, const char *key, const char *value)
{
  guint total = 0;

  for (guint i = 0; i < provenances->len; i++)
    {
      const char *own = fl_measurement_get (provenances->pdata[i], key);

      total += own != NULL && (value == NULL || g_str_equal (own, value));
    }

  return total;
}

/* Such as "11.0.2 (40 spectra), 17.0.1 (1 spectrum)"; NULL if none of @provenances has @key. */
static char *
list_values (GPtrArray *provenances, const char *key)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < provenances->len; i++)
    {
      const char *value = fl_measurement_get (provenances->pdata[i], key);
      guint n;

      if (value == NULL || !g_hash_table_add (seen, (gpointer) value))
        continue;

      n = count (provenances, key, value);
      g_string_append_printf (g_string_append (list, list->len > 0 ? ", " : ""),
                              ngettext ("%s (%u spectrum)", "%s (%u spectra)", n), value, n);
    }

  return g_string_free (list, list->len == 0);
}

static void
describe_tool (GString *text, GPtrArray *provenances, const FlToolSentence *sentence)
{
  g_autofree char *values = list_values (provenances, sentence->key);

  if (values != NULL)
    fl_text_add_sentence (text, _ (sentence->format), values);
}

static void
describe_tools (GString *text, GPtrArray *provenances)
{
  static const FlToolSentence options = {
    FL_PROVENANCE_OPTIONS, N_ ("These options took the place of the defaults: %s.")
  };

  for (const FlFramework *const *each = fl_frameworks; *each != NULL; each++)
    for (const FlToolSentence *tool = (*each)->tool_sentences; tool != NULL && tool->key != NULL;
         tool++)
      describe_tool (text, provenances, tool);
  describe_tool (text, provenances, &options);
}

static void
describe_jdks (GString *text, const FlComparison *self, FlVersion version)
{
  g_autoptr (GPtrArray) provenances = list_provenances (self, 1U << version);
  g_autofree char *values = list_values (provenances, "jdk");
  guint n_other = 0;

  for (guint i = 0; i < self->n_bugs && values != NULL; i++)
    {
      const char *wanted = fl_bug_get_java (self->bugs[i].bug, version);
      g_autoptr (FlMeasurement) measurement = fl_spectra_peek (self->study, self->bugs[i].bug,
                                                               version, NULL);
      const char *jdk = measurement != NULL ? fl_measurement_get (measurement, "jdk") : NULL;

      n_other += wanted != NULL && jdk != NULL
                 && fl_jdk_parse_major (jdk) != fl_jdk_parse_major (wanted);
    }

  if (values != NULL)
    fl_text_add_sentence (text, _ ("%s was compiled and tested with JDK %s."),
                          fl_version_get_title (version), values);
  if (n_other > 0)
    fl_text_add_sentence (
        text,
        ngettext ("For %u bug, that is not the JDK that its tests are meant for.",
                  "For %u bugs, that is not the JDK that their tests are meant for.", n_other),
        n_other);
}

static void
describe_builds (GString *text, GPtrArray *provenances)
{
  guint n = count (provenances, "build", "defects4j");

  if (n > 0)
    fl_text_add_sentence (text,
                          ngettext ("%u version was built by Defects4J’s own build files.",
                                    "%u versions were built by Defects4J’s own build files.", n),
                          n);

  n = count (provenances, "build", NULL) - n;
  if (n > 0)
    fl_text_add_sentence (
        text,
        ngettext ("%u version of a bug of Defects4J was compiled without Defects4J’s build files.",
                  "%u versions of bugs of Defects4J were compiled without Defects4J’s build files.",
                  n),
        n);

  n = count (provenances, "build-tool", NULL);
  if (n > 0)
    fl_text_add_sentence (
        text,
        ngettext ("%u version was built by Maven or Gradle, which also chose its tests.",
                  "%u versions were built by Maven or Gradle, which also chose their tests.", n),
        n);

  n = count (provenances, "borrowed-build", NULL);
  if (n > 0)
    fl_text_add_sentence (
        text,
        ngettext ("%u version that Defects4J never built borrowed the build of the nearest bug "
                  "whose build works for it.",
                  "%u versions that Defects4J never built each borrowed the build of the nearest "
                  "bug whose build works for it.",
                  n),
        n);
}

static void
describe_coverage (GString *text, GPtrArray *provenances)
{
  guint n_earlier = 0;
  guint n;

  /* A spectrum that records no rerun counts a static initializer for only one test. */
  for (guint i = 0; i < provenances->len; i++)
    n_earlier += g_strcmp0 (fl_measurement_get (provenances->pdata[i], "coverage"), "lines-entered")
                     == 0
                 && fl_measurement_get (provenances->pdata[i], FL_PROVENANCE_RERUN) == NULL;

  n = count (provenances, "coverage", "lines-entered") - n_earlier;
  if (n > 0)
    fl_text_add_sentence (
        text,
        ngettext ("In %u spectrum, lines were measured by Faultline’s own probes, which also see "
                  "a line that throws. A class’s set-up and a static initializer count for each "
                  "test that uses them.",
                  "In %u spectra, lines were measured by Faultline’s own probes, which also see a "
                  "line that throws. A class’s set-up and a static initializer count for each "
                  "test that uses them.",
                  n),
        n);
  if (n_earlier > 0)
    fl_text_add_sentence (
        text,
        ngettext ("In %u spectrum, lines were measured by the probes of an earlier release. They "
                  "see a line that throws, and count a class’s set-up for each of its tests, but "
                  "a static initializer only for the first test that uses it.",
                  "In %u spectra, lines were measured by the probes of an earlier release. They "
                  "see a line that throws, and count a class’s set-up for each of its tests, but "
                  "a static initializer only for the first test that uses it.",
                  n_earlier),
        n_earlier);

  n = count (provenances, "coverage", "python");
  if (n > 0)
    fl_text_add_sentence (
        text,
        ngettext ("In %u spectrum, Python’s statements were measured by Faultline’s own probes. A "
                  "fixture counts for each test that it serves, and a module’s own statements for "
                  "each test that uses the module.",
                  "In %u spectra, Python’s statements were measured by Faultline’s own probes. A "
                  "fixture counts for each test that it serves, and a module’s own statements for "
                  "each test that uses the module.",
                  n),
        n);

  n = count (provenances, "coverage", "statements");
  if (n > 0)
    fl_text_add_sentence (
        text,
        ngettext ("In %u spectrum, statements were measured by Istanbul. A hook counts for each "
                  "test that it serves, and loading a file counts for none.",
                  "In %u spectra, statements were measured by Istanbul. A hook counts for each "
                  "test that it serves, and loading a file counts for none.",
                  n),
        n);

  n = count (provenances, "coverage", "raw");
  if (n > 0)
    fl_text_add_sentence (text,
                          ngettext ("%u spectrum has raw coverage: what the probes saw "
                                    "between each test’s start and its end.",
                                    "%u spectra have raw coverage: what the probes saw "
                                    "between each test’s start and its end.",
                                    n),
                          n);

  n = count (provenances, "coverage", "command");
  if (n > 0)
    fl_text_add_sentence (text,
                          ngettext ("%u spectrum was measured by the study’s own test command.",
                                    "%u spectra were measured by the study’s own test command.", n),
                          n);
}

static void
describe_sandbox (GString *text, GPtrArray *provenances, guint n_collected)
{
  guint n_closed = count (provenances, FL_CONFINEMENT_KEY, "closed");
  guint n_network = count (provenances, FL_CONFINEMENT_KEY, "network");
  guint n_open = n_collected - MIN (n_closed + n_network, n_collected);

  if (n_closed > 0)
    fl_text_add_sentence (
        text,
        ngettext ("For %u spectrum, the tests ran in a sandbox without a network.",
                  "For %u spectra, the tests ran in a sandbox without a network.", n_closed),
        n_closed);
  if (n_network > 0)
    fl_text_add_sentence (
        text,
        ngettext ("For %u spectrum, the tests ran in a sandbox but had the network.",
                  "For %u spectra, the tests ran in a sandbox but had the network.", n_network),
        n_network);
  if (n_open > 0)
    fl_text_add_sentence (text,
                          ngettext ("For %u spectrum, the tests ran without a sandbox.",
                                    "For %u spectra, the tests ran without a sandbox.", n_open),
                          n_open);
}

char *
fl_comparison_describe_runs (const FlComparison *self)
{
  g_autoptr (GPtrArray) provenances = list_provenances (self, self->options.versions);
  guint n_collected = count (provenances, FL_PROVENANCE_METHOD, FL_METHOD_COLLECT);
  guint n_others = provenances->len - n_collected;
  GString *text = g_string_new (NULL);

  if (n_collected > 0)
    fl_text_add_sentence (text,
                          ngettext ("The results rest on %u spectrum that Faultline collected.",
                                    "The results rest on %u spectra that Faultline collected.",
                                    n_collected),
                          n_collected);
  for (guint i = 0; i < self->n_versions; i++)
    describe_jdks (text, self, self->versions[i]);
  describe_tools (text, provenances);
  describe_builds (text, provenances);
  describe_coverage (text, provenances);
  describe_sandbox (text, provenances, n_collected);
  if (n_others > 0)
    fl_text_add_sentence (text,
                          ngettext ("%u spectrum was measured elsewhere.",
                                    "%u spectra were measured elsewhere.", n_others),
                          n_others);
  if (n_others > 0 && self->options.criteria.counting.convention == FL_CONVENTION_STANDARD
      && self->options.criteria.counting.include == NULL)
    fl_text_add_sentence (text, _ ("Where such a spectrum measured test code, that is not ranked, "
                                   "and a test that it has twice counts once."));

  return g_string_free (text, FALSE);
}

static void
describe_failed_builds (GString *text, const FlComparison *self, FlVersion version)
{
  g_autoptr (GString) names = g_string_new (NULL);
  guint n = 0;

  for (guint i = 0; i < self->n_bugs; i++)
    if (self->bugs[i].evaluations[version] != NULL
        && self->bugs[i].evaluations[version]->metrics[0].evidence == FL_EVIDENCE_BUILD_FAILED)
      g_string_append_printf (names, "%s%s", n++ > 0 ? ", " : "", self->bugs[i].bug->name);

  if (n > 0)
    fl_text_add_sentence (
        text, ngettext ("%s did not build for %u bug: %s.", "%s did not build for %u bugs: %s.", n),
        fl_version_get_title (version), n, names->str);
}

static void
describe_broken_tests (GString *text, const FlComparison *self, FlVersion version)
{
  g_autoptr (GPtrArray) provenances = list_provenances (self, 1U << version);
  guint n_bugs = count (provenances, FL_PROVENANCE_LEFT_OUT, NULL);
  g_autofree char *bugs = g_strdup_printf (ngettext ("%u bug", "%u bugs", n_bugs), n_bugs);
  guint n_files = 0;

  for (guint i = 0; i < provenances->len; i++)
    {
      const char *list = fl_measurement_get (provenances->pdata[i], FL_PROVENANCE_LEFT_OUT);
      g_auto (GStrv) paths = g_strsplit (list != NULL ? list : "", ";", -1);

      n_files += g_strv_length (paths);
    }

  if (n_files > 0)
    /* Translators: a version, a number, and "1 bug" or "2 bugs". */
    fl_text_add_sentence (
        text,
        ngettext ("In %s, %u test file of %s did not compile or load, and is left out.",
                  "In %s, %u test files of %s did not compile or load, and are left out.", n_files),
        fl_version_get_title (version), n_files, bugs);
}

char *
fl_comparison_describe_broken_builds (const FlComparison *self)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < self->n_versions; i++)
    {
      describe_failed_builds (text, self, self->versions[i]);
      describe_broken_tests (text, self, self->versions[i]);
    }

  return g_string_free (text, text->len == 0);
}

guint
fl_comparison_count_rerun (const FlComparison *self)
{
  g_autoptr (GPtrArray) provenances = list_provenances (self, self->options.versions);

  return count (provenances, FL_PROVENANCE_RERUN, NULL);
}
