/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <json-glib/json-glib.h>

#include "fl-further-origins.h"
#include "history/fl-history.h"
#include "history/fl-pattern.h"
#include "spectrum/fl-faults.h"
#include "study/fl-label.h"
#include "study/fl-settings.h"
#include "study/fl-version.h"

/* A source of information about a bug. Where origins disagree, the earlier one in this list wins.
 */
typedef enum
{
  FL_ORIGIN_USER,
  FL_ORIGIN_CSV,
  FL_ORIGIN_TRACKER, /* counts only while its report is still the bug's */
  FL_ORIGIN_DEFECTS4J,
  FL_ORIGIN_REPLICATION,
  FL_ORIGIN_BUGSJS,

  /* Any further importers come here. Then follow the tests that fail on vD4J and pass on the fix,
   * and the tests that the fix touches. Each counts only until an origin above it names tests. */
  FL_ORIGIN_COLLECT = FL_ORIGIN_BUGSJS + 1 + FL_N_FURTHER_ORIGINS,
  FL_ORIGIN_PROPOSAL,
  FL_N_ORIGINS,
} FlOrigin;

extern const char *const fl_origin_names[];

/* What one origin says about a bug, which a study stores under "claims". Every origin's claim is
 * kept, so that the order of imports makes no difference. */
typedef struct
{
  char *fix;
  char *report_url;
  FlTime fix_time;
  FlTime reported;
  FlTime resolved;
  FlTimeForm reported_form;
  FlTimeForm resolved_form;
  gboolean estimated; /* @resolved is an estimate */
} FlClaim;

/* The details that an imported file can give about a bug, besides its fix. */
typedef enum
{
  FL_DETAIL_REPORT_URL = 1 << 0,
  FL_DETAIL_REPORTED = 1 << 1,
  FL_DETAIL_RESOLVED = 1 << 2,
  FL_DETAIL_TESTS = 1 << 3,
} FlDetails;

/* What holds for a bug: each fact from the first origin that claims it. */
typedef struct
{
  const char *fix;
  const char *report_url;
  FlTime fix_time;
  FlTime reported;
  FlTime resolved;
  FlOrigin fix_by; /* these three are FL_N_ORIGINS for what no origin says */
  FlOrigin reported_by;
  FlOrigin resolved_by;
  gboolean estimated;
  gboolean resolved_is_day; /* then @resolved is the last second of that day */
} FlFacts;

/* A test that fails because of the bug. */
typedef struct
{
  char *name;
  guint origins;        /* a bit for each FlOrigin that lists it */
  FlHistory *published; /* the replication package's events, or NULL */
  FlPattern published_pattern;
  JsonObject *json;
} FlTrigger;

/* The faulty lines that the user has chosen for one version of a bug. Line numbers mean nothing in
 * other source, so the choice counts only while the version is based on the same commit. */
typedef struct
{
  char *commit;     /* the id of vBuggy's commit or, for vD4J, of the fix */
  FlFaults *faults; /* NULL if the user has chosen none */
} FlChosenFaults;

/* Replaces the choice. With a NULL @commit and @faults, it takes the choice back. */
void fl_chosen_faults_set (FlChosenFaults *self, const char *commit, FlFaults *faults);

/* The version under which the choice for @version is stored. That is vD4J for vBlind, which has the
 * same source. */
FlVersion fl_chosen_faults_get_owner (FlVersion version);

/* In each of these types, json is the stored object, kept for members that this version does not
 * know. It is NULL for what has not been stored. */
typedef struct
{
  char *name;
  char *repository;  /* an absolute path, or NULL */
  char *description; /* what a reader should know of it, or NULL */
  FlSettings *settings;
  JsonObject *json;
} FlProject;

typedef struct
{
  FlProject *project;
  char *name; /* PROJECT-ID */
  const char *id;
  FlClaim *claims[FL_N_ORIGINS]; /* NULL for an origin that says nothing */
  GPtrArray *triggers;
  GHashTable *trigger_index; /* private to fl_bug_add_trigger() */
  FlLabels *labels;
  char *note;  /* the user's, or NULL */
  char *patch; /* the hash of the benchmark's patch that puts the fault into the fix, or NULL */
  FlSettings *benchmark; /* what the benchmark says of it, and of building it */
  FlSettings *settings;
  char *chosen_vbuggy; /* the id of the commit that the user has chosen as vBuggy, or NULL */
  FlChosenFaults chosen_faults[FL_N_VERSIONS]; /* only vD4J and vBuggy can have any */
  FlDetails unmentioned; /* in an import: the details that its files cannot give */
  JsonObject *json;
} FlBug;

/* Keys in a bug's @benchmark. For BugsJS they give the kind of bug, the patterns of its fix, the
 * tag of its faulty commit, and the tag of that commit with only the fix applied. */
#define FL_BENCHMARK_CATEGORY "category"
#define FL_BENCHMARK_FIX_PATTERNS "fix-patterns"
#define FL_BENCHMARK_FAULTY_TAG "faulty-tag"
#define FL_BENCHMARK_FIX_TAG "fix-tag"

/* BugsInPy names the commit whose source is faulty, which need not be the fix's parent. SWE-bench
 * makes its versions of that commit, with the hashes of a patch for the tests and one for the fix.
 */
#define FL_BENCHMARK_FAULTY_COMMIT "faulty-commit"
#define FL_BENCHMARK_TEST_PATCH "test-patch"
#define FL_BENCHMARK_FIX_PATCH "fix-patch"

/* Splits PROJECT-ID at its last hyphen. A name becomes part of file names, so it has no slash. */
gboolean fl_bug_name_split (const char *name, char **project, char **id, GError **error);

FlBug *fl_bug_new (FlProject *project, const char *id);
void fl_bug_free (FlBug *self);

/* By project, then by id, with numbers in their own order. */
int fl_bug_compare (const FlBug *a, const FlBug *b);

FlClaim *fl_bug_ensure_claim (FlBug *self, FlOrigin origin);

void fl_bug_remove_claim (FlBug *self, FlOrigin origin);

/* Each fact from the first origin that has it, with the setting "report-zone" applied. The strings
 * belong to the bug. */
FlFacts fl_bug_get_facts (const FlBug *self);

/* The setting "report-zone", or NULL. */
const char *fl_bug_get_report_zone (const FlBug *self);

/* FALSE if its fix is known only as a revision of Subversion. */
gboolean fl_bug_is_in_git (const FlBug *self);

/* Whether its tests are only those that its fix touches, which may not trigger it. */
gboolean fl_bug_has_proposed_tests (const FlBug *self);

/* Whether it has triggering tests that are more than proposals. */
gboolean fl_bug_has_confirmed_tests (const FlBug *bug);

/* Whether the user or a benchmark has named its tests. Otherwise collecting finds them. */
gboolean fl_bug_has_named_tests (const FlBug *self);

/* The faulty lines that the user has chosen for @version, if that version was based on @commit when
 * they were chosen; otherwise NULL. vBlind has the source of vD4J, and so has its lines too. */
FlFaults *fl_bug_get_chosen_faults (const FlBug *self, FlVersion version, const char *commit);

/* Every id that any origin gives the fix, unless the user has named another commit. */
GStrv fl_bug_dup_fix_ids (const FlBug *self);

/* Whether @id is among fl_bug_dup_fix_ids(). */
gboolean fl_bug_has_fix_id (const FlBug *self, const char *id);

/* The benchmark's value of @key, unless the user has given the bug a fix of their own. */
const char *fl_bug_get_benchmark_source (const FlBug *self, const char *key);

gboolean fl_bug_is_from_defects4j (const FlBug *self);

/* The bug's own settings override its project's, which override its benchmark's. The second
 * function gives the benchmark's alone. */
FlSettings *fl_bug_dup_settings (const FlBug *self);
FlSettings *fl_bug_dup_benchmark_settings (const FlBug *self);

/* Records that @origin lists the test @name. If another origin lists the test with more or less of
 * its package, it stays one test, under the longer name. */
FlTrigger *fl_bug_add_trigger (FlBug *self, FlOrigin origin, const char *name);

/* Adds a test that has no origin yet, without looking for an equal one. */
FlTrigger *fl_bug_append_trigger (FlBug *self, const char *name);

GStrv fl_bug_dup_test_names (const FlBug *self);

/* Replaces the tests of a bug that has no named tests by @names, which @origin lists. */
void fl_bug_set_found_tests (FlBug *self, FlOrigin origin, const char *const *names);

/* Replaces what @origin says about this bug with what it says in @other. Tests that @other only
 * proposes stay proposals. The fix is kept unless @other has one, and so is each detail in
 * @other->unmentioned. If the fix changes, the tests that were found for the old fix are removed.
 */
void fl_bug_replace_origin (FlBug *self, FlOrigin origin, const FlBug *other);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlBug, fl_bug_free)

/* The version of Java that the tests of a benchmark's bug are meant for in @version, or NULL.
 *
 * Defects4J has patched the tests of its own versions for its own Java. The tests of the report's
 * day have no such patches, and need the Java of their time. */
const char *fl_bug_get_java (const FlBug *bug, FlVersion version);

/* The settings of @bug, with that version as the setting "java" unless the user has set one. */
FlSettings *fl_bug_dup_version_settings (const FlBug *bug, FlVersion version);
